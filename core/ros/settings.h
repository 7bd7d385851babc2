#pragma once

#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <span>

namespace wayfront::ros {

enum class Topic : std::uint8_t { Map, Tf, TfStatic, InitialPose, Goal, Scan, Clock, Plan };

struct TopicInfo {
    Topic id;
    std::string_view name; ///< As in --NAME-topic.
    std::string_view usual;
    std::string_view type;
};

inline constexpr auto kTopics = std::to_array<TopicInfo>({
    {Topic::Map, "map", "/map", "nav_msgs/OccupancyGrid"},
    {Topic::Tf, "tf", "/tf", "tf2_msgs/TFMessage"},
    {Topic::TfStatic, "tf-static", "/tf_static", "tf2_msgs/TFMessage"},
    {Topic::InitialPose, "pose", "/initialpose", "geometry_msgs/PoseWithCovarianceStamped"},
    {Topic::Goal, "goal", "/goal_pose", "geometry_msgs/PoseStamped"},
    {Topic::Scan, "scan", "/scan", "sensor_msgs/LaserScan"},
    {Topic::Clock, "clock", "/clock", "rosgraph_msgs/Clock"},
    {Topic::Plan, "plan", "/wayfront/plan", "nav_msgs/Path"},
});

template <class T>
struct ByTopic : std::array<T, kTopics.size()> {
    auto& operator[](this auto& self, Topic topic) { return self.at(static_cast<std::size_t>(topic)); }
};

struct Settings {
    static constexpr int kLastDomain = 232;

    Settings() { std::ranges::transform(kTopics, topics.begin(), &TopicInfo::usual); }

    int domain = 0;
    bool usesNetwork = false; ///< If not, no other computer can reach it.
    ByTopic<std::string> topics;
    std::string mapFrame = "map";
    std::string baseFrame = "base_link";
    double poseTimeout = 2; ///< The seconds after which a transform is too old to plan from.
};

/// From ROS_DOMAIN_ID, or else 0. Throws an InputError if that is no domain.
int domainFromEnvironment();

} // namespace wayfront::ros
