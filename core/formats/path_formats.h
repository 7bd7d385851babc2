#pragma once

#include "core/base/text.h"
#include "core/grid/map.h"
#include "core/route/router.h"

#include <span>
#include <string>

namespace wayfront {

enum class PathFormat : std::uint8_t { Csv, Json, Python, Ros };

struct PathFormatInfo {
    PathFormat id;
    std::string_view name;
    Text label;
    std::string_view suffix;
    bool needsFrame;
    std::string (*write)(std::span<const Point> path, const Map& map, const Curve& curve);
};

std::span<const PathFormatInfo> pathFormatTable();

/// A curve gives the poses, and if it is reshaped, the fractional cells of the other formats. Throws an
/// InputError if the format needs world coordinates that the path does not have.
std::string writePath(PathFormat format, std::span<const Point> path, const Map& map,
                      const Curve& curve = {});

} // namespace wayfront
