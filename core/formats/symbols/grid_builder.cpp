#include "core/formats/symbols/grid_builder.h"

#include "core/formats/lines.h"
#include "core/formats/symbols/conventions.h"
#include "core/formats/symbols/outline.h"

namespace wayfront {
namespace {

/// The least area that holds every cell but those of one symbol.
Rect boundsWithout(const SymbolGrid& grid, int symbol) {
    Rect bounds;
    for (int y = 0; y < grid.size.height; ++y) {
        const auto row = grid.row(y);
        const auto isOther = [symbol](std::uint8_t cell) { return cell != symbol; };
        const auto left = std::ranges::find_if(row, isOther) - row.begin();
        const auto right = std::ranges::find_last_if(row, isOther).begin() + 1 - row.begin();
        if (left < grid.size.width) {
            bounds = bounds.united({static_cast<int>(left), y, static_cast<int>(right), y + 1});
        }
    }
    return bounds;
}

} // namespace

GridBuilder::GridBuilder(std::string_view text, std::int64_t levels)
    : text_(text),
      levels_(checkedSize(1, 1, levels).levels),
      lineEnding_(text.contains('\n') ? '\n' : '\r'),
      counted_(text.data()),
      lineStart_(text.data()),
      row_(kMostInARow) {
    byByte_.fill(kNew);
    grid_.cells.reserve(std::min<std::size_t>(text.size(), Size{kMaxSide, kMaxSide}.area()));
}

Text GridBuilder::placeOf(const char* position) {
    if (text_.empty()) {
        return Text::tr("cell %1 (x,y)").arg(toString(Point{width_, static_cast<int>(rows_.size())}));
    }
    if (position < counted_) {
        counted_ = lineStart_ = text_.data();
        line_ = 1;
    }
    for (std::string_view rest(counted_, position); rest.contains(lineEnding_); ++line_) {
        rest.remove_prefix(rest.find(lineEnding_) + 1);
        lineStart_ = rest.data();
    }
    counted_ = position;
    return Text::tr("line %1, column %2").arg(line_).arg(1 + characterCount({lineStart_, position}));
}

InputError GridBuilder::faultAt(const char* position, const Text& cause) {
    return InputError(Text::tr("%1: %2").arg(placeOf(position)).arg(cause));
}

void GridBuilder::refuseRow(const char* position) {
    throw LimitError(faultAt(position, Text::tr("a row may have at most %1 cells").arg(kMaxSide)).text());
}

int GridBuilder::find(std::string_view symbol) const {
    const auto found = std::ranges::find(grid_.symbols, symbol, &CellSymbol::text);
    return found == grid_.symbols.end() ? kNew : static_cast<int>(found - grid_.symbols.begin());
}

int GridBuilder::idOf(std::string_view symbol, const char* position) {
    constexpr std::size_t kLongestSymbol = 40;
    if (const auto known = bySpelling_.find(symbol); known != bySpelling_.end()) {
        return known->second;
    }
    if (symbol.size() > kLongestSymbol) {
        throw faultAt(position, Text::tr("\"%1\" is not a cell").arg(excerpt(symbol)));
    }
    const std::string normal = normalSymbol(symbol);
    int id = find(normal);
    const bool isFirst = id == kNew;
    if (isFirst && grid_.symbols.size() == SymbolGrid::kMaxSymbols) {
        throw LimitError(
            faultAt(position, Text::tr("there are more than %1 different symbols, so this is no map")
                                  .arg(SymbolGrid::kMaxSymbols))
                .text());
    }
    if (isFirst) {
        id = static_cast<int>(grid_.symbols.size());
        grid_.symbols.push_back({normal, 0, placeOf(position)});
    }
    if (endpointMarkedBy(normal) && isFirst) {
        return id; // Not remembered, so that a second one comes here too.
    }
    if (endpointMarkedBy(normal)) {
        grid_.symbols[id].place = placeOf(position);
    }
    if (symbol.size() == 1) {
        byByte_[static_cast<unsigned char>(symbol[0])] = static_cast<std::int16_t>(id);
    }
    return bySpelling_.emplace(symbol, id).first->second;
}

void GridBuilder::addCharacters(std::string_view row) {
    constexpr std::string_view kEmojiStyle = "\xEF\xB8\x8F";
    constexpr std::string_view kHardSpace = "\xC2\xA0";
    while (!row.empty()) {
        const std::int16_t* byByte = byByte_.data();
        std::uint8_t* out = row_.data() + width_;
        const std::size_t most = std::min<std::size_t>(row.size(), kMostInARow - width_);
        std::size_t done = 0;
#pragma GCC unroll 8
        for (; done < most; ++done) {
            const int id = byByte[static_cast<unsigned char>(row[done])];
            if (id == kNew) {
                break;
            }
            out[done] = static_cast<std::uint8_t>(id);
        }
        width_ += static_cast<int>(done);
        row.remove_prefix(done);
        const std::string_view character = firstCharacter(row);
        if (!character.empty() && character != kEmojiStyle) {
            add(character == kHardSpace ? " " : character, row.data());
        }
        row.remove_prefix(character.size());
    }
}

void GridBuilder::endRow(const char* position) {
    if (std::ssize(rows_) == kMostInARow * levels_) {
        throw LimitError(faultAt(position, Text::tr("a map may have at most %1 rows").arg(kMaxSide)).text());
    }
    if (std::ssize(grid_.cells) + width_ > kMaxCells) {
        throw LimitError(
            faultAt(position, Text::tr("a map may have at most %1 cells").arg(kMaxCells)).text());
    }
    rows_.push_back({grid_.cells.size(), width_, position});
    grid_.cells.insert(grid_.cells.end(), row_.begin(), row_.begin() + std::exchange(width_, 0));
}

void GridBuilder::dropTrailing(int symbol) {
    for (Row& row : rows_) {
        while (row.width > 0 && grid_.cells[row.begin + row.width - 1] == symbol) {
            --row.width;
        }
    }
}

void GridBuilder::requireEqualRows() {
    std::erase_if(rows_, [](const Row& row) { return row.width == 0; });
    for (const Row& row : rows_) {
        if (row.width != rows_.front().width) {
            const Text cause = Text::tr("this row has %1 cells, but the first has %2")
                                   .arg(row.width)
                                   .arg(rows_.front().width);
            throw text_.empty() ? InputError(Text::tr("row %1: %2").arg(&row - rows_.data()).arg(cause))
                                : faultAt(row.end, cause);
        }
    }
}

SymbolGrid GridBuilder::finish(std::string_view filler) {
    const int width = rows_.empty() ? 0 : std::ranges::max(rows_, {}, &Row::width).width;
    grid_.size = {width, static_cast<int>(rows_.size())};
    if (levels_ > 1) {
        checkedSize(width, grid_.size.height / levels_, levels_); // Before short rows are filled.
    }
    if (std::ssize(grid_.cells) != grid_.size.area() ||
        std::ranges::any_of(rows_, [width](const Row& row) { return row.width != width; })) {
        std::vector cells(grid_.size.area(), static_cast<std::uint8_t>(idOf(filler, counted_)));
        for (auto out = cells.begin(); const Row& row : rows_) {
            std::copy_n(grid_.cells.begin() + static_cast<std::ptrdiff_t>(row.begin), row.width, out);
            out += width;
        }
        grid_.cells = std::move(cells);
    }
    return std::move(grid_);
}

SymbolGrid GridBuilder::finishDrawn() {
    if (find("0") != kNew && find("1") != kNew && find("#") == kNew) {
        requireEqualRows();
    }
    grid_.isDrawn = true;
    SymbolGrid grid = finish(" ");
    grid.splitIntoLevels(levels_);
    return grid;
}

SymbolGrid GridBuilder::finishValues() {
    const int empty = find("");
    const auto kinds = std::ranges::count_if(grid_.symbols, [](const CellSymbol& symbol) {
        return !symbol.text.empty() && !endpointMarkedBy(symbol.text) && symbol.text != "2" &&
               symbol.text != "3";
    });
    const bool isFloorEmpty = empty != kNew && kinds < 2 && find("0") == kNew && find(".") == kNew;
    if (!isFloorEmpty) {
        dropTrailing(empty);
        requireEqualRows();
    }
    SymbolGrid grid = finish("");
    if (const Rect bounds = empty == kNew ? Rect() : boundsWithout(grid, empty); !bounds.empty()) {
        SymbolGrid inner = grid;
        inner.crop(bounds);
        if (!isFloorEmpty ||
            (std::min(bounds.width(), bounds.height()) >= 3 && borderShareOf(inner, empty) < 0.25)) {
            grid = std::move(inner);
        }
    }
    grid.splitIntoLevels(levels_);
    return grid;
}

} // namespace wayfront
