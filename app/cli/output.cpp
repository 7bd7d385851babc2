#include "app/cli/output.h"

#include "app/cli/meter.h"
#include "core/formats/lines.h"
#include "core/formats/path_formats.h"
#include "ui/io/files.h"
#include "ui/io/map_formats.h"

#include <QGuiApplication>

#include <iostream>

namespace wayfront::cli {

void report(std::string message) {
    std::ranges::replace_if(message, [](unsigned char character) { return character < ' '; }, ' ');
    std::cerr << "wayfront-cli: " << message << '\n';
}

std::string toJson(std::span<const Point> path, const Map& map) {
    return std::string(trimmedRight(writePath(PathFormat::Json, path, map), "\n"));
}

void refuseToReplaceInput(const QString& path, const Loaded& loaded) {
    if (std::ranges::any_of(loaded.files, [&](const QString& file) { return isSameFile(file, path); })) {
        throw InputError(
            Text::verbatim(path.toStdString() + " is an input, and would be lost; write to another file"));
    }
}

void declareOutputFormat(CLI::App& command, QString& suffix) {
    suffix = "txt";
    addOption(command, "--format", "SUFFIX",
              "For an output of -, which is standard output: txt, csv, map, 3dmap, wayfront or png (txt)",
              [&suffix](std::string_view text) {
                  suffix = QString::fromUtf8(text);
                  if (!QStringList{"txt", "csv", "map", "3dmap", "wayfront", "png"}.contains(suffix)) {
                      throw InputError(Text::verbatim("it must be txt, csv, map, 3dmap, wayfront or png"));
                  }
              });
}

void saveAndReportLoss(const QString& path, const Loaded& loaded, const QString& suffix) {
    const QString name = path == "-" ? "." + suffix : path;
    const MapFormat& format = formatToWrite(name);
    const Text lost = lostIn(format, loaded.project, loaded.unkept);
    if (!lost.empty() || format.isImage) {
        refuseToReplaceInput(path, loaded);
    }
    if (path == "-") {
        requireFit(format, loaded.project);
        std::cout << format.write({}, loaded.project).back().bytes;
    } else {
        saveFile(path, loaded.project);
    }
    if (!lost.empty()) {
        report("this format leaves out " + lost.str());
    }
}

void drawOffscreen(const std::function<void(Progress&)>& work) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME"); // A desktop's theme would look for the display.
    std::string name = "wayfront-cli";
    int argc = 1;
    char* argv = name.data();
    const QGuiApplication fonts(argc, &argv);
    withMeter(work);
}

void writePictureOffscreen(const QString& path, const Picture& picture) {
    drawOffscreen([&](Progress& progress) {
        if (path == "-") {
            std::cout << encodePicture("png", picture, progress);
        } else {
            writePicture(path, picture, progress);
        }
    });
}

} // namespace wayfront::cli
