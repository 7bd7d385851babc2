#include "core/formats/symbols/reading.h"

#include "core/formats/symbols/conventions.h"

namespace wayfront {
namespace {

Map mapOf(const SymbolGrid& grid, std::span<const Meaning> meanings) {
    Map map{Grid(grid.size)};
    std::array<Tile, SymbolGrid::kMaxSymbols> tiles{};
    for (int id = 0; id < std::ssize(meanings); ++id) {
        tiles[id] = tileOf(meanings[id]);
        std::optional<Point>& end = meanings[id] == Meaning::Start ? map.start : map.goal;
        if (isEndpoint(meanings[id]) && grid.symbols[id].count > 0 && !end) {
            end = grid.firstCellOf(id);
        }
    }
    for (const Span row : map.grid.rows()) {
        lookUp(grid.row(row.y, row.z), tiles, map.grid.editTiles(row).data());
    }
    map.rules.moves = usualMoves(map.grid);
    return map;
}

/// As cells, if they are free ones when read in that order and counted from `first`.
std::optional<NumberedEnds> fitted(const Map& map, NumberedEnds ends, PairOrder order, int first) {
    for (std::optional<Point>* end : {&ends.start, &ends.goal}) {
        if (*end) {
            const auto [a, b, c] = **end;
            const Point turned = map.grid.hasLevels() ? Point{c, b, a} : Point{b, a};
            const Point cell = (order == PairOrder::XY ? **end : turned) - Point{first, first, first};
            *end = map.grid.hasLevels() ? cell : cell.onLevel(0);
            if (!isStandable(map.grid, map.rules, **end)) {
                return std::nullopt;
            }
        }
    }
    return ends;
}

void placeNumberedEnds(const NumberedEnds& ends, const Answers& answers, Map& map, Reading& reading) {
    std::optional<NumberedEnds> asXY;
    std::optional<NumberedEnds> asRows;
    for (int first = 0; first <= (ends.isHint ? 0 : 1) && !asXY && !asRows; ++first) {
        asXY = fitted(map, ends, PairOrder::XY, first);
        asRows = fitted(map, ends, PairOrder::RowColumn, first);
    }
    const std::optional<PairOrder> order = answers.order ? answers.order : ends.order;
    const bool isAmbiguous =
        asXY && asRows && !order && (asXY->start != asRows->start || asXY->goal != asRows->goal);
    const std::optional<NumberedEnds>& chosen =
        asRows && (!asXY || order == PairOrder::RowColumn) ? asRows : asXY;
    if (ends.isHint && (isAmbiguous || !chosen)) {
        return;
    }
    if (!chosen) {
        if (!answers.legend) {
            reading.doubt =
                reading.doubt.listedWith(Text::tr("the start and goal that it gives are not on free cells"));
        }
        return;
    }
    map.start = map.start ? map.start : chosen->start;
    map.goal = map.goal ? map.goal : chosen->goal;
    reading.otherEnds = isAmbiguous ? asRows : std::nullopt;
}

} // namespace

SymbolLegend Reading::legend() const {
    SymbolLegend legend;
    for (const CellSymbol& symbol : symbols) {
        legend[symbol.text] = symbol.meaning.value_or(Meaning::Floor);
    }
    return legend;
}

std::pair<Map, Reading> readSymbols(SymbolGrid grid, const Answers& answers) {
    checkedSize(grid.size.width, grid.size.height, grid.size.levels);
    for (CellSymbol& symbol : grid.symbols) {
        if (symbol.text == "^" && (grid.size.hasLevels() || answers.isStorey)) {
            symbol.meaning = Meaning::Stair;
        }
    }
    grid.countSymbols();
    Guess guess = guessMeanings(grid, answers.legend.value_or(SymbolLegend()));
    constexpr std::ptrdiff_t kMostToAskAbout = 32;
    if (!guess.doubt.empty() && std::ssize(grid.symbols) > kMostToAskAbout && !answers.legend) {
        throw InputError(Text::tr("%1, and with %2 different symbols this does not look like a map")
                             .arg(guess.doubt)
                             .arg(grid.symbols.size()));
    }
    Reading reading{.symbols = {},
                    .doubt = guess.doubt,
                    .looksInverted = (guess.looksInverted || grid.looksInverted) && !answers.invert};
    if (!answers.legend && !grid.doubt.empty()) {
        reading.doubt = guess.doubt.empty() ? grid.doubt : grid.doubt.listedWith(guess.doubt);
    }
    for (std::size_t id = 0; id < grid.symbols.size(); ++id) {
        Meaning& meaning = guess.meanings[id];
        meaning = answers.invert ? opposite(meaning) : meaning;
        if (grid.symbols[id].count > 0) {
            reading.symbols.emplace_back(grid.symbols[id]).meaning = meaning;
        }
    }
    std::ranges::stable_sort(reading.symbols, std::greater{}, &CellSymbol::count);
    Map map = mapOf(grid, guess.meanings);
    const bool suit = grid.size.hasLevels() ? grid.ends.areTriples : !grid.ends.areTriples || grid.ends.order;
    if (suit && ((grid.ends.start && !map.start) || (grid.ends.goal && !map.goal))) {
        placeNumberedEnds(grid.ends, answers, map, reading);
    }
    return {std::move(map), std::move(reading)};
}

} // namespace wayfront
