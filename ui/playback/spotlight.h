#pragma once

#include "ui/playback/search_runner.h"

namespace wayfront {

/// The cells and the pane that the user is looking at, shared by all panes and panels.
class Spotlight : public QObject {
    Q_OBJECT

public:
    Spotlight(Activity& activity, const Document& document, const SearchRunner& searches, Player& player);

    [[nodiscard]] std::optional<Point> hovered() const { return onMap(hovered_); }
    /// Also the keyboard's cell cursor.
    [[nodiscard]] std::optional<Point> selected() const { return onMap(selected_); }
    [[nodiscard]] std::optional<Point> cell() const { return hovered() ? hovered() : selected(); }
    [[nodiscard]] const std::vector<Point>& breakpoints() const { return breakpoints_; }
    /// One of the panes in use.
    [[nodiscard]] int pane() const;
    /// That pane's search; null if there is none.
    [[nodiscard]] const Run* run() const;

    /// A cell off the map counts as none.
    void hover(std::optional<Point> cell);
    void select(std::optional<Point> cell);
    void choosePane(int pane);

    // These act on cell().
    void toggleBreakpoint();
    /// Goes to the next step that expands it, or else to the first.
    void runToCell();

Q_SIGNALS:
    void changed();
    void paneChanged();
    /// runToCell() had no cell, or one that is never expanded.
    void missedCell();

private:
    [[nodiscard]] std::optional<Point> onMap(std::optional<Point> cell) const;
    void updateStops();
    /// Gives `done` the steps, in order, at which any of the runs expands any of the cells.
    static void findSteps(Job& job, Runs runs, std::vector<Point> cells,
                          const std::function<void(std::vector<int>)>& done);

    const Document* document_;
    const SearchRunner* searches_;
    Player* player_;
    std::optional<Point> hovered_;
    std::optional<Point> selected_;
    std::vector<Point> breakpoints_;
    int pane_ = 0;
    Job findingStops_;
    Job findingCell_;
};

} // namespace wayfront
