#pragma once

#include <chrono>
#include <utility>

namespace wayfront {

class Stopwatch {
public:
    /// The nanoseconds since it was made, or since the last call.
    double lap() {
        const auto now = std::chrono::steady_clock::now();
        return std::chrono::duration<double, std::nano>(now - std::exchange(last_, now)).count();
    }

private:
    std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

} // namespace wayfront
