#include "core/dynamic/manoeuvre.h"

#include "core/search/solver.h"

#include <queue>

#include <deque>
#include <unordered_set>

namespace wayfront {
namespace {

/// The steps to a target from each cell of an area, were there no moving obstacles.
class StepTable {
public:
    StepTable(const Situation& situation, Rect area, Point target) : area_(area), steps_(area.volume(), -1) {
        steps_[area.indexOf(target)] = 0;
        for (std::deque open{target}; !open.empty(); open.pop_front()) {
            const Point from = open.front();
            forEachDirection(legalStepsAt(situation.still, situation.rules, from), [&](Direction direction) {
                if (const Point to = from + kSteps[direction]; area.contains(to) && at(to) < 0) {
                    steps_[area.indexOf(to)] = at(from) + 1;
                    open.push_back(to);
                }
            });
        }
    }

    /// Negative where it cannot be reached.
    [[nodiscard]] int at(Point cell) const { return area_.contains(cell) ? steps_[area_.indexOf(cell)] : -1; }

private:
    Rect area_;
    std::vector<int> steps_;
};

/// The robot and the obstacles at one tick to come.
struct Outlook {
    RobotStep robot;
    Traffic traffic; ///< Advanced only once the outlook is expanded.
    std::size_t parent = 0;
    int effort = 0;
};

bool isUnhindered(const Rules& rules, Point from, Point to, std::span<const Point> movers) {
    const Footprint footprint(rules);
    return std::ranges::none_of(movers, [&](Point mover) {
        const auto covers = [&](Point cell) {
            return cell == mover || footprint.overlaps(footprint.gapAt(cell, mover));
        };
        const bool narrowsDiagonal =
            rules.moves != Moves::EightSqueeze && covers(Rect::spanning(from, to).nearestTo(mover));
        return covers(to) || narrowsDiagonal || footprint.overlaps(footprint.gapAlong(from, to, mover));
    });
}

std::vector<Point> cellsUpTo(const std::deque<Outlook>& outlooks, std::size_t index) {
    std::vector<Point> cells{outlooks[index].robot.to};
    while (index != 0) {
        index = outlooks[index].parent;
        cells.push_back(outlooks[index].robot.to);
    }
    std::ranges::reverse(cells);
    return cells;
}

} // namespace

std::vector<Point> findManoeuvre(const Situation& situation, const Map& world, const Traffic& traffic,
                                 int distance, const Progress& progress) {
    constexpr std::size_t kMostMovers = 12;
    constexpr std::size_t kMostOutlooks = 4000;
    constexpr int kWait = 2;
    constexpr int kMove = 3;
    constexpr int kPerStepLeft = 6; // Above kMove: any way will do, so the search may be greedy.
    if (!isStandable(situation.still, situation.rules, situation.goal)) {
        return {};
    }
    Solver solver;
    solver.setMap(situation.still, situation.rules, Margin::Marked);
    const std::vector<Point> path = solver.solve({situation.robot, situation.goal}, progress).path;
    if (path.empty()) {
        return {};
    }
    const Point target = path[std::min<std::size_t>(distance, path.size() - 1)];
    Rect area = Rect::around(situation.robot, 2 * distance, 1);
    for (const Point cell : path | std::views::take(distance + 1)) {
        area = area.united(Rect::around(cell, 0, 1));
    }
    const StepTable stepsLeft(situation, area.clippedTo(Rect::of(world.grid.size())), target);

    std::deque<Outlook> outlooks{
        {{situation.robot, situation.robot}, traffic.nearest(situation.robot, kMostMovers)}};
    std::priority_queue<std::pair<int, std::size_t>, std::vector<std::pair<int, std::size_t>>, std::greater<>>
        open;
    std::unordered_set<std::uint64_t> seen;
    for (open.emplace(0, 0); !open.empty() && seen.size() < kMostOutlooks;) {
        progress.check();
        const std::size_t index = open.top().second;
        open.pop();
        Outlook& outlook = outlooks[index];
        const Point here = outlook.robot.to;
        if (here == target) {
            return cellsUpTo(outlooks, index);
        }
        if (index != 0) {
            outlook.traffic = outlooks[outlook.parent].traffic;
            outlook.traffic.advance(world, outlook.robot);
        }
        if (!seen.insert(outlook.traffic.fingerprint() + Layout(world.grid.size()).cell(here)).second) {
            outlook.traffic = {};
            continue;
        }
        const std::vector<Point> movers = outlook.traffic.positions();
        const auto offer = [&](Point to, int effort) {
            if (stepsLeft.at(to) >= 0 && isUnhindered(situation.rules, here, to, movers)) {
                open.emplace(outlook.effort + effort + (kPerStepLeft * stepsLeft.at(to)), outlooks.size());
                outlooks.push_back({{here, to}, {}, index, outlook.effort + effort});
            }
        };
        offer(here, kWait);
        forEachDirection(legalStepsAt(situation.still, situation.rules, here),
                         [&](Direction direction) { offer(here + kSteps[direction], kMove); });
    }
    return {};
}

} // namespace wayfront
