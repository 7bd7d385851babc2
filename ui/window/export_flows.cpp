#include "ui/window/export_flows.h"

#include "ui/io/files.h"
#include "ui/render/picture.h"
#include "ui/window/file_dialogs.h"
#include "ui/window/waiting.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QWidget>

namespace wayfront {

ExportFlows::ExportFlows(Workbench& bench, QWidget& window)
    : QObject(&window), bench_(&bench), window_(&window) {}

void ExportFlows::exportPicture() {
    bench_->player.pause();
    writeSteps(askSavePath(window_, tr("Export picture"), bench_->document.baseName() + "-picture",
                           {{tr("PNG image"), {"png"}}, {tr("SVG drawing"), {"svg"}}}),
               bench_->player.target());
}

void ExportFlows::exportAnimation() {
    writeSteps(askSavePath(window_, tr("Export animation"), bench_->document.baseName(),
                           {{tr("GIF animation"), {"gif"}}}),
               Player::kEnd);
}

void ExportFlows::writeSteps(const QString& path, int step) {
    if (path.isEmpty()) {
        return;
    }
    const Picture scene{bench_->document.project(), bench_->shown.ground().grid(), {}, step, bench_->theme};
    std::vector<Film::Maker> makers;
    std::ranges::transform(bench_->player.films(), std::back_inserter(makers), &Film::remaker);
    waitFor(window_, bench_->activity, tr("Exporting"), [&](Progress& progress) {
        Picture picture = scene;
        for (const Film::Maker& make : makers) {
            picture.films.push_back(make());
        }
        writePicture(path, picture, progress);
    });
}

std::span<const Point> ExportFlows::path() const {
    if (const Run* run = bench_->spotlight.run()) {
        return run->solution().path;
    }
    const auto* drive = dynamic_cast<const DriveFilm*>(&bench_->stage(bench_->spotlight.pane()).film);
    return drive != nullptr ? drive->trail() : std::span<const Point>();
}

void ExportFlows::copyPath(PathFormat format) const {
    const std::vector<Point> points(path().begin(), path().end());
    QString text;
    const auto spell = [&, map = bench_->document.map()](Progress&) {
        text = QString::fromStdString(writePath(format, points, map));
    };
    if (waitFor(window_, bench_->activity, tr("Exporting"), spell)) {
        QGuiApplication::clipboard()->setText(text);
    }
}

void ExportFlows::savePath() {
    const Map map = bench_->document.map();
    const std::vector<Point> points(path().begin(), path().end());
    std::vector<FileFilter> filters;
    for (const PathFormatInfo& format : pathFormatTable()) {
        if (map.frame || !format.needsFrame) {
            filters.push_back({translated(format.label), {QString::fromUtf8(format.suffix)}});
        }
    }
    const QString file =
        askSavePath(window_, tr("Export path"), bench_->document.baseName() + "-path", filters);
    if (file.isEmpty()) {
        return;
    }
    waitFor(window_, bench_->activity, tr("Exporting"), [&](Progress& progress) {
        aboutFile(file, [&] {
            const auto format =
                std::ranges::find(pathFormatTable(), suffixOf(file).toStdString(), &PathFormatInfo::suffix);
            if (format == pathFormatTable().end()) {
                throw InputError(Text::tr("a path's name must end in .csv, .json, .py or .yaml"));
            }
            writeFile(file, writePath(format->id, points, map), progress);
        });
    });
}

} // namespace wayfront
