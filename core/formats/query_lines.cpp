#include "core/formats/query_lines.h"

#include "core/formats/json_field.h"
#include "core/route/position.h"

namespace wayfront {

namespace {

using Words = std::vector<std::string_view>;

Words tokensOf(std::string_view line) {
    constexpr std::string_view kSeparators = " \t,;()[]>:|\"";
    constexpr std::size_t kMost = 12;
    line = line.substr(0, line.find('#'));
    Words tokens;
    while (!(line = trimmed(line, kSeparators)).empty() && tokens.size() < kMost) {
        const std::string_view token = line.substr(0, line.find_first_of(kSeparators));
        line.remove_prefix(token.size());
        // What is left of an arrow is no sign.
        if (const std::string_view word = trimmedRight(token, "-=");
            !word.empty() && word != "to" && word != "→") {
            tokens.push_back(word);
        }
    }
    return tokens;
}

bool isName(std::string_view word) {
    return isLetter(word.front());
}

void requireUsualOrder(const Line& heading, const Words& names) {
    const std::string first = lowerCase(names.front());
    if (first.contains("row") || (first.contains('y') && !first.contains('x')) || first.starts_with('g') ||
        first.starts_with("end") ||
        (names.size() > 2 && lowerCase(names[1]).contains('x') && first.contains('x'))) {
        throw heading.fault(Text::tr("the columns must be the start's x and y, and then the goal's"));
    }
}

Stop stopOf(std::span<const std::string_view> words, const Map& map) {
    return Position(words | std::views::join_with(',') | std::ranges::to<std::string>()).on(map);
}

Stop stopOf(const JsonField& field, const Map& map) {
    return {field.point(map.grid.size())};
}

} // namespace

std::vector<Line> queryLines(std::string_view text) {
    constexpr std::size_t kMostLines = 10000000;
    std::vector<Line> lines = contentLines(text, kMostLines);
    std::erase_if(lines, [](const Line& line) { return tokensOf(line.text).empty(); });
    if (const Words first = lines.empty() ? Words() : tokensOf(lines.front().text);
        !first.empty() && (first.front() == "version" || std::ranges::all_of(first, isName))) {
        requireUsualOrder(lines.front(), first);
        lines.erase(lines.begin());
    }
    if (lines.empty()) {
        throw InputError(wayfront::Text::tr("it has no queries"));
    }
    return lines;
}

std::pair<Stop, Stop> readQuery(std::string_view line, const Map& map) {
    if (trimmed(line).starts_with('{')) {
        const nlohmann::json json = JsonField::parse(line);
        return {stopOf(JsonField(json).at("start"), map), stopOf(JsonField(json).at("goal"), map)};
    }
    const Words tokens = tokensOf(line);
    constexpr std::size_t kScenarioFields = 9;
    const bool isScenarioRow = tokens.size() == kScenarioFields && tokens[1].ends_with(".map");
    const std::span words = isScenarioRow ? std::span(tokens).subspan(4, 4) : std::span(tokens);
    std::size_t first = map.grid.hasLevels() ? 3 : 2;
    const auto isYaw = [](std::string_view word) {
        return word.ends_with("deg") || word.ends_with("rad") || word.ends_with("°");
    };
    if (words.size() - static_cast<std::size_t>(std::ranges::count_if(words, isYaw)) != 2 * first) {
        throw InputError(wayfront::Text::tr("\"%1\" is not a start and a goal such as %2")
                             .arg(excerpt(line))
                             .arg(map.grid.hasLevels() ? "1,1,0 7,3,2" : "1,1 7,3"));
    }
    first += static_cast<std::size_t>(isYaw(words[first]));
    return {stopOf(words.first(first), map), stopOf(words.subspan(first), map)};
}

} // namespace wayfront
