#pragma once

#include "core/base/progress.h"
#include "core/dynamic/drive_options.h"
#include "core/grid/layout.h"
#include "core/grid/map.h"

#include <memory>
#include <vector>

namespace wayfront {

/// What the robot knows at one tick. In both grids its margin is marked.
struct Situation {
    Grid still;                ///< Without moving obstacles.
    Grid crowded;              ///< With the nearby ones as walls.
    std::vector<Point> nearby; ///< The moving obstacles close enough to matter.
    Rules rules;
    Point robot;
    Point goal;
};

/// The potential around the robot, which moves downhill.
struct FieldPatch {
    Rect area;
    std::vector<float> values; ///< By Rect::indexOf(); infinite where blocked.
    [[nodiscard]] float at(Point cell) const { return values[area.indexOf(cell)]; }
};

struct Decision {
    std::optional<Point> next; ///< A legal step in the crowded grid; empty to wait.
    bool hasPath = false;
    bool replanned = false;
    int expanded = 0;
    std::vector<Cell> touched{}; ///< The cells expanded, if the steering is watched.
    FieldPatch field{};          ///< Empty unless the steering follows one.
};

/// Chooses the robot's steps. Between calls the robot has taken the step that was chosen, or waited.
class Steering {
public:
    virtual ~Steering() = default;
    /// The robot's cell is free, and is not the goal. Throws Cancelled, after which the steering is of no
    /// use.
    virtual Decision decide(const Situation& situation, const Progress& progress) = 0;
    /// The cells that the robot means to pass, from where it was at the last decision.
    [[nodiscard]] virtual std::vector<Point> plan() const = 0;
};

std::unique_ptr<Steering> makeSteering(Pilot pilot, bool watched);

} // namespace wayfront
