#pragma once

#include "core/ros/obstacle_layers.h"
#include "core/ros/transform_tree.h"
#include "core/route/router.h"

namespace wayfront::ros {

/// How to plan on a map with a frame: its rules, and the shape of the path.
struct Manner {
    Rules rules{Moves::Eight};
    double clearance = 0; ///< In cells, like the spacing.
    double spacing = 0;
    SearchOptions search{};

    friend bool operator==(const Manner&, const Manner&) = default;
};

/// Lengths in cells depend on the map's resolution. May throw an InputError.
using MannerFor = std::function<Manner(const WorldFrame&)>;

/// What the node knows at one moment.
struct Situation {
    std::optional<Map> map{}; ///< With the keep-out areas and what scans have hit as walls, and the rules.
    Grid inflated{};
    std::optional<Pose> robot{};
    std::optional<Pose> goal{};
    std::vector<WorldPoint> scan{};
    std::vector<Pose> plan{};
    Text state{};
};

/// Decides when to plan and what to publish. It knows nothing of DDS, and is for one thread.
class Navigator final : public Listener {
public:
    /// Seconds since 1970, and seconds that never jump.
    struct Clocks {
        std::function<double()> wall;
        std::function<double()> steady;
    };

    Navigator(Settings settings, MannerFor manner, Clocks clocks)
        : settings_(std::move(settings)), mannerFor_(std::move(manner)), clocks_(std::move(clocks)) {}

    void takeMap(const GridMessage& grid) override;
    void takeTransform(const Header& parent, std::string_view child, const Transform& transform,
                       bool isStatic) override;
    void takeInitialPose(const Header& header, const Transform& pose) override;
    void takeGoal(const Header& header, const Transform& pose) override;
    void takeScan(const ScanMessage& scan) override;
    void takeClock(double seconds) override { simulated_ = {seconds, clocks_.steady()}; }

    /// It is flat and has a frame. From then on, maps that arrive are ignored.
    void useMap(Map map);
    /// The walls of this map, which has a frame, are obstacles too.
    void keepOutOf(Map areas);
    void setManner(MannerFor manner);
    void setGoal(std::optional<Pose> goal);

    /// Plans if anything calls for it. Returns whether situation().plan is to be published; an empty one
    /// takes back the last. Throws Cancelled.
    bool update(const Progress& progress = {});

    [[nodiscard]] const Situation& situation() const { return situation_; }
    /// With the keep-out areas, but not what scans have hit.
    [[nodiscard]] std::optional<Map> editedMap() const;
    /// The robot's time.
    [[nodiscard]] double stamp() const;

private:
    /// A time, and when it was heard by the steady clock.
    struct Heard {
        double time;
        double at;
    };

    void setBase(Map map);
    /// Throws an InputError.
    [[nodiscard]] Transform inMapFrame(const Header& header, const Transform& pose) const;
    [[nodiscard]] bool isStale(const TransformTree::Found& found) const;
    /// Says why, if it cannot.
    Text locateRobot();
    /// Returns whether the map to plan on has changed.
    bool rebuildMap();
    /// From the place nearest to the robot on; empty if it has left the plan.
    [[nodiscard]] Polyline planAhead() const;
    bool replan(bool isNewTask, const Progress& progress);
    bool giveUp(Text why, bool mustSay = false);

    Settings settings_;
    MannerFor mannerFor_;
    Clocks clocks_;
    TransformTree frames_;
    std::optional<Heard> simulated_;
    std::optional<Pose> initialPose_;
    double initialPoseAt_ = 0;

    std::optional<Map> base_;
    bool ignoresMaps_ = false;
    std::optional<Map> keepOut_;
    Shape keptOut_; ///< On base_.
    ScanHits hits_;
    Manner manner_;
    Router router_;
    Inflation margins_; ///< The router's own grid also has the costs of the clearance.

    Situation situation_;
    std::optional<Pose> triedFrom_; ///< Where the robot was at the last search, if nothing has changed since.
    bool isMapOutdated_ = false;
    bool isNewTask_ = false;
};

} // namespace wayfront::ros
