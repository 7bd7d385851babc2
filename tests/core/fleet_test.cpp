#include "core/fleet/cbs_story.h"
#include "core/fleet/deliveries.h"
#include "core/fleet/planner.h"
#include "core/formats/plan_formats.h"
#include "core/formats/text_map.h"
#include "core/formats/wayfront_file.h"
#include "core/maze/generators.h"
#include "core/search/solver.h"
#include "tests/support/faults.h"
#include "tests/support/files.h"
#include "tests/support/joint_search.h"
#include "tests/support/oracle.h"
#include "tests/support/registry.h"

#include <QTest>

namespace wayfront::test {

class FleetTest : public QObject {
    Q_OBJECT

    static int seeds(int usual) { return usual * scaleFrom("WAYFRONT_SEEDS_TIMES", 1); }

    static Map corridor() { return readTextMap("##.####\n......."); }
    static Fleet swappers() { return {{{0, 1}, {6, 1}}, {{6, 1}, {0, 1}}}; }

    /// Walls, and on levels stairs, at random.
    static Map scattered(Random& random, Size size, int percent) {
        Map map{Grid(size)};
        Rect::of(size).forEachCell([&](Point cell) {
            const Tile free = size.hasLevels() && random.chance(50) ? kStair : kFloor;
            map.grid.set(cell, cell != Point() && random.chance(percent) ? kWall : free);
        });
        return map;
    }

    /// As many as fit, up to `most`.
    static Fleet someRobots(const Map& map, int most, std::uint64_t seed) {
        while (!faultOf([&] { scatterRobots(map, most, seed); }).isEmpty()) {
            --most;
        }
        return scatterRobots(map, most, seed);
    }

    static QString firstFault(const Map& map, const FleetPlan& plan) {
        const std::vector<PlanFault> faults = findFaults(map, plan.ends(), plan);
        return faults.empty() ? "" : QString::fromStdString(faults[0].text(map.grid.size()).str());
    }

private Q_SLOTS:
    void solversAgreeWithAJointSearch() {
        int proved = 0;
        int refuted = 0;
        const int count = seeds(500);
        for (int seed = 0; seed < count; ++seed) {
            Random random(seed);
            const int robots = 2 + (seed % 4 == 0 ? 1 : 0) + (seed % 20 == 0 ? 1 : 0);
            const int side = std::array{8, 4, 3}[robots - 2];
            const Size size{2 + random.below(side - 1), 1 + random.below(side),
                            seed % 7 == 3 && robots == 2 ? 2 : 1};
            const Map map = scattered(random, size, random.below(40));
            const Fleet fleet = someRobots(map, robots, seed);
            const std::optional<int> best = naiveSumOfCosts(map.grid, fleet);
            const QByteArray name = "seed " + QByteArray::number(seed);

            const FleetResult first = planFleet(map, fleet, {.stopsAtFirst = true});
            QVERIFY2(first.status == (best ? FleetStatus::Solved : FleetStatus::Unsolvable), name);
            if (!best) {
                ++refuted;
                QVERIFY2(!planFleet(map, fleet, {FleetSolver::Prioritized}).plan, name);
                continue;
            }
            QVERIFY2(first.lowerBound <= *best && first.plan->sumOfCosts() >= *best, name);
            // A tight puzzle can take CBS longer than a test should, but it may never be wrong.
            for (const FleetSolver solver : {FleetSolver::Cbs, FleetSolver::Auto}) {
                const FleetResult result = planFleet(map, fleet, {solver, 0.2, 0.1});
                QVERIFY2(result.status != FleetStatus::Unsolvable, name);
                QVERIFY2(!result.isOptimal || result.plan->sumOfCosts() == *best, name);
                proved += solver == FleetSolver::Cbs && result.isOptimal ? 1 : 0;
            }
        }
        QVERIFY(refuted > count / 20);
        QVERIFY(proved > (count - refuted) * 8 / 10);
    }

    void distancesAreThoseOfASingleSearch() {
        for (int seed = 0; seed < seeds(60); ++seed) {
            Random random(seed);
            const Size size{std::array{1, 63, 64, 65, 128, 200}[seed % 6], 1 + random.below(30),
                            seed % 5 == 0 ? 3 : 1};
            const Map map = scattered(random, size, random.below(38));
            const Fleet fleet = someRobots(map, 12, seed);
            const FleetPlan plan = planEachAlone(map, fleet);
            Solver solver(map.grid, map.rules);
            for (int robot = 0; robot < plan.robots(); ++robot) {
                QCOMPARE(plan.costOf(robot), solver.solve({fleet[robot].start, fleet[robot].goal}).steps());
                QVERIFY(naivePathCost(map.grid, Moves::Four, plan.paths[robot]));
            }
        }
    }

    void aCrowdIsSolvedTheSameWayTwiceAndThenImproved() {
        for (const Generator generator : {Generator::Warehouse, Generator::Random, Generator::Kruskal}) {
            const Map map =
                generate({generator, {31, 25, generator == Generator::Kruskal ? 2 : 1}, 5, 15, 100});
            const Fleet fleet = scatterRobots(map, 160, 3);
            const FleetResult first = planFleet(map, fleet, {.stopsAtFirst = true});
            QVERIFY(first.plan && *first.plan == *planFleet(map, fleet, {.stopsAtFirst = true}).plan);

            // Cancelling at the first improvement keeps it.
            Progress progress;
            const FleetResult better =
                planFleet(map, fleet, {.secondsToImprove = 100}, progress, [&](const FleetResult& result) {
                    if (result.plan->sumOfCosts() < first.plan->sumOfCosts()) {
                        progress.cancel();
                    }
                });
            QVERIFY(progress.isCancelled() && better.plan->sumOfCosts() < first.plan->sumOfCosts());
            QVERIFY(findFaults(map, fleet, *better.plan).empty());
        }
    }

    void inACorridorOnlyPlanningTogetherWorks() {
        const FleetResult result = planFleet(corridor(), swappers());
        QVERIFY(result.isOptimal);
        QCOMPARE(result.plan->sumOfCosts(), 15);
        const FleetResult inOrder = planFleet(corridor(), swappers(), {FleetSolver::Prioritized});
        QVERIFY(inOrder.status == FleetStatus::GaveUp);
        VERIFY_CONTAINS(QString::fromStdString(inOrder.reason.str()), "robot 1");
        QCOMPARE(firstFault(corridor(), planEachAlone(corridor(), swappers())),
                 "robots 0 and 1 collide at 3,1 at tick 3");

        const std::vector<CbsStep> story = storyOfCbs(corridor(), swappers(), 100);
        QVERIFY(story.front().conflict && story.front().bars.empty() && !story.back().conflict &&
                !story.back().bars.empty());
        QCOMPARE(story.back().plan.sumOfCosts(), 15);

        for (const FleetSolver solver : {FleetSolver::Auto, FleetSolver::Cbs}) {
            QVERIFY(planFleet(readTextMap("#######\n......."), swappers(), {solver}).status ==
                    FleetStatus::Unsolvable);
        }
    }

    void messagesNameTheRobots() {
        const Map map = readTextMap("..#.\n..#.");
        const auto refusal = [&](const Fleet& fleet) { return faultOf([&] { planFleet(map, fleet); }); };
        QCOMPARE(refusal({{{0, 0}, {1, 0}}, {{0, 1}, {1, 1}}, {{0, 0}, {0, 1}}}),
                 "robots 0 and 2 have the same start, 0,0");
        QCOMPARE(refusal({{{0, 0}, {1, 0}}, {{0, 1}, {1, 0}}}), "robots 0 and 1 have the same goal, 1,0");
        VERIFY_CONTAINS(refusal({{{0, 0}, {2, 0}}}), "robot 0's goal");
        const FleetResult result = planFleet(map, {{{0, 0}, {1, 0}}, {{0, 1}, {3, 0}}});
        QVERIFY(result.status == FleetStatus::Unsolvable);
        QCOMPARE(result.reason.str(), "the goal is out of reach for robot 1");
    }

    void theCheckerKnowsEachRule() {
        const Map map = readTextMap("...\n..#");
        using Paths = std::vector<std::vector<Point>>;
        const auto fault = [&](Paths paths) { return firstFault(map, {std::move(paths)}); };
        QCOMPARE(fault({{{0, 0}, {1, 0}}, {{1, 0}, {1, 1}}, {{1, 1}, {0, 1}}, {{0, 1}, {0, 0}}}), "");
        QCOMPARE(fault({{{0, 0}, {1, 0}}, {{1, 0}, {0, 0}}}),
                 "robots 0 and 1 collide as they swap 0,0 and 1,0 at tick 1");
        QCOMPARE(fault({{{1, 0}}, {{0, 1}, {0, 0}, {1, 0}, {2, 0}}}),
                 "robots 0 and 1 collide at 1,0 at tick 2");
        QCOMPARE(fault({{{0, 0}, {1, 1}}}), "robot 0 jumps from 0,0 to 1,1 at tick 1");
        VERIFY_CONTAINS(fault({{{1, 1}, {2, 1}}}), "blocked");
        VERIFY_CONTAINS(fault({{{0, 0}, {-1, 0}}}), "off the map");
        const FleetPlan plan{Paths{{{0, 0}, {1, 0}, {0, 0}, {1, 0}, {1, 0}}}};
        QCOMPARE(plan.costOf(0), 3);
        QVERIFY(findFaults(map, {{{0, 1}, {1, 0}}}, plan).at(0).kind == PlanFault::Kind::WrongStart);
        QVERIFY(findFaults(map, {{{0, 0}, {2, 0}}}, plan).at(0).kind == PlanFault::Kind::WrongGoal);
    }

    void plansAndRobotsSurviveTheirFiles() {
        for (const int levels : {1, 3}) {
            Project project{generate({Generator::Prim, {15, 9, levels}, 2, 0, 100})};
            project.robots = scatterRobots(project.map, 9, 1);
            project.setup = {.mode = std::string(kFleetCompareMode),
                             .fleet = {FleetShow::KeepGoing, FleetSolver::Cbs, 7}};
            QVERIFY(readProject(writeProject(project)) == project);
            const FleetPlan plan = *planFleet(project.map, project.robots, {.stopsAtFirst = true}).plan;
            for (const auto& format : planFormatTable()) {
                const std::string text = writePlan(format.id, plan, project.map.grid.size(), "a\n0:map");
                QVERIFY(readPlan(text).plan == plan && readPlan(text).fleet == project.robots);
                Random random(levels);
                int refused = 0;
                for (int round = 0; round < 300; ++round) {
                    refused +=
                        faultOf([&] {
                            findFaults(project.map, project.robots, readPlan(mutated(text, random)).plan);
                        }).isEmpty()
                            ? 0
                            : 1;
                }
                QVERIFY(refused > 0);
            }
        }
        QVERIFY(
            (readPlan("agent 0 :( 1, 2 ) -> (1,3)\r\n").plan.paths[0] == std::vector<Point>{{2, 1}, {3, 1}}));
        VERIFY_CONTAINS(faultOf([] { readPlan("0:(0,0),\n2:(0,1),"); }), "tick 2 is out of order");
        VERIFY_CONTAINS(faultOf([] { readPlan("solved=0\nsolution=\n"); }), "no plan");
    }

    void robotsKeepGoingWhileWallsFallOnThem() {
        Map map = generate({Generator::Warehouse, {30, 20}});
        Fleet robots = scatterRobots(map, 90, 1);
        Random random(1);
        int delivered = 0;
        for (int edit = 0; edit < 8; ++edit) {
            Deliveries deliveries(map, robots, edit);
            for (int tick = 0; tick < 40; ++tick) {
                delivered += deliveries.advance();
                FleetPlan step;
                Map stood = map;
                for (const auto& [before, after] : std::views::zip(robots, deliveries.robots())) {
                    QVERIFY(after.start == before.start || isFree(map.grid.at(after.start)));
                    stood.grid.set(before.start, kFloor);
                    step.paths.push_back({before.start, after.start});
                }
                QCOMPARE(firstFault(stood, step), "");
                robots = deliveries.robots();
            }
            QVERIFY(std::ranges::all_of(
                robots, [&](const Robot& robot) { return isFree(map.grid.at(robot.start)); }));
            map.grid.set(robots[random.below(90)].start, kWall);
            map.grid.set(robots[random.below(90)].goal, kWall);
        }
        QVERIFY(delivered > 600);
    }
};

WAYFRONT_TEST(FleetTest)

} // namespace wayfront::test

#include "fleet_test.moc"
