#pragma once

#include "core/formats/symbols/symbol_grid.h"

#include <array>

namespace wayfront {

/// Gathers a SymbolGrid from pieces of one text, in order. Throws an InputError that gives the line
/// and column, and a LimitError as soon as there are too many cells.
class GridBuilder {
public:
    /// Every position that is passed in points into `text`, which must outlive the builder.
    /// If that is empty, positions are ignored, and places are given as cells.
    /// The rows are those of so many levels, one after another.
    explicit GridBuilder(std::string_view text, std::int64_t levels = 1);

    void add(std::string_view symbol, const char* position) {
        const int known = symbol.size() == 1 ? byByte_[static_cast<unsigned char>(symbol[0])] : kNew;
        if (width_ == kMostInARow) [[unlikely]] {
            refuseRow(position);
        }
        row_[width_] = static_cast<std::uint8_t>(known != kNew ? known : idOf(symbol, position));
        ++width_;
    }
    void add(std::string_view symbol) { add(symbol, symbol.data()); }
    /// A cell for each character.
    void addCharacters(std::string_view row);
    [[nodiscard]] bool isInRow() const { return width_ > 0; }
    [[gnu::noinline]] void endRow(const char* position);

    /// For rows of characters. Short ones are filled with spaces, unless they are of 0 and 1.
    SymbolGrid finishDrawn();
    /// For rows of values, which must be equally long. Empty rows and columns round them are left
    /// out, unless empty cells are what the floor is made of.
    SymbolGrid finishValues();

    /// "line 3, column 7"
    [[nodiscard]] Text placeOf(const char* position);
    [[nodiscard]] InputError faultAt(const char* position, const Text& cause);

private:
    static constexpr int kNew = -1;
    static constexpr int kMostInARow = kMaxSide + 8; ///< With room for empty cells round the map.

    struct Row {
        std::size_t begin;
        int width;
        const char* end;
    };

    [[gnu::noinline]] int idOf(std::string_view symbol, const char* position);
    [[nodiscard]] int find(std::string_view symbol) const;
    [[noreturn]] void refuseRow(const char* position);
    void requireEqualRows();
    void dropTrailing(int symbol);
    /// Flat, with the rows of all levels.
    SymbolGrid finish(std::string_view filler);

    std::string_view text_;
    int levels_;
    char lineEnding_;
    const char* counted_;
    const char* lineStart_;
    int line_ = 1;

    SymbolGrid grid_;
    std::vector<Row> rows_;
    std::array<std::int16_t, 256> byByte_{};
    std::map<std::string, int, std::less<>> bySpelling_;
    std::vector<std::uint8_t> row_;
    int width_ = 0;
};

} // namespace wayfront
