#include "ui/canvas/canvas_input.h"

#include <QMouseEvent>
#include <QWidget>

namespace wayfront {

bool CanvasInput::handlePointer(const QEvent& event, const View& view) {
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(static_cast<const QMouseEvent&>(event), view);
        return true;
    case QEvent::MouseMove:
        move(static_cast<const QMouseEvent&>(event), view);
        return true;
    case QEvent::MouseButtonRelease:
        release(static_cast<const QMouseEvent&>(event), view);
        return true;
    case QEvent::Wheel: {
        const auto& wheel = static_cast<const QWheelEvent&>(event);
        bench_->camera.zoom(view, wheel.position(), std::pow(1.25, wheel.angleDelta().y() / 120.0));
        return true;
    }
    case QEvent::Leave:
        toolCell_.reset();
        bench_->spotlight.hover(std::nullopt);
        return false;
    case QEvent::ContextMenu:
        return true; // The right button erases.
    default:
        return false;
    }
}

std::optional<ToolKind> CanvasInput::endpointAt(QPointF position, const View& view) const {
    constexpr double kLeastReach = 6;
    const auto isOn = [&](Point cell) {
        return view.cellAt(position) == cell || QLineF(position, view.centreOf(cell)).length() <= kLeastReach;
    };
    const Map& map = bench_->document.map();
    if (isOn(*map.goal)) {
        return ToolKind::Goal;
    }
    return isOn(*map.start) ? std::optional(ToolKind::Start) : std::nullopt;
}

Point CanvasInput::cellFor(QPointF position, const View& view) const {
    const Point cell = view.cellAt(position);
    return bench_->tools.awaitsSecondCell() ? bench_->document.map().grid.size().clamp(cell) : cell;
}

void CanvasInput::press(const QMouseEvent& event, const View& view) {
    if (button_ != Qt::NoButton && event.buttons().testFlag(button_) && event.button() != button_) {
        return;
    }
    button_ = event.button();
    hasPanned_ = false;
    panFrom_.reset();
    bench_->spotlight.choosePane(pane_);
    const bool isLeft = button_ == Qt::LeftButton;
    const std::optional<ToolKind> endpoint = isLeft ? endpointAt(event.position(), view) : std::nullopt;
    const bool inspects = bench_->tools.kind() == ToolKind::Inspect;
    if (button_ == Qt::MiddleButton ||
        (isLeft && (inspects || event.modifiers().testFlag(Qt::ControlModifier)))) {
        panFrom_ = event.position();
    } else if (isLeft || button_ == Qt::RightButton) {
        const Map& map = bench_->document.map();
        const Point grabbed = endpoint == ToolKind::Start ? *map.start : *map.goal;
        bench_->spotlight.select(std::nullopt);
        bench_->tools.press(endpoint ? grabbed : view.cellAt(event.position()), !isLeft, endpoint);
    }
}

void CanvasInput::move(const QMouseEvent& event, const View& view) {
    constexpr int kLeastPan = 4;
    if (panFrom_) {
        const QPointF offset = event.position() - *panFrom_;
        hasPanned_ = hasPanned_ || offset.manhattanLength() >= kLeastPan;
        if (hasPanned_) {
            viewport_->setCursor(Qt::ClosedHandCursor);
            bench_->camera.pan(view, offset.toPoint());
            *panFrom_ += offset.toPoint();
        }
        return;
    }
    const Point cell = cellFor(event.position(), view);
    const bool overEndpoint = button_ == Qt::NoButton && endpointAt(event.position(), view);
    viewport_->setCursor(overEndpoint ? Qt::OpenHandCursor : Qt::ArrowCursor);
    toolCell_ = overEndpoint ? std::nullopt : std::optional(cell);
    if (button_ != Qt::NoButton) {
        bench_->tools.drag(cell);
    }
    bench_->spotlight.hover(cell);
}

void CanvasInput::release(const QMouseEvent& event, const View& view) {
    if (event.button() != button_) {
        return;
    }
    button_ = Qt::NoButton;
    const Point cell = cellFor(event.position(), view);
    if (!std::exchange(panFrom_, std::nullopt)) {
        bench_->tools.release(cell);
    } else if (hasPanned_) {
        viewport_->unsetCursor();
    } else if (event.button() == Qt::MiddleButton) {
        bench_->tools.toggle(cell);
    } else {
        bench_->spotlight.select(cell);
    }
}

bool CanvasInput::handleKeyPress(const QKeyEvent& event, const View& view) {
    const int stride = event.modifiers().testFlag(Qt::ControlModifier) ? 10 : 1;
    const bool drawing = event.modifiers().testFlag(Qt::ShiftModifier);
    switch (event.key()) {
    case Qt::Key_Left:
        moveCursor({-stride, 0}, drawing, view);
        break;
    case Qt::Key_Right:
        moveCursor({stride, 0}, drawing, view);
        break;
    case Qt::Key_Up:
        moveCursor({0, -stride}, drawing, view);
        break;
    case Qt::Key_Down:
        moveCursor({0, stride}, drawing, view);
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        useToolAtCursor(false);
        break;
    case Qt::Key_Delete:
    case Qt::Key_Backspace:
        useToolAtCursor(true);
        break;
    case Qt::Key_Escape:
        bench_->tools.cancel();
        break;
    default:
        if (event.key() < Qt::Key_1 || event.key() > Qt::Key_9) {
            return false;
        }
        bench_->tools.setCost(event.key() - Qt::Key_0);
    }
    return true;
}

void CanvasInput::handleKeyRelease(const QKeyEvent& event) {
    const std::optional<Point> cursor = bench_->spotlight.selected();
    if (event.key() == Qt::Key_Shift && std::exchange(isDrawingByKeys_, false) && cursor) {
        bench_->tools.release(*cursor);
    }
}

void CanvasInput::moveCursor(Point step, bool drawing, const View& view) {
    const Map& map = bench_->document.map();
    const Point from =
        bench_->spotlight.selected().value_or(bench_->spotlight.hovered().value_or(*map.start));
    const Point to = map.grid.size().clamp(from + step);
    if (drawing && !bench_->tools.isInUse()) {
        isDrawingByKeys_ = true;
        bench_->tools.press(from, false);
    }
    bench_->tools.drag(to);
    toolCell_ = to;
    bench_->spotlight.hover(std::nullopt);
    bench_->spotlight.select(to);
    bench_->camera.bringIntoView(view, to);
}

void CanvasInput::useToolAtCursor(bool erasing) {
    const std::optional<Point> cursor = bench_->spotlight.selected();
    if (!cursor) {
        return;
    }
    Toolbox& tools = bench_->tools;
    if (!tools.isInUse()) {
        tools.press(*cursor, erasing);
        if (tools.awaitsSecondCell()) {
            return;
        }
    }
    tools.release(*cursor);
}

} // namespace wayfront
