#include "app/cli/options.h"

#include "core/formats/lines.h"

#include <QFile>

#include <ranges>

namespace wayfront::cli {

CLI::Option* addOption(CLI::App& command, const std::string& name, const std::string& kind,
                       const std::string& help, std::function<void(std::string_view)> take) {
    const auto callback = [name, take = std::move(take)](const std::string& text) {
        try {
            take(text);
        } catch (const InputError& error) {
            throw CLI::ValidationError(name, error.what());
        }
    };
    return command.add_option_function<std::string>(name, callback, help)->type_name(kind);
}

CLI::Option* addPath(CLI::App& command, const std::string& name, QString& path, const std::string& help) {
    return addOption(command, name, "FILE", help,
                     [&path](std::string_view text) { path = QFile::decodeName(std::string(text).c_str()); });
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (const auto part : std::views::split(text, separator)) {
        parts.push_back(trimmed({part.begin(), part.end()}));
    }
    return parts.empty() ? std::vector{text} : parts;
}

Size parseSize(std::string_view text) {
    const auto sides = split(text, text.contains('X') ? 'X' : 'x');
    const auto numbers =
        sides | std::views::transform(parseNumber<std::int64_t>) | std::ranges::to<std::vector>();
    if (numbers.size() > 3 || std::ranges::contains(numbers, std::optional<std::int64_t>())) {
        throw InputError(
            Text::verbatim("\"" + std::string(text) + "\" is not a size such as 41x27 or 21x21x5"));
    }
    return checkedSize(*numbers[0], *numbers[numbers.size() > 1 ? 1 : 0],
                       numbers.size() > 2 ? *numbers[2] : 1);
}

} // namespace wayfront::cli
