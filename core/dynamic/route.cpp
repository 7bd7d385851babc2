#include "core/dynamic/route.h"

#include "core/search/recording.h"

namespace wayfront {

void Route::replan(const Grid& grid, const Situation& situation, Decision& decision,
                   const Progress& progress) {
    decision.replanned = true;
    path_.clear();
    reached_ = 0;
    if (!isStandable(grid, situation.rules, situation.goal)) {
        return;
    }
    solver_.setMap(grid, situation.rules, Margin::Marked);
    Recording recording(Layout(grid.size()));
    Solution solution =
        solver_.solve({situation.robot, situation.goal}, progress, watched_ ? &recording : nullptr);
    path_ = std::move(solution.path);
    decision.expanded += solution.expanded;
    decision.touched.insert(decision.touched.end(), recording.taken.begin(), recording.taken.end());
}

bool Route::advanceTo(Point robot, std::size_t within) {
    const auto near = ahead().first(std::min(within, ahead().size()));
    const auto found = std::ranges::find(near, robot);
    if (found != near.end()) {
        reached_ += found - near.begin();
    }
    return found != near.end();
}

} // namespace wayfront
