#include "core/ros/transform_tree.h"

#include "core/formats/lines.h"

namespace wayfront::ros {

namespace {

std::optional<double> earlierOf(std::optional<double> one, std::optional<double> other) {
    return one && other ? std::min(one, other) : std::max(one, other);
}

} // namespace

void TransformTree::add(const Header& parent, std::string_view child, const Transform& transform,
                        std::optional<double> trueAt) {
    constexpr std::size_t kMostFrames = 2000;
    constexpr std::size_t kLongestName = 256;
    constexpr std::size_t kMostKept = 200;
    child = plainFrame(child);
    const std::optional<Transform> sound = transform.checked();
    if (!sound || child.size() > kLongestName || parent.frame.size() > kLongestName ||
        (edges_.size() >= kMostFrames && !edges_.contains(child))) {
        throw InputError(
            wayfront::Text::tr("the transform to \"%1\" is malformed, or one too many").arg(excerpt(child)));
    }
    Edge& edge = edges_[std::string(child)];
    const double newest = edge.history.empty() ? -1 : edge.history.back().first;
    // A simulation that starts again goes back by more than a late message does.
    if (!trueAt || parent.stamp == 0 || parent.stamp < newest - 1 ||
        edge.parent != plainFrame(parent.frame)) {
        edge = {std::string(plainFrame(parent.frame)), {}, {}};
    } else if (parent.stamp <= newest) {
        return;
    }
    edge.trueAt = trueAt;
    edge.history.emplace_back(parent.stamp, *sound);
    if (edge.history.size() > kMostKept) {
        edge.history.pop_front();
    }
}

Transform TransformTree::Edge::at(double stamp) const {
    const auto after =
        std::ranges::lower_bound(history, stamp, {}, [](const auto& entry) { return entry.first; });
    if (stamp == 0 || after == history.end()) {
        return history.back().second;
    }
    if (after == history.begin()) {
        return after->second;
    }
    const auto& [firstStamp, first] = after[-1];
    const auto& [secondStamp, second] = *after;
    const double share = (stamp - firstStamp) / (secondStamp - firstStamp);
    const double side = dot(first.turn, second.turn) < 0 ? -1 : 1;
    return {(first.shift * (1 - share)) + (second.shift * share),
            normalized((first.turn * (1 - share)) + (second.turn * (share * side)))};
}

std::optional<TransformTree::Found> TransformTree::find(std::string_view base, std::string_view frame,
                                                        double stamp) const {
    constexpr std::size_t kDeepest = 100; // Frames may form a ring.
    const auto ancestry = [&](std::string_view name) {
        std::vector<std::pair<std::string_view, Found>> line{{plainFrame(name), {}}};
        for (auto edge = edges_.find(line.back().first); edge != edges_.end() && line.size() < kDeepest;
             edge = edges_.find(edge->second.parent)) {
            const Found& below = line.back().second;

            line.emplace_back(edge->second.parent, Found{edge->second.at(stamp) * below.transform,
                                                         earlierOf(edge->second.trueAt, below.trueAt)});
        }
        return line;
    };
    const auto fromBase = ancestry(base);
    for (const auto& [name, ours] : ancestry(frame)) {
        for (const auto& [other, theirs] : fromBase) {
            if (name == other) {
                return Found{theirs.transform.inverse() * ours.transform,
                             earlierOf(ours.trueAt, theirs.trueAt)};
            }
        }
    }
    return std::nullopt;
}

} // namespace wayfront::ros
