#include "core/formats/movingai.h"
#include "core/formats/text_map.h"
#include "core/formats/voxels.h"
#include "core/search/algorithms.h"
#include "core/study/scenario_run.h"
#include "tests/support/faults.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace wayfront::test {

class PublicMapsTest : public QObject {
    Q_OBJECT

    static void checkCase(const QJsonObject& example, const Choice<Moves>& moves) {
        std::string text;
        for (const auto row : example["rows"].toArray()) {
            text += row.toString().toStdString() + "\n";
        }
        const auto point = [&](const char* key) {
            return Point{example[key][0].toInt(), example[key][1].toInt()};
        };
        const QJsonValue expected = example["cost"][QString::fromStdString(std::string(moves.name))];
        Solver solver(readTextMap(text).grid, {moves.id});
        for (const auto& algorithm : algorithmTable()) {
            const Query query{point("start"), point("goal"), {algorithm.id}};
            if (expected == "refused") {
                QVERIFY(!faultOf([&] { solver.solve(query); }).isEmpty());
            } else if (!expected.isUndefined() &&
                       !refusal(query.options, solver.workspace().space().traits())) {
                const Solution solution = solver.solve(query);
                QCOMPARE(solution.found(), expected.isDouble());
                QVERIFY(solution.caveat || std::abs(solution.cost - expected.toDouble()) < 1e-5);
            }
        }
    }

private Q_SLOTS:
    void initTestCase() { SKIP_WITHOUT_SHARED_DATA(); }

    void workedCasesHold() {
        const QJsonArray cases =
            QJsonDocument::fromJson(contentsOf(sharedPath("cases.json")).c_str()).array();
        QVERIFY(!cases.isEmpty());
        for (const auto example : cases) {
            for (const auto& moves : movesTable()) {
                checkCase(example.toObject(), moves);
            }
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(example.toObject()["checks"].toString()));
        }
    }

    void scenariosMatchTheirPublishedLengths() {
        const int stride = scaleFrom("WAYFRONT_SCENARIO_STRIDE", 37);
        const QFileInfoList files = QDir(sharedPath("data/movingai")).entryInfoList({"*.scen"});
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            const Map map = readMovingAiMap(contentsOf(file.filePath().chopped(5)));
            const Scenario scenario = readScenario(contentsOf(file.filePath()));
            Solver solver(map.grid, map.rules);
            using enum Algorithm;
            for (const Algorithm algorithm : {AStar, Dijkstra, Bidirectional, Jps, JpsPlus}) {
                for (std::size_t i = 0; i < scenario.queries.size(); i += stride) {
                    const QueryResult result = runQuery(solver, scenario.queries[i], {algorithm});
                    QVERIFY2(result.agreement == Agreement::Matches,
                             qPrintable(file.fileName() + result.problem.str().c_str()));
                }
            }
        }
    }

    void voxelScenariosMatchTheirPublishedLengths() {
        const QFileInfoList files = QDir(sharedPath("data/voxel")).entryInfoList({"*.3dscen"});
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            Scenario scenario = readScenario(contentsOf(file.filePath()));
            const Map map = readVoxelMap(contentsOf(file.dir().filePath(scenario.mapPath.c_str())));
            Solver solver(map.grid, map.rules);
            // The shorter ones, since others take seconds under a sanitizer.
            std::ranges::sort(scenario.queries, {}, &ScenarioQuery::length);
            for (const Algorithm algorithm : {Algorithm::AStar, Algorithm::Bidirectional, Algorithm::Jps}) {
                for (const ScenarioQuery& query :
                     scenario.queries | std::views::stride(100) | std::views::take(15)) {
                    QVERIFY2(std::abs(runQuery(solver, query, {algorithm}).solution.cost - query.length) <
                                 1e-5,
                             qPrintable(file.fileName() + ", line " + QString::number(query.line)));
                }
            }
        }
    }

    void anotherFormatUnderTheSameSuffixIsRefusedByName() {
        const std::string text = contentsOf(sharedPath("data/misfits/octile-corner/losttemple.map"));
        VERIFY_CONTAINS(faultOf([&] { readMovingAiMap(text); }), "octile-corner");
    }

    void aPublishedMatrixSolves() {
        const Map map = readTextMap(contentsOf(sharedPath("data/matrix/csv_01_SF.csv")));
        QCOMPARE(Solver(map.grid).solve({*map.start, *map.goal}).steps(), 96);
    }
};

WAYFRONT_TEST(PublicMapsTest)

} // namespace wayfront::test

#include "public_maps_test.moc"
