#include "ui/render/drive_film.h"

#include "ui/render/field_patch.h"

#include <QPainter>

namespace wayfront {

DriveFilm::DriveFilm(DriveOptions options, std::shared_ptr<const Frame> first)
    : Film(rowOf(pilotTable(), options.pilot).label), options_(options), marks_(first->grid.size()) {
    add(std::move(first));
    markSeen(frame(), true);
    seek(0);
}

Film::Maker DriveFilm::remaker() const {
    return [options = options_, frames = frames_, showsField = showsField_] {
        auto film = std::make_shared<DriveFilm>(options, frames.front());
        for (const auto& frame : std::span(frames).subspan(1)) {
            film->add(frame);
        }
        film->showField(showsField);
        return film;
    };
}

void DriveFilm::add(std::shared_ptr<const Frame> frame) {
    trail_.push_back(frame->tick.robot);
    frames_.push_back(std::move(frame));
}

void DriveFilm::append(Frame frame) {
    add(std::make_shared<const Frame>(std::move(frame)));
}

void DriveFilm::revise(int tick, Frame frame) {
    seek(tick);
    markSeen(frame, true);
    const Tick& old = frames_[tick]->tick;
    frame.tick.newlySeen.insert(frame.tick.newlySeen.end(), old.newlySeen.begin(), old.newlySeen.end());
    if (frame.tick.decision.touched.empty()) {
        frame.tick.decision.touched = old.decision.touched;
    }
    frames_.resize(tick);
    trail_.resize(tick);
    append(std::move(frame));
    seek(tick);
}

void DriveFilm::flag(Point cell, Mark bit, bool set) {
    Mark& mark = marks_.edit(cell);
    mark = static_cast<Mark>(set ? mark | bit : mark & ~bit);
}

void DriveFilm::markSeen(const Frame& frame, bool seen) {
    for (const Point cell : frame.tick.newlySeen) {
        flag(cell, kSeenBit, seen);
    }
}

void DriveFilm::markRepair() {
    repairTick_ = step_;
    while (repairTick_ > 0 && freshness(repairTick_) > 0 &&
           frames_[repairTick_]->tick.decision.touched.empty()) {
        --repairTick_;
    }
    const auto repair = freshness(repairTick_) > 0 ? frames_[repairTick_] : nullptr;
    const Layout layout(marks_.size());
    const auto mark = [&](bool set) {
        for (const Cell cell : repair_ ? repair_->tick.decision.touched : std::span<const Cell>()) {
            flag(layout.point(cell), kTouchedBit, set);
        }
    };
    if (repair != repair_) {
        mark(false);
        repair_ = repair;
        mark(true);
    }
}

void DriveFilm::seek(int step) {
    step = std::clamp(step, 0, length());
    while (step_ < step) {
        markSeen(*frames_[++step_], true);
    }
    while (step_ > step) {
        markSeen(*frames_[step_--], false);
    }
    markRepair();
    marks_.settle();
    ground_.show(frame().grid);
}

MarkPalette DriveFilm::palette(const Theme& theme, const View& /*view*/) const {
    const double strength = 0.2 + (0.65 * std::max(0.0, freshness(repairTick_)));
    const MarkStyle touched{faded(theme.closedLate, strength)};
    if (options_.sensorRange == 0) {
        return {{}, {}, touched, touched};
    }
    const QColor fog = mixed(theme.floor, theme.wall, 0.42);
    return {{faded(fog, 0.92), true},
            {},
            {faded(mixed(fog, theme.closedLate, strength * 0.6), 0.92), true},
            touched};
}

void DriveFilm::paint(QPainter& painter, const View& view, const Theme& theme) const {
    const Frame& now = frame();
    if (showsField_) {
        paintField(painter, view, theme, now.tick.decision.field);
    }
    int before = step_;
    while (before > 0 && freshness(before) > 0 && frames_[before]->plan == now.plan) {
        --before;
    }
    if (const Frame& old = *frames_[before]; old.plan != now.plan) {
        paintPolyline(painter, view, std::span(*old.plan).subspan(old.planReached),
                      {mixed(theme.floor, theme.path, 0.4 * freshness(before + 1)), 0.2});
    }
    paintPolyline(painter, view, trail(), {theme.open, 0.2});
    if (now.tick.status != DriveStatus::Arrived) {
        paintPolyline(painter, view, std::span(*now.plan).subspan(now.planReached),
                      {theme.path, 0.22, theme.casing});
    }
    for (const Point mover : now.tick.movers) {
        if (options_.sensorRange == 0 || (marks_.row(0, mover.y)[mover.x] & kSeenBit) != 0) {
            paintSymbol(painter, view, mover, Symbol::Obstacle, theme);
        }
    }
    paintSymbol(painter, view, trail_.front(), Symbol::Start, theme);
    paintSymbol(painter, view, now.goal, Symbol::Goal, theme);
    paintSymbol(painter, view, now.tick.robot, Symbol::Robot, theme);
}

Text DriveFilm::status() const {
    const Tick& tick = frame().tick;
    if (tick.status == DriveStatus::Arrived) {
        const auto lastAway =
            std::find_if(trail().rbegin(), trail().rend(), [&](Point cell) { return cell != tick.robot; });
        return Text::tr("arrived at tick %1, cost %2").arg(trail().rend() - lastAway).arg(tick.totals.cost);
    }
    if (frame().ending) {
        return frame().ending == Ending::Stuck ? Text::tr("stuck in traffic")
                                               : Text::tr("no path: waiting for a way to open");
    }
    return tick.status == DriveStatus::Yielding ? Text::tr("waiting for an obstacle to pass")
                                                : Text::tr("driving");
}

Text DriveFilm::caption() const {
    const DriveTotals& totals = frame().tick.totals;
    return Text::tr("%1 · replans %2 · expanded %3 (from scratch %4) · %5")
        .arg(title())
        .arg(totals.replans)
        .arg(totals.expanded)
        .arg(totals.expandedFromScratch)
        .arg(status());
}

Legend DriveFilm::legend(const Theme& theme) const {
    Legend legend{{Symbol::Robot, {}, Text::tr("robot")},
                  {Symbol::Line, theme.path, Text::tr("plan")},
                  {Symbol::Line, theme.open, Text::tr("trail")},
                  {Symbol::Square, theme.closedLate, Text::tr("last repair")}};
    if (options_.pilot == Pilot::Field) {
        legend.push_back(
            {Symbol::Square, mixed(theme.floor, theme.goal, kPeakHeat), Text::tr("high potential")});
    }
    if (options_.sensorRange > 0) {
        legend.push_back({Symbol::Square, palette(theme, {}).front().colour, Text::tr("unseen")});
    }
    return legend;
}

} // namespace wayfront
