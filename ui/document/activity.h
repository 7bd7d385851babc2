#pragma once

#include <QObject>

#include <future>
#include <utility>
#include <vector>

namespace wayfront {

class Job;

/// All the work that is going on off the GUI thread.
class Activity : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] const std::vector<Job*>& busyJobs() const { return busy_; }

    /// Empties `bulky`, and destroys what it held on another thread: giving back the memory of a
    /// huge search takes several frames.
    template <class T>
    void discard(T& bulky) {
        if (bulky == T()) {
            return;
        }
        discarding_ =
            std::async([previous = std::move(discarding_), held = std::exchange(bulky, {})]() mutable {
                previous = {};
                held = T();
            });
    }

Q_SIGNALS:
    void changed();
    void failed(const QString& cause);
    /// Whoever holds memory that can be spared should give it up.
    void ranOutOfMemory();

private:
    friend class Job;
    std::vector<Job*> busy_;
    std::future<void> discarding_;
};

} // namespace wayfront
