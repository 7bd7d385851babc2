#include "tests/bench/suites.h"
#include "tests/driver/driver.h"
#include "ui/io/map_formats.h"
#include "ui/window/file_flows.h"

#include <QElapsedTimer>

namespace wayfront::bench {
namespace {

using test::Driver;

struct Flow {
    const char* name;
    std::function<void(Driver&)> act;
    std::function<void(Driver&)> prepare = [](Driver& /*user*/) {};
};

void drawAcross(const Driver& user, int toolKey) {
    const int side = user.map().grid.width();
    user.press(toolKey);
    user.drag({{side / 4, side / 5}, {side / 2, side * 4 / 5}, {side * 3 / 4, side / 2}});
}

std::vector<Flow> flows() {
    const auto solve = [](Driver& user) { user.solveToEnd(); };
    const auto key = [](int code, Qt::KeyboardModifiers modifiers = {}) {
        return [=](Driver& user) { user.press(code, modifiers); };
    };
    const auto tool = [](int code) { return [code](Driver& user) { drawAcross(user, code); }; };
    const auto save = [](Driver& user) {
        user.expectFileDialog(user.file("map.wayfront"));
        user.choose("save-as");
    };
    return {
        {"brush", tool(Qt::Key_B)},
        {"line", tool(Qt::Key_L)},
        {"box", tool(Qt::Key_X)},
        {"fill", tool(Qt::Key_F)},
        {"invert", key(Qt::Key_I, Qt::ControlModifier)},
        {"undo", key(Qt::Key_Z, Qt::ControlModifier), key(Qt::Key_I, Qt::ControlModifier)},
        {"radius", [](Driver& user) { user.type("Radius", "3"); }},
        {"generate", key(Qt::Key_G, Qt::ControlModifier),
         [](Driver& user) { user.bench().maze.size = user.map().grid.size(); }},
        {"solve", solve},
        {"rewind", key(Qt::Key_Home), solve},
        {"resolve", tool(Qt::Key_B), solve},
        {"explain",
         [](Driver& user) {
             user.bench().player.seek(500'000);
             user.press(Qt::Key_F4);
         },
         solve},
        {"compare", key(Qt::Key_F6)},
        {"drive",
         [](Driver& user) {
             user.press(Qt::Key_F7);
             user.press(Qt::Key_End);
         }},
        {"save", key(Qt::Key_S, Qt::ControlModifier), save},
        {"open",
         [](Driver& user) {
             user.window().files().open(user.file("map.wayfront"));
             user.settle();
         },
         [save](Driver& user) {
             save(user);
             user.draw("SG");
         }},
    };
}

/// The time shown is until the work has ended; the counter is the longest that input had to wait.
void timeFlow(benchmark::State& state, const Flow& flow, int side) {
    Driver user({1600, 1000});
    user.load({sampleMap("random", side)});
    flow.prepare(user);
    QElapsedTimer sinceBeat;
    qint64 longest = 0;
    QTimer heartbeat;
    QObject::connect(&heartbeat, &QTimer::timeout, [&] { longest = std::max(longest, sinceBeat.restart()); });
    heartbeat.start(0);
    sinceBeat.start();
    for ([[maybe_unused]] const auto iteration : state) {
        flow.act(user);
    }
    state.counters["longest_stall_ms"] = static_cast<double>(std::max(longest, sinceBeat.elapsed()));
}

} // namespace

void addWindowBenchmarks() {
    add("window/start-up", [](auto& state) {
        for ([[maybe_unused]] const auto iteration : state) {
            Driver().settle();
        }
    })->Iterations(1);
    for (const int side : {60, 3000, 8192}) {
        for (const Flow& flow : flows()) {
            add(std::string("window/") + flow.name + "/" + std::to_string(side), [=](auto& state) {
                timeFlow(state, flow, side);
            })->Iterations(1);
        }
    }
}

} // namespace wayfront::bench
