#include "ui/render/picture.h"

#include "ui/io/files.h"
#include "ui/io/gif_writer.h"
#include "ui/io/image_map.h"
#include "ui/render/rulers.h"
#include "ui/render/solid/projection.h"
#include "ui/render/solid/solid.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QSvgGenerator>

namespace wayfront {
namespace {

/// Lays a picture out and paints it.
class Sheet {
public:
    /// `room` is about the most that the maps may take together, in pixels a side.
    Sheet(const Picture& picture, double room, double largestCell)
        : picture_(&picture),
          ground_(picture.shown),
          legend_(legendOf(picture.project, ground_, picture.films, picture.theme)) {

        font_.setPixelSize(13);
        const PictureStyle& style = picture.style;
        legend_.resize(style.hasLegend ? legend_.size() : 0);
        margins_ = (style.hasRulers && !is3d() ? kRulerRoom.toMargins() : QMargins()) +
                   QMargins(0, style.hasCaptions ? kLine : kGap, 0, 0);
        constexpr std::size_t kMostPanes = 16;
        const Viewpoint viewpoint =
            picture.viewpoint.value_or(Viewpoint{picture.project.map.start.value_or(Point()).z});
        const bool showsAll =
            !picture.viewpoint && picture.shown.levels() * picture.films.size() <= kMostPanes;
        for (const auto& film : picture.films) {
            for (int z = showsAll ? 0 : viewpoint.level;
                 z < (showsAll ? picture.shown.levels() : viewpoint.level + 1); ++z) {
                panes_.emplace_back(film.get(), z);
            }
        }
        constexpr double kLeastPaneWidth = 420;
        const Size size = viewpoint.is3d ? shapeIn3d(room) : picture.shown.size();
        const int panes = static_cast<int>(panes_.size());
        columns_ = layoutFor(panes, size, {1600, 900}).columns;
        const int rows = (panes + columns_ - 1) / columns_;
        const int paneWidth = ((style.width.value_or(0) - kGap) / columns_) - kGap;
        const double fitting =
            style.width ? std::min(std::max(1.0, 0.0 + paneWidth - margins_.left()) / size.width,
                                   2.0 * PictureStyle::kMostWidth / (size.height * rows))
                        : std::min(largestCell, room / std::max(size.width * columns_, size.height * rows));
        cellSize_ = fitting >= 1 && (!style.width || fitting >= 8) ? std::floor(fitting)
                                                                   : std::max(fitting, 1.0 / 64);
        const int mapWidth = qCeil(size.width * cellSize_) + margins_.left();
        const double leastWidth =
            std::max(style.hasCaptions ? kLeastPaneWidth : 0, widthOf(legend_, font_) / columns_);
        pane_ = {(style.width ? paneWidth : std::max(mapWidth, qCeil(leastWidth))) + kGap,
                 qCeil(size.height * cellSize_) + margins_.top()};
        size_ = {style.width.value_or((pane_.width() * columns_) + kGap),
                 (pane_.height() * rows) + (style.hasLegend ? kLine : kGap)};
    }

    [[nodiscard]] QSize size() const { return size_; }

    void paint(QPaintDevice& device, int step, bool isVector) const {
        const Theme& theme = picture_->theme;
        QPainter painter(&device);
        // An SVG names its font, and only a generic one is on every computer.
        QFont font = font_;
        if (isVector) {
            font.setFamily("sans-serif");
        }
        painter.setFont(font);
        painter.fillRect(QRect({}, size_), theme.backdrop);
        for (int index = 0; const auto& [film, level] : panes_) {
            film->seek(step);
            const QRect pane(
                QPoint((index % columns_ * pane_.width()) + kGap, index / columns_ * pane_.height()),
                pane_ - QSize(kGap, 0));
            if (picture_->style.hasCaptions) {
                painter.setPen(theme.ink);
                painter.drawText(QRect(pane.topLeft(), QSize(pane.width(), kLine)),
                                 Qt::AlignVCenter | Qt::TextWordWrap,
                                 translated(ground_.grid().hasLevels() && !is3d()
                                                ? Text::tr("Level %1 · %2").arg(level).arg(film->caption())
                                                : film->caption()));
            }
            const QRect area = pane - margins_;
            const int indent = qFloor((area.width() - (ground_.grid().width() * cellSize_)) / 2);
            const Stage stage{picture_->project, ground_, *film, theme};
            const View view{area,  area.topLeft() + QPoint(indent, 0), cellSize_, 1, isVector, level,
                            false, picture_->style.hasScores};
            is3d() ? paintSolid(painter, area, 1, stage, *picture_->viewpoint, Finish::Smooth)
                   : paintStage(painter, view, stage);
            if (picture_->style.hasRulers && !is3d()) {
                painter.save();
                const QPointF corner = view.origin - QPointF(kRulerRoom.left(), kRulerRoom.top());
                painter.translate(corner);
                paintRulers(painter,
                            {{{}, QSizeF(area.size()).grownBy(kRulerRoom) - QSizeF(2 * indent, 0)},
                             view.origin - corner,
                             cellSize_},
                            picture_->project.map, theme);
                painter.restore();
            }
            ++index;
        }
        paintLegend(painter, QRect(kGap, size_.height() - kLine, size_.width() - kGap, kLine), legend_,
                    theme);
    }

    [[nodiscard]] QImage image(int step) const {
        QImage image(size_, QImage::Format_RGB32);
        if (image.isNull()) {
            throw std::bad_alloc();
        }
        paint(image, step, false);
        return image;
    }

private:
    static constexpr int kGap = 14;
    static constexpr int kLine = 36;

    [[nodiscard]] bool is3d() const { return picture_->viewpoint && picture_->viewpoint->is3d; }

    /// The size of a flat map that would take up as much room.
    [[nodiscard]] Size shapeIn3d(double room) const {
        const double aspect = std::clamp(
            Projection::aspectOf({picture_->project, ground_, *picture_->films.front(), picture_->theme},
                                 picture_->viewpoint->orbit),
            0.5, 2.0);
        const QSize shape = QSizeF(aspect, 1).scaled(room, room, Qt::KeepAspectRatio).toSize();
        return {shape.width(), shape.height()};
    }

    const Picture* picture_;
    Ground ground_;
    Legend legend_;
    std::vector<std::pair<Film*, int>> panes_; ///< Each with its level.

    QFont font_;
    QMargins margins_; ///< Of a map within its pane.
    int columns_ = 1;
    double cellSize_ = 1;
    QSize pane_;
    QSize size_;
};

void appendAnimation(std::string& bytes, const Picture& picture, Progress& progress) {
    constexpr int kMostFrames = 120;
    constexpr int kHold = 200;
    const Sheet sheet(picture, picture.films.size() > 1 ? 1200 : 800, 31);
    int first = 0;
    int last = 0;
    for (const auto& film : picture.films) {
        first = std::max(first, film->firstStep());
        last = std::max(last, std::min(film->length(), picture.step));
    }
    const int frames = std::min(last - first, kMostFrames);
    GifWriter gif(bytes, sheet.size());
    for (int frame = 0; frame < frames; ++frame) {
        progress.report(static_cast<double>(frame) / frames);
        gif.add(sheet.image(first + static_cast<int>(std::int64_t{last - first} * frame / frames)),
                std::clamp(600 / frames, 5, 30));
    }
    gif.add(sheet.image(last), kHold);
}

std::string toSvg(const Sheet& sheet, int step) {
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setSize(sheet.size());
    svg.setViewBox(QRect({}, sheet.size()));
    svg.setTitle("Wayfront");
    sheet.paint(svg, step, true);
    return buffer.data().toStdString();
}

} // namespace

std::string encodePicture(const QString& suffix, const Picture& picture, Progress& progress) {
    if (suffix == "gif") {
        std::string bytes;
        appendAnimation(bytes, picture, progress);
        return bytes;
    }
    if (suffix != "png" && suffix != "svg") {
        throw InputError(wayfront::Text::tr("a picture's name must end in .png, .svg or .gif"));
    }
    const Sheet sheet(picture, picture.viewpoint && picture.viewpoint->is3d ? 1400 : 2048, 56);
    return suffix == "png" ? toPng(sheet.image(picture.step)) : toSvg(sheet, picture.step);
}

void writePicture(const QString& path, const Picture& picture, Progress& progress) {
    aboutFile(path, [&] { writeFile(path, encodePicture(suffixOf(path), picture, progress), progress); });
}

void writeEachStep(const QString& path, Picture picture, Progress& progress) {
    constexpr int kMostFiles = 1000;
    const int first = std::ranges::max(picture.films, {}, &Film::firstStep)->firstStep();
    const int last = std::min(picture.step, std::ranges::max(picture.films, {}, &Film::length)->length());
    if (last - first > kMostFiles || suffixOf(path) == "gif") {
        throw InputError(
            wayfront::Text::tr("a file for each step takes PNG or SVG, and up to %1 steps; this has %2")
                .arg(kMostFiles)
                .arg(last - first));
    }
    const auto nameAt = [&](int step) {
        return path.chopped(suffixOf(path).size() + 1) + "-" +
               QString::number(step).rightJustified(QString::number(last).size(), '0') +
               path.right(suffixOf(path).size() + 1);
    };
    for (int step = first; step <= last; ++step) {
        if (QFileInfo::exists(nameAt(step))) {
            throw InputError(
                wayfront::Text::tr("%1 exists already; choose another name").arg(verbatim(nameAt(step))));
        }
    }
    for (picture.step = first; picture.step <= last; ++picture.step) {
        progress.report(static_cast<double>(picture.step - first) / (last - first + 1));
        writePicture(nameAt(picture.step), picture, progress);
    }
}

QImage imageOf(const Picture& picture) {
    return Sheet(picture, 2048, 56).image(picture.step);
}

} // namespace wayfront
