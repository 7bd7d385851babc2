#include "ui/render/theme.h"

#include <cmath>

namespace wayfront {

Theme Theme::light() {
    return {.backdrop = 0xE8EAEE,
            .ink = 0x20242C,
            .floor = 0xFCFCFA,
            .wall = 0x2F3541,
            .wallTop = 0x7B869B,
            .steepest = 0x6C7E99,
            .unknown = 0xC4C1BB,
            .margin = 0xE6CFDD,
            .stair = 0x9D86E0,
            .open = 0x00B283,
            .closedEarly = 0xFDF0D2,
            .closedLate = 0xF6C169,
            .openBackward = 0xC2629A,
            .closedBackwardEarly = 0xEFE7F8,
            .closedBackwardLate = 0xCDB6EA,
            .reachable = 0xC5E4F7,
            .path = 0x0068AD,
            .casing = 0xFFFFFF,
            .goal = 0xD55E00};
}

Theme Theme::dark() {
    return {.backdrop = 0x14161B,
            .ink = 0xE8EAEE,
            .floor = 0x22262E,
            .wall = 0x7F8898,
            .wallTop = 0x7F8898,
            .steepest = 0x47608F,
            .unknown = 0x413F3C,
            .margin = 0x4E3648,
            .stair = 0x7D68C4,
            .open = 0x17C795,
            .closedEarly = 0x5A3A2E,
            .closedLate = 0xA8562B,
            .openBackward = 0xE08FBE,
            .closedBackwardEarly = 0x3D3566,
            .closedBackwardLate = 0x6A4FB0,
            .reachable = 0x214158,
            .path = 0x66C2F5,
            .casing = 0x10141A,
            .goal = 0xFF8A3D};
}

QColor Theme::colourOf(Tile tile) const {
    switch (tile) {
    case kWall:
        return wall;
    case kUnknown:
        return unknown;
    case kMargin:
        return margin;
    case kStair:
        return stair;
    default:
        return tile == kFloor ? floor : mixed(floor, steepest, static_cast<double>(tile) / kMaxCost);
    }
}

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto mix = [share](int a, int b) { return qRound(std::lerp(a, b, share)); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

} // namespace wayfront
