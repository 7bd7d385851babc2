#include "ui/document/shown_ground.h"

#include <QDeadlineTimer>

namespace wayfront {

ShownGround::ShownGround(Activity& activity, const Document& document) : job_(activity) {
    nextSlice_.setSingleShot(true);
    connect(&nextSlice_, &QTimer::timeout, this, &ShownGround::catchUp);
    connect(&document, &Document::mapChanged, this, [this, &document] { follow(document.map()); });
    follow(document.map());
}

void ShownGround::follow(const Map& map) {
    constexpr std::chrono::milliseconds kPatience(10);
    job_.stop();
    if (map.rules.radius > 0) {
        job_.start(
            {}, [this, map](Progress& /*progress*/) { return inflation_.update(map.grid, map.rules); },
            [this](const Grid& inflated) { show(inflated); });
        job_.deliverWithin(kPatience);
    }
    if (map.rules.radius == 0 || job_.isBusy()) {
        show(map.grid);
    }
}

void ShownGround::show(const Grid& grid) {
    ground_.aimAt(grid);
    catchUp();
}

void ShownGround::catchUp() {
    for (const QDeadlineTimer deadline(10, Qt::PreciseTimer); ground_.isBehind() && !deadline.hasExpired();) {
        ground_.catchUp();
    }
    if (ground_.isBehind()) {
        nextSlice_.start(0);
    }
    Q_EMIT changed();
}

} // namespace wayfront
