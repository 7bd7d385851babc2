#include "ui/document/job.h"

#include "ui/io/translation.h"

namespace wayfront {

std::vector<Job*> Activity::busyJobs() const {
    std::vector<Job*> busy;
    std::ranges::copy_if(jobs_, std::back_inserter(busy), &Job::isBusy);
    return busy;
}

Job::Job(Activity& activity) : activity_(&activity) {
    activity_->jobs_.push_back(this);
    poll_.setInterval(4);
    connect(&poll_, &QTimer::timeout, this, [this] { settle({}); });
}

Job::~Job() {
    if (task_) {
        task_->progress.cancel();
    }
    std::erase(activity_->jobs_, this);
}

void Job::launch(const QString& label, std::function<Delivery(Progress&)> work) {
    if (task_) {
        task_->progress.cancel();
    }
    task_ = std::make_shared<Task>();
    label_ = label;
    auto run = [previous = std::move(newest_), task = task_, work = std::move(work)]() mutable {
        previous = {}; // Waits for it.
        // Locals, so that the memory of a stale task is freed here and now.
        const auto ownWork = std::move(work);
        const auto own = std::move(task);
        try {
            own->progress.check();
            own->deliver = ownWork(own->progress);
        } catch (const Cancelled&) {
            return;
        } catch (const InputError& error) {
            own->failure = translated(error.text());
        } catch (const std::bad_alloc&) {
            own->failure.clear();
        } catch (const std::exception& error) {
            own->failure = error.what();
        }
    };
    try {
        newest_ = std::async(std::launch::async, std::move(run));
    } catch (const std::system_error&) {
        newest_ = {}; // There is no memory for a thread, and the task counts as failed for that.
    }
    poll_.start();
    Q_EMIT activity_->changed();
}

void Job::settle(std::chrono::milliseconds patience) {
    if (!task_ || (newest_.valid() && newest_.wait_for(patience) != std::future_status::ready)) {
        return;
    }
    const std::shared_ptr<Task> task = task_;
    stop();
    if (task->deliver) {
        task->deliver();
    } else {
        Q_EMIT abandoned();
        task->failure.isEmpty() ? Q_EMIT activity_->ranOutOfMemory()
                                : Q_EMIT activity_->failed(task->failure);
    }
}

void Job::stop() {
    if (task_) {
        std::exchange(task_, nullptr)->progress.cancel();
        poll_.stop();
        Q_EMIT activity_->changed();
    }
}

void Job::cancel() {
    if (task_) {
        stop();
        Q_EMIT abandoned();
    }
}

} // namespace wayfront
