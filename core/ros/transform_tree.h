#pragma once

#include "core/ros/messages.h"

#include <deque>
#include <map>

namespace wayfront::ros {

/// The frames that tf has told of, with a short history of each.
class TransformTree {
public:
    struct Found {
        Transform transform{};
        /// When the oldest of its moving parts was true, by the clock that add() is given. Empty if none
        /// moves.
        std::optional<double> trueAt{};
    };

    /// `trueAt` is empty for a static one. Throws an InputError.
    void add(const Header& parent, std::string_view child, const Transform& transform,
             std::optional<double> trueAt);

    /// Where `frame` lies in `base`, at a stamp or else lately; empty if nothing joins them.
    [[nodiscard]] std::optional<Found> find(std::string_view base, std::string_view frame,
                                            double stamp = 0) const;

private:
    struct Edge {
        std::string parent;
        std::deque<std::pair<double, Transform>> history; ///< By stamp.
        std::optional<double> trueAt;

        [[nodiscard]] Transform at(double stamp) const;
    };

    std::map<std::string, Edge, std::less<>> edges_; ///< By child.
};

/// Without the slash that ROS 1 put in front.
inline std::string_view plainFrame(std::string_view frame) {
    return frame.substr(frame.starts_with('/') ? 1 : 0);
}

} // namespace wayfront::ros
