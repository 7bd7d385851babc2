#include "core/fleet/compass.h"

#include <utility>

namespace wayfront::fleet {

namespace {

using Word = Roadmap::Word;
constexpr int kWordBits = Roadmap::kWordBits;

/// The seeds, and the open bits that join them from above.
Word spreadUp(Word seeds, Word open) {
    return (((open + seeds) ^ open) & open) | seeds;
}

Word spreadDown(Word seeds, Word open) {
    if (((seeds >> 1) & open & ~seeds) != 0) {
        for (int shift = 1; shift < kWordBits; shift *= 2) {
            seeds |= open & (seeds >> shift);
            open &= open >> shift;
        }
    }
    return seeds;
}

/// A cell's distance is its Manhattan distance plus twice its detours, the steps back towards the goal that
/// it takes to get there (Hadlock, 1977). All cells with as many detours are found together, a word at a
/// time.
class DetourFlood {
public:
    DetourFlood(const Roadmap& map, Cell goal)
        : map_(&map),
          goal_(map.point(goal)),
          across_(map.wordsInRow()),
          up_(map.wordsInLevel()),
          unseen_(map.freeCells()),
          bits_(unseen_.size()),
          reached_(unseen_.size()) {
        for (int column = 0; column < across_; ++column) {
            columns_.push_back(columnAt(column));
        }
        for (const Span row : Rect::of(map.size()).rows()) {
            const int phase = (std::abs(row.y - goal_.y) + std::abs(row.z - goal_.z)) % 4;
            std::ranges::transform(columns_, &bits_[map.cell(row.first()) / kWordBits],
                                   [phase](const Column& column) { return column.manhattan[phase]; });
        }
        goalRow_ = (goal_.y + 1) * across_;
        reached_[goal / kWordBits] = Word{1} << (goal % kWordBits);
        seeds_.push_back({static_cast<int>(goal / kWordBits), 0,
                          static_cast<std::int16_t>(goal_.x / kWordBits),
                          static_cast<std::int16_t>(goal_.z)});
    }

    std::vector<Word> run(const Budget& budget) {
        for (unsigned visits = 0; !seeds_.empty(); flip_ = ~flip_) {
            // Both lists are in about the order of remoteness. Merged, they give each word all its bits at
            // once.
            for (std::size_t seed = 0, next = 0; seed < seeds_.size() || next < onward_.size();) {
                if (++visits % (1U << 16) == 0) {
                    budget.check();
                }
                const bool takesSeed =
                    next == onward_.size() ||
                    (seed < seeds_.size() && seeds_[seed].remoteness < onward_[next].remoteness);
                visit(takesSeed ? seeds_[seed++] : onward_[next++]);
            }
            seeds_.clear();
            onward_.clear();
            for (const auto& [place, bits] : detours_) {
                reach(seeds_, place, bits);
            }
            detours_.clear();
        }
        return std::move(bits_);
    }

    [[nodiscard]] bool hasSeen(Cell cell) const {
        return ((unseen_[cell / kWordBits] >> (cell % kWordBits)) & 1) == 0;
    }

private:
    struct Place {
        int word;
        int remoteness; ///< In words from the goal's, by Manhattan distance.

        std::int16_t column;
        std::int16_t z;
    };

    struct Column {
        Word east = 0; ///< The cells from which a step east leads away from the goal.
        Word west = 0;
        /// The second lowest bit of the Manhattan distance, by the row's own distance modulo 4.
        std::array<Word, 4> manhattan{};
    };

    [[nodiscard]] Column columnAt(int column) const {
        constexpr Word kPairs = 0xCCCCCCCCCCCCCCCC;
        const int goalBit = goal_.x - (column * kWordBits);
        const auto from = [](int bit) { return bit >= kWordBits ? 0 : ~Word{0} << std::max(bit, 0); };
        Column result{from(goalBit), ~from(goalBit + 1)};
        for (int phase = 0; phase < 4; ++phase) {
            result.manhattan[phase] = (result.east & std::rotl(kPairs, goalBit - phase)) |
                                      (result.west & std::rotl(kPairs, goalBit + phase - 1));
        }
        return result;
    }

    void reach(std::vector<Place>& list, Place place, Word bits) {
        if (bits &= unseen_[place.word];
            bits != 0 && std::exchange(reached_[place.word], reached_[place.word] | bits) == 0) {
            list.push_back(place);
        }
    }

    void visit(Place place) {
        const auto [word, remoteness, column, z] = place;
        const Word open = unseen_[word];
        Word bits = std::exchange(reached_[word], 0) & open;
        if (bits == 0) {
            return;
        }
        const Word east = columns_[column].east;
        const Word west = columns_[column].west;
        bits = spreadUp(bits & east, open & east) | spreadDown(bits & west, open & west);
        unseen_[word] = open & ~bits;
        bits_[word] ^= bits & flip_;

        const auto offer = [&](bool leadsAway, Word reached, int offset, int columns = 0, int levels = 0) {
            if (reached &= unseen_[word + offset]; reached != 0) {
                const Place there{word + offset, remoteness + (leadsAway ? 1 : -std::abs(signOf(offset))),
                                  static_cast<std::int16_t>(column + columns),
                                  static_cast<std::int16_t>(z + levels)};
                if (leadsAway) {
                    reach(onward_, there, reached);
                } else {
                    detours_.emplace_back(there, reached);
                }
            }
        };
        const int row = word - column - (z * up_);
        offer(false, (bits << 1) | (bits >> 1), 0);
        offer(row >= goalRow_, bits, across_);
        offer(row <= goalRow_, bits, -across_);
        offer(east != 0, column + 1 < across_ ? bits >> (kWordBits - 1) : 0, 1, 1);
        offer(west != 0, column > 0 ? bits << (kWordBits - 1) : 0, -1, -1);
        if (const std::vector<Word>& feet = map_->stairFeet(); !feet.empty()) {
            if (z + 1 < map_->size().levels) {
                offer(z >= goal_.z, bits & feet[word], up_, 0, 1);
            }
            if (z > 0) {
                offer(z <= goal_.z, bits & feet[word - up_], -up_, 0, -1);
            }
        }
    }

    const Roadmap* map_;
    Point goal_;
    int across_;
    int up_;
    int goalRow_ = 0; ///< Its first word, within a level.
    Word flip_ = 0;   ///< All ones while the detours are odd.
    std::vector<Word> unseen_;
    std::vector<Word> bits_;
    std::vector<Column> columns_;
    std::vector<Word> reached_; ///< With the present number of detours, and not yet visited.
    std::vector<Place> seeds_;
    std::vector<Place> onward_;
    std::vector<std::pair<Place, Word>> detours_;
};

} // namespace

Compass::Compass(const Roadmap& map, Cell goal, Cell start, const Budget& budget)
    : goal_(goal), goalColour_(static_cast<std::uint8_t>(map.colourOf(goal))) {
    DetourFlood flood(map, goal);
    bits_ = flood.run(budget);
    reachesStart_ = flood.hasSeen(start);
}

Path Compass::pathFrom(const Roadmap& map, Cell start) const {
    Path path{start};
    for (Cell here = start; here != goal_; path.push_back(here)) {
        here = map.step(here, std::countr_zero(map.size().hasLevels()
                                                   ? waysCloser<Roadmap::kMostNeighbours>(map, here)
                                                   : waysCloser<kStraightDirections>(map, here)));
    }
    return path;
}

} // namespace wayfront::fleet
