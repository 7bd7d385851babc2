#include "core/grid/grid.h"

#include "core/base/text.h"

#include <cstring>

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

Size checkedSize(std::int64_t width, std::int64_t height, std::int64_t levels) {
    if (width < 1 || height < 1 || width > kMaxSide || height > kMaxSide) {
        const Text cause =
            Text::tr("a map must be from 1×1 to %3×%3 cells, not %1×%2").arg(width).arg(height).arg(kMaxSide);
        if (std::max(width, height) > kMaxSide) {
            throw LimitError(cause);
        }
        throw InputError(cause);
    }
    if (levels < 1 || levels > kMaxLevels) {
        throw LimitError(Text::tr("a map must have from 1 to %1 levels, not %2").arg(kMaxLevels).arg(levels));
    }
    const Size size{static_cast<int>(width), static_cast<int>(height), static_cast<int>(levels)};
    if (size.volume() > kMaxCells) {
        throw LimitError(Text::tr("a map may have at most %1 cells, and %2 makes %3")
                             .arg(kMaxCells)
                             .arg(toString(size))
                             .arg(size.volume()));
    }
    return size;
}

void refuseCost(double cost) {
    throw InputError(Text::tr("a cell's cost is a whole number from 1 to %1, or 0 for a wall, and not %2")
                         .arg(kMaxCost)
                         .arg(cost));
}

Grid::Grid(Size size, CheckedTile fill)
    : size_(checkedSize(size.width, size.height, size.levels)),
      bandsInLevel_((size.height + kBandRows - 1) / kBandRows),
      bands_(std::make_shared<Bands>(bandsInLevel_ * size.levels,
                                     std::make_shared<Band>(size.width * kBandRows, fill.tile))) {}

Grid::Grid(Size size, const std::function<const Tile*(Span)>& source) : Grid(size) {
    Tile* band = nullptr;
    for (const Span row : rows()) {
        if (row.y % kBandRows == 0) {
            band = ((*bands_)[bandOf(row.y, row.z)] = std::make_shared<Band>(width() * kBandRows))->data();
        }
        std::copy_n(source(row), width(), band + offsetInBand(row.y));
    }
}

Grid::Grid(std::span<const Grid> parts)
    : size_(parts.front().size_),
      bandsInLevel_(parts.front().bandsInLevel_),
      bands_(std::make_shared<Bands>()) {
    for (const Grid& part : parts) {
        bands_->append_range(*part.bands_);
    }
    size_ = checkedSize(width(), height(), std::ssize(*bands_) / bandsInLevel_);
}

Grid Grid::level(int z) const {
    Grid flat = *this;
    if (hasLevels()) {
        flat.size_.levels = 1;
        flat.bands_ =
            std::make_shared<Bands>(bands_->begin() + bandOf(0, z), bands_->begin() + bandOf(0, z + 1));
    }
    return flat;
}

std::span<Tile> Grid::editRow(int y, int z) {
    return {unshared(unshared(bands_)[bandOf(y, z)]).data() + offsetInBand(y),
            static_cast<std::size_t>(width())};
}

void Grid::fill(Span span, CheckedTile value) {
    for (const Span part : span.rect().clippedTo(Rect::of(size_)).rows()) {
        std::ranges::fill(editTiles(part), value.tile);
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
    return std::ranges::any_of(rows(), [this](Span row) { return hasAnyTerrain(tiles(row)); });
}

std::int64_t Grid::cellsOf(Tile tile) const {
    std::int64_t total = 0;
    for (const Span row : rows()) {
        total += countIn(tiles(row), tile);
    }
    return total;
}

std::size_t Grid::bytesApartFrom(const Grid& other) const {
    std::size_t bytes = 0;
    for (int band = 0; band < bandsInLevel_ * levels(); ++band) {
        const std::shared_ptr<Band>& ours = (*bands_)[band];
        bytes += size_ == other.size_ && ours == (*other.bands_)[band] ? sizeof ours : ours->size();
    }
    return bytes;
}

template <class Visit>
void Grid::forEachDifferingRow(const Grid& other, Visit visit) const {
    for (int z = 0; bands_ != other.bands_ && z < levels(); ++z) {
        for (int y = 0; y < height(); ++y) {
            if ((*bands_)[bandOf(y, z)] == (*other.bands_)[bandOf(y, z)]) {
                y += kBandRows - 1;
            } else if (std::memcmp(row(y, z).data(), other.row(y, z).data(), width()) != 0 &&
                       !visit(Span{y, 0, width(), z})) {
                return;
            }
        }
    }
}

bool Grid::operator==(const Grid& other) const {
    bool isEqual = size_ == other.size_;
    if (isEqual) {
        forEachDifferingRow(other, [&isEqual](Span /*row*/) { return isEqual = false; });
    }
    return isEqual;
}

std::vector<Span> Grid::differences(const Grid& other) const {
    constexpr int kBlock = 256; // Whole blocks compare many times faster than single tiles.
    std::vector<Span> spans;
    forEachDifferingRow(other, [&](Span span) {
        const auto ours = tiles(span);
        const auto theirs = other.tiles(span);
        const auto agreeFrom = [&](int x) { return std::equal(&ours[x], &ours[x] + kBlock, &theirs[x]); };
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
        spans.push_back(span);
        return true;
    });
    return spans;
}

std::vector<Rect> changedAreas(const Grid& before, const Grid& now) {
    if (before.size() != now.size()) {
        return {Rect::of(now.size())};
    }
    constexpr int kTallest = 64; // Keeps a long diagonal stroke from becoming one huge rectangle.
    std::vector<Rect> areas;
    for (const Span span : now.differences(before)) {
        if (!areas.empty() && areas.back().bottom == span.y && areas.back().low == span.z &&
            areas.back().height() < kTallest) {
            areas.back() = areas.back().united(span.rect());
        } else {
            areas.push_back(span.rect());
        }
    }
    return areas;
}

} // namespace wayfront
