#include "app/cli/output.h"

#include "app/cli/meter.h"
#include "core/formats/lines.h"
#include "core/formats/path_formats.h"
#include "ui/io/map_formats.h"

#include <QGuiApplication>

#include <iostream>

namespace wayfront::cli {

void report(std::string message) {
    std::ranges::replace_if(message, [](unsigned char character) { return character < ' '; }, ' ');
    std::cerr << "wayfront-cli: " << message << '\n';
}

std::string toJson(std::span<const Point> path) {
    return std::string(trimmedRight(writePath(PathFormat::Json, path, {}), "\n"));
}

void saveAndReportLoss(const QString& path, const Project& project) {
    saveFile(path, project);
    if (const Text lost = lostIn(formatToWrite(path), project); !lost.empty()) {
        report("this format leaves out " + lost.str());
    }
}

void writePictureOffscreen(const QString& path, const Picture& picture) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME"); // A desktop's theme would look for the display.
    std::string name = "wayfront-cli";
    int argc = 1;
    char* argv = name.data();
    const QGuiApplication fonts(argc, &argv);
    withMeter([&](Progress& progress) { writePicture(path, picture, progress); });
}

} // namespace wayfront::cli
