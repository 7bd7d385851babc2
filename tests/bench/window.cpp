#include "tests/bench/suites.h"
#include "tests/driver/driver.h"
#include "ui/io/map_formats.h"
#include "ui/window/file_flows.h"

#include <QElapsedTimer>

namespace wayfront::bench {
namespace {

using test::Driver;
using Act = std::function<void(Driver&)>;

struct Flow {
    std::string name;
    Act act;
    std::vector<Act> before{};
};

Act pressing(int key, Qt::KeyboardModifiers modifiers = {}) {
    return [=](Driver& user) { user.press(key, modifiers); };
}

Act choosing(const QString& command) {
    return [=](Driver& user) { user.choose(command); };
}

Act drawingWith(int toolKey) {
    return [=](Driver& user) {
        const int side = user.map().grid.width();
        user.press(toolKey);
        user.drag({{side / 4, side / 5}, {side / 2, side * 4 / 5}});
    };
}

Act writing(const QString& command, const QString& name) {
    return [=](Driver& user) {
        user.expectFileDialog(user.file(name));
        if (command == "save-as" && !name.endsWith(".wayfront")) {
            user.expectMessage(QDialogButtonBox::Yes);
        }
        user.choose(command);
    };
}

Act seeking(int step) {
    return [=](Driver& user) {
        user.bench().player.seek(step);
        user.waitForRest();
    };
}

void pointAtTheGoal(const Driver& user) {
    user.hover(*user.map().goal);
}

void addEditingFlows(std::vector<Flow>& flows) {
    const Act invert = pressing(Qt::Key_I, Qt::ControlModifier);
    flows.insert(flows.end(), {{"edit/brush", drawingWith(Qt::Key_B)},
                               {"edit/line", drawingWith(Qt::Key_L)},
                               {"edit/box", drawingWith(Qt::Key_X)},
                               {"edit/fill", drawingWith(Qt::Key_F)},
                               {"edit/invert", invert},
                               {"edit/undo", pressing(Qt::Key_Z, Qt::ControlModifier), {invert}},
                               {"edit/radius", [](Driver& user) { user.type("Radius", "3"); }}});
    for (const GeneratorInfo& generator : generatorTable()) {
        const std::string name(generator.name);
        const auto generateAndWatch = [name](Driver& user) {
            user.bench().maze.options.size = user.map().grid.size();
            user.choose(QString::fromStdString("generate-" + name));
            user.waitForPlayingToEnd();
        };
        flows.push_back({"generate/" + name, generateAndWatch});
    }
}

void addSearchFlows(std::vector<Flow>& flows) {
    for (const AlgorithmInfo& algorithm : algorithmTable()) {
        const auto pick = [&algorithm](Driver& user) {
            user.pick("Planner", QString::fromStdString(algorithm.label.str()));
        };
        flows.push_back({"solve/" + std::string(algorithm.name), &Driver::solveToEnd, {pick}});
    }
    const Act solve = &Driver::solveToEnd;
    const Act compare = pressing(Qt::Key_F6);
    const auto clicking = [](const char* button) {
        return [button](Driver& user) { user.clickButton(button); };
    };
    const auto playOut = [](Driver& user) {
        user.press(Qt::Key_Space);
        user.waitForPlayingToEnd();
    };
    const auto pointAtTheFront = [](Driver& user) {
        const Run& run = *searchesOf(user.bench().kit).runIn(0);
        user.bench().selection.hover(
            run.layout().point(run.history().takenIn(user.bench().player.step()).cell));
        user.waitForRest();
    };
    const auto drive = [](Driver& user) {
        user.bench().document.editSetup([](Setup& setup) { setup.mode = kDriveMode; });
        user.press(Qt::Key_Period);
    };
    flows.insert(flows.end(),
                 {{"study/play", playOut, {solve}},
                  {"study/rewind", pressing(Qt::Key_Home), {solve}},
                  {"study/edit", drawingWith(Qt::Key_B), {solve}},
                  {"study/clear", pressing(Qt::Key_Escape), {solve}},
                  {"study/shade", choosing("shade-f"), {solve}},
                  {"study/explain", pressing(Qt::Key_F4), {solve, seeking(500'000)}},
                  {"study/point", pointAtTheFront, {solve, seeking(1'000'000)}},
                  {"study/breakpoint", pressing(Qt::Key_F9), {solve, pointAtTheGoal}},
                  {"study/run-to-cell", pressing(Qt::Key_R), {solve, seeking(0), pointAtTheGoal}},
                  {"solve/landmarks", solve, {[](Driver& user) { user.pick("Heuristic", "Landmarks"); }}},
                  {"solve/formula", solve, {[](Driver& user) { user.pick("Heuristic", "Formula"); }}},
                  {"solve/ties", solve, {[](Driver& user) { user.pick("Ties", "Oldest first"); }}},
                  {"study/present", choosing("present"), {solve}},
                  {"field/solve", choosing("field")},
                  {"field/edit", drawingWith(Qt::Key_B), {choosing("field")}},
                  {"fleet/scatter", clicking("Scatter"), {choosing("fleet")}},
                  {"compare/solve", compare},
                  {"compare/difference", clicking("Difference"), {compare, pressing(Qt::Key_End)}},
                  {"compare/first-difference", clicking("First difference"), {compare}},
                  {"drive/start", drive},
                  {"drive/on", seeking(20'000), {drive}},
                  {"drive/edit", drawingWith(Qt::Key_B), {drive, seeking(1000)}}});
}

void addFileFlows(std::vector<Flow>& flows) {
    for (const MapFormat& format : mapFormatTable()) {
        if (format.write == nullptr) {
            continue;
        }
        const QString name = "map." + format.suffixes.front();
        const auto store = [name](Driver& user) {
            saveFile(user.file(name), user.bench().document.project());
        };
        const auto open = [name](Driver& user) {
            user.window().files().open(user.file(name));
            user.waitForRest();
        };
        const auto addANote = [](Driver& user) { // So that every other format has something to leave out.
            user.bench().document.edit({}, [](Project& project) { project.note = "a note"; });
        };
        flows.push_back({"save/" + name.toStdString(), writing("save-as", name), {addANote}});
        flows.push_back({"open/" + name.toStdString(), open, {store, [](Driver& user) { user.draw("SG"); }}});
    }
    const Act solve = &Driver::solveToEnd;
    flows.insert(flows.end(), {{"export/png", writing("export-picture", "p.png"), {solve}},
                               {"export/svg", writing("export-picture", "p.svg"), {solve}},
                               {"export/gif", writing("export-animation", "p.gif"), {solve}},
                               {"export/path", writing("export-path", "p.csv"), {solve}},
                               {"export/clipboard", choosing("copy-path-python"), {solve}}});
}

/// The time shown is until the work has ended; the counter is the event loop's longest wait.
void timeFlow(benchmark::State& state, const Flow& flow, const Map& map) {
    Driver user({1600, 1000});
    user.load({map});
    for (const Act& act : flow.before) {
        act(user);
    }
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
            Driver().waitForRest();
        }
    })->Iterations(1);
    std::vector<Flow> flows;
    addEditingFlows(flows);
    addSearchFlows(flows);
    addFileFlows(flows);
    for (const int side : {60, 3000, kMaxSide}) {
        for (const char* kind : {"random", "winding"}) {
            for (const Flow& flow : flows) {
                add("window/" + std::to_string(side) + "/" + kind + "/" + flow.name, [=](auto& state) {
                    timeFlow(state, flow, sampleMap(kind, side));
                })->Iterations(1);
            }
        }
    }
}

} // namespace wayfront::bench
