#pragma once

#include "core/study/run.h"
#include "core/study/trip_run.h"
#include "core/trace/cursor.h"
#include "ui/render/film.h"

namespace wayfront {

/// A search: its open and closed sets, its numbers when zoomed in, and at the end its path.
class SearchFilm final : public Film {
public:
    /// If there is a trip, the run is its last leg.
    explicit SearchFilm(std::shared_ptr<const Run> run, std::shared_ptr<const TripRun> trip = {});

    [[nodiscard]] const Run& run() const { return *run_; }
    [[nodiscard]] const Cursor& cursor() const { return cursor_; }
    [[nodiscard]] bool isAtEnd() const { return step() == length(); }

    [[nodiscard]] Maker remaker() const override { return makerOf<SearchFilm>(run_, trip_); }
    [[nodiscard]] int length() const override { return run_->trace().steps(); }
    [[nodiscard]] int step() const override { return cursor_.step(); }
    void seek(int step) override;
    void approach(int target, int most) override;
    [[nodiscard]] bool hasReached(int target) const override {
        return Film::hasReached(target) && pathShown_ == pathWanted();
    }
    void reveal(double share) override { revealed_ = share; }
    [[nodiscard]] double revealSeconds() const override { return revealSeconds_; }
    [[nodiscard]] std::optional<Point> focus() const override;
    [[nodiscard]] const Pyramid* marks() const override { return &marks_; }
    [[nodiscard]] MarkPalette palette(const Theme& theme, const View& view) const override;
    void paint(QPainter& painter, const View& view, const Theme& theme) const override;
    [[nodiscard]] Figures figures(const Theme& theme) const override;
    void paintWayTo(QPainter& painter, const View& view, const Theme& theme, Point cell) const override;
    [[nodiscard]] bool isRanked() const override { return true; }
    [[nodiscard]] Text caption() const override;
    [[nodiscard]] Legend legend(const Theme& theme) const override;

private:
    /// The grid path of the trip's earlier legs.
    [[nodiscard]] std::span<const Point> earlierLegs() const;
    [[nodiscard]] bool showsCurve() const {
        return trip_ && trip_->plan.curve.isReshaped && pathShown_ == std::ssize(run_->solution().path);
    }
    void markCells(Span span);
    [[nodiscard]] std::ptrdiff_t pathWanted() const;
    /// Shows or hides up to `most` more points.
    void markPath(std::ptrdiff_t most);
    void paintPath(QPainter& painter, const View& view, const Theme& theme) const;

    std::shared_ptr<const Run> run_;
    std::shared_ptr<const TripRun> trip_;
    Cursor cursor_;
    Pyramid marks_;
    bool pathIsIntricate_; ///< If so, it is drawn as marks until few of its corners are in view.
    double revealSeconds_;
    double revealed_ = 1;
    std::ptrdiff_t pathShown_ = 0; ///< In points.
};

} // namespace wayfront
