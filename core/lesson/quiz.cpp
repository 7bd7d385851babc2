#include "core/lesson/quiz.h"

#include "core/study/explanation.h"

namespace wayfront {

Quiz::Quiz(const Map& map, const SearchOptions& options) : query_{*map.start, *map.goal, options} {
    if (map.grid.size().volume() > kMostCells) {
        throw InputError(Text::tr("a quiz takes a map of up to %1 cells").arg(kMostCells));
    }
    solver_.setMap(map.grid, map.rules);
    run_ = runFollowing(solver_, query_, {});
}

void Quiz::answer(Point cell) {
    if (isOver()) {
        return;
    }
    taken_.push_back(cell);
    run_ = runFollowing(solver_, query_, taken_);
    const Opening& route = run_->history().takenIn(step());
    taken_.back() = run_->layout().point(route.cell);
    if (taken_.back() != cell) {
        feedback_ = Text::tr("No: %1.").arg(whyNotTaken(*run_, step(), cell));
        return;
    }
    ++right_;
    feedback_ = Text::tr("Right. %1").arg(explainStep(*run_, step()).sentences.front());
    if (run_->query().options.guide && run_->history().countOpenWithKey(step() - 1, route.key) > 1) {
        feedback_ = Text::tr("%1 Any cell that ties would do.").arg(feedback_);
    }
}

} // namespace wayfront
