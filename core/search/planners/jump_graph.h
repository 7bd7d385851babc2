#pragma once

#include "core/search/planners/jump_walk.h"

#include <span>

namespace wayfront {

/// What JPS+ works out beforehand: the jump table, and the landings from each jump point in one
/// list, which is quicker to read than to walk to. Lists are left out past a budget, and on huge
/// maps, where making them would take longer than many searches.
class JumpGraph {
public:
    explicit JumpGraph(const SearchSpace& space);

    [[nodiscard]] TableReader reader() const { return {table_.jumps()}; }

    [[nodiscard]] bool lists(Cell cell) const { return cell < listedCells_; }

    /// For a listed jump point.
    [[nodiscard]] std::span<const Landing> landings(Cell cell, Direction arrival) const {
        const std::uint32_t* bounds = &bounds_[firstBound_[cell] + arrival];
        return {landings_.data() + bounds[0], landings_.data() + bounds[1]};
    }

private:
    JumpTable table_;
    std::vector<std::uint32_t> firstBound_; ///< By Cell. A jump point has a bound for each arrival.
    std::vector<std::uint32_t> bounds_;
    std::vector<Landing> landings_;
    Cell listedCells_ = 0;
};

} // namespace wayfront
