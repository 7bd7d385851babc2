#include "core/search/planners/jump_table.h"

namespace wayfront {
namespace {

/// Works out a cell's jump in one direction from the jumps of the cell one step on.
class JumpRule {
public:
    JumpRule(const SearchSpace& space, Direction direction)
        : steps_(space.steps()),
          direction_(direction),
          offset_(space.layout().offset(direction)),
          isSweep_(isSweep(space.traits().moves, direction)),
          branches_(branchesOf(direction)) {}

    std::int16_t operator()(const JumpTable::Jumps* jumps, Cell cell) const {
        const Cell next = cell + offset_;
        const JumpTable::Jumps& onward = jumps[next];
        const bool stops = isSweep_ ? std::max(onward[branches_[0]], onward[branches_[1]]) > 0
                                    : openedSides(steps_[next], steps_[cell], direction_) != 0;
        // In arithmetic, since on a noisy map these cases cannot be predicted.
        const Jump further = onward[direction_] + (2 * static_cast<int>(onward[direction_] > 0)) - 1;
        const Jump jump = further + ((1 - further) * static_cast<int>(stops));
        return static_cast<std::int16_t>(jump * static_cast<int>(contains(steps_[cell], direction_)));
    }

private:
    const Directions* steps_;
    Direction direction_;
    int offset_;
    bool isSweep_;
    std::array<Direction, 2> branches_;
};

/// Works out again the jumps of these cells, which are sorted, and of those behind them as far as that
/// changes anything. Calls changed(cell, before, now), and stops if that returns false.
template <class Changed>
void refill(const SearchSpace& space, JumpTable::Jumps* jumps, std::span<const Cell> cells,
            Direction direction, Changed changed) {
    const JumpRule rule(space, direction);
    const int offset = space.layout().offset(direction);
    // From the far end, so that no line is worked out twice. The border's jumps stay 0.
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const Cell seed = cells[offset > 0 ? cells.size() - 1 - index : index];
        for (Cell cell = seed;; cell -= offset) {
            const std::int16_t now = rule(jumps, cell);
            const std::int16_t before = std::exchange(jumps[cell][direction], now);
            if (now != before && !changed(cell, before, now)) {
                return;
            }
            if (now == before && cell != seed) {
                break;
            }
        }
    }
}

/// Fills one direction of one row, from the cells one step on, which must be filled already.
void fillRow(const SearchSpace& space, JumpTable::Jumps* jumps, int y, Direction direction) {
    const JumpRule rule(space, direction);
    const int width = space.layout().size().width;
    const int order = direction == kEast ? -1 : 1;
    Cell cell = space.layout().cell({direction == kEast ? width - 1 : 0, y});
    for (int count = 0; count < width; ++count, cell += order) {
        jumps[cell][direction] = rule(jumps, cell);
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

std::optional<std::vector<JumpTable::Change>> JumpTable::repair(const SearchSpace& space,
                                                                std::span<const Cell> cells) {
    const Moves moves = space.traits().moves;
    std::vector<Change> changes;
    std::vector<Cell> stale(std::from_range, cells);
    auto workLeft = std::ssize(jumps_) / 2;
    // Sweeps come second, since they stop where a run has a jump point.
    for (const bool sweeps : {false, true}) {
        std::ranges::sort(stale);
        const std::vector<Cell> seeds = stale;
        const auto directions =
            std::views::iota(0U, moves == Moves::Four ? kStraightDirections : kFlatDirections);
        for (const Direction direction : directions | std::views::filter([&](Direction each) {
                                             return isSweep(moves, each) == sweeps;
                                         })) {
            refill(space, jumps_.data(), seeds, direction, [&](Cell cell, Jump before, Jump now) {
                if (std::max(now, before) > 0) {
                    changes.emplace_back(cell, direction);
                }
                if (!sweeps && (now > 0) != (before > 0)) {
                    stale.push_back(cell);
                }
                return --workLeft > 0;
            });
        }
    }
    return workLeft > 0 ? std::optional(std::move(changes)) : std::nullopt;
}

} // namespace wayfront
