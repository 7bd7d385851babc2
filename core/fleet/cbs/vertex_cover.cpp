#include "core/fleet/cbs/vertex_cover.h"

#include <algorithm>
#include <ranges>
#include <vector>

namespace wayfront::fleet {

namespace {

/// Branch and bound on one connected part of the graph.
class Cover {
public:
    Cover(std::vector<Dependency> edges, int vertices)
        : edges_(std::move(edges)), rises_(vertices), isMatched_(vertices) {
        std::ranges::sort(edges_, std::greater(), &Dependency::rise);
    }

    int solve() {
        const int bound = lowerBound();
        branch();
        return steps_ > kMostSteps ? bound : best_;
    }

private:
    static constexpr int kMostSteps = 5000;

    [[nodiscard]] int lackOf(const Dependency& edge) const {
        return edge.rise - rises_[edge.one] - rises_[edge.other];
    }

    /// Edges with no robot in common each need their own rise.
    int lowerBound() {
        int total = std::ranges::fold_left(rises_, 0, std::plus());
        std::ranges::fill(isMatched_, 0);
        for (const Dependency& edge : edges_) {
            if (lackOf(edge) > 0 && isMatched_[edge.one] == 0 && isMatched_[edge.other] == 0) {
                isMatched_[edge.one] = isMatched_[edge.other] = 1;
                total += lackOf(edge);
            }
        }
        return total;
    }

    void branch() {
        const int bound = lowerBound();
        if (++steps_ > kMostSteps || bound >= best_) {
            return;
        }
        const auto unmet =
            std::ranges::find_if(edges_, [this](const Dependency& edge) { return lackOf(edge) > 0; });
        if (unmet == edges_.end()) {
            best_ = bound;
            return;
        }
        const int lack = lackOf(*unmet);
        for (int share = lack; share >= 0; --share) {
            rises_[unmet->one] += share;
            rises_[unmet->other] += lack - share;
            branch();
            rises_[unmet->one] -= share;
            rises_[unmet->other] -= lack - share;
        }
    }

    std::vector<Dependency> edges_;
    std::vector<int> rises_;
    std::vector<int> isMatched_;
    int best_ = std::numeric_limits<int>::max();
    int steps_ = 0;
};

} // namespace

int leastTotalRise(std::span<const Dependency> dependencies) {
    std::vector<Dependency> rest(std::from_range, dependencies);
    int total = 0;
    while (!rest.empty()) {
        std::vector<int> robots{rest.back().one};
        const auto numberOf = [&robots](int robot) {
            const auto number = static_cast<int>(std::ranges::find(robots, robot) - robots.begin());
            if (number == std::ssize(robots)) {
                robots.push_back(robot);
            }
            return number;
        };
        std::vector<Dependency> part;
        for (std::size_t next = 0; next < robots.size();) {
            std::erase_if(rest, [&, robot = robots[next++]](const Dependency& edge) {
                const bool isJoined = edge.one == robot || edge.other == robot;
                if (isJoined) {
                    part.push_back({numberOf(edge.one), numberOf(edge.other), edge.rise});
                }
                return isJoined;
            });
        }
        total +=
            part.size() == 1 ? part[0].rise : Cover(std::move(part), static_cast<int>(robots.size())).solve();
    }
    return total;
}

} // namespace wayfront::fleet
