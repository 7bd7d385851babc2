#include "core/formats/movingai.h"
#include "core/formats/path_formats.h"
#include "core/formats/ros.h"
#include "core/formats/text_map.h"
#include "core/formats/text_table.h"
#include "core/formats/wayfront_file.h"
#include "core/project/project.h"
#include "core/search/spec.h"
#include "tests/support/faults.h"
#include "tests/support/files.h"
#include "tests/support/oracle.h"
#include "tests/support/registry.h"

#include <QTest>

namespace wayfront::test {

class TextFormatsTest : public QObject {
    Q_OBJECT

    static Project fullProject() {
        Project project{readTextMap("S.#4\n.9.G\n"), {{{1, 0}, Point{1, 1}}, {{2, 1}, {}, 7}}};
        project.map.grid.set({0, 1}, kUnknown);
        project.map.rules = {Moves::EightCut, 0.5, true};
        project.map.frame = WorldFrame{0.05, {-1.5, 2}, 0.25};
        project.setup = {
            {parseSpec("astar:hybrid:weight=1.5:fibonacci"), parseSpec("bfs")}, "race", {Pilot::Field, 3}};
        project.note = "<b>地图</b> \"note\"";
        return project;
    }

    static void checkReadsAs(const std::string& text, const Map& expected) {
        Map map;
        const QString fault = faultOf([&] { map = readTextMap(text); });
        QVERIFY2(map == expected, qPrintable(fault + " in " + text.c_str()));
    }

private Q_SLOTS:
    void everyWayOfTypingAMatrixGivesTheSameGrid_data() {
        QTest::addColumn<QString>("text");
        for (const char* text :
             {"0,1,0\n0,0,1", "0;1;0;\r\n0;0;1;\r\n\r\n", "0\t1\t0\n0\t0\t1\n", "\n\n0 1 0\n0 0 1\n",
              "010\n001\n", "My map\n0,1,0\n0,0,1\n", "left,mid,right\n0,1,0\n0,0,1\n",
              "```python\n[[0,1,0],[0,0,1]]\n```", "0.0,1.0,0.0\n0.0,0.0,1.0\n",
              "0.000e+00 1.000e+00 0.000e+00\n0.000e+00 0.000e+00 1.000e+00\n", "[[0,1,0],[0,0,1]]",
              "grid = [\n    [0, 1, 0],\n    [0, 0, 1],\n]\n", "[0 1 0; 0 0 1]", "S,1,0\n0,F,1\n",
              "2 1 0\n0 3 1\n", ".#.\n..#\n", " #\n  #\n", "A#.\n.b#\n", "Level one\n\ns#.\r\n.E#\r\n"}) {
            QTest::newRow(QByteArray(text).toPercentEncoding(" ,;[]#").constData()) << text;
        }
    }

    void everyWayOfTypingAMatrixGivesTheSameGrid() {
        QFETCH(const QString, text);
        Grid expected({3, 2});
        expected.set({1, 0}, kWall);
        expected.set({2, 1}, kWall);
        QVERIFY(readTextMap(text.toStdString()).grid == expected);
    }

    void faultsNameTheirPlace() {
        VERIFY_CONTAINS(faultOf([] { readTextMap("0,1,0\n0,1,0\n0,1\n"); }), "line 3");
        VERIFY_CONTAINS(faultOf([] { readTextMap("0,1,0\n0,7,0\n"); }), "line 2, column 3");
        VERIFY_CONTAINS(faultOf([] { readTextMap("S..\n.S.\n"); }), "line 2, column 2");
        VERIFY_CONTAINS(faultOf([] { readTextMap(""); }), "empty");
        VERIFY_CONTAINS(faultOf([] { readTextMap(std::string("\x01\x00\x02", 3)); }), "binary");
        VERIFY_CONTAINS(faultOf([] { readMovingAiMap("type octile\nheight 40000\nwidth 40000\nmap\n"); }),
                        "8192");
        VERIFY_CONTAINS(faultOf([] { readMovingAiMap("type octile\nheight 3\nwidth 2\nmap\n..\n"); }), "3");
        VERIFY_CONTAINS(faultOf([] { readProject(R"({"format": "wayfront", "version": 3})"); }), "version 3");
        VERIFY_CONTAINS(faultOf([] { readProject(std::string(100'000, '[')); }), "nest");
        VERIFY_CONTAINS(faultOf([] { readRosDescription("image: a.pgm\n"); }), "resolution");
    }

    void aFirstRowWithAWordInItIsNoTitle() {
        VERIFY_CONTAINS(faultOf([] { readTextMap("NaN,0,1\n0,1,0\n"); }), "line 1, column 1");
        VERIFY_CONTAINS(faultOf([] { readTextMap("0 nan 1\n0 1 0\n"); }), "line 1, column 3");
        VERIFY_CONTAINS(faultOf([] { readTextMap("###foo###\n#.......#\n#.......#\n"); }),
                        "line 1, column 5");
    }

    void randomMapsRoundTrip() {
        for (int seed = 0; seed < 4000; ++seed) {
            Random random(seed);
            const Map map = randomMap(random, seed % 3 == 0 ? 12 : 4, seed % 2 == 0);
            QVERIFY(readProject(writeProject({map})).map == map);
            if (map.start == map.goal) {
                continue;
            }
            checkReadsAs(writeDrawnMap(map), map);
            if (!map.grid.hasTerrain()) {
                checkReadsAs(writeMatrix(map), map);
                QVERIFY(readMovingAiMap(writeMovingAiMap(map.grid)).grid == map.grid);
            }
        }
    }

    void aProjectKeepsEverything() { QVERIFY(readProject(writeProject(fullProject())) == fullProject()); }

    void formatVersion1OpensWhole() {
        QVERIFY(readProject(contentsOf(sourcePath("tests/samples/version-1.wayfront"))) == fullProject());
    }

    void damagedInputGivesAValueOrAnInputError() {
        const Project project = fullProject();
        const std::vector<std::pair<std::string, std::function<void(std::string_view)>>> parsers{
            {writeProject(project), readProject},
            {writeDrawnMap(project.map), readTextMap},
            {writeMatrix(project.map), readTextMap},
            {"grid = [[0, 1.0, 0],\n [0, 0, 1e0],]", readTextMap},
            {"int m[2][3] = {{1,0,1}, /* a */ {0,0,1}}; // b\nchar* s = \"x\";", readTextMap},
            {"maze = \"\"\"\n  #S#\n  #G#\n\"\"\"\nstart = (0, 1)", readTextMap},
            {"{\"m\": {\"w\": 3, \"h\": 1, \"data\": [0, 1, 0]}, \"start\": {\"x\": 0, \"y\": 0}}",
             readTextMap},
            {"{\"rows\": [\"#..\", \"..#\"], \"start\": [1, 0], \"goal\": [2, 0]}", readTextMap},
            {"+--+--+\n|S |  |\n+  +  +\n|    G|\n+--+--+", readTextMap},
            {" _ _ \n| |_|\n|_ _|", readTextMap},
            {"Title\n4 3\n0 0\n3 2\n,0,1,2,3\n0,0,1,0,0\n1,0,0,\"0\",1\n2,0,0,0,0", readTextMap},
            {"  0123\n0 █S█.\n1 █G..\n2 ████", readTextMap},
            {"X=wall,comma=floor,7=3", parseLegend},
            {writeMovingAiMap(project.map.grid), readMovingAiMap},
            {"version 1\n0\ta.map\t4\t2\t0\t0\t3\t1\t3.41421356\n", readScenario},
            {writeRosDescription({"a.pgm", *project.map.frame}), readRosDescription},
            {"astar:hybrid:weight=1.5:fibonacci", parseSpec}};
        Random random(1);
        for (const auto& parser : parsers) {
            QCOMPARE(faultOf([&] { parser.second(parser.first); }), "");
            int refused = 0;
            for (int i = 0; i < scaleFrom("WAYFRONT_MUTATIONS", 3000); ++i) {
                refused += static_cast<int>(
                    !faultOf([&] { parser.second(mutated(parser.first, random)); }).isEmpty());
            }
            QVERIFY(refused > 0);
        }
    }

    void rosThresholdsAreNotRounded() {
        QCOMPARE((RosDescription{"", {}, 0.65, 0.196}.tileOf(205)), kUnknown);
        QCOMPARE((RosDescription{"", {}, 0.65, 0.25}.tileOf(205)), kFloor);
    }

    void pathsAreWrittenInEachConvention() {
        const Map map{Grid({4, 2}), {}, {}, {}, WorldFrame{0.5, {10, 20}}};
        const std::vector<Point> path{{2, 0}, {3, 0}};
        QCOMPARE(writePath(PathFormat::Csv, path, map), "x,y\n2,0\n3,0\n");
        VERIFY_CONTAINS(writePath(PathFormat::Python, path, map).c_str(), "(0, 2), (0, 3)");
        VERIFY_CONTAINS(writePath(PathFormat::Ros, path, map).c_str(), "x: 11.25, y: 20.75");
    }

    void textStaysTextInTables() {
        QCOMPARE(toCsv({{"=1+1", "a,\"b\"", "-3"}}), "'=1+1,\"a,\"\"b\"\"\",-3\n");
    }

    void rosConventionsAreThoseOfNav2() {
        QCOMPARE((RosDescription{"", {}, 0.65, 0.196, false, RosMode::Raw}.greys()[kUnknown]), 255);
        QCOMPARE((std::array{rosGreyOf(255, 0, 0), rosGreyOf(0, 255, 0), rosGreyOf(0, 0, 255),
                             rosGreyOf(205, 205, 205)}),
                 (std::array{76, 149, 29, 205}));
        VERIFY_CONTAINS(writePath(PathFormat::Ros, {}, {Grid({1, 1}), {}, {}, {}, WorldFrame{}}).c_str(),
                        "poses: []\n");
    }
};

WAYFRONT_TEST(TextFormatsTest)

} // namespace wayfront::test

#include "text_formats_test.moc"
