#include "core/grid/edits.h"
#include "tests/driver/driver.h"
#include "ui/window/application.h"

#include <QAbstractButton>
#include <QDir>
#include <QTest>

// Makes the pictures in docs/images, in the folder given.
// NOLINTNEXTLINE(bugprone-exception-escape): an exception should end this program loudly.
int main(int argc, char** argv) {
    using namespace wayfront;
    test::isolateApplication();
    const wayfront::Application application(argc, argv);
    const QDir folder(QApplication::arguments().value(1));
    folder.mkpath(".");
    test::Driver user;
    bool saved = true;
    const auto shoot = [&](const char* name, int step) {
        user.bench().player.seek(step);
        user.waitForRest();
        QTest::qWait(150);
        saved = user.window().grab().save(folder.filePath(name)) && saved;
    };

    user.pick("Generator", "Kruskal's maze");
    for (const auto& [field, value] :
         {std::pair("Columns", "33"), {"Rows", "25"}, {"Loops", "45"}, {"Seed", "12"}}) {
        user.type(field, value);
    }
    user.clickButton("Generate");
    user.load({user.map()});
    user.press(Qt::Key_I);
    user.solveToEnd();
    user.press(Qt::Key_F4);
    user.hover({23, 21});
    shoot("window.png", user.bench().player.length() * 2 / 3);
    user.choose("example-first-steps");
    user.hover({2, 7});
    shoot("explain.png", 24);
    user.press(Qt::Key_F4);

    Project caves{generate({Generator::Caves, {57, 47}, 3})};
    caves.map.rules.moves = Moves::Eight;
    caves.setup = {{{Algorithm::Dijkstra}, {Algorithm::AStar}, {Algorithm::Jps}}, "compare"};
    user.load(caves);
    user.solveToEnd();
    user.expectFileDialog(folder.absoluteFilePath("race.gif"));
    user.choose("export-animation");

    caves.setup = {};
    caves.trip.vias = {{nearestStandable(caves.map.grid, {}, {14, 34}).value_or(Point())}};
    user.load(caves);
    user.choose("field");
    shoot("field.png", 0);

    user.choose("example-bfs-on-terrain");
    shoot("compare.png", Player::kEnd);
    const QSize usual = user.window().size();
    user.window().resize(1280, 980);
    user.choose("example-tower");

    user.load({user.map()});
    user.press(Qt::Key_D);
    user.solveToEnd();
    QTest::qWait(200);
    shoot("tower.png", Player::kEnd);
    user.window().resize(usual);

    user.choose("example-busy-warehouse");
    user.bench().player.seek(300);
    user.waitForRest();
    user.find<QAbstractButton>("Congestion").click();
    shoot("fleet.png", 300);
    user.choose("theme-dark");
    user.choose("example-unknown-maze");
    shoot("drive.png", 47);
    return saved ? 0 : 1;
}
