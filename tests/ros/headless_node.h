#pragma once

#include <QCoreApplication>
#include <QProcess>

namespace wayfront::test {

/// A running `wayfront-cli ros`.
class HeadlessNode {
public:
    explicit HeadlessNode(const QStringList& options) {
        process_.setProcessChannelMode(QProcess::MergedChannels);
        process_.start(QCoreApplication::applicationDirPath() + "/wayfront-cli",
                       QStringList{"ros"} + options);
    }

    HeadlessNode(const HeadlessNode&) = delete;
    HeadlessNode& operator=(const HeadlessNode&) = delete;
    ~HeadlessNode() { stop(); }

    /// All that it has printed.
    const QString& output() { return output_ += process_.readAll(); }

    /// Returns whether it was running, and ended in order.
    bool stop() {
        process_.terminate();
        return process_.waitForFinished() && process_.exitStatus() == QProcess::NormalExit &&
               process_.exitCode() == 0;
    }

private:
    QProcess process_;
    QString output_;
};

constexpr int kPatienceMs = 30000;

} // namespace wayfront::test

#define VERIFY_SOON(...)                                                                                     \
    QVERIFY(QTest::qWaitFor([&] { return static_cast<bool>(__VA_ARGS__); }, wayfront::test::kPatienceMs))
