#include "core/study/run.h"

#include "core/search/estimate.h"
#include "core/search/landmarks.h"

namespace wayfront {

Run::Run(Solver& solver, const Query& query, Shading shading, const Progress& progress,
         std::size_t traceBudget)
    : query_(query),
      traits_(solver.workspace().space().traits()),
      shading_(shading),
      heuristic_(effectiveHeuristic(query.options, traits_.moves), traits_.moves),
      recording_(solver.workspace().space().layout(), traceBudget),
      solution_(solver.solve(query, progress, &recording_)),
      history_(recording_),
      notes_(layout().cellCount()) {
    noteScores();
    shade(solver.workspace().labels());
    progress.check();
    solution_.nanoseconds = solver.typicalNanoseconds(query, kTimingBudget, progress);
    verdict_ = verdictOn(solution_, query, solver, progress);
    if (!solution_.found()) {
        if (algorithm().bendOf != nullptr || algorithm().fronts > 1) { // These leave cells unlabelled.
            solver.measure({query.start, query.goal}, progress);
        }
        markReachable(solver.workspace());
    }
}

void Run::noteScores() {
    if (query_.options.isTextbook()) {
        const Estimate estimateOf(query_.options, traits_.moves);
        estimates_ = ZeroedArray<Cost>(layout().cellCount());
        for (const Opening& route : recording_.openings) {
            estimates_[route.cell] = estimateOf(layout().point(route.cell), query_.goal);
        }
    }
    for (const Opening& route : algorithm().countsSteps ? recording_.openings : std::span<Opening>()) {
        depths_.push_back(route.step == 0 ? 0 : depths_[history_.indexOf(history_.takenIn(route.step))] + 1);
    }
}

std::vector<const Opening*> Run::openList(int step, std::size_t limit) const {
    if (!query_.options.isTextbook()) {
        return history_.openList(step, limit);
    }
    const TieRule rule(query_.options, layout());
    return history_.openList(step, limit, [&](const Opening& route) {
        return rule({route.cell, estimates_[route.cell], static_cast<int>(history_.indexOf(route)) + 1,
                     route.step, history_.carriesOn(route)});
    });
}

Cost Run::estimate(Cell cell, Front front) const {
    if (estimates_.size() > 0) {
        return estimates_[cell];
    }
    const bool isForward = front == Front::Forward;
    const Point end = isForward ? query_.goal : query_.start;
    const Cost plain = heuristic_(end - layout().point(cell));
    if (!solution_.landmarks) {
        return plain;
    }
    const Cell far = layout().cell(end);
    return std::max(plain, solution_.landmarks->between(isForward ? cell : far, isForward ? far : cell));
}

Scores Run::scoresOf(const Opening& route) const {
    if (algorithm().countsSteps) {
        const double depth = depths_[history_.indexOf(route)];
        return {depth, 0, depth};
    }

    return {toLength(route.g), toLength(estimate(route.cell, route.front)),
            toLength(route.key) / algorithm().fronts};
}

std::array<Point, 3> Run::stretchOf(const Opening& route) const {
    const Point cell = layout().point(route.cell);
    const Point parent = layout().point(route.parent);
    const auto bendOf = algorithm().bendOf;
    return {cell, bendOf != nullptr ? parent + bendOf(cell - parent, traits_) : parent, parent};
}

std::vector<Point> Run::pathTo(Point cell, int step) const {
    std::vector<Point> corners;
    for (const Cell each : history_.pathTo(layout().cell(cell), step)) {
        const auto stretch = stretchOf(*history_.routeAt(each, step));
        corners.insert(corners.end(), stretch.begin(), stretch.end() - 1);
    }
    corners.erase(std::ranges::unique(corners).begin(), corners.end());
    return corners;
}

void Run::shade(const Labels& labels) {
    const auto forEachTaken = [&](auto visit) {
        Cost step = 0;
        for (std::size_t index = 0, end = trace().size(); index < end; ++index) {
            if (const Event event = trace()[index]; event.beginsStep) {
                const Cell cell = event.cell;
                const Cost h = shading_ == Shading::F ? estimate(cell, labels[cell].front()) : 0;
                visit(cell, shading_ == Shading::Order ? step++ : labels.g(labels[cell]) + h);
            }
        }
    };
    Cost lowest = 0;
    Cost highest = trace().steps();
    if (shading_ != Shading::Order) {
        lowest = kInfiniteCost;
        highest = 0;
        forEachTaken([&](Cell /*cell*/, Cost value) {
            lowest = std::min(lowest, value);
            highest = std::max(highest, value);
        });
    }
    const double scale = (kShades - 0.01) / static_cast<double>(std::max<Cost>(1, highest - lowest));
    forEachTaken([&](Cell cell, Cost value) {
        notes_[cell] = static_cast<std::uint8_t>(static_cast<double>(value - lowest) * scale);
    });
}

void Run::markReachable(const Workspace& workspace) {
    for (Cell cell = 0; cell < notes_.size(); ++cell) {
        if (workspace.labels().isReached(workspace.labels()[cell])) {
            notes_[cell] |= kReachable;
        }
    }
    closest_ = workspace.nearestReached(query_.goal);
}

} // namespace wayfront
