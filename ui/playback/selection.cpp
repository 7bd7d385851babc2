#include "ui/playback/selection.h"

namespace wayfront {

Selection::Selection(const Document& document, const Director& director)
    : document_(&document), director_(&director) {
    connect(&document, &Document::replaced, this, [this] {
        breakpoints_.clear();
        hovered_.reset();
        select(std::nullopt);
    });
}

std::optional<Point> Selection::onMap(std::optional<Point> cell) const {
    return cell && document_->map().grid.contains(*cell) ? cell : std::nullopt;
}

int Selection::pane() const {
    return pane_ < director_->paneCount() ? pane_ : 0;
}

void Selection::hover(std::optional<Point> cell) {
    if (std::exchange(hovered_, cell) != cell) {
        Q_EMIT changed();
    }
}

void Selection::select(std::optional<Point> cell) {
    selected_ = cell;
    Q_EMIT changed();
}

void Selection::choosePane(int pane) {
    if (std::exchange(pane_, pane) != pane) {
        Q_EMIT paneChanged();
    }
}

void Selection::toggleBreakpoint() {
    if (const std::optional<Point> target = cell()) {
        if (std::erase(breakpoints_, *target) == 0) {
            breakpoints_.push_back(*target);
        }
        Q_EMIT breakpointsChanged();
        Q_EMIT changed();
    }
}

} // namespace wayfront
