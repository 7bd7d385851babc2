#include "core/search/landmarks.h"

#include "core/base/text.h"
#include "core/base/threads.h"
#include "core/search/flood.h"

#include <numeric>

namespace wayfront {

namespace {

/// The cells of each connected region that is large enough to be worth landmarks.
std::vector<std::vector<Cell>> largeRegions(const SearchSpace& space) {
    constexpr int kSmallestShare = 50;
    std::vector<Tile> unlisted(space.costs(), space.costs() + space.layout().cellCount());
    const auto freeCells = std::ssize(unlisted) - std::ranges::count(unlisted, 0);
    std::vector<std::vector<Cell>> regions;
    for (Cell seed = 0; seed < unlisted.size(); ++seed) {
        if (std::exchange(unlisted[seed], 0) == 0) {
            continue;
        }
        std::vector<Cell> cells{seed};
        for (std::size_t done = 0; done < cells.size(); ++done) {
            forEachDirection(space.stepsAt(cells[done]), [&](Direction direction) {
                if (const Cell next = space.layout().step(cells[done], direction);
                    std::exchange(unlisted[next], 0) != 0) {
                    cells.push_back(next);
                }
            });
        }
        if (std::ssize(cells) * kSmallestShare >= freeCells) {
            std::ranges::sort(regions.emplace_back(std::move(cells)));
        }
    }
    return regions;
}

Cell middleOf(std::span<const Cell> region, const Layout& layout) {
    Rect bounds = Rect::around(layout.point(region.front()), 0);
    for (const Cell cell : region) {
        bounds = bounds.united(Rect::around(layout.point(cell), 0));
    }
    const Point middle{std::midpoint(bounds.left, bounds.right), std::midpoint(bounds.top, bounds.bottom),
                       std::midpoint(bounds.low, bounds.high)};
    return std::ranges::min(region, {},
                            [&](Cell cell) { return squaredLength(layout.point(cell) - middle); });
}

/// `count` sets of a cell from each large region, each far from those before it. It is far from the region's
/// middle too, since a landmark helps only the searches that lead towards it or away.
std::vector<std::vector<Cell>> farApart(const SearchSpace& space, std::size_t count,
                                        const Progress& progress) {
    const auto regions = largeRegions(space);
    const std::vector<Cell> middles(std::from_range, regions | std::views::transform([&](const auto& region) {
                                                         return middleOf(region, space.layout());
                                                     }));
    const std::vector<Cost> toMiddle = distancesOf(space, {middles}, progress);
    std::vector<Cost> toChosen(toMiddle.size(), kInfiniteCost);
    std::vector<std::vector<Cell>> sets(count);
    const auto merit = [&](Cell cell) {
        return static_cast<double>(toChosen[cell]) * static_cast<double>(toMiddle[cell]);
    };
    for (std::vector<Cell>& set : sets) {
        for (const std::vector<Cell>& region : regions) {
            set.push_back(std::ranges::max(region, {}, merit));
        }
        lowerDistances(space, {set}, toChosen, progress);
    }
    return sets;
}

} // namespace

Landmarks::Landmarks(const SearchSpace& space, const Progress& progress)
    : pairs_(std::min(kMostPairs, kMostBytes / sizeof(Pair) / space.layout().cellCount())),
      keptBits_(space.traits().hasTerrain ? -1 : std::numeric_limits<std::int64_t>::max()),
      table_((pairs_ * space.layout().cellCount()) + kMostPairs),
      rows_(table_.data() +
            ((0 - std::bit_cast<std::uintptr_t>(table_.data())) / sizeof(Pair) % kMostPairs)) {
    if (pairs_ == 0) {
        throw InputError(Text::tr("landmarks take a map of up to about %1 million cells")
                             .arg(kMostBytes / sizeof(Pair) / 1000000));
    }
    const std::size_t columns = 2 * pairs_;
    const std::size_t columnsEach = space.traits().hasTerrain ? 2 : 1;
    const auto sets = farApart(space, columns / columnsEach, progress);
    for (const Cell cell : sets | std::views::join) {
        places_.push_back(space.layout().point(cell));
    }

    std::atomic<std::size_t> next = 0;
    onThreads(std::min(coreCount(), static_cast<int>(pairs_)), [&](int /*thread*/) {
        std::array<std::vector<Cost>, 2> distances;
        for (std::size_t pair = next++; pair < pairs_; pair = next++) {
            for (std::size_t side = 0; side < 2; ++side) {
                distances[side].assign(space.layout().cellCount(), kInfiniteCost);
                lowerDistances(space,
                               {sets[((2 * pair) + side) / columnsEach],
                                side == 0 ? Heading::ToSources : Heading::FromSources},
                               distances[side], progress);
            }
            const std::size_t cells = distances[0].size();
            for (std::size_t done = 0; done < cells; ++done) {
                // Two threads that fault in the same page each clear it, so they come from both ends.
                const std::size_t cell = pair % 2 == 0 ? done : cells - 1 - done;
                if (distances[0][cell] != kInfiniteCost) {
                    rows_[(cell * pairs_) + pair] = Pair{static_cast<double>(distances[0][cell]),
                                                         -static_cast<double>(distances[1][cell])};
                }
            }
        }
    });
}

} // namespace wayfront
