#include "core/formats/ros.h"
#include "core/maze/generators.h"
#include "tests/support/faults.h"
#include "tests/support/files.h"
#include "tests/support/limit.h"
#include "tests/support/registry.h"
#include "ui/io/map_formats.h"
#include "ui/render/picture.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

namespace wayfront::test {

class WritingTest : public QObject {
    Q_OBJECT

    static QStringList filesIn(const QTemporaryDir& folder) {
        return QDir(folder.path()).entryList(QDir::Files);
    }

    static void write(const QString& path, const Project& project, Progress& progress) {
        if (path.contains("picture")) {
            writePicture(path, {project, project.map.grid, {std::make_shared<Film>()}}, progress);
        } else {
            saveFile(path, project, progress);
        }
    }

private Q_SLOTS:
    void aFailedWriteKeepsTheOldFile_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"m.wayfront", "m.txt", "m.csv", "m.map", "m.png", "m.yaml", "picture.png",
                                 "picture.svg", "picture.gif"}) {
            QTest::newRow(name) << name;
        }
    }

    void aFailedWriteKeepsTheOldFile() {
        const QTemporaryDir folder;
        QFETCH(const QString, name);
        const QString path = folder.filePath(name);
        Progress progress;
        write(path, {Map{Grid({2, 2})}}, progress);
        const auto everything = [&] {
            std::string bytes;
            for (const QString& each : filesIn(folder)) {
                bytes += each.toStdString() + contentsOf(folder.filePath(each));
            }
            return bytes;
        };
        const std::string before = everything();
        const Project maze{generate({Generator::Dfs, {201, 201}})};
        for (const rlim_t room : {0, 20, 3072}) {
            const QString fault = faultOf([&] {
                const Limit disk(RLIMIT_FSIZE, room);
                write(path, maze, progress);
            });
            VERIFY_CONTAINS(fault, "cannot write it: File too large");
            QCOMPARE(everything(), before);
        }
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, write(path, maze, progress));
        QCOMPARE(everything(), before);
    }

    void whatCannotBeWrittenIsNamed() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("d.txt"));
        VERIFY_CONTAINS(faultOf([&] { saveFile(folder.filePath("none/m.txt"), {{Grid({2, 2})}}); }),
                        "No such file or directory");
        VERIFY_CONTAINS(faultOf([&] { saveFile(folder.filePath("d.txt"), {{Grid({2, 2})}}); }), "a folder");
    }

    void aRosExportReplacesOnlyItsOwnImage() {
        const QTemporaryDir folder;
        const auto exportMap = [&](int side) { saveFile(folder.filePath("m.yaml"), {{Grid({side, side})}}); };
        const std::string scan = "P5\n1 1\n255\n\xFE";
        putContents(folder.filePath("m.pgm"), scan);
        putContents(folder.filePath("m.yaml"), writeRosDescription({"m.pgm", {}}));
        exportMap(2);
        exportMap(3);
        QCOMPARE(contentsOf(folder.filePath("m.pgm")), scan);
        QCOMPARE(filesIn(folder), (QStringList{"m-2.pgm", "m.pgm", "m.yaml"}));

        putContents(folder.filePath("other.yml"), writeRosDescription({"./m-2.pgm", {}}));
        exportMap(4);
        QCOMPARE(loadFile(folder.filePath("other.yml")).project.map.grid.width(), 3);

        std::string retouched = contentsOf(folder.filePath("m-3.pgm"));
        retouched.back() = 0;
        putContents(folder.filePath("m-3.pgm"), retouched);
        exportMap(5);
        QCOMPARE(contentsOf(folder.filePath("m-3.pgm")), retouched);
    }

    void aYamlBehindALinkIsReadAndWrittenWhereItIs() {
        const QTemporaryDir maps;
        const QTemporaryDir elsewhere;
        const QString link = elsewhere.filePath("current.yaml");
        QVERIFY(QFile::link(maps.filePath("m.yaml"), link));
        for (const int side : {2, 3}) {
            saveFile(link, {{Grid({side, side})}});
            QCOMPARE(loadFile(link).project.map.grid.width(), side);
            QCOMPARE(loadFile(maps.filePath("m.yaml")).project.map.grid.width(), side);
        }
        QVERIFY(QFileInfo(link).isSymLink());
        QCOMPARE(filesIn(maps) + filesIn(elsewhere), (QStringList{"m.pgm", "m.yaml", "current.yaml"}));
    }

    void valuesThatWouldChangeAreNamed() {
        const QTemporaryDir folder;
        const auto lost = [&](const char* name, const char* as) {
            const Loaded loaded = loadFile(folder.filePath(name));
            return QString::fromStdString(lostIn(formatToWrite(as), loaded.project, loaded.unkept).str());
        };
        putContents(folder.filePath("m.pgm"), "P2 3 1 255 0 40 150\n");
        for (const RosMode mode : {RosMode::Scale, RosMode::Raw}) {
            putContents(folder.filePath("m.yaml"),
                        writeRosDescription({"m.pgm", {}, 0.65, 0.196, false, mode}));
            VERIFY_CONTAINS(lost("m.yaml", "a.yaml"), "occupancy values");
            saveFile(folder.filePath("ours.yaml"), loadFile(folder.filePath("m.yaml")).project);
            QCOMPARE(lost("ours.yaml", "a.yaml"), "");
        }
        putContents(folder.filePath("m.map"), "type octile\nheight 1\nwidth 3\nmap\n.TS\n");
        VERIFY_CONTAINS(lost("m.map", "a.map"), "terrain letters");
        QCOMPARE(lost("m.map", "a.wayfront"), "");
    }
};

WAYFRONT_TEST(WritingTest)

} // namespace wayfront::test

#include "writing_test.moc"
