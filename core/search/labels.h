#pragma once

#include "core/base/zeroed_array.h"
#include "core/grid/cost.h"
#include "core/grid/grid.h"
#include "core/grid/layout.h"

namespace wayfront {

/// Which end a search came from. Only bidirectional search has a backward front.
enum class Front : std::uint8_t { Forward, Backward };

/// All that a search knows of one cell, in eight bytes. It holds a baseline minus g above seven
/// flag bits. Each search raises the baseline, so one comparison says both "not reached in this
/// search" and "reached at a higher cost", and nothing is cleared between searches.
class Label {
public:
    Label() = default;

    /// The label of a cell that is `cost` further on: open, on the forward front, with no direction.
    [[nodiscard]] Label extendedBy(Cost cost, unsigned times = 1) const {
        return Label((raw() & ~kFlags) - ((static_cast<std::uint64_t>(cost) << kFlagBits) * times));
    }
    [[nodiscard]] Label arrivingBy(Direction direction) const { return Label(raw() | direction); }
    [[nodiscard]] Label on(Front front) const {
        return Label(raw() | (static_cast<std::uint64_t>(front) << 6));
    }
    [[nodiscard]] Label closed() const { return Label(raw() | kClosed); }

    /// For a label straight from extendedBy(): whether `other` is costlier or not of this search.
    [[nodiscard]] bool beats(Label other) const { return raw() > other.raw(); }

    // These mean something only for a cell that this search has reached.
    [[nodiscard]] Direction arrival() const { return raw() & 31U; }
    [[nodiscard]] bool isClosed() const { return (raw() & kClosed) != 0; }
    [[nodiscard]] Front front() const { return static_cast<Front>((raw() >> 6) & 1U); }

private:
    friend class Labels;
    static constexpr int kFlagBits = 7;
    static constexpr std::uint64_t kFlags = (1U << kFlagBits) - 1;
    static constexpr std::uint64_t kClosed = 32;

    // A type of its own, so that the compiler knows that writing a label changes no other integer.
    enum class Bits : std::uint64_t {};
    explicit Label(std::uint64_t bits) : bits_(Bits{bits}) {}
    [[nodiscard]] std::uint64_t raw() const { return static_cast<std::uint64_t>(bits_); }
    Bits bits_;
};

/// The state of a search: a label for each cell, and four more bytes for planners that need them.
class Labels {
public:
    /// Sizes the labels for a map. Planners do this when they are made.
    void fit(const Layout& layout, Cost dearestStep) {
        dearestStep_ = dearestStep;
        if (labels_.size() != layout.cellCount()) {
            renew(layout.cellCount());
        }
    }

    /// Forgets the last search, in constant time but for one call in many.
    void reset() {
        const auto room = static_cast<std::uint64_t>(labels_.size() * dearestStep_) << Label::kFlagBits;
        if (origin_.raw() > std::numeric_limits<std::uint64_t>::max() - (2 * room)) {
            renew(labels_.size());
        }
        unreached_ = Label(origin_.raw() + Label::kFlags + 1);
        origin_ = Label(unreached_.raw() + room);
    }

    Label& operator[](Cell cell) { return labels_[cell]; }
    const Label& operator[](Cell cell) const { return labels_[cell]; }

    /// The label of a cell with g = 0.
    [[nodiscard]] Label origin() const { return origin_; }

    [[nodiscard]] bool isReached(Label label) const { return !unreached_.beats(label); }
    [[nodiscard]] bool isClosed(Label label) const { return isReached(label) && label.isClosed(); }
    [[nodiscard]] Cost g(Label label) const {
        return static_cast<Cost>((origin_.raw() >> Label::kFlagBits) - (label.raw() >> Label::kFlagBits));
    }

    /// Indexed by Cell, for a parent or a depth. Holds leftovers where this search has not written.
    std::uint32_t* extras() {
        if (extras_.size() != labels_.size()) {
            extras_ = allocate<std::uint32_t>(labels_.size());
        }
        return extras_.data();
    }

private:
    /// An untouched page faults twice, when it is first read and when it is first written. On a map
    /// that searches will mostly cover, it is cheaper to write every page once.
    template <class T>
    static ZeroedArray<T> allocate(std::size_t cells) {
        ZeroedArray<T> array(cells);
        // Volatile, since the compiler knows that the bytes are zero already.
        volatile auto* bytes = reinterpret_cast<unsigned char*>(array.data());
        for (std::size_t at = 0; cells <= Layout::kMostCellsToPrepare && at < cells * sizeof(T); at += 4096) {
            bytes[at] = 0;
        }
        return array;
    }

    void renew(std::size_t cells) {
        labels_ = allocate<Label>(cells);
        origin_ = Label(0);
    }

    ZeroedArray<Label> labels_;
    ZeroedArray<std::uint32_t> extras_;
    Cost dearestStep_ = 0;
    Label origin_{0};
    Label unreached_{0}; ///< Beats just the labels that this search has not written.
};

} // namespace wayfront
