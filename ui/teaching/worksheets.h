#pragma once

#include "core/lesson/exercise.h"

#include <QString>

namespace wayfront {

/// Where the answers to the worksheets at `path` go.
QString answersPathFor(const QString& path);

/// Two PDFs with a sheet for each exercise: its map, its rules and a blank table; and the same, filled in.
/// Needs a QGuiApplication, but may run on any thread. Throws Cancelled and InputError.
void writeWorksheets(const QString& path, std::span<const Exercise> exercises, Progress& progress);

} // namespace wayfront
