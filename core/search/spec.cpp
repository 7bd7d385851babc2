#include "core/search/spec.h"

#include "core/base/numbers.h"
#include "core/search/algorithms.h"
#include "core/search/estimate.h"

namespace wayfront {
namespace {

void applySpecPart(SearchOptions& options, std::string_view part) {
    const auto isIn = [part](const auto& table) {
        return std::ranges::any_of(table, [part](const auto& row) { return row.name == part; });
    };
    const std::string_view key = part.substr(0, part.find('='));
    const std::optional<double> number =
        parseNumber<double>(part.substr(std::min(key.size() + 1, part.size())));
    const std::string_view value = part.substr(std::min(key.size() + 1, part.size()));
    if (key == "h") {
        setHeuristic(options, value);
    } else if (key == "ties") {
        options.ties = idNamed(tiesTable(), value);
    } else if (key == "order") {
        options.order = parseOrder(value);
    } else if (number && key == "diagonal-cost") {
        options.diagonalCost = *number;
    } else if (isIn(heuristicTable())) {
        options.heuristic = idNamed(heuristicTable(), part);
    } else if (isIn(queueTable())) {
        options.queue = idNamed(queueTable(), part);
    } else if (number && (key == "weight" || key == "dynamic-weight")) {
        (key == "weight" ? options.weight : options.dynamicWeight) = *number;
    } else {
        std::vector<std::string_view> names = nameListOf(heuristicTable());
        names.append_range(nameListOf(queueTable()));
        names.append_range(std::array{"weight", "dynamic-weight", "ties", "order", "diagonal-cost"});
        std::erase(names, key);
        throw InputError(withNearestName(
            Text::tr("\"%1\" is not a heuristic, a queue, weight=W or dynamic-weight=E").arg(part), key,
            names));
    }
}

} // namespace

SearchOptions parseSpec(std::string_view spec) {
    SearchOptions options{idNamed(algorithmTable(), spec.substr(0, spec.find(':')))};
    while (spec.contains(':')) {
        spec.remove_prefix(spec.find(':') + 1);
        applySpecPart(options, spec.substr(0, spec.find(':')));
    }
    return options;
}

std::string specOf(const SearchOptions& options) {
    std::string spec(infoOf(options.algorithm).name);
    if (options.heuristic != HeuristicKind::Auto) {
        spec.append(options.formula.empty() ? ":" : ":h=")
            .append(options.formula.empty() ? rowOf(heuristicTable(), options.heuristic).name
                                            : options.formula);
    }
    if (options.weight != 1) {
        spec += ":weight=" + formatExactly(options.weight);
    }
    if (options.dynamicWeight != 0) {
        spec += ":dynamic-weight=" + formatExactly(options.dynamicWeight);
    }
    if (options.queue != QueueKind::Auto) {
        spec.append(":").append(rowOf(queueTable(), options.queue).name);
    }
    if (options.ties != Ties::Auto) {
        spec.append(":ties=").append(rowOf(tiesTable(), options.ties).name);
    }
    if (!options.order.empty()) {
        spec += ":order=" + spellOrder(options.order, "+");
    }
    if (options.diagonalCost != 0) {
        spec += ":diagonal-cost=" + formatExactly(options.diagonalCost);
    }
    return spec;
}

} // namespace wayfront
