#include "core/dynamic/way_out.h"

#include "core/search/solver.h"

#include <ranges>

namespace wayfront {
namespace {

/// The obstacles in `area` that are not buried among others.
std::vector<Point> exposedObstacles(const Grid& grid, const Rules& rules, Rect area) {
    std::vector<Point> obstacles;
    area.forEachCell([&](Point cell) {
        const auto isOpen = [&](Point step) {
            return grid.contains(cell + step) && !rules.isObstacle(grid.at(cell + step));
        };
        if (!isOpen({}) && std::ranges::any_of(kSteps, isOpen)) {
            obstacles.push_back(cell);
        }
    });
    return obstacles;
}

struct Visit {
    Point cell;
    std::size_t parent;
};

/// Breadth first from the robot, through the margin as far as the free cells round it.
std::vector<Visit> exploreMargin(const Situation& situation, const Progress& progress) {
    const Grid& grid = situation.crowded;
    const Footprint footprint(situation.rules);
    const Rect whole = Rect::of(grid.size());
    const Rect area =
        Rect::around(situation.robot, (2 * footprint.reach()) + 1,
                     (2 * footprint.levelReach()) + static_cast<int>(isVolume(situation.rules.moves)))
            .clippedTo(whole);
    const std::vector<Point> obstacles =
        exposedObstacles(grid, situation.rules, footprint.around(area).grown(1, 1).clippedTo(whole));
    const auto keepsItsDistance = [&](Point from, Point to) {
        return std::ranges::none_of(obstacles, [&](Point obstacle) {
            const std::int64_t gap = footprint.gapAlong(from, to, obstacle);
            return footprint.overlaps(gap) && gap < footprint.gapAt(from, obstacle);
        });
    };

    std::vector<bool> seen(area.volume());
    seen[area.indexOf(situation.robot)] = true;
    std::vector<Visit> visits{{situation.robot, 0}};
    for (std::size_t index = 0; index < visits.size(); ++index) {
        progress.check();
        const Point from = visits[index].cell;
        if (isStandable(grid, situation.rules, from)) {
            continue;
        }
        forEachDirection(openSteps(situation.rules.moves), [&](Direction direction) {
            const Point to = from + kSteps[direction];
            if (area.contains(to) && !seen[area.indexOf(to)] && !situation.rules.isObstacle(grid.at(to)) &&
                keepsItsDistance(from, to)) {
                seen[area.indexOf(to)] = true;
                visits.push_back({to, index});
            }
        });
    }
    return visits;
}

} // namespace

std::vector<Point> findWayOut(const Situation& situation, const Progress& progress) {
    const std::vector<Visit> visits = exploreMargin(situation, progress);
    const auto isFree = [&](const Visit& visit) {
        return isStandable(situation.crowded, situation.rules, visit.cell);
    };
    auto exit = std::ranges::find_if(visits, isFree);
    if (exit == visits.end()) {
        return {};
    }
    if (isStandable(situation.still, situation.rules, situation.goal)) {
        Solver solver;
        solver.setMap(situation.still, situation.rules, Margin::Marked);
        if (!solver.measure({situation.goal, exit->cell}, progress).found()) {
            // That search has labelled all that is joined to the goal.
            const Labels& labels = solver.workspace().labels();
            const auto better = std::ranges::find_if(visits, [&](const Visit& visit) {
                return isFree(visit) &&
                       labels.isReached(labels[solver.workspace().space().layout().cell(visit.cell)]);
            });
            exit = better != visits.end() ? better : exit;
        }
    }
    std::vector<Point> way{exit->cell};
    for (std::size_t index = exit - visits.begin(); index != 0; index = visits[index].parent) {
        way.push_back(visits[visits[index].parent].cell);
    }
    std::ranges::reverse(way);
    return way;
}

} // namespace wayfront
