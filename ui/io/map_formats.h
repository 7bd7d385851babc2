#pragma once

#include "core/formats/movingai.h"
#include "core/formats/project.h"

#include <QStringList>

// The one table of map file formats, behind Open, Save, drag and drop, and the command line.
namespace wayfront {

/// What a project may have besides walls; a bit each.
enum Feature : std::uint8_t { kEndpoints = 1, kTerrain = 2, kUnknownCells = 4, kFrame = 8, kStudy = 16 };

struct Loaded {
    Project project;
    std::optional<Scenario> scenario{};
};

struct MapFormat {
    Text label;
    QStringList suffixes; ///< In lower case; the first is the usual one.
    unsigned holds;       ///< Features.
    Loaded (*read)(const QString& path);
    void (*write)(const QString& path, const Project& project); ///< Null if it is only read.
    bool isImage = false;
};

/// The first is Wayfront's own, which holds everything.
std::span<const MapFormat> mapFormatTable();

/// By its suffix. A file with an unknown suffix is read as a text map.
const MapFormat& formatToRead(const QString& path);

// These throw an InputError that names the file.
const MapFormat& formatToWrite(const QString& path);
Loaded loadFile(const QString& path);
void saveFile(const QString& path, const Project& project);

/// With its map, which is looked for beside it unless `mapPath` is given.
Loaded loadScenario(const QString& path, const QString& mapPath = {});

/// A list of what the format would leave out; empty if nothing.
Text lostIn(const MapFormat& format, const Project& project);

} // namespace wayfront
