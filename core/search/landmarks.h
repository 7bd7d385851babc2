#pragma once

#include "core/base/progress.h"
#include "core/base/zeroed_array.h"
#include "core/search/search_space.h"

#include <bit>

namespace wayfront {

/// Exact distances from a few far-apart cells. By the triangle inequality, the difference between two cells'
/// distances never overestimates the way between them (Goldberg and Harrelson, 2005).
class Landmarks {
public:
    /// The table keeps within this, with fewer landmarks on a large map. Making it takes at most as much
    /// again.
    static constexpr std::size_t kMostBytes = 1100000000;

    /// Works on all cores. Throws an InputError if the map has no room for two, and Cancelled.
    Landmarks(const SearchSpace& space, const Progress& progress);

    /// Each large region of the map has its own.
    [[nodiscard]] const std::vector<Point>& places() const { return places_; }

    /// A consistent lower bound on the cost from one free cell to another.
    [[nodiscard]] Cost between(Cell from, Cell to) const {
        return pairs_ == kMostPairs ? between(from, to, kMostPairs)
                                    : between(from, to, pairs_); // Unrolls the usual case.
    }

    /// Asks for a cell's distances from memory, for a call of between() that may come soon.
    void expect(Cell cell) const {
        __builtin_prefetch(rows_ + (cell * pairs_));
        __builtin_prefetch(rows_ + (cell * pairs_) + pairs_ - 1);
    }

private:
    /// Doubles hold these costs exactly, and every processor compares two at a time.
    using Pair [[gnu::vector_size(16)]] = double;

    using Bits [[gnu::vector_size(16)]] = std::int64_t;
    static constexpr std::size_t kMostPairs = 8;

    [[nodiscard]] Cost between(Cell from, Cell to, std::size_t pairs) const {
        const Pair* here = rows_ + (from * pairs);
        const Pair* there = rows_ + (to * pairs);
        Pair highest{};
        for (std::size_t pair = 0; pair < pairs; ++pair) {
            const auto bound = std::bit_cast<Pair>(std::bit_cast<Bits>(here[pair] - there[pair]) & keptBits_);
            highest = highest > bound ? highest : bound;
        }
        return static_cast<Cost>(std::max(highest[0], highest[1]));
    }

    std::vector<Point> places_;
    std::size_t pairs_;
    /// On terrain, where the way back costs more or less, a landmark takes a pair: the distance to it, and
    /// minus that from it. Otherwise one distance serves for both, and this mask drops the sign of a
    /// difference.
    std::int64_t keptBits_;
    ZeroedArray<Pair> table_;
    Pair* rows_; ///< By Cell, in the table, from the start of a cache line.
};

} // namespace wayfront
