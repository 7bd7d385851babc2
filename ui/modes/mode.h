#pragma once

#include "ui/canvas/pane_area.h"
#include "ui/tools/toolbox.h"
#include "ui/widgets/commands.h"

#include <set>

namespace wayfront {

/// What a mode builds its parts from. It outlives any window.
struct ModeKit {
    Activity& activity;
    Document& document;
    const ShownGround& shown;
    Player& player;
    Director& director;
    Selection& selection;
    Toolbox& tools;
    QObject parts{};

    /// The one part of this type, made from `collaborators` at first use. So modes can share a runner.
    template <class Part, class... Collaborators>
    Part& part(Collaborators&... collaborators) {
        auto* found = parts.findChild<Part*>();
        if (found == nullptr) {
            found = new Part(collaborators...);
            found->setParent(&parts);
        }
        return *found;
    }
};

/// Where in a window a mode may put its commands. They stay there in every mode.
struct CommandSlots {
    QMenu& searchMenu;
    QMenu& viewMenu;
    /// Adds a closed panel at the right, and returns the action that opens it.
    std::function<QAction*(const QString& name, const QString& title, QWidget* content)> addDock;
};

/// One way of working on a map. Only name, heading, enter and makePanel must be given.
struct Mode {
    std::string_view name; ///< As in Setup::mode.
    /// The modes whose buttons are down in this one.
    std::set<std::string_view> buttonsDown{};
    Command (*button)() = nullptr;
    bool isInToolBar = true; ///< Or else its button is only in the menu.
    /// Readies the runner for this mode.
    Runner& (*enter)(ModeKit&);

    Text heading; ///< Of its section in the side panel.
    /// Modes that give the same function share the panel.
    QWidget* (*makePanel)(ModeKit&);
    PaneSummary* (*makeSummary)(ModeKit&) = nullptr;
    PaneStyle paneStyle{};
    /// The actions, by name, that the tool bar offers only in this mode.
    std::set<QString> tools{};
    /// The tool that is taken up with this mode. Choosing it in another mode leads here.
    std::optional<ToolKind> ownTool{};
    void (*addCommands)(ModeKit&, const CommandSlots&) = nullptr;
};

} // namespace wayfront
