#include "ui/panels/level_list.h"

#include "ui/widgets/controls.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace wayfront {
namespace {

constexpr QMargins kAroundThumbnail(24, 4, 5, 4);

class ThumbnailDelegate final : public QStyledItemDelegate {
public:
    ThumbnailDelegate(QListView& list, const Stages& stages, const Selection& selection)
        : QStyledItemDelegate(&list), list_(&list), stages_(&stages), selection_(&selection) {}

    /// As large as lets all levels be seen at once, within limits.
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& /*index*/) const override {
        constexpr int kLeastHeight = 40;
        const Size size = stages_->map().grid.size();
        const int natural =
            QSize(size.width, size.height).scaled(list_->width() - 32, 120, Qt::KeepAspectRatio).height() + 8;
        return {1, std::max(kLeastHeight, std::min(natural, (list_->height() - 2) / size.levels))};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Stage stage = stages_->of(selection_->pane());
        const Size size = stage.cells().size();
        View view = View::fitting(size, option.rect - kAroundThumbnail);
        view.pixelRatio = list_->devicePixelRatio();
        view.level = std::max(0, size.levels - 1 - index.row());
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, faded(stage.theme.path, 0.25));
        }
        const QRect side(option.rect.topLeft(), QSize(kAroundThumbnail.left(), option.rect.height()));
        painter->setPen(stage.theme.ink);
        painter->drawText(side, Qt::AlignCenter | Qt::TextDontClip, QString::number(view.level));
        paintCells(*painter, view, stage);
        painter->setRenderHint(QPainter::Antialiasing);
        const Figures figures = stage.figures();
        for (const auto& [points, stroke] : figures.lines) {
            paintPolyline(*painter, view, points, {stroke.colour, 0.2});
        }
        for (const auto& [cell, symbol] : figures.symbols) {
            if (cell.z == view.level && symbol != Symbol::Obstacle) {
                paintSymbol(*painter, {view.centreOf(cell) - QPointF(4.5, 4.5), QSizeF(9, 9)}, symbol,
                            stage.theme);
            }
        }
        if (const std::optional<Point> focus = stage.film.focus(); focus && focus->z == view.level) {
            painter->fillRect(QRect(side.topLeft(), QSize(3, side.height())), stage.theme.open);
        }
        painter->restore();
    }

private:
    const QListView* list_;
    const Stages* stages_;
    const Selection* selection_;
};

} // namespace

LevelList::LevelList(const Stages& stages, const Selection& selection, const Camera& camera,
                     LevelFollower& follower)
    : stages_(&stages), camera_(&camera), follower_(&follower) {
    described(this, tr("Level list"), tr("Click a level to see it and paint on it"));
    setModel(&names_);
    setItemDelegate(new ThumbnailDelegate(*this, stages, selection));
    setUniformItemSizes(true);
    setEditTriggers(NoEditTriggers);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    // Thumbnails need fewer frames than the map does.
    throttle_.setSingleShot(true);
    throttle_.setInterval(80);
    connect(&throttle_, &QTimer::timeout, viewport(), qOverload<>(&QWidget::update));
    const auto refresh = [this] {
        if (isVisible() && !throttle_.isActive()) {
            throttle_.start();
        }
    };
    connect(&stages, &Stages::changed, this, refresh);
    connect(&selection, &Selection::paneChanged, this, refresh);
    connect(&stages, &Stages::contentChanged, this, &LevelList::showLevels);
    connect(&camera, &Camera::changed, this, &LevelList::showLevels);
    showLevels();
}

void LevelList::showLevels() {
    const QScopedValueRollback quiet(isFollowingCamera_, true);
    const Size size = stages_->map().grid.size();
    if (std::exchange(shown_, size) != size) {
        QStringList names;
        for (int z = size.levels; z-- > 0;) {
            names << tr("Level %1").arg(z);
        }
        names_.setStringList(names);
    }
    if (const QModelIndex index = names_.index(size.levels - 1 - camera_->viewpoint().level);
        index != currentIndex()) {
        setCurrentIndex(index);
        scrollTo(index, PositionAtCenter);
    }
}

void LevelList::resizeEvent(QResizeEvent* event) {
    QListView::resizeEvent(event);
    doItemsLayout();
    scrollTo(currentIndex(), PositionAtCenter);
}

void LevelList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    if (!isFollowingCamera_ && current.isValid()) {
        follower_->chooseLevel(names_.rowCount() - 1 - current.row());
    }
}

} // namespace wayfront
