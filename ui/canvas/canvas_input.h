#pragma once

#include "ui/canvas/camera.h"
#include "ui/playback/selection.h"
#include "ui/playback/stages.h"
#include "ui/tools/toolbox.h"

class QKeyEvent;
class QMouseEvent;
class QWheelEvent;
class QWidget;

namespace wayfront {

/// Turns a canvas's mouse and key events into uses of the tools, the camera and the selection.
class CanvasInput {
public:
    CanvasInput(const Stages& stages, Camera& camera, Selection& selection, Toolbox& tools, int pane,
                QWidget& viewport)
        : stages_(&stages),
          camera_(&camera),
          selection_(&selection),
          tools_(&tools),
          pane_(pane),
          viewport_(&viewport) {}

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
    void scroll(const QWheelEvent& event, const View& view);
    void moveCursor(Point step, bool drawing, const View& view);
    void useToolAtCursor(bool erasing);
    bool orbitByKey(int key);
    [[nodiscard]] std::optional<ToolKind> endpointAt(QPointF position, const View& view) const;
    /// Figures and placed things stop at the edge of the map; a brush may leave it.
    [[nodiscard]] Point cellFor(QPointF position, const View& view) const;

    const Stages* stages_;
    Camera* camera_;
    Selection* selection_;
    Toolbox* tools_;
    int pane_;
    QWidget* viewport_;
    std::optional<Point> toolCell_;
    Qt::MouseButton button_ = Qt::NoButton;
    std::optional<QPointF> panFrom_;
    bool hasPanned_ = false;
    bool isDrawingByKeys_ = false;
};

} // namespace wayfront
