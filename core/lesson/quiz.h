#pragma once

#include "core/lesson/marking.h"

namespace wayfront {

/// A student says which cell is expanded next, step after step. After a wrong answer the search goes on
/// rightly.
class Quiz {
public:
    static constexpr int kMostCells = 40000;

    /// Throws an InputError if the map is too large, or the planner cannot run.
    Quiz(const Map& map, const SearchOptions& options);

    /// Does nothing once it is over.
    void answer(Point cell);

    /// The search, which agrees with all that has been taken.
    [[nodiscard]] const std::shared_ptr<const Run>& run() const { return run_; }
    [[nodiscard]] int step() const { return static_cast<int>(taken_.size()); }
    [[nodiscard]] bool isOver() const { return step() == run_->history().lastStep(); }
    [[nodiscard]] int rightAnswers() const { return right_; }
    /// On the last answer; at first, the question.
    [[nodiscard]] const Text& feedback() const { return feedback_; }

private:
    Solver solver_;
    Query query_;
    std::vector<Point> taken_;
    std::shared_ptr<const Run> run_;
    int right_ = 0;
    Text feedback_ = Text::tr("Click the cell that is expanded next.");
};

} // namespace wayfront
