#include "ui/render/solid/solid.h"

#include "ui/render/solid/cubes.h"
#include "ui/render/solid/floors.h"

#include <QPainter>

namespace wayfront {
namespace {

/// A line among the figures, in pieces that can be drawn between the levels.
class Thread {
public:
    Thread(std::span<const Point> points, const Stroke& stroke, const Projection& view, int high,
           double pixelRatio)
        : stroke_(stroke),
          width_(std::clamp(view.cellSize() * stroke.width * 1.15,
                            (view.isBlock() ? 11 : 7) * stroke.width * pixelRatio,
                            24 * stroke.width * pixelRatio)),
          byLevel_(high) {
        constexpr std::size_t kMostPoints = 60000;
        const std::size_t stride = 1 + (points.size() / kMostPoints);
        for (std::size_t from = 0, to = 0; from + 1 < points.size(); from = to) {
            to = std::min(from + stride, points.size() - 1);
            while (to + 1 < points.size() && points[to + 1].z == points[from].z &&
                   isStraight(points[from], points[to], points[to + 1])) {
                ++to;
            }
            // Among cubes, a line is in front of the level that it reaches. It passes under the floor of one.
            const auto [low, top] = std::minmax(points[from].z, points[to].z);
            if (const int level = view.isBlock() ? top : low; low < high) {
                byLevel_[std::min(level, high - 1)].emplace_back(view.centreOf(points[from]),
                                                                 view.centreOf(points[to]));
            }
        }
    }

    void draw(Facets& facets, int z) const {
        const auto stroke = [&](const QColor& colour, double width) {
            for (const QLineF& piece : byLevel_[z]) {
                facets.line(piece.p1(), piece.p2(), width, colour.rgb());
                if (width > 2.5) {
                    facets.disc(piece.p1(), width, colour.rgb());
                    facets.disc(piece.p2(), width, colour.rgb());
                }
            }
        };
        if (stroke_.casing.isValid() && width_ > 2.5) {
            stroke(stroke_.casing, width_ * 1.5);
        }
        stroke(stroke_.colour, width_);
    }

    /// Over everything, so that it can be followed where it is hidden.
    void drawGhost(Facets& facets, unsigned opacity) const {
        for (const QLineF& piece : byLevel_ | std::views::join) {
            facets.line(piece.p1(), piece.p2(), width_ * 0.7, stroke_.colour.rgb(), opacity);
        }
    }

private:
    Stroke stroke_;
    double width_;
    std::vector<std::vector<QLineF>> byLevel_;
};

/// A grid on the ground under a volume, which gives the eye its bearings.
void drawBase(Facets& facets, const Projection& view, const Theme& theme, double pixelRatio) {
    constexpr int kSquares = 8;
    const Rect box = view.bounds();
    const QPointF corner = view.at(box.left, box.top, box.low);
    const QPointF across = view.east() * box.width();
    const QPointF along = view.south() * box.height();
    facets.fill(corner, across, along, mixed(theme.backdrop, theme.floor, 0.7).rgb());
    for (int line = 0; line <= kSquares; ++line) {
        for (const auto& [one, other] : {std::pair(across, along), std::pair(along, across)}) {
            const QPointF from = corner + (one * line / kSquares);
            facets.line(from, from + other, pixelRatio, theme.wall.rgb(), 50);
        }
    }
}

QImage sceneOf(const Stage& stage, const Viewpoint& viewpoint, const Figures& figures, QSize size,
               double pixelRatio, int high, bool marksLevel) {
    QImage image(size * pixelRatio, QImage::Format_RGB32);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    image.fill(stage.theme.backdrop);
    Facets facets(image);
    const Projection view(stage, viewpoint.orbit, image.size(), pixelRatio);
    std::vector<Thread> threads;
    for (const auto& [points, stroke] : figures.lines) {
        threads.emplace_back(points, stroke, view, high, pixelRatio);
    }
    const auto drawLevels = [&](auto drawLevel) {
        for (int z = 0; z < high; ++z) {
            drawLevel(z);
            for (const Thread& thread : threads) {
                thread.draw(facets, z);
            }
        }
    };
    if (view.isBlock()) {
        drawBase(facets, view, stage.theme, pixelRatio);
        Cubes cubes(stage, view, facets, high);
        drawLevels([&](int z) { cubes.draw(z); });
    } else {
        Floors floors(stage, view, facets, pixelRatio);
        drawLevels([&](int z) { floors.draw(z, marksLevel && z == viewpoint.level); });
    }
    for (const Thread& thread : threads) {
        thread.drawGhost(facets, view.isBlock() ? 190 : 90);
    }
    return image;
}

/// Beside the leftmost corner of each floor, as far as there is room.
void paintLevelNumbers(QPainter& painter, const Projection& view, Size size, int high, const Theme& theme) {
    painter.setPen(mixed(theme.backdrop, theme.ink, 0.7));
    double last = std::numeric_limits<double>::infinity();
    for (int z = 0; z < high; ++z) {
        const QPointF corner =
            view.at(view.east().x() < 0 ? size.width : 0, view.south().x() < 0 ? size.height : 0, z);
        if (last - corner.y() >= painter.fontMetrics().height()) {
            painter.drawText(QRectF(corner - QPointF(68, 20), QSizeF(60, 40)),
                             Qt::AlignRight | Qt::AlignVCenter, QString::number(z));
            last = corner.y();
        }
    }
}

} // namespace

void paintSolid(QPainter& painter, const QRect& area, double pixelRatio, const Stage& stage,
                const Viewpoint& viewpoint, Finish finish, bool marksLevel) {
    const Size size = stage.cells().size();
    const int high = viewpoint.cutsAway ? std::min(viewpoint.level + 1, size.levels) : size.levels;
    const Figures figures = stage.figures();
    QImage scene = sceneOf(stage, viewpoint, figures, area.size(),
                           finish == Finish::Smooth ? 2 * pixelRatio : pixelRatio, high, marksLevel);
    if (finish == Finish::Smooth) {
        scene = scene.scaled(area.size() * pixelRatio, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    painter.save();
    painter.drawImage(area, scene);
    painter.setClipRect(area);
    painter.translate(area.topLeft());
    painter.setRenderHint(QPainter::Antialiasing);
    const Projection view(stage, viewpoint.orbit, area.size(), 1);
    if (!view.isBlock() && size.hasLevels()) {
        paintLevelNumbers(painter, view, size, high, stage.theme);
    }
    for (const auto& [cell, symbol] : figures.symbols) {
        painter.setOpacity(cell.z < high ? 1 : 0.25);
        paintSymbol(painter, symbolBox(view.centreOf(cell), view.cellSize(), symbol), symbol, stage.theme);
    }
    painter.restore();
}

} // namespace wayfront
