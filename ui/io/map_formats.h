#pragma once

#include "core/formats/movingai.h"
#include "core/formats/project.h"
#include "ui/io/files.h"

#include <QStringList>

// The one table of map file formats, behind Open, Save, drag and drop, and the command line.
namespace wayfront {

/// What a project may have besides walls; a bit each.
enum Feature : std::uint8_t { kEndpoints = 1, kTerrain = 2, kUnknownCells = 4, kFrame = 8, kStudy = 16 };

struct MapFormat;

/// What a file held that a project has no place for.
struct Unkept {
    Text what{};
    const MapFormat* format = nullptr; ///< The file's, in which one would expect to get it back.
};

struct Loaded {
    Project project;
    std::optional<Scenario> scenario{};
    QStringList files{}; ///< All that were read.
    Unkept unkept{};
};

struct MapFormat {
    Text label;
    QStringList suffixes; ///< In lower case; the first is the usual one.
    unsigned holds;       ///< Features.
    Loaded (*read)(const QString& path);
    /// The file at `path` comes last. Null if the format is only read.
    std::vector<NewFile> (*write)(const QString& path, const Project& project);
    bool isImage = false;
};

/// The first is Wayfront's own, which holds everything.
std::span<const MapFormat> mapFormatTable();

/// By its suffix. A file with an unknown suffix is read as a text map.
const MapFormat& formatToRead(const QString& path);

// These throw an InputError that names the file.
const MapFormat& formatToWrite(const QString& path);
Loaded loadFile(const QString& path);
/// Returns the checksum of the file at `path`.
std::uint32_t saveFile(const QString& path, const Project& project, const Progress& progress = {});

/// With its map, which is looked for beside it unless `mapPath` is given.
Loaded loadScenario(const QString& path, const QString& mapPath = {});

/// A list of what the format would leave out; empty if nothing.
Text lostIn(const MapFormat& format, const Project& project, const Unkept& unkept = {});

} // namespace wayfront
