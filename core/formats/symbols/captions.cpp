#include "core/formats/symbols/captions.h"

#include "core/base/numbers.h"

#include <format>
#include <ranges>

namespace wayfront {
namespace {

constexpr std::string_view kDigits = "0123456789";

std::vector<int> wholeNumbersIn(std::string_view line) {
    constexpr std::size_t kMostNumbers = 8;
    std::vector<int> numbers;
    for (std::size_t at = 0;
         numbers.size() < kMostNumbers && (at = line.find_first_of(kDigits, at)) != std::string_view::npos;) {
        const std::string_view digits = line.substr(at, line.find_first_not_of(kDigits, at) - at);
        numbers.push_back(parseNumber<int>(digits).value_or(-1));
        at += digits.size();
    }
    return numbers;
}

/// 0 1 2, V1 V2 V3 or A B C. Labels of one digit start again after 9.
bool countsUp(std::span<const std::string> labels, bool wraps) {
    const std::string first = normalSymbol(labels.front());
    const std::string prefix(trimmedRight(first, kDigits));
    const int start = first == prefix + "1" ? 1 : 0;
    const bool isLettered = first == "A" || first == "a";
    return std::ranges::all_of(std::views::iota(0, static_cast<int>(labels.size())), [&](int index) {
        const int number = wraps ? (start + index) % 10 : start + index;
        return isLettered
                   ? index >= 26 || labels[index] == std::string(1, static_cast<char>(first[0] + index))
                   : normalSymbol(labels[index]) == normalSymbol(prefix + std::to_string(number));
    });
}

bool holdsOne(std::span<const Line> lines, char digit) {
    int count = 0;
    for (const Line& line : lines) {
        for (std::size_t at = line.text.find(digit); count < 2 && at != std::string_view::npos;
             at = line.text.find(digit, at + 1)) {
            ++count;
        }
    }
    return count == 1;
}

/// The order in which two numbers give a size, in cells or in rooms between walls.
std::optional<PairOrder> orderOfSize(Point written, Size size) {
    for (const Point side : {Point{size.width, size.height}, Point{size.width / 2, size.height / 2}}) {
        const bool isWhole = side.x == size.width || (size.width % 2 == 1 && size.height % 2 == 1);
        if (isWhole && (written == side || written == Point{side.y, side.x})) {
            return written == side ? PairOrder::XY : PairOrder::RowColumn;
        }
    }
    return std::nullopt;
}

} // namespace

Captions::Captions(std::span<Line>& lines, const RowShape& shape)
    : shape_(&shape),
      mayMarkByNumber_(std::min(shape.width(), lines.size()) <= 4 && holdsOne(lines, '2') &&
                       holdsOne(lines, '3') && std::ranges::none_of(lines, [](const Line& line) {
                           return line.text.find_first_of("#SG") != std::string_view::npos;
                       })) {
    takeExactSize(lines);

    // A row of empty cells is kept unless a caption lies beyond it.
    const auto isSpacing = [&](const Line& line) {
        return isBlank(line.text) &&
               (shape.separator() == RowShape::kNoSeparator || !line.text.contains(shape.separator()) ||
                shape.separator() == RowShape::kSpaces);
    };
    for (std::size_t next = 0; next + 1 < lines.size(); ++next) {
        const bool labels = !hasColumnLabels_ && labelsColumns(lines[next].text);
        hasColumnLabels_ |= labels;
        if (labels || isSpacing(lines[next]) || take(lines[next])) {
            lines = lines.subspan(std::exchange(next, -1) + 1);
        } else if (!isBlank(lines[next].text)) {
            break;
        }
    }
    for (std::size_t next = lines.size(); next-- > 1;) {
        if (isSpacing(lines[next]) || take(lines[next])) {
            lines = lines.first(next);
        } else if (!isBlank(lines[next].text)) {
            break;
        }
    }
    std::ranges::sort(numbers_);
    takeRowLabels(lines);
}

void Captions::takeExactSize(std::span<Line>& lines) {
    std::vector<int> size;
    for (std::size_t taken = 1; taken <= 2 && taken + 2 <= lines.size(); ++taken) {
        const Line& line = lines[taken - 1];
        if (line.text.starts_with('0') ||
            line.text.find_first_not_of("0123456789 \t") != std::string_view::npos) {
            return;
        }
        size.append_range(wholeNumbersIn(line.text));
        const std::array rest{static_cast<int>(lines.size() - taken),
                              static_cast<int>(shape_->fieldsOf(lines[taken].text).size())};
        if (size.size() == 2 && rest[1] > 1 && std::ranges::is_permutation(size, rest)) {
            numbers_.emplace_back(line.number, size);
            lines = lines.subspan(taken);
            return;
        }
    }
}

bool Captions::labelsColumns(std::string_view line) const {
    const bool isDrawn = shape_->separator() == RowShape::kNoSeparator;
    std::vector<std::string> labels = shape_->fieldsOf(isDrawn ? trimmed(line) : line);
    const bool hasCorner = !isDrawn && !labels.empty() && labels.front().empty();
    std::erase(labels, "");
    if (!isDrawn && !hasCorner && labels.size() > 3 && !parseLooseNumber(labels[0]) &&
        parseLooseNumber(labels[1])) {
        labels.erase(labels.begin()); // A corner such as "y/x".
    }
    const std::size_t least = hasCorner ? 2 : 3 + static_cast<std::size_t>(isDrawn && !line.contains('0'));
    const bool mayBeCells =
        labels.size() <= 4 && (hasCorner ? shape_->width() > labels.size() + 1 : mayMarkByNumber_);
    return labels.size() >= least && !mayBeCells && labels.size() + (isDrawn ? 6 : 2) >= shape_->width() &&
           countsUp(labels, isDrawn);
}

bool Captions::isListOfNumbers(std::string_view line, std::span<const int> numbers) const {
    if (numbers.empty() || numbers.size() > 7 ||
        line.find_first_not_of("0123456789 \t,;:xX×()[]-") != std::string_view::npos) {
        return false;
    }
    const std::size_t width = shape_->fieldsOf(line).size();
    const int largest = std::ranges::max(numbers);
    if (shape_->separator() == RowShape::kNoSeparator) {
        const bool isShortRow =
            line.contains("--") ||
            (numbers.size() == 1 && (width > 4 || width == shape_->width() || line.starts_with('0') ||
                                     line.contains('x') || line.contains('X')));
        return !shape_->usesDigits()
                   ? !isShortRow
                   : width != shape_->width() && !isShortRow && (largest > 1 || numbers.size() == 2) &&
                         line.find_first_not_of("1 ") != std::string_view::npos;
    }
    const bool isPadded = numbers.size() + 1 < width && largest > 3 && std::ranges::contains(numbers, width);
    return (width != shape_->width() || isPadded) && (largest > 1 || numbers.size() <= 2);
}

bool Captions::take(const Line& line) {
    const std::vector<int> numbers = wholeNumbersIn(line.text);
    if (isListOfNumbers(line.text, numbers)) {
        numbers_.emplace_back(line.number, numbers);
        return true;
    }
    // A size may have anything after it, such as a key to the symbols.
    const bool beginsWithSize = numbers.size() >= 2 && numbers[0] > 1 && numbers[1] > 1 &&
                                line.text.starts_with(std::format("{}x{}", numbers[0], numbers[1]));
    if (beginsWithSize || line.text.starts_with("```") || line.text.starts_with("sep=")) {
        return true;
    }
    const bool hasFewLetters = !isProse(line.text);
    const bool isRemark = line.text.starts_with("//") || line.text.ends_with(':');
    if ((hasFewLetters && !isRemark) || shape_->resemblesRow(line.text)) {
        return false;
    }
    const std::string word = lowerCase(line.text.substr(0, line.text.find_first_of(" \t,;:=(_")));
    const bool isGoal =
        word == "goal" || word == "end" || word == "finish" || word == "target" || word == "exit";
    if ((numbers.size() == 2 || numbers.size() == 3) && (word == "start" || isGoal)) {
        named_.areTriples = numbers.size() == 3;
        (isGoal ? named_.goal : named_.start) =
            Point{numbers[0], numbers[1], named_.areTriples ? numbers[2] : 0};
    }
    return true;
}

void Captions::takeRowLabels(std::span<Line> lines) const {
    const bool isDrawn = shape_->separator() == RowShape::kNoSeparator;
    const bool isSpaced = isDrawn || shape_->separator() == RowShape::kSpaces;
    const std::string ends = isSpaced ? " \t:|" : std::string(1, shape_->separator());
    std::vector<std::string> labels;
    std::vector<std::size_t> lengths;
    for (const Line& line : lines) {
        const std::size_t begin = std::min(line.text.find_first_not_of(' '), line.text.size());
        const std::size_t end =
            std::min(line.text.substr(0, 32).find_first_of(ends, begin), line.text.size());
        if (!isBlank(line.text) &&
            (end == line.text.size() || (lengths.size() == 3 && !countsUp(labels, false)))) {
            return;
        }
        if (!isBlank(line.text)) {
            labels.emplace_back(trimmed(line.text.substr(begin, end - begin), " \""));
        }
        lengths.push_back(
            std::min(end + (isSpaced && line.text.substr(end).starts_with(": ") ? 2 : 1), line.text.size()));
    }
    const bool mayBeCells =
        !hasColumnLabels_ && (labels.size() < 3 || (labels.size() <= 4 && mayMarkByNumber_));
    if (labels.size() < 2 || mayBeCells || !countsUp(labels, false)) {
        return;
    }
    const std::size_t widest = std::ranges::max(lengths);
    for (auto&& [line, length] : std::views::zip(lines, lengths)) {
        // In a drawing, labels may be padded on the right so that the rows line up.
        const bool isPadded = isDrawn && trimmed(line.text.substr(length, widest - length)).empty();
        line.text.remove_prefix(std::min(isPadded ? widest : length, line.text.size()));
    }
}

void Captions::applyTo(SymbolGrid& grid) const {
    grid.ends = named_;

    const std::vector<int> all =
        numbers_ | std::views::values | std::views::join | std::ranges::to<std::vector>();
    std::span rest = all;
    if (grid.size.hasLevels() && rest.size() >= 3 &&
        std::ranges::is_permutation(rest.first(3),
                                    std::array{grid.size.width, grid.size.height, grid.size.levels})) {
        rest = rest.subspan(3);
    }
    const auto order =
        rest.size() >= 2 && rest.size() % 2 == 0 ? orderOfSize({rest[0], rest[1]}, grid.size) : std::nullopt;
    if (order && (rest.size() != 4 || numbers_.front().second.size() < 4)) {
        grid.ends.order = rest[0] != rest[1] ? order : std::nullopt;
        rest = rest.subspan(2);
    } else if (rest.size() % 2 == 1 &&
               (rest[0] == grid.size.height || orderOfSize({rest[0], rest[0]}, grid.size))) {
        rest = rest.subspan(1);
    }
    if (!grid.size.hasLevels() && (rest.size() == 4 || (rest.size() == 2 && all.size() > 2))) {
        grid.ends.start = Point{rest[0], rest[1]};
        grid.ends.goal = rest.size() == 4 ? std::optional(Point{rest[2], rest[3]}) : named_.goal;
    } else if (!rest.empty()) {
        grid.doubt =
            Line{{}, numbers_.front().first}
                .fault(
                    Text::tr("these numbers are no row of the %1 map, nor its size, nor a start and a goal")
                        .arg(toString(grid.size)))
                .text();
    }
}

} // namespace wayfront
