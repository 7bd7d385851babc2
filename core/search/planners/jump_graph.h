#pragma once

#include "core/search/planners/jump_walk.h"

namespace wayfront {

/// What JPS+ works out beforehand: the jump table, and the landings from each jump point in one
/// list, which is quicker to read than to walk to. Lists are left out past a budget, and on huge
/// maps, where making them would take longer than many searches.
class JumpGraph {
public:
    explicit JumpGraph(const SearchSpace& space);

    /// Takes in a change to these areas. False if that is more work than a new graph, which is then needed.
    bool repair(const SearchSpace& space, std::span<const Rect> areas);

    [[nodiscard]] TableReader reader() const { return {table_.jumps()}; }

    /// For a jump point.
    [[nodiscard]] bool lists(Cell cell) const { return cell < firstBound_.size() && firstBound_[cell] != 0; }

    /// For a listed jump point.
    [[nodiscard]] std::span<const Landing> landings(Cell cell, Direction arrival) const {
        const std::uint32_t* bounds = &bounds_[firstBound_[cell] + arrival - 1];
        return {landings_.data() + bounds[0], landings_.data() + bounds[1]};
    }

private:
    void listAll(const SearchSpace& space);
    /// Appends the cell's lists. Any that it had stay behind, unused.
    void list(const SearchSpace& space, Cell cell);

    JumpTable table_;
    std::vector<std::uint32_t> firstBound_; ///< By Cell, and 0 if it is not listed.
    std::vector<std::uint32_t> bounds_;     ///< Where the list for each arrival at a jump point ends.
    std::vector<Landing> landings_;
    std::size_t sizeWhenFresh_ = 0;
    std::vector<Directions>
        traced_; ///< By Cell, during a repair: the sweeps that were followed back from it.
};

} // namespace wayfront
