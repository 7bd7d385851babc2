#include "core/study/history.h"

#include "core/search/queues/entry.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace wayfront {

History::History(const Recording& recording)
    : recording_(&recording),
      newestByCell_(recording.trace.layout().cellCount()),
      older_(recording.openings.size()),
      openUntil_(recording.openings.size(), std::numeric_limits<int>::max()) {
    takenRoutes_.reserve(recording.taken.size());
    std::uint32_t next = 0;
    for (int step = 0; step <= lastStep(); ++step) {
        if (step > 0) {
            openUntil_[takenRoutes_.emplace_back(newestByCell_[recording.taken[step - 1]] - 1)] = step;
        }
        for (; next < older_.size() && recording.openings[next].step == step; ++next) {
            const std::uint32_t older = older_[next] =
                std::exchange(newestByCell_[recording.openings[next].cell], next + 1);
            if (older != 0) {
                openUntil_[older - 1] = std::min(openUntil_[older - 1], step);
            }
        }
    }
}

const Opening* History::routeAt(Cell cell, int step) const {
    std::uint32_t link = newestByCell_[cell];
    while (link != 0 && recording_->openings[link - 1].step > step) {
        link = older_[link - 1];
    }
    return link == 0 ? nullptr : &recording_->openings[link - 1];
}

std::vector<const Opening*> History::routesOf(Cell cell) const {
    std::vector<const Opening*> routes;
    for (std::uint32_t link = newestByCell_[cell]; link != 0; link = older_[link - 1]) {
        routes.push_back(&recording_->openings[link - 1]);
    }
    std::ranges::reverse(routes);
    return routes;
}

std::optional<int> History::takenAt(const Opening& route) const {
    const int step = openUntil_[indexOf(route)];
    return step <= lastStep() && &takenIn(step) == &route ? std::optional(step) : std::nullopt;
}

std::span<const Opening> History::openedIn(int step) const {
    const auto range = std::ranges::equal_range(recording_->openings, step, {}, &Opening::step);
    return {range.begin(), range.end()};
}

template <class Visit>
void History::forEachOpen(int step, Visit visit) const {
    const std::span<const Opening> latest = openedIn(step);
    const auto end = static_cast<std::size_t>(std::to_address(latest.end()) - recording_->openings.data());
    for (std::size_t index = 0; index < end; ++index) {
        if (openUntil_[index] > step) {
            visit(recording_->openings[index]);
        }
    }
}

bool History::carriesOn(const Opening& route) const {
    return tieOrder(route.key, route.step == 0 ? 0 : takenIn(route.step).key, 1) < 0;
}

std::vector<const Opening*>
History::openList(int step, std::size_t limit,
                  const std::function<TieRule::Rank(const Opening&)>& rank) const {
    std::vector<const Opening*> open;
    forEachOpen(step, [&open](const Opening& route) { open.push_back(&route); });
    // Two fronts take turns on a tie, which no single order says; the recording does.
    const Opening* next = step < lastStep() ? &takenIn(step + 1) : nullptr;
    const auto tie = [&](const Opening* route) {
        const auto serial = static_cast<int>(indexOf(*route)) + 1;
        return std::pair(route != next,
                         rank ? rank(*route) : TieRule::Rank(0, carriesOn(*route) ? -serial : serial));
    };
    const auto shown = open.begin() + static_cast<std::ptrdiff_t>(std::min(limit, open.size()));
    std::partial_sort(open.begin(), shown, open.end(), [&](const Opening* a, const Opening* b) {
        return a->key != b->key ? a->key < b->key : tie(a) < tie(b);
    });
    open.erase(shown, open.end());
    return open;
}

int History::countOpenWithKey(int step, Cost key) const {
    int count = 0;
    forEachOpen(step, [&](const Opening& route) { count += static_cast<int>(route.key == key); });
    return count;
}

std::vector<Cell> History::pathTo(Cell cell, int step) const {
    std::vector<Cell> cells;
    for (const Opening* route = routeAt(cell, step); route != nullptr;) {
        cells.push_back(route->cell);
        route = route->parent == route->cell ? nullptr : routeAt(route->parent, step);
    }
    return cells;
}

int History::nextKeyStep(int step) const {
    int next = step + 1;
    while (step > 0 && next < lastStep() && takenIn(next).key == takenIn(step).key) {
        ++next;
    }
    return std::min(next, std::max(step, lastStep()));
}

} // namespace wayfront
