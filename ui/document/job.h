#pragma once

#include "core/base/progress.h"
#include "ui/document/activity.h"

#include <QBasicTimer>
#include <QObject>
#include <QTimer>

#include <functional>
#include <future>

namespace wayfront {

/// One line of work off the GUI thread. Its tasks run one after another, so they may share state
/// that nothing else touches. Only the newest task's result is ever delivered.
///
/// It uses std::async. QThreadPool waits for ever when there is no memory for a thread, and
/// cancelling a QFuture's continuation does not reach the work.
class Job : public QObject {
    Q_OBJECT

public:
    explicit Job(Activity& activity) : activity_(&activity) {}
    ~Job() override;

    /// Runs work(Progress&) on another thread, and then done(result) on this one. A task with an
    /// empty label is not shown to the user.
    template <class Work, class Done>
    void start(const QString& label, Work work, Done done) {
        launch(label, [work = std::move(work), done = std::move(done)](Progress& progress) -> Delivery {
            return [done, result = work(progress)]() mutable { done(std::move(result)); };
        });
    }

    /// Delivers at once if the work ends within `patience`, so that quick work never flickers.
    void deliverWithin(std::chrono::milliseconds patience);

    /// Drops the task.
    void stop();
    /// Drops the task at the user's wish.
    void cancel();

    [[nodiscard]] bool isBusy() const { return task_ != nullptr; }
    /// Whether even the tasks that were dropped have ended.
    [[nodiscard]] bool isDrained() const {
        return !newest_.valid() || newest_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    }
    [[nodiscard]] const QString& label() const { return label_; }
    /// See Progress::fraction().
    [[nodiscard]] double fraction() const { return task_ ? task_->progress.fraction() : -1; }

Q_SIGNALS:
    /// The task was cancelled or failed, and so delivers nothing.
    void abandoned();

protected:
    void timerEvent(QTimerEvent* /*event*/) override { deliverWithin({}); }

private:
    using Delivery = std::function<void()>;

    struct Task {
        Progress progress;
        Delivery deliver;
        QString failure; ///< Empty if memory ran out.
    };

    void launch(const QString& label, std::function<Delivery(Progress&)> work);

    Activity* activity_;
    std::shared_ptr<Task> task_;
    std::future<void> newest_;
    QString label_;
    QBasicTimer poll_;
};

} // namespace wayfront
