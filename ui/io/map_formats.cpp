#include "ui/io/map_formats.h"

#include "core/formats/lines.h"
#include "core/formats/text_map.h"
#include "core/formats/voxels.h"
#include "core/formats/wayfront_file.h"
#include "core/grid/edits.h"
#include "core/project/levels.h"
#include "ui/io/files.h"
#include "ui/io/image_map.h"
#include "ui/io/ros_map.h"

#include <QDir>
#include <QFileInfo>

namespace wayfront {
namespace {

/// The folder that a scenario gives for its map often misleads, so look beside it first.
QString findMap(const QString& scenarioPath, const Scenario& scenario) {
    const QFileInfo file(scenarioPath);
    const QString named = QString::fromStdString(scenario.mapPath).replace('\\', '/');
    for (const QString& name : {QFileInfo(named).fileName(), file.completeBaseName(), named}) {
        if (QFileInfo(file.dir(), name).isFile()) {
            return file.dir().filePath(name);
        }
    }
    throw InputError(Text::tr("its map \"%1\" is not beside it").arg(verbatim(named)));
}

Loaded readScenarioFile(const QString& path, const QString& mapPath) {
    Scenario scenario = readScenario(readText(path, kMaxFileMebibytes, readScenario));
    const QString found = mapPath.isEmpty() ? findMap(path, scenario) : mapPath;
    if (suffixOf(found).endsWith("scen")) {
        throw InputError(Text::tr("its map \"%1\" is itself a scenario").arg(verbatim(found)));
    }
    Loaded loaded = loadFile(found);
    loaded.project = {loaded.project.map};
    scenario.requireFit(loaded.project.map.grid);
    loaded.project.map.rules = {scenario.moves};
    loaded.scenario = std::move(scenario);
    return loaded;
}

Loaded readTextFile(const QString& path) {
    return openText(readText(path, kMaxFileMebibytes, [](std::string_view start) {
        if (Loaded loaded = openText(std::string(start)); loaded.draft) {
            loaded.reread({});
        }
    }));
}

void refuseSpreadsheet(const QString& path) {
    if (QStringList{"xlsx", "xlsm", "xls", "ods", "numbers"}.contains(suffixOf(path))) {
        throw InputError(Text::tr("a spreadsheet's own file cannot be read; save the sheet as CSV, or copy "
                                  "its cells and paste them into the window"));
    }
}

Loaded readProjectFile(const QString& path) {
    return {readProject(readText(path))};
}

std::vector<NewFile> oneFile(const QString& path, std::string bytes) {
    std::vector<NewFile> files;
    files.emplace_back(path, std::move(bytes));
    return files;
}

Loaded readImageFile(const QString& path) {
    return {.project = Project(), .draft = Draft(readBitmap(path))};
}

std::vector<NewFile> writePng(const QString& path, const Project& project) {
    TileGreys greys;
    greys.fill(255);
    greys[kWall] = greys[kUnknown] = 0;
    return oneFile(path, toPng(imageOf(project.map.grid, greys)));
}

} // namespace

std::span<const MapFormat> mapFormatTable() {
    using Path = const QString&;
    static const std::vector<MapFormat> kTable{
        {Text::tr("Wayfront map"),
         {"wayfront"},
         ~0U,
         readProjectFile,
         [](Path path, const Project& project) { return oneFile(path, writeProject(project)); }},
        {Text::tr("Drawn text map"),
         {"txt"},
         kEndpoints | kTerrain | kLevels,
         readTextFile,
         [](Path path, const Project& project) { return oneFile(path, writeDrawnMap(project.map)); }},
        {Text::tr("Matrix"),
         {"csv"},
         kEndpoints,
         readTextFile,
         [](Path path, const Project& project) { return oneFile(path, writeMatrix(project.map)); }},
        {Text::tr("Other text, JSON or source code"),
         {"tsv", "json", "lay", "maze", "py", "m", "c", "cpp", "h", "java", "js"},
         kEndpoints,
         readTextFile,
         nullptr},
        {Text::tr("Tiled map"), {"tmx", "tmj"}, 0, readTextFile, nullptr},
        {Text::tr("MovingAI map"),
         {"map"},
         0,
         readTextFile,
         [](Path path, const Project& project) { return oneFile(path, writeMovingAiMap(project.map.grid)); },
         false,
         Moves::Eight},
        {Text::tr("MovingAI voxel map"),
         {"3dmap"},
         kLevels,
         [](Path path) -> Loaded {
             return {Project{readVoxelMap(readText(path, kMaxFileMebibytes, readVoxelMap))}};
         },
         [](Path path, const Project& project) {
             return oneFile(path, writeVoxelMap(project.map.grid, std::size_t{kMaxFileMebibytes} << 20));
         },
         false,
         Moves::TwentySix},
        {Text::tr("MovingAI scenario"),
         {"scen", "3dscen"},
         0,
         [](Path path) { return readScenarioFile(path, {}); },
         nullptr},
        {Text::tr("ROS map"),
         {"yaml", "yml"},
         kTerrain | kUnknownCells | kFrame,
         readRosMap,
         rosFilesOf,
         false,
         Moves::Eight},
        {Text::tr("PNG image"), {"png"}, 0, readImageFile, writePng, true},
        {Text::tr("Other image"),
         {"pgm", "pbm", "ppm", "bmp", "jpg", "jpeg", "gif"},
         0,
         readImageFile,
         nullptr,
         true},
    };
    return kTable;
}

const MapFormat& formatToRead(const QString& path) {
    const auto table = mapFormatTable();
    const auto format = std::ranges::find_if(
        table, [&](const MapFormat& each) { return each.suffixes.contains(suffixOf(path)); });
    return format != table.end()
               ? *format
               : formatToRead(QFileInfo(path).isFile() && looksLikeImage(path) ? ".png" : ".txt");
}

const MapFormat& formatToWrite(const QString& path) {
    QStringList choices;
    for (const MapFormat& format : mapFormatTable()) {
        if (format.write == nullptr) {
            continue;
        }
        if (format.suffixes.contains(suffixOf(path))) {
            return format;
        }
        choices << "." + format.suffixes.front();
    }
    throw InputError(
        Text::tr("%1: the name must end in one of %2").arg(verbatim(path)).arg(verbatim(choices.join(", "))));
}

void Loaded::reread(const ImportOptions& options) {
    std::tie(project.map, reading) = draft->read(options);
}

Loaded openText(std::string text) {
    constexpr std::size_t kHead = 200;
    const std::string_view head = trimmed(std::string_view(text).substr(0, kHead), " \t\r\n,;");
    if (head.starts_with('{') && head.contains("\"format\"") && head.contains("\"wayfront\"")) {
        return {readProject(text)};
    }
    if (head.starts_with("voxel ") && head.size() > 6 && isDigit(head[6])) {
        return {Project{readVoxelMap(text)}};
    }
    if (head.starts_with("type ") || head.starts_with("type\t") ||
        (head.contains("height") && head.contains("width") &&
         (head.contains("\nmap") || head.contains("\rmap")) && !head.contains('='))) {
        const Text letters =
            hasTerrainLetters(text) ? Text::tr("the terrain letters, which become . and @") : Text();
        return {.project = Project{readMovingAiMap(text)}, .unkept = {letters, &formatToRead(".map")}};
    }
    return {.project = Project(), .draft = Draft::ofText(std::move(text))};
}

Loaded openFile(const QString& path, bool asPicture) {
    if (const QString yaml = suffixOf(path) == "pgm" && !asPicture ? rosDescriptionOf(path) : QString();
        !yaml.isEmpty()) {
        return openFile(yaml);
    }
    Loaded loaded = aboutFile(path, [&] {
        refuseSpreadsheet(path);
        return formatToRead(path).read(path);
    });
    loaded.files << path;
    return loaded;
}

Loaded loadFile(const QString& path, const ImportOptions& options) {
    Loaded loaded = openFile(path);
    if (loaded.draft) {
        aboutFile(path, [&] {
            loaded.reread(options);
            if (!loaded.reading.doubt.empty()) {
                throw InputError(loaded.reading.doubt);
            }
        });
    }
    return loaded;
}

Loaded loadFloors(const QStringList& paths, ImportOptions options) {
    options.answers.isStorey = true;
    checkedSize(1, 1, paths.size());
    Loaded building;
    std::vector<Map> floors;
    for (const QString& path : paths) {
        Loaded floor = loadFile(path, options);
        if (floor.reading.looksInverted || floor.reading.otherEnds) {
            throw InputError(
                Text::tr("%1: it can be read in two ways; open it by itself, and save it as a Wayfront map")
                    .arg(verbatim(path)));
        }
        if (!floor.draft && options.answers.invert) {
            invert(floor.project.map);
        }
        building.files << floor.files;
        floors.push_back(std::move(floor.project.map));
        checkedSize(floors.back().grid.width(), floors.back().grid.height(), std::ssize(floors));
    }
    const Map& map = building.project.map = stackFloors(floors);
    if (!isVolume(map.rules.moves) && map.grid.cellsOf(kStair) == 0) {
        building.remark = Text::tr("no stairs join these floors yet");
    }
    return building;
}

void requireFit(const MapFormat& format, const Project& project) {
    if (!format.fits(project.map)) {
        throw InputError(Text::tr("this format holds one level only; use .wayfront, .txt or .3dmap"));
    }
}

Loaded loadScenario(const QString& path, const QString& mapPath) {
    return aboutFile(path, [&] { return readScenarioFile(path, mapPath); });
}

std::uint32_t saveFile(const QString& path, const Project& project, const Progress& progress) {
    const MapFormat& format = formatToWrite(path);
    return aboutFile(path, [&] {
        requireFit(format, project);
        const std::vector<NewFile> files = format.write(path, project);
        writeFiles(files, progress);
        return checksumOf(files.back().bytes);
    });
}

Text lostIn(const MapFormat& format, const Project& project, const Unkept& unkept) {
    const Map& map = project.map;
    Text list = &format == unkept.format ? unkept.what : Text();
    const auto note = [&](bool lost, const Text& what) {
        if (lost) {
            list = list.listedWith(what);
        }
    };
    const auto lacks = [&](Feature feature) { return (format.holds & feature) == 0; };
    // A text map has one character for a cell, so an endpoint hides what is under it.
    const auto hides = [&](const std::optional<Point>& endpoint) {
        return endpoint && map.grid.at(*endpoint) != kFloor;
    };
    const bool marksCells = !lacks(kEndpoints) && lacks(kStudy);

    note((map.start || map.goal) && (lacks(kEndpoints) || (marksCells && map.start == map.goal)),
         Text::tr("the start and goal"));
    note(lacks(kTerrain) && map.grid.hasTerrain(), Text::tr("terrain costs"));
    note(marksCells && !lacks(kTerrain) && (hides(map.start) || hides(map.goal)),
         Text::tr("the costs or stairs under the start and goal"));
    note(lacks(kUnknownCells) && map.grid.cellsOf(kUnknown) > 0,
         Text::tr("unknown cells, which become walls"));
    note(lacks(kStudy) && (!marksCells || !map.grid.hasLevels()) && map.grid.cellsOf(kStair) > 0,
         Text::tr("stairs, which become floor"));
    note(lacks(kFrame) && map.frame, Text::tr("the resolution and origin"));
    note(lacks(kStudy) && map.rules != Rules{format.moves.value_or(usualMoves(map.grid))},
         Text::tr("the movement rules"));
    note(lacks(kStudy) && !project.movers.empty(), Text::tr("moving obstacles"));
    note(lacks(kStudy) && !project.robots.empty(), Text::tr("the fleet's robots"));
    note(lacks(kStudy) && project.trip != Trip(), Text::tr("waypoints, poses and the shape of the path"));

    note(lacks(kStudy) && project.setup != Setup(), Text::tr("the planner set-up"));
    note(lacks(kStudy) && !project.note.empty(), Text::tr("the note"));
    return list;
}

} // namespace wayfront
