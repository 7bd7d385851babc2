#include "core/formats/pictures/lattice.h"

#include "core/formats/pictures/margin.h"
#include "core/grid/moves.h"
#include "core/grid/regions.h"

#include <cmath>
#include <numeric>
#include <ranges>
#include <set>

namespace wayfront {
namespace {

using Bands = std::vector<Band>;

/// The stretches between the places where much changes. `changes[i]` is between pixels i − 1 and i.
/// Of edges within `blur` of each other, only the strongest counts.
Bands stretchesOf(std::span<const int> changes, int origin, int blur) {
    const int least = std::max(1, std::ranges::max(changes) / 16);
    Bands stretches{{origin, origin}};
    for (int i = 1 + blur; i + blur < std::ssize(changes); ++i) {
        // A rounded edge spills a little to either side, even where walls are too thin to blur.
        const int beside = std::max(changes[i - 1], i + 1 < std::ssize(changes) ? changes[i + 1] : 0);
        const auto near = changes.subspan(i - blur, (2 * blur) + 1);
        if (changes[i] >= least && 8 * changes[i] >= beside &&
            std::ranges::max_element(near) == near.begin() + blur) {
            stretches.back().end = origin + i;
            stretches.push_back({origin + i, origin + i});
        }
    }
    stretches.back().end = origin + static_cast<int>(changes.size());
    return stretches;
}

int widthOf(Band band) {
    return band.end - band.begin;
}

/// The mean of those that are about the least.
double narrowestOf(std::span<const int> sorted) {
    const auto end = std::ranges::upper_bound(sorted, sorted[0] + (sorted[0] / 4));
    return std::reduce(sorted.begin(), end, 0.0) / static_cast<double>(end - sorted.begin());
}

/// Where a whole line has no wall, rooms run together, so it is one of the narrower that is single.
int roomAmong(std::span<const int> sorted) {
    const int total = std::reduce(sorted.begin(), sorted.end());
    int covered = 0;
    return *std::ranges::find_if(sorted, [&](int width) { return 5 * (covered += width) > 2 * total; });
}

/// Cuts each stretch that is no line into rooms, with lines between them if `line` is above 0.
std::optional<Bands> subdivided(const Bands& stretches, double room, double line) {
    const double pitch = room + line;
    const double slack = line + (pitch < 5 ? 0.01 : 1 + (pitch / 8));
    const auto isLine = [=](Band stretch) { return line > 0 && 1.5 * widthOf(stretch) <= room; };
    // The end of a wall makes an edge where there is no line.
    const auto areOne = [&](Band a, Band b) { return line > 0 && isLine(a) == isLine(b); };
    Bands bands;
    for (const auto parts : stretches | std::views::chunk_by(areOne)) {
        const Band stretch{parts.front().begin, parts.back().end};
        if (isLine(parts.front())) {
            bands.push_back({stretch.begin, stretch.end, true});
            continue;
        }
        const double span = widthOf(stretch) + line;
        const auto rooms = static_cast<int>(std::lround(span / pitch));
        if (rooms < 1 || std::abs(span - (rooms * pitch)) > slack + (span / 100)) {
            return std::nullopt;
        }
        const auto at = [&](int index, double back) {
            return stretch.begin + static_cast<int>(std::lround((index * span / rooms) - back));
        };
        for (int index = 1; index <= rooms; ++index) {
            bands.push_back({at(index - 1, 0), at(index, line)});
            if (line > 0 && index < rooms) {
                bands.push_back({at(index, line), std::max(at(index, 0), at(index, line) + 1), true});
            }
        }
    }
    return bands;
}

std::optional<Bands> bandsOf(const Bands& stretches) {
    constexpr int kLeastRoom = 4;
    auto widths = stretches | std::views::transform(widthOf) | std::ranges::to<std::vector>();
    std::ranges::sort(widths);
    const double narrow = narrowestOf(widths);
    const int room = roomAmong(widths);
    const auto isWide = [room](int width) { return 1.5 * width > room; };
    const auto lines = std::ranges::find_if(widths, isWide) - widths.begin();
    const auto turns = std::ranges::count_if(stretches | std::views::pairwise, [&](const auto& pair) {
        return isWide(widthOf(std::get<0>(pair))) != isWide(widthOf(std::get<1>(pair)));
    });
    // The smaller the cells, the more edges it takes to rule out chance.
    const auto asBlocks = narrow >= 2 && std::ssize(stretches) >= (narrow < 3 ? 12 : 4)
                              ? subdivided(stretches, narrow, 0)
                              : std::nullopt;
    const auto asRooms =
        room >= kLeastRoom && lines >= 2 ? subdivided(stretches, room, widths[lines / 2]) : std::nullopt;
    return asRooms && (!asBlocks || 5 * turns >= 4 * (std::ssize(stretches) - 1)) ? asRooms : asBlocks;
}

Rect areaOf(Band column, Band row) {
    return {column.begin, row.begin, column.end, row.end};
}

/// Whether a row or a column of pixels in `area` is nearly all ink, or else nearly all paper.
bool isCrossedBy(const SymbolGrid& pixels, Rect area, bool ink) {
    std::vector<int> byColumn(area.width());
    for (int y = area.top; y < area.bottom; ++y) {
        int inRow = 0;
        for (int x = area.left; x < area.right; ++x) {
            const int matches = static_cast<int>((pixels.at({x, y}) == kInk) == ink);
            inRow += matches;
            byColumn[x - area.left] += matches;
        }
        if (8 * inRow >= 7 * area.width()) {
            return true;
        }
    }
    return 8 * std::ranges::max(byColumn) >= 7 * area.height();
}

bool areCellsPlain(const SymbolGrid& pixels, const Lattice& lattice, const SymbolGrid& cells) {
    const auto core = [](Band band) {
        const int blur = widthOf(band) >= 5 ? 1 + (widthOf(band) / 12) : 0;
        return Band{band.begin + blur, band.end - blur};
    };
    std::int64_t mixed = 0;
    for (int y = 0; y < cells.size.height; ++y) {
        for (int x = 0; x < cells.size.width; ++x) {
            const Band column = lattice.columns[x];
            const Band row = lattice.rows[y];
            mixed += static_cast<int>(
                !(column.isLine && row.isLine) &&
                isCrossedBy(pixels, areaOf(core(column), core(row)), cells.at({x, y}) != kInk));
        }
    }
    return 300 * mixed <= cells.size.area();
}

/// Walls are sometimes there and sometimes not. Grid lines always part two cells of one colour.
bool areLinesAGrid(const Lattice& lattice, const SymbolGrid& cells) {
    std::array<int, 2> pairs{};
    std::array<int, 2> parted{};
    for (int y = 0; y < cells.size.height; ++y) {
        for (int x = 0; x < cells.size.width; ++x) {
            const Point cell{x, y};
            const Point across{static_cast<int>(lattice.columns[x].isLine),
                               static_cast<int>(lattice.rows[y].isLine)};
            if (across.x != across.y && cells.size.contains(cell - across) &&
                cells.size.contains(cell + across) && cells.at(cell - across) == cells.at(cell + across)) {
                const bool isInk = cells.at(cell + across) == kInk;
                ++pairs[static_cast<int>(isInk)];
                parted[static_cast<int>(isInk)] += static_cast<int>((cells.at(cell) == kInk) != isInk);
            }
        }
    }
    // A mark may hide a few.
    const auto isAlways = [](int all, int seen) {
        return all >= 2 && all - seen <= std::max(all / 30, std::min(4, all / 5));
    };
    return isAlways(pairs[0], parted[0]) || isAlways(pairs[1], parted[1]);
}

/// Then it is the passages that are thin, and not the walls.
bool areRoomsInk(const Lattice& lattice, const SymbolGrid& cells) {
    int balance = 0;
    for (int y = 0; y < cells.size.height; ++y) {
        for (int x = 0; x < cells.size.width && !lattice.rows[y].isLine; ++x) {
            balance += lattice.columns[x].isLine ? 0 : (2 * static_cast<int>(cells.at({x, y}) == kInk)) - 1;
        }
    }
    return balance > 0;
}

/// Where two strokes end at a post, it is a wall even if neither quite covers it.
void closePosts(const Lattice& lattice, SymbolGrid& cells) {
    for (int y = 0; y < cells.size.height; ++y) {
        for (int x = 0; x < cells.size.width && lattice.rows[y].isLine; ++x) {
            const auto isWall = [&](Point step) {
                return cells.size.contains(Point{x, y} + step) && cells.at(Point{x, y} + step) == kInk;
            };
            if (lattice.columns[x].isLine &&
                std::ranges::count_if(std::span(kSteps).first(kStraightDirections), isWall) >= 2) {
                cells.cells[Rect::of(cells.size).indexOf({x, y})] = kInk;
            }
        }
    }
}

std::optional<Lattice> ifPlain(const SymbolGrid& pixels, Lattice lattice) {
    const SymbolGrid cells = mergePixels(pixels, lattice);
    if (!areCellsPlain(pixels, lattice, cells)) {
        return std::nullopt;
    }
    if (areLinesAGrid(lattice, cells)) {
        std::erase_if(lattice.columns, [](Band band) { return band.isLine; });
        std::erase_if(lattice.rows, [](Band band) { return band.isLine; });
    }
    return lattice;
}

} // namespace

Lattice Lattice::uniform(Rect area, int side) {
    const auto cut = [side](int begin, int end) {
        Bands bands;
        for (; begin < end; begin += side) {
            bands.push_back({begin, std::min(begin + side, end)});
        }
        return bands;
    };
    return {cut(area.left, area.right), cut(area.top, area.bottom)};
}

Point Lattice::cellAt(Point pixel) const {
    const auto indexIn = [](const Bands& bands, int place) {
        return static_cast<int>(std::min(
            std::ranges::upper_bound(bands, place, {}, &Band::end) - bands.begin(), std::ssize(bands) - 1));
    };
    return {indexIn(columns, pixel.x), indexIn(rows, pixel.y)};
}

std::optional<Lattice> findLattice(const SymbolGrid& pixels, Rect bounds) {
    constexpr int kLeastSide = 16;
    if (std::min(bounds.width(), bounds.height()) < kLeastSide) {
        return std::nullopt;
    }
    std::vector<int> across(bounds.width());
    std::vector<int> down(bounds.height());
    for (int y = bounds.top; y < bounds.bottom; ++y) {
        const std::uint8_t* row = &pixels.row(y)[bounds.left];
        const std::uint8_t* above = &pixels.row(std::max(bounds.top, y - 1))[bounds.left];
        int* changes = across.data();
        int changed = 0;
        for (int x = 1, width = bounds.width(); x < width; ++x) {
            changes[x] += static_cast<int>((row[x] == kInk) != (row[x - 1] == kInk));
            changed += static_cast<int>((row[x] == kInk) != (above[x] == kInk));
        }
        down[y - bounds.top] = changed;
    }
    for (const int blur : std::set{0, runLengthsIn(pixels, bounds).usualInk / 5}) {
        const auto columns = bandsOf(stretchesOf(across, bounds.left, blur));
        const auto rows = bandsOf(stretchesOf(down, bounds.top, blur));
        if (std::optional<Lattice> lattice =
                columns && rows ? ifPlain(pixels, {*columns, *rows}) : std::nullopt) {
            return lattice;
        }
    }
    return std::nullopt;
}

SymbolGrid mergePixels(const SymbolGrid& pixels, const Lattice& lattice, bool keepsThinWalls) {
    SymbolGrid cells{{static_cast<int>(lattice.columns.size()), static_cast<int>(lattice.rows.size())},
                     {},
                     pixels.symbols};
    cells.doubt = pixels.doubt;
    std::vector<int> votes(pixels.symbols.size());
    for (const Band row : lattice.rows) {
        for (const Band column : lattice.columns) {
            std::ranges::fill(votes, 0);
            for (int y = row.begin; y < row.end; ++y) {
                for (const std::uint8_t symbol : pixels.row(y).subspan(column.begin, widthOf(column))) {
                    ++votes[symbol];
                }
            }
            const bool isInk = 2 * votes[kInk] >= widthOf(row) * widthOf(column) ||
                               (keepsThinWalls && 2 * votes[kInk] >= std::max(widthOf(row), widthOf(column)));
            cells.cells.push_back(
                isInk ? kInk : static_cast<std::uint8_t>(std::ranges::max_element(votes) - votes.begin()));
        }
    }
    if (!areRoomsInk(lattice, cells)) {
        closePosts(lattice, cells);
    }
    return cells;
}

} // namespace wayfront
