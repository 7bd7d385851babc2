#include "core/route/router.h"

#include "core/base/stopwatch.h"
#include "core/route/position.h"
#include "core/search/algorithms.h"

namespace wayfront {

std::vector<Pose> Curve::poses(const Map& map) const {
    const WorldFrame frame = map.frame.value_or(WorldFrame());
    std::vector<Pose> poses;
    double yaw = firstYaw.value_or(frame.yaw);
    for (std::size_t index = 0; index < places.size(); ++index) {
        yaw = index + 1 < places.size() ? frame.yawOf(places[index + 1] - places[index])
                                        : lastYaw.value_or(yaw);
        poses.push_back({frame.toWorld(places[index], map.grid.size()),
                         index == 0 && places.size() > 1 ? firstYaw.value_or(yaw) : yaw});
    }
    return poses;
}

void Router::setMap(const Map& map, double clearance) {
    map_ = map;
    if (nearby_.radius() != map.rules.radius) {
        nearby_ = NearbyCells(map.rules.radius);
    }
    solver_.setMap(costs_.update(map.grid, map.rules, clearance), map.rules);
}

Point Router::entryOf(const Stop& stop, const Text& role, TightStart tight) const {
    const SearchSpace& space = solver_.workspace().space();
    const auto isFree = [&space](Point cell) { return isStandable(space.grid(), space.rules(), cell); };
    const bool isPlain =
        stop.stance.offset == Vector2() || space.rules().radius == 0 || !space.grid().contains(stop.cell);
    if (isPlain && (tight == TightStart::Refuse || isFree(stop.cell))) {
        requireStandable(space.grid(), space.rules(), stop.cell, role);
        return stop.cell;
    }
    const auto nearestThat = [&](int reach, auto isReached) {
        std::vector<Point> cells;
        Rect::around(stop.cell, reach).forEachCell([&](Point cell) {
            isFree(cell) ? cells.push_back(cell) : void();
        });
        std::ranges::stable_sort(cells, {},
                                 [&](Point cell) { return (Vector2::of(cell) - stop.place()).length(); });
        const auto found = std::ranges::find_if(cells, isReached, &Vector2::of);
        return found != cells.end() ? std::optional(*found) : std::nullopt;
    };
    const Surveyor exact(space, nearby_, stop.cell.z, 1e-9);
    std::optional<Point> entry =
        nearestThat(2, [&](Vector2 centre) { return exact.isClear(stop.place(), centre); });
    if (!entry && tight == TightStart::BackOut) {
        // It comes no nearer to an obstacle than it is, and goes through none.
        const double room = leastClearance(map_, stop.cell.z, std::array{stop.place()}).value_or(0);
        entry = nearestThat(room > 0 ? static_cast<int>(space.rules().radius) + 2 : 1, [&](Vector2 centre) {
            return leastClearance(map_, stop.cell.z, std::array{stop.place(), centre}).value_or(room) >=
                   room * 0.9;
        });
    }
    if (!entry) {
        requireStandable(map_.grid, map_.rules, stop.cell, role);
        throw InputError(Text::tr("%1 %2 is within the robot's radius of a wall or an unknown cell")
                             .arg(role)
                             .arg(spell(stop, map_)));
    }
    return *entry;
}

Polyline Router::shape(std::span<const Point> cells, const Stop& from, const Stop& to,
                       const Trip& trip) const {
    constexpr double kMostPoses = 4e6;
    const Surveyor surveyor = this->surveyor(cells.front().z);
    Polyline line;
    line.reserve(cells.size() + 2);
    line.push_back(from.place());
    line.append_range(cells | std::views::transform(Vector2::of));
    line.push_back(to.place());
    // The centres of the first and the last cell are detours, if the robot can do without them.
    for (const bool isFirst : {true, false}) {
        if (const auto centre = isFirst ? line.begin() + 1 : line.end() - 2;
            line.size() > 2 &&
            (*centre == centre[-1] || *centre == centre[1] ||
             (surveyor.isClear(centre[-1], centre[1]) &&
              surveyor.passage(centre[-1], centre[1]).isNoWorseThan(passageOf({centre - 1, 3}, surveyor))))) {
            line.erase(centre);
        }
    }
    line.erase(std::ranges::unique(line).begin(), line.end());
    if (trip.smooth) {
        line = smoothed(line, surveyor);
    }
    const double spacing = trip.spacing > 0 ? trip.spacing : 1;
    if (trip.spacing > 0 && lengthOf(line) > kMostPoses * spacing) {
        throw InputError(Text::tr("that spacing would give more than %1 poses").arg(kMostPoses));
    }
    return trip.smooth || trip.spacing > 0 ? resampled(line, spacing, surveyor) : line;
}

TripPlan Router::plan(Solver& solver, Point start, Point goal, const Trip& trip, const SearchOptions& options,
                      const Progress& progress, TightStart tight) const {
    const MapTraits traits = solver_.workspace().space().traits();
    if (trip.clearance > 0 && refusal(options, traits) &&
        !refusal(options, {traits.moves, false, traits.hasLevels})) {
        throw InputError(Text::tr("%1 needs every free cell to cost 1, and clearance makes some dearer")
                             .arg(infoOf(options.algorithm).label));
    }
    std::vector<Stop> stops{{start, trip.start}};
    stops.append_range(trip.vias);
    stops.push_back({goal, trip.goal});
    std::vector<Point> entries{entryOf(stops.front(), Text::tr("start"), tight)};
    for (std::size_t index = 1; index < stops.size(); ++index) {
        entries.push_back(entryOf(
            stops[index], index + 1 < stops.size() ? Text::tr("waypoint %1 at").arg(index) : Text::tr("goal"),
            TightStart::Refuse));
    }

    TripPlan plan{.curve = {{}, trip.start.yaw, trip.goal.yaw, trip.smooth || trip.spacing > 0}};
    Solution& whole = plan.solution;
    std::vector<std::size_t> ends{0}; // Of the legs, in the whole path.
    for (const auto& [from, to] : entries | std::views::pairwise) {
        Solution leg = solver.solve(plan.legs.emplace_back(from, to, options), progress);
        whole.status = leg.status;
        whole.caveat = whole.caveat ? whole.caveat : leg.caveat;
        whole.landmarks = leg.landmarks;
        whole.preparationNanoseconds += leg.preparationNanoseconds;
        whole.expanded += leg.expanded;
        whole.nanoseconds += leg.nanoseconds;
        if (!leg.found()) {
            whole.cost = 0;
            whole.path.clear();
            return plan;
        }
        whole.cost += leg.cost;
        whole.path.empty() ? whole.path.swap(leg.path)
                           : whole.path.append_range(leg.path | std::views::drop(1));
        ends.push_back(whole.path.size() - 1);
    }

    const bool isFlat = !traits.hasLevels ||
                        (!isVolume(traits.moves) &&
                         std::ranges::all_of(whole.path, [&](Point cell) { return cell.z == entries[0].z; }));
    if (!isFlat && plan.curve.isReshaped) {
        throw InputError(Text::tr("smoothing and spacing need a path that keeps to one level"));
    }
    Stopwatch watch;
    for (std::size_t leg = 0; isFlat && (map_.frame || plan.curve.isReshaped) && leg + 1 < ends.size();
         ++leg) {
        progress.check();
        const Polyline line = shape(std::span(whole.path).subspan(ends[leg], ends[leg + 1] - ends[leg] + 1),
                                    stops[leg], stops[leg + 1], trip);
        plan.curve.places.append_range(line | std::views::drop(leg > 0 ? 1 : 0));
    }
    plan.shapingNanoseconds = watch.lap();
    return plan;
}

} // namespace wayfront
