#pragma once

#include "core/base/table.h"
#include "core/grid/grid.h"

#include <map>

namespace wayfront {

/// What a symbol in a file stands for. The values up to Stair are tiles, so 2 to 9 are costs.
enum class Meaning : std::uint8_t {
    Wall = kWall,
    Floor = kFloor,
    Unknown = kUnknown,
    Stair = kStair,
    Start = kStair + 1,
    Goal = kStair + 2
};

std::span<const Choice<Meaning>> meaningTable();

constexpr bool isEndpoint(Meaning meaning) {
    return meaning > Meaning::Stair;
}

/// Swaps wall and floor. A cost counts as floor.
constexpr Meaning opposite(Meaning meaning) {
    if (meaning >= Meaning::Unknown) {
        return meaning;
    }
    return meaning == Meaning::Wall ? Meaning::Floor : Meaning::Wall;
}

constexpr Tile tileOf(Meaning meaning) {
    return isEndpoint(meaning) ? kFloor : static_cast<Tile>(meaning);
}

/// Meanings by symbol, each as normalSymbol() gives it.
using SymbolLegend = std::map<std::string, Meaning, std::less<>>;

/// One spelling for all that are the same symbol: 1.0 is 1, and True is true.
std::string normalSymbol(std::string_view text);

/// The symbol, or a word such as "space" for one that cannot be seen or typed in a legend.
std::string nameOfSymbol(std::string_view symbol);

/// From "X=wall,*=floor,7=3". Throws an InputError.
SymbolLegend parseLegend(std::string_view text);
std::string toString(const SymbolLegend& legend);

} // namespace wayfront
