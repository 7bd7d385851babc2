#include "core/formats/symbols/literals.h"

#include "core/base/numbers.h"
#include "core/formats/lines.h"
#include "core/formats/symbols/grid_builder.h"
#include "core/formats/symbols/level_blocks.h"
#include "core/formats/symbols/line_table.h"
#include "core/formats/symbols/row_shape.h"
#include "core/formats/symbols/source_tokens.h"

#include <ranges>

namespace wayfront {
namespace {

enum class Form : std::uint8_t { Rows, Flat, Block };

struct Literal {
    std::string_view name;
    std::string_view text;
    Form form;
    std::int64_t rows;
    std::int64_t cells;
    bool areRowsStrings = false;
    bool isClosed = true;
    std::int64_t levels = 1; ///< Its rows and cells are those of all.
};

/// Goes through a program once, and notes each list that has the shape of a grid.
class LiteralFinder {
public:
    explicit LiteralFinder(std::string_view text) {
        open_.push_back({.name = {},
                         .begin = text.data(),
                         .isRoot = true}); // Rows may also stand by themselves, as they are printed.
        forEachToken(text, [this](Token token, std::string_view piece) { take(token, piece); });
        for (; !open_.empty(); open_.pop_back()) {
            note(open_.back(), text.data() + text.size(), open_.back().isRoot);
        }
    }

    std::vector<Literal> literals;
    NumberedEnds ends{.start = {}, .goal = {}, .isHint = true};

private:
    struct List {
        std::string_view name;
        const char* begin;
        std::int64_t values = 0;
        std::int64_t characters = 0; ///< In its strings.
        std::int64_t strings = 0;
        std::int64_t lines = 0;      ///< That have a value on them.
        std::int64_t rows = 0;       ///< Lists in it that hold only values.
        std::int64_t cells = 0;      ///< In those.
        std::int64_t stringRows = 0; ///< Those that are one string, as in list("#..#").
        std::int64_t drawnRows = 0;  ///< Of its strings.
        std::int64_t lists = 0;
        std::int64_t levels = 0; ///< Those of its lists that are grids like the first.
        Literal level{};         ///< That first.
        bool isOnLine = false;
        bool isMixed = false;
        bool isRoot = false;
    };

    /// C and Java join strings that follow one another, a row on each line.
    void followStrings(Token token, std::string_view piece) {
        if (token == Token::String) {
            const char* begin = joined_.rows == 0 ? piece.data() - 1 : joined_.text.data();
            joined_ = {joined_.rows == 0 ? name_ : joined_.name,
                       {begin, piece.data() + piece.size() + 1},
                       Form::Flat,
                       joined_.rows + 1,
                       joined_.cells + std::ssize(piece),
                       true};
        } else if (piece != "\n" && piece != "+") {
            if (joined_.rows > 2 && piece == ";" && open_.back().isMixed) {
                literals.push_back(joined_);
            }
            joined_.rows = joined_.cells = 0;
        }
    }

    void take(Token token, std::string_view piece) {
        if (token == Token::String || joined_.rows > 0) {
            followStrings(token, piece);
        }
        List& list = open_.back();
        switch (token) {
        case Token::String:
            ++list.strings;
            list.characters += std::ssize(piece);
            list.drawnRows += static_cast<int>(list.drawnRows + 1 == list.strings && isDrawnRow(piece));
            [[fallthrough]];
        case Token::Word:
            list.values += static_cast<int>(piece != "new");
            list.lines += static_cast<int>(!std::exchange(list.isOnLine, true));
            list.isMixed |= piece == "for";
            word_ = piece;
            break;
        case Token::Callee:
            word_ = piece;
            declared_ = piece;
            break;
        case Token::RowBreak:
            list.isOnLine = false;
            declared_ = {};
            name_ = word_.data() == name_.data() ? name_ : std::string_view(); // "maze =" may end a line.
            break;
        case Token::Operator:
            list.isMixed = true;
            word_ = name_ = hasJustClosed_ ? declared_ : word_;
            break;
        case Token::Block:
            noteBlock(piece);
            break;
        case Token::Open:
            open(piece.data());
            break;
        case Token::Close:
            close(piece.data() + 1);
        }
        hasJustClosed_ = token == Token::Close;
    }

    void open(const char* begin) {
        constexpr std::size_t kDeepest = 200;
        if (open_.size() == kDeepest) {
            throw LimitError(Text::tr("it is nested too deeply or has too many values"));
        }
        open_.push_back({name_, begin});
    }

    [[gnu::noinline]] void close(const char* end) {
        if (open_.size() == 1) {
            return;
        }
        const List list = open_.back();
        open_.pop_back();
        List& outer = open_.back();
        countLevel(list, outer);
        if (list.rows == 0 && !list.isMixed) {
            outer.rows += static_cast<int>(list.values > 0);
            outer.stringRows += static_cast<int>(list.values == 1 && list.characters > 1);
            outer.cells += list.values == 1 ? std::max<std::int64_t>(1, list.characters) : list.values;
            noteEnd(list, end);
        } else {
            outer.isMixed = true;
        }
        note(list, end, true);
    }

    static void countLevel(const List& list, List& outer) {
        ++outer.lists;
        const bool isDrawn = list.rows == 0 && list.values > 1 && list.drawnRows == list.values;
        if (list.isMixed || list.levels > 1 || (!isDrawn && (list.rows == 0 || list.values > 0))) {
            return;
        }
        const Literal level{{},
                            {},
                            Form::Rows,
                            isDrawn ? list.values : list.rows,
                            isDrawn ? list.characters : list.cells,
                            isDrawn || list.stringRows == list.rows};
        outer.level = outer.levels == 0 ? level : outer.level;
        outer.levels += static_cast<int>(level.rows == outer.level.rows && level.cells == outer.level.cells);
    }

    /// What was noted inside a grid are its rows or levels.
    void forgetWithin(const List& list) {
        while (!literals.empty() && literals.back().text.data() >= list.begin) {
            literals.pop_back();
        }
    }

    void note(const List& list, const char* end, bool isClosed) {
        const std::string_view text(list.begin, end);
        const bool areRowsStrings = list.strings == list.values && list.characters > list.strings;
        if (list.levels > 1 && list.levels == list.lists && list.values == 0 && !list.isRoot) {
            forgetWithin(list);
            literals.push_back({list.name, text, Form::Rows, list.levels * list.level.rows,
                                list.levels * list.level.cells, list.level.areRowsStrings, isClosed,
                                list.levels});
            return;
        }
        if (list.isMixed) {
            return;
        }
        if (list.rows > 0 && list.values == 0) {
            forgetWithin(list);
            const bool isWrapped = list.rows == 1 && lastFlat_.rows > 1 && (text[0] == '(' || list.isRoot);
            literals.push_back(isWrapped ? lastFlat_
                                         : Literal{list.name, text, Form::Rows, list.rows, list.cells,
                                                   list.stringRows == list.rows, isClosed});
        } else if (list.rows == 0 && list.values > 0 && !list.isRoot) {
            lastFlat_ = {list.name,
                         text,
                         Form::Flat,
                         areRowsStrings ? list.strings : list.lines,
                         areRowsStrings ? list.characters : list.values,
                         areRowsStrings,
                         isClosed};
            if (lastFlat_.rows > 1 || literals.empty()) {
                literals.push_back(lastFlat_);
            }
        }
    }

    [[gnu::noinline]] void noteBlock(std::string_view block) {
        block = trimmed(block, "\\");
        const auto lines = block | std::views::split('\n');
        const auto isRow = [](const auto& line) {
            return !isBlank(std::string_view(line)) && !isProse(std::string_view(line));
        };
        const auto rows = std::ranges::count_if(auto(lines), isRow);
        if (rows > 1 && rows + 3 >= std::ranges::count(block, '\n')) {
            literals.push_back({name_, block, Form::Block, rows, std::ssize(block)});
        }
    }

    void noteEnd(const List& list, const char* end) {
        const std::optional<Meaning> role =
            list.values == 2 || list.values == 3 ? endpointNamed(list.name) : std::nullopt;
        std::optional<Point>& known = role == Meaning::Start ? ends.start : ends.goal;
        std::vector<std::optional<int>> numbers;
        if (role && !known) {
            forEachToken({list.begin, end}, [&](Token token, std::string_view piece) {
                if (token == Token::Word) {
                    numbers.push_back(parseNumber<int>(piece));
                }
            });
        }
        if (numbers.size() >= 2 && !std::ranges::contains(numbers, std::optional<int>())) {
            ends.areTriples = numbers.size() == 3;
            known = Point{*numbers[0], *numbers[1], ends.areTriples ? *numbers[2] : 0};
        }
    }

    std::vector<List> open_;
    Literal lastFlat_{};
    Literal joined_{};
    std::string_view word_;     ///< The last one.
    std::string_view declared_; ///< The last before a bracket, as in "int maze[9][7]".
    std::string_view name_;     ///< Of what is being assigned.
    bool hasJustClosed_ = false;
};

SymbolGrid readLiteral(std::string_view text, const Literal& literal) {
    if (literal.form == Form::Block) {
        return readLineTable(text, literal.text);
    }
    GridBuilder builder(text, literal.levels);
    bool isDrawn = false;
    forEachToken(literal.text, [&](Token token, std::string_view piece) {
        const bool isRow = token == Token::String && literal.areRowsStrings;
        if (isRow) {
            builder.addCharacters(piece.ends_with("\\n") ? piece.substr(0, piece.size() - 2) : piece);
            isDrawn = true;
        } else if (token == Token::String ||
                   (token == Token::Word && piece != "new" && !literal.areRowsStrings)) {
            builder.add(piece);
        }
        const bool endsRow =
            isRow || token == Token::Close || (token == Token::RowBreak && literal.form == Form::Flat);
        if (endsRow && builder.isInRow()) {
            builder.endRow(piece.data());
        }
    });
    if (!literal.isClosed) {
        throw builder.faultAt(text.data() + text.size(),
                              Text::tr("the list is not closed; it may be cut short"));
    }
    return isDrawn ? builder.finishDrawn() : builder.finishValues();
}

/// Whether the text begins with the literal, or with its assignment.
bool isAlone(std::string_view text, const Literal& literal) {
    const std::string_view before(text.data(), literal.text.data());
    const std::string_view lead = trimmed(before, " \t\r\n`");
    const std::string_view after = trimmed(text.substr(before.size() + literal.text.size()), " \t\r\n`");
    return (lead.empty() || lead.ends_with('=') || lead.ends_with('(')) && !after.contains('\n');
}

} // namespace

std::optional<Meaning> endpointNamed(std::string_view name) {
    const std::string lower = lowerCase(name.substr(0, 32));
    const auto isAmong = [&lower](std::initializer_list<std::string_view> stems) {
        return std::ranges::any_of(stems, [&](std::string_view stem) { return lower.starts_with(stem); });
    };
    if (isAmong({"start", "source", "src", "entr", "init", "begin"})) {
        return Meaning::Start;
    }
    return isAmong({"goal", "end", "target", "dest", "exit", "finish"}) ? std::optional(Meaning::Goal)
                                                                        : std::nullopt;
}

Text doubtAmongGrids(std::span<const std::int64_t> cells) {
    constexpr std::int64_t kSmallTable = 24; // Such as the eight steps from a cell.
    const bool hasRival =
        cells.size() > 1 && (cells[1] > kSmallTable ? 4 * cells[1] > cells[0] : cells[1] == cells[0]);
    return hasRival ? Text::tr("it holds more than one grid") : Text();
}

GridChoices findLiterals(std::string_view text) {
    constexpr std::size_t kMostChoices = 64;
    LiteralFinder finder(text);
    std::vector<Literal>& found = finder.literals;
    std::erase_if(found, [&](const Literal& literal) {
        const bool isGrid = literal.rows >= 2 && literal.cells >= 3 * literal.rows;
        return !isGrid && (found.size() > 1 || !isAlone(text, literal));
    });
    std::ranges::stable_sort(found, std::greater{}, &Literal::cells);
    GridChoices choices{
        {}, doubtAmongGrids(found | std::views::transform(&Literal::cells) | std::ranges::to<std::vector>())};
    for (const Literal& literal : found | std::views::take(kMostChoices)) {
        choices.options.push_back({std::string(literal.name), [text, literal, ends = finder.ends] {
                                       SymbolGrid grid = readLiteral(text, literal);
                                       grid.ends = ends.start && ends.goal ? ends : grid.ends;
                                       return grid;
                                   }});
    }
    return choices;
}

} // namespace wayfront
