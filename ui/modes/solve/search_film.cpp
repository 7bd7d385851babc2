#include "ui/modes/solve/search_film.h"

#include "core/grid/shapes.h"
#include "core/search/landmarks.h"
#include "ui/modes/solve/search_film_details.h"

#include <QPainter>

namespace wayfront {
namespace {

constexpr Mark kReachableMark = 1;
constexpr Mark kClosedMarks = 2;
constexpr Mark kClosedBackwardMarks = kClosedMarks + Run::kShades;
constexpr Mark kOpenBackwardMark = kClosedBackwardMarks + Run::kShades;
constexpr Mark kOpenMark = kOpenBackwardMark + 1;
constexpr Mark kPathBit = 0x80;

constexpr int kMostPlainTurns = 1200;
constexpr double kPathAsLineFrom = 16; ///< Pixels a cell.

std::vector<std::pair<Point, Symbol>> landmarksOf(const Run& run) {
    if (!run.solution().landmarks) {
        return {};
    }
    return {std::from_range,
            std::views::zip(run.solution().landmarks->places(), std::views::repeat(Symbol::Landmark))};
}

/// Long enough to see a path on each level that it visits.
double secondsToFollow(std::span<const Point> path) {
    const auto climbs = std::ranges::count_if(path | std::views::pairwise, [](const auto& step) {
        return std::get<0>(step).z != std::get<1>(step).z;
    });
    return std::min(6.0, 0.6 * static_cast<double>(1 + climbs));
}

} // namespace

SearchFilm::SearchFilm(std::shared_ptr<const Run> run, std::shared_ptr<const TripRun> trip)
    : Film(describe(run->query().options)),
      run_(std::move(run)),
      trip_(std::move(trip)),
      cursor_(run_->trace()),
      marks_(run_->layout().size()),
      pathIsIntricate_(run_->solution().turns() > kMostPlainTurns),
      revealSeconds_(secondsToFollow(run_->solution().path)) {
    if (!run_->solution().found()) {
        for (const Span row : Rect::of(marks_.size()).rows()) {
            markCells(row);
        }
    }
    seek(0);
}

void SearchFilm::seek(int step) {
    approach(step, std::numeric_limits<int>::max());
}

void SearchFilm::approach(int target, int most) {
    cursor_.seek(step() + std::clamp(target - step(), -most, most));
    for (const Span span : cursor_.takeChanges()) {
        markCells(span);
    }
    markPath(most);
    marks_.mergeEdits();
}

void SearchFilm::markCells(Span span) {
    static constexpr std::array<Mark, 9> kByState{0, kOpenMark, kClosedMarks,        0, kOpenBackwardMark, 0,
                                                  0, 0,         kClosedBackwardMarks};
    const Run& run = *run_;
    const CellState* states = cursor_.states();
    Mark* mark = marks_.edit(span);
    const Cell first = run.layout().cell(span.first());
    for (Cell cell = first, end = first + span.right - span.left; cell < end; ++cell, ++mark) {
        const CellState state = states[cell];
        const int shade = (state & (kClosed | kClosedBackward)) != 0 ? run.shadeOf(cell) : 0;
        *mark = static_cast<Mark>((*mark & kPathBit) |
                                  std::max(kByState[state] + shade, static_cast<int>(run.isReachable(cell))));
    }
}

std::ptrdiff_t SearchFilm::pathWanted() const {
    const auto points = static_cast<double>(run_->solution().path.size());
    return isAtEnd() ? static_cast<std::ptrdiff_t>(std::ceil(revealed_ * points)) : 0;
}

void SearchFilm::markPath(std::ptrdiff_t most) {
    const std::vector<Point>& path = run_->solution().path;
    const std::ptrdiff_t shown = std::clamp(pathWanted(), pathShown_ - most, pathShown_ + most);
    const auto flag = [&](Point cell) {
        Mark& mark = marks_.edit(cell);
        mark = static_cast<Mark>(shown > pathShown_ ? mark | kPathBit : mark & ~kPathBit);
    };
    for (std::ptrdiff_t i = std::min(shown, pathShown_); pathIsIntricate_ && i < std::max(shown, pathShown_);
         ++i) {
        if (i > 0 && path[i].z == path[i - 1].z && squaredLength(path[i] - path[i - 1]) > 2) {
            std::ranges::for_each(lineCells(path[i - 1], path[i]), flag);
        } else {
            flag(path[i]);
        }
    }
    pathShown_ = shown;
}

MarkPalette SearchFilm::palette(const Theme& theme, const View& view) const {
    MarkPalette palette(kPathBit);
    palette[kReachableMark] = {isAtEnd() ? theme.reachable : Qt::transparent};
    for (int shade = 0; shade < Run::kShades; ++shade) {
        const double share = shade / (Run::kShades - 1.0);
        palette[kClosedMarks + shade] = {mixed(theme.closedEarly, theme.closedLate, share)};
        palette[kClosedBackwardMarks + shade] = {
            mixed(theme.closedBackwardEarly, theme.closedBackwardLate, share)};
    }
    // Under numbers, the open set is paler so that they can be read.
    const double opacity = view.cellSize >= kScoresFrom ? 0.55 : 1;
    palette[kOpenMark] = {faded(theme.open, opacity), true};
    palette[kOpenBackwardMark] = {faded(theme.openBackward, opacity), true};
    for (int mark = 0; pathIsIntricate_ && mark <= kOpenMark; ++mark) {
        palette.push_back(view.cellSize < kPathAsLineFrom ? MarkStyle{theme.path, true} : palette[mark]);
    }
    return palette;
}

std::optional<Point> SearchFilm::focus() const {
    if (isAtEnd() && run_->solution().found()) {
        return run_->solution().path[std::max<std::ptrdiff_t>(0, pathShown_ - 1)];
    }
    return step() > 0 ? run_->layout().point(cursor_.focus()) : run_->query().start;
}

Figures SearchFilm::figures(const Theme& theme) const {
    return {{{std::span(run_->solution().path).first(pathShown_), {theme.path, 0.28, theme.casing}},
             {earlierLegs(), {theme.path, 0.28, theme.casing}}},
            landmarksOf(*run_)};
}

std::span<const Point> SearchFilm::earlierLegs() const {
    if (!trip_ || !trip_->plan.solution.found()) {
        return {};
    }
    const std::span whole(trip_->plan.solution.path);
    return whole.first(whole.size() + 1 - run_->solution().path.size());
}

void SearchFilm::paintPath(QPainter& painter, const View& view, const Theme& theme) const {
    if (showsCurve()) {
        paintPolyline(painter, view, trip_->plan.solution.path, {mixed(theme.floor, theme.path, 0.35), 0.16});
        if (view.level == run_->query().start.z) {
            paintCurve(painter, view, trip_->plan.curve.places, {theme.path, 0.28, theme.casing});
        }
        return;
    }
    if (isVolume(run_->traits().moves) && !pathIsIntricate_) { // A level has only a few cells of it.
        paintPolyline(painter, view, std::span(run_->solution().path).first(pathShown_),
                      {mixed(theme.floor, theme.path, 0.4), 0.14, {}, true});
    }
    if (!pathIsIntricate_ || view.cellSize >= kPathAsLineFrom) {
        // Under numbers, it is paler so that they can be read.
        const bool isPale = view.cellSize >= kScoresFrom;
        paintPolyline(painter, view, std::span(run_->solution().path).first(pathShown_),
                      isPale ? Stroke{mixed(theme.floor, theme.path, 0.45), 0.4}
                             : Stroke{theme.path, 0.28, theme.casing});
    }
    if (const std::optional<Point> closest = run_->closest(); closest && closest->z == view.level) {
        painter.setPen(QPen(theme.goal, 2, Qt::DotLine));
        painter.drawLine(view.centreOf(*closest), view.centreOf(run_->query().goal));
        paintOutline(painter, view, *closest, theme.goal);
    }
}

void SearchFilm::paint(QPainter& painter, const View& view, const Theme& theme) const {
    const bool hasDetails = step() <= run_->history().lastStep();
    if (!showsCurve()) {
        paintPolyline(painter, view, earlierLegs(), {theme.path, 0.28, theme.casing});
    }
    if (hasDetails) {
        paintLongStretches(painter, view, theme, *run_, cursor_);
    }
    paintAudit(painter, view, theme, *run_);
    paintFigures(painter, view, {.symbols = landmarksOf(*run_)}, theme);
    if (isAtEnd()) {
        paintPath(painter, view, theme);
    } else if (step() > 0) {
        paintOutline(painter, view, run_->layout().point(cursor_.focus()), theme.ink);
    }
    if (hasDetails) {
        paintScores(painter, view, theme, *run_, cursor_);
    }
}

void SearchFilm::paintWayTo(QPainter& painter, const View& view, const Theme& theme, Point cell) const {
    if (step() <= run_->history().lastStep()) {
        paintPolyline(painter, view, run_->pathTo(cell, step()), {theme.ink, 0.13});
    }
}

Text SearchFilm::caption() const {
    const Text counters = Text::tr("%1 · open %2 · closed %3")
                              .arg(trip_ && trip_->plan.legs.size() > 1
                                       ? Text::tr("%1 · leg %2").arg(title()).arg(trip_->plan.legs.size())
                                       : title())
                              .arg(cursor_.count(kOpen) + cursor_.count(kOpenBackward))
                              .arg(cursor_.count(kClosed) + cursor_.count(kClosedBackward));
    return isAtEnd() && run_->trace().isTruncated()
               ? Text::tr("%1 · the rest ran unrecorded to save memory").arg(counters)
               : counters;
}

Legend SearchFilm::legend(const Theme& theme) const {
    const std::array closedLabels{Text::tr("closed"), Text::tr("closed, by g"), Text::tr("closed, by f")};
    Legend legend{{Symbol::Square, theme.open, Text::tr("open")},
                  {Symbol::Square, mixed(theme.closedEarly, theme.closedLate, 0.6),
                   closedLabels[static_cast<int>(run_->shading())]}};
    if (const auto& audit = run_->solution().audit) {
        legend.push_back(
            {Symbol::Square, theme.goal, Text::tr("overestimates: %1").arg(audit->overestimated)});
        legend.push_back({Symbol::Disc, theme.stair, Text::tr("inconsistent: %1").arg(audit->inconsistent)});
    }
    if (run_->solution().landmarks) {
        legend.push_back({Symbol::Landmark, {}, Text::tr("landmark")});
    }
    if (run_->algorithm().fronts > 1) {
        legend.push_back({Symbol::Square, theme.openBackward, Text::tr("backward front")});
    }
    legend.push_back(run_->solution().found()
                         ? LegendEntry{Symbol::Line, theme.path, Text::tr("path")}
                         : LegendEntry{Symbol::Square, theme.reachable, Text::tr("reachable")});
    return legend;
}

} // namespace wayfront
