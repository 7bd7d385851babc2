#pragma once

#include "ui/render/raster.h"

namespace wayfront {

/// The colour of each pair of a mark and a ground byte, worked out when it is first needed.
class ColourTable {
public:
    ColourTable(const Theme& theme, const MarkPalette& palette)
        : theme_(&theme),
          palette_(&palette),
          wall_(theme.wall.rgb()),
          colours_(std::max<std::size_t>(1, palette.size()) << 8) {}

    /// Colours `count` blocks.
    void colour(const Mark* marks, const std::uint8_t* ground, int count, QRgb* colours) {
        QRgb* table = colours_.data();
        for (int x = 0; x < count; ++x) {
            QRgb& known = table[(marks[x] << 8) | ground[x]];
            if (known == 0) [[unlikely]] {
                known = compose(marks[x], ground[x]);
            }
            colours[x] = known;
        }
    }

    [[nodiscard]] QRgb wall() const { return wall_; }

private:
    [[nodiscard]] QRgb compose(Mark mark, std::uint8_t ground) const;

    const Theme* theme_;
    const MarkPalette* palette_;
    QRgb wall_;
    std::vector<QRgb> colours_;
};

} // namespace wayfront
