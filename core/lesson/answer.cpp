#include "core/lesson/answer.h"

#include "core/base/numbers.h"
#include "core/formats/lines.h"
#include "core/grid/moves.h"

namespace wayfront {

namespace {

constexpr std::size_t kMostAnswerLines = 2000000;

/// The runs of characters that pass a test.
template <class Test>
std::vector<std::string_view> runsIn(std::string_view text, Test test) {
    std::vector<std::string_view> runs;
    for (const auto run : text | std::views::chunk_by([&](char a, char b) { return test(a) == test(b); })) {
        if (test(run.front())) {
            runs.emplace_back(run);
        }
    }
    return runs;
}

std::vector<std::string_view> wordsIn(std::string_view text) {
    return runsIn(text, isLetter);
}

/// A dash before a number is its sign, unless it is part of an arrow or follows another number.
std::vector<double> numbersIn(std::string_view text) {
    std::vector<double> numbers;
    for (const std::string_view run : runsIn(text, [](char each) { return isDigit(each) || each == '.'; })) {
        const std::string_view before = text.substr(0, run.data() - text.data());
        const bool isNegative = before.ends_with('-') && (before.size() == 1 || !isDigit(before.end()[-2]));
        if (const std::optional<double> number = parseNumber<double>(trimmed(run, "."))) {
            numbers.push_back(isNegative ? -*number : *number);
        }
    }
    return numbers;
}

/// Spells out numbers such as NumPy's 1.2e+01, whose e would be taken for a word.
std::string withoutExponents(std::string_view text) {
    std::string plain;
    const auto isOfNumber = [](char each) { return isDigit(each) || std::string_view(".e+").contains(each); };
    for (const auto chunk :
         text | std::views::chunk_by([&](char a, char b) { return isOfNumber(a) == isOfNumber(b); })) {
        const std::string_view run(chunk);
        const std::optional<double> number = run.contains('e') ? parseNumber<double>(run) : std::nullopt;
        plain += number ? formatNumber(*number, 6) : run;
    }
    return plain;
}

/// Such as #DIV/0!, whose digit is no coordinate.
bool hasSpreadsheetError(std::string_view line) {
    const std::size_t hash = line.find('#');
    return hash != std::string_view::npos && hash + 1 < line.size() && isLetter(line[hash + 1]);
}

class AnswerReader {
public:
    AnswerReader(std::string_view text, Size map)
        : text_(withoutExponents(lowerCase(text))),
          lines_(contentLines(text_, kMostAnswerLines)),
          axes_(map.hasLevels() ? 3 : 2) {
        for (const std::string_view label : {"row,col", "row, col"}) {
            isRowFirst_ |= text_.contains(label);
        }
    }

    [[nodiscard]] bool saysNoPath() const {
        return std::ranges::contains(std::array<std::string_view, 4>{"no path", "no-path", "none", "[]"},
                                     trimmed(text_, " .\t\r\n"));
    }

    /// Those in the innermost brackets that hold just a position.
    [[nodiscard]] std::vector<Point> bracketed() const {
        std::vector<Point> cells;
        const std::string_view text = text_;
        std::size_t at = text.contains("\"path\"") ? text.find("\"path\"") : 0;
        const bool isField = at > 0;
        for (int depth = 0; (at = text.find_first_of("([{)]}", at)) != std::string_view::npos; ++at) {
            const bool opens = std::string_view("([{").contains(text[at]);
            depth += opens ? 1 : -1;
            if (isField && depth <= 0) {
                break;
            }
            const std::size_t end = text.find_first_of("([{)]}", at + 1);
            if (opens && end != std::string_view::npos && std::string_view(")]}").contains(text[end])) {
                addBracket(text.substr(at + 1, end - at - 1), cells);
            }
        }
        return cells;
    }

    /// Empty unless a line heads columns of coordinates.
    [[nodiscard]] std::vector<Point> headedTable() const {
        std::vector<Point> cells;
        std::optional<Columns> columns;
        for (const Line& line : lines_) {
            if (!columns) {
                columns = std::ranges::none_of(line.text, isDigit) && !line.text.contains('(')
                              ? columnsOf(wordsIn(line.text))
                              : std::nullopt;
            } else if (const std::vector<double> numbers = numbersIn(line.text); !numbers.empty()) {
                cells.push_back(cellOf(numbers, *columns, line));
            }
        }
        return cells;
    }

    /// Lines of nothing but numbers, after any title.
    [[nodiscard]] std::vector<Point> plainNumbers() const {
        std::vector<Point> cells;
        for (const Line& line :
             lines_ | std::views::drop_while([](const Line& each) { return !wordsIn(each.text).empty(); })) {
            std::vector<double> numbers = numbersIn(line.text);
            // A line may begin with its own number, as "3." or "3:" or "3)".
            const std::string_view rest = trimmed(trimmed(line.text), "0123456789");
            if (numbers.size() == axes_ + 1 &&
                (rest.starts_with(". ") || rest.starts_with(':') || rest.starts_with(')'))) {
                numbers.erase(numbers.begin());
            }
            if (numbers.size() % axes_ != 0 || !wordsIn(line.text).empty()) {
                throw line.fault(
                    wayfront::Text::tr(
                        "\"%1\" is not positions such as (3, 7); a table needs a heading with x and y")
                        .arg(excerpt(line.text)));
            }
            for (std::size_t first = 0; first < numbers.size(); first += axes_) {
                cells.push_back(cellOf(std::span(numbers).subspan(first, axes_), usualColumns(), line));
            }
        }
        return cells;
    }

    /// Empty unless the last lines are all moves, after any title or label.
    [[nodiscard]] std::vector<Point> moves(Point start, bool hasDiagonals) const {
        std::vector<std::string_view> words;
        for (const Line& line : lines_) {
            const std::string_view text = line.text.substr(line.text.rfind(':') + 1);
            const std::vector<std::string_view> own = wordsIn(text);
            const bool isMoves =
                std::ranges::none_of(text, isDigit) &&
                std::ranges::all_of(own, [](std::string_view word) { return !stepsOf(word).empty(); });
            isMoves ? words.append_range(own) : words.clear();
        }
        // Where each move stands by itself, two letters are a diagonal.
        const bool pairsAreDiagonal =
            hasDiagonals && words.size() > 1 &&
            std::ranges::all_of(words, [](std::string_view word) { return word.size() <= 2; });
        std::vector<Point> cells{start};
        for (const std::string_view word : words) {
            const std::vector<Point> steps = stepsOf(word);
            const bool isDiagonal = pairsAreDiagonal && steps.size() == 2 && dot(steps[0], steps[1]) == 0;
            for (const Point step : isDiagonal ? std::vector{steps[0] + steps[1]} : steps) {
                cells.push_back(cells.back() + step);
            }
        }
        return words.empty() ? std::vector<Point>() : cells;
    }

private:
    using Columns = std::array<std::size_t, 3>; ///< Of x, y and z.

    [[nodiscard]] Columns usualColumns() const {
        return isRowFirst_ ? Columns{axes_ - 1, axes_ - 2, 0} : Columns{0, 1, 2};
    }

    [[nodiscard]] std::optional<Columns> columnsOf(const std::vector<std::string_view>& names) const {
        const auto find = [&names](std::initializer_list<std::string_view> spellings) {
            return static_cast<std::size_t>(std::ranges::find_first_of(names, spellings) - names.begin());
        };
        const Columns columns{find({"x", "col", "column"}), find({"y", "row"}),
                              axes_ == 3 ? find({"z", "level"}) : 0};
        return std::ranges::max(columns) < names.size() ? std::optional(columns) : std::nullopt;
    }

    [[nodiscard]] Point cellOf(std::span<const double> numbers, Columns columns, const Line& line) const {
        std::array<int, 3> cell{};
        for (std::size_t axis = 0; axis < axes_; ++axis) {
            const double number = columns[axis] < numbers.size() && !hasSpreadsheetError(line.text)
                                      ? numbers[columns[axis]]
                                      : 0.5;
            if (number != std::floor(number) || std::abs(number) > 1e6) {
                throw line.fault(wayfront::Text::tr("\"%1\" is not a position of %2 whole numbers")
                                     .arg(excerpt(line.text))
                                     .arg(axes_));
            }
            cell[axis] = static_cast<int>(number);
        }
        return {cell[0], cell[1], cell[2]};
    }

    void addBracket(std::string_view inside, std::vector<Point>& cells) const {
        const std::vector<double> numbers = numbersIn(inside);
        const std::vector<std::string_view> words = wordsIn(inside);
        const std::optional<Columns> named = columnsOf(words);
        if (numbers.empty() || (!words.empty() && !named)) {
            return; // A remark.
        }
        const auto line = std::ranges::upper_bound(lines_, inside.data(), {},
                                                   [](const Line& each) { return each.text.data(); });
        cells.push_back(cellOf(named || numbers.size() == axes_ ? numbers : std::span<const double>(),
                               named.value_or(usualColumns()), {inside, line[-1].number}));
    }

    /// Empty unless it is a direction's name, or letters for directions.
    static std::vector<Point> stepsOf(std::string_view word) {
        constexpr std::array<std::string_view, 8> kWords{"right", "down",  "left", "up",
                                                         "east",  "south", "west", "north"};
        std::vector<Point> steps;
        for (const std::string_view letters : {"rdlu", "eswn"}) {
            if (std::ranges::contains(kWords, word)
                    ? letters.contains(word[0])
                    : word.find_first_not_of(letters) == std::string_view::npos) {
                for (const char letter : std::ranges::contains(kWords, word) ? word.substr(0, 1) : word) {
                    steps.push_back(kSteps[letters.find(letter)]);
                }
            }
        }
        return steps;
    }

    std::string text_;
    std::vector<Line> lines_;
    std::size_t axes_;
    bool isRowFirst_ = false;
};

} // namespace

std::vector<Point> readAnswer(std::string_view text, Size map, std::optional<Point> start,
                              bool hasDiagonals) {
    const AnswerReader reader(text, map);
    std::vector<Point> cells = reader.headedTable();
    cells = cells.empty() ? reader.bracketed() : cells;
    cells = cells.empty() && start ? reader.moves(*start, hasDiagonals) : cells;
    cells = cells.empty() ? reader.plainNumbers() : cells;
    if (cells.empty() && !reader.saysNoPath()) {
        throw InputError(
            wayfront::Text::tr("it holds no positions such as (3, 7), and for a path no moves such as RRDD"));
    }
    return cells;
}

} // namespace wayfront
