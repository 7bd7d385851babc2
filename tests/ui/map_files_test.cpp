#include "core/formats/ros.h"
#include "tests/support/faults.h"
#include "tests/support/files.h"
#include "tests/support/oracle.h"
#include "tests/support/registry.h"
#include "ui/io/image_map.h"
#include "ui/io/map_formats.h"

#include <QTemporaryDir>
#include <QTest>

namespace wayfront::test {

class MapFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whatAFormatClaimsToHoldComesBack() {
        const QTemporaryDir folder;
        for (const MapFormat& format : mapFormatTable()) {
            for (int seed = 0; seed < 30 && format.write != nullptr; ++seed) {
                Random random(seed);
                Map map = randomMap(random, 20, (format.holds & kTerrain) != 0 && seed % 2 == 0);
                if (map.start == map.goal || (format.holds & kEndpoints) == 0) {
                    map.start = map.goal = std::nullopt;
                }
                if ((format.holds & kFrame) != 0) {
                    map.frame = WorldFrame{0.025, {-1.5, seed * 0.1}, 0.5};
                }
                if ((format.holds & kUnknownCells) != 0) {
                    map.grid.set({0, 0}, map.start ? kFloor : kUnknown);
                }
                map.rules.moves = format.moves.value_or(Moves::Four);
                const QString path = folder.filePath("地 图." + format.suffixes.front());
                QCOMPARE(lostIn(format, {map}).str(), "");
                saveFile(path, {map});
                QVERIFY2(loadFile(path).project.map == map, qPrintable(path + QString::number(seed)));
            }
        }
    }

    void damagedImagesGiveAMapOrAnInputError() {
        const QTemporaryDir folder;
        Random random(1);
        const QImage image = imageOf(randomMap(random, 20, false).grid, {0, 255});
        for (const char* name : {"a.png", "a.pgm", "a.pbm", "a.bmp", "a.jpg"}) {
            const QString path = folder.filePath(name);
            QVERIFY(image.save(path));
            const std::string intact = contentsOf(path);
            putContents(path, intact.substr(0, intact.size() - 15));
            VERIFY_CONTAINS(faultOf([&] { loadFile(path); }), "cut short");
            int refused = 0;
            for (int i = 0; i < scaleFrom("WAYFRONT_MUTATIONS", 3000) / 30; ++i) {
                putContents(path, mutated(intact, random));
                refused += static_cast<int>(faultOf([&] { loadFile(path); }).contains(name));
            }
            QVERIFY(refused > 0);
        }
    }

    void byteOrderMarksChangeNothing() {
        const QTemporaryDir folder;
        for (const std::string_view bytes : {std::string_view("\xEF\xBB\xBF"
                                                              "0,1\r\n"),
                                             std::string_view("\xFF\xFE"
                                                              "0\0\t\0"
                                                              "1\0",
                                                              8)}) {
            putContents(folder.filePath("m.csv"), bytes);
            QCOMPARE(loadFile(folder.filePath("m.csv")).project.map.grid.at({1, 0}), kWall);
        }
    }

    void transparentIsFree() {
        QImage image(2, 1, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        image.setPixelColor(1, 0, Qt::black);
        QCOMPARE(Draft(bitmapOf(image)).read().first.grid.cellsOf(kWall), 1);
        QCOMPARE(Draft(bitmapOf(image)).read({{.invert = true}}).first.grid.cellsOf(kWall), 0);
    }

    void faultsNameTheFileAndTheCause() {
        const QTemporaryDir folder;
        const auto faultIn = [&](const char* name, std::string_view bytes) {
            putContents(folder.filePath(name), bytes);
            return faultOf([&] { loadFile(folder.filePath(name)); });
        };
        VERIFY_CONTAINS(faultIn("huge.pgm", "P5\n30000 30000\n255\n"), "8192");
        VERIFY_CONTAINS(faultIn("cut.pgm", "P5\n30 30\n255\nabc"), "cut.pgm: the image is damaged");
        VERIFY_CONTAINS(faultIn("m.yaml", "image: gone.pgm\nresolution: 1\norigin: [0,0,0]\nnegate: "
                                          "0\noccupied_thresh: 0.6\nfree_thresh: 0.2\n"),
                        "gone.pgm: there is no such file");
        putContents(folder.filePath("a.map"), "type octile\nheight 1\nwidth 2\nmap\n..\n");
        VERIFY_CONTAINS(faultIn("a.scen", "version 1\n0 a.map 9 9 0 0 1 0 1\n"), "9×9");
    }

    void aRosImageIsReadAsStoredAndByItsLuma() {
        const QTemporaryDir folder;
        QImage image(16, 8, QImage::Format_RGB32);
        image.fill(QColor(0, 255, 0)); // Its mean would be a wall.

        // An EXIF block that says to turn the picture a quarter.
        constexpr std::string_view kExif(
            "\xFF\xE1\0\x22"
            "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0",
            36);
        QVERIFY(image.save(folder.filePath("m.jpg")));
        putContents(folder.filePath("m.jpg"), contentsOf(folder.filePath("m.jpg")).insert(2, kExif));
        putContents(folder.filePath("m.yaml"), writeRosDescription({"m.jpg", {}}));
        QCOMPARE(readImage(folder.filePath("m.jpg")).width(), 8);
        QVERIFY(loadFile(folder.filePath("m.yaml")).project.map.grid == Grid({16, 8}, kUnknown));
    }
};

WAYFRONT_TEST(MapFilesTest)

} // namespace wayfront::test

#include "map_files_test.moc"
