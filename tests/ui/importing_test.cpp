#include "core/formats/text_map.h"
#include "core/maze/generators.h"
#include "tests/driver/driver.h"
#include "tests/support/faults.h"
#include "tests/support/files.h"
#include "tests/support/oracle.h"
#include "tests/support/registry.h"
#include "ui/io/image_map.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>
#include <QTest>
#include <QToolButton>
#include <QtEndian>

namespace wayfront::test {

class ImportingTest : public QObject {
    Q_OBJECT

    struct Look {
        double wall;
        double room;
        int margin = 0;
        QColor ink = Qt::black;
        QColor gridLines{};
        bool hasMarks = false;
        const char* suffix = "png";
    };

    static QImage pictureOf(const Map& map, const Look& look) {
        const auto at = [&](int index) {
            return look.margin + (std::floor(index / 2.0) * (look.wall + look.room)) +
                   (index % 2 * look.wall);
        };
        const auto rectOf = [&](Point cell) {
            return QRectF(QPointF(at(cell.x), at(cell.y)), QPointF(at(cell.x + 1), at(cell.y + 1)));
        };
        QImage image(qRound(at(map.grid.width())) + look.margin, qRound(at(map.grid.height())) + look.margin,
                     QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        for (int i = 0; i < map.grid.size().area(); ++i) {
            const Point cell{i % map.grid.width(), i / map.grid.width()};
            const QRectF rect = rectOf(cell);
            const QRect pixels(rect.topLeft().toPoint(), rect.bottomRight().toPoint() - QPoint(1, 1));
            painter.fillRect(pixels, map.grid.at(cell) == kWall ? look.ink : Qt::white);
            if (look.gridLines.isValid()) {
                painter.fillRect(pixels.x(), pixels.y(), pixels.width(), 1, look.gridLines);
                painter.fillRect(pixels.x(), pixels.y(), 1, pixels.height(), look.gridLines);
            }
        }
        painter.setPen(Qt::NoPen);
        painter.setRenderHint(QPainter::Antialiasing);
        for (const auto& [cell, colour] :
             {std::pair(*map.start, QColor(0, 160, 40)), std::pair(*map.goal, QColor(220, 20, 20))}) {
            painter.setBrush(look.hasMarks ? colour : Qt::transparent);
            painter.drawEllipse(rectOf(cell).center(), look.room / 3, look.room / 3);
        }
        return image;
    }

    static QString tiled(const QString& layers, const QString& more = {}) {
        return "<?xml version='1.0'?><map orientation='orthogonal' " + more + ">" + layers + "</map>";
    }
    static QString layer(const QString& name, const QString& how, const QString& data) {
        return "<layer name='" + name + "' width='3' height='1'><data " + how + ">" + data +
               "</data></layer>";
    }
    static std::pair<Map, Reading> read(const QString& text) {
        return Draft::ofText(text.toStdString()).read();
    }

    template <class Widget>
    static Widget& childOf(const QDialog& dialog, const QString& name) {
        const QList<Widget*> all = dialog.findChildren<Widget*>();
        const auto found = std::ranges::find(all, name, &QWidget::accessibleName);
        return found != all.end() ? **found
                                  : throw std::runtime_error("no widget named " + name.toStdString());
    }

private Q_SLOTS:
    void aPictureOfAMazeGivesItsCells() {
        const QTemporaryDir folder;
        const std::vector<Look> looks{{6, 6},
                                      {3, 3},
                                      {7.4, 7.4},
                                      {8, 8, 15},
                                      {2, 14},
                                      {1, 9, 4},
                                      {3, 17.5, 20},
                                      {4, 12},
                                      {12, 6, 10},
                                      {8, 8, 0, QColor(200, 200, 200)},
                                      {2, 14, 9, QColor(40, 90, 220)},
                                      {10, 10, 0, QColor(200, 30, 30)},
                                      {12, 12, 0, Qt::black, Qt::black},
                                      {12, 12, 10, Qt::black, Qt::gray},
                                      {10, 10, 0, Qt::black, Qt::white},
                                      {10, 10, 0, Qt::black, {}, true},
                                      {2, 16, 8, Qt::black, {}, true, "jpg"},
                                      {9, 9, 5, Qt::black, {}, false, "jpg"}};
        for (int seed = 0; seed < scaleFrom("WAYFRONT_MUTATIONS", 3000) / 250; ++seed) {
            Map maze = generate({Generator::Dfs,
                                 {11 + (2 * (seed % 5)), 9 + (2 * (seed % 4))},
                                 static_cast<std::uint64_t>(seed)});
            if (seed % 2 == 0) {
                maze.grid.set(*maze.start - Point{0, 1}, kFloor);
                maze.grid.set(*maze.goal + Point{0, 1}, kFloor);
            }
            for (const Look& look : looks) {
                const QString path = folder.filePath(QString("m.") + look.suffix);
                QVERIFY(pictureOf(maze, look).save(path));
                const auto [map, reading] = openFile(path).draft->read();
                QVERIFY2(map.grid == maze.grid && reading.isSure() &&
                             (look.hasMarks ? map == maze : !map.start),
                         qPrintable(QString("seed %1, look %2: ").arg(seed).arg(&look - looks.data()) +
                                    toString(map.grid.size()).c_str() + reading.doubt.str().c_str()));
            }
        }
    }

    void paleHairlinesStayWholeAndAFrameIsAskedAbout() {
        const Map maze = generate({Generator::Dfs, {41, 41}, 3});
        const auto readingOf = [](const QImage& image) { return Draft(bitmapOf(image)).read(); };
        for (const int side : {107, 118, 131, 149}) {
            const Map map =
                readingOf(pictureOf(maze, {1, 11})
                              .scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation))
                    .first;
            const auto cellOf = [&](Point room) {
                return Point{((2 * room.x) + 1) * map.grid.width() / 82,
                             ((2 * room.y) + 1) * map.grid.height() / 82};
            };
            const double scale = map.grid.width() / 41.0;
            QVERIFY2(*naiveShortest(map.grid, Moves::Four, cellOf({1, 1}), cellOf({39, 39})) >
                         0.6 * scale * *naiveShortest(maze.grid, Moves::Four, {1, 1}, {39, 39}),
                     qPrintable(QString::number(side)));
        }
        QImage framed = pictureOf(maze, {2, 14, 20});
        QPainter(&framed).drawRect(framed.rect().adjusted(0, 0, -1, -1));
        VERIFY_CONTAINS(readingOf(framed).second.doubt.str().c_str(), "a frame");
    }

    void aPixelForEachCellStaysSo() {
        const QTemporaryDir folder;
        const Map maze = generate({Generator::Dfs, {21, 21}});
        const Grid blocks = Draft(bitmapOf(pictureOf(maze, {4, 4, 8}))).read({.cellSize = 1}).first.grid;
        saveFile(folder.filePath("ours.png"), {Map{blocks}});
        QVERIFY(blocks.width() == 100 && loadFile(folder.filePath("ours.png")).project.map.grid == blocks);
        for (const GeneratorInfo& generator : generatorTable().first(7)) {
            for (const int side : {9, 40, 150}) {
                const Grid grid = generate({generator.id, {side, side}}).grid;
                QVERIFY(Draft(bitmapOf(imageOf(grid, {0, 255}).convertedTo(QImage::Format_RGB32)))
                            .read()
                            .first.grid == grid);
            }
        }
    }

    void thinWallsSurviveAChosenCellSize() {
        const Map maze = generate({Generator::Dfs, {21, 21}});
        const Grid grid = Draft(bitmapOf(pictureOf(maze, {1, 15}))).read({.cellSize = 4}).first.grid;
        const auto length = [](const Grid& each, Point start, Point goal) {
            return naiveShortest(each, Moves::Four, start, goal).value_or(0);
        };
        QCOMPARE_GE(length(grid, {2, 2}, {38, 38}), length(maze.grid, *maze.start, *maze.goal));
    }

    void oddPicturesAreRead() {
        const QTemporaryDir folder;
        putContents(folder.filePath("m.pbm"), "P1\n# 10\n3 2\n101\n001\n");
        QCOMPARE(writeDrawnMap(loadFile(folder.filePath("m.pbm")).project.map), "#.#\n..#\n");
        const Map maze = generate({Generator::Dfs, {11, 11}});
        QVERIFY(pictureOf(maze, {8, 8}).save(folder.filePath("m.jpg")));
        putContents(folder.filePath("no suffix"), contentsOf(folder.filePath("m.jpg")) + "trailer \xFF\xDA");
        QVERIFY(loadFile(folder.filePath("no suffix")).project.map.grid == maze.grid);
        QImage negative = pictureOf(maze, {2, 14, 10});
        negative.invertPixels();
        QVERIFY(Draft(bitmapOf(negative)).read().second.looksInverted);
        QVERIFY(Draft(bitmapOf(negative)).read({{.invert = true}}).first.grid == maze.grid);
    }

    void everyTiledEncodingGivesTheSameLayer() {
        const std::array<quint32, 3> tiles{qToLittleEndian(0x80000007U), qToLittleEndian(0x40000000U),
                                           qToLittleEndian(9U)};
        const QByteArray bytes(reinterpret_cast<const char*>(tiles.data()), sizeof tiles);
        const QString ground = layer("Ground", "encoding='csv'", "1,1,1");
        const QString zlib = qCompress(bytes).mid(4).toBase64();
        const QStringList maps{tiled(layer("Collision", "encoding='csv'", "\n2147483655,0,\n9") + ground),
                               tiled("<group>" + layer("walls", "", "<tile gid='7'/><tile/><tile gid='9'/>") +
                                     "</group>" + ground),
                               tiled(layer("walls", "encoding='base64'", bytes.toBase64())),
                               tiled(layer("walls", "encoding='base64' compression='zlib'", zlib)),
                               tiled(layer("walls", "encoding='base64' compression='gzip'",
                                           "H4sIAAAAAAACA2NngABOIAYAamBFcgwAAAA=")),
                               QString("{'layers':[{'type':'tilelayer','name':'Walls','width':3,'height':1,'"
                                       "data':[2147483655,0,9]}]}")
                                   .replace('\'', '"')};
        Random random(1);
        for (const QString& text : maps) {
            QCOMPARE(writeDrawnMap(read(text).first), "#.#\n");
            QVERIFY(read(text).second.isSure());
            int refused = 0;
            for (int i = 0; i < scaleFrom("WAYFRONT_MUTATIONS", 3000) / 10; ++i) {
                refused +=
                    static_cast<int>(!faultOf([&] {
                                          std::ignore =
                                              Draft::ofText(mutated(text.toStdString(), random)).read();
                                      }).isEmpty());
            }
            QVERIFY(refused > 0);
        }
        QVERIFY(!read(tiled(ground + layer("Trees", "encoding='csv'", "0,1,0"))).second.isSure());
        VERIFY_CONTAINS(faultOf([&] { read(tiled(ground, "infinite='1'")); }), "infinite");
        VERIFY_CONTAINS(
            faultOf([&] { read(tiled(layer("walls", "encoding='base64' compression='zstd'", zlib))); }),
            "zstd");
    }

    void aSaversGreyIsUnknown() {
        const QTemporaryDir folder;
        const auto middleOf = [&](const char* name) {
            return loadFile(folder.filePath(name)).project.map.grid.at({1, 0});
        };
        putContents(folder.filePath("m.pgm"), "P2 3 1 255 0 205 254\n");
        QCOMPARE(middleOf("m.pgm"), kUnknown);
        putContents(folder.filePath("a.yaml"),
                    "image: C:\\maps\\m.pgm\nresolution: 0.1\norigin: [0, 0, -nan]\nnegate: "
                    "0\noccupied_thresh: 0.65\nfree_thresh: 0.25\n");
        const Loaded loaded = loadFile(folder.filePath("m.pgm"));
        QVERIFY((loaded.project.map.frame == WorldFrame{0.1, {}} &&
                 loaded.project.map.rules.moves == Moves::Eight));
        VERIFY_CONTAINS(loaded.remark.str().c_str(), "nav2's reading");
        QCOMPARE(middleOf("a.yaml"), kUnknown);
        putContents(folder.filePath("m.pgm"), "P2 3 1 255 0 205 250\n");
        QCOMPARE(middleOf("a.yaml"), kFloor);
    }

    void theDialogComesOnlyWhenUnsureOrAskedFor() {
        Driver user;
        QGuiApplication::clipboard()->setText("XXXX\nXS E\nXXXX");
        user.choose("paste");
        QCOMPARE(writeDrawnMap(user.map()), "####\n#S.G\n####\n");

        QGuiApplication::clipboard()->setText("S.T\n~.G\n##.");
        user.expectDialog([](QDialog& dialog) {
            VERIFY_CONTAINS(dialog.findChild<QLabel*>("reason")->text(), "not clear what \"T\"");
            QTest::keyClick(&childOf<QComboBox>(dialog, "Meaning of T"), Qt::Key_Home);
            QTest::keyClick(&childOf<QComboBox>(dialog, "Meaning of ~"), Qt::Key_End);
            QTRY_VERIFY(dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Open)->isEnabled());
            dialog.accept();
        });
        user.choose("paste");
        QCOMPARE(writeDrawnMap(user.map()), "S.#\n9.G\n##.\n");

        user.draw("SG");
        QImage image(40, 20, QImage::Format_RGB32);
        image.fill(Qt::black);
        QPainter(&image).fillRect(10, 0, 10, 10, Qt::white);
        QVERIFY(image.save(user.file("plan.bmp")));
        user.expectFileDialog(user.file("plan.bmp"));
        user.expectDialog([](QDialog& dialog) {
            childOf<QSpinBox>(dialog, "Cell size").setValue(10);
            childOf<QToolButton>(dialog, "Swap walls and floor").click();
            QTRY_VERIFY(dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Open)->isEnabled());
            dialog.accept();
        });
        user.choose("open-with-legend");
        QVERIFY((user.map().grid.size() == Size{4, 2} && user.map().grid.cellsOf(kWall) == 1 &&
                 user.map().grid.at({1, 0}) == kWall));
    }

    void aHugeTextIsRefusedFromItsStart() {
        const QTemporaryDir folder;
        for (const std::string& start :
             {std::string(2'000'000, '#'), "[[" + QString("0,").repeated(1'000'000).toStdString(),
              std::string("type octile\nheight 9000\nwidth 9000\nmap\n").append(2'000'000, '.')}) {
            // The rest is zero bytes, which would be refused as binary if they were reached.
            putContents(folder.filePath("m.txt"), start);
            QVERIFY(QFile::resize(folder.filePath("m.txt"), 500 << 20));
            VERIFY_CONTAINS(faultOf([&] { loadFile(folder.filePath("m.txt")); }), "8192");
        }
    }
};

WAYFRONT_TEST(ImportingTest)

} // namespace wayfront::test

#include "importing_test.moc"
