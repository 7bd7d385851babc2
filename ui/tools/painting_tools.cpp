#include "ui/io/translation.h"
#include "ui/tools/tool.h"

namespace wayfront {
namespace {

class BrushTool final : public Tool {
public:
    using Tool::Tool;

    void drag(Point cell) override {
        const Shape shape =
            strokeShape(std::exchange(last_, cell).value_or(cell).onLevel(cell.z), cell, settings_.size);
        document_->change(
            translated(settings_.how == Paint::Erasing ? Text::tr("Erase") : Text::tr("Paint")),
            [shape, ink = settings_](Project& project) { paintShape(project, shape, ink.tile, ink.how); });
    }

    [[nodiscard]] Preview preview(Point cell) const override {
        return {strokeShape(cell, cell, settings_.size), settings_.tile};
    }

private:
    std::optional<Point> last_;
};

class FigureTool final : public Tool {
public:
    using Figure = Shape (*)(Point, Point, int);

    FigureTool(Document& document, ToolSettings settings, Figure figure)
        : Tool(document, settings), figure_(figure) {}

    void begin(Point cell) override { anchor_ = cell; }

    void finish(Point cell) override {
        document_->editInBackground(translated(Text::tr("Draw")),
                                    [shape = preview(cell).shape, ink = settings_](Project& project) {
                                        paintShape(project, shape, ink.tile, ink.how);
                                    });
    }

    [[nodiscard]] Preview preview(Point cell) const override {
        return {figure_(anchor_.value_or(cell).onLevel(cell.z), cell, settings_.size), settings_.tile};
    }
    [[nodiscard]] bool spansTwoCells() const override { return true; }

private:
    Figure figure_;
    std::optional<Point> anchor_;
};

class FillTool final : public Tool {
public:
    using Tool::Tool;

    void finish(Point cell) override {
        document_->editInBackground(translated(Text::tr("Fill")),
                                    [cell, tile = settings_.tile](Project& project) {
                                        if (project.map.grid.contains(cell)) {
                                            paintShape(project, floodShape(project.map.grid, cell), tile);
                                        }
                                    });
    }

    [[nodiscard]] Preview preview(Point cell) const override {
        constexpr std::int64_t kLargestPreviewed = 300000; // Cells that can be flooded within a frame.
        const Grid& grid = document_->map().grid;
        const bool floods = grid.contains(cell) && grid.size().area() <= kLargestPreviewed;
        return {floods ? floodShape(grid, cell) : strokeShape(cell, cell, 1), settings_.tile};
    }
};

} // namespace

void paintShape(Project& project, const Shape& shape, Tile tile, Paint how) {
    Map& map = project.map;
    const Grid before = map.grid;
    for (const Span span : shape) {
        if (how != Paint::OnFreeCells) {
            map.grid.fill(span, tile);
        } else if (const Rect area = span.rect().clippedTo(Rect::of(map.grid.size())); !area.empty()) {
            std::ranges::replace_if(
                map.grid.editTiles({span.y, area.left, area.right, span.z}),
                [](Tile old) { return isFree(old) && old != kStair; }, tile);
        }
        if (how == Paint::Erasing) {
            std::erase_if(project.movers,
                          [span](const Mover& mover) { return span.rect().contains(mover.from); });
        }
    }
    const auto spare = [&](Point cell) {
        if (!isStandable(map.grid, map.rules, cell)) {
            map.grid.set(cell, before.at(cell));
        }
    };
    for (const std::optional<Point>& endpoint : {map.start, map.goal}) {
        endpoint ? spare(*endpoint) : void();
    }
    std::ranges::for_each(project.trip.vias, spare, &Stop::cell);
}

std::unique_ptr<Tool> makePaintingTool(ToolKind kind, Document& document, ToolSettings settings) {
    switch (kind) {
    case ToolKind::Wall:
    case ToolKind::Eraser:
    case ToolKind::Unknown:
    case ToolKind::Terrain:
        return std::make_unique<BrushTool>(document, settings);
    case ToolKind::Line:
        return std::make_unique<FigureTool>(document, settings, strokeShape);
    case ToolKind::Box:
        return std::make_unique<FigureTool>(document, settings, boxShape);
    case ToolKind::FilledBox:
        return std::make_unique<FigureTool>(
            document, settings, [](Point corner, Point opposite, int /*thickness*/) {
                return Shape(std::from_range, Rect::spanning(corner, opposite).rows());
            });
    case ToolKind::Fill:
        return std::make_unique<FillTool>(document, settings);
    default:
        return nullptr;
    }
}

} // namespace wayfront
