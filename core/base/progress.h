#pragma once

#include <atomic>
#include <exception>

namespace wayfront {

/// Thrown out of work that was cancelled.
class Cancelled : public std::exception {};

/// The link between long work and whoever waits for it. Safe to share between threads.
class Progress {
public:
    void cancel() { cancelled_ = true; }
    [[nodiscard]] bool isCancelled() const { return cancelled_; }

    /// Called by the work every few milliseconds. Throws Cancelled after cancel().
    void check() const {
        if (cancelled_) {
            throw Cancelled();
        }
    }

    /// Like check(), for work that knows how far it is, from 0 to 1.
    void report(double fraction) {
        fraction_ = fraction;
        check();
    }

    /// The last reported fraction; negative before the first.
    [[nodiscard]] double fraction() const { return fraction_; }

private:
    std::atomic<bool> cancelled_ = false;
    std::atomic<double> fraction_ = -1;
};

} // namespace wayfront
