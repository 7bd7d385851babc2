#pragma once

#include "core/base/random.h"
#include "core/fleet/problem.h"
#include "core/fleet/timetable.h"

namespace wayfront::fleet {

/// Safe interval path planning (Phillips and Likhachev, 2011): A* for one robot over the gaps that others
/// leave in each cell. Ties are broken at random.
class GapSearch {
public:
    GapSearch(const Problem& problem, std::uint64_t seed, const Budget& budget)
        : problem_(&problem), budget_(&budget), random_(seed), marks_(problem.map.cellCount()) {}

    /// A cheapest path that collides with none of the `others`, which do not collide either. Empty if there
    /// is none of up to `mostCost`. Throws OutOfBudget.
    Path find(int robot, const Timetable& others, int mostCost = kForever);

    /// How many nodes all searches have opened.
    [[nodiscard]] std::int64_t work() const { return work_; }

private:
    struct Node {
        Cell cell;
        int gap; ///< The number of stays before it.
        int arrival;
        int distance;
        int parent;
        int below; ///< The node that came before it into its bucket.
    };

    struct Mark {
        std::uint32_t search;
        std::uint32_t firstGap; ///< In arrivals_.
    };

    int* arrivalsAt(Cell cell, std::size_t gaps);
    void open(Node node);
    void expand(int index, const Compass& compass, const Timetable& others);
    [[nodiscard]] Path pathTo(int index) const;

    const Problem* problem_;
    const Budget* budget_;
    Random random_;
    ZeroedArray<Mark> marks_;
    std::uint32_t search_ = 0;
    std::vector<int> arrivals_; ///< The earliest in each gap.
    std::vector<Node> nodes_;
    std::vector<int> buckets_; ///< The newest node for each cost from leastCost_ up.
    int leastCost_ = 0;
    int mostCost_ = 0;
    std::int64_t work_ = 0;
};

} // namespace wayfront::fleet
