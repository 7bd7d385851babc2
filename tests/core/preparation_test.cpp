#include "core/maze/generators.h"
#include "core/search/landmarks.h"
#include "core/search/planners/sight.h"
#include "core/search/solver.h"
#include "core/search/spec.h"
#include "tests/support/oracle.h"
#include "tests/support/registry.h"

#include <QTest>

namespace wayfront::test {

class PreparationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void landmarksCutTheSearchAndKeepItsCost() {
        for (const Generator generator : {Generator::Kruskal, Generator::Caves, Generator::Terrain}) {
            const Map map = generate({generator, {101, 101}, 5});
            Solver solver(map.grid, {Moves::Eight});
            const Solution plain = solver.solve({*map.start, *map.goal});
            const Solution guided = solver.solve({*map.start, *map.goal, parseSpec("astar:landmarks")});
            QCOMPARE(guided.cost, plain.cost);
            QVERIFY(!guided.caveat && guided.expanded * 2 < plain.expanded &&
                    guided.landmarks->places().size() >= 8);
        }
    }

    void landmarksAreConsistentInEveryRegion() {
        for (int seed = 0; seed < 60; ++seed) {
            Random random(seed);
            Map map =
                seed % 3 == 0 ? randomLevels(random, 7, seed % 2 == 0) : randomMap(random, 24, seed % 2 == 0);
            SearchSpace space;
            space.update(map.grid, {movesTable()[random.below(movesTable().size())].id});
            const Landmarks landmarks(space, {});
            const Cell goal = space.layout().cell(*map.goal);
            QCOMPARE(landmarks.between(goal, goal), 0);
            Rect::of(map.grid.size()).forEachCell([&](Point point) {
                const Cell cell = space.layout().cell(point);
                forEachDirection(space.stepsAt(cell), [&](Direction direction) {
                    QVERIFY(landmarks.between(cell, goal) <=
                            space.stepCost(cell, direction) +
                                landmarks.between(space.layout().step(cell, direction), goal));
                });
            });
        }
    }

    void anOpenedWallIsNotHiddenByOldLandmarks() {
        Grid grid({31, 31});
        Rect::spanning({15, 0}, {15, 29}).forEachCell([&](Point cell) { grid.set(cell, kWall); });
        Solver solver(grid);
        const Query query{{0, 0}, {30, 0}, parseSpec("astar:landmarks")};
        QCOMPARE(solver.solve(query).cost, 90.0);
        grid.set({15, 3}, kFloor);
        solver.setMap(grid, {});
        QCOMPARE(solver.solve(query).cost, 36.0);
    }

    void cancelledLandmarksLeaveNothingHalfMade() {
        Solver solver(Grid({40, 40}));
        const Query query{{0, 0}, {39, 20}, parseSpec("astar:landmarks")};
        Progress cancelled;
        cancelled.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, solver.solve(query, cancelled));
        QCOMPARE(solver.solve(query).cost, 59.0);
    }

    void aRepairedJumpTableIsAsGoodAsNew() {
        for (int seed = 0; seed < 12; ++seed) {
            Random random(seed);
            const Rules rules{seed % 2 == 0 ? Moves::Eight : Moves::Four};
            Grid grid =
                generate(
                    {.generator = Generator::Random, .size = {90, 60}, .seed = 1, .density = 1 + (3 * seed)})
                    .grid;
            Solver solver;
            for (int edit = 0; edit < 120; ++edit) {
                const Point corner = randomPoint(random, grid.size());
                const Tile tile = random.chance(50) ? kWall : kFloor;
                Rect::spanning(corner, grid.size().clamp(corner + Point{random.below(6), random.below(3)}))
                    .forEachCell([&](Point cell) { grid.set(cell, tile); });
                const Query query{
                    randomPoint(random, grid.size()), randomPoint(random, grid.size()), {Algorithm::JpsPlus}};
                grid.set(query.start, kFloor);
                grid.set(query.goal, kFloor);
                solver.setMap(grid, rules);
                if (random.chance(70)) {
                    const Solution repaired = solver.solve(query);
                    const Solution fresh = Solver(grid, rules).solve(query);
                    QVERIFY2(repaired.expanded == fresh.expanded && repaired.path == fresh.path,
                             qPrintable(QString("seed %1, edit %2").arg(seed).arg(edit)));
                }
            }
        }
    }

    void witnessesNeverChangeWhatIsSeen() {
        for (int seed = 0; seed < 150; ++seed) {
            Random random(seed);
            const Rules rules{movesTable()[seed % 4].id, seed % 3 == 0 ? 0.3 + (0.2 * random.below(6)) : 0};
            const Map map = generate({.generator = Generator::Random,
                                      .size = {44, 36},
                                      .seed = static_cast<std::uint64_t>(seed),
                                      .density = random.below(7)});
            SearchSpace space;
            space.update(map.grid, rules);
            const Layout& layout = space.layout();
            const Point corner = randomPoint(random, map.grid.size());
            const Sight sight(space);
            Labels labels;
            labels.fit(layout, kDiagonalCost);
            labels.reset();
            const std::vector<Cell> parents(layout.cellCount(), layout.cell(corner));
            const Witnesses witnesses{&labels, parents.data(), layout.cell(corner)};
            const auto look = [&] {
                std::vector<Cell> seeing;
                Rect::of(map.grid.size()).forEachCell([&](Point cell) {
                    if (cell != corner && space.costs()[layout.cell(cell)] != 0 &&
                        sight.connects(cell, corner, witnesses)) {
                        seeing.push_back(layout.cell(cell));
                    }
                });
                return seeing;
            };
            const std::vector<Cell> unaided = look();
            for (const Cell cell : unaided) {
                labels[cell] = random.chance(60) ? labels.origin() : labels[cell];
            }
            QVERIFY2(look() == unaided, qPrintable(QString("seed %1").arg(seed)));
        }
    }

    void aDynamicWeightExpandsNoCellThrice() {
        const Map map = generate({Generator::Terrain, {150, 150}, 2});
        for (const Moves moves : {Moves::Four, Moves::Eight}) {
            Solver solver(map.grid, {moves});
            const double least = solver.solve({*map.start, *map.goal}).cost;
            for (const double epsilon : {0.2, 2.0, 8.0}) {
                const Solution solution = solver.solve({*map.start, *map.goal, {.dynamicWeight = epsilon}});
                QVERIFY(solution.expanded <= 2 * 150 * 150 && solution.cost <= (1 + epsilon) * least);
            }
        }
    }
};

WAYFRONT_TEST(PreparationTest)

} // namespace wayfront::test

#include "preparation_test.moc"
