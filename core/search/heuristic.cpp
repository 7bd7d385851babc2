#include "core/search/heuristic.h"

namespace wayfront {

Heuristic::Heuristic(HeuristicKind kind, Moves moves, double weight) : depthMask_(isVolume(moves) ? -1 : 0) {
    // Without it, rounding could let one step lower the estimate by a hair more than the step costs.
    const double shortfall = moves == Moves::TwentySix ? 1 - 1e-7 : 1 - 1e-10;
    const auto weighted = [weight](Cost cost) {
        return static_cast<Cost>(weight * static_cast<double>(cost));
    };
    const auto blend = [&](std::array<Cost, 3> sides, Cost length) {
        std::ranges::transform(sides, perSide_.begin(), weighted);
        perStair_ = isVolume(moves) ? 0 : weighted(kStraightCost);
        perLength_ = weight * static_cast<double>(length) * shortfall;
        usesLength_ = length != 0;
    };
    constexpr Cost kTenth = kStraightCost / 10;
    switch (kind == HeuristicKind::Landmarks ? tightestHeuristic(moves) : kind) {
    case HeuristicKind::Manhattan:
        blend({kStraightCost, kStraightCost, kStraightCost}, 0);
        break;
    case HeuristicKind::Euclidean:
        blend({}, kStraightCost);
        break;
    case HeuristicKind::Octile:
        blend({kStraightCost, kDiagonalCost - kStraightCost, kCornerCost - kDiagonalCost}, 0);
        break;
    case HeuristicKind::Chebyshev:
        blend({kStraightCost, 0, 0}, 0);
        break;
    case HeuristicKind::Hybrid:
        blend({7 * kTenth, 7 * kTenth, 7 * kTenth}, 3 * kTenth);
        break;
    case HeuristicKind::Auto:
    case HeuristicKind::Zero:
    case HeuristicKind::Landmarks:
    case HeuristicKind::Formula:
        break;
    }
}

} // namespace wayfront
