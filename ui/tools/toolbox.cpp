#include "ui/tools/toolbox.h"

namespace wayfront {

Toolbox::Toolbox(Document& document) : document_(&document) {
    connect(&document, &Document::replaced, this, [this] { inUse_.reset(); });
    connect(&document, &Document::visitChanged, this, [this] { inUse_.reset(); });
    connect(&document, &Document::mapChanged, this, [this] {
        if (kind_ == ToolKind::Stair && !document_->map().grid.hasLevels()) {
            kind_ = ToolKind::Wall;
            ink_ = kind_;
            Q_EMIT changed();
        }
    });
}

void Toolbox::choose(ToolKind kind) {
    inUse_.reset();
    document_->commit();
    kind_ = kind;
    ink_ = kind <= ToolKind::Terrain ? kind : ink_;
    Q_EMIT changed();
}

void Toolbox::setSize(int size) {
    size_ = std::clamp(size, 1, kMaxSize);
    Q_EMIT changed();
}

void Toolbox::setCost(int cost) {
    cost_ = std::clamp<int>(cost, kFloor, kMaxCost);
    ink_ = ToolKind::Terrain;
    choose(kind_ >= ToolKind::Line && kind_ <= ToolKind::Fill ? kind_ : ToolKind::Terrain);
}

std::unique_ptr<Tool> Toolbox::make(ToolKind kind, bool erasing, bool isGrabbed) const {
    ToolSettings settings{ink_ == ToolKind::Unknown ? kUnknown : kWall, size_};
    if (erasing || ink_ == ToolKind::Eraser) {
        settings = {kFloor, size_, Paint::Erasing};
    } else if (ink_ == ToolKind::Terrain) {
        settings = {static_cast<Tile>(cost_), size_, Paint::OnFreeCells};
    }
    if (auto tool = makePaintingTool(kind, *document_, settings)) {
        return tool;
    }
    if (erasing && kind != ToolKind::Inspect && kind != ToolKind::Robot && kind != ToolKind::Via) {
        return makePaintingTool(ToolKind::Eraser, *document_, {kFloor, 1, Paint::Erasing});
    }
    return makePlacingTool(kind, *document_,
                           {.how = erasing ? Paint::Erasing : Paint::Over, .isGrabbed = isGrabbed});
}

void Toolbox::press(Point cell, bool erasing, std::optional<ToolKind> instead) {
    document_->commit();
    inUse_ = make(instead.value_or(kind_), erasing, instead.has_value());
    inUse_->begin(cell);
    Q_EMIT changed();
}

void Toolbox::drag(Point cell) {
    if (inUse_) {
        inUse_->drag(cell);
    }
}

bool Toolbox::release(Point cell) {
    const std::unique_ptr<Tool> tool = std::move(inUse_);
    if (!tool) {
        return false;
    }
    const bool onlyPoints = tool->onlyPoints(cell);
    if (!onlyPoints) {
        tool->finish(cell);
    }
    document_->commit();
    Q_EMIT changed();
    if (const std::optional<Point> from = tool->aimedFrom()) {
        Q_EMIT aimed(*from, cell);
    }
    return onlyPoints;
}

void Toolbox::cancel() {
    inUse_.reset();
    document_->revert();
    Q_EMIT changed();
}

void Toolbox::toggle(Point cell) {
    document_->edit(tr("Toggle wall"), [cell](Project& project) {
        if (const Grid& grid = project.map.grid; grid.contains(cell)) {
            paintShape(project, strokeShape(cell, cell, 1), grid.at(cell) == kWall ? kFloor : kWall);
        }
    });
}

Preview Toolbox::preview(Point cell) const {
    return inUse_ ? inUse_->preview(cell) : make(kind_, false)->preview(cell);
}

} // namespace wayfront
