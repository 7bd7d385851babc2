#include "core/formats/query_lines.h"

#include "core/formats/json_field.h"
#include "core/route/position.h"

namespace wayfront {

namespace {

using Words = std::vector<std::string_view>;

constexpr std::size_t kMostQueries = 10000000;

Words tokensOf(std::string_view line) {
    constexpr std::string_view kSeparators = " \t,;()[]>:|\"";
    constexpr std::size_t kMost = 40;
    const std::string_view firstCell = line.substr(0, line.find_first_of(",;\t "));
    // A spreadsheet's errors look like comments.
    if (firstCell != "#N/A" && !firstCell.ends_with('!') && !firstCell.ends_with('?')) {
        line = line.substr(0, std::min(line.find('#'), line.find("```")));
    }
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

bool holdsNoQuery(const Line& line) {
    const auto isNumber = [](std::string_view word) { return isDigit(word.front()) || word.front() == '-'; };
    return !trimmed(line.text).starts_with('{') && !isNumber(tokensOf(line.text).front()) &&
           std::ranges::count_if(tokensOf(line.text), isNumber) < 2;
}

/// In lower case and with only their letters and digits: "Start X" is "startx".
std::vector<std::string> namesIn(std::string_view heading) {
    const std::size_t delimiter = heading.find_first_of(",;\t|");
    std::vector<std::string> names;
    for (const auto cell : std::views::split(
             trimmed(heading, " \t|"), delimiter != std::string_view::npos ? heading[delimiter] : ' ')) {
        names.push_back(lowerCase(std::string_view(cell)));
        std::erase_if(names.back(), [](char each) { return !isLetter(each) && !isDigit(each); });
    }
    std::erase(names, "");
    return names;
}

Stop stopOf(std::span<const std::string_view> words, const Map& map) {
    return Position(words | std::views::join_with(',') | std::ranges::to<std::string>()).on(map);
}

Stop stopOf(const JsonField& field, const Map& map) {
    return {field.point(map.grid.size())};
}

} // namespace

QueryLines::QueryLines(std::string_view text, const Map& map)
    : map_(&map), axes_(map.grid.hasLevels() ? 3 : 2), lines_(contentLines(text, kMostQueries)) {
    std::erase_if(lines_, [](const Line& line) { return tokensOf(line.text).empty(); });
    const auto first = std::ranges::find_if_not(lines_, holdsNoQuery);
    if (first == lines_.end()) {
        throw InputError(wayfront::Text::tr("it has no queries"));
    }
    if (first != lines_.begin()) {
        readHeading(first[-1]);
    }
    lines_.erase(lines_.begin(), first);
}

void QueryLines::readHeading(const Line& heading) {
    const std::vector<std::string> names = namesIn(heading.text);
    const bool countsFromZero = std::ranges::contains(names, "x0");
    const std::array<Words, 2> ends{
        {{"s", "start", "from", "src", "source", countsFromZero ? "0" : "1"},
         {"g", "goal", "to", "e", "end", "t", "target", "dst", "dest", countsFromZero ? "1" : "2"}}};
    const std::array<Words, 3> axes{{{"x", "col", "column"}, {"y", "row"}, {"z", "level"}}};
    for (const auto& [end, axis] : std::views::cartesian_product(ends, std::span(axes).first(axes_))) {
        const auto column = std::ranges::find_if(names, [&](std::string_view name) {
            return std::ranges::any_of(axis, [&](std::string_view letter) {
                return (name.starts_with(letter) && std::ranges::contains(end, name.substr(letter.size()))) ||
                       (name.ends_with(letter) &&
                        std::ranges::contains(end, name.substr(0, name.size() - letter.size())));
            });
        });
        columns_.push_back(column - names.begin());
    }
    columnCount_ = names.size();
    if (std::ranges::contains(columns_, columnCount_)) {
        columns_.clear();
        if (names.size() > 1 &&
            (names[0].contains("row") || names[0].starts_with('y') || names[0].starts_with("goal"))) {
            throw heading.fault(Text::tr("the columns must be the start's x and y, and then the goal's"));
        }
    }
}

std::pair<Stop, Stop> QueryLines::read(const Line& query) const {
    const Map& map = *map_;
    const std::string_view line = query.text;
    if (trimmed(line).starts_with('{')) {
        const nlohmann::json json = JsonField::parse(line);
        return {stopOf(JsonField(json).at("start"), map), stopOf(JsonField(json).at("goal"), map)};
    }
    constexpr std::size_t kScenarioFields = 9;
    Words tokens = tokensOf(line);
    if (!columns_.empty()) {
        tokens =
            tokens.size() == columnCount_
                ? Words(std::from_range,
                        columns_ | std::views::transform([&](std::size_t column) { return tokens[column]; }))
                : Words();
    } else if (tokens.size() == kScenarioFields && tokens[1].ends_with(".map")) {
        tokens = Words(tokens.begin() + 4, tokens.end() - 1);
    }
    const std::span words(tokens);
    std::size_t first = axes_;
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
