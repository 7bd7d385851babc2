#pragma once

#include "ui/io/map_formats.h"

namespace wayfront {

// A ROS map_server map: a YAML file and the image that it names.

/// Throws an InputError.
Loaded readRosMap(const QString& yamlPath);

/// The YAML file in its folder that names an image, if there is one; that of the same name first.
QString rosDescriptionOf(const QString& imagePath);

/// The image goes beside the YAML file, and replaces none but that of an earlier export to it.
std::vector<NewFile> rosFilesOf(const QString& yamlPath, const Project& project);

} // namespace wayfront
