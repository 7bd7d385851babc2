#include "core/base/numbers.h"

#include <algorithm>
#include <array>
#include <format>

namespace wayfront {

std::optional<double> parseLooseNumber(std::string_view text) {
    std::string plain(text.substr(text.starts_with('+') ? 1 : 0));
    std::ranges::replace(plain, ',', '.');
    return parseNumber<double>(plain);
}

std::string formatNumber(double value, int decimals) {
    std::string text = std::format("{:.{}f}", value, decimals);
    if (decimals > 0) {
        text.erase(text.find_last_not_of('0') + 1);
        if (text.ends_with('.')) {
            text.pop_back();
        }
    }
    return text == "-0" ? "0" : text;
}

std::string formatExactly(double value) {
    std::array<char, 400>
        buffer{}; // Holds the largest double in full. std::format has no shortest fixed form.
    return {buffer.data(), std::to_chars(buffer.begin(), buffer.end(), value, std::chars_format::fixed).ptr};
}

std::string formatDuration(double nanoseconds) {
    constexpr std::array kUnits{" ns", " µs", " ms", " s"};
    double value = nanoseconds;
    std::size_t unit = 0;
    for (; value >= 999.5 && unit + 1 < kUnits.size(); ++unit) {
        value /= 1000;
    }
    const int decimals = static_cast<int>(value < 100) + static_cast<int>(value < 10);
    return formatNumber(value, unit == 0 ? 0 : decimals) + kUnits[unit];
}

} // namespace wayfront
