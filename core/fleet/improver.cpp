#include "core/fleet/improver.h"

#include <cmath>

namespace wayfront::fleet {

Improver::Improver(const Problem& problem, SharedPlan& plan, int reader, std::uint64_t seed,
                   const Budget& budget)
    : problem_(&problem),
      plan_(&plan),
      reader_(reader),
      budget_(&budget),
      random_(seed + reader),
      search_(problem, random_.next(), budget),
      timetable_(problem.map),
      paths_(problem.robots()) {}

void Improver::improve() {
    budget_->check();
    takeNews();
    Yield& yield = chooseSize();
    chooseGroup(yield.size);
    int delays = 0;
    for (const int robot : group_) {
        delays += delayOf(robot);
        timetable_.remove(robot, paths_[robot]);
    }
    // Simulated annealing: early on, a slightly worse plan is taken too.
    constexpr double kHeat = 2;
    const double heat = kHeat * std::max(0.0, 1 - (budget_->spent() / budget_->seconds()));
    const auto excess = static_cast<int>(-heat * std::log((1 + random_.below(1000)) / 1000.0));
    const std::int64_t workBefore = search_.work();
    const bool isFound = replan(delays + excess);
    int gain = 0;
    for (const auto& [robot, path] : isFound ? change_ : std::span<SharedPlan::Change::value_type>()) {
        gain += costOf(paths_[robot]) - costOf(path);
    }
    constexpr double kMemory = 0.998;
    yield.gain = (yield.gain * kMemory) + std::max(0, gain);
    yield.work =
        (yield.work * kMemory) + static_cast<double>(search_.work() - workBefore) + (50 * yield.size);

    if (isFound && plan_->offer(reader_, change_)) {
        for (auto& [robot, path] : change_) {
            paths_[robot] = std::move(path);
        }
        return;
    }
    for (const auto& [robot, path] : change_) {
        timetable_.remove(robot, path);
    }
    for (const int robot : group_) {
        timetable_.add(robot, paths_[robot]);
    }
    if (isFound) {
        offerAgain();
    }
}

void Improver::takeNews() {
    for (auto& [robot, path] : plan_->takeNews(reader_)) {
        budget_->check();
        timetable_.remove(robot, paths_[robot]);
        timetable_.add(robot, path);
        paths_[robot] = std::move(path);
    }
}

void Improver::offerAgain() {
    const auto costOfGroup = [this] {
        return std::ranges::fold_left(group_, 0,
                                      [this](int sum, int robot) { return sum + costOf(paths_[robot]); });
    };
    const int before = costOfGroup();
    do {
        takeNews();
        bool isClear = costOfGroup() >= before;
        for (const auto& [robot, path] : change_) {
            timetable_.forEachCollision(path, [&](int other, int /*tick*/, bool /*isSwap*/) {
                isClear &= std::ranges::contains(group_, other);
            });
        }
        if (!isClear) {
            return;
        }
    } while (!plan_->offer(reader_, change_));
    for (auto& [robot, path] : change_) {
        timetable_.remove(robot, paths_[robot]);
        timetable_.add(robot, path);
        paths_[robot] = std::move(path);
    }
}

Improver::Yield& Improver::chooseSize() {
    return random_.chance(20) ? yields_[random_.below(yields_.size())]
                              : *std::ranges::max_element(
                                    yields_, {}, [](const Yield& each) { return each.gain / each.work; });
}

int Improver::pickDelayed() {

    int chosen = random_.below(problem_->robots());
    for (int draws = 1; draws < 2 || (delayOf(chosen) == 0 && draws < problem_->robots()); ++draws) {
        const int other = random_.below(problem_->robots());
        chosen = delayOf(other) > delayOf(chosen) ? other : chosen;
    }
    return chosen;
}

void Improver::chooseGroup(int size) {
    group_ = {pickDelayed()};
    for (int walks = 0; walks < 2 * size && std::ssize(group_) < size; ++walks) {
        addThoseInTheWay(group_[random_.below(group_.size())], size);
    }

    if (random_.chance(70)) {
        random_.shuffle(group_);
    }
}

void Improver::addThoseInTheWay(int robot, std::size_t size) {
    const auto add = [&](int other, bool /*isSwap*/ = false) {
        if (group_.size() < size && !std::ranges::contains(group_, other)) {
            group_.push_back(other);
        }
    };
    const Path& path = paths_[robot];
    const Compass& compass = problem_->compasses[robot];
    // It cannot arrive for good until the last other robot has crossed its goal.

    if (const auto stays = timetable_.staysAt(path.back());
        stays.size() > 1 && stays.end()[-2].last + 2 >= costOf(path)) {
        add(stays.end()[-2].robot);
    }
    // A random walk that leaves its path somewhere, and could still arrive sooner.
    int tick = random_.below(std::max(1, costOf(path)));
    int distance = problem_->distances[robot];
    for (int earlier = 1; earlier <= tick; ++earlier) {
        distance =
            path[earlier] == path[earlier - 1] ? distance : compass.distanceAt(path[earlier], distance);
    }
    constexpr int kPercentStraightOn = 60;
    for (Cell here = path[tick]; group_.size() < size && ++tick < costOf(path);) {
        const Cell from = here;
        const int before = distance;
        const int most =
            random_.chance(kPercentStraightOn) && before > 0 ? before - 1 : costOf(path) - 1 - tick;
        int choices = before <= most ? 1 : 0;
        problem_->map.forEachNeighbour(from, [&](Cell next) {
            if (const int then = compass.distanceAt(next, before);
                then <= most && random_.below(++choices) == 0) {
                here = next;
                distance = then;
            }
        });
        if (choices == 0) {
            break;
        }
        timetable_.forEachInTheWay(from, here, tick, add);
    }
}

bool Improver::replan(int allowed) {
    change_.clear();
    for (const int robot : group_) {
        Path path = search_.find(robot, timetable_, problem_->distances[robot] + allowed);
        if (path.empty()) {
            return false;
        }
        allowed -= costOf(path) - problem_->distances[robot];
        timetable_.add(robot, path);
        change_.emplace_back(robot, std::move(path));
    }
    return true;
}

} // namespace wayfront::fleet
