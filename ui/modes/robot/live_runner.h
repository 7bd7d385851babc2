#pragma once

#include "core/ros/node.h"
#include "ui/document/document.h"
#include "ui/modes/robot/live_view.h"
#include "ui/playback/player.h"
#include "ui/playback/runner.h"

#include <QTimer>

namespace wayfront {

/// Holds the link to a robot, which lasts through other modes until it is closed.
///
/// In its own mode, the document is visited by a blank map of the live one's shape. What the user paints on
/// that is kept out of, and its rules are the robot's. So the user's own map is never touched, and nothing
/// that the robot sends is an undo entry.
class LiveRunner final : public Runner {
    Q_OBJECT

public:
    LiveRunner(Document& document, Player& player);

    /// Throws an InputError.
    void connectWith(const ros::Settings& settings, bool usesOwnMap);
    void hangUp();
    /// Null unless it is connected.
    [[nodiscard]] ros::Node* node() const { return node_.get(); }

    /// The robot is to go to one cell and face another.
    void aim(Point goal, Point facing);
    /// The world, the robot and the goal as they are now; empty if one is missing.
    [[nodiscard]] std::optional<Project> asSearch() const;

    [[nodiscard]] Films stills() const override;
    // There is nothing to play.
    void start(bool /*playing*/, int /*step*/) override {}
    void refresh() override {}
    void stop() override {}
    [[nodiscard]] bool isActive() const override { return false; }
    [[nodiscard]] Text status(int pane) const override;
    [[nodiscard]] std::span<const Point> path(int /*pane*/) const override { return {}; }

Q_SIGNALS:
    void connectionChanged();

private:
    /// Whether the document shows a guest that fits the last report.
    [[nodiscard]] bool isInStep() const;
    void follow();
    void passOnEdits();

    Document* document_;
    Player* player_;
    std::unique_ptr<ros::Node> node_;
    std::shared_ptr<const ros::Node::Report> report_;
    std::shared_ptr<LiveView> view_;
    std::optional<Map> keepOut_;
    QTimer poll_;
};

} // namespace wayfront
