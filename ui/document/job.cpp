#include "ui/document/job.h"

#include "ui/io/translation.h"

namespace wayfront {

Job::~Job() {
    if (task_) {
        task_->progress.cancel();
    }
    std::erase(activity_->busy_, this);
}

void Job::launch(const QString& label, std::function<Delivery(Progress&)> work) {
    if (task_) {
        task_->progress.cancel();
    } else {
        activity_->busy_.push_back(this);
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
    poll_.start(4, this);
    Q_EMIT activity_->changed();
}

void Job::deliverWithin(std::chrono::milliseconds patience) {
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
        std::erase(activity_->busy_, this);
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
