#pragma once

#include "core/ros/messages.h"

#include <chrono>
#include <memory>

namespace wayfront::ros {

/// How things stand with a topic that is listened to.
struct Reception {
    bool isHeard = false;
    bool hasPublisher = false;
    Text fault{}; ///< Of the last message, or of a publisher that cannot be matched.
};

/// The topics, over DDS. It hears nothing that it publishes itself. For one thread, but for wake().
class Link {
public:
    virtual ~Link() = default;

    /// Hands over what has arrived, once there is something or the time is up.
    virtual void listen(Listener& listener, std::chrono::milliseconds patience) = 0;
    /// Ends a wait in listen().
    virtual void wake() = 0;
    [[nodiscard]] virtual const ByTopic<Reception>& reception() const = 0;

    virtual void publishPlan(double stamp, std::span<const Pose> poses) = 0;
    virtual void publishGoal(double stamp, const Pose& goal) = 0;
    virtual void publishMap(const GridMessage& grid) = 0;
};

/// Opens sockets. Throws an InputError if it cannot, or if this program was built without DDS.
std::unique_ptr<Link> openLink(const Settings& settings);

} // namespace wayfront::ros
