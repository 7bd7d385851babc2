#include "ui/modes/drive/drive_film.h"

#include "ui/modes/drive/drive_film_field.h"

#include <QPainter>

namespace wayfront {

namespace {

/// A plan counts for the snapshot that is last to show it, since that is when it is freed.
std::size_t bytesOf(const DriveSnapshot& snapshot, const DriveSnapshot& next) {
    const Tick& tick = snapshot.tick;
    return (2 * sizeof(DriveSnapshot)) + std::span(tick.movers).size_bytes() +
           std::span(tick.newlySeen).size_bytes() + std::span(tick.decision.touched).size_bytes() +
           std::span(tick.decision.field.values).size_bytes() +
           (snapshot.plan != next.plan ? snapshot.plan->capacity() * sizeof(Point) : 0);
}

DriveFilm::Log logOf(DriveSnapshot first) {
    const Point start = first.tick.robot;
    return {{std::make_shared<const DriveSnapshot>(std::move(first))}, {start}};
}

} // namespace

DriveFilm::DriveFilm(DriveOptions options, DriveSnapshot first, std::size_t budget)
    : DriveFilm(options, logOf(std::move(first)), true) {
    budget_ = budget;
}

DriveFilm::DriveFilm(DriveOptions options, Log log, bool showsField)
    : Film(rowOf(pilotTable(), options.pilot).label),
      options_(options),
      log_(std::move(log)),
      marks_(log_.snapshots.front()->grid.size()),
      step_(DriveFilm::firstStep()),
      showsField_(showsField) {
    for (const Point cell : log_.seenEarlier) {
        flag(cell, kSeenBit, true);
    }
    markSeen(snapshot(), true);
    seek(0);
}

Film::Maker DriveFilm::remaker() const {
    return makerOf<DriveFilm>(options_, log_, showsField_);
}

void DriveFilm::append(DriveSnapshot snapshot) {
    log_.bytes += log_.snapshots.empty() ? 0 : bytesOf(*log_.snapshots.back(), snapshot);
    log_.trail.push_back(snapshot.tick.robot);
    log_.snapshots.push_back(std::make_shared<const DriveSnapshot>(std::move(snapshot)));
    forgetEarliest();
}

void DriveFilm::forgetEarliest() {
    for (auto& snapshots = log_.snapshots; log_.bytes > budget_ && firstStep() < step_;
         snapshots.pop_front()) {
        log_.bytes -= bytesOf(*snapshots[0], *snapshots[1]);
        log_.seenEarlier.append_range(snapshots[0]->tick.newlySeen);
    }
}

void DriveFilm::revise(int tick, DriveSnapshot snapshot) {
    seek(tick);
    markSeen(snapshot, true);
    const Tick& old = at(tick)->tick;
    snapshot.tick.newlySeen.insert(snapshot.tick.newlySeen.end(), old.newlySeen.begin(), old.newlySeen.end());
    if (snapshot.tick.decision.touched.empty()) {
        snapshot.tick.decision.touched = old.decision.touched;
    }
    for (auto& snapshots = log_.snapshots; length() >= tick; snapshots.pop_back(), log_.trail.pop_back()) {
        log_.bytes -= snapshots.size() > 1 ? bytesOf(*snapshots.end()[-2], *snapshots.back()) : 0;
    }
    append(std::move(snapshot));
    seek(tick);
}

void DriveFilm::flag(Point cell, Mark bit, bool set) {
    Mark& mark = marks_.edit(cell);
    mark = static_cast<Mark>(set ? mark | bit : mark & ~bit);
}

void DriveFilm::markSeen(const DriveSnapshot& snapshot, bool seen) {
    for (const Point cell : snapshot.tick.newlySeen) {
        flag(cell, kSeenBit, seen);
    }
}

void DriveFilm::markRepair() {
    repairTick_ = step_;
    while (repairTick_ > firstStep() && freshness(repairTick_) > 0 &&
           at(repairTick_)->tick.decision.touched.empty()) {
        --repairTick_;
    }
    const auto repair = freshness(repairTick_) > 0 ? at(repairTick_) : nullptr;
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
    step = std::clamp(step, firstStep(), length());
    while (step_ < step) {
        markSeen(*at(++step_), true);
    }
    while (step_ > step) {
        markSeen(*at(step_--), false);
    }
    markRepair();
    marks_.mergeEdits();
    ground_.show(snapshot().grid);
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
    if (showsField_) {
        paintField(painter, view, theme, snapshot().tick.decision.field);
    }
    paintFigures(painter, view, figures(theme), theme);
}

Figures DriveFilm::figures(const Theme& theme) const {
    const DriveSnapshot& now = snapshot();
    Figures figures;
    int before = step_;
    while (before > firstStep() && freshness(before) > 0 && at(before)->plan == now.plan) {
        --before;
    }
    if (const DriveSnapshot& old = *at(before); old.plan != now.plan) {
        figures.lines.emplace_back(std::span(*old.plan).subspan(old.planReached),
                                   Stroke{mixed(theme.floor, theme.path, 0.4 * freshness(before + 1)), 0.2});
    }
    figures.lines.emplace_back(trail(), Stroke{theme.open, 0.2});
    if (now.tick.status != DriveStatus::Arrived) {
        figures.lines.emplace_back(std::span(*now.plan).subspan(now.planReached),
                                   Stroke{theme.path, 0.22, theme.casing});
    }
    for (const Point mover : now.tick.movers) {
        if (options_.sensorRange == 0 || (marks_.at(mover) & kSeenBit) != 0) {
            figures.symbols.emplace_back(mover, Symbol::Obstacle);
        }
    }
    figures.symbols.insert(
        figures.symbols.end(),
        {{log_.trail.front(), Symbol::Start}, {now.goal, Symbol::Goal}, {now.tick.robot, Symbol::Robot}});
    return figures;
}

Text DriveFilm::status() const {
    const Tick& tick = snapshot().tick;
    if (tick.status == DriveStatus::Arrived) {
        const auto lastAway =
            std::find_if(trail().rbegin(), trail().rend(), [&](Point cell) { return cell != tick.robot; });
        return Text::tr("arrived at tick %1, cost %2").arg(trail().rend() - lastAway).arg(tick.totals.cost);
    }
    if (snapshot().ending) {
        return snapshot().ending == Ending::Stuck ? Text::tr("stuck in traffic")
                                                  : Text::tr("no path: waiting for a way to open");
    }
    return tick.status == DriveStatus::Yielding ? Text::tr("waiting for an obstacle to pass")
                                                : Text::tr("driving");
}

Text DriveFilm::caption() const {
    const DriveTotals& totals = snapshot().tick.totals;
    return Text::tr("%1 · replans %2 · expanded %3 (from scratch %4) · %5")
        .arg(title())
        .arg(totals.replans)
        .arg(totals.expanded)
        .arg(totals.expandedFromScratch)
        .arg(step_ > 0 && step_ == firstStep() ? Text::tr("earlier ticks were dropped to save memory")
                                               : status());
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

Text DriveFilm::explanation() const {
    const Tick& tick = snapshot().tick;
    const Decision& decision = tick.decision;
    const auto name = [this](Point cell) { return toString(cell, marks_.size()); };
    Text text = Text::tr("Tick %1: the robot is at %2.").arg(step_).arg(name(tick.robot));
    const auto add = [&text](const Text& sentence) { text = Text::tr("%1 %2").arg(text).arg(sentence); };
    if (!tick.newlySeen.empty()) {
        add(Text::tr("It sees %1 cells for the first time.").arg(tick.newlySeen.size()));
    }
    if (decision.expanded > 0 && step_ == 0) {
        add(Text::tr("Its first plan expands %1 cells.").arg(decision.expanded));
    } else if (decision.expanded > 0) {
        add((options_.pilot == Pilot::DStarLite
                 ? Text::tr("What it knows has changed, so it repairs its search, and expands %1 cells.")
                 : Text::tr("What it knows has changed, so it searches anew, and expands %1 cells."))
                .arg(decision.expanded));
    } else if (decision.next) {
        add(Text::tr("It needs no search."));
    }
    const Text onward = decision.field.values.empty() ? Text::tr("It goes on to %1.")
                                                      : Text::tr("It goes downhill in the field, to %1.");
    add(decision.next ? onward.arg(name(*decision.next)) : Text::tr("Robot: %1").arg(status()));
    return text;
}

} // namespace wayfront
