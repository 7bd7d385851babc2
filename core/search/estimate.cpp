#include "core/search/estimate.h"

#include "core/search/algorithms.h"

#include <muParser.h>

namespace wayfront {

/// muParser reads numbers the same in every locale.
struct Estimate::Formula {
    std::string text;
    mu::Parser parser;
    std::array<double, 6> values{};

    [[nodiscard]] double evaluate() const {
        try {
            const double value = parser.Eval();
            if (parser.GetNumResults() != 1) {
                throw InputError(wayfront::Text::tr("a formula has one value; write a decimal with a point"));
            }
            return value;
        } catch (const mu::ParserError& error) {
            throw InputError(withNearestName(
                wayfront::Text::tr("\"%1\" is neither one of %2 nor a formula in dx, dy, x and y: %3")
                    .arg(text)
                    .arg(namesOf(heuristicTable().first(heuristicTable().size() - 1)))
                    .arg(error.GetMsg()),
                text, nameListOf(heuristicTable())));
        }
    }
};

Estimate::Estimate(const SearchOptions& options, Moves moves)
    : kind_(effectiveHeuristic(options, moves)),
      moves_(moves),
      diagonal_(stepCostWith(options, kStraightDirections)) {
    constexpr std::size_t kLongest = 1000;
    if (kind_ != HeuristicKind::Formula) {
        return;
    }
    if (options.formula.size() > kLongest) {
        throw InputError(wayfront::Text::tr("a formula may have up to %1 characters").arg(kLongest));
    }
    formula_ = std::make_shared<Formula>();
    formula_->text = options.formula;
    for (std::size_t index = 0; const char* name : {"dx", "dy", "dz", "x", "y", "z"}) {
        formula_->parser.DefineVar(name, &formula_->values[index++]);
    }
    formula_->parser.SetExpr(options.formula);
    std::ignore = formula_->evaluate();
}

Cost Estimate::operator()(Point cell, Point goal) const {
    const Point apart{std::abs(goal.x - cell.x), std::abs(goal.y - cell.y), std::abs(goal.z - cell.z)};
    if (formula_) {
        std::ranges::copy(std::array{apart.x, apart.y, apart.z, cell.x, cell.y, cell.z},
                          formula_->values.begin());
        const double value = formula_->evaluate();
        if (std::isnan(value) || value < 0 || value > 1e9) {
            throw InputError(
                (value < 0 ? wayfront::Text::tr("the heuristic is negative at %1")
                           : wayfront::Text::tr("the heuristic is not a finite number below a billion at %1"))
                    .arg(toString(cell)));
        }
        return std::llround(value * kStraightCost);
    }
    if (kind_ == HeuristicKind::Euclidean || kind_ == HeuristicKind::Hybrid) {
        const int stairs = isVolume(moves_) ? 0 : apart.z;
        const double length =
            std::sqrt(static_cast<double>(squaredLength(apart - Point{0, 0, stairs}))) + stairs;
        return std::llround((kind_ == HeuristicKind::Euclidean
                                 ? length
                                 : (0.3 * length) + (0.7 * (apart.x + apart.y + apart.z))) *
                            kStraightCost);
    }
    const Cost usual = Heuristic(kind_, moves_)(apart);
    return kind_ == HeuristicKind::Octile ? usual + ((diagonal_ - kDiagonalCost) * std::min(apart.x, apart.y))
                                          : usual;
}

void setHeuristic(SearchOptions& options, std::string_view nameOrFormula) {
    const auto named = std::ranges::find(heuristicTable(), nameOrFormula, &Choice<HeuristicKind>::name);
    options.heuristic = named != heuristicTable().end() ? named->id : HeuristicKind::Formula;
    options.formula = options.heuristic == HeuristicKind::Formula ? nameOrFormula : "";
    std::ignore = Estimate({.heuristic = options.heuristic, .formula = options.formula}, Moves::Four);
}

} // namespace wayfront
