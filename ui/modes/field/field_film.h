#pragma once

#include "core/search/flow_field.h"
#include "ui/render/film.h"

namespace wayfront {

/// A flow field as a heat map with arrows, and the way that it leads from the start.
class FieldFilm final : public Film {
public:
    FieldFilm(std::shared_ptr<const FlowField> field, std::optional<Point> start);

    [[nodiscard]] const FlowField& field() const { return *field_; }
    [[nodiscard]] std::span<const Point> path() const { return path_; }

    [[nodiscard]] Maker remaker() const override { return makerOf<FieldFilm>(field_, start_); }
    [[nodiscard]] const Pyramid* marks() const override { return &marks_; }
    [[nodiscard]] MarkPalette palette(const Theme& theme, const View& view) const override;
    void paint(QPainter& painter, const View& view, const Theme& theme) const override;
    [[nodiscard]] Figures figures(const Theme& theme) const override;
    void paintWayTo(QPainter& painter, const View& view, const Theme& theme, Point cell) const override;
    [[nodiscard]] Legend legend(const Theme& theme) const override;

private:
    std::shared_ptr<const FlowField> field_;
    std::optional<Point> start_;
    std::vector<Point> path_;
    Pyramid marks_;
};

} // namespace wayfront
