#pragma once

#include <sys/resource.h>

#include <csignal>
#include <tuple>

namespace wayfront::test {

/// Lowers one of the process's limits while it lives. RLIMIT_FSIZE then acts as a full disk.
class Limit {
public:
    Limit(int resource, rlim_t value) : resource_(resource) {
        std::ignore = std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(resource, &usual_);
        const rlimit tight{value, usual_.rlim_max};
        setrlimit(resource, &tight);
    }
    ~Limit() { setrlimit(resource_, &usual_); }

private:
    int resource_;
    rlimit usual_{};
};

} // namespace wayfront::test
