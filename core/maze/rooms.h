#pragma once

#include "core/maze/carver.h"

namespace wayfront {

/// A maze's rooms, which are the cells whose x and y are both odd, and the ways between them: doors
/// within a level, and shafts in which a stair may be built.
///
/// Stairs that lie one above the other are joined whether that was meant or not, so no shaft is in
/// line with one on the two levels below it. With levels, there must be at least four rooms on each.
class Rooms {
public:
    /// Chooses the shafts.
    explicit Rooms(Carver& carver);

    template <class Visit>
    void forEach(Visit visit) const {
        const auto [width, height, levels] = carver_->size();
        for (int z = 0; z < levels; ++z) {
            for (int y = 1; y < height; y += 2) {
                for (int x = 1; x < width; x += 2) {
                    visit(carver_->layout().cell({x, y, z}));
                }
            }
        }
    }
    Cell random();
    [[nodiscard]] Cell next(Cell room, Direction direction) const {
        return carver_->layout().step(room, direction, direction < kUp ? 2 : 1);
    }

    /// Those of kUp and kDown that have a shaft.
    [[nodiscard]] unsigned shaftsAt(Cell room) const {
        return shafts_.empty()
                   ? 0
                   : (unsigned{shafts_[room]} << kUp) | (unsigned{shafts_[next(room, kDown)]} << kDown);
    }
    /// The directions in which the next room is still solid, or else has been carved.
    [[nodiscard]] unsigned waysTo(Cell room, bool carved) const {
        unsigned ways = 0;
        const auto test = [&](Direction direction) {
            const Tile tile = carver_->at(next(room, direction));
            ways |= static_cast<unsigned>(carved ? isFree(tile) : tile == kWall) << direction;
        };
        for (Direction direction = 0; direction < kStraightDirections; ++direction) {
            test(direction);
        }
        forEachDirection(shaftsAt(room), test);
        return ways;
    }
    /// `ways` is not empty.
    Direction pickOne(unsigned ways);

    /// Carves a room, and the way from it to the next, as one step of the animation.
    void open(Cell room, Direction direction);

private:
    Carver* carver_;
    std::vector<std::uint8_t> shafts_; ///< By Cell: whether one leads up from it. Empty on a flat map.
};

inline Direction Rooms::pickOne(unsigned ways) {
    // Twelve draws divide evenly among one to four doors, and a table needs no branch.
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
    if (ways < kPicks.size()) {
        return kPicks[ways][carver_->random().below(12)];
    }
    for (int skipped = carver_->random().below(std::popcount(ways)); skipped > 0; --skipped) {
        ways &= ways - 1;
    }
    return std::countr_zero(ways);
}

inline void Rooms::open(Cell room, Direction direction) {
    const Tile way = direction < kUp ? kFloor : kStair;
    carver_->put(room, shafts_.empty() ? kFloor : std::max(carver_->at(room), way));
    carver_->putAlso(carver_->layout().step(room, direction), way);
}

} // namespace wayfront
