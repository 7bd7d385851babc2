#pragma once

#include "ui/document/document.h"
#include "ui/playback/lineup.h"
#include "ui/playback/player.h"
#include "ui/render/drive_film.h"

namespace wayfront {

/// Drives on another thread just as far as the player wants, and feeds edits in at the tick shown.
class DriveRunner : public QObject {
    Q_OBJECT

public:
    DriveRunner(Activity& activity, const Document& document, Player& player);

    /// Plays from tick 0, or drives to `tick` and waits there.
    void start(bool playing, int tick = 0);
    /// Takes up the document's changes, if it is active. Some call for a new start.
    void refresh();
    void stop();

    [[nodiscard]] bool isActive() const { return active_; }
    void showField(bool shown);
    [[nodiscard]] bool showsField() const { return showsField_; }

Q_SIGNALS:
    void abandoned();

private:
    using Journeys = std::vector<Journey>;
    using Frames = std::vector<Frame>; ///< One for each journey.

    /// Starts whatever is due, unless the job is busy: a journey cannot be interrupted.
    void proceed();
    void revise();
    void extend();
    void announce();
    [[nodiscard]] World currentWorld() const { return {document_->map(), document_->project().movers}; }

    Activity* activity_;
    const Document* document_;
    Player* player_;
    std::vector<DriveOptions> pilots_; ///< Empty if the drive was refused, so that any change tries again.
    World world_;                      ///< As the journeys last heard of it.
    std::vector<std::shared_ptr<DriveFilm>> films_;
    std::shared_ptr<Journeys> journeys_; ///< The job's.
    std::size_t editedBytes_ = 0;
    int wanted_ = 0;
    bool active_ = false;
    bool isEdited_ = false;
    bool showsField_ = true;
    Job job_;
};

} // namespace wayfront
