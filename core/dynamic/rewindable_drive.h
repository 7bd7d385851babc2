#pragma once

#include "core/dynamic/simulation.h"

#include <memory>

namespace wayfront {

/// One tick of a drive, with all that it takes to show it.
struct DriveSnapshot {
    Tick tick;
    Grid grid;
    Point goal;
    std::shared_ptr<const std::vector<Point>> plan; ///< Shared by snapshots until it changes.
    std::size_t planReached = 0;                    ///< How far along it the robot is.
    std::optional<Ending> ending;                   ///< Unless the world changes.
};

/// A watched drive whose world can be changed at any tick so far. After Cancelled it is of no use.
class RewindableDrive {
public:
    /// Throws as Drive does.
    RewindableDrive(const World& world, DriveOptions options);

    /// The next snapshot; the first is tick 0.
    DriveSnapshot advance(const Progress& progress = {});

    /// Goes back to `tick`, forgets what followed, and returns that tick's snapshot in the new world.
    /// Its newly seen cells are only those that the change revealed.
    DriveSnapshot revise(int tick, World world, const Progress& progress = {});

private:
    struct Revision {
        int tick;
        World world;
    };

    void rewindTo(int tick, const Progress& progress);
    DriveSnapshot snapshotOf(Tick tick, const Progress& progress);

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
