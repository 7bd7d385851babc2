#include "ui/render/colour_table.h"

namespace wayfront {

[[gnu::noinline]] QRgb ColourTable::compose(Mark mark, std::uint8_t ground) const {
    // Any wall at all is plain to see, and the steep middle keeps a maze from turning flat grey.
    constexpr std::array kWallOpacity{0.0,  0.36, 0.37, 0.38, 0.38, 0.39, 0.39, 0.46,
                                      0.56, 0.68, 0.78, 0.85, 0.9,  0.94, 0.97, 1.0};
    const auto tile = std::max<Tile>(kFloor, ground & 15);
    const MarkStyle style = palette_->empty() ? MarkStyle{} : (*palette_)[mark];
    const double opacity = style.colour.alphaF();
    // In a block that is partly wall, the mark on the rest must not drown.
    const bool isShared = ground >> 4 < 15 && opacity > 0 && !style.coversWalls;
    const auto walled = [&](const QColor& colour) {
        return mixed(colour, theme_->wall, kWallOpacity[ground >> 4] * (isShared ? 0.55 : 1));
    };
    const QColor floor = theme_->colourOf(tile);
    return (style.coversWalls ? mixed(walled(floor), style.colour, opacity)
                              : walled(mixed(floor, style.colour,
                                             opacity * (isTerrain(tile) || tile == kStair ? 0.55 : 1))))
        .rgb();
}

} // namespace wayfront
