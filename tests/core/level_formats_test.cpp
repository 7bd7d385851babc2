#include "core/formats/movingai.h"
#include "core/formats/path_formats.h"
#include "core/formats/symbols/reading.h"
#include "core/formats/text_map.h"
#include "core/formats/voxels.h"
#include "core/formats/wayfront_file.h"
#include "tests/support/faults.h"
#include "tests/support/files.h"
#include "tests/support/oracle.h"
#include "tests/support/registry.h"

#include <QTest>

#include <format>

namespace wayfront::test {

class LevelFormatsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyWayOfWritingLevelsGivesTheSameMap_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("drawn") << "S.#\n.##\n\n#..\n#.G\n";
        QTest::newRow("wide gaps") << "\nS.#  \r\n.##\r\n \r\n\r\n#..\r\n#.G\r\n\r\n";
        QTest::newRow("headings") << "Level 0:\nS.#\n.##\nLevel 1:\n#..\n#.G\n";
        QTest::newRow("dungeon") << "2 2 3\nS.#\n.##\n\n#..\n#.E\n\n0 0 0\n";
        QTest::newRow("dungeon without gaps") << "2 2 3\nS.#\n.##\n#..\n#.E\n";
        QTest::newRow("size in another order") << "3 2 2\nS.#\n.##\n\n#..\n#.G\n";
        QTest::newRow("matrix") << "2,0,1\n0,1,1\n\n1,0,0\n1,0,3\n";
        QTest::newRow("spreadsheet") << "2,0,1\n0,1,1\n,,\n1,0,0\n1,0,3\n";
        QTest::newRow("nested list") << "[[[2,0,1],[0,1,1]],[[1,0,0],[1,0,3]]]";
        QTest::newRow("numpy") << "[[[2 0 1]\n  [0 1 1]]\n\n [[1 0 0]\n  [1 0 3]]]\n";
        QTest::newRow("script") << "import numpy as np\nmaze = np.array([\n [[0,0,1],[0,1,1]],\n "
                                   "[[1,0,0],[1,0,0]],\n])\nstart = (0, 0, 0)\ngoal = (1, 1, 2)\n";
        QTest::newRow("C") << "int maze[2][2][3] = {{{2,0,1},{0,1,1}},{{1,0,0},{1,0,3}}};";
        QTest::newRow("strings") << "[['S.#', '.##'], ['#..', '#.G']]";
        QTest::newRow("JSON")
            << "{\"grid\": [[[0,0,1],[0,1,1]],[[1,0,0],[1,0,0]]], \"start\": [0,0,0], \"goal\": [2,1,1]}";
        QTest::newRow("JSON strings") << "{\"floors\": [[\"S.#\", \".##\"], [\"#..\", \"#.G\"]]}";
    }

    void everyWayOfWritingLevelsGivesTheSameMap() {
        QFETCH(const QString, text);
        Map expected{Grid({3, 2, 2}), Point{0, 0, 0}, Point{2, 1, 1}, {Moves::Six}};
        for (const Point wall : {Point{2, 0, 0}, {1, 1, 0}, {2, 1, 0}, {0, 0, 1}, {0, 1, 1}}) {
            expected.grid.set(wall, kWall);
        }
        const Map map = readTextMap(text.toStdString());
        QCOMPARE(writeDrawnMap(map), writeDrawnMap(expected));
        QVERIFY(map == expected);
    }

    void stairsCallForFourMoves() {
        const Map map = readTextMap("#####\n#S ^#\n#####\n\n#####\n#G ^#\n#####");
        QVERIFY(map.grid.size() == Size(5, 3, 2) && map.rules.moves == Moves::Four &&
                map.grid.at({3, 1, 1}) == kStair);
    }

    void blocksThatAreNoLevelsAreNotTakenForThem() {
        QVERIFY(readTextMap("#S #\n#  #\n\n#  #\n# G#").grid.size() == Size(4, 5));
        QVERIFY(readTextMap("S..\n\n.#.\n\n..G").grid.size() == Size(3, 3));
        VERIFY_CONTAINS(faultOf([] { readTextMap("S.^\n...\n\n..^\n...\n..G"); }), "line 4");
        VERIFY_CONTAINS(faultOf([] { readTextMap("S..\n...\n\n...\n...\n\n..G"); }), "differs in size");
        VERIFY_CONTAINS(faultOf([] { readTextMap("S.^\n..G"); }), "^");
    }

    void eachOfSeveralDungeonsCanBeChosen() {
        const GridChoices choices = findTextGrids("2 1 2\nS.\n\n#E\n\n1 3 3\nS##\n#E#\n###\n\n0 0 0\n");
        QVERIFY(choices.options.size() == 2 && !choices.doubt.empty());
        QVERIFY(choices.options[0].read().size == Size(2, 1, 2) &&
                choices.options[1].read().size == Size(3, 3));
    }

    void randomLevelsComeBackFromEveryFormatThatHoldsThem() {
        for (int seed = 0; seed < 300; ++seed) {
            Random random(seed);
            Map map = randomLevels(random, 9, seed % 2 == 0);
            const Project project{map, {{*map.start, map.goal->onLevel(map.start->z)}}};
            QVERIFY(readProject(writeProject(project)) == project);
            const Grid voxels = readVoxelMap(writeVoxelMap(map.grid, 1 << 20)).grid;
            Rect::of(map.grid.size()).forEachCell([&](Point cell) {
                QCOMPARE(voxels.at(cell) == kWall, map.grid.at(cell) == kWall);
            });
            if (map.start != map.goal && seed % 2 == 1) {
                map.grid.set(*map.start, kFloor);
                map.grid.set(*map.goal, kFloor);
                map.rules.moves = usualMoves(map.grid);
                QVERIFY2(readTextMap(writeDrawnMap(map)) == map, writeDrawnMap(map).c_str());
            }
        }
    }

    void aLargeVolumeIsSavedInRuns() {
        Project project{Map{Grid({900, 100, 50})}};
        project.map.grid.set({450, 50, 49}, kWall);
        const std::string text = writeProject(project);
        QVERIFY(text.contains("\".{450}#.{449}\"") && text.size() < 100000 && readProject(text) == project);
        for (const char* row : {"{3}", ".{0}", ".{9000}", ".{3", ".{8000}.{8000}"}) {
            VERIFY_CONTAINS(faultOf([&] {
                                readProject(
                                    std::string("{\"format\":\"wayfront\",\"version\":2,\"rows\":[\"") + row +
                                    "\"]}");
                            }),
                            "a run is");
        }
    }

    void moreRowsThanAFlatMapMayHaveAreRead() {
        const Map map{Grid({3, 400, 200}), Point{}, Point{2, 399, 199}, {Moves::Six}};
        QVERIFY(readTextMap(writeDrawnMap(map)) == map);
        QVERIFY(readProject(writeProject({map})).map == map);
    }

    void aVersionTwoFileOpensWhole() {
        const Project project = readProject(contentsOf(sourcePath("tests/samples/version-2.wayfront")));
        QCOMPARE(writeDrawnMap(project.map), "S.^\n#5#\n\nG.^\n###\n");
        QVERIFY(project.map.rules.moves == Moves::TwentySix && project.map.grid.at({2, 1, 1}) == kUnknown);
        QVERIFY(project.movers.at(0) == Mover({1, 0, 1}, Point{2, 0, 1}));
    }

    void voxelFilesNameTheirFaults() {
        QVERIFY(readVoxelMap("\nvoxel 2\t3 4\r\n\r\n1,2,3\r\n").grid.at({1, 2, 3}) == kWall);
        VERIFY_CONTAINS(faultOf([] { readVoxelMap("voxel 2 3 4\n1 2 4"); }),
                        "line 2: the voxel 1,2,4 is off");
        VERIFY_CONTAINS(faultOf([] { readVoxelMap("voxel 2 3 4\n1 2"); }), "three numbers");
        VERIFY_CONTAINS(faultOf([] { readVoxelMap("voxel 2000 2000 200"); }), "at most");
        VERIFY_CONTAINS(faultOf([] { readVoxelMap("1 2 3"); }), "voxel");
        VERIFY_CONTAINS(faultOf([] { writeVoxelMap(Grid({9, 9, 9}, kWall), 999); }), "too large");
        const Scenario scenario = readScenario("version 1\nmy map.3dmap\n1 2 3 4 5 6 7.5 1.1\n");
        QVERIFY(scenario.mapPath == "my map.3dmap" && scenario.moves == Moves::TwentySix);
        QVERIFY(scenario.queries.at(0).goal == Point(4, 5, 6) && scenario.queries[0].length == 7.5);
    }

    void damagedFilesAreReadOrRefused() {
        int refused = 0;
        for (int seed = 0; seed < 1500; ++seed) {
            Random random(seed);
            const Map map = randomLevels(random, 4, false);
            const std::string header =
                std::format("{} {} {}\n", map.grid.levels(), map.grid.height(), map.grid.width());
            for (const QString& fault :
                 {faultOf([&] {
                      readTextMap(mutated((seed % 2 == 0 ? header : "") + writeDrawnMap(map), random));
                  }),
                  faultOf([&] {
                      readTextMap(mutated(seed % 2 == 0 ? "[[[0,1,0],[0,0,0]],[[1,1,0],[0,0,0]]]"
                                                        : "{\"a\":[[\"#..\",\"...\"],[[0,1,0],[0,0,0]]]}",
                                          random));
                  }),
                  faultOf([&] { readVoxelMap(mutated(writeVoxelMap(map.grid, 1 << 20), random)); }),
                  faultOf([&] { readScenario(mutated("version 1\na.3dmap\n1 2 3 4 5 6 7.5 1\n", random)); }),
                  faultOf([&] { readProject(mutated(writeProject({map}), random)); })}) {
                refused += static_cast<int>(!fault.isEmpty());
            }
        }
        QVERIFY(refused > 3000 && refused < 7400);
    }

    void pathsGiveTheLevel() {
        const Map map{Grid({3, 3, 2})};
        const std::array<Point, 2> path{{{2, 1, 0}, {2, 1, 1}}};
        QCOMPARE(writePath(PathFormat::Csv, path, map), "x,y,z\n2,1,0\n2,1,1\n");
        QCOMPARE(writePath(PathFormat::Json, path, map), "[[2,1,0],[2,1,1]]\n");
        QCOMPARE(writePath(PathFormat::Python, path, map), "[(0, 1, 2), (1, 1, 2)]  # (level, row, col)\n");
    }
};

WAYFRONT_TEST(LevelFormatsTest)

} // namespace wayfront::test

#include "level_formats_test.moc"
