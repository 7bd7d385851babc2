#include "tests/support/joint_search.h"

#include "tests/support/oracle.h"

#include <map>
#include <set>
#include <utility>

namespace wayfront::test {

namespace {

/// Each robot's cell, and then a bit for each that has stopped.
using JointState = std::vector<int>;

/// Adds every way in which the robots from `robot` on can move.
void addJointMoves(const std::vector<std::vector<int>>& steps, const JointState& from, JointState& to,
                   std::size_t robot, std::vector<JointState>& all) {
    if (robot + 1 == from.size()) {
        all.push_back(to);
        return;
    }
    for (const int cell : contains(from.back(), robot) ? std::vector{from[robot]} : steps[from[robot]]) {
        bool collides = false;
        for (std::size_t other = 0; other < robot; ++other) {
            collides |= to[other] == cell || (to[other] == from[robot] && from[other] == cell);
        }
        if (!collides) {
            to[robot] = cell;
            addJointMoves(steps, from, to, robot + 1, all);
        }
    }
}

} // namespace

std::optional<int> naiveSumOfCosts(const Grid& grid, const Fleet& fleet) {
    const Rect whole = Rect::of(grid.size());
    const auto number = [&](Point cell) { return static_cast<int>(whole.indexOf(cell)); };
    std::vector<std::vector<int>> steps(whole.volume());
    whole.forEachCell([&](Point from) {
        Rect::around(from, 1, 1).clippedTo(whole).forEachCell([&](Point to) {
            if (from == to || naiveStepCost(grid, Moves::Four, from, to)) {
                steps[number(from)].push_back(number(to));
            }
        });
    });
    JointState first;
    for (const Robot& robot : fleet) {
        first.push_back(number(robot.start));
    }
    first.push_back(0);
    std::map<JointState, int> costs{{first, 0}};
    std::set<std::pair<int, JointState>> open{{0, first}};
    const auto reach = [&](const JointState& state, int cost) {
        if (const auto [known, isNew] = costs.emplace(state, cost); isNew || cost < known->second) {
            open.erase({std::exchange(known->second, cost), state});
            open.emplace(cost, state);
        }
    };
    while (!open.empty()) {
        const auto [cost, state] = open.extract(open.begin()).value();
        const int moving = static_cast<int>(fleet.size()) - std::popcount<unsigned>(state.back());
        if (moving == 0) {
            return cost;
        }
        for (std::size_t robot = 0; robot < fleet.size(); ++robot) {
            if (state[robot] == number(fleet[robot].goal)) {
                JointState stopped = state;
                stopped.back() |= 1 << robot;
                reach(stopped, cost);
            }
        }
        JointState next = state;
        std::vector<JointState> all;
        addJointMoves(steps, state, next, 0, all);
        for (const JointState& moved : all) {
            reach(moved, cost + moving);
        }
    }
    return std::nullopt;
}

} // namespace wayfront::test
