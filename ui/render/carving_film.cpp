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
    for (const Span row : Rect::of(ground_.size()).rows()) {
        copyTiles(row);
    }
    ground_.mergeEdits();
}

void CarvingFilm::copyTiles(Span span) {
    const CellState* first = cursor_.states() + trace_->layout().cell(span.first());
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

std::optional<Point> CarvingFilm::focus() const {
    return step() > 0 && step() < length() ? std::optional(trace_->layout().point(cursor_.focus()))
                                           : std::nullopt;
}

void CarvingFilm::paint(QPainter& painter, const View& view, const Theme& theme) const {
    if (const std::optional<Point> cell = focus()) {
        paintOutline(painter, view, *cell, theme.open);
    }
}

} // namespace wayfront
