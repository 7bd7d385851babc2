#include "core/project/levels.h"
#include "ui/widgets/commands.h"
#include "ui/window/menus.h"

namespace wayfront {
namespace {

/// Adds a command that edits the levels at the one in view, and then shows the level so many above it.
void addLevelEdit(QMenu& menu, Document& document, Camera& camera, const Command& command, int rise,
                  void (*edit)(Project&, int z)) {
    QAction* action =
        addCommand(menu, command, [=, &document, &camera, label = QString(command.text).remove('&')] {
            const int z = camera.viewpoint().level;
            document.editInBackground(
                label, [=](Project& project) { edit(project, std::min(z, project.map.grid.levels() - 1)); });
            camera.showLevel(z + rise);
        });
    showOnlyWithLevels(*action, document);
}

} // namespace

void showOnlyWithLevels(QAction& action, const Document& document) {
    const auto follow = [&action, &document] { action.setVisible(document.map().grid.hasLevels()); };
    QObject::connect(&document, &Document::mapChanged, &action, follow);
    follow();
}

void addLevelEdits(QMenu& menu, Document& document, Camera& camera) {
    menu.addSeparator();
    addLevelEdit(menu, document, camera,
                 {"add-level", QObject::tr("&Add level"), QObject::tr("An empty one, above this"), {}, true},
                 1, [](Project& project, int z) {
                     insertLevel(project, z + 1, Grid({project.map.grid.width(), project.map.grid.height()}));
                 });
    addLevelEdit(
        menu, document, camera,
        {"copy-level", QObject::tr("C&opy level"), QObject::tr("The same again, above this"), {}, true}, 1,
        [](Project& project, int z) { insertLevel(project, z + 1, project.map.grid.level(z)); });
    addLevelEdit(menu, document, camera, {"delete-level", QObject::tr("&Delete level"), {}, {}, true}, 0,
                 [](Project& project, int z) {
                     if (project.map.grid.hasLevels()) {
                         removeLevel(project, z);
                     }
                 });
}

void addLevelViews(QMenu& menu, const Document& document, Camera& camera, LevelFollower& follower) {
    menu.addSeparator();
    QAction* solid = addCommand(
        menu,
        {"view-3d",
         QObject::tr("&3D view"),
         QObject::tr("Drag to turn it, and right-drag to move it"),
         {Qt::Key_D},
         true},
        [&camera] { camera.adjust([](Viewpoint& viewpoint) { viewpoint.is3d = !viewpoint.is3d; }); });
    solid->setCheckable(true);
    solid->setChecked(camera.viewpoint().is3d);
    QObject::connect(&camera, &Camera::changed, solid,
                     [solid, &camera] { solid->setChecked(camera.viewpoint().is3d); });
    const auto addMove = [&](const Command& command, int rise) {
        return addCommand(menu, command, [&camera, &follower, rise] {
            follower.chooseLevel(camera.viewpoint().level + rise);
        });
    };
    for (QAction* action :
         {solid, addMove({"level-up", QObject::tr("Level &up"), {}, {Qt::Key_PageUp}}, 1),
          addMove({"level-down", QObject::tr("Level &down"), {}, {Qt::Key_PageDown}}, -1)}) {
        showOnlyWithLevels(*action, document);
    }
}

} // namespace wayfront
