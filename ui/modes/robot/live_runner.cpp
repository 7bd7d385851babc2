#include "ui/modes/robot/live_runner.h"

#include "core/grid/edits.h"

#include <QSettings>

namespace wayfront {

namespace {

/// The robot's build is remembered in metres, since it outlasts any map.
ros::MannerFor rememberedManner() {
    const QSettings saved;
    return [radius = saved.value("ros/radius", 0.2).toDouble(),
            clearance = saved.value("ros/clearance", 0.2).toDouble(),
            spacing = saved.value("ros/spacing", 0).toDouble(),
            isDiagonal = saved.value("ros/diagonal", true).toBool(),
            crossUnknown = saved.value("ros/crossUnknown", false).toBool()](const WorldFrame& frame) {
        const auto cells = [&frame](double metres) {
            return std::clamp(metres / frame.resolution, 0.0, kMaxRadius);
        };
        return ros::Manner{{isDiagonal ? Moves::Eight : Moves::Four, cells(radius), crossUnknown},
                           cells(clearance),
                           cells(spacing)};
    };
}

void rememberManner(const Project& guest) {
    const double resolution = guest.map.frame->resolution;
    QSettings saved;
    saved.setValue("ros/radius", guest.map.rules.radius * resolution);
    saved.setValue("ros/clearance", guest.trip.clearance * resolution);
    saved.setValue("ros/spacing", guest.trip.spacing * resolution);
    saved.setValue("ros/diagonal", hasDiagonals(guest.map.rules.moves));
    saved.setValue("ros/crossUnknown", guest.map.rules.crossUnknown);
}

Project guestFor(const Map& live, const std::optional<Map>& keepOut) {
    const ros::Manner manner = rememberedManner()(*live.frame);
    Project guest{Map{Grid(live.grid.size()), Point(), Point(), manner.rules, live.frame}};
    guest.trip = {.clearance = manner.clearance, .smooth = true, .spacing = manner.spacing};
    for (const Span span : keepOut ? ros::wallsOn(live, *keepOut) : Shape()) {
        guest.map.grid.fill(span, kWall);
    }
    return guest;
}

} // namespace

LiveRunner::LiveRunner(Document& document, Player& player) : document_(&document), player_(&player) {
    poll_.setInterval(33);
    connect(&poll_, &QTimer::timeout, this, &LiveRunner::follow);
    connect(&document, &Document::setupChanged, this, &LiveRunner::follow);
    connect(&document, &Document::mapChanged, this, &LiveRunner::passOnEdits);
}

void LiveRunner::connectWith(const ros::Settings& settings, bool usesOwnMap) {
    hangUp();
    node_ = std::make_unique<ros::Node>(settings, rememberedManner(),
                                        usesOwnMap ? std::optional(document_->map()) : std::nullopt);
    if (keepOut_) {
        node_->post([areas = *keepOut_](ros::Navigator& navigator) { navigator.keepOutOf(areas); });
    }
    poll_.start();
    Q_EMIT connectionChanged();
}

void LiveRunner::hangUp() {
    poll_.stop();
    node_.reset();
    report_.reset();
    view_.reset();
    document_->endVisit();
    player_->filmsGrew(false);
    Q_EMIT connectionChanged();
}

bool LiveRunner::isInStep() const {
    if (!document_->isVisiting() || !report_ || !report_->situation.map) {
        return false;
    }
    const Map& live = *report_->situation.map;
    return document_->map().frame == live.frame && document_->map().grid.size() == live.grid.size();
}

void LiveRunner::follow() {
    if (!node_ || document_->setup().mode != kLiveMode) {
        document_->endVisit();
        return;
    }
    const auto report = node_->report();
    if (document_->isEditing() ||
        (std::exchange(report_, report) == report && (isInStep() || !report->situation.map))) {
        return;
    }
    if (isInStep()) {
        view_->show(report->situation, document_->map().grid);
    } else if (report->situation.map) {
        const Project guest = guestFor(*report->situation.map, keepOut_);
        view_ = std::make_shared<LiveView>(report->situation, guest.map.grid);
        document_->visit(guest);
    }
    player_->filmsGrew(false);
}

void LiveRunner::passOnEdits() {

    if (!isInStep()) {
        return;
    }
    keepOut_ = document_->map();
    rememberManner(document_->project());
    view_->show(report_->situation, keepOut_->grid);
    node_->post([areas = *keepOut_, manner = rememberedManner()](ros::Navigator& navigator) {
        navigator.keepOutOf(areas);
        navigator.setManner(manner);
    });
}

void LiveRunner::aim(Point goal, Point facing) {
    const Map& map = document_->map();
    if (isInStep() && map.grid.contains(goal)) {
        const WorldPoint position = map.frame->centreOf(goal, map.grid.size());
        const WorldPoint from = report_->situation.robot.value_or(Pose{position}).position;
        const Pose pose{
            position,
            yawTowards(map, goal, facing).value_or(std::atan2(position.y - from.y, position.x - from.x))};
        node_->post([pose](ros::Navigator& navigator) { navigator.setGoal(pose); });
    }
}

std::optional<Project> LiveRunner::asSearch() const {
    if (!isInStep() || !report_->situation.robot || !report_->situation.goal) {
        return std::nullopt;
    }
    const ros::Situation& now = report_->situation;
    Project project{*now.map};
    project.map.start = Stop::at(project.map, now.robot->position).cell;
    project.map.goal = Stop::at(project.map, now.goal->position).cell;
    repairEndpoints(project.map);
    fitEndpointsToRadius(project.map);
    project.trip = document_->project().trip;
    project.trip.goal.yaw = now.goal->yaw;
    project.trip.vias.clear();
    return project;
}

Films LiveRunner::stills() const {
    return {isInStep() ? view_
                       : std::make_shared<Film>(
                             Text::tr("Your own map. The robot's takes its place once it is heard."))};
}

Text LiveRunner::status(int /*pane*/) const {
    if (!report_) {
        return Text::tr("Not connected");
    }
    return isInStep() ? report_->topics
                      : Text::tr("%1 · %2").arg(report_->situation.state).arg(report_->topics);
}

} // namespace wayfront
