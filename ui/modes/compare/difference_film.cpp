#include "ui/modes/compare/difference_film.h"

namespace wayfront {

DifferenceFilm::DifferenceFilm(std::shared_ptr<const Run> first, std::shared_ptr<const Run> second)
    : runs_{std::move(first), std::move(second)},
      cursors_{Cursor(runs_[0]->trace()), Cursor(runs_[1]->trace())},
      marks_(runs_[0]->layout().size()) {}

void DifferenceFilm::seek(int step) {
    constexpr std::array kByClosed{kNeither, kFirst, kSecond, kBoth};
    const auto closed = [this](int which, Cell cell) {
        return static_cast<int>((cursors_[which].states()[cell] & (kClosed | kClosedBackward)) != 0);
    };
    for (Cursor& cursor : cursors_) {
        cursor.seek(step);
        for (const Span span : cursor.takeChanges()) {
            Mark* mark = marks_.edit(span);
            for (int x = span.left; x < span.right; ++x, ++mark) {
                const Cell cell = runs_[0]->layout().cell({x, span.y, span.z});
                --counts_[*mark];
                *mark = kByClosed[closed(0, cell) + (2 * closed(1, cell))];
                ++counts_[*mark];
            }
        }
    }
    marks_.mergeEdits();
}

MarkPalette DifferenceFilm::palette(const Theme& theme, const View& /*view*/) const {
    return {{},
            {mixed(theme.floor, theme.wall, 0.26)},
            {theme.closedLate, true},
            {mixed(theme.floor, theme.path, 0.65), true}};
}

void DifferenceFilm::paint(QPainter& painter, const View& view, const Theme& theme) const {
    for (const Cursor& cursor : cursors_) {
        if (cursor.step() == step() && step() > 0) {
            paintOutline(painter, view, runs_[0]->layout().point(cursor.focus()), theme.ink);
        }
    }
}

std::optional<Point> DifferenceFilm::focus() const {
    const Cursor& longer = std::ranges::max(cursors_[0], cursors_[1], {}, &Cursor::step);
    return step() > 0 ? std::optional(runs_[0]->layout().point(longer.focus())) : std::nullopt;
}

Text DifferenceFilm::caption() const {
    return Text::tr("Expanded by %1 only: %2 · by %3 only: %4 · by both: %5")
        .arg(describe(runs_[0]->query().options))
        .arg(counts_[kFirst])
        .arg(describe(runs_[1]->query().options))
        .arg(counts_[kSecond])
        .arg(counts_[kBoth]);
}

Legend DifferenceFilm::legend(const Theme& theme) const {
    const MarkPalette styles = palette(theme, {});
    const auto only = [this](int which) {
        return Text::tr("%1 only").arg(describe(runs_[which]->query().options));
    };
    return {{Symbol::Square, styles[kFirst].colour, only(0)},
            {Symbol::Square, styles[kSecond].colour, only(1)},
            {Symbol::Square, styles[kBoth].colour, Text::tr("both")}};
}

} // namespace wayfront
