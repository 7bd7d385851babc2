#pragma once

#include "core/base/progress.h"

#include <chrono>
#include <limits>

namespace wayfront::fleet {

/// Thrown out of a solver that must give up. To those who set no limit, it is a cancel.
class OutOfBudget : public Cancelled {
public:
    explicit OutOfBudget(bool isMemory = false) : isMemory_(isMemory) {}
    [[nodiscard]] bool isMemory() const { return isMemory_; }

private:
    bool isMemory_;
};

/// The time that a solver has. A cancel ends it too. Safe to share between threads.
class Budget {
public:
    /// The most that the nodes of one search may take.
    static constexpr std::size_t kBytes = std::size_t{512} << 20;

    Budget(double seconds, const Progress& progress) : seconds_(seconds), progress_(&progress) {}

    explicit Budget(const Progress& progress) : Budget(std::numeric_limits<double>::infinity(), progress) {}

    /// With the same beginning.
    [[nodiscard]] Budget endingAt(double seconds) const {
        Budget other = *this;
        other.seconds_ = seconds;
        return other;
    }

    [[nodiscard]] double seconds() const { return seconds_; }
    [[nodiscard]] double spent() const {
        return std::chrono::duration<double>(Clock::now() - begun_).count();
    }
    [[nodiscard]] bool isOver() const { return progress_->isCancelled() || spent() > seconds_; }

    /// Throws OutOfBudget if the time is over, or if a search holds too many bytes.
    void check(std::size_t bytes = 0) const {
        if (bytes > kBytes || isOver()) {
            throw OutOfBudget(bytes > kBytes);
        }
    }

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point begun_ = Clock::now();
    double seconds_;
    const Progress* progress_;
};

} // namespace wayfront::fleet
