#include "core/maze/mazes.h"

#include "core/maze/rooms.h"

#include <bit>
#include <numeric>

namespace wayfront {
namespace {

Direction wayBack(Direction direction) {
    return direction < kUp ? opposite(direction) : kUp + kDown - direction;
}

/// Carves the way in `direction` and the room behind it, which it returns.
Cell tunnel(Rooms& rooms, Cell room, Direction direction) {
    const Cell next = rooms.next(room, direction);
    rooms.open(next, wayBack(direction));
    return next;
}

[[gnu::always_inline]] inline void buildWall(Carver& carver, Point from, Direction direction, int length,
                                             int gap) {
    bool begun = false;
    const int offset = carver.layout().offset(direction);
    Cell cell = carver.layout().cell(from);
    for (int along = 0; along < length; ++along, cell += offset) {
        if (along == gap) {
            continue;
        }
        if (std::exchange(begun, true)) {
            carver.putAlso(cell, kWall);
        } else {
            carver.put(cell, kWall);
        }
    }
}

} // namespace

void carveDepthFirst(Carver& carver) {
    Rooms rooms(carver);
    std::vector<Cell> forks{carver.layout().cell({1, 1})};
    carver.put(forks.back(), kFloor);
    while (!forks.empty()) {
        Cell room = forks.back();
        forks.pop_back();
        while (const unsigned ways = rooms.waysTo(room, false)) {
            if (!std::has_single_bit(ways)) {
                forks.push_back(room);
            }
            room = tunnel(rooms, room, rooms.pickOne(ways));
        }
    }
}

void carvePrim(Carver& carver) {
    Rooms rooms(carver);
    std::vector<Cell> frontier;
    std::vector<bool> listed(carver.layout().cellCount());
    const auto listNeighbours = [&](Cell room) {
        forEachDirection(rooms.waysTo(room, false), [&](Direction direction) {
            const Cell next = rooms.next(room, direction);
            if (!listed[next]) {
                listed[next] = true;
                frontier.push_back(next);
            }
        });
    };
    const Cell first = rooms.random();
    carver.put(first, kFloor);
    listNeighbours(first);
    while (!frontier.empty()) {
        std::swap(frontier[carver.random().below(frontier.size())], frontier.back());
        const Cell room = frontier.back();
        frontier.pop_back();
        rooms.open(room, rooms.pickOne(rooms.waysTo(room, true)));
        listNeighbours(room);
    }
}

void carveKruskal(Carver& carver) {
    Rooms rooms(carver);
    const int columns = carver.size().width / 2;
    const int perLevel = columns * (carver.size().height / 2);
    constexpr std::array kWays{kEast, kSouth, kUp};
    const std::array strides{1, columns, perLevel};
    std::vector<int> doors; // Four times the room's number, plus the index of the way.
    int count = 0;
    rooms.forEach([&](Cell room) {
        const unsigned ways = rooms.waysTo(room, false);
        for (int way = 0; way < std::ssize(kWays); ++way) {
            if (contains(ways, kWays[way])) {
                doors.push_back((4 * count) + way);
            }
        }
        ++count;
    });
    carver.random().shuffle(doors);

    std::vector<int> parents(count, -1); // A root holds minus its size.
    const auto rootOf = [&parents](int room) {
        int root = room;
        while (parents[root] >= 0) {
            root = parents[root];
        }
        while (room != root) {
            room = std::exchange(parents[room], root);
        }
        return root;
    };
    carver.put(carver.layout().cell({1, 1}), kFloor);
    for (const int door : doors) {
        const int room = door / 4;
        int larger = rootOf(room);
        int smaller = rootOf(room + strides[door % 4]);
        if (larger == smaller) {
            continue;
        }
        if (parents[larger] > parents[smaller]) {
            std::swap(larger, smaller);
        }
        parents[larger] += std::exchange(parents[smaller], larger);
        const Cell cell = carver.layout().cell(
            {(2 * (room % columns)) + 1, (2 * (room % perLevel / columns)) + 1, room / perLevel});
        tunnel(rooms, cell, kWays[door % 4]);
        if (carver.at(cell) == kWall) {
            carver.putAlso(cell, kFloor);
        }
    }
}

void carveWilson(Carver& carver) {
    Rooms rooms(carver);

    const Direction choices = kStraightDirections + (carver.size().hasLevels() ? 2 : 0);
    constexpr std::array kWays{kEast, kSouth, kWest, kNorth, kUp, kDown};
    std::array<Cell, kWays.size()> offsets{};
    std::ranges::transform(kWays, offsets.begin(), [&](Direction way) { return rooms.next(0, way); });
    // Keeping only the last exit from each room erases a walk's loops.
    std::vector<std::uint8_t> exits(carver.layout().cellCount());
    carver.put(rooms.random(), kFloor);
    rooms.forEach([&](Cell first) {
        Cell end = first;
        while (carver.at(end) == kWall) {
            carver.progress().check();
            const Direction draw = carver.random().below(choices);
            if (const Cell next = end + offsets[draw]; draw < kStraightDirections
                                                           ? carver.at(next) != Carver::kOutside
                                                           : contains(rooms.shaftsAt(end), kWays[draw])) {
                exits[end] = static_cast<std::uint8_t>(draw);
                end = next;
            }
        }
        for (Cell room = first; room != end; room += offsets[exits[room]]) {
            rooms.open(room, kWays[exits[room]]);
        }
    });
}

void buildByDivision(Carver& carver) {
    const int width = carver.size().width;
    const int height = carver.size().height;
    buildWall(carver, {0, 0}, kEast, width, -1);
    buildWall(carver, {width - 1, 0}, kSouth, height, -1);
    buildWall(carver, {0, height - 1}, kEast, width, -1);
    buildWall(carver, {0, 0}, kSouth, height, -1);
    const auto evenBelow = [&carver](int bound) { return 2 * carver.random().below((bound + 1) / 2); };
    std::vector<Rect> chambers{Rect::of(carver.size()).grown(-1)};
    while (!chambers.empty()) {
        const Rect chamber = chambers.back();
        chambers.pop_back();
        if (chamber.width() == 1 || chamber.height() == 1) {
            continue;
        }
        Rect first = chamber;
        Rect second = chamber;
        if (chamber.width() == chamber.height() ? carver.random().chance(50)
                                                : chamber.width() > chamber.height()) {
            first.right = chamber.left + 1 + evenBelow(chamber.width() - 2);
            second.left = first.right + 1;
            buildWall(carver, {first.right, chamber.top}, kSouth, chamber.height(),
                      evenBelow(chamber.height()));
        } else {
            first.bottom = chamber.top + 1 + evenBelow(chamber.height() - 2);
            second.top = first.bottom + 1;
            buildWall(carver, {chamber.left, first.bottom}, kEast, chamber.width(),
                      evenBelow(chamber.width()));
        }
        chambers.push_back(second);
        chambers.push_back(first);
    }
}

void openDeadEnds(Carver& carver, int percent) {
    Rooms rooms(carver);
    rooms.forEach([&](Cell room) {
        unsigned doors = 0;
        for (Direction direction = 0; direction < kStraightDirections; ++direction) {
            doors |= static_cast<unsigned>(carver.at(carver.layout().step(room, direction)) == kFloor)
                     << direction;
        }
        const unsigned shut = rooms.waysTo(room, true) & ~doors & legalSteps(Moves::Four, 0xFF);
        if (carver.at(room) == kFloor && std::has_single_bit(doors) && shut != 0 &&
            carver.random().chance(percent)) {
            carver.put(carver.layout().step(room, rooms.pickOne(shut)), kFloor);
        }
    });
}

} // namespace wayfront
