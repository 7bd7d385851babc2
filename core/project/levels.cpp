#include "core/project/levels.h"

#include "core/grid/edits.h"

#include <cmath>

namespace wayfront {
namespace {

std::vector<Grid> levelsOf(const Grid& grid) {
    return std::views::iota(0, grid.levels()) |
           std::views::transform([&grid](int z) { return grid.level(z); }) | std::ranges::to<std::vector>();
}

/// Moves all that is on level `from` and above.
void shiftLevels(Project& project, int from, int by) {
    project.forEachPosition([=](Point& point) { point.z += point.z >= from ? by : 0; });
}

/// Where a floor lies among the cells of the lowest.
Rect placeOf(const Map& floor, const Map& lowest) {
    Point corner;
    if (floor.frame && lowest.frame) {
        const WorldFrame& frame = *lowest.frame;
        if (std::abs((floor.frame->resolution / frame.resolution) - 1) > 1e-6 ||
            std::abs(floor.frame->yaw - frame.yaw) > 1e-6) {
            throw InputError(
                Text::tr("the floors differ in resolution or in yaw, so their cells do not line up"));
        }
        const double east = (floor.frame->origin.x - frame.origin.x) / frame.resolution;
        const double north = (floor.frame->origin.y - frame.origin.y) / frame.resolution;
        const auto cells = [](double length) {
            return static_cast<int>(std::lround(std::clamp(length, -1e6, 1e6)));
        };
        corner = {cells((east * std::cos(frame.yaw)) + (north * std::sin(frame.yaw))),
                  lowest.grid.height() - floor.grid.height() -
                      cells((north * std::cos(frame.yaw)) - (east * std::sin(frame.yaw)))};
    }
    return Rect::spanning(corner, corner + floor.grid.size().lastCell().onLevel(0));
}

} // namespace

void insertLevel(Project& project, int z, const Grid& level) {
    std::vector<Grid> levels = levelsOf(project.map.grid);
    levels.insert(levels.begin() + z, level);
    project.map.grid = Grid(levels);
    shiftLevels(project, z, 1);
}

void removeLevel(Project& project, int z) {
    std::vector<Grid> levels = levelsOf(project.map.grid);
    levels.erase(levels.begin() + z);
    project.map.grid = Grid(levels);
    std::erase_if(project.movers, [z](const Mover& mover) { return mover.from.z == z; });
    std::erase_if(project.robots,
                  [z](const Robot& robot) { return robot.start.z == z || robot.goal.z == z; });
    std::erase_if(project.trip.vias, [z](const Stop& via) { return via.cell.z == z; });
    shiftLevels(project, z + 1, -1);
    repairEndpoints(project.map);
}

Map stackFloors(std::span<const Map> floors) {
    const Map& lowest = floors.front();
    Rect whole;
    int levels = 0;
    for (const Map& floor : floors) {
        whole = whole.united(placeOf(floor, lowest));
        levels += floor.grid.levels();
    }
    Map building{.grid = Grid(checkedSize(whole.width(), whole.height(), levels), kWall),
                 .rules = lowest.rules,
                 .frame = lowest.frame};
    if (lowest.frame) {
        const WorldFrame& frame = *lowest.frame;
        const WorldPoint centre = frame.centreOf({whole.left, whole.bottom - 1}, lowest.grid.size());
        const WorldPoint before = frame.centreOf({0, lowest.grid.height() - 1}, lowest.grid.size());
        building.frame->origin = {frame.origin.x + (centre.x - before.x),
                                  frame.origin.y + (centre.y - before.y)};
    }
    for (int z = 0; const Map& floor : floors) {
        const Rect place = placeOf(floor, lowest);
        const Point shift{place.left - whole.left, place.top - whole.top, z};
        for (const Span row : floor.grid.rows()) {
            std::ranges::copy(floor.grid.tiles(row),
                              building.grid.editRow(row.y + shift.y, row.z + z).begin() + shift.x);
        }
        building.start = building.start || !floor.start ? building.start : *floor.start + shift;
        building.goal = floor.goal ? *floor.goal + shift : building.goal;
        z += floor.grid.levels();
    }
    return building;
}

void addLift(Map& map, Point cell) {
    bool joins = false;
    for (cell.z = 0; cell.z < map.grid.levels(); ++cell.z) {
        if (isStandable(map.grid, map.rules, cell)) {
            map.grid.set(cell, kStair);
            joins |= cell.z > 0 && map.grid.at(cell.onLevel(cell.z - 1)) == kStair;
        }
    }
    if (!joins) {
        throw InputError(Text::tr("a lift at %1 needs that cell free on two levels, one above the other")
                             .arg(toString(cell.onLevel(0))));
    }
}

} // namespace wayfront
