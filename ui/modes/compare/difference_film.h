#pragma once

#include "core/study/run.h"
#include "core/trace/cursor.h"
#include "ui/render/film.h"

namespace wayfront {

/// Two searches of one map on one clock: which cells each has expanded, and which both have.
class DifferenceFilm final : public Film {
public:
    DifferenceFilm(std::shared_ptr<const Run> first, std::shared_ptr<const Run> second);

    [[nodiscard]] Maker remaker() const override { return makerOf<DifferenceFilm>(runs_[0], runs_[1]); }
    [[nodiscard]] int length() const override {
        return std::max(runs_[0]->trace().steps(), runs_[1]->trace().steps());
    }
    [[nodiscard]] int step() const override { return std::max(cursors_[0].step(), cursors_[1].step()); }
    void seek(int step) override;
    [[nodiscard]] std::optional<Point> focus() const override;
    [[nodiscard]] const Pyramid* marks() const override { return &marks_; }
    [[nodiscard]] MarkPalette palette(const Theme& theme, const View& view) const override;
    void paint(QPainter& painter, const View& view, const Theme& theme) const override;
    [[nodiscard]] Text caption() const override;
    [[nodiscard]] Legend legend(const Theme& theme) const override;

private:
    enum ExpandedBy : Mark { kNeither, kBoth, kSecond, kFirst };

    std::array<std::shared_ptr<const Run>, 2> runs_;
    std::array<Cursor, 2> cursors_;
    Pyramid marks_;
    std::array<int, 4> counts_{}; ///< By mark.
};

} // namespace wayfront
