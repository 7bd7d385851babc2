#pragma once

#include "core/maze/generators.h"
#include "ui/document/document.h"
#include "ui/playback/player.h"
#include "ui/playback/runner.h"

namespace wayfront {

/// Decides what the player shows: its runner's films, a map being generated, or just the map. What
/// it shows always belongs to the document as it is now.
class Director : public QObject {
    Q_OBJECT

public:
    Director(Activity& activity, Document& document, Player& player);

    /// Must be called before all else, and after each change of the set-up. Another runner starts afresh.
    void use(Runner& runner);
    [[nodiscard]] const Runner& runner() const { return *runner_; }
    [[nodiscard]] int paneCount() const { return paneCount_; }

    /// Runs, and plays from the beginning.
    void solve();
    /// Runs, and waits at the beginning.
    void prepare() { start(false, 0); }
    /// An edit that can be undone.
    void generate(const MazeOptions& options);
    /// Leaves just the map.
    void clear();
    /// Solves first if there is nothing to play.
    void togglePlaying();
    /// Pauses `steps` further on; solves first if there is nothing to step through.
    void stepBy(int steps);

private:
    void start(bool playing, int step);
    void follow();
    [[nodiscard]] bool hasResult() const { return runner_->isActive(); }
    [[nodiscard]] bool isCarving() const { return !hasResult() && player_->length() > 0; }

    Document* document_;
    Player* player_;
    Runner* runner_ = nullptr;
    int paneCount_ = 1;
};

} // namespace wayfront
