#include "ui/document/shown_ground.h"

namespace wayfront {

ShownGround::ShownGround(Activity& activity, const Document& document) : job_(activity) {
    connect(&document, &Document::mapChanged, this, [this, &document] { follow(document.map()); });
    follow(document.map());
}

void ShownGround::follow(const Map& map) {
    constexpr std::chrono::milliseconds kPatience(10);
    job_.stop();
    if (map.rules.radius > 0) {
        job_.start(
            {}, [this, map](Progress& /*progress*/) { return inflation_.update(map.grid, map.rules.radius); },
            [this](const Grid& inflated) { show(inflated); });
        job_.settle(kPatience);
    }
    if (map.rules.radius == 0 || job_.isBusy()) {
        show(map.grid);
    }
}

void ShownGround::show(const Grid& grid) {
    ground_.show(grid);
    Q_EMIT changed();
}

} // namespace wayfront
