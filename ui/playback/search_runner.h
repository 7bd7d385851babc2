#pragma once

#include "core/study/comparison.h"
#include "ui/document/document.h"
#include "ui/playback/lineup.h"
#include "ui/playback/player.h"
#include "ui/render/search_film.h"

namespace wayfront {

using Runs = std::vector<std::shared_ptr<const Run>>;

/// Solves the document for each pane on another thread, and hands the films to the player.
class SearchRunner : public QObject {
    Q_OBJECT

public:
    using PanePair = std::pair<int, int>;

    SearchRunner(Activity& activity, const Document& document, Player& player);

    /// Solves, and then plays or waits at `step`.
    void start(bool playing, int step = 0);
    /// If it is active, solves again the panes that a change affects, holding the place on the timeline.
    void refresh();
    void stop();

    [[nodiscard]] bool isActive() const { return active_; }
    /// One for each pane, null where the planner was refused. Always of the current document, and
    /// so empty while solving.
    [[nodiscard]] const Runs& runs() const { return runs_; }

    /// Of the runs that are not null.
    [[nodiscard]] const std::vector<Standing>& standings() const { return standings_; }

    void setShading(Shading shading);
    [[nodiscard]] Shading shading() const { return shading_; }

    /// While comparing, shows two panes as one.
    void setDifference(std::optional<PanePair> panes);
    [[nodiscard]] std::optional<PanePair> difference() const;

Q_SIGNALS:
    void runsChanged();
    void abandoned();

private:
    struct Request {
        Map map;
        std::vector<SearchOptions> panes;
        Shading shading;
        std::optional<PanePair> difference;
        int step;
        Runs known; ///< Of the same map.
    };

    struct Result {
        Runs runs;
        std::vector<Standing> standings;
        Films films;
    };

    void solve();
    Result work(const Request& request, const Progress& progress);
    std::shared_ptr<const Run> runFor(const SearchOptions& options, const Request& request,
                                      const Progress& progress);
    void show(Result result);
    void dropRuns();

    Activity* activity_;
    const Document* document_;
    Player* player_;
    Map map_; ///< Of the last request.
    Runs runs_;
    std::vector<Standing> standings_;
    Shading shading_ = Shading::Order;
    std::optional<PanePair> difference_;
    QElapsedTimer sinceRequest_;
    int heldStep_ = 0;
    bool active_ = false;
    bool playsNextResult_ = false;
    bool isQuick_ = true;
    Solver solver_; ///< The job's.
    Job job_;
};

} // namespace wayfront
