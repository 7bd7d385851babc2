#include "core/formats/path_formats.h"

#include "core/base/numbers.h"

#include <format>

namespace wayfront {
namespace {

template <class Spell>
std::string joinedPoints(std::span<const Point> path, std::string_view separator, Spell spell) {
    std::string text;
    for (const Point point : path) {
        text.append(text.empty() ? "" : separator).append(spell(point));
    }
    return text;
}

std::string pathAsCsv(std::span<const Point> path, const Map& map) {
    return (map.grid.hasLevels() ? "x,y,z\n" : "x,y\n") +
           joinedPoints(path, "", [&](Point point) { return toString(point, map.grid.size()) + "\n"; });
}

std::string pathAsJson(std::span<const Point> path, const Map& map) {
    return "[" +
           joinedPoints(path, ",",
                        [&](Point point) { return "[" + toString(point, map.grid.size()) + "]"; }) +
           "]\n";
}

std::string pathAsPython(std::span<const Point> path, const Map& map) {
    const bool hasLevels = map.grid.hasLevels();
    const auto spell = [=](Point point) {
        return hasLevels ? std::format("({}, {}, {})", point.z, point.y, point.x)
                         : std::format("({}, {})", point.y, point.x);
    };
    return "[" + joinedPoints(path, ", ", spell) +
           (hasLevels ? "]  # (level, row, col)\n" : "]  # (row, col)\n");
}

/// Each pose faces the next, and the last keeps the heading that it arrived with.
std::string pathAsPoses(std::span<const Point> path, const Map& map) {
    const WorldFrame frame = map.frame.value_or(WorldFrame{});
    // ROS refuses a whole number for a float field.
    const auto real = [](double value) {
        const std::string text = formatNumber(value, 6);
        return text.contains('.') ? text : text + ".0";
    };
    std::string text = std::format("header:\n  frame_id: map\nposes:{}\n", path.empty() ? " []" : "");
    double heading = frame.yaw;
    for (std::size_t i = 0; i < path.size(); ++i) {
        const WorldPoint here = frame.centreOf(path[i], map.grid.size());
        if (i + 1 < path.size()) {
            const WorldPoint next = frame.centreOf(path[i + 1], map.grid.size());
            heading = std::atan2(next.y - here.y, next.x - here.x);
        }
        text +=
            std::format("- header: {{frame_id: map}}\n  pose:\n    position: {{x: {}, y: {}, z: 0.0}}\n"
                        "    orientation: {{x: 0.0, y: 0.0, z: {}, w: {}}}\n",
                        real(here.x), real(here.y), real(std::sin(heading / 2)), real(std::cos(heading / 2)));
    }
    return text;
}

} // namespace

std::span<const PathFormatInfo> pathFormatTable() {
    static const std::vector<PathFormatInfo> kTable{
        {PathFormat::Csv, "csv", Text::tr("CSV with x,y columns"), "csv", false, pathAsCsv},
        {PathFormat::Json, "json", Text::tr("JSON list of [x, y]"), "json", false, pathAsJson},
        {PathFormat::Python, "python", Text::tr("Python list of (row, col)"), "py", false, pathAsPython},
        {PathFormat::Ros, "ros", Text::tr("ROS poses in metres"), "yaml", true, pathAsPoses},
    };
    return kTable;
}

std::string writePath(PathFormat format, std::span<const Point> path, const Map& map) {
    const PathFormatInfo& info = rowOf(pathFormatTable(), format);
    if (info.needsFrame && !map.frame) {
        throw InputError(wayfront::Text::tr("poses in metres need a map that came from ROS"));
    }
    if (info.needsFrame &&
        std::ranges::any_of(path, [&](Point point) { return point.z != path.front().z; })) {
        throw InputError(wayfront::Text::tr("poses in metres need a path that keeps to one level"));
    }
    return info.write(path, map);
}

} // namespace wayfront
