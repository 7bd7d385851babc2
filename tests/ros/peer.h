#pragma once

#include "core/grid/map.h"

#include <memory>

namespace wayfront::test {

/// A ROS 2 node on Fast DDS, in domain 0. It writes and reads each message field by field as ROS defines it,
/// and so shares nothing with Wayfront's IDL.
class Peer {
public:
    /// It also looks for others at this address, if one is given.
    explicit Peer(const std::string& address = {});
    Peer(const Peer&) = delete;
    Peer& operator=(const Peer&) = delete;
    ~Peer();

    void sendMap(const Map& map);
    /// As map to odom to base_link, which has a laser 5 cm ahead.
    void sendPose(const Pose& pose);
    void sendGoal(const Pose& goal, const std::string& frame = "map");
    /// All the way round from straight ahead, up to 3.5 m.
    void sendScan(const std::vector<float>& ranges);
    /// A map's first bytes, and one that claims billions of cells.
    void sendBrokenMaps();

    // The last that Wayfront published.
    [[nodiscard]] std::optional<std::vector<Pose>> plan() const;
    [[nodiscard]] std::optional<Pose> goal() const;
    [[nodiscard]] std::vector<std::int8_t> occupancy() const;

    /// Whether its goals have a reader, and plans a writer.
    [[nodiscard]] bool isMatched() const;

private:
    class Wire;
    std::unique_ptr<Wire> wire_;
};

} // namespace wayfront::test
