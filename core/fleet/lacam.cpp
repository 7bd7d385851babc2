#include "core/fleet/lacam.h"

#include "core/fleet/pibt.h"

#include <deque>
#include <unordered_map>

namespace wayfront::fleet {

namespace {

class Lacam {
public:
    Lacam(const Problem& problem, std::uint64_t seed)
        : problem_(&problem),
          pibt_(problem, seed),
          random_(~seed),
          goals_(std::from_range, problem.compasses | std::views::transform(&Compass::goal)) {}

    std::optional<std::vector<Path>> run(const Budget& budget) {
        constexpr std::size_t kBytesBesideRobots = 200;
        const std::size_t bytesEach =
            kBytesBesideRobots + (goals_.size() * (sizeof(Cell) + sizeof(std::uint16_t)));
        open_.push_back(&reach(problem_->starts, nullptr));
        while (!open_.empty()) {
            budget.check((nodes_.size() * bytesEach) + std::span(open_).size_bytes());
            Node& node = *open_.back();
            if (node.cells == goals_) {
                return pathsTo(node);
            }
            if (node.depth > problem_->robots()) {
                open_.pop_back();
            } else if (const auto next = pibt_.step(node.cells, node.order, takeConstraint(node));
                       !next.empty()) {
                // A node that was met before is taken up again, with its next constraint.
                open_.push_back(&reach(next, &node));
            }
        }
        return std::nullopt;
    }

private:
    struct Node {
        std::vector<Cell> cells;
        Pibt::Order order;
        const Node* parent;
        unsigned turn; ///< So that nodes do not all try the same step first.
        // Its next constraint fixes the steps of the first `depth` robots. They are the digits of `count`.
        int depth = 0;
        std::uint64_t count = 0;
    };

    static std::string_view bytesOf(std::span<const Cell> cells) {
        return {reinterpret_cast<const char*>(cells.data()), cells.size_bytes()};
    }

    Node& reach(std::span<const Cell> cells, const Node* parent) {
        if (const auto known = known_.find(bytesOf(cells)); known != known_.end()) {
            return *known->second;
        }
        Node& node = nodes_.emplace_back(
            std::vector(std::from_range, cells),
            pibt_.nextOrder(parent != nullptr ? parent->order : pibt_.firstOrder(), cells), parent,
            random_.below(4U));
        known_.emplace(bytesOf(node.cells), &node);
        return node;
    }

    /// In the end these spell out every successor, which makes the search complete.
    std::span<const Cell> takeConstraint(Node& node) {
        fixed_.clear();
        std::uint64_t digits = node.count;
        bool isLast = true;
        for (const int robot : std::span(node.order).first(node.depth)) {
            const Cell here = node.cells[robot];
            const int degree = problem_->map.degreeOf(here);
            int digit = static_cast<int>(digits % (degree + 1));
            digits /= degree + 1;
            isLast &= digit == degree;
            Cell& cell = fixed_.emplace_back(here);
            problem_->map.forEachNeighbour(
                here, [&](Cell next) { cell = digit-- == 0 ? next : cell; }, node.turn);
        }
        node.depth += isLast ? 1 : 0;
        node.count = isLast ? 0 : node.count + 1;
        return fixed_;
    }

    [[nodiscard]] std::vector<Path> pathsTo(const Node& last) const {
        std::vector<const Cell*> ticks;
        for (const Node* node = &last; node != nullptr; node = node->parent) {
            ticks.push_back(node->cells.data());
        }
        std::vector<Path> paths;
        for (int robot = 0; robot < problem_->robots(); ++robot) {
            const auto cellOf = [robot](const Cell* cells) { return cells[robot]; };
            const auto away =
                std::ranges::find_if(ticks, [&](Cell cell) { return cell != goals_[robot]; }, cellOf);
            paths.emplace_back(std::from_range, std::span(away - 1, ticks.end()) | std::views::reverse |
                                                    std::views::transform(cellOf));
        }
        return paths;
    }

    const Problem* problem_;
    Pibt pibt_;
    Random random_;
    std::vector<Cell> goals_;
    std::deque<Node> nodes_;
    std::unordered_map<std::string_view, Node*> known_;
    std::vector<Node*> open_;
    std::vector<Cell> fixed_;
};

} // namespace

std::optional<std::vector<Path>> findFirstPlan(const Problem& problem, std::uint64_t seed,
                                               const Budget& budget) {
    return Lacam(problem, seed).run(budget);
}

} // namespace wayfront::fleet
