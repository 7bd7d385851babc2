#include "tests/cli/terminal.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

namespace wayfront::test {

class DocsTest : public QObject {
    Q_OBJECT

    static QString page(const QString& name) {
        return QString::fromStdString(contentsOf(sourcePath("docs/" + name)));
    }

    static std::string blockIn(const QString& text, const QString& language) {
        return text.section("```" + language + "\n", 1).section("```", 0, 0).toStdString();
    }

private Q_SLOTS:
    void everyCommandInTheDocsRuns() {
        int count = 0;
        for (const QString& name : QDir(sourcePath("docs")).entryList({"*.md"})) {
            const Terminal shell;
            const QRegularExpression command("^wayfront-cli (.*)$", QRegularExpression::MultilineOption);
            for (const QRegularExpressionMatch& match : command.globalMatch(page(name))) {
                const Outcome outcome = shell.cli(match.captured(1));
                QVERIFY2(outcome.status == 0, qPrintable(match.captured() + ": " + outcome.errors));
                ++count;
            }
        }
        QVERIFY(count >= 12);
    }

    void theLibraryExampleBuildsAgainstTheInstalledCore() {
        const Terminal shell;
        putContents(shell.file("main.cpp"), blockIn(page("library.md"), "cpp"));
        putContents(shell.file("CMakeLists.txt"), blockIn(page("library.md"), "cmake"));
        for (const QStringList& arguments :
             {QStringList{"--install", WAYFRONT_BUILD_DIR, "--component", "core", "--prefix",
                          shell.file(".local")},
              {"-E", "env", "HOME=" + shell.file(""), WAYFRONT_CMAKE, "-S", ".", "-B", "build", "-G", "Ninja",
               QString("-DCMAKE_CXX_COMPILER=") + WAYFRONT_CXX,
               QString("-DCMAKE_CXX_FLAGS=") + WAYFRONT_CXX_FLAGS},
              {"--build", "build"}}) {
            const Outcome outcome = shell.run(WAYFRONT_CMAKE, arguments);
            QVERIFY2(outcome.status == 0, qPrintable(outcome.output + outcome.errors));
        }
        QCOMPARE(shell.run(shell.file("build/example"), {}).output, "7 steps\n");

        putContents(shell.file("main.cpp"), blockIn(page("library.md").section("## In a game", 1), "cpp"));
        const Outcome rebuilt = shell.run(WAYFRONT_CMAKE, {"--build", "build"});
        QVERIFY2(rebuilt.status == 0, qPrintable(rebuilt.output));
        QCOMPARE(shell.run(shell.file("build/example"), {}).output, "5 cells to 2,2\nfirst step 0,1\n");
    }

    void fetchContentNeedsNoQt() {
        const Terminal shell;
        putContents(shell.file("main.cpp"), blockIn(page("library.md"), "cpp"));
        const QString recipe =
            QString::fromStdString(blockIn(page("library.md").section("## FetchContent", 1), "cmake"));
        const QString lists = QString::fromStdString(blockIn(page("library.md"), "cmake"))
                                  .replace(QRegularExpression("find_package.*\n"), recipe);
        putContents(shell.file("CMakeLists.txt"), lists.toStdString());
        const Outcome outcome =
            shell.run(WAYFRONT_CMAKE,
                      {"-S", ".", "-B", "build", "-G", "Ninja",
                       QString("-DCMAKE_CXX_COMPILER=") + WAYFRONT_CXX, "-DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON",
                       "-DWAYFRONT_URL=unused", "-DFETCHCONTENT_SOURCE_DIR_WAYFRONT=" + sourcePath("")});
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
    }
};

WAYFRONT_TEST(DocsTest)

} // namespace wayfront::test

#include "docs_test.moc"
