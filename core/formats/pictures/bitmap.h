#pragma once

#include "core/grid/geometry.h"

#include <optional>
#include <vector>

namespace wayfront {

/// A pixel's strong colour, if it has one.
enum class Hue : std::uint8_t { None, Red, Green, Blue, Yellow, Transparent };

constexpr Hue hueOf(int red, int green, int blue) {
    constexpr int kVivid = 80;
    const int most = std::max(red, std::max(green, blue));
    const int least = std::min(red, std::min(green, blue));
    if (most - least < kVivid) {
        return Hue::None;
    }
    if (blue == most && 3 * (most - red) > most - least) {
        return 3 * (most - green) > most - least || blue > green ? Hue::Blue : Hue::Green;
    }
    if (blue == least && 2 * std::abs(red - green) < most - least) {
        return Hue::Yellow;
    }
    return green == most ? Hue::Green : Hue::Red;
}

/// A decoded picture. Its pixels are row by row.
struct Bitmap {
    Size size;
    std::vector<std::uint8_t> greys; ///< White where transparent.
    std::vector<Hue> hues{};         ///< Empty if it has neither colour nor transparency.
    bool hasPixelPerCell = false;    ///< Known, from how it was written.
};

constexpr int kMaxCellPixels = 256;

/// What is not given is taken from the picture. Transparent pixels are always free.
struct PictureOptions {
    std::optional<int> threshold{}; ///< Greys below it, of 0 to 255, are dark.
    std::optional<int> cellSize{};  ///< Pixels a side, counted from the picture's own corner.
    bool invert = false;            ///< Whether light, not dark, is wall.
};

} // namespace wayfront
