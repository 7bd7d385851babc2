#include "core/formats/symbols/reading.h"
#include "core/formats/text_map.h"
#include "core/grid/edits.h"
#include "core/maze/generators.h"
#include "tests/support/faults.h"
#include "tests/support/registry.h"

#include <QTest>

namespace wayfront::test {

class SymbolsTest : public QObject {
    Q_OBJECT

    /// How a kind of file spells a map. In the texts round the rows, %W and %H are its size, %S and
    /// %G its endpoints, and %L labels for its columns; before a row, %Y is its number.
    struct Style {
        QString wall;
        QString floor;
        QString between{};
        QString marks{}; ///< The start's and the goal's, or none.
        QString before{};
        QString rowBegin{};
        QString rowEnd{};
        QString after{};
    };

    static Map mazeOf(int seed) {
        Random random(seed);
        const int width = 7 + (2 * random.below(6));
        return generate(
            {Generator::Dfs, {width, width + 2 + (2 * random.below(3))}, static_cast<std::uint64_t>(seed)});
    }

    static std::string spelled(const Map& map, const Style& style) {
        QString text = style.before;
        QStringList labels;
        for (int x = 0; x < map.grid.width(); ++x) {
            labels << QString::number(style.between.isEmpty() ? x % 10 : x);
        }
        for (int y = 0; y < map.grid.height(); ++y) {
            QStringList cells;
            for (int x = 0; x < map.grid.width(); ++x) {
                const bool isMarked =
                    !style.marks.isEmpty() && (map.start == Point{x, y} || map.goal == Point{x, y});
                const QString plain = map.grid.at({x, y}) == kWall ? style.wall : style.floor;
                cells << (isMarked ? style.marks.mid(map.start == Point{x, y} ? 0 : 1, 1) : plain);
            }
            text += QString(style.rowBegin)
                        .replace("%Y", QString::number(y).rightJustified(style.between.isEmpty() ? 2 : 0)) +
                    cells.join(style.between) + style.rowEnd + "\n";
        }
        const auto pair = [](Point point) { return QString("%1 %2").arg(point.x).arg(point.y); };
        return QString(text + style.after)
            .replace("%W", QString::number(map.grid.width()))
            .replace("%H", QString::number(map.grid.height()))
            .replace("%S", pair(*map.start))
            .replace("%G", pair(*map.goal))
            .replace("%L", labels.join(style.between))
            .toStdString();
    }

    static std::pair<Map, Reading> read(std::string_view text, const Answers& answers = {}) {
        return readSymbols(findTextGrids(text).options.front().read(), answers);
    }

    static QString doubtIn(std::string_view text) {
        return faultOf([&] { readTextMap(text); });
    }
    static std::string drawn(std::string_view text) { return writeDrawnMap(readTextMap(text)); }

private Q_SLOTS:
    void everyStyleGivesTheSameMazeUnasked() {
        const std::vector<Style> styles{
            {"X", " ", "", "SE"},
            {"x", "o", "", "se"},
            {"*", " ", "", "SG"},
            {"X", "*"},
            {"%", " ", "", "P."},
            {"█", " ", "", "AB"},
            {"#", "-", "", "SF"},
            {"#", "O", "", "SG"},
            {"#", "0", "", "SG"},
            {"1", ".", "", "SG"},
            {"1", " ", "", "SG"},
            {"0", " "},
            {"@", "."},
            {"⬛", "⬜"},
            {"w", "c", " "},
            {"#", ".", " ", "SG"},
            {"#", ".", ",", "SG"},
            {"\"#\"", "\".\"", ";"},
            {"1", "", ","},
            {"X", "", "\t", "SG"},
            {"0", "255", ","},
            {"255", "0", " "},
            {"100", "0", ","},
            {"-1", "0", ","},
            {"inf", "1", ","},
            {"TRUE", "FALSE", ","},
            {"False", "True", " "},
            {"1,0", "0,0", ";"},
            {"1", "0", ",", "23", ",,,\n", ",,", ",,"},
            {"#", " ", "", "SG", "%W %H\n"},
            {"#", ".", "", "SG", "%H\n%W\n"},
            {"#", " ", "", "SG", "Maze 3\n%Hx%W\n\n", "", "", "\nDrawn by hand\n"},
            {"1", "0", " ", "", "%W %H\n%S\n%G\n"},
            {"1", "0", "", "", "%W,%H\n", "", "", "start: %S\ngoal: %G\n"},
            {"1", "0", " ", "", "%L\n"},
            {"1", "0", ",", "", ",%L\n", "%Y,"},
            {"1", "0", ",", "", "", "%Y,"},
            {"#", ".", "", "SG", "   %L\n", "%Y "},
            {"true", "false", ", ", "", "[", "[", "],", "]"},
            {"#", ".", "", "SG", "[\n", "  \"", "\",", "]"},
            {"'#'", "' '", ", ", "",
             "import os\nDIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]\nmaze = [  # rows\n", "[", "],",
             "]\nprint(maze[0][1] % 2)\n"},
            {"#", " ", "", "SG", "maze = [\n", "list(\"", "\"),", "]"},
            {"#", ".", "", "SG", "def f():\n    return \"\"\"\n", "    ", "", "    \"\"\"\n"},
            {"1", "0", " ", "", "% it's a yard\nclear;\nm = [", "", ";", "];\nimagesc(m');"},
            {"1", "0", " ", "", "", "[", "]"},
            {"1", "0", ",", "", "#include <stdio.h>\nint main() {\nint m[%H][%W] = {\n", "{", "},",
             "};\nreturn m[0][0];\n}"},
            {"1", "0", ", ", "", "class A { int[][] m = new int[][] {\n", "new int[]{", "},", "}; }"},
            {"#", " ", "", "SG", "const char* m =\n", "\"", "\\n\"", ";"},
            {"1", "0", ", ", "", "m = np.array([\n", "[", "],", "], dtype=int)"}};
        for (int seed = 0; seed < 25; ++seed) {
            const Map maze = mazeOf(seed);
            for (const Style& style : styles) {
                const std::string text = spelled(maze, style);
                std::pair<Map, Reading> result;
                const QString fault = faultOf([&] { result = read(text); });
                const auto& [map, reading] = result;
                const bool hasEnds = !style.marks.isEmpty() || (style.before + style.after).contains("%S");
                QVERIFY2(map.grid == maze.grid && reading.isSure() && (hasEnds ? map == maze : !map.start),
                         qPrintable(fault + reading.doubt.str().c_str() + " in\n" + text.c_str()));
            }
        }
    }

    void costsAndUnknownCellsAreRead() {
        QCOMPARE(drawn("1,inf,6\n8,1,1"), ".#6\n8..\n");
        QCOMPARE(drawn("S 1 G"), "S#G\n");
        QCOMPARE(drawn("#12\n#.1"), "#.2\n#..\n");
        QCOMPARE(readTextMap("100,0,-1\n0,0,0").grid.at({2, 0}), kUnknown);
    }

    void wallArtBecomesRoomsBetweenWalls() {
        const char* expected = "#####\n#S#.#\n#.#.#\n#..G#\n#####\n";
        QCOMPARE(drawn("+--+--+\n|S |  |\n+  +  +\n|    G|\n+--+--+"), expected);
        QCOMPARE(drawn("  o---o---o\n  | S |   |\n  o   o   o\n  |     G |\n  o---o---o"), expected);
        QCOMPARE(drawn(" _ _ \n| | |\n|_ _|"), "#####\n#.#.#\n#.#.#\n#...#\n#####\n");
    }

    void jsonGivesItsGridAndItsEnds() {
        QCOMPARE(drawn("{\"grid\": [[0,1,0],[0,0,0]], \"start\": [0,0], \"goal\": [1,2]}"), "S#.\n..G\n");
        QCOMPARE(drawn("{\"width\": 3, \"height\": 2, \"cells\": [0,1,0,0,0,0], \"goal\": {\"row\": 0, "
                       "\"col\": 2}}"),
                 ".#G\n...\n");
        const char* ambiguous = "{\"grid\": [[0,0,0],[0,1,0],[0,0,0]], \"start\": [0,0], \"goal\": [0,2]}";
        VERIFY_CONTAINS(doubtIn(ambiguous), "row,column");
        QVERIFY((read(ambiguous, {.order = PairOrder::RowColumn}).first.goal == Point{2, 0}));
    }

    void whatIsUnclearIsAskedAndALegendSettlesIt() {
        for (const auto& [text, cause] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"..T\nT..", "\"T\""},
                 {"#####\n#O-O#\n###|#\n#O-O#", "not clear"},
                 {"#.*\n#..", "\"*\""},
                 {"0,0,0\n0,255,0\n0,0,0", "wall"},
                 {"0,1,0\n0,,1", "\"empty\""},
                 {"9,5,7\n8,13,3\n10,12,6", "bits"},
                 {"5 5\n#...\n...#", "size"},
                 {"#..\n..#\n\n.#..\n....", "differs in size"},
                 {"a = [[0,1,0],[0,0,0]]\nb = [[1,1,0],[0,0,0]]", "more than one grid"}}) {
            QVERIFY2(doubtIn(text).contains(cause), text);
        }
        const auto [map, reading] = read("T7.\n,.$", {parseLegend("T=wall, 7=3,,=unknown,$=goal")});
        QVERIFY(reading.isSure() && map.grid.at({0, 1}) == kUnknown);
        QCOMPARE(writeDrawnMap(map), "#3.\n#.G\n");
        QVERIFY(parseLegend(toString(reading.legend())) == reading.legend());
        QCOMPARE(writeDrawnMap(read("011\n001", {parseLegend("0=wall")}).first), "#..\n##.\n");
    }

    void zeroStaysFreeButTheOppositeIsNoticed() {
        for (int seed = 0; seed < 25; ++seed) {
            const Map maze = mazeOf(seed);
            const std::string text = spelled(maze, {"0", "1"});
            QVERIFY(read(text).second.looksInverted && read(text).first.grid.at({0, 0}) == kFloor);
            const auto [map, reading] = read(text, {.invert = true});
            QVERIFY(map.grid == maze.grid && reading.isSure());
        }
        QVERIFY(read("S,1,0\n0,1,G").second.looksInverted);
        QVERIFY(read("1000\n1101\n0100\n1111").second.looksInverted);
        QVERIFY(read("00000\n01010\n00000\n01100\n00000").second.isSure());
    }

    void gapsInAnOuterWallAreTheEndpoints() {
        Map map = readTextMap("###.#\n#...#\n#.###\n....#\n#####");
        suggestEndpoints(map);
        QVERIFY((map.start == Point{3, 0} && map.goal == Point{0, 3}));
    }

    void defaultEndpointsFitTheRadius() {
        Map map = readTextMap("#######\n#.....#\n#.....#\n#.....#\n#######");
        map.rules.radius = 1.2;
        suggestEndpoints(map);
        QVERIFY((map.start == Point{2, 2} && map.goal == Point{4, 2}));
    }

    void strayFormattingChangesNothing() {
        QCOMPARE(drawn("XXX  \nX X  \nXXX  "), "###\n#.#\n###\n");
        QCOMPARE(drawn(",0.0,1.0,2.0\n0.0,1.0,0.0,1.0\n1.0,0.0,0.0,1.0"), "#.#\n..#\n");
        QCOMPARE(drawn("{\"grid\": [{\"row\": [0,1,0]}, {\"row\": [0,0,0]}], \"start\": [\"1\", 2.0]}"),
                 ".#.\n..S\n");
    }

    void smallMapsKeepTheirCellsAndLoseTheirCaptions() {
        QCOMPARE(drawn(",,,,\n,,1,,\n,,1,,\n,,,,"), ".....\n..#..\n..#..\n.....\n");
        QCOMPARE(drawn("# # # # #\n# S     #\n# # #   #\n# G     #"), "#####\n#S..#\n###.#\n#G..#\n");
        QCOMPARE(drawn("1234\nS...\n.##.\n...G"), "S...\n.##.\n...G\n");
        QCOMPARE(drawn("1 S..\n2 .#.\n3 ..G"), "S..\n.#.\n..G\n");
        QCOMPARE(drawn("3 3\nS..\n.#.\n..G"), "S..\n.#.\n..G\n");
        QCOMPARE(drawn("2\n11\n00000000000\n01111111110"), "...........\n.#########.\n");
        QCOMPARE(drawn("2x2\n0 1\n0 0"), ".#\n..\n");
        QCOMPARE(drawn("P  \n   \n% ."), "S..\n...\n#.G\n");
    }

    void wallArtNeedsNoPluses() {
        const char* expected = "#####\n#.#.#\n#.#.#\n#...#\n#####\n";
        QCOMPARE(drawn(".--.--.\n|  |  |\n.  .  .\n|     |\n.--.--."), expected);
        QCOMPARE(drawn(" - -\n|.|.|\n\n|. .|\n - -"), expected);
    }
};

WAYFRONT_TEST(SymbolsTest)

} // namespace wayfront::test

#include "symbols_test.moc"
