#pragma once

#include <charconv>
#include <cmath>
#include <optional>
#include <string>
#include <string_view>

// Numbers to and from text, the same in every locale.
namespace wayfront {

/// The finite number that all of `text` spells, if it spells one that fits in T.
template <class T>
std::optional<T> parseNumber(std::string_view text) {
    T value{};
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    if (error != std::errc{} || stop != end || !std::isfinite(static_cast<double>(value))) {
        return std::nullopt;
    }
    return value;
}

/// As people and spreadsheets write numbers: perhaps with a plus sign, or a decimal comma.
std::optional<double> parseLooseNumber(std::string_view text);

/// `value` rounded to `decimals` places, without trailing zeros.
std::string formatNumber(double value, int decimals = 2);

/// The shortest text that reads back as exactly `value`.
std::string formatExactly(double value);

/// A duration to three significant digits in a fitting unit, such as "21.4 µs".
std::string formatDuration(double nanoseconds);

} // namespace wayfront
