#pragma once

#include "core/fleet/roadmap.h"

#include <atomic>
#include <mutex>

namespace wayfront::fleet {

/// The plan that several threads are improving, and the best that it has been.
class SharedPlan {
public:
    /// New paths for some robots.
    using Change = std::vector<std::pair<int, Path>>;

    SharedPlan(std::vector<Path> paths, std::int64_t lowerBound, int readers);

    [[nodiscard]] std::int64_t bestCost() const { return bestCost_; }
    [[nodiscard]] std::vector<Path> best() const;
    [[nodiscard]] bool isOptimal() const { return bestCost_ <= lowerBound_; }
    /// No plan costs less.
    void prove(std::int64_t lowerBound) { lowerBound_ = lowerBound; }

    /// The paths that a reader has not seen; at first, all.
    Change takeNews(int reader);
    /// Refuses a change from one who has not taken all the news. It must collide with nothing.
    bool offer(int reader, const Change& change);
    /// Takes a whole plan that is known to be optimal.
    void finish(std::vector<Path> paths);

private:
    /// A set of robots.
    struct Pending {
        std::vector<int> robots;
        std::vector<bool> has;

        void add(int robot);
        std::vector<int> take();
    };

    mutable std::mutex mutex_;
    std::vector<Path> paths_;
    std::vector<Path> best_;
    std::int64_t cost_;
    std::atomic<std::int64_t> bestCost_;
    std::atomic<std::int64_t> lowerBound_;
    Pending sinceBest_;
    std::vector<Pending> news_;
};

std::int64_t sumOfCosts(std::span<const Path> paths);

} // namespace wayfront::fleet
