#pragma once

#include "core/fleet/cbs/split.h"

namespace wayfront::fleet {

/// Two robots cannot pass in a corridor, so one of them does not reach its far end until the other could be
/// through, unless it goes round (Li et al., 2021). A single step is the shortest corridor.
class Corridors {
public:
    explicit Corridors(const Problem& problem) : problem_(&problem), marks_(problem.map.cellCount()) {}

    std::optional<Split> split(const Conflict& conflict);

private:
    /// No robot gets to a corridor's end sooner.
    struct Arrivals {
        int through = kForever;
        int round = kForever;
    };

    struct Mark {
        std::uint32_t search;
        int arrival;
    };

    /// Its cells and both ends, in the direction of the conflict's first robot. Empty if they do not meet
    /// head on.
    [[nodiscard]] std::vector<Cell> corridorOf(const Conflict& conflict) const;
    /// Exact enough up to the tick `enough`.
    Arrivals arrivalsAt(const Course& course, Cell end, Cell inside, int enough);

    const Problem* problem_;
    ZeroedArray<Mark> marks_;
    std::uint32_t search_ = 0;
    std::map<std::tuple<const Leeway*, Cell, Cell, int>, Arrivals> known_;
};

} // namespace wayfront::fleet
