#pragma once

#include "core/formats/symbols/symbol_grid.h"
#include "core/grid/map.h"

namespace wayfront {

/// The user's answers, which outrank every convention.
struct Answers {
    /// To give one, even an empty one, is also to accept the grid as it was found.
    std::optional<SymbolLegend> legend{};
    std::optional<PairOrder> order{};
    bool invert = false;
    bool isStorey = false; ///< The map is to be one floor of a building, so it may have stairs.
};

/// How a grid of symbols was understood.
struct Reading {
    std::vector<CellSymbol> symbols; ///< Those in use, commonest first, each with its meaning.
    Text doubt{};                    ///< If there is one, the map is only a guess.
    /// If the endpoints fit either way: where they would be as row,column. The map has them as x,y.
    std::optional<NumberedEnds> otherEnds{};
    bool looksInverted = false;

    [[nodiscard]] bool isSure() const { return doubt.empty() && !otherEnds && !looksInverted; }
    [[nodiscard]] SymbolLegend legend() const;
};

/// Throws an InputError if the grid has no size that a map may have.
std::pair<Map, Reading> readSymbols(SymbolGrid grid, const Answers& answers = {});

} // namespace wayfront
