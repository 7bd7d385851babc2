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
                          shell.file("prefix")},
              {"-S", ".", "-B", "build", "-G", "Ninja", "-DCMAKE_PREFIX_PATH=" + shell.file("prefix"),
               QString("-DCMAKE_CXX_COMPILER=") + WAYFRONT_CXX,
               QString("-DCMAKE_CXX_FLAGS=") + WAYFRONT_CXX_FLAGS},
              {"--build", "build"}}) {
            const Outcome outcome = shell.run(WAYFRONT_CMAKE, arguments);
            QVERIFY2(outcome.status == 0, qPrintable(outcome.output + outcome.errors));
        }
        QCOMPARE(shell.run(shell.file("build/example"), {}).output, "7 steps\n");
    }
};

WAYFRONT_TEST(DocsTest)

} // namespace wayfront::test

#include "docs_test.moc"
