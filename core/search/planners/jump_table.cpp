#include "core/search/planners/jump_table.h"

namespace wayfront {
namespace {

/// Fills one direction of one row, from the cells one step on, which must be filled already.
void fillRow(const SearchSpace& space, JumpTable::Jumps* jumps, int y, Direction direction) {
    const Layout& layout = space.layout();
    const Directions* steps = space.steps();
    const int width = layout.size().width;
    const int offset = layout.offset(direction);
    const bool sweep = isSweep(space.traits().moves, direction);
    const auto [oneBranch, otherBranch] = branchesOf(direction);
    const int order = direction == kEast ? -1 : 1;
    Cell cell = layout.cell({direction == kEast ? width - 1 : 0, y});
    for (int count = 0; count < width; ++count, cell += order) {
        const Cell next = cell + offset;
        const JumpTable::Jumps& onward = jumps[next];
        const bool stops = sweep ? std::max(onward[oneBranch], onward[otherBranch]) > 0
                                 : openedSides(steps[next], steps[cell], direction) != 0;
        // In arithmetic, since on a noisy map these cases cannot be predicted.
        const Jump further = onward[direction] + (2 * static_cast<int>(onward[direction] > 0)) - 1;
        const Jump jump = further + ((1 - further) * static_cast<int>(stops));
        jumps[cell][direction] =
            static_cast<std::int16_t>(jump * static_cast<int>(contains(steps[cell], direction)));
    }
}

} // namespace

JumpTable::JumpTable(const SearchSpace& space) : jumps_(space.layout().cellCount()) {
    const int height = space.layout().size().height;
    const unsigned allowed = legalSteps(space.traits().moves, 0xFF);
    const auto fill = [&](int y, unsigned directions) {
        forEachDirection(directions & allowed,
                         [&](Direction direction) { fillRow(space, jumps_.data(), y, direction); });
    };
    constexpr unsigned kLevelAndUpward = 0b11001101;
    for (int y = 0; y < height; ++y) {
        fill(y, kLevelAndUpward);
    }
    for (int y = height - 1; y >= 0; --y) {
        fill(y, ~kLevelAndUpward);
    }
}

} // namespace wayfront
