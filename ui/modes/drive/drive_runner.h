#pragma once

#include "ui/document/document.h"
#include "ui/modes/drive/drive_film.h"
#include "ui/playback/player.h"
#include "ui/playback/runner.h"

namespace wayfront {

/// Drives on another thread just as far as the player wants, and feeds edits in at the tick shown.
class DriveRunner final : public Runner {
    Q_OBJECT

public:
    DriveRunner(Activity& activity, const Document& document, Player& player);

    /// Or else just the set-up's pilot. Takes effect with the next start or refresh.
    void useAllPilots(bool all) { usesAllPilots_ = all; }
    [[nodiscard]] bool usesAllPilots() const { return usesAllPilots_; }

    [[nodiscard]] Films stills() const override;
    void start(bool playing, int tick) override;
    /// Some changes call for a new start.
    void refresh() override;
    void stop() override;
    [[nodiscard]] bool isActive() const override { return active_; }
    [[nodiscard]] Text status(int pane) const override;
    [[nodiscard]] std::span<const Point> path(int pane) const override;
    void showField(bool shown);
    [[nodiscard]] bool showsField() const { return showsField_; }

private:
    using Drives = std::vector<RewindableDrive>;
    using Snapshots = std::vector<DriveSnapshot>; ///< One for each drive.

    /// Starts whatever is due, unless the job is busy: a drive cannot be interrupted.
    void proceed();
    [[nodiscard]] std::vector<DriveOptions> pilots() const;
    void revise();
    void extend();
    void announce();
    [[nodiscard]] World currentWorld() const { return {document_->map(), document_->project().movers}; }

    Activity* activity_;
    const Document* document_;
    Player* player_;
    std::vector<DriveOptions> pilots_; ///< Empty if the drive was refused, so that any change tries again.
    World world_;                      ///< As the drives last heard of it.
    std::vector<std::shared_ptr<DriveFilm>> films_;
    std::shared_ptr<Drives> drives_; ///< The job's.
    std::size_t editedBytes_ = 0;
    int wanted_ = 0;
    bool usesAllPilots_ = false;
    bool active_ = false;
    bool isEdited_ = false;
    bool showsField_ = true;
    Job job_;
};

} // namespace wayfront
