#include "app/cli/output.h"

#include "ui/io/map_formats.h"

#include <QGuiApplication>

#include <iostream>

namespace wayfront::cli {

void report(std::string message) {
    std::ranges::replace_if(message, [](unsigned char character) { return character < ' '; }, ' ');
    std::cerr << "wayfront-cli: " << message << '\n';
}

std::string toJson(std::span<const Point> path) {
    std::string json = "[";
    for (const Point point : path) {
        json.append(json.size() > 1 ? ",[" : "[").append(toString(point)).append("]");
    }
    return json + "]";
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
    Progress progress;
    writePicture(path, picture, progress);
}

} // namespace wayfront::cli
