#include "tests/support/faults.h"
#include "tests/support/files.h"
#include "tests/support/oracle.h"
#include "tests/support/registry.h"
#include "ui/io/image_map.h"
#include "ui/io/map_formats.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_UNIX
#include <sys/resource.h>

#include <csignal>
#endif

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
                if (format.suffixes.contains("map")) {
                    map.rules.moves = Moves::Eight;
                }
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
        for (const char* name : {"a.png", "a.pgm", "a.bmp", "a.jpg"}) {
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
        QCOMPARE(gridFromImage(image).count(kWall), 1);
        QCOMPARE(gridFromImage(image, {.invert = true}).count(kWall), 0);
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

    void aRosExportLeavesOtherImagesAlone() {
        const QTemporaryDir folder;
        putContents(folder.filePath("m.pgm"), "mine");
        for (int times = 0; times < 2; ++times) {
            saveFile(folder.filePath("m.yaml"), {{Grid({2, 2})}});
        }
        QCOMPARE(contentsOf(folder.filePath("m.pgm")), "mine");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), (QStringList{"m-2.pgm", "m.pgm", "m.yaml"}));
    }

    void aFullDiskKeepsTheOldFile() {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        for (const char* name : {"m.wayfront", "m.txt", "m.png", "m.yaml"}) {
            const QString path = folder.filePath(name);
            putContents(path, "old");
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit tight{20, usual.rlim_max};
            QVERIFY(std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
            setrlimit(RLIMIT_FSIZE, &tight);
            const QString fault = faultOf([&] { saveFile(path, {{ Grid({20, 20}) }}); });
            setrlimit(RLIMIT_FSIZE, &usual);
            VERIFY_CONTAINS(fault, "cannot write it");
            QCOMPARE(contentsOf(path), "old");
        }
        VERIFY_CONTAINS(faultOf([&] { saveFile(folder.filePath("none/m.txt"),
                                               {{ Grid({2, 2}) }}); }),
                        "cannot write it");
#else
        QSKIP("needs a file size limit");
#endif
    }
};

WAYFRONT_TEST(MapFilesTest)

} // namespace wayfront::test

#include "map_files_test.moc"
