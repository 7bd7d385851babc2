#include "ui/modes/drive/drive_mode.h"

#include "ui/modes/drive/drive_panel.h"
#include "ui/modes/drive/race_table.h"

namespace wayfront {
namespace {

DriveRunner& drivesOf(ModeKit& kit) {
    return kit.part<DriveRunner>(kit.activity, kit.document, kit.player);
}

} // namespace

Mode driveMode() {
    return {.name = kDriveMode,
            .buttonsDown = {kDriveMode},
            .button =
                [] {
                    return Command{"drive",
                                   QObject::tr("&Drive"),
                                   QObject::tr("Let a robot drive, and change the map in its way"),
                                   {Qt::Key_F7},
                                   true};
                },
            .enter = [](ModeKit& kit) -> Runner& {
                drivesOf(kit).useAllPilots(false);
                return drivesOf(kit);
            },
            .heading = Text::tr("Drive"),
            .makePanel = [](ModeKit& kit) -> QWidget* { return new DrivePanel(kit.document, drivesOf(kit)); },
            .tools = {"patrol", "wanderer"}};
}

Mode raceMode() {
    const Mode drive = driveMode();
    return {.name = kRaceMode,
            .buttonsDown = {kCompareMode, kDriveMode},
            .enter = [](ModeKit& kit) -> Runner& {
                drivesOf(kit).useAllPilots(true);
                return drivesOf(kit);
            },
            .heading = drive.heading,
            .makePanel = drive.makePanel,
            .makeSummary = [](ModeKit& kit) -> PaneSummary* { return new RaceTable(kit.player); },
            .paneStyle = {.captionLines = 2, .marksChosen = false},
            .tools = drive.tools};
}

} // namespace wayfront
