#include "core/maze/generators.h"
#include "tests/support/oracle.h"
#include "tests/support/registry.h"
#include "ui/modes/solve/search_film.h"
#include "ui/render/carving_film.h"
#include "ui/render/picture.h"

#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>
#include <QTemporaryDir>
#include <QTest>

namespace wayfront::test {

class RenderingTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<SearchFilm> filmOf(const Map& map, Algorithm algorithm = Algorithm::AStar) {
        Solver solver(map.grid, map.rules);
        return std::make_shared<SearchFilm>(
            std::make_shared<const Run>(solver, Query{*map.start, *map.goal, {algorithm}}));
    }

    static QImage fitted(const Map& map, const Film& film, double pixelRatio = 1) {
        QImage image(QSize(200, 200) * pixelRatio, QImage::Format_RGB32);
        image.setDevicePixelRatio(pixelRatio);
        image.fill(Qt::white);
        View view = View::fitting(map.grid.size(), {0, 0, 200, 200});
        view.pixelRatio = pixelRatio;
        QPainter painter(&image);
        paintStage(painter, view, {{map}, Ground(map.grid), film, Theme::light()});
        return image;
    }

    static int pixelsUnlike(const QImage& a, const QImage& b, int tolerance) {
        int count = 0;
        for (int i = 0; i < a.width() * a.height(); ++i) {
            const QPoint at(i % a.width(), i / a.width());
            count += static_cast<int>(std::abs(qGray(a.pixel(at)) - qGray(b.pixel(at))) > tolerance);
        }
        return count;
    }

private Q_SLOTS:
    void zoomedOutThinThingsStayVisible() {
        for (const double ratio : {1.0, 1.5, 2.0}) {
            const int across = qRound(190 * ratio);
            const Map map{Grid({2000, 2000}), Point{0, 777}, Point{1999, 777}};
            const QImage empty = fitted(map, Film(), ratio);
            const auto film = filmOf(map);
            film->seek(1998);
            QVERIFY(pixelsUnlike(fitted(map, *film, ratio), empty, 60) > across * 0.9); // The frontier.
            film->seek(film->length());
            QVERIFY(pixelsUnlike(fitted(map, *film, ratio), empty, 120) > across * 0.9); // The path.
            for (const int row : {1001, 1002, 1003, 1007}) {
                Map walled = map;
                walled.grid.fill({row, 0, 2000}, kWall);
                QVERIFY(pixelsUnlike(fitted(walled, Film(), ratio), empty, 60) > across);
            }
        }
    }

    void zoomedOutAMazeIsATextureWithAPath() {
        const Map map = generate({Generator::Dfs, {1001, 1001}});
        const auto film = filmOf(map);
        for (const double ratio : {1.0, 1.5, 2.0}) {
            film->seek(0);
            const QImage image = fitted(map, *film, ratio);
            QVERIFY(pixelsUnlike(image, image.transformed(QTransform::fromScale(1, -1)), 15) >
                    image.width() * image.height() / 5);
            film->seek(film->length());
            const QImage solved = fitted(map, *film, ratio);
            const std::vector<Point>& path = film->run().solution().path;
            const Point middle = path[path.size() / 2];
            QCOMPARE(solved.pixelColor(qFloor((middle.x + 0.5) * image.width() / 1001),
                                       qFloor((middle.y + 0.5) * image.width() / 1001)),
                     Theme::light().path);
        }
    }

    void aWanderingFilmLooksLikeAFreshOne() {
        const Map map = generate({Generator::Dfs, {301, 301}});
        const auto film = filmOf(map, Algorithm::Bidirectional);
        Random random(1);
        for (int i = 0; i < 20; ++i) {
            film->seek(random.below(film->length() * 3 / 2));
            const auto fresh = film->remaker()();
            fresh->seek(film->step());
            QCOMPARE(fitted(map, *film), fitted(map, *fresh));
        }
    }

    void aFilmThatGoesInSlicesEndsUpTheSame() {
        const MazeOptions options{Generator::Dfs, {301, 301}};
        const auto trace = std::make_shared<Trace>();
        const Map map = generate(options, {}, trace.get());
        for (const auto& film : Films{filmOf(map), std::make_shared<CarvingFilm>(options, trace)}) {
            for (const int target : {film->length(), film->length() / 2, film->length() + 9, 0}) {
                while (!film->hasReached(target)) {
                    film->approach(target, 700);
                }
                const auto fresh = film->remaker()();
                fresh->seek(target);
                QCOMPARE(fitted(map, *film), fitted(map, *fresh));
            }
        }
    }

    void jumpsAndSightLinesAreDrawnFromTheirParents() {
        Map map{Grid({25, 25}), Point{1, 2}, Point{23, 2}, {Moves::Eight}};
        for (int y = 0; y < 10; ++y) {
            map.grid.set({18, y}, kWall);
        }
        const auto colourAt = [&](const SearchFilm& film, QPointF cell) {
            return fitted(map, film).pixelColor(((cell + QPointF(0.5, 0.5)) * 8).toPoint());
        };
        // The first jump sweeps to 9,10 and then runs past the end of the wall.
        const auto jumps = filmOf(map, Algorithm::Jps);
        jumps->seek(1);
        QCOMPARE(colourAt(*jumps, {5, 6}), Theme::light().open);
        QCOMPARE(colourAt(*jumps, {14, 10}), Theme::light().open);
        QCOMPARE(colourAt(*jumps, {10, 6}), Theme::light().floor);

        const auto sights = filmOf(map, Algorithm::Theta);
        sights->seek(12);
        const auto [cell, bend, parent] =
            sights->run().stretchOf(sights->run().history().openedIn(12).back());
        QVERIFY(parent == map.start && cell.x > 10);
        const QColor halfway = colourAt(*sights, QPointF(cell.x + parent.x, cell.y + parent.y) / 2);
        QVERIFY(halfway.green() > halfway.red() + 100);
    }

    void zoomedInACellShowsItsOwnGAndHAndF() {
        const auto cellOf = [](Point start, Point goal) {
            const Map map{Grid({12, 1}), start, goal};
            const auto film = filmOf(map);
            film->seek(5 - start.x);
            QImage image(80, 80, QImage::Format_RGB32);
            QPainter painter(&image);
            paintStage(painter, {image.rect(), {-400, 0}, 80},
                       {{map}, Ground(map.grid), *film, Theme::light()});
            return image;
        };
        const auto agreements = [usual = cellOf({2, 0}, {9, 0})](const QImage& other) {
            QList<bool> same;
            for (const QRect part : {QRect(2, 2, 30, 24), QRect(48, 2, 30, 24), QRect(24, 44, 32, 26)}) {
                same << (usual.copy(part) == other.copy(part));
            }
            return same;
        };
        QCOMPARE(agreements(cellOf({1, 0}, {9, 0})), (QList{false, true, false}));
        QCOMPARE(agreements(cellOf({2, 0}, {8, 0})), (QList{true, false, false}));
        QCOMPARE(agreements(cellOf({1, 0}, {8, 0})), (QList{false, false, true}));
    }

    void theThreePictureFormatsDecodeToTheSameScene() {
        const QTemporaryDir folder;
        const Map map = generate({Generator::Prim, {71, 41}});
        const auto film = filmOf(map);
        Progress progress;
        for (const char* name : {"p.png", "p.svg", "p.gif"}) {
            writePicture(folder.filePath(name), {{map}, map.grid, {film}, film->length()}, progress);
        }
        const QImage png(folder.filePath("p.png"));
        QImage svg(png.size(), QImage::Format_RGB32);
        QPainter painter(&svg);
        QSvgRenderer(folder.filePath("p.svg")).render(&painter);
        QVERIFY(pixelsUnlike(png, svg, 40) < png.width() * png.height() / 100);

        QImageReader gif(folder.filePath("p.gif"));
        const QImage first = gif.read();
        QImage last = first;
        while (gif.canRead()) {
            last = gif.read();
        }
        const int cell = 11;
        const auto colourOf = [](const QImage& image, Point at) {
            return image.pixelColor(14 + (at.x * cell) + 5, 36 + (at.y * cell) + 5);
        };
        const Point onPath = film->run().solution().path[20];
        QCOMPARE(colourOf(first, onPath), Theme::light().floor);
        QCOMPARE(colourOf(last, onPath), Theme::light().path);
        QCOMPARE(colourOf(last, {0, 0}), Theme::light().wall);

        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, writePicture(folder.filePath("q.gif"), {{map}, map.grid, {film}, 99}, progress));
        QVERIFY(!QFile::exists(folder.filePath("q.gif")));
    }
};

WAYFRONT_TEST(RenderingTest)

} // namespace wayfront::test

#include "rendering_test.moc"
