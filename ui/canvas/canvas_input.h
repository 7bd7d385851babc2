#pragma once

#include "ui/workbench.h"

class QKeyEvent;
class QMouseEvent;
class QWidget;

namespace wayfront {

/// Turns a canvas's mouse and key events into uses of the tools, the camera and the spotlight.
class CanvasInput {
public:
    CanvasInput(Workbench& bench, int pane, QWidget& viewport)
        : bench_(&bench), pane_(pane), viewport_(&viewport) {}

    /// Both return whether the event was used.
    bool handlePointer(const QEvent& event, const View& view);
    bool handleKeyPress(const QKeyEvent& event, const View& view);
    void handleKeyRelease(const QKeyEvent& event);

    /// Where the tool would act, if the user is working in this canvas.
    [[nodiscard]] std::optional<Point> toolCell() const { return toolCell_; }

private:
    void press(const QMouseEvent& event, const View& view);
    void move(const QMouseEvent& event, const View& view);
    void release(const QMouseEvent& event, const View& view);
    void moveCursor(Point step, bool drawing, const View& view);
    void useToolAtCursor(bool erasing);
    [[nodiscard]] std::optional<ToolKind> endpointAt(QPointF position, const View& view) const;
    /// Figures and placed things stop at the edge of the map; a brush may leave it.
    [[nodiscard]] Point cellFor(QPointF position, const View& view) const;

    Workbench* bench_;
    int pane_;
    QWidget* viewport_;
    std::optional<Point> toolCell_;
    Qt::MouseButton button_ = Qt::NoButton;
    std::optional<QPointF> panFrom_;
    bool hasPanned_ = false;
    bool isDrawingByKeys_ = false;
};

} // namespace wayfront
