#include "ui/io/translation.h"
#include "ui/tools/tool.h"

namespace wayfront {
namespace {

bool canStandOn(const Map& map, Point cell) {
    return isStandable(map.grid, map.rules, cell);
}

/// Over a wall, the endpoint stays on the last free cell that it passed.
class EndpointTool final : public Tool {
public:
    EndpointTool(Document& document, bool isStart) : Tool(document, {}), isStart_(isStart) {}

    void drag(Point cell) override {
        if (canStandOn(document_->map(), cell)) {
            document_->change(translated(isStart_ ? Text::tr("Move start") : Text::tr("Move goal")),
                              [cell, isStart = isStart_](Project& project) {
                                  (isStart ? project.map.start : project.map.goal) = cell;
                              });
        }
    }

    [[nodiscard]] Preview preview(Point cell) const override {
        return canStandOn(document_->map(), cell) ? Preview{.symbol = isStart_ ? Symbol::Start : Symbol::Goal}
                                                  : Preview{};
    }

private:
    bool isStart_;
};

/// A stair is of no use without its other end, so both are made, through a wall if need be.
class StairTool final : public Tool {
public:
    explicit StairTool(Document& document) : Tool(document, {}) {}

    void finish(Point cell) override {
        document_->change(translated(Text::tr("Add stair")), [cell](Project& project) {
            if (Grid& grid = project.map.grid; grid.hasLevels() && grid.contains(cell)) {
                grid.set(cell, kStair);
                grid.set(cell.onLevel(cell.z + (cell.z + 1 < grid.levels() ? 1 : -1)), kStair);
            }
        });
    }

    [[nodiscard]] Preview preview(Point cell) const override { return {strokeShape(cell, cell, 1), kStair}; }
};

class MoverTool final : public Tool {
public:
    MoverTool(Document& document, bool patrols) : Tool(document, {}), patrols_(patrols) {}

    void begin(Point cell) override { from_ = cell; }

    void finish(Point cell) override {
        const Point from = patrols_ ? from_.value_or(cell).onLevel(cell.z) : cell;
        if (!canStandOn(document_->map(), from) || std::ssize(document_->project().movers) >= kMaxMovers) {
            return;
        }
        const auto seed = static_cast<std::uint32_t>((from.y * kMaxSide) + from.x + 1);
        document_->change(translated(Text::tr("Add moving obstacle")),
                          [added = patrols_ ? Mover{from, cell} : Mover{from, {}, seed}](Project& project) {
                              std::erase_if(project.movers,
                                            [&](const Mover& mover) { return mover.from == added.from; });
                              project.movers.push_back(added);
                          });
    }

    [[nodiscard]] Preview preview(Point cell) const override {
        return {patrols_ && from_ ? strokeShape(*from_, cell, 1) : Shape(), kMargin, Symbol::Obstacle};
    }

    [[nodiscard]] bool spansTwoCells() const override { return patrols_; }

private:
    bool patrols_;
    std::optional<Point> from_;
};

} // namespace

std::unique_ptr<Tool> makePlacingTool(ToolKind kind, Document& document, ToolSettings settings) {
    switch (kind) {
    case ToolKind::Start:
    case ToolKind::Goal:
        return std::make_unique<EndpointTool>(document, kind == ToolKind::Start);
    case ToolKind::Patrol:
    case ToolKind::Wanderer:
        return std::make_unique<MoverTool>(document, kind == ToolKind::Patrol);
    case ToolKind::Stair:
        return std::make_unique<StairTool>(document);
    case ToolKind::Inspect:
        return std::make_unique<Tool>(document, settings);
    default:
        return nullptr;
    }
}

} // namespace wayfront
