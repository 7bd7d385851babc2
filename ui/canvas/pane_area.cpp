#include "ui/canvas/pane_area.h"

#include "ui/canvas/minimap.h"
#include "ui/io/translation.h"
#include "ui/widgets/elided_label.h"

#include <QGridLayout>

namespace wayfront {
namespace {

/// The place of a search that has finished among those of all the panes; 0 if it has not.
int placeOf(const Film& film, const Films& films) {
    if (films.size() < 2 || dynamic_cast<const SearchFilm*>(&film) == nullptr ||
        film.step() < film.length()) {
        return 0;
    }
    return 1 + static_cast<int>(std::ranges::count_if(films, [&](const auto& other) {
               return other->length() > 0 && other->length() < film.length();
           }));
}

} // namespace

PaneArea::PaneArea(Workbench& bench) : bench_(&bench), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setSpacing(2);
    grid_->setSizeConstraint(QLayout::SetNoConstraint);
    setMinimumSize(380, 240);
    for (int index = 0; index < kMaxPanes; ++index) {
        const Pane& pane =
            panes_.emplace_back(Pane{new QWidget(this), new ElidedLabel, new Canvas(bench, index)});
        new Minimap(bench, *pane.canvas, index);
        pane.caption->setObjectName("caption");
        pane.caption->setContentsMargins(10, 6, 6, 2);
        pane.caption->setAutoFillBackground(true);
        QPalette colours = pane.caption->palette();
        colours.setColor(QPalette::Window, bench.theme.backdrop);
        pane.caption->setPalette(colours);
        auto* column = new QVBoxLayout(pane.frame);
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addWidget(pane.caption);
        column->addWidget(pane.canvas, 1);
    }
    setFocusProxy(panes_.front().canvas);
    connect(&bench.player, &Player::filmsChanged, this, &PaneArea::arrange);
    connect(&bench.player, &Player::changed, this, &PaneArea::updateCaptions);
    connect(&bench.spotlight, &Spotlight::paneChanged, this, &PaneArea::updateCaptions);
    arrange();
    updateCaptions();
}

void PaneArea::zoom(double factor) {
    const View view = panes_.front().canvas->view();
    bench_->camera.zoom(view, view.area.center(), factor);
}

void PaneArea::bringIntoView(Point cell) {
    bench_->camera.bringIntoView(panes_.front().canvas->view(), cell);
}

void PaneArea::arrange() {
    const auto count = static_cast<int>(bench_->player.films().size());
    const int columns = columnsFor(count, bench_->document.map().grid.size(), size());
    if (std::exchange(arranged_, {count, columns}) == std::pair(count, columns)) {
        return;
    }
    for (int index = 0; index < kMaxPanes; ++index) {
        QWidget* frame = panes_[index].frame;
        grid_->removeWidget(frame);
        if (index < count) {
            grid_->addWidget(frame, index / columns, index % columns);
        }
        frame->setVisible(index < count);
        grid_->setColumnStretch(index, static_cast<int>(index < columns));
        grid_->setRowStretch(index, static_cast<int>(index * columns < count));
    }
}

void PaneArea::updateCaptions() {
    const Films& films = bench_->player.films();
    for (int index = 0; index < std::ssize(films); ++index) {
        ElidedLabel& label = *panes_[index].caption;
        const QString caption = translated(films[index]->caption());
        const int place = placeOf(*films[index], films);
        label.setLines(films.size() > 1 && bench_->document.setup().driving ? 2 : 1);
        label.setText(place > 0 ? tr("#%1 · %2").arg(place).arg(caption) : caption);
        QFont bold = font();
        bold.setBold(films.size() > 1 && index == bench_->spotlight.pane() &&
                     !bench_->document.setup().driving);
        label.setFont(bold);
    }
}

} // namespace wayfront
