#include "core/fleet/problem.h"

#include "core/base/threads.h"

namespace wayfront::fleet {

Problem::Problem(const Map& ground, const Fleet& fleet, const Budget& budget)
    : map(ground.grid, ground.rules), starts(fleet.size()), compasses(fleet.size()), distances(fleet.size()) {
    constexpr std::size_t kMostWords = (std::size_t{1280} << 20) / sizeof(Roadmap::Word);
    constexpr std::size_t kWordsWorthAThread = 8000;
    const std::size_t words = map.freeCells().size();
    if (words * fleet.size() > kMostWords) {
        throw InputError(Text::tr("%1 robots are too many for a map of this size, which takes up to %2")
                             .arg(fleet.size())
                             .arg(kMostWords / words));
    }
    std::atomic<int> next = 0;
    onThreads(std::min(coreCount(), static_cast<int>(words * fleet.size() / kWordsWorthAThread)),
              [&](int /*thread*/) {
                  for (int robot = next++; robot < robots(); robot = next++) {
                      budget.check();
                      starts[robot] = map.cell(fleet[robot].start);
                      compasses[robot] = Compass(map, map.cell(fleet[robot].goal), starts[robot], budget);
                      if (compasses[robot].reachesStart()) {
                          distances[robot] = costOf(compasses[robot].pathFrom(map, starts[robot]));
                      }
                  }
              });
}

FleetPlan Problem::planOf(std::span<const Path> paths) const {
    return {{std::from_range,
             paths | std::views::transform([this](const Path& path) { return map.points(path); })}};
}

Text Problem::cutOff() const {
    constexpr int kMostNamed = 8;
    Text names;
    for (int robot = 0, count = 0; robot < robots() && count <= kMostNamed; ++robot) {
        if (!compasses[robot].reachesStart()) {
            names = names.listedWith(++count > kMostNamed ? Text::verbatim("…")
                                                          : Text::tr("robot %1").arg(robot));
        }
    }
    return names.empty() ? names : Text::tr("the goal is out of reach for %1").arg(names);
}

} // namespace wayfront::fleet
