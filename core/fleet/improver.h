#pragma once

#include "core/fleet/gap_search.h"
#include "core/fleet/shared_plan.h"

namespace wayfront::fleet {

/// Large neighbourhood search (Li, Chen, Harabor, Stuckey and Koenig, 2021): takes a few robots out of the
/// plan, and plans them again one by one. Each thread has its own, with its own copy of the plan.
class Improver {
public:
    Improver(const Problem& problem, SharedPlan& plan, int reader, std::uint64_t seed, const Budget& budget);

    /// One attempt. Throws OutOfBudget.
    void improve();

private:
    /// How well groups of one size have paid lately.
    struct Yield {
        int size;
        double gain = 1;
        double work = 1;
    };

    void takeNews();
    Yield& chooseSize();
    [[nodiscard]] int delayOf(int robot) const { return costOf(paths_[robot]) - problem_->distances[robot]; }
    int pickDelayed();
    void chooseGroup(int size);
    void addThoseInTheWay(int robot, std::size_t size);
    /// Fills change_, unless the group's delays would pass `allowed` together. Leaves the new paths in the
    /// timetable.
    bool replan(int allowed);
    /// For a change that came too late: offers it again if it still fits the news, and still pays.
    void offerAgain();

    const Problem* problem_;
    SharedPlan* plan_;
    int reader_;
    const Budget* budget_;
    Random random_;
    GapSearch search_;
    Timetable timetable_;
    std::vector<Path> paths_;
    std::vector<Yield> yields_{{2}, {4}, {6}, {10}};
    std::vector<int> group_;
    SharedPlan::Change change_;
};

} // namespace wayfront::fleet
