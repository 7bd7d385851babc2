#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "ui/io/map_formats.h"

#include <QTest>

namespace wayfront::test {

class PublicRosTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cellCountsMatchTheImagesHistograms() {
        SKIP_WITHOUT_SHARED_DATA();
        const auto counts = [](const char* name) {
            const Grid grid = loadFile(sharedPath("data/ros/") + name).project.map.grid;
            return QList<std::int64_t>{grid.cellsOf(kWall), grid.cellsOf(kFloor), grid.cellsOf(kUnknown)};
        };
        QCOMPARE(counts("turtlebot3/map.yaml"), (QList<std::int64_t>{870, 7903, 138683}));
        QCOMPARE(counts("nav2_depot/depot.yaml"), (QList<std::int64_t>{5947, 179481 - 8894, 8894}));
        QCOMPARE(counts("nav2_warehouse/warehouse.yaml"), (QList<std::int64_t>{30951, 1422292, 230801}));
    }
};

WAYFRONT_TEST(PublicRosTest)

} // namespace wayfront::test

#include "public_ros_test.moc"
