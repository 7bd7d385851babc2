#include "core/ros/cyclone_domain.h"
#include "core/ros/link.h"

#include <ros_types.h>

#include <regex>

namespace wayfront::ros {

namespace {

using PoseData = geometry_msgs_msg_dds__Pose_;
using StampedPoseData = geometry_msgs_msg_dds__PoseStamped_;
using HeaderData = std_msgs_msg_dds__Header_;
using GridData = nav_msgs_msg_dds__OccupancyGrid_;

/// A reader matches writers that offer as much or more.
struct Quality {
    const dds_topic_descriptor_t* type;
    bool isReliable;
    bool isLatched;
    int depth;
};

constexpr ByTopic<Quality> kQualities{{{
    {&nav_msgs_msg_dds__OccupancyGrid__desc, true, true, 1},
    {&tf2_msgs_msg_dds__TFMessage__desc, false, false, 200},
    {&tf2_msgs_msg_dds__TFMessage__desc, true, true, 200},
    {&geometry_msgs_msg_dds__PoseWithCovarianceStamped__desc, true, false, 1},
    {&geometry_msgs_msg_dds__PoseStamped__desc, true, false, 1},
    {&sensor_msgs_msg_dds__LaserScan__desc, false, false, 4},
    {&rosgraph_msgs_msg_dds__Clock__desc, false, false, 1},
    {&nav_msgs_msg_dds__Path__desc, true, true, 1},
}}};

double secondsOf(const builtin_interfaces_msg_dds__Time_& time) {
    return time.sec + (time.nanosec / 1e9);
}
Header headerOf(const HeaderData& header) {
    return {secondsOf(header.stamp), header.frame_id};
}

Transform transformOf(const auto& shift, const geometry_msgs_msg_dds__Quaternion_& turn) {
    return {{{shift.x, shift.y, shift.z}}, {{turn.w, turn.x, turn.y, turn.z}}};
}

Transform transformOf(const PoseData& pose) {
    return transformOf(pose.position, pose.orientation);
}

PoseData dataOf(const Pose& pose) {
    return {{pose.position.x, pose.position.y, 0}, {0, 0, std::sin(pose.yaw / 2), std::cos(pose.yaw / 2)}};
}

auto itemsOf(const auto& sequence) {
    return std::span(sequence._buffer, sequence._length);
}

void handOver(Topic topic, const void* sample, Listener& listener) {
    if (topic == Topic::Map) {
        const auto& [header, info, data] = *static_cast<const GridData*>(sample);
        listener.takeMap({headerOf(header), info.resolution, info.width, info.height,
                          transformOf(info.origin), itemsOf(data)});
    } else if (topic == Topic::InitialPose) {
        const auto& [header, pose] =
            *static_cast<const geometry_msgs_msg_dds__PoseWithCovarianceStamped_*>(sample);
        listener.takeInitialPose(headerOf(header), transformOf(pose.pose));
    } else if (topic == Topic::Goal) {
        const auto& [header, pose] = *static_cast<const StampedPoseData*>(sample);
        listener.takeGoal(headerOf(header), transformOf(pose));
    } else if (topic == Topic::Scan) {
        const auto& scan = *static_cast<const sensor_msgs_msg_dds__LaserScan_*>(sample);
        listener.takeScan({headerOf(scan.header), scan.angle_min, scan.angle_increment, scan.range_min,
                           scan.range_max, itemsOf(scan.ranges)});
    } else if (topic == Topic::Clock) {
        listener.takeClock(secondsOf(static_cast<const rosgraph_msgs_msg_dds__Clock_*>(sample)->clock));
    } else {
        for (const auto& [header, child, transform] :
             itemsOf(static_cast<const tf2_msgs_msg_dds__TFMessage_*>(sample)->transforms)) {
            listener.takeTransform(headerOf(header), child,
                                   transformOf(transform.translation, transform.rotation),
                                   topic == Topic::TfStatic);
        }
    }
}

/// "rt/map" for "/map" or "map". Throws an InputError for a name that ROS does not allow.
std::string ddsNameOf(const std::string& topic) {
    if (topic.size() > 200 || !std::regex_match(topic, std::regex("/?[A-Za-z_]\\w*(/[A-Za-z_]\\w*)*"))) {
        throw InputError(wayfront::Text::tr("\"%1\" is not the name of a ROS topic").arg(topic));
    }
    return (topic.starts_with('/') ? "rt" : "rt/") + topic;
}

class CycloneLink final : public Link {
public:
    CycloneLink(const Settings& settings, const ByTopic<std::string>& names)
        : domain_(settings),
          frame_(settings.mapFrame),
          participant_(checked(dds_create_participant(settings.domain, nullptr, nullptr))),
          waitset_(checked(dds_create_waitset(participant_))),
          alarm_(checked(dds_create_guardcondition(participant_))) {
        checked(dds_waitset_attach(waitset_, alarm_, 0));
        for (const TopicInfo& info : kTopics) {
            const Quality& quality = kQualities[info.id];
            const std::unique_ptr<dds_qos_t, decltype(&dds_delete_qos)> qos(dds_create_qos(), dds_delete_qos);
            dds_qset_reliability(qos.get(),
                                 quality.isReliable ? DDS_RELIABILITY_RELIABLE : DDS_RELIABILITY_BEST_EFFORT,
                                 DDS_SECS(1));
            dds_qset_durability(qos.get(),
                                quality.isLatched ? DDS_DURABILITY_TRANSIENT_LOCAL : DDS_DURABILITY_VOLATILE);
            dds_qset_history(qos.get(), DDS_HISTORY_KEEP_LAST, quality.depth);
            dds_qset_ignorelocal(qos.get(), DDS_IGNORELOCAL_PARTICIPANT);
            const dds_entity_t topic = checked(
                dds_create_topic(participant_, quality.type, names[info.id].c_str(), nullptr, nullptr));
            if (info.id == Topic::Plan || info.id == Topic::Map || info.id == Topic::Goal) {
                writers_[info.id] = checked(dds_create_writer(participant_, topic, qos.get(), nullptr));
            }
            if (info.id != Topic::Plan) {
                readers_[info.id] = checked(dds_create_reader(participant_, topic, qos.get(), nullptr));
                checked(dds_waitset_attach(waitset_,
                                           dds_create_readcondition(readers_[info.id], DDS_ANY_STATE), 0));
            }
        }
    }

    void listen(Listener& listener, std::chrono::milliseconds patience) override {
        dds_waitset_wait(waitset_, nullptr, 0, DDS_MSECS(patience.count()));
        dds_set_guardcondition(alarm_, false);
        // The others are understood by the clock, the transforms and the map.
        for (const Topic topic : {Topic::Clock, Topic::TfStatic, Topic::Tf, Topic::Map, Topic::InitialPose,
                                  Topic::Scan, Topic::Goal}) {
            for (int count = 0; count < kQualities[topic].depth && takeOne(topic, listener); ++count) {
            }
            dds_subscription_matched_status_t matched{};
            dds_requested_incompatible_qos_status_t refused{};
            dds_get_subscription_matched_status(readers_[topic], &matched);
            dds_get_requested_incompatible_qos_status(readers_[topic], &refused);
            reception_[topic].hasPublisher = matched.current_count > 0;
            if (refused.total_count_change > 0 && matched.current_count == 0) {
                reception_[topic].fault =
                    kQualities[topic].isLatched
                        ? wayfront::Text::tr("its publisher must be reliable and transient-local")
                        : wayfront::Text::tr("its publisher must be reliable");
            }
        }
    }

    void wake() override { dds_set_guardcondition(alarm_, true); }
    [[nodiscard]] const ByTopic<Reception>& reception() const override { return reception_; }

    void publishPlan(double stamp, std::span<const Pose> poses) override {
        std::vector<StampedPoseData> stamped;
        for (const Pose& pose : poses) {
            stamped.push_back({headerAt(stamp), dataOf(pose)});
        }
        const auto count = static_cast<std::uint32_t>(stamped.size());
        write(Topic::Plan, nav_msgs_msg_dds__Path_{headerAt(stamp), {count, count, stamped.data(), false}});
    }

    void publishGoal(double stamp, const Pose& goal) override {
        write(Topic::Goal, StampedPoseData{headerAt(stamp), dataOf(goal)});
    }

    void publishMap(const GridMessage& grid) override {
        const HeaderData header = headerAt(grid.header.stamp);
        const auto count = static_cast<std::uint32_t>(grid.occupancy.size());
        write(Topic::Map,
              GridData{header,
                       {header.stamp, grid.resolution, grid.width, grid.height, dataOf(grid.origin.pose())},
                       {count, count, const_cast<std::uint8_t*>(grid.occupancy.data()), false}});
    }

private:
    HeaderData headerAt(double stamp) {
        return {{static_cast<std::int32_t>(stamp),
                 static_cast<std::uint32_t>((stamp - std::floor(stamp)) * 999999999)},
                frame_.data()};
    }

    void write(Topic topic, const auto& sample) { checked(dds_write(writers_[topic], &sample)); }

    bool takeOne(Topic topic, Listener& listener) {
        void* sample = nullptr;
        dds_sample_info_t info;
        if (dds_take(readers_[topic], &sample, &info, 1, 1) <= 0) {
            return false;
        }
        const auto giveBack = [&](void* loan) { dds_return_loan(readers_[topic], &loan, 1); };
        const std::unique_ptr<void, decltype(giveBack)> loan(sample, giveBack);
        if (info.valid_data) {
            reception_[topic] = {true, true};
            try {
                handOver(topic, sample, listener);
            } catch (const InputError& error) {
                reception_[topic].fault = error.text();
            }
        }
        return true;
    }

    CycloneDomain domain_;
    std::string frame_;
    dds_entity_t participant_;
    dds_entity_t waitset_;
    dds_entity_t alarm_;
    ByTopic<dds_entity_t> readers_{};
    ByTopic<dds_entity_t> writers_{};
    ByTopic<Reception> reception_{};
};

} // namespace

std::unique_ptr<Link> openLink(const Settings& settings) {
    ByTopic<std::string> names;
    std::ranges::transform(settings.topics, names.begin(), ddsNameOf);
    return std::make_unique<CycloneLink>(settings, names);
}

} // namespace wayfront::ros
