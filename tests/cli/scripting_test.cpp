#include "tests/cli/terminal.h"
#include "tests/support/faults.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace wayfront::test {

class ScriptingTest : public QObject {
    Q_OBJECT

    Terminal shell_;

    static QJsonObject objectIn(const QString& text) {
        return QJsonDocument::fromJson(text.toUtf8()).object();
    }

private Q_SLOTS:
    void initTestCase() {
        putContents(shell_.file("m.txt"), "S.#.#.\n....#.\n.#.G#.\n");
        putContents(shell_.file("a.map"), "type octile\nheight 2\nwidth 3\nmap\n...\n..@\n");
        putContents(shell_.file("a.scen"), "version 1\n0 a.map 3 2 0 0 1 1 1.41421356\n");
    }

    void queriesAreAnsweredInOrderAndABadOneStopsNoOther() {
        const Outcome outcome = shell_.cli("solve m.txt --heuristic landmarks --queries -",
                                           QByteArray("0,0 3,2\n0,0 5,0\n2,0 \"x\\\n").repeated(200));
        QCOMPARE(outcome.status, 2);
        const QStringList lines = outcome.output.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 600);
        for (int line = 0; line < 600; ++line) {
            QCOMPARE(objectIn(lines[line])["line"], line + 1);
            QCOMPARE(objectIn(lines[line])["status"], (std::array{"found", "no-path", "error"}[line % 3]));
        }
        QCOMPARE(objectIn(lines[0])["cost"], 5);
        QCOMPARE(shell_.cli("solve m.txt --queries -", "0,0 5,0").status, 1);
        QCOMPARE(shell_.cli("solve m.txt --queries -", "0,0 1,0").status, 0);
    }

    void aFieldTakesSeveralGoals() {
        const QJsonObject field = objectIn(shell_.cli("field m.txt --goal 0,0 5,0 --goal 3,0 --json").output);
        QCOMPARE(field["distances"][2], (QJsonArray{2, QJsonValue(), 3, 2, QJsonValue(), 2}));
        QCOMPARE(field["directions"][2][5], (QJsonArray{0, -1}));
        VERIFY_CONTAINS(shell_.cli("field m.txt --csv").output, "\n0,0,5,");
        VERIFY_CONTAINS(shell_.cli("field m.txt --goal 2,0").errors, "wall");
    }

    void compareAndBenchPrintJson() {
        const QJsonObject compared =
            objectIn(shell_.cli("compare m.txt --algorithms astar,bfs --json").output);
        QVERIFY(compared["results"][1]["algorithm"] == "bfs" && compared["results"][1]["cost"] == 5);
        const QJsonObject benched = objectIn(shell_.cli("bench a.scen --json").output);
        QVERIFY(benched["matches"] == 1 && benched["results"][0]["check"] == "matches");
    }

    void aFleetsPlanPassesItsOwnCheck() {
        const QJsonObject plan =
            objectIn(shell_.cli("fleet m.txt --robots 2 --solver cbs --plan plan.txt --json").output);
        QVERIFY(plan["status"] == "solved" && plan["optimal"] == true && plan["paths"].toArray().size() == 2);
        QCOMPARE(shell_.cli("fleet m.txt --check plan.txt").status, 0);
    }

    void aTraceIsARightAnswer() {
        putContents(shell_.file("trace.csv"),
                    shell_.cli("trace m.txt --ties fifo --csv").output.toStdString());
        QCOMPARE(shell_.cli("check m.txt --ties fifo --expanded trace.csv").status, 0);
        QCOMPARE(shell_.cli("check m.txt --expanded trace.csv").status, 0);
        QCOMPARE(shell_.cli("check m.txt --ties lifo --expanded trace.csv").status, 1);
    }

    void mistypedCommandsAndOptionsGetTheNearest() {
        VERIFY_CONTAINS(shell_.cli("slove m.txt").errors, "did you mean \"solve\"");
        VERIFY_CONTAINS(shell_.cli("solve --algoritm bfs m.txt").errors, "did you mean \"--algorithm\"");
    }

    void theManualAndTheCompletionFollowTheOptions() {
        VERIFY_CONTAINS(shell_.cli("--manual").output, "\\-\\-queries");
        putContents(shell_.file("c.bash"), shell_.cli("--completion").output.toStdString());
        const auto completed = [this](const QString& line) {
            const QString script =
                ". ./c.bash; COMP_WORDS=(w " + line +
                "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _wayfront_cli; echo ${COMPREPLY[@]}";
            return shell_.run("bash", {"-c", script}).output.trimmed();
        };
        QCOMPARE(completed("f"), "field fleet");
        QCOMPARE(completed("solve m.txt --que"), "--queue --queries");
        QCOMPARE(completed("solve --heuristic l"), "landmarks");
        QCOMPARE(completed("solve m"), "");
    }
};

WAYFRONT_TEST(ScriptingTest)

} // namespace wayfront::test

#include "scripting_test.moc"
