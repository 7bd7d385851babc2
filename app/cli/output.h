#pragma once

#include "app/cli/options.h"
#include "core/project/project.h"
#include "ui/io/map_formats.h"
#include "ui/render/picture.h"

#include <span>

namespace wayfront::cli {

/// One line on standard error.
void report(std::string message);

std::string toJson(std::span<const Point> path, const Map& map);

/// Saves, and reports what the format left out.
/// A path of "-" is standard output, in the format of `suffix`. The file that was read is replaced only by a
/// map that holds all that it did.
void saveAndReportLoss(const QString& path, const Loaded& loaded, const QString& suffix);

/// The option that gives that suffix.
void declareOutputFormat(CLI::App& command, QString& suffix);

/// Throws an InputError if `path` is one of the files that were read.
void refuseToReplaceInput(const QString& path, const Loaded& loaded);

/// Runs work that draws, with no display.
void drawOffscreen(const std::function<void(Progress&)>& work);

void writePictureOffscreen(const QString& path, const Picture& picture);

} // namespace wayfront::cli
