#include "core/maze/mazes.h"

#include <bit>
#include <numeric>

namespace wayfront {
namespace {

template <class Visit>
void forEachRoom(const Carver& carver, Visit visit) {
    for (int y = 1; y < carver.size().height; y += 2) {
        for (int x = 1; x < carver.size().width; x += 2) {
            visit(carver.layout().cell({x, y}));
        }
    }
}

Cell randomRoom(Carver& carver) {
    const int x = carver.random().below(carver.size().width / 2);
    const int y = carver.random().below(carver.size().height / 2);
    return carver.layout().cell({(2 * x) + 1, (2 * y) + 1});
}

/// The straight directions in which the cell `distance` away holds `tile`.
unsigned directionsTo(const Carver& carver, Cell room, int distance, Tile tile) {
    unsigned directions = 0;
    for (Direction direction = 0; direction < kStraightDirections; ++direction) {
        directions |=
            static_cast<unsigned>(carver.at(carver.layout().step(room, direction, distance)) == tile)
            << direction;
    }
    return directions;
}

/// `directions` is a set of straight directions that is not empty.
Direction pickOne(Carver& carver, unsigned directions) {
    // Twelve draws divide evenly among one to four choices, and a table needs no branch.
    static constexpr auto kPicks = [] {
        std::array<std::array<std::uint8_t, 12>, 16> picks{};
        for (unsigned set = 1; set < picks.size(); ++set) {
            for (std::size_t draw = 0; draw < picks[set].size();) {
                forEachDirection(set, [&](Direction direction) {
                    picks[set][draw++] = static_cast<std::uint8_t>(direction);
                });
            }
        }
        return picks;
    }();
    return kPicks[directions][carver.random().below(12)];
}

/// Opens the door in `direction` and the room behind it, which it returns.
Cell tunnel(Carver& carver, Cell room, Direction direction) {
    const Cell next = carver.layout().step(room, direction, 2);
    carver.put(next, kFloor);
    carver.putAlso(carver.layout().step(room, direction), kFloor);
    return next;
}

void buildWall(Carver& carver, Point from, Direction direction, int length, int gap) {
    bool begun = false;
    for (int along = 0; along < length; ++along) {
        const Cell cell = carver.layout().step(carver.layout().cell(from), direction, along);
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
    std::vector<Cell> forks{carver.layout().cell({1, 1})};
    carver.put(forks.back(), kFloor);
    while (!forks.empty()) {
        Cell room = forks.back();
        forks.pop_back();
        while (const unsigned ways = directionsTo(carver, room, 2, kWall)) {
            if (!std::has_single_bit(ways)) {
                forks.push_back(room);
            }
            room = tunnel(carver, room, pickOne(carver, ways));
        }
    }
}

void carvePrim(Carver& carver) {
    std::vector<Cell> frontier;
    std::vector<bool> listed(carver.layout().cellCount());
    const auto listNeighbours = [&](Cell room) {
        forEachDirection(directionsTo(carver, room, 2, kWall), [&](Direction direction) {
            const Cell next = carver.layout().step(room, direction, 2);
            if (!listed[next]) {
                listed[next] = true;
                frontier.push_back(next);
            }
        });
    };
    const Cell first = randomRoom(carver);
    carver.put(first, kFloor);
    listNeighbours(first);
    while (!frontier.empty()) {
        std::swap(frontier[carver.random().below(frontier.size())], frontier.back());
        const Cell room = frontier.back();
        frontier.pop_back();
        const Direction inward = pickOne(carver, directionsTo(carver, room, 2, kFloor));
        listNeighbours(tunnel(carver, carver.layout().step(room, inward, 2), opposite(inward)));
    }
}

void carveKruskal(Carver& carver) {
    const int columns = carver.size().width / 2;
    const int rows = carver.size().height / 2;
    std::vector<int> doors; // Twice the room's number, plus kEast or kSouth.
    for (int room = 0; room < columns * rows; ++room) {
        if (room % columns < columns - 1) {
            doors.push_back(2 * room);
        }
        if (room + columns < columns * rows) {
            doors.push_back((2 * room) + 1);
        }
    }
    carver.random().shuffle(doors);

    std::vector<int> parents(static_cast<std::size_t>(columns) * rows, -1); // A root holds minus its size.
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
        const int room = door / 2;
        const Direction direction = door % 2;
        int larger = rootOf(room);
        int smaller = rootOf(room + (direction == kEast ? 1 : columns));
        if (larger == smaller) {
            continue;
        }
        if (parents[larger] > parents[smaller]) {
            std::swap(larger, smaller);
        }
        parents[larger] += std::exchange(parents[smaller], larger);
        const Cell cell = carver.layout().cell({(2 * (room % columns)) + 1, (2 * (room / columns)) + 1});
        tunnel(carver, cell, direction);
        carver.putAlso(cell, kFloor);
    }
}

void carveWilson(Carver& carver) {
    const Layout& layout = carver.layout();
    // Keeping only the last exit from each room erases a walk's loops.
    std::vector<std::uint8_t> exits(layout.cellCount());
    carver.put(randomRoom(carver), kFloor);
    forEachRoom(carver, [&](Cell first) {
        Cell end = first;
        while (carver.at(end) == kWall) {
            carver.progress().check();
            const Direction direction = carver.random().below(kStraightDirections);
            if (const Cell next = layout.step(end, direction, 2); carver.at(next) != Carver::kOutside) {
                exits[end] = static_cast<std::uint8_t>(direction);
                end = next;
            }
        }
        for (Cell room = first; room != end; room = layout.step(room, exits[room], 2)) {
            carver.put(room, kFloor);
            carver.putAlso(layout.step(room, exits[room]), kFloor);
        }
    });
}

void buildByDivision(Carver& carver) {
    const auto [width, height] = carver.size();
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
    forEachRoom(carver, [&](Cell room) {
        const unsigned doors = directionsTo(carver, room, 1, kFloor);
        const unsigned shut = directionsTo(carver, room, 2, kFloor) & ~doors;
        if (std::has_single_bit(doors) && shut != 0 && carver.random().chance(percent)) {
            carver.put(carver.layout().step(room, pickOne(carver, shut)), kFloor);
        }
    });
}

} // namespace wayfront
