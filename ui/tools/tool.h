#pragma once

#include "core/grid/shapes.h"
#include "ui/document/document.h"
#include "ui/render/symbols.h"

namespace wayfront {

enum class ToolKind : std::uint8_t {
    Wall,
    Eraser,
    Unknown,
    Terrain,
    Line,
    Box,
    FilledBox,
    Fill,
    Stair,
    Start,
    Goal,
    Via,
    Patrol,
    Wanderer,
    Robot,
    Aim,
    Answer,
    Inspect
};

/// What a tool would do if it were used now.
struct Preview {
    Shape shape{};
    Tile tile = kWall;
    std::optional<Symbol> symbol{}; ///< At the pointer.
};

enum class Paint : std::uint8_t {
    Over,
    Erasing,     ///< Also removes the moving obstacles that start in the shape.
    OnFreeCells, ///< Leaves walls, stairs and unknown cells as they are.
};

struct ToolSettings {
    Tile tile = kWall;
    int size = 1;
    Paint how = Paint::Over;
    bool isGrabbed = false; ///< Whether the stroke began on the endpoint that it moves.
};

/// One use of a tool: begin(), any number of drag(), and finish(). Cells may be off the map.
/// Before begin(), it only previews. The caller commits the document's changes.
class Tool {
public:
    Tool(Document& document, ToolSettings settings) : document_(&document), settings_(settings) {}
    virtual ~Tool() = default;

    virtual void begin(Point cell) { drag(cell); }
    virtual void drag(Point /*cell*/) {}
    virtual void finish(Point /*cell*/) {}
    [[nodiscard]] virtual Preview preview(Point /*cell*/) const { return {}; }

    /// For a tool that edits nothing: the cell at which its stroke began.
    [[nodiscard]] virtual std::optional<Point> aimedFrom() const { return std::nullopt; }
    /// Whether, if it were finished here, it would just have pointed at the cell.
    [[nodiscard]] virtual bool onlyPoints(Point /*cell*/) const { return false; }
    /// Whether it takes two places, so that the keyboard needs two presses.
    [[nodiscard]] virtual bool spansTwoCells() const { return false; }

protected:
    Document* document_;
    ToolSettings settings_;
};

/// Never buries an endpoint or a waypoint.
void paintShape(Project& project, const Shape& shape, Tile tile, Paint how = Paint::Over);

// In painting_tools.cpp and placing_tools.cpp. Each gives null for a kind that is not its own.
std::unique_ptr<Tool> makePaintingTool(ToolKind kind, Document& document, ToolSettings settings);
std::unique_ptr<Tool> makePlacingTool(ToolKind kind, Document& document, ToolSettings settings);

} // namespace wayfront
