#pragma once

#include "core/search/queues/entry.h"

#include <vector>

namespace wayfront {

/// The open list for keys that never fall below the last one popped: a radix heap (Ahuja, Mehlhorn,
/// Orlin and Tarjan, 1990) in base 64. An entry is filed under the highest digit in which its key
/// differs from the last popped, and is filed again, lower down, when its bucket comes first.
class RadixQueue {
public:
    void clear() {
        for (; usedPlaces_ != 0; usedPlaces_ &= usedPlaces_ - 1) {
            Place& place = places_[std::countr_zero(usedPlaces_)];
            for (; place.used != 0; place.used &= place.used - 1) {
                place.buckets[std::countr_zero(place.used)].clear();
            }
        }
        level_.clear();
        key_ = 0;
    }

    void push(Entry entry) {
        if (entry.key == key_) {
            level_.push_back(entry.cell);
            return;
        }
        const unsigned index =
            static_cast<unsigned>(std::bit_width(static_cast<std::uint64_t>(entry.key ^ key_)) - 1) /
            kDigitBits;
        const auto digit = static_cast<unsigned>(entry.key >> (index * kDigitBits)) & 63U;
        places_[index].buckets[digit].push_back(entry);
        places_[index].used |= std::uint64_t{1} << digit;
        usedPlaces_ |= 1U << index;
    }

    bool pop(Entry& entry) {
        if (level_.empty()) {
            if (usedPlaces_ == 0) {
                return false;
            }
            std::vector<Entry>& bucket = takeFirstBucket();
            if (bucket.size() == 1) {
                entry = bucket.front();
                key_ = entry.key;
                bucket.clear();
                return true;
            }
            key_ = kInfiniteCost;
            for (const Entry& each : bucket) {
                key_ = std::min(key_, each.key);
            }
            for (const Entry& each : bucket) {
                push(each);
            }
            bucket.clear();
            std::ranges::reverse(level_);
        }
        entry = {key_, level_.back(), 0};
        level_.pop_back();
        return true;
    }

private:
    static constexpr unsigned kDigitBits = 6;

    struct Place {
        std::uint64_t used = 0;
        std::array<std::vector<Entry>, 64> buckets;
    };

    std::vector<Entry>& takeFirstBucket() {
        const int index = std::countr_zero(usedPlaces_);
        Place& place = places_[index];
        std::vector<Entry>& bucket = place.buckets[std::countr_zero(place.used)];
        place.used &= place.used - 1;
        usedPlaces_ ^= static_cast<unsigned>(place.used == 0) << index;
        return bucket;
    }

    std::vector<Cell> level_; ///< The cells whose key is key_, next last.
    std::array<Place, 10> places_;
    unsigned usedPlaces_ = 0;
    Cost key_ = 0;
};

} // namespace wayfront
