#pragma once

#include "core/search/labels.h"
#include "core/search/queues/entry.h"

#include <array>
#include <bit>
#include <vector>

namespace wayfront {

/// The open list for keys that rise by a bounded amount and fall by little or nothing: a calendar queue
/// (Brown, 1988). An entry is filed under its "day", a narrow range of keys, and only today's are sorted.
class CalendarQueue {
public:
    /// No key is pushed that exceeds the last one popped by more than `mostRise`.
    explicit CalendarQueue(Cost mostRise)
        : shift_(std::bit_width(static_cast<std::uint64_t>(mostRise) / (kDays - 2))) {}

    /// Entries of closed cells are dropped a day at a time, which spares the search a branch that it cannot
    /// predict.
    void consult(const Labels& labels) { labels_ = &labels; }

    void clear();

    void push(Entry entry) {
        const Cost day = entry.key >> shift_;
        if (day > day_) {
            file(entry);
            return;
        }
        today_.push_back(entry);
        sink(entry, today_.end() - 1, entry.key - static_cast<Cost>(entry.key <= lastKey_));
        if (today_.size() > kMostWithoutDays && day_ == kEveryDay) [[unlikely]] {
            beginDays();
        }
    }

    bool pop(Entry& entry) {
        if (today_.empty() && !turnPages()) {
            return false;
        }
        entry = today_.back();
        today_.pop_back();
        lastKey_ = entry.key;
        return true;
    }

private:
    static constexpr std::size_t kDays = 64;
    /// A short list, as in a maze, is quicker kept sorted as a whole. Today is then this, which takes in all
    /// days.
    static constexpr Cost kEveryDay = kInfiniteCost;
    static constexpr std::size_t kMostWithoutDays = 24;

    /// An entry in half the space, since its day tells the rest of its key.
    struct Note {
        std::uint32_t lowKey;
        Cell cell;
    };

    void file(const Entry& entry) {
        const std::size_t slot = static_cast<std::size_t>(entry.key >> shift_) % kDays;
        days_[slot].push_back({static_cast<std::uint32_t>(entry.key), entry.cell});
        used_ |= std::uint64_t{1} << slot;
    }

    /// Moves today's entry in `slot` to where it comes after those whose key is at most `after`.
    void sink(Entry entry, std::vector<Entry>::iterator slot, Cost after) {
        for (; slot != today_.begin() && slot[-1].key <= after; --slot) {
            *slot = slot[-1];
        }
        *slot = entry;
    }

    void beginDays();
    /// Goes on to the next day that has an open cell, if there is one.
    bool turnPages();
    void takeUp(std::vector<Note>& day);

    int shift_;
    const Labels* labels_ = nullptr;
    Cost day_ = kEveryDay;
    Cost lastKey_ = kInfiniteCost;
    std::vector<Entry> today_; ///< With any that fell below today. The next is last.
    std::uint64_t used_ = 0;   ///< A bit for each of days_ that has notes.
    std::array<std::vector<Note>, kDays> days_;
    std::vector<std::uint32_t> bins_;
};

} // namespace wayfront
