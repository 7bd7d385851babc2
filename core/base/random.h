#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace wayfront {

/// SplitMix64 (Steele, Lea and Flood, 2014). The standard distributions differ between libraries,
/// and a seed must give the same map everywhere.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() {
        state_ += 0x9E3779B97F4A7C15;
        std::uint64_t mixed = (state_ ^ (state_ >> 30)) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
        return mixed ^ (mixed >> 31);
    }

    /// From 0 to bound − 1; `bound` is positive and below 2³².
    template <class Integer>
    Integer below(Integer bound) {
        return static_cast<Integer>(((next() >> 32) * static_cast<std::uint64_t>(bound)) >> 32);
    }

    bool chance(int percent) { return below(100) < percent; }

    template <class T>
    void shuffle(std::vector<T>& items) {
        for (std::size_t count = items.size(); count > 1; --count) {
            std::swap(items[count - 1], items[below(count)]);
        }
    }

private:
    std::uint64_t state_;
};

} // namespace wayfront
