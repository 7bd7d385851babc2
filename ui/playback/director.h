#pragma once

#include "core/maze/generators.h"
#include "ui/playback/drive_runner.h"
#include "ui/playback/search_runner.h"

namespace wayfront {

/// Decides what the player shows: a search, a drive, a map being generated, or just the map. What
/// it shows always belongs to the document as it is now.
class Director : public QObject {
    Q_OBJECT

public:
    Director(Activity& activity, Document& document, Player& player);

    /// Searches or drives, as the set-up says, and plays from the beginning.
    void solve();
    /// An edit that can be undone.
    void generate(const MazeOptions& options);
    /// Leaves just the map.
    void clear();
    /// Solves first if there is nothing to play.
    void togglePlaying();
    /// Pauses `steps` further on; solves first if there is nothing to step through.
    void stepBy(int steps);

    [[nodiscard]] SearchRunner& searches() { return searches_; }
    [[nodiscard]] DriveRunner& drives() { return drives_; }

private:
    void start(bool playing, int step);
    void follow();
    [[nodiscard]] bool hasResult() const { return searches_.isActive() || drives_.isActive(); }
    [[nodiscard]] bool isCarving() const { return !hasResult() && player_->length() > 0; }

    Document* document_;
    Player* player_;
    SearchRunner searches_;
    DriveRunner drives_;
};

} // namespace wayfront
