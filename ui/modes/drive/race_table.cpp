#include "ui/modes/drive/race_table.h"

#include "core/base/numbers.h"
#include "ui/modes/drive/drive_film.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text_table_view.h"

#include <QHeaderView>

namespace wayfront {

RaceTable::RaceTable(const Player& player)
    : player_(&player),
      table_(described(new TextTableView, tr("Pilots"), tr("What each pilot has spent up to this tick"))) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->addWidget(table_);
    connect(&player, &Player::changed, this, &RaceTable::showFigures);
}

int RaceTable::heightAsStrip() const {
    return (static_cast<int>(pilotTable().size() + 1) * table_->verticalHeader()->defaultSectionSize()) + 14;
}

void RaceTable::showFigures() {
    if (!isVisible()) {
        return;
    }
    const auto words = [](const Text& text) { return text.str(translatePattern); };
    TextTable table{{words(Text::tr("Pilot")), words(Text::tr("Cost")), words(Text::tr("Replans")),
                     words(Text::tr("Expanded")), words(Text::tr("Verdict"))}};
    for (const auto& film : player_->films()) {
        if (const auto* drive = dynamic_cast<const DriveFilm*>(film.get())) {
            const DriveTotals& totals = drive->snapshot().tick.totals;
            table.push_back({words(drive->title()), formatNumber(totals.cost), std::to_string(totals.replans),
                             std::to_string(totals.expanded), words(drive->status())});
        }
    }
    table_->setTable(table);
}

} // namespace wayfront
