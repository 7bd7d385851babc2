#include "core/search/planners/jump_graph.h"

namespace wayfront {

JumpGraph::JumpGraph(const SearchSpace& space) : table_(space) {
    constexpr std::size_t kMostLandings = 2000000;
    const Layout& layout = space.layout();
    const Directions* steps = space.steps();
    const Moves moves = space.traits().moves;
    if (layout.cellCount() > Layout::kMostCellsToPrepare) {
        return;
    }
    firstBound_.resize(layout.cellCount());
    for (Cell& cell = listedCells_; cell < layout.cellCount() && landings_.size() < kMostLandings; ++cell) {
        unsigned arrivals = 0;
        forEachDirection(steps[cell] & 0x0FU, [&](Direction back) {
            arrivals |=
                static_cast<unsigned>(openedSides(steps[cell], steps[layout.step(cell, back)], back) != 0)
                << opposite(back);
        });
        firstBound_[cell] = static_cast<std::uint32_t>(bounds_.size());
        for (Direction arrival = 0; arrivals != 0 && arrival < kStraightDirections; ++arrival) {
            bounds_.push_back(static_cast<std::uint32_t>(landings_.size()));
            const unsigned directions =
                contains(arrivals, arrival) ? directionsAfter(layout, steps, moves, cell, arrival) : 0;
            forEachLanding(reader(), layout, moves, cell, directions,
                           [this](const Landing& landing) { landings_.push_back(landing); });
        }
    }
    bounds_.push_back(static_cast<std::uint32_t>(landings_.size()));
}

} // namespace wayfront
