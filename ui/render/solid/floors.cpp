#include "ui/render/solid/floors.h"

namespace wayfront {
namespace {

constexpr double kWallHeight = 0.27;

/// In place of the colour of a block that is all wall. No other is transparent.
constexpr QRgb kRaised = 0;

} // namespace

Floors::Floors(const Stage& stage, const Projection& projection, Facets& facets, double pixelRatio)
    : stage_(&stage),
      projection_(&projection),
      facets_(&facets),
      pixelRatio_(pixelRatio),
      palette_(stage.film.palette(stage.theme, {.area = {}, .origin = {}, .cellSize = kScoresFrom - 1})),
      colours_(stage.theme, palette_),
      row_(stage.cells().size().width),
      unmarked_(row_.size()),
      floor_(stage.theme.floor.rgb()),
      wall_{stage.theme.wallTop.rgb(), mixed(stage.theme.wallTop, Qt::black, 0.32).rgb(),
            mixed(stage.theme.wallTop, Qt::black, 0.5).rgb()} {
    constexpr double kLeastPixels = 1.5;
    constexpr double kMostBlocks = 400000;
    double cells = 0;
    for (int z = 0; z < stage.cells().size().levels; ++z) {
        cells += static_cast<double>(projection.visibleOn(z, 1).volume());
    }
    while (scale_ + 1 < Pyramid::kScales &&
           (projection.cellSize() * (1 << scale_) < kLeastPixels * pixelRatio ||
            cells > kMostBlocks * (1 << (2 * scale_)))) {
        ++scale_;
    }
}

void Floors::draw(int z, bool isChosen) {
    drawStairsUpTo(z);
    const Rect cells = projection_->visibleOn(z, 1 << scale_);
    if (cells.empty()) {
        return;
    }
    drawSlab(z, isChosen);
    const Rect blocks{cells.left >> scale_, cells.top >> scale_, ((cells.right - 1) >> scale_) + 1,
                      ((cells.bottom - 1) >> scale_) + 1};
    for (int count = 0; count < blocks.height(); ++count) {
        drawRow({projection_->nearer().y > 0 ? blocks.top + count : blocks.bottom - 1 - count, blocks.left,
                 blocks.right, z});
    }
}

void Floors::drawSlab(int z, bool isChosen) {
    const Projection& view = *projection_;
    const Size size = stage_->cells().size();
    const QPointF across = view.east() * size.width;
    const QPointF along = view.south() * size.height;
    const QPointF thickness = view.up() * -std::max(0.3, 3 * pixelRatio_ / view.cellSize());
    const QColor edge =
        isChosen ? stage_->theme.path : mixed(stage_->theme.backdrop, stage_->theme.wall, 0.4);
    facets_->fill(view.at(0, view.nearer().y > 0 ? size.height : 0, z), across, thickness, edge.rgb());
    facets_->fill(view.at(view.nearer().x > 0 ? size.width : 0, 0, z), along, thickness,
                  mixed(edge, Qt::black, 0.22).rgb());
    facets_->fill(view.at(0, 0, z), across, along, floor_);
}

void Floors::drawRow(Span row) {
    const Pyramid* marks = stage_->film.marks();
    const std::uint8_t* ground = stage_->cells().rowToDraw(scale_, row.y, row.z);
    const Mark* marked = marks != nullptr ? marks->row(scale_, row.y, row.z) : unmarked_.data();
    colours_.colour(marked + row.left, ground + row.left, row.width(), &row_[row.left]);
    for (int x = row.left; x < row.right; ++x) { // A wall that a robot has not seen lies flat, under its fog.
        row_[x] = ground[x] >= kWallByte && row_[x] == colours_.wall() ? kRaised : row_[x];
    }
    const int way = projection_->nearer().x;
    for (int x = way > 0 ? row.left : row.right - 1, end = x + (way * row.width()); x != end;) {
        const int first = x;
        const QRgb colour = row_[x];
        do {
            x += way;
        } while (x != end && row_[x] == colour);
        const Span run{row.y, std::min(first, x - way), std::max(first, x - way) + 1, row.z};
        if (colour != floor_) {
            drawRun(run, colour);
        }
    }
}

void Floors::drawRun(Span run, QRgb colour) {
    const Projection& view = *projection_;
    const Size size = stage_->cells().size();
    const Rect cells =
        Rect{run.left << scale_, run.y << scale_, run.right << scale_, (run.y + 1) << scale_}.clippedTo(
            Rect::of(size));
    const QPointF corner = view.at(cells.left, cells.top, run.z);
    const QPointF across = view.east() * cells.width();
    const QPointF along = view.south() * cells.height();
    if (colour != kRaised) {
        facets_->fill(corner, across, along, colour);
        return;
    }
    const QPointF rise = view.up() * kWallHeight;
    facets_->fill(view.nearer().y > 0 ? corner + along : corner, across, rise, wall_[1]);
    facets_->fill(view.nearer().x > 0 ? corner + across : corner, along, rise, wall_[2]);
    facets_->fill(corner + rise, across, along, wall_[0]);
}

void Floors::drawStairsUpTo(int z) {
    constexpr int kMostLines = 150;
    if (z == 0 || scale_ > 0) {
        return;
    }
    const Pyramid& ground = stage_->cells();
    const Rect cells = projection_->visibleOn(z - 1, kMaxSide);
    const double width = std::clamp(projection_->cellSize() * 0.1, pixelRatio_, 3 * pixelRatio_);
    int lines = 0;
    for (const Span span : cells.rows()) {
        const std::uint8_t* row = ground.row(0, span.y, span.z);
        for (const auto* at = row + span.left;
             lines < kMostLines && (at = std::find(at, row + span.right, kStair)) != row + span.right; ++at) {
            if (const Point top{static_cast<int>(at - row), span.y, z}; ground.at(top) == kStair) {
                facets_->line(projection_->centreOf(top.onLevel(z - 1)), projection_->centreOf(top), width,
                              stage_->theme.stair.rgb(), 190);
                ++lines;
            }
        }
    }
}

} // namespace wayfront
