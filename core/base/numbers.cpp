#include "core/base/numbers.h"

#include <array>

namespace wayfront {
namespace {

template <class... Precision>
std::string fixedNotation(double value, Precision... precision) {
    std::array<char, 400> buffer{}; // Holds the largest double in full.
    const auto result = std::to_chars(buffer.data(), buffer.data() + buffer.size(), value,
                                      std::chars_format::fixed, precision...);
    return {buffer.data(), result.ptr};
}

} // namespace

std::string formatNumber(double value, int decimals) {
    std::string text = fixedNotation(value, decimals);
    if (decimals > 0) {
        text.erase(text.find_last_not_of('0') + 1);
        if (text.ends_with('.')) {
            text.pop_back();
        }
    }
    return text == "-0" ? "0" : text;
}

std::string formatExactly(double value) {
    return fixedNotation(value);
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
