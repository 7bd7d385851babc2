#include "core/formats/wayfront_file.h"
#include "tests/driver/driver.h"
#include "tests/support/faults.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "ui/modes/fleet/delivery_film.h"

#include <QAbstractButton>
#include <QImageReader>
#include <QLabel>
#include <QTest>

namespace wayfront::test {

class FleetsTest : public QObject {
    Q_OBJECT

    static const Fleet& robots(const Driver& user) { return user.bench().document.project().robots; }

    static void openCorridor(const Driver& user) {
        user.draw("##.####\nS.....G");
        user.choose("fleet");
        user.drag({{0, 1}, {6, 1}});
        user.drag({{6, 1}, {0, 1}});
        user.solveToEnd();
    }

private Q_SLOTS:
    void robotsAreDraggedPlannedUndoneAndSaved() {
        Driver user;
        openCorridor(user);
        VERIFY_CONTAINS(user.result(), "Sum of costs 15, proved optimal");
        QVERIFY(user.colourAtCentre({3, 1}) != user.bench().theme.floor);
        user.click({6, 1});
        VERIFY_CONTAINS(user.result(), "Robot 0 goes from 0,1 to 6,1");
        QCOMPARE(robots(user).size(), 2U);

        user.drag({{3, 1}, {6, 1}});
        VERIFY_CONTAINS(user.caption(), "robots 0 and 2 have the same goal");
        user.click({3, 1}, Qt::RightButton);
        QCOMPARE(robots(user).size(), 2U);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(robots(user).size(), 3U);
        user.press(Qt::Key_Z, Qt::ControlModifier);

        user.expectFileDialog(user.file("two.wayfront"));
        user.choose("save");
        const Project saved = readProject(contentsOf(user.file("two.wayfront")));
        QVERIFY(saved.robots == robots(user) && saved.setup.mode == kFleetMode);

        user.click({2, 0}, Qt::MiddleButton);
        VERIFY_CONTAINS(user.caption(), "Unsolvable");
        user.choose("fleet");
        QVERIFY(user.bench().tools.kind() == ToolKind::Wall);
    }

    void eachWayOfShowingAFleet() {
        const Driver user;
        openCorridor(user);
        user.pick("Show", "Each on its own");
        VERIFY_CONTAINS(user.result(), "robots 0 and 1 collide at 3,1 at tick 3");
        user.bench().player.seek(3);
        QCOMPARE(user.colourAtCentre({3, 1}), user.bench().theme.goal);

        user.pick("Show", "Steps of CBS");
        VERIFY_CONTAINS(user.caption(), "a meeting in a corridor");
        VERIFY_CONTAINS(user.result(), "Either robot");
        user.press(Qt::Key_End);
        VERIFY_CONTAINS(user.result(), "optimal");

        user.press(Qt::Key_F6);
        VERIFY_CONTAINS(user.caption(1), "sum of costs 15");
        VERIFY_CONTAINS(user.caption(2), "left it no way");
        VERIFY_CONTAINS(user.caption(3), "not valid");

        user.clickButton("moves-8");
        VERIFY_CONTAINS(user.find<QLabel>("fleet-hint").text(), "leave aside moves 8");
    }

    void plansGoOutAndComeIn() {
        Driver user;
        openCorridor(user);
        user.expectFileDialog(user.file("plan.txt"));
        user.choose("export-plan-by-robot");
        QVERIFY(contentsOf(user.file("plan.txt")).starts_with("Agent 0: (1,0)->"));
        user.expectFileDialog(user.file("plan.gif"));
        user.choose("export-animation");
        QCOMPARE(QImageReader(user.file("plan.gif")).imageCount(), user.bench().player.length() + 1);

        putContents(user.file("bad.txt"),
                    "solution=\n0:(1,1),(4,1),\n1:(2,1),(3,1),\n2:(3,1),(2,1),\n3:(4,1),(1,1),\n");
        user.expectFileDialog(user.file("bad.txt"));
        user.choose("open-plan");
        VERIFY_CONTAINS(user.result(), "swap 2,1 and 3,1 at tick 2");
        QCOMPARE(user.bench().player.step(), 2);
        QVERIFY((robots(user)[0] == Robot{{1, 1}, {4, 1}}));

        putContents(user.file("two.scen"), "version 1\n0 a.map 7 2 0 1 2 0 3\n0 a.map 7 2 5 1 3 1 2\n");
        user.type("Robots", "1");
        user.expectFileDialog(user.file("two.scen"));
        user.choose("robots-from-scenario");
        QVERIFY((robots(user) == Fleet{{{0, 1}, {2, 0}}}));
    }

    void cancelKeepsTheBestPlanSoFar() {
        Driver user;
        user.load(
            {.map = {Grid({24, 24})}, .setup = {.mode = std::string(kFleetMode), .fleet = {.seconds = 600}}});
        user.type("Robots", "250");
        user.setPatient(false);
        user.clickButton("Scatter");
        QVERIFY(QTest::qWaitFor([&user] { return user.find("Sum of costs").isVisible(); }, 30000));
        user.bench().activity.busyJobs().back()->cancel();
        user.waitForRest();
        VERIFY_CONTAINS(user.result(), "above the lower bound");
        user.find<QAbstractButton>("Congestion").click();
        QVERIFY(user.bench().player.films().front()->marks() != nullptr);
    }

    void robotsKeepGoingRoundANewWall() {
        const Driver user;
        user.choose("example-busy-warehouse");
        const auto film = [&] {
            return std::dynamic_pointer_cast<DeliveryFilm>(user.bench().player.films().front());
        };
        user.bench().player.seek(60);
        QTRY_COMPARE(film()->step(), 60);
        const std::int64_t delivered = film()->now().deliveries;
        QVERIFY(delivered > 0);
        VERIFY_CONTAINS(user.result(), "deliveries a tick");

        const Point cell = film()->now().robots->front().start;
        user.click(cell, Qt::MiddleButton);
        QCOMPARE(user.bench().player.length(), 60);
        user.press(Qt::Key_End);
        QTRY_COMPARE(film()->step(), 160);
        QCOMPARE(film()->robotAt(cell), -1);
        QVERIFY(film()->now().deliveries > delivered);
    }
};

WAYFRONT_TEST(FleetsTest)

} // namespace wayfront::test

#include "fleets_test.moc"
