#include "core/formats/text_map.h"
#include "core/formats/wayfront_file.h"
#include "core/project/project.h"
#include "tests/cli/terminal.h"
#include "tests/support/faults.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace wayfront::test {

class CommandsTest : public QObject {
    Q_OBJECT

    Terminal shell_;

    [[nodiscard]] QJsonObject json(const QString& arguments) const {
        return QJsonDocument::fromJson(shell_.cli(arguments).output.toUtf8()).object();
    }

private Q_SLOTS:
    void initTestCase() {
        putContents(shell_.file("m.txt"), "S.#.\n....\n.#.G\n");
        putContents(shell_.file("hill.txt"), "S9G\n...\n");
        putContents(shell_.file("shut.txt"), "S#G\n");
        putContents(shell_.file("a.map"), "type octile\nheight 2\nwidth 3\nmap\n...\n..@\n");
        putContents(shell_.file("a.scen"), "version 1\n0 a.map 3 2 0 0 1 1 1.41421356\n");
        putContents(shell_.file("stale.scen"),
                    "version 1\n0 a.map 3 2 0 0 2 1 2.41\n0 a.map 3 2 0 0 2 0 3\n0 a.map 3 2 0 0 1 0 1\n");
    }

    void levelsGoThroughEveryCommand() {
        QCOMPARE(shell_.cli("generate --size 21x21x5 --generator wilson -o tower.txt").status, 0);
        const QJsonObject found = json("solve tower.txt --json");
        QCOMPARE(found["path"].toArray().first(), (QJsonArray{1, 1, 0}));
        QCOMPARE(found["path"].toArray().last(), (QJsonArray{19, 19, 4}));
        QCOMPARE(json("simulate tower.txt --json")["path"], found["path"]);
        VERIFY_CONTAINS(shell_.cli("solve tower.txt --start 1,1").errors, "X,Y,Z");
        VERIFY_CONTAINS(shell_.cli("solve tower.txt --algorithm jps+").errors, "flat maps only");
        VERIFY_CONTAINS(
            shell_.cli("experiment --sizes 9 --levels 3 --trials 4 --generator caves --algorithms jps --csv")
                .output,
            "9,jps,4,");
        QCOMPARE(shell_.cli("render tower.txt --view 3d -o tower.png").status, 0);
        QVERIFY(contentsOf(shell_.file("tower.png")).size() > 20000);
        VERIFY_CONTAINS(shell_.cli("render tower.txt --level 5 -o tower.png").errors, "highest");
        VERIFY_CONTAINS(shell_.cli("generate --size 1024x1024x257 -o big.txt").errors, "at most");

        putContents(shell_.file("v.3dmap"), "voxel 3 3 3\n1 1 1\n");
        putContents(shell_.file("v.3dmap.3dscen"), "version 1\nv.3dmap\n0 0 0 2 0 2 2.82842712 1\n");
        VERIFY_CONTAINS(shell_.cli("bench v.3dmap.3dscen").output, "1 match");
        QCOMPARE(shell_.cli("convert v.3dmap - --format 3dmap").output, "voxel 3 3 3\n1 1 1\n");
        putContents(shell_.file("upper.txt"), "G...\n....\n....\n");
        QCOMPARE(shell_.cli("solve m.txt --stack upper.txt").status, 1);
        QCOMPARE(json("solve m.txt --stack upper.txt --lift 1,0 --json")["cost"], 3);
    }

    void solveReportsInJson() {
        const QJsonObject found = json("solve m.txt --moves 8 --json");
        QCOMPARE(found["status"], "found");
        QCOMPARE(found["cost"], 3.82842712);
        QCOMPARE(found["path"].toArray().last(), (QJsonArray{3, 2}));
        QCOMPARE(found["steps"], found["path"].toArray().size() - 1);
        QCOMPARE(json("solve m.txt --start 3,2 --json")["path"].toArray().size(), 1);
        QCOMPARE(json("solve hill.txt --algorithm bfs --json")["guaranteed_shortest"], false);
        QCOMPARE(json("solve shut.txt --json")["status"], "no-path");
        QCOMPARE(shell_.cli("solve shut.txt").status, 1);
    }

    void badInputGetsOneLineAndStatus2_data() {
        QTest::addColumn<QString>("cause");
        for (const auto& [arguments, cause] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"", "subcommand"},
                 {"fly", "fly"},
                 {"solve none.txt", "none.txt: there is no such file"},
                 {"solve a.map", "--start"},
                 {"solve m.txt --start 2,0", "wall"},
                 {"solve m.txt --goal 9,9", "9,9"},
                 {"solve m.txt --start 1", "--start"},
                 {"solve m.txt --algorithm best", "dijkstra"},
                 {"solve m.txt --weight nan", "--weight"},
                 {"solve hill.txt --algorithm jps", "terrain"},
                 {"solve m.txt --radius 0.3m", "resolution"},
                 {"generate --size 8193x5 -o x.txt", "8192"},
                 {"generate --size 5x5 -o x.doc", ".wayfront"},
                 {"render m.txt -o x.jpg", ".svg"},
                 {"simulate m.txt --block 1:9,9", "9,9"},
                 {"experiment --trials 0", "--trials"}}) {
            QTest::newRow(arguments) << cause;
        }
    }

    void badInputGetsOneLineAndStatus2() {
        QFETCH(const QString, cause);
        const Outcome outcome = shell_.cli(QTest::currentDataTag());
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.errors.count('\n'), 1);
        VERIFY_CONTAINS(outcome.errors, cause);
    }

    void generateAndConvert() {
        VERIFY_CONTAINS(shell_.cli("generate --size 10x6 --seed 3 -o \"迷 宫.wayfront\"").output, "11×7");
        VERIFY_CONTAINS(shell_.cli("convert \"迷 宫.wayfront\" g.yaml").errors, "the start and goal");
        QCOMPARE(json("solve g.yaml --start 1,1 --goal 9,5 --moves 4 --json")["path"],
                 json("solve \"迷 宫.wayfront\" --json")["path"]);
        QCOMPARE(shell_.cli("convert m.txt inverted.txt --invert").status, 0);
        QCOMPARE(contentsOf(shell_.file("inverted.txt")), "S#.#\n####\n#.#G\n");
    }

    void benchChecksEachLength() {
        const Outcome good = shell_.cli("bench a.scen --csv");
        QCOMPARE(good.status, 0);
        VERIFY_CONTAINS(good.output,
                        "index,cost,expected,expanded,nanoseconds,check\n0,1.41421356,1.41421356,2,");
        const Outcome stale = shell_.cli("bench stale.scen");
        QCOMPARE(stale.status, 1);
        VERIFY_CONTAINS(stale.output, "1 match the published length, 0 differ as these options allow, 1 are "
                                      "wrong, 1 have a blocked endpoint");
    }

    void compareAndExperimentPrintCsv() {
        VERIFY_CONTAINS(shell_.cli("compare hill.txt --csv").output, "\nbfs,10,2,");
        const auto counts = [this](const char* threads) {
            return shell_
                .cli(QString("experiment --sizes 15 --trials 20 --algorithms astar --csv --threads ") +
                     threads)
                .output.section('\n', 1)
                .section(',', 0, 4);
        };
        QVERIFY(counts("1").startsWith("15,astar,20,"));
        QCOMPARE(counts("1"), counts("3"));
    }

    void simulateAppliesAChangeBeforeTheRobotLeaves() {
        const QJsonObject run = json("simulate shut.txt --clear 0:1,0 --block 0:1,0 --clear 2:1,0 --json");
        QCOMPARE(run["status"], "arrived");
        QCOMPARE(QJsonDocument(run["path"].toArray()).toJson(QJsonDocument::Compact),
                 "[[0,0],[0,0],[0,0],[1,0],[2,0]]");
        QCOMPARE(json("simulate shut.txt --planner field --json")["status"], "no-path");
    }

    void renderNeedsNoDisplay() {
        QCOMPARE(shell_.cli("render m.txt --step 2 -o m.svg").status, 0);
        VERIFY_CONTAINS(contentsOf(shell_.file("m.svg")).c_str(), "closed 2");
    }

    void metresAreLengthsAndABareSmallRadiusIsRefused() {
        putContents(
            shell_.file("slow.wayfront"),
            writeProject({{readTextMap(".9999.").grid, Point{0, 0}, Point{5, 0}, {}, WorldFrame{0.1, {}}}}));
        QCOMPARE(json("solve slow.wayfront --json")["metres"], 0.5);
        const Outcome bare = shell_.cli("solve slow.wayfront --radius 0.3");
        QCOMPARE(bare.status, 2);
        VERIFY_CONTAINS(bare.errors, "0.3m for metres (3 cells), or 0.3cells");
        for (const char* radius : {"0.3m", "0.3cells", "0", "2"}) {
            QCOMPARE(shell_.cli(QString("solve slow.wayfront --radius ") + radius).status, 0);
        }
    }

    void simulateTakesThePilotFromTheFile() {
        putContents(shell_.file("p.wayfront"),
                    writeProject({.map = readTextMap("S.#..\n....G"), .setup = {.drive = {Pilot::AStar}}}));
        QCOMPARE(json("simulate p.wayfront --json"), json("simulate p.wayfront --planner astar --json"));
        QVERIFY(json("simulate p.wayfront --json") !=
                json("simulate p.wayfront --planner dstar-lite --json"));
    }

    void anOutputNeverDestroysAnInput() {
        QCOMPARE(shell_.cli("convert m.txt in.png").status, 0);
        const std::string before = contentsOf(shell_.file("in.png"));
        putContents(shell_.file("in.yaml"), "image: in.png\nresolution: 1\norigin: [0,0,0]\nnegate: "
                                            "0\noccupied_thresh: 0.6\nfree_thresh: 0.2\n");
        for (const char* command :
             {"render in.png -o ./in.png", "render in.yaml -o in.png", "convert in.yaml in.png"}) {
            VERIFY_CONTAINS(shell_.cli(QString(command) + " --start 0,0 --goal 1,1").errors, "is an input");
        }
        QCOMPARE(contentsOf(shell_.file("in.png")), before);
    }

    void placeholderLengthsAreNotWrong() {
        putContents(shell_.file("zero.scen"), "version 1\n0 a.map 3 2 0 0 1 1 0\n0 a.map 3 2 0 0 2 0 0\n");
        const Outcome outcome = shell_.cli("bench zero.scen --csv");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.output.count(",unchecked\n"), 2);
    }

    void theProgramsNeedNoDisplayForHelpAndNoNewRuntime() {
        for (const char* name : {"/wayfront", "/wayfront-cli"}) {
            const QString program = QCoreApplication::applicationDirPath() + name;
            VERIFY_CONTAINS(shell_.run(program, {"--version"}).output, "Wayfront 1.");
            VERIFY_CONTAINS(shell_.run(program, {"--help"}).output, "Grid pathfinding");
            const QString needs = shell_.run("readelf", {"--version-info", program}).output;
            VERIFY_CONTAINS(needs, "GLIBC_2");
            QVERIFY2(!needs.contains("GLIBCXX") && !needs.contains("GCC_13"), qPrintable(needs));
        }
    }

    void anUnsureReadingOffersALegendThatSettlesIt() {
        const QByteArray text = "S.T\n.TG\n...\n";
        const Outcome asked = shell_.cli("convert - -", text);
        QCOMPARE(asked.status, 2);
        VERIFY_CONTAINS(asked.errors, "T ×2");
        const QString legend = asked.errors.section("--legend '", 1).section('\'', 0, 0);
        QCOMPARE(shell_.cli("convert - - --legend " + legend, text).output, "S.#\n.#G\n...\n");
        VERIFY_CONTAINS(shell_.cli("solve -", "S,1,0\n0,1,G").errors, "--invert");
    }

    void mapsGoThroughPipesAndGapsAreTheirEnds() {
        const Outcome made = shell_.cli("generate --size 9x7 --format wayfront -o -");
        VERIFY_CONTAINS(shell_.cli("solve -", made.output.toUtf8()).output, "Path: ");
        QCOMPARE(shell_.cli("solve - --path json", "#.#\n#.#\n#.#\n").output, "[[1,0],[1,1],[1,2]]\n");
        VERIFY_CONTAINS(shell_.cli("solve -", "").errors, "standard input: the file is empty");
    }
};

WAYFRONT_TEST(CommandsTest)

} // namespace wayfront::test

#include "commands_test.moc"
