#pragma once

#include "core/fleet/cbs/corridor.h"
#include "core/fleet/cbs/crowd.h"

#include <deque>
#include <unordered_map>

namespace wayfront::fleet {

/// What the tree for all robots shares with those for pairs of them.
struct TreeKit {
    /// What is known of two leeways together.
    struct Pairing {
        int deadlock;  ///< See findDeadlock().
        int rise = -1; ///< The least by which their costs must rise; negative until it is needed.
    };

    using Pair = std::pair<const Leeway*, const Leeway*>;

    TreeKit(const Problem& solved, const Budget& allowed)
        : problem(&solved),
          budget(&allowed),
          leeways(solved, allowed),
          corridors(solved),
          crowd(solved),
          pairCrowd(solved) {}

    const Problem* problem;
    const Budget* budget;
    Leeways leeways;
    Corridors corridors;
    Crowd crowd;
    Crowd pairCrowd;
    std::unordered_map<Pair, Pairing, decltype([](Pair pair) {
                           return (std::bit_cast<std::size_t>(pair.first) * 1000003) ^
                                  std::bit_cast<std::size_t>(pair.second);
                       })>
        pairings;
};

/// Conflict-based search (Sharon, Stern, Felner and Sturtevant, 2015): a best-first search over limits on
/// single robots. It splits cardinal conflicts first and bypasses those that it can (Boyarski et al., 2015),
/// and its estimate is from the weighted dependency graph (Li et al., 2019). All throws OutOfBudget.
class ConflictTree {
public:
    /// A conflict, with its split once that has been worked out.
    struct Clash {
        Conflict conflict;
        std::optional<Split> split{};
    };

    struct Node {
        std::vector<const Course*> courses;
        std::vector<Clash*> clashes{};
        int cost = 0;
        int bound = 0; ///< No plan below it costs less.
        int depth = 0;
        bool isEstimated = false;

        [[nodiscard]] std::vector<Path> paths() const {
            return {std::from_range, courses | std::views::transform(&Course::path)};
        }
    };

    /// Is told of each node as it is split.
    using Watcher = std::function<void(const Node&, const Conflict&, const Split&)>;

    /// For all the robots.
    explicit ConflictTree(TreeKit& kit);
    ConflictTree(const ConflictTree&) = delete;
    ConflictTree& operator=(const ConflictTree&) = delete;
    ~ConflictTree();

    /// No plan costs less; kForever if there is none.
    [[nodiscard]] int bound() const { return open_.empty() ? kForever : open_.front().bound; }
    /// An optimal plan, once there is one.
    [[nodiscard]] const Node* solution() const {
        return !open_.empty() && open_.front().clashes.empty() ? &open_.front() : nullptr;
    }
    /// Works on the most promising node. There must be one, and no solution.
    void advance(const Watcher& watch = {});

private:
    ConflictTree(TreeKit& kit, const Conflict& pair);

    [[nodiscard]] std::size_t placeOf(int robot) const;
    void show(const Node& node);
    void assign(Node& node, const Course& course);
    void replan(Node& node, const Leeway& leeway);
    std::optional<Node> childOf(const Node& node, const Conflict& conflict,
                                const std::array<Limits, 2>& limits);
    void push(Node node);
    TreeKit::Pairing& pairingOf(const Conflict& conflict);
    int riseOf(const Conflict& conflict);
    void estimate(Node& node);
    const Split& splitOf(Clash& clash);
    void branch(const Node& node, Clash& clash);

    TreeKit* kit_;
    Crowd* crowd_;
    std::vector<int> robots_;
    bool isPair_;
    std::deque<Course> courses_;
    std::deque<Clash> clashes_;
    std::vector<Node> open_; ///< A heap.
    std::size_t bytes_ = 0;
};

} // namespace wayfront::fleet
