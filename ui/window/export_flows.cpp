#include "ui/window/export_flows.h"

#include "core/project/tidying.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/dialogs/waiting.h"
#include "ui/io/files.h"
#include "ui/io/map_formats.h"
#include "ui/render/picture.h"
#include "ui/teaching/handouts.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QWidget>

namespace wayfront {

ExportFlows::ExportFlows(Activity& activity, const Document& document, const Stages& stages, Player& player,
                         const Director& director, const Selection& selection, const Camera& camera,
                         QWidget& window)
    : QObject(&window),
      activity_(&activity),
      document_(&document),
      stages_(&stages),
      player_(&player),
      director_(&director),
      selection_(&selection),
      camera_(&camera),
      window_(&window) {
    connect(&player, &Player::changed, this, &ExportFlows::changed);
    connect(&selection, &Selection::paneChanged, this, &ExportFlows::changed);
}

void ExportFlows::exportPicture() {
    player_->pause();
    writeSteps(askSavePath(window_, tr("Export picture"), document_->baseName() + "-picture",
                           {{tr("PNG image"), {"png"}}, {tr("SVG drawing"), {"svg"}}}),
               player_->target());
}

void ExportFlows::exportSlides() {
    player_->pause();
    FormDialog dialog(window_, tr("Export for slides"));
    QSpinBox* width = addField(dialog.form(), tr("Width"),
                               spinBox(PictureStyle::kLeastWidth, PictureStyle::kMostWidth, tr(" px")),
                               tr("The height follows from the map"));
    width->setValue(1280);
    const QCheckBox* captions = dialog.addCheck(tr("Captions"), tr("The line above each map"), false);
    const QCheckBox* rulers = dialog.addCheck(tr("Rulers"), tr("Number the columns and rows"), true);
    const QCheckBox* legend = dialog.addCheck(tr("Legend"), tr("Say what the colours mean"), true);
    const QCheckBox* scores = dialog.addCheck(tr("g, h and f"), tr("In cells of 46 pixels or more"), true);
    const QCheckBox* eachStep =
        dialog.addCheck(tr("A file for each step"), tr("Numbered from 0, up to the last step"), false);
    if (dialog.ask()) {
        writeSteps(askSavePath(window_, dialog.windowTitle(), document_->baseName() + "-slide",
                               {{tr("PNG image"), {"png"}}, {tr("SVG drawing"), {"svg"}}}),
                   eachStep->isChecked() ? Player::kEnd : player_->target(),
                   {width->value(), captions->isChecked(), rulers->isChecked(), legend->isChecked(),
                    scores->isChecked()},
                   eachStep->isChecked());
    }
}

SearchOptions ExportFlows::planner() const {
    const std::vector<SearchOptions>& panes = document_->setup().panes;
    return panes[selection_->pane() < std::ssize(panes) ? selection_->pane() : 0];
}

void ExportFlows::exportTrace() const {
    wayfront::exportTrace(*window_, *activity_, *document_, planner());
}
void ExportFlows::exportWorksheets() const {
    wayfront::exportWorksheets(*window_, *activity_, *document_, planner());
}

void ExportFlows::exportAnimation() {
    writeSteps(
        askSavePath(window_, tr("Export animation"), document_->baseName(), {{tr("GIF animation"), {"gif"}}}),
        Player::kEnd);
}

void ExportFlows::writeSteps(const QString& path, int step, const PictureStyle& style, bool eachStep) {
    if (path.isEmpty()) {
        return;
    }
    // As a plan is exported whole, however the window is zoomed.
    Viewpoint viewpoint = camera_->viewpoint();
    viewpoint.orbit.zoom = 1;
    viewpoint.orbit.shift = {};
    const Picture scene{
        document_->project(), stages_->of(0).ground.grid(), {}, step, stages_->theme(), viewpoint, style};
    std::vector<Film::Maker> makers;
    std::ranges::transform(player_->films(), std::back_inserter(makers), &Film::remaker);
    waitFor(window_, *activity_, tr("Exporting"), [&](Progress& progress) {
        Picture picture = scene;
        for (const Film::Maker& make : makers) {
            picture.films.push_back(make());
        }
        eachStep ? writeEachStep(path, picture, progress) : writePicture(path, picture, progress);
    });
}

void ExportFlows::copyPath(PathFormat format) const {
    const std::vector<Point> points(path().begin(), path().end());
    QString text;
    const auto spell = [&, map = document_->map(),
                        curve = director_->runner().curve(selection_->pane())](Progress&) {
        text = QString::fromStdString(writePath(format, points, map, curve));
    };
    if (waitFor(window_, *activity_, tr("Exporting"), spell)) {
        QGuiApplication::clipboard()->setText(text);
    }
}

void ExportFlows::savePath() {
    const Map map = document_->map();
    const std::vector<Point> points(path().begin(), path().end());
    const Curve curve = director_->runner().curve(selection_->pane());
    std::vector<FileFilter> filters;
    for (const PathFormatInfo& format : pathFormatTable()) {
        if (map.frame || !format.needsFrame) {
            filters.push_back({translated(format.label), {QString::fromUtf8(format.suffix)}});
        }
    }
    const QString file = askSavePath(window_, tr("Export path"), document_->baseName() + "-path", filters);
    if (file.isEmpty()) {
        return;
    }
    waitFor(window_, *activity_, tr("Exporting"), [&](Progress& progress) {
        aboutFile(file, [&] {
            const auto format =
                std::ranges::find(pathFormatTable(), suffixOf(file).toStdString(), &PathFormatInfo::suffix);
            if (format == pathFormatTable().end()) {
                throw InputError(Text::tr("a path's name must end in .csv, .json, .py or .yaml"));
            }
            writeFile(file, writePath(format->id, points, map, curve), progress);
        });
    });
}

void ExportFlows::exportKeepOutMask() {
    const Map map = document_->map();
    const QString path = askSavePath(window_, tr("Export keep-out mask"), document_->baseName() + "-keepout",
                                     {{tr("ROS map"), {"yaml", "yml"}}});
    if (path.isEmpty()) {
        return;
    }
    waitFor(window_, *activity_, tr("Exporting"), [&, source = document_->source().path](Progress& progress) {
        if (isSameFile(path, source)) {
            throw InputError(
                Text::tr("%1 is the map itself; give the mask another name").arg(verbatim(path)));
        }
        saveFile(path, {keepOutMask(map)}, progress);
    });
}

} // namespace wayfront
