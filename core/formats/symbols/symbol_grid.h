#pragma once

#include "core/formats/symbols/legend.h"

#include <functional>
#include <optional>

namespace wayfront {

// A map that follows no one standard is read in stages. A container, such as lines of text or a
// picture, gives a SymbolGrid; readSymbols() gives each symbol a meaning, and says if it is unsure.

/// With levels: x,y,z or level,row,column.
enum class PairOrder : std::uint8_t { XY, RowColumn };

/// Endpoints that a file gives as numbers beside its cells, in the order written.
struct NumberedEnds {
    std::optional<Point> start;
    std::optional<Point> goal;
    std::optional<PairOrder> order{}; ///< If anything in the file tells.
    bool areTriples = false;          ///< With no order, they suit only a map with levels.
    bool isHint = false;              ///< Not worth a question: left out unless they are plain.
};

struct CellSymbol {
    std::string text; ///< See normalSymbol().
    std::int64_t count = 0;
    Text place{};                     ///< Of its first use, or of the second for an endpoint's letter.
    std::optional<Meaning> meaning{}; ///< If the container knows.
};

struct SymbolGrid {
    static constexpr std::size_t kMaxSymbols = 256;

    Size size;
    std::vector<std::uint8_t> cells; ///< Indices into the symbols, row by row.
    std::vector<CellSymbol> symbols{};
    bool isDrawn = false; ///< A character for each cell, with nothing between them.
    NumberedEnds ends{};
    Text doubt{};
    bool looksInverted = false;

    [[nodiscard]] std::uint8_t at(Point cell) const { return cells[Rect::of(size).indexOf(cell)]; }
    [[nodiscard]] std::span<const std::uint8_t> row(int y, int z = 0) const {
        return std::span(cells).subspan(Rect::of(size).indexOf({0, y, z}), size.width);
    }
    /// Of a symbol that is in use.
    [[nodiscard]] Point firstCellOf(int symbol) const {
        const auto index =
            static_cast<int>(std::ranges::find(cells, static_cast<std::uint8_t>(symbol)) - cells.begin());
        return {index % size.width, index / size.width % size.height, static_cast<int>(index / size.area())};
    }
    /// Makes a flat grid's rows those of so many levels. Throws an InputError if they do not divide.
    void splitIntoLevels(int levels);
    /// Keeps only the cells in `area`.
    void crop(Rect area);
    /// Sets each symbol's count.
    void countSymbols();
};

/// The grids that a file holds: the layers of a tile map, or the literals in a program.
struct GridChoices {
    struct Option {
        std::string name;
        std::function<SymbolGrid()> read; ///< Throws an InputError.
    };

    std::vector<Option> options; ///< The likeliest first.
    Text doubt{};                ///< Unless that is surely the map.
};

} // namespace wayfront
