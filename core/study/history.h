#pragma once

#include "core/base/zeroed_array.h"
#include "core/search/recording.h"
#include "core/search/tie_rule.h"

#include <functional>
#include <optional>
#include <span>

namespace wayfront {

/// Answers what a recorded search knew at any step up to lastStep(). A step means the moment after
/// that expansion. Pointers are into the recording, which must outlive the history.
class History {
public:
    History() = default;
    explicit History(const Recording& recording);

    [[nodiscard]] int lastStep() const { return static_cast<int>(recording_->taken.size()); }

    /// The route that a cell had; null if it had not been reached.
    [[nodiscard]] const Opening* routeAt(Cell cell, int step) const;
    /// Every route that a cell was ever given, in order.
    [[nodiscard]] std::vector<const Opening*> routesOf(Cell cell) const;
    /// The step at which a route's cell was expanded with it; empty if it was replaced first or never taken.
    [[nodiscard]] std::optional<int> takenAt(const Opening& route) const;
    /// The route that was expanded at a step from 1 on.
    [[nodiscard]] const Opening& takenIn(int step) const {
        return recording_->openings[takenRoutes_[step - 1]];
    }
    /// The routes that one step gave.
    [[nodiscard]] std::span<const Opening> openedIn(int step) const;

    /// The first `limit` entries of the open list, next first. Ties go by `rank` if there is one.
    [[nodiscard]] std::vector<const Opening*>
    openList(int step, std::size_t limit,
             const std::function<TieRule::Rank(const Opening&)>& rank = {}) const;
    /// How many entries of the open list have this key.
    [[nodiscard]] int countOpenWithKey(int step, Cost key) const;
    /// Whether a route kept or lowered the key of the cell that gave it, which wins it ties.
    [[nodiscard]] bool carriesOn(const Opening& route) const;

    /// Among all routes, in the order in which they were given.
    [[nodiscard]] std::size_t indexOf(const Opening& route) const {
        return &route - recording_->openings.data();
    }
    /// From a cell back to the endpoint that it was reached from, by parents.
    [[nodiscard]] std::vector<Cell> pathTo(Cell cell, int step) const;
    /// The first later step that takes a key other than this step's, or else the last.
    [[nodiscard]] int nextKeyStep(int step) const;

private:
    template <class Visit>
    void forEachOpen(int step, Visit visit) const;

    const Recording* recording_ = nullptr;
    // Links hold an index into the openings plus one, so that 0 is none.
    ZeroedArray<std::uint32_t> newestByCell_;
    std::vector<std::uint32_t> older_;
    std::vector<int> openUntil_;
    std::vector<std::uint32_t> takenRoutes_;
};

} // namespace wayfront
