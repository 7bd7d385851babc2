#pragma once

#include "core/study/comparison.h"
#include "core/study/trip_run.h"
#include "ui/document/document.h"
#include "ui/modes/solve/search_film.h"
#include "ui/playback/player.h"
#include "ui/playback/runner.h"

namespace wayfront {

using Runs = std::vector<std::shared_ptr<const Run>>;

/// Solves the document for each pane on another thread, and hands the films to the player.
class SearchRunner final : public Runner {
    Q_OBJECT

public:
    /// Two panes that are shown as one film.
    struct Pairing {
        int first;
        int second;
        std::shared_ptr<Film> (*makeFilm)(std::shared_ptr<const Run>, std::shared_ptr<const Run>);

        friend bool operator==(const Pairing&, const Pairing&) = default;
    };

    SearchRunner(Activity& activity, const Document& document, Player& player);

    /// Or else just the set-up's first pane. Takes effect with the next start or refresh.
    void useAllPanes(bool all) { usesAllPanes_ = all; }
    [[nodiscard]] bool usesAllPanes() const { return usesAllPanes_; }

    [[nodiscard]] Films stills() const override;
    void start(bool playing, int step) override;
    /// Solves again the panes that a change affects, holding the place on the timeline.
    void refresh() override;
    void stop() override;
    [[nodiscard]] bool isActive() const override { return active_; }
    [[nodiscard]] Text status(int pane) const override;
    [[nodiscard]] std::span<const Point> path(int pane) const override;
    [[nodiscard]] Curve curve(int pane) const override;
    /// One for each pane, null where the planner was refused. Always of the current document, and
    /// so empty while solving.
    [[nodiscard]] const Runs& runs() const { return runs_; }

    /// Null if that pane has none.
    [[nodiscard]] std::shared_ptr<const Run> runIn(int pane) const;
    /// Of the runs that are not null.
    [[nodiscard]] const std::vector<PlannerResult>& results() const { return results_; }

    void setShading(Shading shading);
    [[nodiscard]] Shading shading() const { return shading_; }

    void pair(std::optional<Pairing> pairing);
    /// None unless both of its panes are in use.
    [[nodiscard]] std::optional<Pairing> pairing() const;

Q_SIGNALS:
    void runsChanged();

private:
    struct Request {
        Map map;
        Trip trip;
        std::vector<SearchOptions> panes;
        Shading shading;
        std::optional<Pairing> pairing;
        int step;
        Runs known; ///< Of the same map.
    };

    using Trips = std::vector<std::shared_ptr<const TripRun>>; ///< Null where the start and goal are all
                                                               ///< there is to it.

    struct Result {
        Runs runs;
        Trips trips;
        std::vector<PlannerResult> results;
        Films films;
    };

    [[nodiscard]] std::vector<SearchOptions> panes() const;
    void solve();
    Result work(const Request& request, const Progress& progress);
    std::shared_ptr<const Run> runFor(const SearchOptions& options, const Request& request,
                                      const Progress& progress);
    void show(Result result);
    void dropRuns();
    [[nodiscard]] const TripRun* tripIn(int pane) const {
        return pane >= 0 && pane < std::ssize(trips_) ? trips_[pane].get() : nullptr;
    }

    Activity* activity_;
    const Document* document_;
    Player* player_;
    Map map_; ///< Of the last request.
    Runs runs_;
    Trips trips_;
    std::vector<PlannerResult> results_;
    Shading shading_ = Shading::Order;
    std::optional<Pairing> pairing_;
    QElapsedTimer sinceRequest_;
    int heldStep_ = 0;
    bool usesAllPanes_ = false;
    bool active_ = false;
    bool playsNextResult_ = false;
    bool isQuick_ = true;
    Router router_; ///< The job's.
    Job job_;
};

} // namespace wayfront
