#pragma once

#include "core/ros/link.h"
#include "core/ros/navigator.h"

#include <mutex>
#include <thread>

namespace wayfront::ros {

/// A Navigator on a Link, on a thread of its own. It publishes plans, and never velocities. Safe to share
/// between threads.
class Node {
public:
    struct Report {
        Situation situation{};
        Text topics{}; ///< Which have been heard, which are missing, and what is wrong with any.
        int plansPublished = 0;
    };

    /// Connects. With a map, it plans on that one. Throws an InputError.
    Node(const Settings& settings, MannerFor manner, std::optional<Map> map = {});
    Node(const Node&) = delete;
    Node& operator=(const Node&) = delete;
    /// Takes back its plan.
    ~Node();

    /// Never null. It is another one whenever anything may have changed.
    [[nodiscard]] std::shared_ptr<const Report> report() const;

    /// Runs on the node's thread, soon.
    void post(std::function<void(Navigator&)> order);
    // For the robot's own stack. Each does nothing if there is none.
    void publishEditedMap();
    void publishGoal();

private:
    void run();
    void turn();
    [[nodiscard]] Text describeTopics() const;

    Settings settings_;
    bool hasOwnMap_;
    std::unique_ptr<Link> link_;
    Navigator navigator_;
    Progress progress_;
    int plansPublished_ = 0;

    mutable std::mutex mutex_;
    std::vector<std::function<void(Navigator&)>> orders_;
    std::shared_ptr<const Report> report_ = std::make_shared<Report>();
    std::thread thread_;
};

} // namespace wayfront::ros
