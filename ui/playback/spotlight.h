#pragma once

#include "ui/playback/search_runner.h"

namespace wayfront {

/// The cells and the pane that the user is looking at, shared by all panes and panels.
class Spotlight : public QObject {
    Q_OBJECT

public:
    Spotlight(const Document& document, const SearchRunner& searches, Player& player);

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
    /// Goes to the next step that expands it, or else to the first. Returns false if none does.
    bool runToCell();

Q_SIGNALS:
    void changed();
    void paneChanged();

private:
    [[nodiscard]] std::optional<Point> onMap(std::optional<Point> cell) const;
    void updateStops();

    const Document* document_;
    const SearchRunner* searches_;
    Player* player_;
    std::optional<Point> hovered_;
    std::optional<Point> selected_;
    std::vector<Point> breakpoints_;
    int pane_ = 0;
};

} // namespace wayfront
