#include "tests/driver/driver.h"
#include "tests/support/files.h"
#include "tests/support/oracle.h"
#include "tests/support/registry.h"
#include "ui/io/map_formats.h"
#include "ui/modes/field/field_film.h"
#include "ui/window/file_flows.h"

#include <QComboBox>
#include <QSlider>
#include <QTest>

namespace wayfront::test {

/// Acts at random without waiting for the window's work to end, and checks what it shows.
class RandomActionsTest : public QObject {
    Q_OBJECT

    static void checkRun(const Run& run, const Map& map) {
        QVERIFY(run.layout().size() == map.grid.size() && run.query().start == map.start &&
                run.query().goal == map.goal);
        if (map.rules.radius == 0 && !run.solution().caveat) {
            const auto shortest = naiveShortest(map.grid, map.rules.moves, *map.start, *map.goal);
            QVERIFY(std::abs(shortest.value_or(0) - run.solution().cost) < kTolerance);
            QVERIFY(naivePathCost(map.grid, map.rules.moves, run.solution().path));
        }
    }

    static void checkWhatIsShown(const Driver& user) {
        const Workbench& bench = user.bench();
        const Map& map = user.map();
        QVERIFY(isFree(map.grid.at(*map.start)) && isFree(map.grid.at(*map.goal)));
        QVERIFY(map.rules.radius > 0 ? bench.shown.ground().grid().size() == map.grid.size()
                                     : bench.shown.ground().grid() == map.grid);
        for (const auto& film : bench.player.films()) {
            for (const Pyramid* layer : {film->ground(), film->marks()}) {
                QVERIFY(layer == nullptr || layer->size() == map.grid.size());
            }
            if (const auto* field = dynamic_cast<const FieldFilm*>(film.get());
                field != nullptr && map.rules.radius == 0) {
                QVERIFY(field->field().goals() == bench.document.project().goalAndWaypoints());
                QVERIFY(field->path().empty() || naivePathCost(map.grid, map.rules.moves, field->path()));
            }
            if (const auto* search = dynamic_cast<const SearchFilm*>(film.get())) {
                // With waypoints, the last leg is shown.
                Map leg = map;
                const std::vector<Stop>& vias = bench.document.project().trip.vias;
                if (!vias.empty()) {
                    leg.start = search->run().query().start;
                    leg.goal = search->run().query().goal;
                    QVERIFY(leg.start == map.start || std::ranges::contains(vias, *leg.start, &Stop::cell));
                }
                checkRun(search->run(), leg);
            }
        }
    }

    static void useTheMouse(const Driver& user, Random& random) {
        const auto cell = [&] {
            return randomPoint(random, {user.map().grid.width() + 2, user.map().grid.height() + 2}) -
                   Point{1, 1};
        };
        const Qt::MouseButton button =
            std::array{Qt::LeftButton, Qt::LeftButton, Qt::RightButton, Qt::MiddleButton}[random.below(4)];
        const int pane = random.below(static_cast<int>(user.bench().player.films().size()));
        switch (random.below(8)) {
        case 0:
            user.wheel({random.below(300) * 1.0, 100}, random.below(9) - 4);
            break;
        case 1:
            user.hover(cell(), pane);
            break;
        case 2:
            user.mouse(QEvent::MouseButtonPress, user.canvas().view().centreOf(cell()), button);
            break;
        case 3:
            user.drag({*user.map().goal, cell()});
            break;
        case 4:
            user.click(cell(), button, pane);
            break;
        default:
            user.drag({cell(), cell()}, button, pane);
        }
    }

    static void useAKey(const Driver& user, Random& random) {
        using namespace Qt;
        static constexpr std::array kPlain{
            Key_B,     Key_E,    Key_T,      Key_L,        Key_X,    Key_F,     Key_S,      Key_G,
            Key_P,     Key_W,    Key_I,      Key_N,        Key_R,    Key_F5,    Key_F5,     Key_F5,
            Key_F5,    Key_F4,   Key_F6,     Key_F7,       Key_F9,   Key_Space, Key_Period, Key_Period,
            Key_Comma, Key_Home, Key_End,    Key_Escape,   Key_Left, Key_Down,  Key_Return, Key_Delete,
            Key_U,     Key_D,    Key_PageUp, Key_PageDown, Key_O,    Key_V,     Key_K};
        static constexpr std::array kWithControl{Key_Z, Key_Z, Key_Y, Key_G, Key_I, Key_L, Key_0};
        random.chance(75) ? user.press(kPlain[random.below(kPlain.size())])
                          : user.press(kWithControl[random.below(kWithControl.size())], ControlModifier);
    }

    static void useAPanel(Driver& user, Random& random) {
        switch (random.below(14)) {
        case 9:
            user.choose(std::array{"fleet", "quiz", "field", "present"}[random.below(4)]);
            break;
        case 10:
            if (user.bench().document.setup().mode.starts_with(kFleetMode)) {
                user.drag({*user.map().start, randomPoint(random, user.map().grid.size())});
                QTest::keyClick(&user.find<QComboBox>("Show"), random.chance(50) ? Qt::Key_Down : Qt::Key_Up);
            }
            break;
        case 0:
            user.clickButton(
                "moves-" +
                QString::fromUtf8(movesTable()[random.below(user.map().grid.hasLevels() ? 6 : 4)].name));
            break;
        case 1:
            user.clickButton(std::array{"Add a pane", "Remove this pane", "Difference",
                                        "First difference"}[random.below(4)]);
            break;
        case 2:
            user.type(random.chance(50) ? "Columns" : "Rows", QString::number(1 + random.below(40)));
            break;
        case 3:
            user.type(random.chance(50) ? "Radius" : "Sensor",
                      QString::number(std::max(0, random.below(6) - 3)));
            break;
        case 4:
            user.find<QSlider>("Timeline").setValue(random.below(200));
            break;
        case 5:
            user.expectSizeDialog(
                {1 + random.below(30), 1 + random.below(30), random.chance(50) ? 1 : 1 + random.below(8)});
            user.choose("resize");
            break;
        case 6:
            user.window().resize(800 + random.below(300), 560 + random.below(100));
            break;
        case 7:
            user.type("Levels", QString::number(std::max(1, random.below(8) - 2)));
            break;
        case 8:
            if (user.map().grid.hasLevels()) {
                user.clickButton(std::array{"Add level", "Copy level", "Delete level", "Cut away",
                                            "Follow"}[random.below(5)]);
            }
            break;
        default: {
            auto& combo = user.find<QComboBox>(std::array{"Planner", "Planner", "Generator", "Heuristic",
                                                          "Heuristic", "Ties", "Pilot"}[random.below(7)]);
            QTest::keyClick(&combo, random.chance(50) ? Qt::Key_Down : Qt::Key_Up);
        }
        }
    }

    static void open(Driver& user, Random& random) {
        saveFile(user.file("m.wayfront"), {random.chance(50) ? randomLevels(random, 9, false)
                                                             : randomMap(random, 30, random.chance(30))});
        user.bench().tools.cancel();
        if (user.bench().document.isModified()) {
            user.expectMessage(QDialogButtonBox::Discard);
        }
        user.window().files().open(user.file("m.wayfront"));
    }

private Q_SLOTS:
    void whatIsShownAlwaysBelongsToTheMap() {
        constexpr int kActionsInASitting = 250;
        const int firstSeed = scaleFrom("WAYFRONT_FIRST_SEED", 0);
        for (int seed = firstSeed;
             seed < firstSeed + (scaleFrom("WAYFRONT_ACTIONS", 2000) / kActionsInASitting); ++seed) {
            Random random(seed);
            Driver user({900, 600});
            user.setPatient(false);
            Map original = user.map();
            for (int action = 0; action < kActionsInASitting; ++action) {
                const int kind = random.below(100);
                if (kind == 0) {
                    open(user, random);
                    original = user.map();
                } else if (kind < 20) {
                    useAPanel(user, random);
                } else {
                    kind < 55 ? useTheMouse(user, random) : useAKey(user, random);
                }
                checkWhatIsShown(user);
                QVERIFY2(!QTest::currentTestFailed(),
                         qPrintable(QString("seed %1, action %2").arg(seed).arg(action)));
            }
            if (seed % 4 == 3) {
                continue; // Close in the middle of whatever is going on.
            }
            user.setPatient(true);
            user.bench().tools.cancel();
            user.press(Qt::Key_Escape);
            while (user.bench().document.history().canUndo()) {
                user.press(Qt::Key_Z, Qt::ControlModifier);
            }
            QVERIFY2(user.map() == original && user.bench().document.project().movers.empty(),
                     qPrintable(QString("seed %1").arg(seed)));
        }
    }
};

WAYFRONT_TEST(RandomActionsTest)

} // namespace wayfront::test

#include "random_actions_test.moc"
