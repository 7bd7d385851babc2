#pragma once

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

namespace wayfront {

inline int coreCount() {
    return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

/// Calls work(index) on `count` threads, of which this is number 0, and waits for all. Throws what one threw.
template <class Work>
void onThreads(int count, const Work& work) {
    std::vector<std::future<void>> others;
    for (int index = 1; index < count; ++index) {
        others.push_back(std::async(std::launch::async, std::cref(work), index));
    }
    work(0);
    std::ranges::for_each(others, &std::future<void>::get);
}

} // namespace wayfront
