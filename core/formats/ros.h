#pragma once

#include "core/grid/map.h"

#include <array>
#include <string>
#include <string_view>

// The YAML half of a ROS map_server map. Decoding the image is up to the caller.
namespace wayfront {

// The greys that savers write.
constexpr std::uint8_t kRosOccupied = 0;
constexpr std::uint8_t kRosUnknown = 205;
constexpr std::uint8_t kRosFree = 254;

enum class RosMode : std::uint8_t { Trinary, Scale, Raw };

struct RosDescription {
    std::string image; ///< Absolute, or relative to the YAML file.
    WorldFrame frame;
    double occupiedThreshold = 0.65;
    double freeThreshold = 0.196;
    bool negate = false;
    RosMode mode = RosMode::Trinary;

    /// The tile of an opaque pixel.
    [[nodiscard]] Tile tileOf(int grey) const;
    /// What nav2 publishes for one: 0 to 100, or -1 for unknown.
    [[nodiscard]] int occupancyOf(int grey) const;
    /// A grey for each tile up to kStair that reads back as that tile, if the mode can tell it.
    [[nodiscard]] std::array<std::uint8_t, kStair + 1> greys() const;
};

/// As nav2 turns colour into grey: GraphicsMagick's Rec. 601 luma, in 16 bits and then cut to 8.
constexpr int rosGreyOf(int red, int green, int blue) {
    return ((((299 * red) + (587 * green) + (114 * blue)) * 257) + 500) / 257000;
}

/// Throws an InputError.
RosDescription readRosDescription(std::string_view yaml);
std::string writeRosDescription(const RosDescription& description);

} // namespace wayfront
