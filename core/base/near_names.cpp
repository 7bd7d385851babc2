#include "core/base/near_names.h"

#include <algorithm>

namespace wayfront {

namespace {

/// As it sounds: "A*" and "a-star" are both "astar".
std::string plainSpelling(std::string_view name) {
    std::string plain;
    for (const char each : name) {
        if (each == '*' || each == '+') {
            plain += each == '*' ? "star" : "plus";
        } else if (each != '-' && each != '_' && each != ' ') {
            plain += each >= 'A' && each <= 'Z' ? static_cast<char>(each - 'A' + 'a') : each;
        }
    }
    return plain;
}

/// How many letters must be added, dropped, changed or swapped with the next.
std::size_t slipsBetween(std::string_view one, std::string_view other) {
    std::vector slips(one.size() + 1, std::vector<std::size_t>(other.size() + 1));
    for (std::size_t i = 0; i <= one.size(); ++i) {
        for (std::size_t j = 0; j <= other.size(); ++j) {
            slips[i][j] = i == 0 || j == 0
                              ? i + j
                              : std::min({slips[i - 1][j] + 1, slips[i][j - 1] + 1,
                                          slips[i - 1][j - 1] + (one[i - 1] != other[j - 1] ? 1 : 0)});
            if (i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1]) {
                slips[i][j] = std::min(slips[i][j], slips[i - 2][j - 2] + 1);
            }
        }
    }
    return slips.back().back();
}

} // namespace

Text withNearestName(const Text& complaint, std::string_view typed, std::span<const std::string_view> names) {
    constexpr std::size_t kLongest = 40;
    const std::string meant = plainSpelling(typed.substr(0, kLongest));
    const auto slipsTo = [&meant](std::string_view name) {
        const std::string plain = plainSpelling(name);
        const bool isCutShort = meant.size() >= 3 && meant != plain && plain.starts_with(meant);
        return isCutShort ? 1 : slipsBetween(meant, plain);
    };
    const auto nearest = std::ranges::min_element(names, {}, slipsTo);
    if (nearest == names.end() || slipsTo(*nearest) > (meant.size() + 1) / 3) {
        return complaint;
    }
    return wayfront::Text::tr("%1; did you mean \"%2\"?").arg(complaint).arg(*nearest);
}

} // namespace wayfront
