#include "core/search/queues/calendar_queue.h"

#include <numeric>

namespace wayfront {

void CalendarQueue::clear() {
    for (; used_ != 0; used_ &= used_ - 1) {
        days_[std::countr_zero(used_)].clear();
    }
    today_.clear();
    lastKey_ = kInfiniteCost;
    day_ = kEveryDay;
}

[[gnu::noinline]] void CalendarQueue::beginDays() {
    // If keys have fallen, the highest may be further ahead of the last one than the days reach.
    day_ = std::max(lastKey_ >> shift_, (today_.front().key >> shift_) - Cost{kDays - 1});
    const auto firstDue =
        std::ranges::find_if(today_, [this](const Entry& entry) { return entry.key >> shift_ <= day_; });
    for (const Entry& entry : std::ranges::subrange(today_.begin(), firstDue) | std::views::reverse) {
        file(entry);
    }
    today_.erase(today_.begin(), firstDue);
}

[[gnu::noinline]] bool CalendarQueue::turnPages() {
    while (today_.empty() && used_ != 0) {
        day_ += std::countr_zero(std::rotr(used_, static_cast<int>(day_ % kDays)));
        used_ ^= std::uint64_t{1} << (day_ % kDays);
        takeUp(days_[day_ % kDays]);
    }
    day_ = used_ == 0 && today_.size() < kMostWithoutDays ? kEveryDay : day_;
    return !today_.empty();
}

void CalendarQueue::takeUp(std::vector<Note>& day) {
    constexpr std::size_t kFew = 4;
    const Label* labels = &(*labels_)[0];
    std::size_t count = 0;
    for (const Note note : day) {
        day[count] = note;
        count += static_cast<std::size_t>(!labels[note.cell].isClosed());
    }
    const std::span open = std::span(day).first(count);
    const auto entryOf = [high = (day_ << shift_) >> 32 << 32](Note note) {
        return Entry{high + note.lowKey, note.cell, 0};
    };
    if (count <= kFew) {
        for (const Note note : open | std::views::reverse) {
            today_.push_back(entryOf(note));
        }
    } else {
        // A counting sort on the leading bits leaves little for the insertion sort to do.
        const int binBits = std::min(shift_, std::bit_width(count));
        bins_.assign(std::size_t{1} << binBits, 0);
        const auto binOf = [bins = bins_.data(), mask = bins_.size() - 1, shift = shift_ - binBits](
                               Note note) -> auto& { return bins[(~note.lowKey >> shift) & mask]; };
        for (const Note note : open) {
            ++binOf(note);
        }
        std::partial_sum(bins_.begin(), bins_.end(), bins_.begin());
        today_.resize(count);
        for (const Note note : open) {
            today_[--binOf(note)] = entryOf(note);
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
