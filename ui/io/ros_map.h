#pragma once

#include "core/grid/map.h"

#include <QString>

// A ROS map_server map: a YAML file and the image that it names. Both throw an InputError.
namespace wayfront {

Map readRosMap(const QString& yamlPath);

/// The image goes beside the YAML file, under a name that no other file has.
void writeRosMap(const QString& yamlPath, const Map& map);

} // namespace wayfront
