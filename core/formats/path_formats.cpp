#include "core/formats/path_formats.h"

#include "core/base/numbers.h"

#include <format>

namespace wayfront {
namespace {

enum class Axes : std::uint8_t { ColumnFirst, RowFirst };

/// The coordinates of each place between `open` and `close`.
std::string joinedPlaces(std::span<const Point> path, const Map& map, const Curve& curve, Axes axes,
                         std::string_view open, std::string_view close, std::string_view separator) {
    std::string text;
    const auto add = [&](const std::string& x, const std::string& y, int z) {
        const std::string level = map.grid.hasLevels() ? std::to_string(z) : "";
        text.append(text.empty() ? "" : separator).append(open);
        if (axes == Axes::RowFirst) {
            text.append(level).append(level.empty() ? "" : ", ").append(y).append(", ").append(x);
        } else {
            text.append(x).append(",").append(y).append(level.empty() ? "" : ",").append(level);
        }
        text.append(close);
    };
    for (const Vector2 place : curve.isReshaped ? curve.places : std::span<const Vector2>()) {
        add(formatNumber(place.x, 9), formatNumber(place.y, 9), path.front().z);
    }
    for (const Point cell : curve.isReshaped ? std::span<const Point>() : path) {
        add(std::to_string(cell.x), std::to_string(cell.y), cell.z);
    }
    return text;
}

std::string pathAsCsv(std::span<const Point> path, const Map& map, const Curve& curve) {
    return (map.grid.hasLevels() ? "x,y,z\n" : "x,y\n") +
           joinedPlaces(path, map, curve, Axes::ColumnFirst, "", "\n", "");
}

std::string pathAsJson(std::span<const Point> path, const Map& map, const Curve& curve) {
    return "[" + joinedPlaces(path, map, curve, Axes::ColumnFirst, "[", "]", ",") + "]\n";
}

std::string pathAsPython(std::span<const Point> path, const Map& map, const Curve& curve) {
    return "[" + joinedPlaces(path, map, curve, Axes::RowFirst, "(", ")", ", ") +
           (map.grid.hasLevels() ? "]  # (level, row, col)\n" : "]  # (row, col)\n");
}

std::string pathAsPoses(std::span<const Point> path, const Map& map, const Curve& curve) {
    // ROS refuses a whole number for a float field.
    const auto real = [](double value) {
        const std::string text = formatNumber(value, 6);
        return text.contains('.') ? text : text + ".0";
    };
    std::string text = std::format("header:\n  frame_id: map\nposes:{}\n", path.empty() ? " []" : "");
    const Curve centres{{std::from_range, path | std::views::transform(Vector2::of)}};
    for (const auto& [here, heading] : (curve.places.empty() ? centres : curve).poses(map)) {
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

std::string writePath(PathFormat format, std::span<const Point> path, const Map& map, const Curve& curve) {
    const PathFormatInfo& info = rowOf(pathFormatTable(), format);
    if (info.needsFrame && !map.frame) {
        throw InputError(wayfront::Text::tr("poses in metres need a map that came from ROS"));
    }
    if (info.needsFrame &&
        std::ranges::any_of(path, [&](Point point) { return point.z != path.front().z; })) {
        throw InputError(wayfront::Text::tr("poses in metres need a path that keeps to one level"));
    }
    return info.write(path, map, curve);
}

} // namespace wayfront
