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
    case QEvent::Wheel:
        scroll(static_cast<const QWheelEvent&>(event), view);
        return true;
    case QEvent::NativeGesture:
        if (const auto& pinch = static_cast<const QNativeGestureEvent&>(event);
            pinch.gestureType() == Qt::ZoomNativeGesture) {
            camera_->zoom(view, pinch.position(), 1 + pinch.value());
        }
        return true;
    case QEvent::Leave:
        toolCell_.reset();
        selection_->hover(std::nullopt);
        return false;
    case QEvent::ContextMenu:
        return true; // The right button erases.
    default:
        return false;
    }
}

void CanvasInput::scroll(const QWheelEvent& event, const View& view) {
    // On X11, Qt calls all that scrolls a mouse and gives no phases, so that only the name tells.
    const QInputDevice& device = *event.device();
    const bool isTouchpad = device.type() == QInputDevice::DeviceType::TouchPad ||
                            event.phase() != Qt::NoScrollPhase ||
                            device.name().contains("touchpad", Qt::CaseInsensitive) ||
                            device.name().contains("trackpad", Qt::CaseInsensitive);
    if (isTouchpad && !event.modifiers().testFlag(Qt::ControlModifier)) {
        if (const QPoint pixels = event.pixelDelta().isNull() ? event.angleDelta() / 2 : event.pixelDelta();
            !pixels.isNull()) {
            camera_->pan(view, pixels);
        }
    } else {
        camera_->zoom(view, event.position(), std::pow(1.25, event.angleDelta().y() / 120.0));
    }
}

std::optional<ToolKind> CanvasInput::endpointAt(QPointF position, const View& view) const {
    constexpr double kLeastReach = 6;
    const auto isOn = [&](Point cell) {
        return view.cellAt(position) == cell ||
               (cell.z == view.level && QLineF(position, view.centreOf(cell)).length() <= kLeastReach);
    };
    const Map& map = stages_->map();
    if (!stages_->of(pane_).film.showsEndpoints() || tools_->kind() == ToolKind::Answer) {
        return std::nullopt;
    }
    if (isOn(*map.goal)) {
        return ToolKind::Goal;
    }
    return isOn(*map.start) ? std::optional(ToolKind::Start) : std::nullopt;
}

Point CanvasInput::cellFor(QPointF position, const View& view) const {
    const Point cell = view.cellAt(position);
    return tools_->awaitsSecondCell() ? stages_->map().grid.size().clamp(cell) : cell;
}

void CanvasInput::press(const QMouseEvent& event, const View& view) {
    if (button_ != Qt::NoButton && event.buttons().testFlag(button_) && event.button() != button_) {
        return;
    }
    button_ = event.button();
    hasPanned_ = false;
    panFrom_.reset();
    selection_->choosePane(pane_);
    const bool isLeft = button_ == Qt::LeftButton;
    const std::optional<ToolKind> endpoint = isLeft ? endpointAt(event.position(), view) : std::nullopt;
    const bool inspects = tools_->kind() == ToolKind::Inspect;
    if (camera_->viewpoint().is3d || button_ == Qt::MiddleButton ||
        (isLeft && (inspects || event.modifiers().testFlag(Qt::ControlModifier)))) {
        panFrom_ = event.position();
    } else if (isLeft || button_ == Qt::RightButton) {
        const Map& map = stages_->map();
        const Point grabbed = endpoint == ToolKind::Start ? *map.start : *map.goal;
        selection_->select(std::nullopt);
        tools_->press(endpoint ? grabbed : view.cellAt(event.position()), !isLeft, endpoint);
    }
}

void CanvasInput::move(const QMouseEvent& event, const View& view) {
    constexpr int kLeastPan = 4;
    if (panFrom_) {
        const QPointF offset = event.position() - *panFrom_;
        hasPanned_ = hasPanned_ || offset.manhattanLength() >= kLeastPan;
        if (hasPanned_) {
            viewport_->setCursor(Qt::ClosedHandCursor);
            constexpr double kDegreesAPixel = 0.3;
            const bool orbits = camera_->viewpoint().is3d && button_ == Qt::LeftButton &&
                                !event.modifiers().testFlag(Qt::ControlModifier);
            orbits ? camera_->orbit(-offset.x() * kDegreesAPixel, offset.y() * kDegreesAPixel)
                   : camera_->pan(view, offset.toPoint());
            *panFrom_ += offset.toPoint();
        }
        return;
    }
    if (camera_->viewpoint().is3d) {
        viewport_->setCursor(Qt::OpenHandCursor);
        selection_->hover(std::nullopt);
        return;
    }
    const Point cell = cellFor(event.position(), view);
    const bool overEndpoint = button_ == Qt::NoButton && endpointAt(event.position(), view);
    viewport_->setCursor(overEndpoint ? Qt::OpenHandCursor : Qt::ArrowCursor);
    toolCell_ = overEndpoint ? std::nullopt : std::optional(cell);
    if (button_ != Qt::NoButton) {
        tools_->drag(cell);
    }
    selection_->hover(cell);
}

void CanvasInput::release(const QMouseEvent& event, const View& view) {
    if (event.button() != button_) {
        return;
    }
    button_ = Qt::NoButton;
    const Point cell = cellFor(event.position(), view);
    if (!std::exchange(panFrom_, std::nullopt)) {
        if (tools_->release(cell)) {
            selection_->select(cell);
        }
    } else if (hasPanned_ || camera_->viewpoint().is3d) {
        viewport_->unsetCursor();
    } else if (event.button() == Qt::MiddleButton) {
        tools_->toggle(cell);
    } else {
        selection_->select(cell);
    }
}

bool CanvasInput::orbitByKey(int key) {
    constexpr int kDegrees = 6;
    const auto towards = [key](int more, int less) {
        return kDegrees * (static_cast<int>(key == more) - static_cast<int>(key == less));
    };
    const int turn = towards(Qt::Key_Left, Qt::Key_Right);
    const int tilt = towards(Qt::Key_Down, Qt::Key_Up);
    camera_->orbit(turn, tilt);
    return turn != 0 || tilt != 0;
}

bool CanvasInput::handleKeyPress(const QKeyEvent& event, const View& view) {
    if (camera_->viewpoint().is3d) {
        return orbitByKey(event.key());
    }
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
        tools_->cancel();
        break;
    default:
        if (event.key() < Qt::Key_1 || event.key() > Qt::Key_9) {
            return false;
        }
        tools_->setCost(event.key() - Qt::Key_0);
    }
    return true;
}

void CanvasInput::handleKeyRelease(const QKeyEvent& event) {
    const std::optional<Point> cursor = selection_->selected();
    if (event.key() == Qt::Key_Shift && std::exchange(isDrawingByKeys_, false) && cursor) {
        tools_->release(*cursor);
    }
}

void CanvasInput::moveCursor(Point step, bool drawing, const View& view) {
    const Map& map = stages_->map();
    const Point from =
        selection_->selected().value_or(selection_->hovered().value_or(*map.start)).onLevel(view.level);
    const Point to = map.grid.size().clamp(from + step);
    if (drawing && !tools_->isInUse()) {
        isDrawingByKeys_ = true;
        tools_->press(from, false);
    }
    tools_->drag(to);
    toolCell_ = to;
    selection_->hover(std::nullopt);
    selection_->select(to);
    camera_->bringIntoView(view, to);
}

void CanvasInput::useToolAtCursor(bool erasing) {
    const std::optional<Point> cursor = selection_->selected();
    if (!cursor || cursor->z != camera_->viewpoint().level) {
        return;
    }
    Toolbox& tools = *tools_;
    if (!tools.isInUse()) {
        tools.press(*cursor, erasing);
        if (tools.awaitsSecondCell()) {
            return;
        }
    }
    tools.release(*cursor);
}

} // namespace wayfront
