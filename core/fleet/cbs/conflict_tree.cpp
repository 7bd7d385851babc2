#include "core/fleet/cbs/conflict_tree.h"

#include "core/fleet/cbs/deadlock.h"
#include "core/fleet/cbs/rectangle.h"
#include "core/fleet/cbs/vertex_cover.h"

namespace wayfront::fleet {

namespace {

bool isLessPromising(const ConflictTree::Node& one, const ConflictTree::Node& other) {
    return std::tuple(one.bound, one.clashes.size(), -one.cost) >
           std::tuple(other.bound, other.clashes.size(), -other.cost);
}

} // namespace

ConflictTree::ConflictTree(TreeKit& kit)
    : kit_(&kit),
      crowd_(&kit.crowd),
      robots_(std::from_range, std::views::iota(0, kit.problem->robots())),
      isPair_(false) {
    Node root{std::vector<const Course*>(robots_.size())};
    // The second time round, each robot knows of all the others.
    for (int round = 0; round < 2; ++round) {
        for (const int robot : robots_) {
            kit.budget->check(bytes_ + kit.leeways.bytes());
            replan(root, kit.leeways.unlimited(robot));
        }
    }
    push(std::move(root));
}

ConflictTree::ConflictTree(TreeKit& kit, const Conflict& pair)
    : kit_(&kit),
      crowd_(&kit.pairCrowd),
      robots_{pair.leewayOf(0).robot, pair.leewayOf(1).robot},
      isPair_(true) {
    Node root{{nullptr, nullptr}};
    assign(root, *pair.courses[0]);
    assign(root, *pair.courses[1]);
    push(std::move(root));
}

ConflictTree::~ConflictTree() {
    for (const int robot : robots_) {
        crowd_->put(robot, nullptr);
    }
}

std::size_t ConflictTree::placeOf(int robot) const {
    return isPair_ ? static_cast<int>(robot == robots_[1]) : robot;
}

void ConflictTree::show(const Node& node) {
    for (std::size_t place = 0; place < robots_.size(); ++place) {
        crowd_->put(robots_[place], node.courses[place]);
    }
}

void ConflictTree::assign(Node& node, const Course& course) {
    const int robot = course.leeway->robot;
    const Course* old = std::exchange(node.courses[placeOf(robot)], &course);
    node.cost += costOf(course.path) - (old != nullptr ? costOf(old->path) : 0);
    node.bound = std::max(node.bound, node.cost);
    std::erase_if(node.clashes,
                  [old](const Clash* clash) { return std::ranges::contains(clash->conflict.courses, old); });
    crowd_->put(robot, nullptr);
    crowd_->forEachConflict(course, [&](const Conflict& conflict) {
        node.clashes.push_back(&clashes_.emplace_back(conflict));
        bytes_ += sizeof(Clash);
    });
    crowd_->put(robot, &course);
    bytes_ += sizeof(Course) + std::span(course.path).size_bytes();
}

void ConflictTree::replan(Node& node, const Leeway& leeway) {
    crowd_->put(leeway.robot, nullptr);
    assign(node, courses_.emplace_back(&leeway, crowd_->clearestPath(leeway.diagram)));
}

std::optional<ConflictTree::Node> ConflictTree::childOf(const Node& node, const Conflict& conflict,
                                                        const std::array<Limits, 2>& limits) {
    std::vector<const Leeway*> narrowed;
    for (const int side : {0, 1}) {
        if (limits[side] != Limits() &&
            narrowed.emplace_back(&kit_->leeways.narrowed(conflict.leewayOf(side), limits[side]))
                ->diagram.empty()) {
            return std::nullopt;
        }
    }
    show(node);
    Node child{node.courses, node.clashes, node.cost, node.bound, node.depth + 1};
    for (const Leeway* leeway : narrowed) {
        replan(child, *leeway);
    }
    return child;
}

void ConflictTree::push(Node node) {
    open_.push_back(std::move(node));
    std::ranges::push_heap(open_, isLessPromising);
}

TreeKit::Pairing& ConflictTree::pairingOf(const Conflict& conflict) {
    const auto [entry, isNew] =
        kit_->pairings.try_emplace(std::minmax({&conflict.leewayOf(0), &conflict.leewayOf(1)}, std::less()));
    if (isNew) {
        kit_->budget->check();
        entry->second = {findDeadlock(conflict.leewayOf(0).diagram, conflict.leewayOf(1).diagram)};
    }
    return entry->second;
}

int ConflictTree::riseOf(const Conflict& conflict) {
    constexpr int kMostSteps = 16;
    TreeKit::Pairing& pairing = pairingOf(conflict);
    if (pairing.deadlock == kForever) {
        return 0;
    }
    if (isPair_) {
        return std::max(1, pairing.rise);
    }
    if (pairing.rise < 0) {
        ConflictTree pair(*kit_, conflict);
        const int cost = pair.open_.front().cost;
        // A pair without a deadlock has a plan at that cost.
        const auto isSolved = [&pair] {
            return pair.open_.empty() || pair.solution() != nullptr ||
                   pair.pairingOf(pair.open_.front().clashes.front()->conflict).deadlock == kForever;
        };
        for (int step = 0; step < kMostSteps && !isSolved(); ++step) {
            pair.advance();
        }
        pairing.rise = pair.bound() == kForever ? kForever : pair.bound() - cost;
    }
    return pairing.rise;
}

void ConflictTree::estimate(Node& node) {
    std::vector<Dependency> dependencies;
    node.isEstimated = true;
    for (const Clash* clash : node.clashes) {
        const Conflict& conflict = clash->conflict;
        const Dependency next{conflict.leewayOf(0).robot, conflict.leewayOf(1).robot, riseOf(conflict)};
        if (next.rise == kForever) {
            node.bound = kForever;
            return;
        }
        const auto isSame = [&next](const Dependency& known) {
            return known.one == next.one && known.other == next.other;
        };
        if (next.rise > 0 && std::ranges::none_of(dependencies, isSame)) {
            dependencies.push_back(next);
        }
    }
    node.bound = std::max(node.bound, node.cost + leastTotalRise(dependencies));
}

const Split& ConflictTree::splitOf(Clash& clash) {
    if (clash.split) {
        return *clash.split;
    }
    const Conflict& conflict = clash.conflict;
    Split& best = clash.split.emplace(splitSimply(conflict));
    const auto consider = [&best](std::optional<Split> other) {
        if (other && std::tie(other->dearerBranches, other->reasoning) >
                         std::tie(best.dearerBranches, best.reasoning)) {
            best = std::move(*other);
        }
    };
    if (best.reasoning != Reasoning::Target) {
        consider(kit_->corridors.split(conflict));
        if (best.dearerBranches < 2) {
            consider(splitRectangle(kit_->problem->map, conflict));
        }
    }

    if (best.dearerBranches < 2) {
        consider(splitDeadlock(conflict, pairingOf(conflict).deadlock));
    }
    for (const Limits& limits : best.limits | std::views::join) {
        bytes_ += std::span(limits.bans).size_bytes();
    }
    return best;
}

void ConflictTree::advance(const Watcher& watch) {
    constexpr std::size_t kBytesForAPairing = 160; // With what the corridors remember.
    const std::size_t nodeBytes =
        sizeof(Node) + (sizeof(void*) * (robots_.size() + open_.front().clashes.size()));
    kit_->budget->check(bytes_ + kit_->leeways.bytes() + (kit_->pairings.size() * kBytesForAPairing) +
                        (open_.size() * nodeBytes));
    std::ranges::pop_heap(open_, isLessPromising);
    Node node = std::move(open_.back());
    open_.pop_back();
    const int before = node.bound;
    if (!node.isEstimated) {
        estimate(node);
    }
    if (node.bound > before) {
        if (node.bound < kForever) {
            push(std::move(node));
        }
        return;
    }

    Clash& clash = **std::ranges::max_element(node.clashes, {}, [this](Clash* each) {
        const Split& split = splitOf(*each);
        return std::tuple(split.dearerBranches, split.reasoning, riseOf(each->conflict),
                          -each->conflict.tick);
    });
    if (watch) {
        watch(node, clash.conflict, splitOf(clash));
    }
    branch(node, clash);
}

void ConflictTree::branch(const Node& node, Clash& clash) {
    std::vector<Node> children;
    for (const std::array<Limits, 2>& limits : splitOf(clash).limits) {
        std::optional<Node> child = childOf(node, clash.conflict, limits);
        if (child && child->cost == node.cost && child->clashes.size() < node.clashes.size()) {
            // A bypass: the node takes the better paths, and no limits.
            for (const Course* old : clash.conflict.courses) {
                const Course* better = child->courses[placeOf(old->leeway->robot)];
                if (better != old) {
                    assign(*child, courses_.emplace_back(old->leeway, better->path));
                }
            }
            child->depth = node.depth;
            children = {std::move(*child)};
            break;
        }
        if (child) {
            children.push_back(std::move(*child));
        }
    }
    for (Node& child : children) {
        push(std::move(child));
    }
}

} // namespace wayfront::fleet
