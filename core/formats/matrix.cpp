#include "core/formats/matrix.h"

#include "core/base/numbers.h"
#include "core/formats/endpoint_marks.h"

#include <algorithm>

namespace wayfront {
namespace {

/// Turns values into a map, row by row.
class MatrixBuilder {
public:
    /// `value` points into the line.
    void add(std::string_view value, const Line& line) {
        if (column_ == width_.value_or(kMaxSide)) [[unlikely]] {
            throw line.faultAt(
                value.data(),
                width_ ? Text::tr("this row is longer than the first, which has %1 cells").arg(*width_)
                       : Text::tr("a row may have at most %1 cells").arg(kMaxSide));
        }
        const bool isPlain = value.size() == 1 && (value[0] | 1) == '1';
        tiles_.push_back(isPlain ? static_cast<Tile>('1' - value[0]) : tileOf(value, line));
        ++column_;
    }

    /// Does nothing if the row is empty.
    void endRow(const Line& line, const char* position) {
        if (column_ == 0) {
            return;
        }
        if (width_ && column_ < *width_) {
            throw line.faultAt(
                position, Text::tr("this row has %1 cells, but the first has %2").arg(column_).arg(*width_));
        }
        width_ = std::exchange(column_, 0);
        if (++rows_ > kMaxSide) {
            throw line.fault(Text::tr("a map may have at most %1 rows").arg(kMaxSide));
        }
    }

    Map finish() {
        if (numberedEnds_.size() == 1) {
            throw InputError(numberedEnds_.front());
        }
        Map map{Grid(checkedSize(width_.value_or(0), rows_))};
        for (int y = 0; y < rows_; ++y) {
            std::copy_n(&tiles_[static_cast<std::size_t>(y) * map.grid.width()], map.grid.width(),
                        map.grid.editRow(y).begin());
        }
        marks_.applyTo(map);
        return map;
    }

private:
    Tile tileOf(std::string_view value, const Line& line) {
        const char* position = value.data();
        value = trimmed(value, " \t\"'");
        if (value.size() == 1 && EndpointMarks::isMark(value[0])) {
            marks_.add(value[0], {column_, rows_}, line, position);
            return kFloor;
        }
        if (value.empty()) {
            throw line.faultAt(position, Text::tr("a cell is empty; use 0 for free and 1 for a wall"));
        }
        const std::optional<double> number = numberOf(value);
        if (number == 0 || number == 1) {
            return number == 0 ? kFloor : kWall;
        }
        if (number != 2 && number != 3) {
            throw line.faultAt(
                position,
                Text::tr("\"%1\" is not a cell; use 0 for free and 1 for a wall").arg(excerpt(value)));
        }
        marks_.add(number == 2 ? 'S' : 'G', {column_, rows_}, line, position);
        numberedEnds_.push_back(
            line.faultAt(position, Text::tr("2 and 3 mark the start and the goal only as a pair")).text());
        return kFloor;
    }

    static std::optional<double> numberOf(std::string_view value) {
        if (value.find(',') == std::string_view::npos) {
            return parseNumber<double>(value);
        }
        std::string withPoint(value);
        std::ranges::replace(withPoint, ',', '.');
        return parseNumber<double>(withPoint);
    }

    std::vector<Tile> tiles_;
    EndpointMarks marks_;
    std::vector<Text> numberedEnds_;
    std::optional<int> width_;
    int column_ = 0;
    int rows_ = 0;
};

constexpr char kNoSeparator = '\0';

/// A space stands for any run of spaces and tabs.
char separatorIn(std::string_view row) {
    const auto has = [row](std::string_view part) { return row.find(part) != std::string_view::npos; };
    if (has(";")) {
        return ';';
    }
    // Beside tabs, a comma inside a value is a decimal comma.
    if (has(",") && (!has("\t") || has(",\t"))) {
        return ',';
    }
    return has(" ") || has("\t") || has(".") ? ' ' : kNoSeparator;
}

void readRow(MatrixBuilder& builder, const Line& line, char separator) {
    const std::string_view row = trimmed(line.text);
    const auto isSeparator = [separator](char byte) {
        return byte == separator || (separator == ' ' && byte == '\t');
    };
    for (std::size_t begin = 0; begin < row.size();) {
        if (separator == kNoSeparator) {
            const std::string_view value = firstCharacter(row.substr(begin));
            builder.add(value, line);
            begin += value.size();
        } else if (row[begin] == ' ' || row[begin] == '\t') {
            ++begin;
        } else {
            std::size_t end = begin;
            while (end < row.size() && !isSeparator(row[end])) {
                ++end;
            }
            builder.add(row.substr(begin, end - begin), line);
            begin = end + 1;
        }
    }
    builder.endRow(line, row.data() + row.size());
}

/// Reads a list line by line. Rows end at a closing bracket, and in MATLAB's one-level lists also
/// at a semicolon or the end of a line.
class ListReader {
public:
    void read(const Line& line, std::size_t from) {
        const std::string_view text = line.text;
        for (std::size_t at = from; at < text.size() && text[at] != '#' && text[at] != '%';) {
            std::size_t end = at;
            while (end < text.size() && !isPunctuation(text[end])) {
                ++end;
            }
            if (end == at) {
                punctuate(line, &text[at++]);
            } else if (depth_ > 0) {
                builder_.add(text.substr(at, end - at), line);
                at = end;
            } else if (closedOn_ == line.number) {
                break; // The rest of a call, such as `dtype=int)`.
            } else {
                throw line.faultAt(&text[at], Text::tr("there is more text after the end of the list"));
            }
        }
        if (depth_ == 1) {
            builder_.endRow(line, text.data() + text.size());
        }
    }

    Map finish(const Line& last) {
        if (depth_ > 0) {
            throw last.faultAt(last.text.data() + last.text.size(),
                               Text::tr("the list is not closed; it may be cut short"));
        }
        return builder_.finish();
    }

private:
    static bool isPunctuation(char byte) {
        static constexpr auto kTable = [] {
            std::array<bool, 256> table{};
            for (const char each : std::string_view(" \t,;[]()#%")) {
                table[static_cast<unsigned char>(each)] = true;
            }
            return table;
        }();
        return kTable[static_cast<unsigned char>(byte)];
    }

    void punctuate(const Line& line, const char* mark) {
        if (*mark == '[' && ++depth_ > 2) {
            throw line.faultAt(mark, Text::tr("lists are nested more than two deep"));
        }
        if (*mark == ']') {
            if (--depth_ < 0) {
                throw line.faultAt(mark, Text::tr("this bracket closes nothing"));
            }
            closedOn_ = line.number;
        }
        if (*mark == '[' || *mark == ']' || *mark == ';') {
            builder_.endRow(line, mark);
        }
    }

    MatrixBuilder builder_;
    int depth_ = 0;
    int closedOn_ = 0;
};

std::size_t listStartIn(std::string_view line) {
    const std::size_t equals = line.find('=');
    return line.find(
        '[',
        equals < line.find_first_of("#%") && line.find('[', equals) != std::string_view::npos ? equals : 0);
}

} // namespace

bool beginsList(std::string_view line) {
    const std::size_t start = listStartIn(line);
    const std::string_view before = trimmed(line.substr(0, start));
    return start != std::string_view::npos &&
           (before.empty() || before.ends_with('=') || before.ends_with('('));
}

Map readNestedList(std::span<const Line> lines) {
    ListReader reader;
    reader.read(lines.front(), listStartIn(lines.front().text));
    for (const Line& line : lines.subspan(1)) {
        reader.read(line, 0);
    }
    return reader.finish(lines.back());
}

Map readMatrix(std::span<const Line> lines) {
    MatrixBuilder builder;
    for (const Line& line : lines) {
        readRow(builder, line, separatorIn(trimmed(line.text)));
    }
    return builder.finish();
}

} // namespace wayfront
