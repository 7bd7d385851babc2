#include "core/fleet/cbs_story.h"

#include "core/fleet/cbs/conflict_tree.h"

#include <utility>

namespace wayfront {

namespace {

Text wordsFor(const fleet::Roadmap& map, int robot, const fleet::Limits& limits) {
    if (limits.bans.empty()) {
        return limits.leastCost > 0
                   ? Text::tr("robot %1 arrives for good after tick %2").arg(robot).arg(limits.leastCost - 1)
                   : Text::tr("robot %1 arrives for good by tick %2").arg(robot).arg(limits.mostCost);
    }
    const auto spelt = [&map](Cell cell) { return toString(map.point(cell), map.size()); };
    const fleet::Ban& ban = limits.bans.front();
    if (limits.bans.size() > 1) {
        return Text::tr("robot %1 is late or elsewhere at the barrier from %2 to %3")
            .arg(robot)
            .arg(spelt(ban.cell))
            .arg(spelt(limits.bans.back().cell));
    }
    if (ban.from != 0) {
        return Text::tr("robot %1 does not step from %2 to %3 at tick %4")
            .arg(robot)
            .arg(spelt(ban.from))
            .arg(spelt(ban.cell))
            .arg(ban.first);
    }
    if (ban.last == fleet::kForever) {
        return Text::tr("robot %1 keeps out of %2 from tick %3 on")
            .arg(robot)
            .arg(spelt(ban.cell))
            .arg(ban.first);
    }
    return (ban.first == ban.last ? Text::tr("robot %1 keeps out of %2 at tick %3")
                                  : Text::tr("robot %1 keeps out of %2 up to tick %3"))
        .arg(robot)
        .arg(spelt(ban.cell))
        .arg(ban.last);
}

Text wordsFor(const fleet::Split& split) {
    const std::array kinds{Text::tr("a plain conflict"), Text::tr("a crossing in a rectangle"),
                           Text::tr("a meeting in a corridor"), Text::tr("a conflict on a goal")};
    const std::array costs{Text::tr("%1, perhaps free to avoid"),
                           Text::tr("%1, where one branch must cost more"),
                           Text::tr("%1, where both branches must cost more")};
    return costs.at(split.dearerBranches).arg(kinds.at(std::to_underlying(split.reasoning)));
}

CbsStep stepOf(const fleet::Problem& problem, const fleet::ConflictTree::Node& node) {
    CbsStep step{problem.planOf(node.paths()), node.depth};
    for (const fleet::Course* course : node.courses) {
        for (const fleet::Ban& ban : course->leeway->limits->bans) {
            step.bars.push_back({course->leeway->robot, problem.map.point(ban.cell)});
        }
    }
    return step;
}

void addSplit(CbsStep& step, const fleet::Roadmap& map, const fleet::Conflict& conflict,
              const fleet::Split& split) {
    const std::array robots{conflict.leewayOf(0).robot, conflict.leewayOf(1).robot};
    step.conflict = {conflict.isSwap ? PlanFault::Kind::Swap : PlanFault::Kind::Meeting,
                     conflict.tick,
                     robots[0],
                     map.point(conflict.cellOf(0)),
                     map.point(conflict.cellOf(1)),
                     robots[1]};
    step.why = wordsFor(split);
    for (const int branch : {0, 1}) {
        for (const int side : {0, 1}) {
            if (const fleet::Limits& limits = split.limits[branch][side]; limits != fleet::Limits()) {
                step.branches[branch] = step.branches[branch].listedWith(wordsFor(map, robots[side], limits));
            }
        }
    }
}

} // namespace

std::vector<CbsStep> storyOfCbs(const Map& map, const Fleet& fleet, int most, const Progress& progress) {
    requireValid(map, fleet);
    if (fleet.size() > kMostRobotsInAStory) {
        throw InputError(
            Text::tr("the steps of CBS can be shown for up to %1 robots").arg(kMostRobotsInAStory));
    }
    const fleet::Budget budget(progress);
    const fleet::Problem problem(map, fleet, budget);
    if (const Text cutOff = problem.cutOff(); !cutOff.empty()) {
        throw InputError(cutOff);
    }
    std::vector<CbsStep> steps;
    try {
        fleet::TreeKit kit(problem, budget);
        fleet::ConflictTree tree(kit);
        while (std::ssize(steps) < most && tree.bound() < fleet::kForever && tree.solution() == nullptr) {
            tree.advance([&](const auto& node, const fleet::Conflict& conflict, const fleet::Split& split) {
                addSplit(steps.emplace_back(stepOf(problem, node)), problem.map, conflict, split);
            });
        }
        if (tree.solution() != nullptr) {
            steps.push_back(stepOf(problem, *tree.solution()));
        }
    } catch (const fleet::OutOfBudget&) {
        progress.check(); // If it was memory that ran short, the story just ends here.
    }
    return steps;
}

} // namespace wayfront
