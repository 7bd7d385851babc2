#include "core/grid/grid.h"

#include "core/base/text.h"

namespace wayfront {

namespace {

/// Copies what is pointed to first, if anyone else has it.
template <class T>
T& unshared(std::shared_ptr<T>& pointer) {
    // use_count() alone does not order our writes after the reads of a thread that has just let go.
    // Releasing a reference of our own does.
    if (const std::shared_ptr<T> held = pointer; held.use_count() > 2) {
        pointer = std::make_shared<T>(*held);
    }
    return *pointer;
}

} // namespace

Size checkedSize(std::int64_t width, std::int64_t height) {
    if (width < 1 || height < 1 || width > kMaxSide || height > kMaxSide) {
        const Text cause =
            Text::tr("a map must be from 1×1 to %3×%3 cells, not %1×%2").arg(width).arg(height).arg(kMaxSide);
        if (std::max(width, height) > kMaxSide) {
            throw LimitError(cause);
        }
        throw InputError(cause);
    }
    return {static_cast<int>(width), static_cast<int>(height)};
}

Grid::Grid(Size size, Tile fill)
    : size_(checkedSize(size.width, size.height)),
      bands_(std::make_shared<Bands>((size.height + kBandRows - 1) / kBandRows,
                                     std::make_shared<Band>(size.width * kBandRows, fill))) {}

std::span<Tile> Grid::editRow(int y) {
    return {unshared(unshared(bands_)[y / kBandRows]).data() + offsetInBand(y),
            static_cast<std::size_t>(width())};
}

void Grid::fill(Span span, Tile tile) {
    const Rect area = span.rect().clippedTo(Rect::of(size_));
    if (!area.empty()) {
        std::ranges::fill(editRow(span.y).subspan(area.left, area.width()), tile);
    }
}

bool hasAnyTerrain(std::span<const Tile> tiles) {
    std::uint8_t found = 0; // No early exit, so that the loop vectorises.
    for (const Tile tile : tiles) {
        found |= static_cast<std::uint8_t>(isTerrain(tile));
    }
    return found != 0;
}

bool Grid::hasTerrain() const {
    for (int y = 0; y < height(); ++y) {
        if (hasAnyTerrain(row(y))) {
            return true;
        }
    }
    return false;
}

std::int64_t Grid::cellsOf(Tile tile) const {
    std::int64_t total = 0;
    for (int y = 0; y < height(); ++y) {
        total += countIn(row(y), tile);
    }
    return total;
}

std::size_t Grid::bytesApartFrom(const Grid& other) const {
    std::size_t bytes = 0;
    for (int y = 0; y < height(); y += kBandRows) {
        bytes += size_ == other.size_ && bandOf(y) == other.bandOf(y) ? sizeof(Bands::value_type)
                                                                      : bandOf(y)->size();
    }
    return bytes;
}

int Grid::nextDifferingRow(const Grid& other, int y) const {
    while (bands_ != other.bands_ && y < height()) {
        if (bandOf(y) == other.bandOf(y)) {
            y += kBandRows - (y % kBandRows);
        } else if (std::equal(row(y).begin(), row(y).end(), other.row(y).begin())) {
            ++y;
        } else {
            return y;
        }
    }
    return height();
}

bool Grid::operator==(const Grid& other) const {
    return size_ == other.size_ && nextDifferingRow(other, 0) == height();
}

std::vector<Span> Grid::differences(const Grid& other) const {
    constexpr int kBlock = 256; // Whole blocks compare many times faster than single tiles.
    std::vector<Span> spans;
    for (int y = nextDifferingRow(other, 0); y < height(); y = nextDifferingRow(other, y + 1)) {
        const auto ours = row(y);
        const auto theirs = other.row(y);
        const auto agreeFrom = [&](int x) { return std::equal(&ours[x], &ours[x] + kBlock, &theirs[x]); };
        Span& span = spans.emplace_back(Span{y, 0, width()});
        while (span.right - span.left > kBlock && agreeFrom(span.left)) {
            span.left += kBlock;
        }
        while (span.right - span.left > kBlock && agreeFrom(span.right - kBlock)) {
            span.right -= kBlock;
        }
        while (ours[span.left] == theirs[span.left]) {
            ++span.left;
        }
        while (ours[span.right - 1] == theirs[span.right - 1]) {
            --span.right;
        }
    }
    return spans;
}

std::vector<Rect> changedAreas(const Grid& before, const Grid& now) {
    if (before.size() != now.size()) {
        return {Rect::of(now.size())};
    }
    constexpr int kTallest = 64; // Keeps a long diagonal stroke from becoming one huge rectangle.
    std::vector<Rect> areas;
    for (const Span span : now.differences(before)) {
        if (!areas.empty() && areas.back().bottom == span.y && areas.back().height() < kTallest) {
            areas.back() = areas.back().united(span.rect());
        } else {
            areas.push_back(span.rect());
        }
    }
    return areas;
}

} // namespace wayfront
