#include "core/fleet/cbs/deadlock.h"

namespace wayfront::fleet {

int findDeadlock(const Diagram& one, const Diagram& other) {
    constexpr std::size_t kMostPairs = 1 << 22;
    const int last = std::max(one.cost(), other.cost());
    std::vector<std::size_t> firstPairs{0};
    firstPairs.reserve(last + 2);
    for (int tick = 0; tick <= last; ++tick) {
        firstPairs.push_back(firstPairs.back() + (one.layer(tick).size() * other.layer(tick).size()));
    }
    if (firstPairs.back() > kMostPairs) {
        return kForever;
    }
    struct Pair {
        int ours;
        int theirs;
        int tick;
    };
    std::vector<bool> isSeen(firstPairs.back());
    std::vector<Pair> open{{0, 0, 0}};
    int deepest = 0;
    while (!open.empty() && deepest < last) {
        const auto [ours, theirs, tick] = open.back();
        open.pop_back();
        deepest = std::max(deepest, tick);
        const int ourFirst = one.layer(tick + 1).front();
        const auto theirLayer = other.layer(tick + 1);
        for (const int ourNext : tick < last ? one.after(ours) : std::span<const int>()) {
            const std::size_t row = firstPairs[tick + 1] + ((ourNext - ourFirst) * theirLayer.size());
            const Cell cell = one.cellOf(ourNext);
            const Cell swapped = cell == other.cellOf(theirs) ? one.cellOf(ours) : cell;
            for (const int theirNext : other.after(theirs)) {
                auto seen = isSeen[row + theirNext - theirLayer.front()];
                if (!seen && other.cellOf(theirNext) != cell && other.cellOf(theirNext) != swapped) {
                    seen = true;
                    open.push_back({ourNext, theirNext, tick + 1});
                }
            }
        }
    }
    return deepest == last ? kForever : deepest + 1;
}

} // namespace wayfront::fleet
