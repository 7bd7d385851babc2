#include "ui/dialogs/waiting.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QProgressDialog>

namespace wayfront {
namespace {

/// The window goes on painting meanwhile.
void holdInputUntil(const std::function<bool()>& isOver) {
    QEventLoop loop;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &loop, [&] {
        if (isOver()) {
            loop.quit();
        }
    });
    poll.start(2);
    if (!isOver()) {
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    }
}

/// Returns when the job has ended, or the user cancels.
void showProgressOf(const Job& job, QWidget* parent, const QString& label) {
    constexpr int kNotches = 100;
    QProgressDialog dialog(parent);
    dialog.setWindowTitle("Wayfront");
    dialog.setLabelText(label + "…");
    dialog.setRange(0, 0);
    dialog.setAutoReset(false);
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
        if (!job.isBusy()) {
            dialog.accept();
        } else if (job.fraction() >= 0) {
            dialog.setMaximum(kNotches);
            dialog.setValue(qRound(job.fraction() * kNotches));
        }
    });
    poll.start(15);
    dialog.exec();
}

} // namespace

bool waitFor(QWidget* parent, Activity& activity, const QString& label,
             const std::function<void(Progress&)>& work) {
    constexpr std::chrono::milliseconds kPatience(10);
    constexpr std::chrono::milliseconds kBeforeDialog(150);
    bool finished = false;
    Job job(activity);
    job.start(
        {},
        [&work](Progress& progress) {
            work(progress);
            return true;
        },
        [&finished](bool) { finished = true; });
    job.deliverWithin(kPatience);
    holdInputUntil(
        [&job, quiet = QDeadlineTimer(kBeforeDialog)] { return !job.isBusy() || quiet.hasExpired(); });
    if (job.isBusy()) {
        showProgressOf(job, parent, label);
    }
    // Work that was cancelled may still be using the caller's locals.
    job.stop();
    holdInputUntil([&job] { return job.isDrained(); });
    return finished;
}

} // namespace wayfront
