#pragma once

#include "core/base/random.h"
#include "core/fleet/problem.h"

namespace wayfront::fleet {

/// Moves all robots by one tick, by priority inheritance with backtracking (Okumura, Machida, Défago and
/// Tamura, 2022): a robot takes its best step, and pushes whoever is there. Two that must pass in a corridor
/// back out to a junction (Okumura, 2023).
class Pibt {
public:
    /// Robots by falling priority.
    using Order = std::vector<std::uint16_t>;

    Pibt(const Problem& problem, std::uint64_t seed);

    /// Furthest from the goal first.
    [[nodiscard]] const Order& firstOrder() const { return firstOrder_; }
    /// Robots that stand on their goals go to the back.
    [[nodiscard]] Order nextOrder(const Order& order, std::span<const Cell> cells) const;

    /// The first robots in the order go to the `fixed` cells. Returns where all then are, until the next
    /// call, or nothing if it found no way to allow that.
    std::span<const Cell> step(std::span<const Cell> cells, const Order& order,
                               std::span<const Cell> fixed = {});

private:
    /// Robots' numbers plus one.
    struct Use {
        std::uint16_t now;
        std::uint16_t next;
    };

    /// Where a corridor goes on.
    struct Exits {
        int count = 0;
        Cell last = 0;
    };

    [[nodiscard]] int robotAt(Cell cell) const { return uses_[cell].now - 1; }
    [[nodiscard]] bool leadsCloser(int robot, Cell from, Cell to) const {
        return problem_->compasses[robot].leadsCloser(problem_->map, from, to);
    }
    [[nodiscard]] bool isOpenTo(int robot, Cell cell) const;
    void claim(int robot, Cell cell);
    // kWays is 4 on a flat map.
    template <Direction kWays>
    bool moveAll(const Order& order, std::span<const Cell> fixed);
    /// Best first, and then as many more as it has closed ways.
    template <Direction kWays>
    std::array<Cell, kWays + 1> choicesOf(int robot);
    template <Direction kWays>
    bool move(int robot);

    [[nodiscard]] Exits exitsOf(Cell cell, Cell behind) const;
    [[nodiscard]] bool mustPass(int pusher, int pushed, Cell behind, Cell ahead) const;
    [[nodiscard]] bool canBackOut(Cell behind, Cell ahead) const;
    /// The robot that this one should lead back to a junction instead of going to `wanted`, if any.
    [[nodiscard]] int partnerOf(int robot, Cell wanted) const;

    const Problem* problem_;
    Random random_;
    Order firstOrder_;
    ZeroedArray<Use> uses_;
    std::span<const Cell> now_;
    std::vector<std::uint8_t> wishes_; ///< By number: the ways that lead a robot closer.
    std::vector<Cell> next_;           ///< 0 until it is decided.
};

} // namespace wayfront::fleet
