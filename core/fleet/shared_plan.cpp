#include "core/fleet/shared_plan.h"

#include <utility>

namespace wayfront::fleet {

std::int64_t sumOfCosts(std::span<const Path> paths) {
    return std::ranges::fold_left(paths | std::views::transform(costOf), std::int64_t{0}, std::plus());
}

void SharedPlan::Pending::add(int robot) {
    if (!has[robot]) {
        has[robot] = true;
        robots.push_back(robot);
    }
}

std::vector<int> SharedPlan::Pending::take() {
    for (const int robot : robots) {
        has[robot] = false;
    }
    return std::exchange(robots, {});
}

SharedPlan::SharedPlan(std::vector<Path> paths, std::int64_t lowerBound, int readers)
    : paths_(std::move(paths)),
      best_(paths_),
      cost_(sumOfCosts(paths_)),
      bestCost_(cost_),
      lowerBound_(lowerBound),
      sinceBest_{{}, std::vector(paths_.size(), false)},
      news_(readers, {{std::from_range, std::views::iota(0, static_cast<int>(paths_.size()))},
                      std::vector(paths_.size(), true)}) {}

std::vector<Path> SharedPlan::best() const {
    const std::scoped_lock lock(mutex_);
    return best_;
}

SharedPlan::Change SharedPlan::takeNews(int reader) {
    const std::scoped_lock lock(mutex_);
    Change change;
    for (const int robot : news_[reader].take()) {
        change.emplace_back(robot, paths_[robot]);
    }
    return change;
}

bool SharedPlan::offer(int reader, const Change& change) {
    const std::scoped_lock lock(mutex_);
    if (!news_[reader].robots.empty()) {
        return false;
    }
    for (const auto& [robot, path] : change) {
        cost_ += costOf(path) - costOf(paths_[robot]);
        paths_[robot] = path;
        sinceBest_.add(robot);
        for (Pending& news : news_) {
            news.add(robot);
        }
    }
    news_[reader].take();
    if (cost_ < bestCost_) {
        for (const int robot : sinceBest_.take()) {
            best_[robot] = paths_[robot];
        }
        bestCost_ = cost_;
    }
    return true;
}

void SharedPlan::finish(std::vector<Path> paths) {
    const std::scoped_lock lock(mutex_);
    best_ = std::move(paths);
    bestCost_ = sumOfCosts(best_);
    prove(bestCost_);
}

} // namespace wayfront::fleet
