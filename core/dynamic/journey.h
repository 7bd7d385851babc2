#pragma once

#include "core/dynamic/simulation.h"

#include <memory>

namespace wayfront {

/// One tick of a drive, with all that it takes to show it.
struct Frame {
    Tick tick;
    Grid grid;
    Point goal;
    std::shared_ptr<const std::vector<Point>> plan; ///< Shared by frames until it changes.
    std::size_t planReached = 0;                    ///< How far along it the robot is.
    std::optional<Ending> ending;                   ///< Unless the world changes.
};

/// A watched drive whose world can be changed at any tick so far. After Cancelled it is of no use.
class Journey {
public:
    /// Throws as Drive does.
    Journey(const World& world, DriveOptions options);

    /// The next frame; the first is tick 0.
    Frame advance(const Progress& progress = {});

    /// Goes back to `tick`, forgets what followed, and returns that tick's frame in the new world.
    /// Its newly seen cells are only those that the change revealed.
    Frame revise(int tick, World world, const Progress& progress = {});

private:
    struct Revision {
        int tick;
        World world;
    };

    void rewindTo(int tick, const Progress& progress);
    Frame frameOf(Tick tick, const Progress& progress);

    World firstWorld_;
    DriveOptions options_;
    std::vector<Revision> revisions_;
    std::unique_ptr<Drive> drive_;
    EndingJudge judge_;
    std::shared_ptr<const std::vector<Point>> plan_ = std::make_shared<std::vector<Point>>();
    std::size_t planReached_ = 0;
    int tick_ = -1;
};

} // namespace wayfront
