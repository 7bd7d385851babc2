#pragma once

#include "core/search/planners/pruning.h"
#include "core/search/search_space.h"

namespace wayfront {

/// For each direction in which a search on levels runs, a bit for each cell: whether the run ends there,
/// since it cannot go on or may have to turn. The bits follow the run, to be scanned a word at a time.
class RunStops {
public:
    explicit RunStops(const SearchSpace& space);

    [[nodiscard]] const Pruning& pruning() const { return pruning_; }

    /// The steps to the next such cell. The first step must be legal.
    [[nodiscard]] int length(Point from, Direction direction) const {
        const Plane& plane = planes_[direction];
        const std::size_t first = plane.bitOf(from) + 1;
        std::size_t word = first / 64;
        std::uint64_t ahead = plane.words[word] & (~std::uint64_t{0} << (first % 64));
        while (ahead == 0) {
            ahead = plane.words[++word];
        }
        return static_cast<int>((word * 64) + std::countr_zero(ahead) + 1 - first);
    }

private:
    struct Plane {
        ZeroedArray<std::uint64_t> words;
        std::int64_t origin = 0;
        Point strides;

        [[nodiscard]] std::size_t bitOf(Point cell) const { return origin + dot(cell, strides); }
        void set(Point cell) { words[bitOf(cell) / 64] |= std::uint64_t{1} << (bitOf(cell) % 64); }
    };

    void markAround(const SearchSpace& space, Point point);

    Pruning pruning_;
    std::array<Plane, kDirections> planes_;
};

} // namespace wayfront
