#include "tests/bench/suites.h"
#include "tests/driver/driver.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QGraphicsScene>

namespace wayfront::bench {
namespace {

constexpr QSize kViewSize(1600, 1000);

/// A real window with a canvas of kViewSize, half way through a search.
class PlayingWindow {
public:
    /// `zoom` is how many times the fitted map is enlarged, or if negative, the pixels across a cell.
    /// A `stride` of 0 plays at the window's usual speed, which shows any search in six seconds.
    PlayingWindow(int side, int zoom, int stride) {
        user_.window().resize(user_.window().size() + kViewSize - user_.canvas().size());
        user_.load({sampleMap("random", side)});
        user_.pick("Planner", "Dijkstra");
        user_.solveToEnd();
        Workbench& bench = user_.bench();
        stride_ = stride > 0 ? stride : bench.player.length() / 360;
        bench.player.seek(std::min(bench.player.length() / 2, zoom < 0 ? 1'000'000 : Player::kEnd));
        user_.waitForRest();
        if (zoom != 1) {
            const auto& film = dynamic_cast<const SearchFilm&>(*bench.player.films().front());
            const Point front = film.run().layout().point(film.cursor().focus());
            const View view = user_.canvas().view();
            bench.camera.zoom(view, {}, zoom < 0 ? -zoom / view.cellSize : zoom);
            bench.camera.lookAt(user_.canvas().view(), QPointF(front.x, front.y));
        }
        user_.waitForRest();
    }

    /// Steps, there and back so as never to reach the end, and repaints the whole window's changes.
    void showNextFrame() {
        Player& player = user_.bench().player;
        player.seek(player.target() + (frames_++ % 8 < 4 ? -stride_ : stride_));
        QCoreApplication::sendPostedEvents();
    }

private:
    test::Driver user_;
    int stride_ = 1;
    int frames_ = 0;
};

double secondsForOneItemPerCell(const Map& map) {
    QGraphicsScene scene;
    for (int y = 0; y < map.grid.height(); ++y) {
        for (int x = 0; x < map.grid.width(); ++x) {
            scene.addRect(x, y, 1, 1, Qt::NoPen, Theme::light().colourOf(map.grid.at({x, y})));
        }
    }
    QGraphicsView view(&scene);
    view.resize(kViewSize);
    view.show();
    view.fitInView(scene.sceneRect(), Qt::KeepAspectRatio);
    QCoreApplication::processEvents();
    view.viewport()->repaint(); // The first frame also builds the scene's index.
    QElapsedTimer timer;
    timer.start();
    view.viewport()->repaint();
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

} // namespace

void addFrameBenchmarks() {
    const auto addFrames = [](const std::string& name, int side, int zoom, int stride) {
        add("frame/" + name + "/" + std::to_string(side), [=](auto& state) {
            PlayingWindow window(side, zoom, stride);
            for ([[maybe_unused]] const auto iteration : state) {
                window.showNextFrame();
            }
        })->Iterations(200);
    };
    for (const int zoom : {1, 2, 4, 8, -8, -16, -50}) {
        for (const int side : {256, 4096}) {
            addFrames(std::to_string(std::abs(zoom)) + (zoom < 0 ? "px" : "x"), side, zoom, 100);
        }
    }
    addFrames("usual-speed", 4096, 1, 0);
    add("frame/against-items/1000", [](auto& state) {
        const double items = secondsForOneItemPerCell(sampleMap("random", 1000));
        PlayingWindow window(1000, 1, 0);
        for ([[maybe_unused]] const auto iteration : state) {
            window.showNextFrame();
        }
        state.counters["times_faster"] =
            benchmark::Counter(items, benchmark::Counter::kIsIterationInvariantRate);
    })->Iterations(200);
}

} // namespace wayfront::bench
