#pragma once

#include "core/grid/cost.h"
#include "core/search/labels.h"
#include "core/trace/trace.h"

namespace wayfront {

// A search's cell states. An unreached cell is 0.
constexpr CellState kOpen = 1;
constexpr CellState kClosed = 2;
constexpr CellState kOpenBackward = 4;
constexpr CellState kClosedBackward = 8;

constexpr CellState stateOf(Front front, bool closed) {
    return static_cast<CellState>(1U << ((static_cast<unsigned>(front) * 2) + static_cast<unsigned>(closed)));
}

/// A cell was put on the open list, or given a better route.
struct Opening {
    Cost g;
    Cost key;
    Cell cell;
    Cell parent; ///< The cell itself, for an endpoint.
    int step;    ///< 0 for an endpoint.
    CellState before;
    Front front;
};

/// What a search did. A step is one expansion: a cell is taken, and its neighbours are opened.
struct Recording {
    /// Details stop at the first step that begins with this many openings kept.
    static constexpr std::size_t kDefaultOpenings = 1500000;

    explicit Recording(const Layout& layout = {}, std::size_t traceBudget = Trace::kDefaultBudget,
                       std::size_t openingsBudget = kDefaultOpenings)
        : trace(layout, traceBudget), maxOpenings(openingsBudget) {}

    Trace trace;
    std::vector<Opening> openings; ///< In the order that they happened.
    std::vector<Cell> taken;       ///< The cell expanded at step 1, 2, …, as far as details go.
    std::size_t maxOpenings;
    int largestOpen = 0; ///< Right even if the trace is cut short.
};

/// The observer of a search that nobody watches. It compiles to nothing.
struct NoRecorder {
    void expanded(Cell /*cell*/, Front /*front*/) {}
    void opened(const Opening& /*opening*/) {}
};

/// The observer that fills a Recording, which must be new and outlive it.
class Recorder {
public:
    explicit Recorder(Recording& recording) : recording_(&recording), detailed_(recording.maxOpenings > 0) {
        // Growing by doubling would copy as much again as is recorded.
        const std::size_t likely =
            std::min(recording.maxOpenings + 1024, 2 * recording.trace.layout().cellCount());
        recording.openings.reserve(likely);
        recording.taken.reserve(likely);
    }

    void expanded(Cell cell, Front front) {
        --openCells_;
        recording_->trace.beginStep(cell, stateOf(front, false) | stateOf(front, true));
        if (detailed_) {
            detailed_ =
                recording_->openings.size() < recording_->maxOpenings && !recording_->trace.isTruncated();
            if (detailed_) {
                recording_->taken.push_back(cell);
            }
        }
    }

    void opened(const Opening& opening) {
        openCells_ += static_cast<int>((opening.before & (kOpen | kOpenBackward)) == 0);
        recording_->largestOpen = std::max(recording_->largestOpen, openCells_);
        if (const CellState flip = opening.before ^ stateOf(opening.front, false)) {
            recording_->trace.add(opening.cell, flip);
        }
        if (detailed_) {
            recording_->openings.push_back(opening);
        }
    }

private:
    Recording* recording_;
    bool detailed_;
    int openCells_ = 0;
};

} // namespace wayfront
