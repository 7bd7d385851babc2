#include "ui/render/picture.h"

#include "ui/io/files.h"
#include "ui/io/gif_writer.h"
#include "ui/io/image_map.h"
#include "ui/render/solid/projection.h"
#include "ui/render/solid/solid.h"

#include <QBuffer>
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
        const double fitting =
            std::min(largestCell, room / std::max(size.width * columns_, size.height * rows));
        cellSize_ = fitting >= 1 ? std::floor(fitting) : std::max(fitting, 1.0 / 64);
        pane_ = {
            qCeil(std::max({size.width * cellSize_, kLeastPaneWidth, widthOf(legend_, font_) / columns_})) +
                kGap,
            qCeil(size.height * cellSize_) + kLine};
        size_ = {(pane_.width() * columns_) + kGap, (pane_.height() * rows) + kLine};
    }

    [[nodiscard]] QSize size() const { return size_; }

    void paint(QPaintDevice& device, int step, bool isVector) const {
        const Theme& theme = picture_->theme;
        QPainter painter(&device);
        painter.setFont(font_);
        painter.fillRect(QRect({}, size_), theme.backdrop);
        for (int index = 0; const auto& [film, level] : panes_) {
            film->seek(step);
            const QRect pane(
                QPoint((index % columns_ * pane_.width()) + kGap, index / columns_ * pane_.height()),
                pane_ - QSize(kGap, 0));
            painter.setPen(theme.ink);
            painter.drawText(QRect(pane.topLeft(), QSize(pane.width(), kLine)),
                             Qt::AlignVCenter | Qt::TextWordWrap,
                             translated(ground_.grid().hasLevels() && !is3d()
                                            ? Text::tr("Level %1 · %2").arg(level).arg(film->caption())
                                            : film->caption()));
            const QRect area = pane.adjusted(0, kLine, 0, 0);
            const int indent = qFloor((area.width() - (ground_.grid().width() * cellSize_)) / 2);
            const Stage stage{picture_->project, ground_, *film, theme};
            is3d() ? paintSolid(painter, area, 1, stage, *picture_->viewpoint, Finish::Smooth)
                   : paintStage(painter,
                                {area, area.topLeft() + QPoint(indent, 0), cellSize_, 1, isVector, level},
                                stage);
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

} // namespace wayfront
