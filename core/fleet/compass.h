#pragma once

#include "core/fleet/budget.h"
#include "core/fleet/roadmap.h"

namespace wayfront::fleet {

/// Tells which steps lead towards a goal, from one bit for each cell. Neighbours' distances differ by exactly
/// 1, so the second lowest bit of each is enough.
class Compass {
public:
    /// Costs about a bit-parallel pass over the map. Throws OutOfBudget.
    Compass(const Roadmap& map, Cell goal, Cell start, const Budget& budget);
    Compass() = default;

    [[nodiscard]] Cell goal() const { return goal_; }
    /// If not, nothing else may be asked about the start's region.
    [[nodiscard]] bool reachesStart() const { return reachesStart_; }

    /// The distance from a cell to the goal, given that from one of its neighbours.
    [[nodiscard]] int distanceAt(Cell cell, int beside) const {
        return beside - 1 +
               static_cast<int>(2 * (bitOf(cell) ^ ((static_cast<unsigned>(beside + 3) >> 1) & 1)));
    }
    /// The distance from a cell, modulo 4, which serves distanceAt() as well.
    [[nodiscard]] int phaseAt(const Roadmap& map, Cell cell) const {
        return static_cast<int>((2 * bitOf(cell)) + (map.colourOf(cell) ^ goalColour_));
    }
    [[nodiscard]] bool leadsCloser(const Roadmap& map, Cell from, Cell neighbour) const {
        const int phase = phaseAt(map, from);
        return distanceAt(neighbour, phase) < phase;
    }

    /// Those among the first kWays that lead closer, a bit each.
    template <Direction kWays>
    [[nodiscard]] unsigned waysCloser(const Roadmap& map, Cell cell) const {
        unsigned bits = 0;
        for (Direction way = 0; way < kWays; ++way) {
            bits |= bitOf(map.step(cell, way)) << way;
        }
        return (bits ^ (((static_cast<unsigned>(phaseAt(map, cell) + 3) >> 1) & 1) - 1)) & map.waysFrom(cell);
    }

    /// One of the shortest.
    [[nodiscard]] Path pathFrom(const Roadmap& map, Cell start) const;

private:
    [[nodiscard]] unsigned bitOf(Cell cell) const {
        return (bits_[cell / Roadmap::kWordBits] >> (cell % Roadmap::kWordBits)) & 1;
    }

    std::vector<Roadmap::Word> bits_;
    Cell goal_ = 0;
    std::uint8_t goalColour_ = 0;
    bool reachesStart_ = false;
};

} // namespace wayfront::fleet
