#include "tests/bench/suites.h"
#include "ui/io/map_formats.h"
#include "ui/modes/solve/search_film.h"
#include "ui/render/picture.h"

#include <QTemporaryDir>

namespace wayfront::bench {
namespace {

void transfer(benchmark::State& state, const QString& suffix, int side, bool reading) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("map." + suffix);
    const Project project{sampleMap("random", side)};
    saveFile(path, project);
    for ([[maybe_unused]] const auto iteration : state) {
        if (reading) {
            benchmark::DoNotOptimize(loadFile(path));
        } else {
            saveFile(path, project);
        }
    }
}

void exportPicture(benchmark::State& state, const QString& suffix, int side) {
    const QTemporaryDir folder;
    const Project project{sampleMap("maze", side)};
    const Map& map = project.map;
    Solver solver(map.grid);
    const SearchFilm film(std::make_shared<const Run>(solver, Query{*map.start, *map.goal}));
    Progress progress;
    for ([[maybe_unused]] const auto iteration : state) {
        writePicture(folder.filePath("picture." + suffix),
                     {project, map.grid, {film.remaker()()}, film.length()}, progress);
    }
}

} // namespace

void addFileBenchmarks() {
    for (const int side : {400, 4096}) {
        const auto named = [side](const char* what, const QString& suffix) {
            return QString("%1/%2/%3").arg(what, suffix).arg(side).toStdString();
        };
        for (const MapFormat& format : mapFormatTable()) {
            if (format.write == nullptr) {
                continue;
            }
            const QString suffix = format.suffixes.front();
            add(named("read", suffix), [=](auto& state) { transfer(state, suffix, side, true); });
            add(named("write", suffix), [=](auto& state) { transfer(state, suffix, side, false); });
        }
        for (const char* suffix : {"png", "svg", "gif"}) {
            add(named("picture", suffix), [=](auto& state) { exportPicture(state, suffix, side); });
        }
    }
}

} // namespace wayfront::bench
