#include "app/cli/meter.h"

#include <unistd.h>

#include <cstdio>
#include <future>
#include <iostream>

namespace wayfront::cli {

void withMeter(const std::function<void(Progress&)>& work) {
    Progress progress;
    if (isatty(fileno(stderr)) == 0) {
        work(progress);
        return;
    }
    std::future<void> result = std::async(std::launch::async, work, std::ref(progress));
    while (result.wait_for(std::chrono::milliseconds(200)) != std::future_status::ready) {
        if (progress.fraction() >= 0) {
            std::cerr << static_cast<int>(100 * progress.fraction()) << "% \r";
        }
    }
    std::cerr << "     \r";
    result.get();
}

} // namespace wayfront::cli
