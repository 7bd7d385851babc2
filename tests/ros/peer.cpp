#include "tests/ros/peer.h"

#include <fastcdr/Cdr.h>
#include <fastdds/dds/domain/DomainParticipant.hpp>
#include <fastdds/dds/domain/DomainParticipantFactory.hpp>
#include <fastdds/dds/publisher/DataWriter.hpp>
#include <fastdds/dds/publisher/Publisher.hpp>
#include <fastdds/dds/subscriber/DataReader.hpp>
#include <fastdds/dds/subscriber/SampleInfo.hpp>
#include <fastdds/dds/subscriber/Subscriber.hpp>
#include <fastrtps/utils/IPLocator.h>

#include <chrono>
#include <map>

namespace wayfront::test {

namespace {

namespace dds = eprosima::fastdds::dds;
namespace rtps = eprosima::fastrtps::rtps;
using eprosima::fastcdr::Cdr;
using eprosima::fastcdr::FastBuffer;
using Bytes = std::vector<char>;

/// Any type, as the bytes on the wire.
class RawType final : public dds::TopicDataType {
public:
    explicit RawType(const char* name) {
        setName(name);
        m_typeSize = 256;
        auto_fill_type_information(false);
        auto_fill_type_object(false);
    }

    bool serialize(void* data, rtps::SerializedPayload_t* payload) override {
        const auto& bytes = *static_cast<Bytes*>(data);
        std::ranges::copy(bytes, payload->data);
        payload->length = static_cast<std::uint32_t>(bytes.size());
        payload->encapsulation = CDR_LE;
        return true;
    }

    bool deserialize(rtps::SerializedPayload_t* payload, void* data) override {
        static_cast<Bytes*>(data)->assign(payload->data, payload->data + payload->length);
        return true;
    }

    std::function<std::uint32_t()> getSerializedSizeProvider(void* data) override {
        return [data] { return static_cast<std::uint32_t>(static_cast<Bytes*>(data)->size()); };
    }

    void* createData() override { return new Bytes; }
    void deleteData(void* data) override { delete static_cast<Bytes*>(data); }
    bool getKey(void* /*data*/, rtps::InstanceHandle_t* /*handle*/, bool /*forceMd5*/) override {
        return false;
    }
};

Bytes encoded(const std::function<void(Cdr&)>& write) {
    FastBuffer buffer;
    Cdr cdr(buffer, Cdr::DEFAULT_ENDIAN, Cdr::DDS_CDR);
    cdr.serialize_encapsulation();
    write(cdr);
    return {buffer.getBuffer(), buffer.getBuffer() + cdr.getSerializedDataLength()};
}

template <class Read>
auto decoded(Bytes bytes, Read read) {
    FastBuffer buffer(bytes.data(), bytes.size());
    Cdr cdr(buffer, Cdr::DEFAULT_ENDIAN, Cdr::DDS_CDR);
    cdr.read_encapsulation();
    return read(cdr);
}

void writeHeader(Cdr& cdr, const std::string& frame) {
    const std::int64_t now =
        std::chrono::nanoseconds(std::chrono::system_clock::now().time_since_epoch()).count();
    cdr << static_cast<std::int32_t>(now / 1'000'000'000) << static_cast<std::uint32_t>(now % 1'000'000'000)
        << frame;
}

void writePose(Cdr& cdr, const Pose& pose) {
    cdr << pose.position.x << pose.position.y << 0.0 << 0.0 << 0.0 << std::sin(pose.yaw / 2)
        << std::cos(pose.yaw / 2);
}

void writeTransform(Cdr& cdr, const std::string& parent, const std::string& child, const Pose& pose) {
    writeHeader(cdr, parent);
    cdr << child;
    writePose(cdr, pose);
}

void writeMapInfo(Cdr& cdr, const WorldFrame& frame, std::uint32_t width, std::uint32_t height) {
    writeHeader(cdr, "map");
    cdr << 0 << 0U << static_cast<float>(frame.resolution) << width << height;
    writePose(cdr, {frame.origin, frame.yaw});
}

void readHeader(Cdr& cdr) {
    std::array<std::uint32_t, 2> stamp{};
    std::string frame;
    cdr >> stamp >> frame;
    if (frame != "map") {
        throw std::runtime_error("a message is in the frame " + frame);
    }
}

Pose readStampedPose(Cdr& cdr) {
    readHeader(cdr);
    std::array<double, 7> numbers{};
    cdr >> numbers;
    return {{numbers[0], numbers[1]}, 2 * std::atan2(numbers[5], numbers[6])};
}

} // namespace

class Peer::Wire {
public:
    explicit Wire(const std::string& address) {
        dds::DomainParticipantQos qos;
        if (rtps::Locator_t locator; !address.empty() && rtps::IPLocator::setIPv4(locator, address)) {
            qos.wire_protocol().builtin.initialPeersList.push_back(locator);
            rtps::IPLocator::setIPv4(locator, "239.255.0.1");
            qos.wire_protocol().builtin.initialPeersList.push_back(locator);
        }
        participant_ = dds::DomainParticipantFactory::get_instance()->create_participant(0, qos);
        add("rt/map", "nav_msgs::msg::dds_::OccupancyGrid_", true, true);
        add("rt/tf", "tf2_msgs::msg::dds_::TFMessage_", true, false);
        add("rt/tf_static", "tf2_msgs::msg::dds_::TFMessage_", true, true);
        add("rt/goal_pose", "geometry_msgs::msg::dds_::PoseStamped_", true, false);
        add("rt/scan", "sensor_msgs::msg::dds_::LaserScan_", false, false);
        add("rt/wayfront/plan", "nav_msgs::msg::dds_::Path_", true, false);
    }

    Wire(const Wire&) = delete;
    Wire& operator=(const Wire&) = delete;

    ~Wire() {
        participant_->delete_contained_entities();
        dds::DomainParticipantFactory::get_instance()->delete_participant(participant_);
    }

    void send(const std::string& topic, Bytes bytes) { ends_.at(topic).writer->write(&bytes); }

    /// From another node.
    std::optional<Bytes> last(const std::string& topic) {
        Ends& ends = ends_.at(topic);
        Bytes bytes;
        for (dds::SampleInfo info; ends.reader->take_next_sample(&bytes, &info) ==
                                   eprosima::fastrtps::types::ReturnCode_t::RETCODE_OK;) {
            if (info.valid_data && info.sample_identity.writer_guid() != ends.writer->guid()) {
                ends.last = bytes;
            }
        }
        return ends.last;
    }

    /// Each end also matches its own twin.
    bool isMatched() {
        dds::PublicationMatchedStatus goals;
        dds::SubscriptionMatchedStatus plans;
        ends_.at("rt/goal_pose").writer->get_publication_matched_status(goals);
        ends_.at("rt/wayfront/plan").reader->get_subscription_matched_status(plans);
        return goals.current_count > 1 && plans.current_count > 1;
    }

private:
    struct Ends {
        dds::DataWriter* writer;
        dds::DataReader* reader;
        std::optional<Bytes> last{};
    };

    void add(const std::string& name, const char* type, bool isReliable, bool isLatched) {
        if (participant_->find_type(type).empty()) {
            dds::TypeSupport(new RawType(type)).register_type(participant_);
        }
        dds::Topic* topic = participant_->create_topic(name, type, {});
        const auto tuned = [&](auto qos) {
            qos.reliability().kind =
                isReliable ? dds::RELIABLE_RELIABILITY_QOS : dds::BEST_EFFORT_RELIABILITY_QOS;
            qos.durability().kind =
                isLatched ? dds::TRANSIENT_LOCAL_DURABILITY_QOS : dds::VOLATILE_DURABILITY_QOS;
            qos.history().depth = isLatched ? 1 : 10;
            qos.endpoint().history_memory_policy = rtps::PREALLOCATED_WITH_REALLOC_MEMORY_MODE;
            qos.data_sharing().off();
            return qos;
        };
        ends_[name] = {
            participant_->create_publisher({})->create_datawriter(topic, tuned(dds::DataWriterQos())),
            participant_->create_subscriber({})->create_datareader(topic, tuned(dds::DataReaderQos()))};
    }

    dds::DomainParticipant* participant_ = nullptr;
    std::map<std::string, Ends> ends_;
};

Peer::Peer(const std::string& address) : wire_(std::make_unique<Wire>(address)) {
    wire_->send("rt/tf_static",
                encoded([](Cdr& cdr) { writeTransform(cdr << 1U, "base_link", "laser", {{0.05, 0}}); }));
}

Peer::~Peer() = default;

void Peer::sendMap(const Map& map) {
    std::vector<std::int8_t> cells;
    for (int y = map.grid.height() - 1; y >= 0; --y) {
        for (const Tile tile : map.grid.row(y)) {
            cells.push_back(
                static_cast<std::int8_t>(tile == kUnknown ? -1 : 100 * static_cast<int>(tile == kWall)));
        }
    }
    wire_->send("rt/map", encoded([&](Cdr& cdr) {
                    writeMapInfo(cdr, *map.frame, map.grid.width(), map.grid.height());
                    cdr << cells;
                }));
}

void Peer::sendPose(const Pose& pose) {
    wire_->send("rt/tf", encoded([&](Cdr& cdr) {
                    writeTransform(cdr << 2U, "map", "odom", {{1, 2}, std::numbers::pi / 2});
                    writeTransform(
                        cdr, "odom", "base_link",
                        {{pose.position.y - 2, 1 - pose.position.x}, pose.yaw - (std::numbers::pi / 2)});
                }));
}

void Peer::sendGoal(const Pose& goal, const std::string& frame) {
    wire_->send("rt/goal_pose", encoded([&](Cdr& cdr) {
                    writeHeader(cdr, frame);
                    writePose(cdr, goal);
                }));
}

void Peer::sendScan(const std::vector<float>& ranges) {
    const float step = 2 * std::numbers::pi_v<float> / static_cast<float>(ranges.size());
    wire_->send("rt/scan", encoded([&](Cdr& cdr) {
                    writeHeader(cdr, "laser");
                    cdr << 0.0F << (2 * std::numbers::pi_v<float>)-step << step << 0.0F << 0.1F << 0.05F
                        << 3.5F << ranges << std::vector<float>();
                }));
}

void Peer::sendBrokenMaps() {
    wire_->send("rt/map", encoded([](Cdr& cdr) { cdr << 1 << 2 << 0x7FFFFFFF; }));
    wire_->send("rt/map", encoded([](Cdr& cdr) {
                    writeMapInfo(cdr, {}, 100'000, 100'000);
                    cdr << std::vector<std::int8_t>(4);
                }));
}

std::optional<std::vector<Pose>> Peer::plan() const {
    return wire_->last("rt/wayfront/plan").transform([](const Bytes& bytes) {
        return decoded(bytes, [](Cdr& cdr) {
            std::uint32_t count = 0;
            readHeader(cdr);
            cdr >> count;
            std::vector<Pose> poses(count);
            std::ranges::generate(poses, [&cdr] { return readStampedPose(cdr); });
            return poses;
        });
    });
}

std::optional<Pose> Peer::goal() const {
    return wire_->last("rt/goal_pose").transform([](const Bytes& bytes) {
        return decoded(bytes, readStampedPose);
    });
}

std::vector<std::int8_t> Peer::occupancy() const {
    const std::optional<Bytes> bytes = wire_->last("rt/map");
    return !bytes ? std::vector<std::int8_t>() : decoded(*bytes, [](Cdr& cdr) {
        std::array<std::uint32_t, 5> timeAndSize{};
        std::array<double, 7> origin{};
        std::vector<std::int8_t> cells;
        readHeader(cdr);
        cdr >> timeAndSize >> origin >> cells;
        return cells;
    });
}

bool Peer::isMatched() const {
    return wire_->isMatched();
}

} // namespace wayfront::test
