#include "core/search/flood.h"

#include "core/search/topology.h"

namespace wayfront {

namespace {

/// Dijkstra's algorithm on buckets (Dial, 1969). A bucket is narrower than any step, so none of its cells can
/// improve another, and it needs no sorting.
template <class Topology, bool kIsToSources>
[[gnu::flatten]] void floodOn(const SearchSpace& space, const Flood& flood, Cost* distances,
                              const Progress& progress) {
    constexpr int kShift = std::bit_width(std::uint64_t{kStraightCost}) - 1;
    constexpr std::size_t kBuckets = 32;
    static_assert((2 * kStraightCost * kMaxCost >> kShift) + 1 < kBuckets);
    const Layout layout = space.layout();
    const StepReader steps = space.reader();
    const Tile* costs = space.costs();
    const auto stepCosts = flood.stepCosts;
    std::array<std::vector<Cell>, kBuckets> buckets;
    for (const Cell source : flood.sources) {
        distances[source] = 0;
        buckets[0].push_back(source);
    }

    for (Cost now = 0, last = 0; now <= last; ++now) {
        progress.check();
        std::vector<Cell>& bucket = buckets[now % kBuckets];
        last = bucket.empty() ? last : now + Cost{kBuckets};
        for (const Cell cell : bucket) {
            const Cost here = distances[cell];
            if (here >> kShift != now) {
                continue;
            }

            // Every step can be taken backwards too, and costs what the cell that it enters does.
            Topology::forEach(Topology::steps(steps, cell), [&](Direction direction) {
                const Cell next = layout.step(cell, direction);
                const Cost there = here + (stepCosts[direction] * costs[kIsToSources ? cell : next]);
                if (there < distances[next] &&
                    std::exchange(distances[next], there) >> kShift != there >> kShift) {
                    buckets[static_cast<std::size_t>(there >> kShift) % kBuckets].push_back(next);
                }
            });
        }
        bucket.clear();
    }
}

} // namespace

void lowerDistances(const SearchSpace& space, const Flood& flood, std::span<Cost> distances,
                    const Progress& progress) {
    withTopology(space, [&]<class Topology>(Topology /*topology*/) {
        flood.heading == Heading::ToSources
            ? floodOn<Topology, true>(space, flood, distances.data(), progress)
            : floodOn<Topology, false>(space, flood, distances.data(), progress);
    });
}

std::vector<Cost> distancesOf(const SearchSpace& space, const Flood& flood, const Progress& progress) {
    std::vector<Cost> distances(space.layout().cellCount(), kInfiniteCost);
    lowerDistances(space, flood, distances, progress);
    return distances;
}

} // namespace wayfront
