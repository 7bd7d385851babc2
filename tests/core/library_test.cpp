#include "core/formats/field_formats.h"
#include "core/formats/query_lines.h"
#include "core/formats/text_map.h"
#include "core/grid/arrays.h"
#include "core/search/solver.h"
#include "core/search/spec.h"
#include "tests/support/faults.h"
#include "tests/support/oracle.h"
#include "tests/support/registry.h"

#include <QTest>

#include <sstream>

namespace wayfront::test {

class LibraryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFieldLeadsEveryCellToItsNearestGoal() {
        for (int seed = 0; seed < 80; ++seed) {
            Random random(seed);
            const Map map =
                seed % 4 == 0 ? randomLevels(random, 5, seed % 8 == 0) : randomMap(random, 10, seed % 2 == 0);
            const Moves moves = movesTable()[random.below(movesTable().size())].id;
            const FlowField field(map.grid, {moves}, {*map.start, *map.goal});
            Rect::of(map.grid.size()).forEachCell([&](Point cell) {
                constexpr double kNone = 1e9;
                const auto costTo = [&](Point goal) {
                    return isFree(map.grid.at(cell))
                               ? naiveShortest(map.grid, moves, cell, goal).value_or(kNone)
                               : kNone;
                };
                const double least = std::min(costTo(*map.start), costTo(*map.goal));
                QVERIFY(std::abs(field.distanceAt(cell).value_or(kNone) - least) < 1e-5);
                QVERIFY(least == kNone
                            ? field.pathFrom(cell).empty()
                            : std::abs(naivePathCost(map.grid, moves, field.pathFrom(cell)).value_or(-1) -
                                       least) < 1e-5);
            });
        }
    }

    void aFieldIsWrittenAsTheManualSays() {
        const FlowField field(readTextMap("..#\n..#").grid, {Moves::Eight}, {{0, 0}});
        const auto written = [&](decltype(&writeFieldCsv) write) {
            std::ostringstream out;
            write(out, field, {});
            return out.str();
        };
        QCOMPARE(written(writeFieldCsv),
                 "x,y,distance,dx,dy\n0,0,0,0,0\n1,0,1,-1,0\n0,1,1,0,-1\n1,1,1.414214,-1,-1\n");
        VERIFY_CONTAINS(written(writeFieldJson).c_str(), "\"distances\":[[0,1,null],\n[1,1.414214,null]]");
        QCOMPARE(written(writeFieldArrows), "G←#\n↑↖#\n");
    }

    void aCallersArrayMakesAGridOrAnError() {
        QVERIFY(gridOfCosts({3, 2}, std::array{1, 0, 9, 1, 1, 2}) == readTextMap(".#9\n..2").grid);
        QVERIFY(gridOfWalls({3, 1}, std::vector{false, true, false}) == readTextMap(".#.").grid);
        VERIFY_CONTAINS(faultOf([] { gridOfCosts({2, 1}, std::array<std::uint8_t, 2>{1, 10}); }), "not 10");
        VERIFY_CONTAINS(faultOf([] { gridOfCosts({2, 1}, std::array{1.0, 2.5}); }), "not 2.5");
        VERIFY_CONTAINS(faultOf([] { gridOfCosts({2, 2}, std::array{1, 1}); }), "4 values");
        for (const int cost : {-1, 10, 11, 12, 100, 257}) {
            VERIFY_CONTAINS(faultOf([cost] { Grid({2, 2}).set({}, cost); }), "from 1 to 9");
        }
    }

    void theNearestReachableCellStandsInForAGoal() {
        Solver solver(readTextMap("..#..\n..#..\n.##..").grid);
        QVERIFY((solver.nearestReachable({0, 2}, {4, 1}) == Point{1, 1}));
        QVERIFY((solver.nearestReachable({0, 0}, {2, 0}) == Point{1, 0}));
        QVERIFY((solver.nearestReachable({0, 0}, {-5, 9}) == Point{0, 2}));
        QVERIFY((solver.nearestReachable({0, 0}, {1, 1}) == Point{1, 1}));
    }

    void allCoresGiveTheAnswersOfOne() {
        Random random(3);
        const Map map = randomMap(random, 60, true);
        Solver solver(map.grid);
        const SearchOptions options = parseSpec("astar:landmarks");
        std::vector<double> costs(50);
        solver.onAllCores(costs.size(), options, [&](Solver& own, std::size_t index) {
            costs[index] = own.solve({*map.start, *map.goal, options}).cost;
        });
        QVERIFY(costs == std::vector(50, solver.solve({*map.start, *map.goal}).cost));
    }

    void queriesAreReadHoweverTheyArePunctuated() {
        const Map map{Grid({9, 9})};
        for (const char* text :
             {"1,2 3,4", "1 2 3 4\r\n", "sx,sy,gx,gy\n1,2,3,4", "# one\n\n(1, 2) -> (3, 4) # why",
              "[[1,2],[3,4]]", "1;2;3;4", "Trips 2027\nid,Goal X,Goal Y,start_row,start_col\n7,3,4,2,1",
              "x1,x2,y1,y2\n1,3,2,4", "1,2->3,4", "\"1,2\",\"3,4\"", "{\"goal\": [3, 4], \"start\": [1, 2]}",
              "version 1\n0\ta.map\t9\t9\t1\t2\t3\t4\t2.8"}) {
            const QueryLines queries(text, map);
            QVERIFY2(queries.lines().size() == 1 &&
                         queries.read(queries.lines()[0]) == std::pair(Stop{{1, 2}}, Stop{{3, 4}}),
                     text);
        }
        VERIFY_CONTAINS(faultOf([&] { std::ignore = QueryLines("row,col,row,col\n1,2,3,4", map); }),
                        "columns");
        const QueryLines damaged("#DIV/0!,2,3,4\n1,2 3", map);
        VERIFY_CONTAINS(faultOf([&] { std::ignore = damaged.read(damaged.lines().at(0)); }), "#DIV/0!");
        VERIFY_CONTAINS(faultOf([&] { std::ignore = damaged.read(damaged.lines().at(1)); }),
                        "a start and a goal");
    }

    void aMistypedNameGetsTheNearest() {
        for (const auto& [typed, meant] : {std::pair("dijsktra", "dijkstra"),
                                           {"A*", "astar"},
                                           {"jps-plus", "jps+"},
                                           {"bidir", "bidirectional"},
                                           {"astar:manhatan", "manhattan"},
                                           {"astar:h=landmark", "landmarks"},
                                           {"astar:wieght=2", "weight"}}) {
            VERIFY_CONTAINS(faultOf([&] { parseSpec(typed); }),
                            std::string("did you mean \"").append(meant).append("\"").c_str());
        }
        QVERIFY(!QString(faultOf([] { parseSpec("quantum"); })).contains("did you mean"));
    }
};

WAYFRONT_TEST(LibraryTest)

} // namespace wayfront::test

#include "library_test.moc"
