#include "core/study/trials.h"

#include "core/base/random.h"
#include "core/grid/edits.h"

#include <algorithm>
#include <cmath>

namespace wayfront {

Trials generatedTrials(const MazeOptions& options, const Rules& rules, const std::vector<int>& sides,
                       int count) {
    if (count < 1 || count > kMaxTrials) {
        throw InputError(Text::tr("the number of trials must be from 1 to %1").arg(kMaxTrials));
    }
    if (sides.empty()) {
        throw InputError(Text::tr("an experiment needs at least one size"));
    }
    Trials trials{.groups = {}, .make = {}, .sizeLabel = Text::tr("Size")};
    for (const int side : sides) {
        trials.groups.push_back(
            {generatedSize({options.generator, {side, side, options.size.levels}}).width, count});
    }
    trials.make = [options, rules, sides](std::size_t group, int trial, const Progress& progress) {
        MazeOptions one = options;
        one.size = {sides[group], sides[group], options.size.levels};
        one.seed += trial;
        Map map = generate(one, progress);
        map.rules = rules;
        fitEndpointsToRadius(map);
        return map;
    };
    return trials;
}

Trials scenarioTrials(const Scenario& scenario, const Map& map) {
    constexpr std::size_t kMaxGroups = 10;
    std::vector<ScenarioQuery> queries = scenario.queries;
    std::ranges::sort(queries, {},
                      [](const ScenarioQuery& query) { return std::pair(query.length, query.line); });
    const std::size_t perGroup = (queries.size() + kMaxGroups - 1) / kMaxGroups;
    Trials trials{.groups = {}, .make = {}, .sizeLabel = Text::tr("Path length")};
    for (std::size_t first = 0; first < queries.size(); first += perGroup) {
        const auto members = std::span(queries).subspan(first, std::min(perGroup, queries.size() - first));
        double mean = 0;
        for (const ScenarioQuery& query : members) {
            mean += std::min(query.length, 1e9) / static_cast<double>(members.size());
        }
        trials.groups.push_back({static_cast<int>(std::lround(mean)), static_cast<int>(members.size())});
    }
    trials.make = [queries = std::move(queries), perGroup, map](std::size_t group, int trial,
                                                                const Progress& /*progress*/) {
        const ScenarioQuery& query = queries[(group * perGroup) + trial];
        return Map{map.grid, query.start, query.goal, map.rules};
    };
    return trials;
}

Trials mapTrials(const Map& map, int count, std::uint64_t seed) {
    const auto make = [map, seed](std::size_t /*group*/, int trial, const Progress& /*progress*/) {
        Map one = map;
        Random random(seed + trial);
        const Size size = map.grid.size();
        for (std::optional<Point>* end : {&one.start, &one.goal}) {
            const Point drawn{random.below(size.width), random.below(size.height), random.below(size.levels)};
            *end = trial == 0 ? *end : nearestStandable(map.grid, map.rules, drawn);
        }
        fitEndpointsToRadius(one);
        return one;
    };
    return {{{std::max(map.grid.width(), map.grid.height()), count}}, make, Text::tr("Size")};
}

} // namespace wayfront
