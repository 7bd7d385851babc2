#include "core/fleet/timetable.h"

namespace wayfront::fleet {

namespace {

template <class Visit>
void forEachStay(const Path& path, Visit visit) {
    for (int first = 0, tick = 0; tick <= costOf(path); ++tick) {
        if (tick == costOf(path) || path[tick + 1] != path[tick]) {
            visit(path[tick], first, tick == costOf(path) ? kForever : tick);
            first = tick + 1;
        }
    }
}

} // namespace

void Timetable::add(int robot, const Path& path) {
    forEachStay(path, [&](Cell cell, int first, int last) {
        if (slots_[cell] == 0) {
            slots_[cell] = static_cast<std::uint32_t>(stays_.size());
            stays_.emplace_back();
        }
        std::vector<Stay>& stays = stays_[slots_[cell]];
        stays.emplace_back();
        auto place = stays.end() - 1;
        for (; place != stays.begin() && place[-1].first > first; --place) {
            *place = place[-1];
        }
        *place = {first, last, robot};
    });
}

void Timetable::remove(int robot, const Path& path) {
    forEachStay(path, [&](Cell cell, int /*first*/, int /*last*/) {
        std::erase_if(stays_[slots_[cell]], [robot](const Stay& stay) { return stay.robot == robot; });
    });
}

} // namespace wayfront::fleet
