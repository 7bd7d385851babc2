#include "core/grid/edits.h"
#include "core/grid/inflation.h"
#include "core/grid/layout.h"
#include "core/grid/shapes.h"
#include "tests/support/faults.h"
#include "tests/support/oracle.h"
#include "tests/support/registry.h"

#include <QTest>

namespace wayfront::test {

class GridTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCopyIsUnchangedByEdits() {
        Grid grid({900, 40});
        const Grid copy = grid;
        grid.set({512, 30}, kWall);
        QCOMPARE(copy.cellsOf(kWall), 0);
        QVERIFY((changedAreas(copy, grid) == std::vector{Rect{512, 30, 513, 31}}));
    }

    void sizesPastTheLimitAreRefused() {
        QCOMPARE(checkedSize(kMaxSide, 1).width, 8192);
        VERIFY_CONTAINS(faultOf([] { checkedSize(8193, 1); }), "8192");
        VERIFY_CONTAINS(faultOf([] { checkedSize(5, 0); }), "8192");
    }

    void cellsAndPointsAgreeAtEveryWidth() {
        for (int width = 1; width <= kMaxSide; ++width) {
            const Layout layout({width, kMaxSide});
            for (const Point point : {Point{0, kMaxSide - 1}, Point{width - 1, kMaxSide - 1}}) {
                QVERIFY(layout.point(layout.cell(point)) == point);
            }
        }
    }

    void linesHaveNoGaps() {
        Random random(1);
        for (int i = 0; i < 200; ++i) {
            const Point from = randomPoint(random, {30, 30});
            const Point to = randomPoint(random, {30, 30});
            const std::vector<Point> cells = lineCells(from, to);
            QVERIFY(cells.front() == from && cells.back() == to);
            QVERIFY(naivePathCost(Grid({30, 30}), Moves::Four, cells));
        }
    }

    void inflationFollowsEdits() {
        for (int seed = 0; seed < 40; ++seed) {
            Random random(seed);
            Grid grid({1 + random.below(25), 1 + random.below(25)});
            Rules rules{.radius = random.below(24) / 4.0};
            Inflation inflation;
            for (int edit = 0; edit < 8; ++edit) {
                grid.set(randomPoint(random, grid.size()),
                         std::array{kWall, kWall, kUnknown, kFloor}[random.below(4)]);
                rules.crossUnknown = edit >= 6;
                const Grid& inflated = inflation.update(grid, rules);
                const Grid expected = naiveInflated(grid, rules);
                for (int i = 0; i < grid.size().area(); ++i) {
                    const Point cell{i % grid.width(), i / grid.width()};
                    QCOMPARE(isStandable(inflated, rules, cell), expected.at(cell) != kWall);
                }
            }
        }
    }

    void resizingKeepsTheContentAndItsPlaceInTheWorld() {
        Map map{Grid({4, 4}), Point{0, 0}, Point{1, 1}, {}, WorldFrame{0.5, {1, 2}}};
        map.grid.set({2, 1}, kWall);
        const WorldPoint before = map.frame->centreOf({2, 1}, map.grid.size());
        resize(map, {3, 9});
        QCOMPARE(map.grid.at({2, 1}), kWall);
        QVERIFY(map.frame->centreOf({2, 1}, map.grid.size()) == before);
    }

    void suggestedEndpointsKeepClearOfWalls() {
        Map map{Grid({90, 90})};
        for (const Span span : boxShape({0, 0}, {89, 89}, 1)) {
            map.grid.fill(span, kWall);
        }
        suggestEndpoints(map);
        QVERIFY((map.start == Point{4, 4} && map.goal == Point{85, 85}));
    }

    void endpointsEndUpOnFreeCells() {
        Map map{Grid({5, 1}, kWall), Point{0, 0}};
        map.grid.fill({0, 2, 5}, kFloor);
        repairEndpoints(map);
        QVERIFY((map.start == Point{2, 0} && map.goal == Point{4, 0}));
    }
};

WAYFRONT_TEST(GridTest)

} // namespace wayfront::test

#include "grid_test.moc"
