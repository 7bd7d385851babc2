#include "ui/render/raster.h"

#include "ui/render/colour_table.h"

#include <QPainter>
#include <QPainterPath>

#include <map>

namespace wayfront {
namespace {

/// Colours rows of pixels from the scale whose blocks are no smaller than a pixel, so that no cell
/// is skipped.
class RowSampler {
public:
    RowSampler(const View& inPixels, QRect pixels, const Pyramid& ground, const Pyramid* marks,
               ColourTable& colours)
        : view_(inPixels),
          ground_(&ground),
          marks_(marks),
          colours_(&colours),
          scale_(std::clamp(qCeil(-std::log2(view_.cellSize) - 1e-9), 0, Pyramid::kScales - 1)) {
        for (int x = pixels.left(); x <= pixels.right(); ++x) {
            columns_.push_back(blockAt(x, 0).x);
        }
        first_ = columns_.front();
        for (int& column : columns_) {
            column -= first_;
        }
        blocks_.resize(columns_.back() + 1);
        unmarked_.resize(blocks_.size());
    }

    [[nodiscard]] int sourceRowOf(int y) const { return blockAt(0, y).y; }

    void fill(int sourceRow, QRgb* pixels) {
        const auto count = static_cast<int>(blocks_.size());
        const std::uint8_t* ground = ground_->rowToDraw(scale_, sourceRow, view_.level) + first_;
        colours_->colour(marks_ != nullptr ? marks_->row(scale_, sourceRow, view_.level) + first_
                                           : unmarked_.data(),
                         ground, count, blocks_.data());
        if (view_.showsBelow && view_.level > 0) {
            const std::uint8_t* below = ground_->row(scale_, sourceRow, view_.level - 1) + first_;
            for (int x = 0; x < count; ++x) {
                blocks_[x] = blended(blocks_[x], colours_->wall(), (below[x] >> 4) * 3 / 2);
            }
        }
        std::ranges::transform(columns_, pixels,
                               [blocks = blocks_.data()](int column) { return blocks[column]; });
    }

private:
    [[nodiscard]] Point blockAt(int x, int y) const {
        const Point cell = ground_->size().clamp(view_.cellAt({x + 0.5, y + 0.5}));
        return {cell.x >> scale_, cell.y >> scale_};
    }

    View view_;
    const Pyramid* ground_;
    const Pyramid* marks_;
    ColourTable* colours_;
    int scale_;
    int first_ = 0;            ///< The leftmost block in view.
    std::vector<int> columns_; ///< For each pixel, its block, counted from that one.
    std::vector<QRgb> blocks_;
    std::vector<Mark> unmarked_;
};

/// Where cells begin, counted from the first of `count` pixels.
std::vector<int> cellEdges(double origin, double cellSize, int first, int count) {
    std::vector<int> edges;
    for (int cell = qCeil((first + 1 - origin) / cellSize); origin + (cell * cellSize) < first + count - 1;
         ++cell) {
        edges.push_back(qRound(origin + (cell * cellSize)) - first);
    }
    return edges;
}

struct GridLines {
    std::vector<int> columns{};
    std::vector<int> rows{};
    QRgb colour = 0;

    /// An eighth of the way to the colour, in all channels at once.
    [[nodiscard]] QRgb over(QRgb pixel) const {
        return pixel - ((pixel >> 3) & 0x1F1F1F) + ((colour >> 3) & 0x1F1F1F);
    }
};

void paintAsPixels(QPainter& painter, QRect pixels, RowSampler& sampler, const GridLines& lines) {
    constexpr int kStripRows = 16; // Small enough to stay in the cache until it is copied out.
    QImage strip(pixels.width(), kStripRows, QImage::Format_RGB32);
    std::vector<QRgb> row(pixels.width());
    int sampled = -1;
    for (int top = pixels.top(); top <= pixels.bottom(); top += kStripRows) {
        const int rows = std::min(kStripRows, pixels.bottom() + 1 - top);
        for (int y = 0; y < rows; ++y) {
            if (const int source = sampler.sourceRowOf(top + y); std::exchange(sampled, source) != source) {
                sampler.fill(source, row.data());
                for (const int x : lines.columns) {
                    row[x] = lines.over(row[x]);
                }
            }
            auto* target = reinterpret_cast<QRgb*>(strip.scanLine(y));
            if (std::ranges::binary_search(lines.rows, top + y - pixels.top())) {
                std::ranges::transform(row, target, [&lines](QRgb pixel) { return lines.over(pixel); });
            } else {
                std::ranges::copy(row, target);
            }
        }
        painter.drawImage(QPoint(pixels.left(), top), strip, QRect(0, 0, pixels.width(), rows));
    }
}

void paintAsShapes(QPainter& painter, QRect pixels, RowSampler& sampler) {
    std::map<QRgb, QPainterPath> shapes;
    std::vector<QRgb> row(pixels.width());
    for (int y = pixels.top(); y <= pixels.bottom(); ++y) {
        sampler.fill(sampler.sourceRowOf(y), row.data());
        for (auto first = row.begin(); first != row.end();) {
            const auto last =
                std::find_if(first, row.end(), [colour = *first](QRgb each) { return each != colour; });
            shapes[*first].addRect(static_cast<double>(first - row.begin()), y,
                                   static_cast<double>(last - first), 1);
            first = last;
        }
    }
    painter.setPen(Qt::NoPen);
    for (const auto& [colour, shape] : shapes) {
        painter.setBrush(QColor(colour));
        painter.drawPath(shape);
    }
}

} // namespace

void paintCells(QPainter& painter, const View& view, const Theme& theme, const Pyramid& ground,
                const Pyramid* marks, const MarkPalette& palette) {
    constexpr double kGridLinesFrom = 9;
    constexpr double kMostShapesAcross = 512;
    const Size size = ground.size();
    ColourTable colours(theme, palette);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (view.isVector) {
        const double scale = std::min(1.0, kMostShapesAcross / std::max(size.width, size.height));
        const QRect blocks(0, 0, qCeil(size.width * scale), qCeil(size.height * scale));
        RowSampler sampler({blocks, {}, scale, 1, true, view.level}, blocks, ground, marks, colours);
        painter.translate(view.origin);
        painter.scale(view.cellSize / scale, view.cellSize / scale);
        paintAsShapes(painter, blocks, sampler);
        if (view.cellSize >= kGridLinesFrom && scale == 1) {
            QPainterPath lines;
            for (int x = 1; x < size.width; ++x) {
                lines.moveTo(x, 0);
                lines.lineTo(x, size.height);
            }
            for (int y = 1; y < size.height; ++y) {
                lines.moveTo(0, y);
                lines.lineTo(size.width, y);
            }
            painter.strokePath(lines, QPen(faded(theme.wall, 0.14), 1 / view.cellSize));
        }
    } else {
        const double ratio = view.pixelRatio;
        const View inPixels{{view.area.topLeft() * ratio, view.area.size() * ratio},
                            view.origin * ratio,
                            view.cellSize * ratio,
                            1,
                            false,
                            view.level,
                            view.showsBelow};
        const QRectF map = inPixels.rectOf(Rect::of(size));
        const QPoint corner = map.topLeft().toPoint();
        const QPoint end = map.bottomRight().toPoint();
        const QRect pixels =
            QRect(corner, QSize(end.x() - corner.x(), end.y() - corner.y()).expandedTo({1, 1})) &
            inPixels.area.toAlignedRect();
        painter.scale(1 / ratio, 1 / ratio);
        if (!pixels.isEmpty()) {
            RowSampler sampler(inPixels, pixels, ground, marks, colours);
            GridLines lines;
            if (view.cellSize >= kGridLinesFrom) {
                lines = {cellEdges(inPixels.origin.x(), inPixels.cellSize, pixels.left(), pixels.width()),
                         cellEdges(inPixels.origin.y(), inPixels.cellSize, pixels.top(), pixels.height()),
                         theme.wall.rgb()};
            }
            paintAsPixels(painter, pixels, sampler, lines);
        }
    }
    painter.restore();
}

} // namespace wayfront
