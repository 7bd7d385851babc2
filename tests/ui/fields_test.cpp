#include "tests/driver/driver.h"
#include "tests/support/faults.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

namespace wayfront::test {

class FieldsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFieldFollowsEditsAndIsExported() {
        Driver user;
        user.draw("S........\n.........\n........G");
        user.choose("field");
        VERIFY_CONTAINS(user.result(), "27 cells can reach a goal; from the start, at a cost of 10");
        QVERIFY(user.colourAt({1, 1}) != user.colourAt({7, 1}));
        user.clickButton("Add waypoints");
        user.click({0, 2});
        VERIFY_CONTAINS(user.result(), "at a cost of 2");
        user.expectFileDialog(user.file("f.csv"));
        user.clickButton("Export field…");
        VERIFY_CONTAINS(contentsOf(user.file("f.csv")).c_str(), "\n0,0,2,0,1\n");
    }

    void landmarksAreShownAndMadeAnewAfterAnEdit() {
        const Driver user;
        user.draw(".....#.....\n..S..#..G..\n.....#.....\n...........");
        const QColor bare = user.colourAtCentre({10, 0});
        user.pick("Heuristic", "Landmarks");
        user.solveToEnd();
        VERIFY_CONTAINS(user.result(), "cost 10, 11 expanded");
        QVERIFY(user.colourAtCentre({10, 0}) != bare);
        user.click({5, 1}, Qt::RightButton);
        VERIFY_CONTAINS(user.result(), "cost 6, 7 expanded");
    }
};

WAYFRONT_TEST(FieldsTest)

} // namespace wayfront::test

#include "fields_test.moc"
