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
                                  (isStart ? project.trip.start : project.trip.goal).offset = {};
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

/// A press gives a place, and a drag from there a heading. By itself it edits nothing.
class AimTool : public Tool {
public:
    using Tool::Tool;

    void begin(Point cell) override { from_ = cell; }
    [[nodiscard]] Preview preview(Point cell) const override {
        return from_ ? Preview{strokeShape(*from_, cell, 1), kMargin} : Preview{.symbol = Symbol::Goal};
    }
    [[nodiscard]] std::optional<Point> aimedFrom() const override { return from_; }

protected:
    std::optional<Point> from_;
};

class AnswerTool final : public AimTool {
public:
    using AimTool::AimTool;

    [[nodiscard]] Preview preview(Point /*cell*/) const override { return {}; }
};

/// On a map with a resolution.
class GoalPoseTool final : public AimTool {
public:
    using AimTool::AimTool;

    void finish(Point cell) override {
        if (from_ && canStandOn(document_->map(), *from_)) {
            document_->change(translated(Text::tr("Move goal")), [goal = *from_, cell](Project& project) {
                project.map.goal = goal;
                project.trip.goal = {{}, yawTowards(project.map, goal, cell)};
            });
        }
    }
    [[nodiscard]] std::optional<Point> aimedFrom() const override { return std::nullopt; }
};

class ViaTool final : public Tool {
public:
    using Tool::Tool;

    void finish(Point cell) override {
        if (settings_.how == Paint::Erasing) {
            document_->change(translated(Text::tr("Remove waypoint")), [cell](Project& project) {
                if (std::vector<Stop>& vias = project.trip.vias; !vias.empty()) {
                    vias.erase(std::ranges::min_element(
                        vias, {}, [cell](const Stop& via) { return squaredLength(via.cell - cell); }));
                }
            });
        } else if (canStandOn(document_->map(), cell) &&
                   document_->project().trip.vias.size() < Trip::kMostVias) {
            document_->change(translated(Text::tr("Add waypoint")),
                              [cell](Project& project) { project.trip.vias.push_back({cell}); });
        }
    }

    [[nodiscard]] Preview preview(Point /*cell*/) const override { return {.symbol = Symbol::Via}; }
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

/// A drag from a start to a goal places a robot, or gives the one there a new goal.
class RobotTool final : public Tool {
public:
    using Tool::Tool;

    void begin(Point cell) override {
        from_ = cell;
        drag(cell);
    }

    void drag(Point cell) override {
        hasMoved_ = hasMoved_ || cell != from_;
        if (erases()) {
            document_->change(translated(Text::tr("Remove robot")), [cell](Project& project) {
                std::erase_if(project.robots, [cell](const Robot& robot) {
                    return robot.start == cell || robot.goal == cell;
                });
            });
        }
    }

    void finish(Point cell) override {
        const Robot added{from_.value_or(cell), cell};
        if (erases() || !canStandOn(document_->map(), added.start) || !canStandOn(document_->map(), cell)) {
            return;
        }
        document_->change(translated(Text::tr("Place robot")), [added](Project& project) {
            if (const auto old = std::ranges::find(project.robots, added.start, &Robot::start);
                old != project.robots.end()) {
                *old = added;
            } else if (project.robots.size() < kMaxRobots) {
                project.robots.push_back(added);
            }
        });
    }

    [[nodiscard]] Preview preview(Point cell) const override {
        return from_ && !erases()
                   ? Preview{strokeShape(from_->onLevel(cell.z), cell, 1), kMargin, Symbol::Goal}
                   : Preview{};
    }

    [[nodiscard]] bool onlyPoints(Point cell) const override {
        return !erases() && !hasMoved_ && cell == from_;
    }
    [[nodiscard]] bool spansTwoCells() const override { return !erases(); }

private:
    [[nodiscard]] bool erases() const { return settings_.how == Paint::Erasing; }

    std::optional<Point> from_;
    bool hasMoved_ = false;
};

} // namespace

std::unique_ptr<Tool> makePlacingTool(ToolKind kind, Document& document, ToolSettings settings) {
    switch (kind) {
    case ToolKind::Start:
    case ToolKind::Goal:
        if (kind == ToolKind::Goal && document.map().frame && !settings.isGrabbed) {
            return std::make_unique<GoalPoseTool>(document, settings);
        }
        return std::make_unique<EndpointTool>(document, kind == ToolKind::Start);
    case ToolKind::Via:
        return std::make_unique<ViaTool>(document, settings);
    case ToolKind::Answer:
        return std::make_unique<AnswerTool>(document, settings);
    case ToolKind::Aim:
        return std::make_unique<AimTool>(document, settings);
    case ToolKind::Patrol:
    case ToolKind::Wanderer:
        return std::make_unique<MoverTool>(document, kind == ToolKind::Patrol);
    case ToolKind::Robot:
        return std::make_unique<RobotTool>(document, settings);
    case ToolKind::Stair:
        return std::make_unique<StairTool>(document);
    case ToolKind::Inspect:
        return std::make_unique<Tool>(document, settings);
    default:
        return nullptr;
    }
}

} // namespace wayfront
