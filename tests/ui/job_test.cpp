#include "core/base/text.h"
#include "tests/support/registry.h"
#include "ui/document/job.h"

#include <QSignalSpy>
#include <QTest>

#include <future>

namespace wayfront::test {

class JobTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tasksRunInTurnAndOnlyTheNewestIsDelivered() {
        Activity activity;
        Job job(activity);
        std::promise<void> begun;
        std::promise<void> gate;
        QList<int> ran;
        QList<int> delivered;
        const auto deliver = [&](int number) { delivered << number; };
        job.start(
            "first",
            [&](Progress&) {
                begun.set_value();
                gate.get_future().wait();
                ran << 1;
                return 1;
            },
            deliver);
        begun.get_future().wait();
        for (const int number : {2, 3}) {
            job.start("next", [&ran, number](Progress&) { return (ran << number).back(); }, deliver);
        }
        QCOMPARE(activity.busyJobs().size(), 1U);
        gate.set_value();
        QTRY_VERIFY(!job.isBusy());
        QCOMPARE(ran, (QList{1, 3}));
        QCOMPARE(delivered, QList{3});
    }

    void cancellingReachesTheWorkAndAFailureIsNoCancel() {
        Activity activity;
        Job job(activity);
        const QSignalSpy abandoned(&job, &Job::abandoned);
        const QSignalSpy failed(&activity, &Activity::failed);
        const auto never = [](int) { QFAIL("it was delivered"); };
        job.start(
            "endless",
            [](Progress& progress) -> int {
                for (;;) {
                    progress.report(0.5);
                }
            },
            never);
        QTRY_COMPARE(job.fraction(), 0.5);
        job.cancel();
        QTRY_VERIFY(job.isDrained());
        QVERIFY(abandoned.size() == 1 && failed.isEmpty());

        job.start("failing", [](Progress&) -> int { throw InputError(Text::verbatim("the cause")); }, never);
        QTRY_COMPARE(abandoned.size(), 2);
        QCOMPARE(failed.at(0).at(0), "the cause");
    }
};

WAYFRONT_TEST(JobTest)

} // namespace wayfront::test

#include "job_test.moc"
