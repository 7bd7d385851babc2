#include "core/search/heuristic.h"

namespace wayfront {

Heuristic::Heuristic(HeuristicKind kind, double weight) {
    // Without it, rounding could let one step lower the estimate by a hair more than the step costs.
    constexpr double kShortfall = 1 - 1e-10;
    const auto blend = [&](Cost longSide, Cost shortSide, Cost length) {
        perLongSide_ = static_cast<Cost>(weight * static_cast<double>(longSide));
        perShortSide_ = static_cast<Cost>(weight * static_cast<double>(shortSide));
        perLength_ = weight * static_cast<double>(length) * kShortfall;
        usesLength_ = length != 0;
    };
    constexpr Cost kTenth = kStraightCost / 10;
    switch (kind) {
    case HeuristicKind::Manhattan:
        blend(kStraightCost, kStraightCost, 0);
        break;
    case HeuristicKind::Euclidean:
        blend(0, 0, kStraightCost);
        break;
    case HeuristicKind::Octile:
        blend(kStraightCost, kDiagonalCost - kStraightCost, 0);
        break;
    case HeuristicKind::Chebyshev:
        blend(kStraightCost, 0, 0);
        break;
    case HeuristicKind::Hybrid:
        blend(7 * kTenth, 7 * kTenth, 3 * kTenth);
        break;
    case HeuristicKind::Auto:
    case HeuristicKind::Zero:
        break;
    }
}

} // namespace wayfront
