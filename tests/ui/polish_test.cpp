#include "core/formats/wayfront_file.h"
#include "tests/driver/driver.h"
#include "tests/support/faults.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QAbstractButton>
#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QProcess>
#include <QScrollBar>
#include <QTest>
#include <QTextBrowser>
#include <QXmlStreamReader>

namespace wayfront::test {

class PolishTest : public QObject {
    Q_OBJECT

    static bool isOurControl(const QWidget* widget) {
        const bool isControl = widget->inherits("QAbstractButton") || widget->inherits("QComboBox") ||
                               widget->inherits("QAbstractSpinBox") || widget->inherits("QSlider");
        const QWidget* parent = widget->parentWidget();
        return isControl && !widget->objectName().startsWith("qt_") && !parent->inherits("QTabBar") &&
               !parent->inherits("QAbstractItemView");
    }

    static QStringList placeholdersIn(const QString& text) {
        QStringList found;
        for (const QRegularExpressionMatch& match : QRegularExpression("%[1-9]").globalMatch(text)) {
            found << match.captured();
        }
        found.sort();
        return found;
    }

private Q_SLOTS:
    void everyControlHasATooltipANameAndATabStop() {
        const Driver user;
        user.press(Qt::Key_F8);
        int checked = 0;
        for (const QWidget* widget : user.window().findChildren<QWidget*>()) {
            if (isOurControl(widget)) {
                QVERIFY2(!widget->toolTip().isEmpty() && !widget->accessibleName().isEmpty() &&
                             (widget->focusPolicy() & Qt::TabFocus) != 0,
                         qPrintable(QString(widget->metaObject()->className()) + " " +
                                    widget->accessibleName() + widget->toolTip()));
                ++checked;
            }
        }
        QVERIFY(checked > 60);
    }

    void noTwoCommandsShareAShortcutAndHelpListsThem() {
        const Driver user;
        QSet<QKeySequence> taken;
        for (const QAction* action : user.window().findChildren<QAction*>()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!taken.contains(keys), qPrintable(keys.toString()));
                taken << keys;
            }
        }
        user.choose("shortcuts");
        VERIFY_CONTAINS(user.find<QTextBrowser>("Shortcuts").toPlainText(), "Ctrl+G");
    }

    void themeLanguageAndLayoutSwitchWithoutLosingWork() {
        const Driver user;
        user.click({1, 3}, Qt::MiddleButton);
        user.solveToEnd();
        user.press(Qt::Key_F4);

        const std::string edited = writeProject({user.map()});
        user.choose("theme-dark");
        QCOMPARE(user.colourAt({0, 0}), Theme::dark().wall);
        user.choose("language-zh_CN");
        VERIFY_CONTAINS(user.caption(), "开放");
        QVERIFY(user.find("inspector").isVisible());
        user.choose("reset");
        VERIFY_CONTAINS(user.caption(), "open");
        QVERIFY(!user.find("inspector").isVisible() && user.map().grid.at({1, 3}) == kWall &&
                writeProject({user.map()}) == edited && user.window().isWindowModified());
    }

    void everythingOpenStillFitsASmallScreen() {
        const Driver user;
        for (const int key : {Qt::Key_F4, Qt::Key_F6, Qt::Key_T}) {
            user.press(key);
        }
        QVERIFY(user.window().minimumSizeHint().width() <= 1280 &&
                user.window().minimumSizeHint().height() <= 680);
        QVERIFY(user.find<QAbstractButton>("Explain").isVisible());
    }

    void everyStringIsTranslated() {
        const QTemporaryDir folder;
        const QString fresh = folder.filePath("fresh.ts");
        QVERIFY(QFile::copy(sourcePath("resources/translations/wayfront_zh_CN.ts"), fresh));
        QCOMPARE(QProcess::execute(WAYFRONT_LUPDATE, {"-silent", "-I", sourcePath(""), sourcePath("core"),
                                                      sourcePath("ui"), "-ts", fresh}),
                 0);
        QXmlStreamReader xml(QByteArray::fromStdString(contentsOf(fresh)));
        QString source;
        int count = 0;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement) {
                continue;
            }
            // lupdate loses the namespace in a function that starts like "std::string f(", and the
            // translation is then never found. Write wayfront::Text::tr there.
            QVERIFY(xml.name() != u"name" || xml.readElementText() != "Text");
            if (xml.name() == u"source") {
                source = xml.readElementText();
            }
            if (xml.name() == u"translation") {
                QVERIFY2(!xml.attributes().hasAttribute("type"),
                         qPrintable("untranslated or unused: " + source));
                QVERIFY2(placeholdersIn(xml.readElementText()) == placeholdersIn(source), qPrintable(source));
                ++count;
            }
        }
        QVERIFY(count > 400);
    }
};

WAYFRONT_TEST(PolishTest)

} // namespace wayfront::test

#include "polish_test.moc"
