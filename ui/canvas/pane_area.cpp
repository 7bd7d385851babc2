#include "ui/canvas/pane_area.h"

#include "ui/canvas/minimap.h"
#include "ui/io/translation.h"
#include "ui/widgets/elided_label.h"

#include <QGridLayout>

namespace wayfront {
namespace {

/// The place of a search that has finished among those of all the panes; 0 if it has not.
int placeOf(const Film& film, const Films& films) {
    if (films.size() < 2 || !film.isRanked() || film.step() < film.length()) {
        return 0;
    }
    return 1 + static_cast<int>(std::ranges::count_if(films, [&](const auto& other) {
               return other->length() > 0 && other->length() < film.length();
           }));
}

} // namespace

PaneArea::PaneArea(const Stages& stages, Camera& camera, Selection& selection, Toolbox& tools)
    : stages_(&stages), camera_(&camera), selection_(&selection), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setSpacing(2);
    grid_->setSizeConstraint(QLayout::SetNoConstraint);
    setMinimumSize(380, 240);
    for (int index = 0; index < kMaxPanes; ++index) {
        const Pane& pane = panes_.emplace_back(
            Pane{new QWidget(this), new ElidedLabel, new Canvas(stages, camera, selection, tools, index)});
        new Minimap(stages, camera, *pane.canvas, index);
        pane.frame->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        pane.caption->setObjectName("caption");
        pane.caption->setContentsMargins(10, 6, 6, 2);
        pane.caption->setAutoFillBackground(true);
        QPalette colours = pane.caption->palette();
        colours.setColor(QPalette::Window, stages.theme().backdrop);
        pane.caption->setPalette(colours);
        auto* column = new QVBoxLayout(pane.frame);
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addWidget(pane.caption);
        column->addWidget(pane.canvas, 1);
    }
    setFocusProxy(panes_.front().canvas);
    connect(&stages, &Stages::contentChanged, this, &PaneArea::arrange);
    connect(&stages, &Stages::changed, this, &PaneArea::updateCaptions);
    connect(&selection, &Selection::paneChanged, this, &PaneArea::updateCaptions);
    connect(&selection, &Selection::wantedInView, this,
            [this](Point cell) { camera_->bringIntoView(panes_.front().canvas->view(), cell); });
}

void PaneArea::present(PaneStyle style, PaneSummary* summary) {
    if (summary_ != nullptr) {
        summary_->hide();
        grid_->removeWidget(summary_);
    }
    style_ = style;
    summary_ = summary;
    arranged_ = {};
    arrange();
    updateCaptions();
}

void PaneArea::zoom(double factor) {
    const View view = panes_.front().canvas->view();
    camera_->zoom(view, view.area.center(), factor);
}

void PaneArea::arrange() {
    constexpr QSize kLeastForSummary(400, 220);
    const auto count = static_cast<int>(stages_->films().size());
    const Size map = stages_->map().grid.size();
    int strip = summary_ != nullptr ? summary_->heightAsStrip() : 0;
    int columns = layoutFor(count, map, size() - QSize(0, strip)).columns;
    if (const int whole = layoutFor(count, map, size()).columns;
        count % whole != 0 && (size() / 2).boundedTo(kLeastForSummary) == kLeastForSummary) {
        columns = whole;
        strip = 0;
    }
    if (std::exchange(arranged_, {count, columns, strip}) == std::array{count, columns, strip}) {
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
    grid_->setRowMinimumHeight(kMaxPanes, strip);
    if (summary_ != nullptr) {
        grid_->removeWidget(summary_);
        strip > 0 ? grid_->addWidget(summary_, kMaxPanes, 0, 1, columns)
                  : grid_->addWidget(summary_, count / columns, count % columns);
        summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        summary_->setMaximumHeight(strip > 0 ? strip : QWIDGETSIZE_MAX);
        summary_->setStrip(strip > 0);
        summary_->show();
    }
}

void PaneArea::updateCaptions() {
    const Films& films = stages_->films();
    for (int index = 0; index < std::ssize(films); ++index) {
        ElidedLabel& label = *panes_[index].caption;
        const QString caption = translated(films[index]->caption());
        const int place = placeOf(*films[index], films);
        label.setLines(style_.captionLines);
        label.setText(place > 0 ? tr("#%1 for fewest expanded · %2").arg(place).arg(caption) : caption);
        QFont bold = font();
        bold.setBold(films.size() > 1 && index == selection_->pane() && style_.marksChosen);
        label.setFont(bold);
    }
}

} // namespace wayfront
