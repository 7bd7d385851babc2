#pragma once

#include "core/formats/project.h"
#include "ui/render/picture.h"

#include <span>

namespace wayfront::cli {

/// One line on standard error.
void report(std::string message);

std::string toJson(std::span<const Point> path);

/// Saves, and reports what the format left out.
void saveAndReportLoss(const QString& path, const Project& project);

/// Needs no display.
void writePictureOffscreen(const QString& path, const Picture& picture);

} // namespace wayfront::cli
