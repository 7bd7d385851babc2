#pragma once

#include "core/formats/movingai.h"
#include "core/project/project.h"
#include "ui/io/draft.h"
#include "ui/io/files.h"

#include <QStringList>

// The one table of map file formats, behind Open, Save, drag and drop, and the command line.
namespace wayfront {

/// What a project may have besides walls; a bit each.
enum Feature : std::uint8_t {
    kEndpoints = 1,
    kTerrain = 2,
    kUnknownCells = 4,
    kFrame = 8,
    kStudy = 16,
    kLevels = 32
};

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
    Text remark{}; ///< Something about the reading that the user should be told.
    /// Of a text, a tile map or a picture: how it was understood, and the means to read it otherwise.
    std::optional<Draft> draft{};
    Reading reading{};

    /// Replaces the map by another reading of the draft. Throws an InputError.
    void reread(const ImportOptions& options);
};

struct MapFormat {
    Text label;
    QStringList suffixes; ///< In lower case; the first is the usual one.
    unsigned holds;       ///< Features.
    /// It leaves a draft unread.
    Loaded (*read)(const QString& path);
    /// The file at `path` comes last. Null if the format is only read.
    std::vector<NewFile> (*write)(const QString& path, const Project& project);
    bool isImage = false;
    std::optional<Moves> moves{}; ///< What a file that holds no rules opens with, if not usualMoves().

    [[nodiscard]] bool fits(const Map& map) const { return !map.grid.hasLevels() || (holds & kLevels) != 0; }
};

/// The first is Wayfront's own, which holds everything.
std::span<const MapFormat> mapFormatTable();

/// By its suffix, or else by what is in it.
const MapFormat& formatToRead(const QString& path);

// These throw an InputError that names the file.
const MapFormat& formatToWrite(const QString& path);
/// A draft is left unread. With `asPicture`, no YAML file is looked for beside a PGM.
Loaded openFile(const QString& path, bool asPicture = false);
/// A doubt is an error.
Loaded loadFile(const QString& path, const ImportOptions& options = {});
/// Returns the checksum of the file at `path`.
std::uint32_t saveFile(const QString& path, const Project& project, const Progress& progress = {});

/// With its map, which is looked for beside it unless `mapPath` is given.
Loaded loadScenario(const QString& path, const QString& mapPath = {});

/// The files as the floors of one building, lowest first. `options` apply to each, and a doubt is an error.
Loaded loadFloors(const QStringList& paths, ImportOptions options = {});

/// Throws an InputError if the format has no way to hold the map.
void requireFit(const MapFormat& format, const Project& project);

/// A text of any kind but a scenario or a ROS map. A draft is left unread. Throws an InputError.
Loaded openText(std::string text);

/// A list of what the format would leave out; empty if nothing.
Text lostIn(const MapFormat& format, const Project& project, const Unkept& unkept = {});

} // namespace wayfront
