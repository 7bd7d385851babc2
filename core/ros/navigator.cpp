#include "core/ros/navigator.h"

#include "core/formats/lines.h"

#include <utility>

namespace wayfront::ros {

namespace {

double metresBetween(WorldPoint one, WorldPoint other) {
    return std::hypot(one.x - other.x, one.y - other.y);
}

/// How far a robot may be from its plan, or from its goal, and still be on it.
double leewayOn(const WorldFrame& frame) {
    return std::max(0.25, frame.resolution);
}

} // namespace

void Navigator::takeMap(const GridMessage& grid) {
    if (ignoresMaps_) {
        return;
    }
    GridMessage placed = grid;
    placed.origin = inMapFrame(grid.header, grid.origin);
    setBase(mapOf(placed));
}

void Navigator::useMap(Map map) {
    ignoresMaps_ = true;
    setBase(std::move(map));
}

void Navigator::setBase(Map map) {
    base_ = {.grid = std::move(map.grid), .frame = map.frame};
    hits_.moveTo(*base_);
    keptOut_ = keepOut_ ? wallsOn(*base_, *keepOut_) : Shape();
    isMapOutdated_ = true;
}

void Navigator::keepOutOf(Map areas) {
    keepOut_ = std::move(areas);
    if (base_) {
        setBase(*base_);
    }
}

void Navigator::setManner(MannerFor manner) {
    mannerFor_ = std::move(manner);
    isMapOutdated_ = true;
}

void Navigator::setGoal(std::optional<Pose> goal) {
    situation_.goal = goal;
    isNewTask_ = true;
}

double Navigator::stamp() const {
    return simulated_ && clocks_.steady() - simulated_->at < settings_.poseTimeout ? simulated_->time
                                                                                   : clocks_.wall();
}

void Navigator::takeTransform(const Header& parent, std::string_view child, const Transform& transform,
                              bool isStatic) {
    // A stamp from before 2001 is a simulation's, and without that one's clock it tells nothing of its age.
    constexpr double kEarliestWallTime = 1e9;
    const bool tellsAge =
        parent.stamp > 0 && (parent.stamp > kEarliestWallTime || stamp() < kEarliestWallTime);
    const double age = tellsAge ? std::max(0.0, stamp() - parent.stamp) : 0;
    frames_.add(parent, child, transform, isStatic ? std::nullopt : std::optional(clocks_.steady() - age));
}

bool Navigator::isStale(const TransformTree::Found& found) const {
    return found.trueAt && clocks_.steady() - *found.trueAt > settings_.poseTimeout;
}

Transform Navigator::inMapFrame(const Header& header, const Transform& pose) const {
    const std::optional<Transform> sound = pose.checked();
    const auto found = frames_.find(settings_.mapFrame,
                                    header.frame.empty() ? settings_.mapFrame : header.frame, header.stamp);
    if (!sound) {
        throw InputError(wayfront::Text::tr("a position is not a number"));
    }
    if (!found || isStale(*found)) {
        throw InputError((found ? wayfront::Text::tr("the transform to the frame \"%1\" is too old")
                                : wayfront::Text::tr("the frame \"%1\" is unknown"))
                             .arg(excerpt(header.frame)));
    }
    return found->transform * *sound;
}

void Navigator::takeInitialPose(const Header& header, const Transform& pose) {
    initialPose_ = inMapFrame(header, pose).pose();
    initialPoseAt_ = clocks_.steady();
}

void Navigator::takeGoal(const Header& header, const Transform& pose) {
    setGoal(std::nullopt); // Whoever sent this no longer wants the last one, even if this is faulty.
    setGoal(inMapFrame(header, pose).pose());
}

void Navigator::takeScan(const ScanMessage& scan) {
    if (!base_ || !locateRobot().empty()) {
        return;
    }
    // Without tf to the map, the robot stands on its initial pose.
    const Pose robot = *situation_.robot;
    const auto onRobot = frames_.find(settings_.baseFrame, scan.header.frame);
    const Transform sensor =
        onRobot && !frames_.find(settings_.mapFrame, settings_.baseFrame)
            ? Transform{{{robot.position.x, robot.position.y, 0}}, boost::qvm::rotz_quat(robot.yaw)} *
                  onRobot->transform
            : inMapFrame(scan.header, {});
    const double body = 0.9 * manner_.rules.radius * base_->frame->resolution;
    isMapOutdated_ |= hits_.take(scan, sensor, *base_, robot.position, body);
    situation_.scan = hits_.latest();
}

Text Navigator::locateRobot() {
    const auto found = frames_.find(settings_.mapFrame, settings_.baseFrame);
    if (found && !isStale(*found)) {
        initialPose_.reset();
        situation_.robot = found->transform.pose();
    } else {
        situation_.robot = !found || initialPoseAt_ > found->trueAt ? initialPose_ : std::nullopt;
    }
    if (situation_.robot) {
        return {};
    }
    return (found ? wayfront::Text::tr("the robot's pose is stale: the transform from %1 to %2 is over %3 s "
                                       "old, or its clock differs")
                  : wayfront::Text::tr("waiting for the robot's pose, from %1 to %2"))
        .arg(settings_.mapFrame)
        .arg(settings_.baseFrame)
        .arg(settings_.poseTimeout);
}

std::optional<Map> Navigator::editedMap() const {
    std::optional<Map> map = base_;
    for (const Span span : keptOut_) {
        map->grid.fill(span, kWall);
    }
    return map;
}

bool Navigator::rebuildMap() {
    const Manner manner = mannerFor_(*base_->frame);
    isMapOutdated_ = false;
    Map map = *editedMap();
    hits_.markOn(map.grid);
    map.rules = manner.rules;
    isNewTask_ |= std::exchange(manner_, manner) != manner;
    const bool hasChanged = std::exchange(situation_.map, map) != map;
    router_.setMap(map, manner.clearance);
    situation_.inflated = manner.clearance > 0 ? margins_.update(map.grid, map.rules)
                                               : router_.solver().workspace().space().grid();
    return hasChanged;
}

bool Navigator::giveUp(Text why, bool mustSay) {
    situation_.state = std::move(why);
    return !std::exchange(situation_.plan, {}).empty() || mustSay;
}

bool Navigator::update(const Progress& progress) {
    const Text lost = locateRobot();
    if (!base_) {
        return giveUp(wayfront::Text::tr("waiting for a map"));
    }
    try {
        if ((isMapOutdated_ && rebuildMap()) || !situation_.robot) {
            triedFrom_.reset();
        }
    } catch (const InputError& error) {
        return giveUp(error.text());
    }
    if (!situation_.robot || !situation_.goal) {
        return giveUp(situation_.robot ? wayfront::Text::tr("waiting for a goal") : lost);
    }
    const bool isNewTask = std::exchange(isNewTask_, false);
    const double leeway = leewayOn(*base_->frame);
    const WorldPoint robot = situation_.robot->position;
    // With no plan, a robot that has moved may have a way again.
    const bool hasMoved =
        !triedFrom_ ||
        (situation_.plan.empty() ? metresBetween(robot, triedFrom_->position) > base_->frame->resolution
                                 : planAhead().empty());
    const bool isNew = (isNewTask || hasMoved) && replan(isNewTask, progress);
    if (!situation_.plan.empty()) {
        situation_.state = metresBetween(robot, situation_.goal->position) <= leeway
                               ? wayfront::Text::tr("at the goal")
                               : wayfront::Text::tr("planned");
    }
    return isNew;
}

Polyline Navigator::planAhead() const {
    const WorldFrame& frame = *base_->frame;
    const Size size = base_->grid.size();
    Polyline line(std::from_range, situation_.plan | std::views::transform([&](const Pose& pose) {
                                       return frame.toCells(pose.position, size);
                                   }));
    const Vector2 robot = frame.toCells(situation_.robot->position, size);
    const auto distanceTo = [&](std::size_t from) {
        return distanceToLine(robot, line[from], line[std::min(from + 1, line.size() - 1)]);
    };
    if (line.empty()) {
        return line;
    }
    const std::size_t nearest = std::ranges::min(std::views::iota(0UZ, line.size()), {}, distanceTo);
    return distanceTo(nearest) * frame.resolution <= leewayOn(frame)
               ? Polyline(line.begin() + nearest, line.end())
               : Polyline();
}

bool Navigator::replan(bool isNewTask, const Progress& progress) {
    triedFrom_ = situation_.robot;
    Map map = *situation_.map;
    const Stop start = Stop::at(map, situation_.robot->position);
    const Stop goal = Stop::at(map, situation_.goal->position, situation_.goal->yaw);
    map.start = start.cell;
    map.goal = goal.cell;
    router_.setMap(map, manner_.clearance);
    TripPlan found;
    try {
        found = router_.plan({start.stance, goal.stance, {}, manner_.clearance, true, manner_.spacing},
                             manner_.search, progress, Router::TightStart::BackOut);
    } catch (const InputError& error) {
        return giveUp(wayfront::Text::tr("no path: %1").arg(error.text()), isNewTask);
    }
    if (!found.solution.found()) {
        return giveUp(wayfront::Text::tr("no path: nothing leads to the goal"), isNewTask);
    }
    // A plan that is still clear stands unless the new one is clearly better, so that the robot does not
    // dither.
    if (const Polyline ahead = isNewTask ? Polyline() : planAhead(); !ahead.empty()) {
        const Surveyor surveyor = router_.surveyor();
        const auto isClear = [&](const auto& step) {
            return surveyor.isClear(std::get<0>(step), std::get<1>(step));
        };
        if (std::ranges::all_of(ahead | std::views::pairwise, isClear) &&
            passageOf(ahead, surveyor).cost <= (1.03 * passageOf(found.curve.places, surveyor).cost) + 2) {
            return false;
        }
    }
    const std::vector<Pose> plan = found.curve.poses(map);
    return std::exchange(situation_.plan, plan) != plan || isNewTask;
}

} // namespace wayfront::ros
