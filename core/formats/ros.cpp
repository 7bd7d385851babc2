#include "core/formats/ros.h"

#include "core/base/numbers.h"
#include "core/formats/lines.h"

#include <yaml-cpp/yaml.h>

namespace wayfront {
namespace {

std::span<const Choice<RosMode>> rosModeTable() {
    static const std::vector<Choice<RosMode>> kTable{
        {RosMode::Trinary, "trinary", {}}, {RosMode::Scale, "scale", {}}, {RosMode::Raw, "raw", {}}};
    return kTable;
}

InputError faultIn(const YAML::Mark& mark, const Text& cause) {
    return Line{{}, mark.line + 1}.fault(cause);
}

YAML::Node required(const YAML::Node& root, const char* key) {
    const YAML::Node node = root[key];
    if (!node || node.IsNull()) {
        throw InputError(wayfront::Text::tr("\"%1\" is missing").arg(key));
    }
    return node;
}

/// yaml-cpp's own conversion follows the global locale.
double realOf(const YAML::Node& node, const char* key) {
    const std::optional<double> number = parseNumber<double>(trimmed(node.Scalar(), "+"));
    if (!number) {
        throw faultIn(node.Mark(), Text::tr("\"%1\" must be a number").arg(key));
    }
    return *number;
}

RosDescription describedBy(const YAML::Node& root) {
    if (!root.IsMap()) {
        throw InputError(Text::tr("this is not a ROS map description"));
    }
    const auto real = [&root](const char* key) { return realOf(required(root, key), key); };
    RosDescription description;
    description.image = required(root, "image").as<std::string>();
    description.frame.resolution = real("resolution");
    if (description.frame.resolution <= 0) {
        throw faultIn(root["resolution"].Mark(), Text::tr("\"%1\" must be above 0").arg("resolution"));
    }
    const YAML::Node origin = required(root, "origin");
    if (!origin.IsSequence() || origin.size() != 3) {
        throw faultIn(origin.Mark(), Text::tr("\"origin\" must be [x, y, yaw]"));
    }
    description.frame.origin = {realOf(origin[0], "origin"), realOf(origin[1], "origin")};
    // Some savers write a yaw of nan.
    description.frame.yaw =
        lowerCase(trimmed(origin[2].Scalar(), "+-.")) == "nan" ? 0 : realOf(origin[2], "origin");
    description.occupiedThreshold = real("occupied_thresh");
    description.freeThreshold = real("free_thresh");
    const YAML::Node negate = required(root, "negate");
    const std::optional<int> negateNumber = parseNumber<int>(negate.Scalar());
    description.negate = negateNumber ? *negateNumber != 0 : negate.as<bool>();
    if (root["mode"]) {
        description.mode = idNamed(rosModeTable(), lowerCase(excerpt(root["mode"].Scalar())));
    }
    return description;
}

} // namespace

int RosDescription::occupancyOf(int grey) const {
    const Tile tile = tileOf(grey);
    if (tile == kUnknown) {
        return -1;
    }
    if (mode == RosMode::Raw) {
        return grey;
    }
    const double darkness = (negate ? grey : 255 - grey) / 255.0;
    const double grade = isTerrain(tile) ? (darkness - freeThreshold) / (occupiedThreshold - freeThreshold)
                                         : static_cast<double>(tile == kWall);
    return static_cast<int>(std::lround(100 * grade));
}

Tile RosDescription::tileOf(int grey) const {
    const bool raw = mode == RosMode::Raw;
    if (raw && grey > 100) {
        return kUnknown;
    }
    const double darkness = negate ? grey / 255.0 : 1 - (grey / 255.0);
    const double occupancy = raw ? grey / 100.0 : darkness;
    if (occupancy >= occupiedThreshold) {
        return kWall;
    }
    if (occupancy <= freeThreshold) {
        return kFloor;
    }
    if (mode == RosMode::Trinary) {
        return kUnknown;
    }
    const double grade = (occupancy - freeThreshold) / (occupiedThreshold - freeThreshold);
    return static_cast<Tile>(kFloor + std::ceil(grade * (kMaxCost - kFloor)));
}

std::array<std::uint8_t, kStair + 1> RosDescription::greys() const {
    std::array<std::uint8_t, kStair + 1> greys{};
    const bool raw = mode == RosMode::Raw;
    greys.fill(raw ? 0 : kRosFree);
    greys[kWall] = raw ? 100 : kRosOccupied;
    greys[kUnknown] = raw ? 255 : kRosUnknown;
    for (int grey = 255; grey >= 0; --grey) {
        if (const Tile tile = tileOf(grey); isTerrain(tile)) {
            greys[tile] = static_cast<std::uint8_t>(grey);
        }
    }
    return greys;
}

RosDescription readRosDescription(std::string_view yaml) {
    constexpr std::size_t kMaxBytes = 1 << 16;
    if (yaml.size() > kMaxBytes) {
        throw InputError(Text::tr("it is too large to be a ROS map description"));
    }
    contentLines(yaml, kMaxBytes); // Names empty and binary files for what they are.
    try {
        std::string text(yaml);
        if (!text.contains('\n')) {
            std::ranges::replace(text, '\r', '\n');
        }
        return describedBy(YAML::Load(text));
    } catch (const YAML::Exception& error) {
        throw faultIn(error.mark, Text::tr("not valid YAML for a ROS map (%1)").arg(error.msg));
    }
}

std::string writeRosDescription(const RosDescription& description) {
    const WorldFrame& frame = description.frame;
    YAML::Emitter out; // Given only text: its numbers would follow the global locale.
    out << YAML::BeginMap << "image" << description.image << "mode"
        << std::string(rowOf(rosModeTable(), description.mode).name) << "resolution"
        << formatExactly(frame.resolution) << "origin" << YAML::Flow
        << std::vector{formatExactly(frame.origin.x), formatExactly(frame.origin.y), formatExactly(frame.yaw)}
        << "negate" << (description.negate ? "1" : "0") << "occupied_thresh"
        << formatExactly(description.occupiedThreshold) << "free_thresh"
        << formatExactly(description.freeThreshold) << YAML::EndMap;
    return std::string(out.c_str()) + "\n";
}

} // namespace wayfront
