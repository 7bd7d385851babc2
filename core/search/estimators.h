#pragma once

#include "core/search/heuristic.h"
#include "core/search/landmarks.h"
#include "core/search/planner.h"
#include "core/search/workspace.h"

namespace wayfront {

// A policy takes one of these as a template argument. Each gives the weighted h from one cell to another,
// which lies at `offset` from it.

struct GeometricEstimator {
    Heuristic heuristic;

    Cost operator()(Point offset, Cell /*from*/, Cell /*to*/) const { return heuristic(offset); }
    static void expect(Cell /*cell*/) {}
};

struct LandmarkEstimator {
    Heuristic heuristic;
    const Landmarks* landmarks;
    double weight;

    Cost operator()(Point offset, Cell from, Cell to) const {
        return std::max(heuristic(offset),
                        static_cast<Cost>(weight * static_cast<double>(landmarks->between(from, to))));
    }
    void expect(Cell cell) const { landmarks->expect(cell); }
};

/// Returns make(estimator) for the one that the options ask for.
template <class Make>
std::unique_ptr<Planner> withEstimator(const PlannerSetup& setup, Make make) {
    if (setup.options.heuristic != HeuristicKind::Landmarks) {
        return make(GeometricEstimator{setup.heuristic()});
    }
    return make(LandmarkEstimator{setup.heuristic(), setup.workspace.table<Landmarks>(setup.progress).get(),
                                  setup.options.weight});
}

} // namespace wayfront
