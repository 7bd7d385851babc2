#include "ui/render/carving_film.h"

#include "ui/render/ground.h"

namespace wayfront {

CarvingFilm::CarvingFilm(const MazeOptions& options, std::shared_ptr<const Trace> trace)
    : Film(Text::tr("%1 · %2 · seed %3")
               .arg(infoOf(options.generator).label)
               .arg(toString(trace->layout().size()))
               .arg(options.seed)),
      options_(options),
      initial_(infoOf(options.generator).initial),
      trace_(std::move(trace)),
      cursor_(*trace_),
      ground_(trace_->layout().size(), Pyramid::Merge::Ground) {
    for (int y = 0; y < ground_.size().height; ++y) {
        copyTiles({y, 0, ground_.size().width});
    }
    ground_.mergeEdits();
}

void CarvingFilm::copyTiles(Span span) {
    const CellState* first = cursor_.states() + trace_->layout().cell({span.left, span.y});
    std::transform(first, first + (span.right - span.left), ground_.edit(span),
                   [initial = initial_](CellState state) { return groundByteOf(state ^ initial); });
}

void CarvingFilm::approach(int target, int most) {
    seek(target >= length() ? target : std::clamp(target, cursor_.step() - most, cursor_.step() + most));
}

void CarvingFilm::seek(int step) {
    isFinished_ = step >= length();
    if (isFinished_) {
        return;
    }
    cursor_.seek(step);
    for (const Span span : cursor_.takeChanges()) {
        copyTiles(span);
    }
    ground_.mergeEdits();
}

void CarvingFilm::paint(QPainter& painter, const View& view, const Theme& theme) const {
    if (step() > 0 && step() < length()) {
        paintOutline(painter, view, trace_->layout().point(cursor_.focus()), theme.open);
    }
}

} // namespace wayfront
