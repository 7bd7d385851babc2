#pragma once

#include "ui/tools/tool.h"

namespace wayfront {

/// The chosen tool, its settings, and the stroke that is under way. Each stroke is one undo entry.
class Toolbox : public QObject {
    Q_OBJECT

public:
    static constexpr int kMaxSize = 200;

    explicit Toolbox(Document& document);

    [[nodiscard]] ToolKind kind() const { return kind_; }
    /// Which of the brushes was chosen last; lines, boxes and fills paint the same.
    [[nodiscard]] ToolKind ink() const { return ink_; }
    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] int cost() const { return cost_; }
    [[nodiscard]] bool isInUse() const { return inUse_ != nullptr; }
    [[nodiscard]] bool awaitsSecondCell() const { return inUse_ && inUse_->spansTwoCells(); }

    void choose(ToolKind kind);
    void setSize(int size);
    void setCost(int cost);

    /// Begins a stroke with the chosen tool, or with `instead`.
    void press(Point cell, bool erasing, std::optional<ToolKind> instead = {});
    void drag(Point cell);
    /// Returns whether the tool only pointed at the cell.
    bool release(Point cell);
    /// Takes the stroke back.
    void cancel();

    /// Turns a wall into floor, and anything else into a wall.
    void toggle(Point cell);

    [[nodiscard]] Preview preview(Point cell) const;

Q_SIGNALS:
    void changed();
    /// The Aim or Answer tool was dragged from one cell to another, or clicked.
    void aimed(Point from, Point to);

private:
    [[nodiscard]] std::unique_ptr<Tool> make(ToolKind kind, bool erasing, bool isGrabbed = false) const;

    Document* document_;
    std::unique_ptr<Tool> inUse_;
    ToolKind kind_ = ToolKind::Wall;
    ToolKind ink_ = ToolKind::Wall;
    int size_ = 1;
    int cost_ = 5;
};

} // namespace wayfront
