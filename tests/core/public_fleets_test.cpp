#include "core/fleet/checker.h"
#include "core/fleet/planner.h"
#include "core/formats/plan_formats.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace wayfront::test {

class PublicFleetsTest : public QObject {
    Q_OBJECT

    static std::string shared(const QString& name) { return contentsOf(sharedPath("data/mapf/" + name)); }

private Q_SLOTS:
    void initTestCase() { SKIP_WITHOUT_SHARED_DATA(); }

    void cbsFindsEachPublishedOptimum() {
        const QJsonArray rows =
            QJsonDocument::fromJson(QByteArray::fromStdString(shared("optimal.json"))).array();
        QVERIFY(!rows.empty());
        for (const QJsonValue row : rows) {
            // The hardest take minutes under the sanitizers.
            if (row["peer_seconds"].toDouble() < scaleFrom("WAYFRONT_SEEDS_TIMES", 1)) {
                const FleetResult result =
                    planFleet(readMovingAiMap(shared(row["map"].toString())),
                              robotsOf(readScenario(shared(row["scen"].toString())), row["robots"].toInt()),
                              {FleetSolver::Cbs, 300});
                QVERIFY(result.isOptimal);
                QCOMPARE(result.plan->sumOfCosts(), row["sum_of_costs"].toInt());
            }
        }
    }

    void otherSolversPlansAreValid() {
        const Map map = readMovingAiMap(shared("random-32-32-20.map"));
        const Fleet fleet = robotsOf(readScenario(shared("random-32-32-20-random-1.scen")), 20);
        for (const auto& [name, cost] : {std::pair("plans/by-tick.txt", 474), {"plans/by-robot.txt", 413}}) {
            const PlanFile file = readPlan(shared(name));
            QVERIFY(file.fleet == fleet && findFaults(map, fleet, file.plan).empty());
            QCOMPARE(file.plan.sumOfCosts(), cost);
        }
    }

    void crowdsInNarrowPlacesGetAPlan() {
        for (const auto& [name, robots] : {std::pair<QString, int>("random-32-32-20", 400),
                                           {"maze-32-32-2", 300},
                                           {"warehouse-10-20-10-2-1", 1000}}) {
            QVERIFY(planFleet(readMovingAiMap(shared(name + ".map")),
                              robotsOf(readScenario(shared(name + "-random-1.scen")), robots),
                              {.stopsAtFirst = true})
                        .plan);
        }
    }
};

WAYFRONT_TEST(PublicFleetsTest)

} // namespace wayfront::test

#include "public_fleets_test.moc"
