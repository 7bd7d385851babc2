#include "core/fleet/gap_search.h"

#include <utility>

namespace wayfront::fleet {

Path GapSearch::find(int robot, const Timetable& others, int mostCost) {
    const Compass& compass = problem_->compasses[robot];
    const auto atGoal = others.staysAt(compass.goal());
    leastCost_ = std::max(problem_->distances[robot], atGoal.empty() ? 0 : atGoal.back().last + 1);
    mostCost_ = std::min(mostCost, kForever - 1);
    if (leastCost_ > mostCost_) {
        return {};
    }
    if (++search_ == 0) {
        marks_ = ZeroedArray<Mark>(marks_.size());
        ++search_;
    }
    arrivals_.clear();
    nodes_.clear();
    buckets_.clear();
    const Cell start = problem_->starts[robot];
    arrivalsAt(start, others.staysAt(start).size() + 1)[0] = 0;
    open({start, 0, 0, problem_->distances[robot], -1, -1});
    // NOLINTNEXTLINE(modernize-loop-convert): the buckets grow meanwhile.
    for (std::size_t bucket = 0; bucket < buckets_.size(); ++bucket) {
        while (buckets_[bucket] >= 0) {
            const int index = buckets_[bucket];
            const Node& node = nodes_[index];
            buckets_[bucket] = node.below;
            if (node.distance == 0 && node.gap == std::ssize(atGoal)) {
                return pathTo(index);
            }
            if (node.arrival == arrivals_[marks_[node.cell].firstGap + node.gap]) {
                expand(index, compass, others);
            }
        }
    }
    return {};
}

int* GapSearch::arrivalsAt(Cell cell, std::size_t gaps) {
    Mark& mark = marks_[cell];
    if (mark.search != search_) {
        mark = {search_, static_cast<std::uint32_t>(arrivals_.size())};
        arrivals_.resize(arrivals_.size() + gaps, kForever);
    }
    return &arrivals_[mark.firstGap];
}

void GapSearch::open(Node node) {
    if (++work_ % 4096 == 0) {
        budget_->check(std::span(nodes_).size_bytes());
    }
    const auto bucket = static_cast<std::size_t>(std::max(0, node.arrival + node.distance - leastCost_));
    if (bucket >= buckets_.size()) {
        buckets_.resize(bucket + 1, -1);
    }
    node.below = std::exchange(buckets_[bucket], static_cast<int>(nodes_.size()));
    nodes_.push_back(node);
}

void GapSearch::expand(int index, const Compass& compass, const Timetable& others) {
    const Node node = nodes_[index];
    const auto here = others.staysAt(node.cell);
    const Timetable::Stay next =
        node.gap < std::ssize(here) ? here[node.gap] : Timetable::Stay{kForever, kForever, kNobody};
    const auto stepTo = [&](Cell cell, int distance) {
        const int latest = std::min(next.first, mostCost_ - distance);
        const auto stays = others.staysAt(cell);
        const auto count = static_cast<int>(stays.size());
        int gap = 0;
        while (gap < count && stays[gap].first <= node.arrival + 1) {
            ++gap;
        }
        for (; gap <= count; ++gap) {
            const int opens = gap > 0 ? stays[gap - 1].last + 1 : 0;
            const int arrival = std::max(opens, node.arrival + 1);
            if (arrival > latest) {
                break;
            }
            const bool isSwap = opens == next.first && stays[gap - 1].robot == next.robot;
            if (isSwap || (gap < count && arrival >= stays[gap].first)) {
                continue;
            }
            if (int& best = arrivalsAt(cell, count + 1)[gap]; arrival < best) {
                best = arrival;
                open({cell, gap, arrival, distance, index, -1});
            }
        }
    };
    // The newest node is taken first, so steps towards the goal come last.
    std::array<Cell, Roadmap::kMostNeighbours> closer{};
    int closerCount = 0;
    problem_->map.forEachNeighbour(
        node.cell,
        [&](Cell cell) {
            if (compass.distanceAt(cell, node.distance) < node.distance) {
                closer[closerCount++] = cell;
            } else {
                stepTo(cell, node.distance + 1);
            }
        },
        random_.below(4U));
    for (const Cell cell : std::span(closer).first(closerCount)) {
        stepTo(cell, node.distance - 1);
    }
}

Path GapSearch::pathTo(int index) const {
    Path path(nodes_[index].arrival + 1);
    for (auto end = path.end(); index >= 0; index = nodes_[index].parent) {
        const auto begin = path.begin() + nodes_[index].arrival;
        std::fill(begin, std::exchange(end, begin), nodes_[index].cell);
    }
    return path;
}

} // namespace wayfront::fleet
