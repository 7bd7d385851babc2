#include "core/search/planners/jump_graph.h"

namespace wayfront {

JumpGraph::JumpGraph(const SearchSpace& space) : table_(space) {
    if (space.layout().cellCount() <= Layout::kMostCellsToPrepare) {
        traced_.resize(space.layout().cellCount());
        firstBound_.resize(space.layout().cellCount());
        listAll(space);
    }
}

void JumpGraph::listAll(const SearchSpace& space) {
    bounds_.assign(1, 0);
    landings_.clear();
    for (Cell cell = 0; cell < firstBound_.size(); ++cell) {
        list(space, cell);
    }
    sizeWhenFresh_ = landings_.size() + bounds_.size();
}

void JumpGraph::list(const SearchSpace& space, Cell cell) {
    constexpr std::size_t kMostLandings = 2000000;
    const Layout& layout = space.layout();
    const Directions* steps = space.steps();
    const Moves moves = space.traits().moves;
    unsigned arrivals = 0;
    forEachDirection(steps[cell] & 0x0FU, [&](Direction back) {
        arrivals |= static_cast<unsigned>(openedSides(steps[cell], steps[layout.step(cell, back)], back) != 0)
                    << opposite(back);
    });
    firstBound_[cell] =
        arrivals != 0 && landings_.size() < kMostLandings ? static_cast<std::uint32_t>(bounds_.size()) : 0;
    for (Direction arrival = 0; lists(cell) && arrival < kStraightDirections; ++arrival) {
        const unsigned directions =
            contains(arrivals, arrival) ? directionsAfter(layout, steps, moves, cell, arrival) : 0;
        forEachLanding(reader(), layout, moves, cell, directions,
                       [this](const Landing& landing) { landings_.push_back(landing); });
        bounds_.push_back(static_cast<std::uint32_t>(landings_.size()));
    }
}

bool JumpGraph::repair(const SearchSpace& space, std::span<const Rect> areas) {
    const Layout& layout = space.layout();
    const Moves moves = space.traits().moves;
    std::vector<Cell> stale;
    for (const Rect area : areas) {
        area.grown(1).clippedTo(Rect::of(layout.size())).forEachCell([&](Point cell) {
            stale.push_back(layout.cell(cell));
        });
    }
    const auto changes = table_.repair(space, stale);
    if (!changes || firstBound_.empty()) {
        return changes.has_value();
    }

    // A jump is in the lists of its own cell, and of each whose sweep passes that cell and looks that way.
    std::vector<Cell> traced;
    for (const auto& [changed, direction] : *changes) {
        stale.push_back(changed);
        forEachDirection(legalSteps(moves, 0xFF), [&](Direction sweep) {
            if (!isSweep(moves, sweep) ||
                (sweep != direction && !std::ranges::contains(branchesOf(sweep), direction))) {
                return;
            }
            for (Cell cell = changed;
                 !contains(traced_[cell], sweep) && contains(space.steps()[cell], opposite(sweep));) {
                traced_[traced.emplace_back(cell)] |= static_cast<Directions>(1U << sweep);
                cell = layout.step(cell, sweep, -1);
                if (lists(cell)) {
                    stale.push_back(cell);
                }
            }
        });
    }
    for (const Cell cell : traced) {
        traced_[cell] = 0;
    }
    std::ranges::sort(stale);
    for (const Cell cell : std::ranges::subrange(stale.begin(), std::ranges::unique(stale).begin())) {
        list(space, cell);
    }
    if (landings_.size() + bounds_.size() > (2 * sizeWhenFresh_) + firstBound_.size()) {
        listAll(space);
    }
    return true;
}

} // namespace wayfront
