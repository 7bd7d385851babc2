#include "core/formats/text_map.h"
#include "core/grid/shapes.h"
#include "core/maze/generators.h"
#include "core/trace/cursor.h"
#include "tests/support/oracle.h"
#include "tests/support/registry.h"

#include <QTest>

namespace wayfront::test {

class GeneratorsTest : public QObject {
    Q_OBJECT

    static std::int64_t passagesIn(const Grid& grid) {
        std::int64_t count = 0;
        for (int y = 1; y < grid.height(); ++y) {
            for (int x = 1; x < grid.width(); ++x) {
                if (grid.at({x, y}) != kWall) {
                    count += grid.at({x - 1, y}) + grid.at({x, y - 1});
                }
            }
        }
        return count;
    }

    static void checkPerfect(const Map& map) {
        const Size size = map.grid.size();
        QVERIFY(size.width % 2 == 1 && size.height % 2 == 1);
        QVERIFY((map.start == Point{1, 1} && map.goal == Point{size.width - 2, size.height - 2}));
        std::int64_t reached = 0;
        for (const Span span : floodShape(map.grid, *map.start)) {
            QVERIFY(span.y > 0 && span.y < size.height - 1 && span.left > 0 && span.right < size.width);
            reached += span.right - span.left;
        }
        QCOMPARE(reached, map.grid.cellsOf(kFloor));
        QCOMPARE(passagesIn(map.grid), reached - 1);
    }

private Q_SLOTS:
    void mazesArePerfectAndEveryMapIsSolvable() {
        for (const auto& generator : generatorTable()) {
            for (std::uint64_t seed = 0; seed < 40; ++seed) {
                Random random(seed);
                const Map map = generate({generator.id, {3 + random.below(40), 3 + random.below(40)}, seed});
                QVERIFY(naiveShortest(map.grid, Moves::Four, *map.start, *map.goal));
                if (generator.isMaze) {
                    checkPerfect(map);
                }
            }
        }
    }

    void theTraceEndsAtTheMap() {
        for (const auto& generator : generatorTable()) {
            const MazeOptions options{generator.id, {31, 18}, 5, 30, 40};
            Trace trace;
            const Map map = generate(options, {}, &trace);
            QVERIFY(map == generate(options));
            Cursor cursor(trace);
            cursor.seek(trace.steps());
            for (int i = 0; i < map.grid.size().area(); ++i) {
                const Point point{i % map.grid.width(), i / map.grid.width()};
                QCOMPARE(cursor.states()[trace.layout().cell(point)] ^ generator.initial, map.grid.at(point));
            }
        }
    }

    void loopsAddCycles() {
        const Grid grid = generate({.loops = 50}).grid;
        QVERIFY(passagesIn(grid) > grid.cellsOf(kFloor));
    }

    void densityIsHonoured() {
        const Grid grid = generate({Generator::Random, {200, 200}, 1, 30}).grid;
        QVERIFY(std::abs(grid.cellsOf(kWall) - 12'000) < 400);
    }

    void aSeedKeepsItsMaze() {
        QCOMPARE(QString::fromStdString(writeDrawnMap(generate({Generator::Dfs, {9, 7}, 7}))),
                 "#########\n#S......#\n#######.#\n#...#...#\n#.#.#.###\n#.#....G#\n#########\n");
    }

    void aHugeMazeNeedsNoRecursion() { checkPerfect(generate({Generator::Dfs, {4095, 4095}})); }
};

WAYFRONT_TEST(GeneratorsTest)

} // namespace wayfront::test

#include "generators_test.moc"
