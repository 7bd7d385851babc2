#pragma once

#include "ui/playback/director.h"

namespace wayfront {

/// The cells and the pane that the user is looking at, shared by all panes and panels.
class Selection : public QObject {
    Q_OBJECT

public:
    Selection(const Document& document, const Director& director);

    [[nodiscard]] std::optional<Point> hovered() const { return onMap(hovered_); }
    /// Also the keyboard's cell cursor.
    [[nodiscard]] std::optional<Point> selected() const { return onMap(selected_); }
    [[nodiscard]] std::optional<Point> cell() const { return hovered() ? hovered() : selected(); }
    [[nodiscard]] const std::vector<Point>& breakpoints() const { return breakpoints_; }
    /// One of the panes in use.
    [[nodiscard]] int pane() const;

    /// A cell off the map counts as none.
    void hover(std::optional<Point> cell);
    void select(std::optional<Point> cell);
    void choosePane(int pane);

    /// At cell().
    void toggleBreakpoint();

Q_SIGNALS:
    void changed();
    void paneChanged();
    void breakpointsChanged();
    /// For whoever wants the panes to look at a cell.
    void wantedInView(Point cell);

private:
    [[nodiscard]] std::optional<Point> onMap(std::optional<Point> cell) const;

    const Document* document_;
    const Director* director_;
    std::optional<Point> hovered_;
    std::optional<Point> selected_;
    std::vector<Point> breakpoints_;
    int pane_ = 0;
};

} // namespace wayfront
