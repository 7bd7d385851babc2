#include "core/search/queues/calendar_queue.h"

#include <numeric>

namespace wayfront {

void CalendarQueue::clear() {
    for (std::size_t word = 0; word < used_.size(); ++word) {
        for (; used_[word] != 0; used_[word] &= used_[word] - 1) {
            days_[(word * 64) + std::countr_zero(used_[word])].clear();
        }
    }
    today_.clear();
    lastKey_ = day_ = kInfiniteCost;
}

bool CalendarQueue::turnPages() {
    for (const Cost last = day_ + Cost{kDays}; today_.empty() && day_ < last;) {
        const std::size_t slot = static_cast<std::size_t>(day_) % kDays;
        const std::uint64_t ahead = used_[slot / 64] >> (slot % 64);
        if (ahead == 0) {
            day_ = (day_ | 63) + 1;
            continue;
        }
        day_ += std::countr_zero(ahead);
        used_[slot / 64] &= ~(std::uint64_t{1} << (day_ % 64));
        takeUp(days_[day_ % kDays]);
    }
    return !today_.empty();
}

void CalendarQueue::takeUp(std::vector<Entry>& day) {
    constexpr std::size_t kFew = 4;
    const Label* labels = &(*labels_)[0];
    std::size_t count = 0;
    for (const Entry entry : day) {
        day[count] = entry;
        count += static_cast<std::size_t>(!labels[entry.cell].isClosed());
    }
    const std::span open = std::span(day).first(count);
    if (count <= kFew) {
        today_.assign(open.rbegin(), open.rend());
    } else {
        // A counting sort on the leading bits leaves little for the insertion sort to do.
        const int binBits = std::min(shift_, std::bit_width(count));
        bins_.assign(std::size_t{1} << binBits, 0);
        const auto binOf = [bins = bins_.data(), mask = bins_.size() - 1,
                            shift = shift_ - binBits](const Entry& entry) -> auto& {
            return bins[static_cast<std::size_t>(~entry.key >> shift) & mask];
        };
        for (const Entry& entry : open) {
            ++binOf(entry);
        }
        std::partial_sum(bins_.begin(), bins_.end(), bins_.begin());
        today_.resize(count);
        for (const Entry& entry : open) {
            today_[--binOf(entry)] = entry;
        }
    }
    for (auto slot = today_.begin(); slot != today_.end(); ++slot) {
        if (slot != today_.begin() && slot[-1].key < slot->key) {
            sink(*slot, slot, slot->key - 1);
        }
    }
    day.clear();
}

} // namespace wayfront
