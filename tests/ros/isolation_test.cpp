#include "tests/ros/headless_node.h"
#include "tests/ros/peer.h"
#include "tests/ros/sandbox.h"
#include "tests/support/faults.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

namespace wayfront::test {

class IsolationTest : public QObject {
    Q_OBJECT

    /// Returns what the stranger achieved, while a peer on this computer has the node plan.
    static QString visitBy(const QStringList& options, const char* order) {
        QProcess stranger;
        stranger.start(QCoreApplication::applicationFilePath(), {"--stranger"});
        stranger.waitForReadyRead();
        ip("link del near");
        if (!ip(QString("link add near type veth peer name far netns %1").arg(stranger.processId())) ||
            !ip("addr add 10.77.0.1/24 dev near") || !ip("link set near up")) {
            return "no veth";
        }
        stranger.readAll();

        HeadlessNode node(options);
        // The node takes the first ports, which the stranger tries.
        std::ignore = QTest::qWaitFor([&] { return node.output().contains("waiting"); }, kPatienceMs);
        stranger.write(QByteArray(order) + "\n");
        Peer peer;
        peer.sendMap({.grid = Grid({40, 20}), .frame = WorldFrame{0.1, {}}});
        bool hadPlan = false;
        for (int round = 0; round < 600 && (stranger.state() != QProcess::NotRunning || !hadPlan); ++round) {
            peer.sendPose({{1, 1}});
            hadPlan |= peer.plan() && !peer.plan()->empty();
            hadPlan ? void() : peer.sendGoal({{2, 1}});
            QTest::qWait(50);
        }

        const bool wasLedAstray =
            peer.plan() && !peer.plan()->empty() && peer.plan()->back().position.x > 2.9;
        return QString(stranger.readAll()) + (hadPlan ? "; it plans here" : "; no plan here") +
               (wasLedAstray ? ", for the stranger" : "") + (node.stop() ? "" : "; it hangs");
    }

private Q_SLOTS:
    void initTestCase() {
        SKIP_WITHOUT_SANDBOX();
        if (!ip("link add near type veth peer name far")) {
            QSKIP("no pair of virtual interfaces can be made here");
        }
    }

    void anotherComputerCanNeitherReadNorSendAGoal() {
        QCOMPARE(visitBy({}, "brief"), "read nothing, the ports are closed; it plans here");
    }
    void unlessTheNetworkIsAllowed() {
        const QString outcome = visitBy({"--network"}, "patient");
        VERIFY_CONTAINS(outcome, "read a plan, to its own goal, a port is open");
        QVERIFY(!outcome.contains("hangs"));
    }
};

WAYFRONT_TEST(IsolationTest)

} // namespace wayfront::test

#include "isolation_test.moc"
