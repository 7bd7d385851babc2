#include "core/fleet/pibt.h"

#include <utility>

namespace wayfront::fleet {

static_assert(kMaxRobots < std::numeric_limits<std::uint16_t>::max());

Pibt::Pibt(const Problem& problem, std::uint64_t seed)
    : problem_(&problem),
      random_(seed),
      firstOrder_(std::from_range, std::views::iota(0, problem.robots())),
      uses_(problem.map.cellCount()),
      wishes_(problem.robots() + 1) {
    std::ranges::stable_sort(firstOrder_, std::greater(),
                             [&problem](int robot) { return problem.distances[robot]; });
}

Pibt::Order Pibt::nextOrder(const Order& order, std::span<const Cell> cells) const {
    const auto isHome = [&](int robot) { return cells[robot] == problem_->goalOf(robot); };
    Order next(order.size());
    std::ranges::copy_if(firstOrder_, std::ranges::remove_copy_if(order, next.begin(), isHome).out, isHome);
    return next;
}

std::span<const Cell> Pibt::step(std::span<const Cell> cells, const Order& order,
                                 std::span<const Cell> fixed) {
    now_ = cells;
    next_.assign(cells.size(), 0);
    const bool isPossible = problem_->map.size().hasLevels() ? moveAll<Roadmap::kMostNeighbours>(order, fixed)
                                                             : moveAll<kStraightDirections>(order, fixed);
    for (std::size_t robot = 0; robot < cells.size(); ++robot) {
        uses_[cells[robot]] = {};
        uses_[next_[robot]] = {};
    }
    return isPossible ? next_ : std::span<const Cell>();
}

template <Direction kWays>
bool Pibt::moveAll(const Order& order, std::span<const Cell> fixed) {
    for (std::uint16_t number = 0; const Cell cell : now_) {
        const Compass& compass = problem_->compasses[number];
        uses_[cell].now = ++number;
        wishes_[number] = cell == compass.goal() ? 0 : compass.waysCloser<kWays>(problem_->map, cell);
    }
    for (std::size_t rank = 0; rank < fixed.size(); ++rank) {
        if (!isOpenTo(order[rank], fixed[rank])) {
            return false;
        }
        claim(order[rank], fixed[rank]);
    }
    return std::ranges::all_of(order, [this](int robot) {
        if (next_[robot] == 0 && wishes_[robot + 1] == 0 && uses_[now_[robot]].next == 0) {
            claim(robot, now_[robot]);
        }
        return next_[robot] != 0 || move<kWays>(robot);
    });
}

bool Pibt::isOpenTo(int robot, Cell cell) const {
    const Use use = uses_[cell];
    return use.next == 0 && (use.now == 0 || next_[use.now - 1] != now_[robot]);
}

void Pibt::claim(int robot, Cell cell) {
    uses_[cell].next = static_cast<std::uint16_t>(robot + 1);
    next_[robot] = cell;
}

template <Direction kWays>
std::array<Cell, kWays + 1> Pibt::choicesOf(int robot) {
    const Roadmap& map = problem_->map;
    const Cell here = now_[robot];
    // A byte for each way, from the bits of a set of them.
    const auto spread = [](std::uint64_t ways) { return (ways * 0x810204081) & 0x010101010101; };
    // Among equal steps, it keeps out of the way of neighbours that are heading through here (Okumura and
    // Nagai, 2025).
    unsigned followers = 0;
    for (Direction way = 0; way < kWays; ++way) {
        followers |= ((wishes_[uses_[map.step(here, way)].now] >> Roadmap::reverseOf(way)) & 1U) << way;
    }
    constexpr std::uint64_t kStaying = 16;
    std::uint64_t ranks =
        2 * kStaying * (spread(~wishes_[robot + 1] & 0x3F) + (2 * spread(~map.waysFrom(here) & 0x3F)));
    forEachDirection(followers & map.waysFrom(here), [&](Direction way) {
        ranks +=
            spread(problem_->compasses[robotAt(map.step(here, way))].template waysCloser<kWays>(map, here));
    });

    // From the highest bits: the rank, chance, and the cell.
    std::array<std::uint64_t, kWays + 1> keys{(kStaying << 40) | here};
    std::uint64_t chance = random_.next();
#pragma GCC unroll 6
    for (Direction way = 0; way < kWays; ++way, ranks >>= 8, chance >>= 8) {
        std::uint64_t key = ((ranks & 0xFF) << 40) | ((chance & 0xFF) << 32) | map.step(here, way);
        for (Direction index = 0; index <= way; ++index) {
            const std::uint64_t swapped =
                (key ^ keys[index]) & -static_cast<std::uint64_t>(key < keys[index]);
            keys[index] ^= swapped;
            key ^= swapped;
        }
        keys[way + 1] = key;
    }
    std::array<Cell, kWays + 1> cells{};
    std::ranges::transform(keys, cells.begin(), [](std::uint64_t key) { return static_cast<Cell>(key); });
    return cells;
}

template <Direction kWays>
bool Pibt::move(int robot) {
    const Cell here = now_[robot];
    std::array choices = choicesOf<kWays>(robot);
    const std::span cells = std::span(choices).first(problem_->map.degreeOf(here) + 1);
    const int partner = cells.front() == here ? kNobody : partnerOf(robot, cells.front());
    if (partner != kNobody) {
        std::ranges::reverse(cells);
    }
    for (const Cell cell : cells) {
        if (!isOpenTo(robot, cell)) {
            continue;
        }
        claim(robot, cell);
        if (const int other = robotAt(cell); other != kNobody && next_[other] == 0 && !move<kWays>(other)) {
            continue;
        }
        if (partner != kNobody && cell == cells.front() && next_[partner] == 0 && isOpenTo(partner, here)) {
            claim(partner, here);
        }
        return true;
    }
    claim(robot, here);
    return false;
}

Pibt::Exits Pibt::exitsOf(Cell cell, Cell behind) const {
    Exits exits;
    problem_->map.forEachNeighbour(cell, [&](Cell next) {
        const bool isFullBay = problem_->map.degreeOf(next) == 1 && robotAt(next) != kNobody &&
                               problem_->goalOf(robotAt(next)) == next;
        if (next != behind && !isFullBay) {
            exits = {exits.count + 1, next};
        }
    });
    return exits;
}

bool Pibt::mustPass(int pusher, int pushed, Cell behind, Cell ahead) const {
    while (leadsCloser(pusher, behind, ahead)) {
        const Exits exits = exitsOf(ahead, behind);
        if (exits.count > 1) {
            return false;
        }
        if (exits.count == 0) {
            return leadsCloser(pushed, ahead, behind);
        }
        behind = std::exchange(ahead, exits.last);
    }
    return behind == problem_->goalOf(pusher) && leadsCloser(pushed, ahead, behind);
}

bool Pibt::canBackOut(Cell behind, Cell ahead) const {
    for (const Cell first = behind; ahead != first;) {
        const Exits exits = exitsOf(ahead, behind);
        if (exits.count != 1) {
            return exits.count > 1;
        }
        behind = std::exchange(ahead, exits.last);
    }
    return false;
}

int Pibt::partnerOf(int robot, Cell wanted) const {
    const Cell here = now_[robot];
    if (problem_->map.isRoomy(wanted)) {
        return kNobody;
    }
    int partner = robotAt(wanted);
    if (partner == kNobody || next_[partner] != 0 || !mustPass(robot, partner, here, wanted)) {
        partner = kNobody;
        // Nor does it lead the way into a corridor where a follower would have to get past it.
        problem_->map.forEachNeighbour(here, [&](Cell cell) {
            if (const int other = robotAt(cell); partner == kNobody && other != kNobody && cell != wanted &&
                                                 mustPass(other, robot, here, wanted)) {
                partner = other;
            }
        });
    }
    return partner != kNobody && canBackOut(wanted, here) ? partner : kNobody;
}

} // namespace wayfront::fleet
