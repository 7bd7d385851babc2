#include "core/formats/wayfront_file.h"
#include "core/search/solver.h"
#include "tests/support/faults.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "ui/io/map_formats.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace wayfront::test {

class PublicSamplesTest : public QObject {
    Q_OBJECT

    static void checkDetour(const Map& map, const QJsonObject& truth) {
        const auto end = [&](const QString& name) {
            const QJsonValue share = truth.value(truth.contains(name) ? name : "probe_" + name);
            return Point{static_cast<int>(share[0].toDouble() * map.grid.width()),
                         static_cast<int>(share[1].toDouble() * map.grid.height())};
        };
        const Point start = end("start_frac");
        const Point goal = end("goal_frac");
        QVERIFY(!truth.contains("start_frac") || (map.start == start && map.goal == goal));
        QCOMPARE_GE(Solver(map.grid).solve({start, goal}).cost,
                    truth["min_detour"].toDouble() *
                        (std::abs(start.x - goal.x) + std::abs(start.y - goal.y)));
    }

    static void checkCells(const Map& map, const QJsonObject& truth) {
        const auto pointAt = [&](const char* key) {
            return Point{truth[key][0].toInt(), truth[key][1].toInt()};
        };
        QVERIFY(!truth.contains("start") || (map.start == pointAt("start") && map.goal == pointAt("goal")));
        if (truth.contains("rows")) {
            const QJsonObject project{{"format", "wayfront"}, {"version", 1}, {"rows", truth["rows"]}};
            QVERIFY(map.grid == readProject(QJsonDocument(project).toJson().toStdString()).map.grid);
        } else {
            QVERIFY((Point{map.grid.width(), map.grid.height()} == pointAt("size")));
            QCOMPARE(map.grid.cellsOf(kWall), truth["walls"].toInt());
            QCOMPARE(map.grid.cellsOf(kUnknown), truth["unknown"].toInt());
        }
    }

private Q_SLOTS:
    void initTestCase() { SKIP_WITHOUT_SHARED_DATA(); }

    void eachKindOfFileOpensRightly_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QJsonObject>("entry");
        for (const QString folder : {"samples/", "data/saved/"}) {
            for (const auto& entry :
                 QJsonDocument::fromJson(contentsOf(sharedPath(folder + "expected.json")).c_str()).array()) {
                const QString name = entry.toObject()["file"].toString();
                QTest::newRow(qPrintable(name)) << sharedPath(folder + name) << entry.toObject();
            }
        }
    }

    void eachKindOfFileOpensRightly() {
        QFETCH(const QString, path);
        QFETCH(const QJsonObject, entry);
        const QJsonObject truth = entry["expect"].toObject();
        const QString message = entry["or_message_with"].toString();
        if (message == "CSV") {
            VERIFY_CONTAINS(faultOf([&] { openFile(path); }), message);
            return;
        }
        Loaded loaded = openFile(path);
        if (loaded.draft) {
            loaded.reread({});
        }
        QCOMPARE(loaded.reading.isSure(), message.isEmpty());
        if (message == "--invert") {
            loaded.reread({{.invert = true}});
        }
        if (!truth.contains("ambiguous")) {
            truth.contains("solvable") ? checkDetour(loaded.project.map, truth)
                                       : checkCells(loaded.project.map, truth);
        }
    }
};

WAYFRONT_TEST(PublicSamplesTest)

} // namespace wayfront::test

#include "public_samples_test.moc"
