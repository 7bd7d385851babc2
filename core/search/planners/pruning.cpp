#include "core/search/planners/pruning.h"

#include <optional>

namespace wayfront {
namespace {

/// The first step of a way that is as good as `arrival` and then `next`, and is legal if that step is.
/// Empty if the pair is the one to keep.
std::optional<Direction> shortcutOf(Moves moves, Direction arrival, Direction next) {
    const Point in = kSteps[arrival];
    const Point out = kSteps[next];
    if (moves == Moves::TwentySix || (hasDiagonals(moves) && in.z == 0 && out.z == 0)) {
        const bool isPartOfArrival = dot(in, out) == squaredLength(out);
        return isPartOfArrival ? std::nullopt : std::optional(directionOf(in + out));
    }
    // The two steps can change places. A diagonal might not be legal on the other level, so it stays.
    const auto rank = [](Point step) { return std::abs(step.y) + (4 * std::abs(step.z)); };
    return squaredLength(in) == 1 && rank(out) > rank(in) ? std::optional(next) : std::nullopt;
}

} // namespace

Pruning::Pruning(Moves moves) {
    const unsigned steps = openSteps(moves) | (1U << kUp) | (1U << kDown);
    forEachDirection(steps, [&](Direction arrival) {
        Rule& rule = rules_[arrival];
        forEachDirection(steps, [&](Direction next) {
            const Point in = kSteps[arrival];
            const Point out = kSteps[next];
            if (in.x * out.x < 0 || in.y * out.y < 0 || in.z * out.z < 0) {
                return; // Both steps are legal, and shorter, without the axis on which they cancel.
            }
            if (const std::optional<Direction> shortcut = shortcutOf(moves, arrival, next)) {
                rule.shortcuts |= 1U << *shortcut;
                rule.forcedBy[*shortcut] |= 1U << next;
            } else {
                rule.natural |= 1U << next;
            }
        });
        runs_ |= rule.natural == 1U << arrival ? rule.natural : 0;
    });
}

} // namespace wayfront
