#pragma once

#include "core/base/numbers.h"
#include "core/base/table.h"
#include "core/grid/geometry.h"
#include "core/grid/grid.h"
#include "core/route/position.h"

#include <QString>

#include <CLI/CLI.hpp>

// The kinds of value that options take. A value that does not parse gives an error naming its option.
namespace wayfront::cli {

/// `take` gets the value as typed, and throws an InputError if it is bad.
CLI::Option* addOption(CLI::App& command, const std::string& name, const std::string& kind,
                       const std::string& help, std::function<void(std::string_view)> take);

CLI::Option* addPath(CLI::App& command, const std::string& name, QString& path, const std::string& help);

std::vector<std::string_view> split(std::string_view text, char separator);

/// "W", "WxH" or "WxHxL". Throws an InputError.
Size parseSize(std::string_view text);

/// Runs `work`, and puts an option's name in front of its InputError.
template <class Work>
auto aboutOption(std::string_view name, Work work) {
    try {
        return work();
    } catch (const InputError& error) {
        throw InputError(Text::tr("%1: %2").arg(name).arg(error.text()));
    }
}

template <class T>
T parseInRange(std::string_view text, T lowest, T highest) {
    const std::optional<T> value = parseNumber<T>(text);
    if (!value || *value < lowest || *value > highest) {
        throw InputError(Text::verbatim("\"" + std::string(text) + "\" is not a " +
                                        (std::integral<T> ? "whole " : "") + "number from " +
                                        Text::tr("%1 to %2").arg(lowest).arg(highest).str()));
    }
    return *value;
}

template <class T, class Target>
CLI::Option* addNumber(CLI::App& command, const std::string& name, Target& target, T lowest, T highest,
                       const std::string& help) {
    return addOption(command, name, "N", help, [&target, lowest, highest](std::string_view text) {
        target = parseInRange(text, lowest, highest);
    });
}

template <class Table, class Target>
CLI::Option* addChoice(CLI::App& command, const std::string& name, Target& target, Table table,
                       const std::string& help) {
    return addOption(command, name, "NAME", help + ": " + namesOf(table),
                     [&target, table](std::string_view text) { target = idNamed(table, text); });
}

} // namespace wayfront::cli
