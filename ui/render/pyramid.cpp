#include "ui/render/pyramid.h"

namespace wayfront {
namespace {

using Byte = std::uint8_t;

template <class Merge>
void mergeRows(const Byte* upper, const Byte* lower, Byte* merged, std::ptrdiff_t count, Merge merge) {
    for (std::ptrdiff_t x = 0; x < count; ++x) {
        merged[x] = merge(upper[2 * x], upper[(2 * x) + 1], lower[2 * x], lower[(2 * x) + 1]);
    }
}

constexpr auto kHighestOf = [](Byte a, Byte b, Byte c, Byte d) {
    return std::max(std::max(a, b), std::max(c, d));
};

constexpr auto kGroundOf = [](Byte a, Byte b, Byte c, Byte d) {
    const auto walls = static_cast<Byte>((a >> 4) + (b >> 4) + (c >> 4) + (d >> 4));
    const Byte share =
        std::max(static_cast<Byte>(static_cast<Byte>(walls + 2) >> 2), std::min(walls, Byte{1}));
    return static_cast<Byte>((share << 4) | kHighestOf(a & 15, b & 15, c & 15, d & 15));
};

void addGrain(const Byte* blocks, const Byte* small, std::ptrdiff_t stride, Byte* grained,
              std::ptrdiff_t count) {
    for (std::ptrdiff_t x = 0; x < count; ++x) {
        const int share = ((blocks[x] >> 4) + (small[x * stride] >> 4) + 1) / 2;
        grained[x] = static_cast<Byte>((share << 4) | (blocks[x] & 15));
    }
}

} // namespace

// An odd number of blocks across keeps the rows from all falling in the same cache sets.
Pyramid::Pyramid(Size size, Merge merge)
    : size_(size),
      blocks_{((size.width + kBlock - 1) / kBlock) | 1, (size.height + kBlock - 1) / kBlock, size.levels},
      merge_(merge),
      editedBlocks_(blocks_.volume()) {
    for (int scale = 0; scale < kScales; ++scale) {
        scales_[scale] = ZeroedArray<Byte>(offsetOf(scale, 0, size.levels));
        grained_[scale] = ZeroedArray<Byte>(hasGrain(scale) ? scales_[scale].size() : 0);
    }
}

Byte* Pyramid::edit(Span span) {
    const auto blocks = editedBlocks_.begin() +
                        (std::ptrdiff_t{(span.z * blocks_.height) + (span.y / kBlock)} * blocks_.width);
    std::fill(blocks + (span.left / kBlock), blocks + ((span.right + kBlock - 1) / kBlock), 1);
    return scales_[0].data() + offsetOf(0, span.y, span.z) + span.left;
}

void Pyramid::mergeEdits() {
    for (int y = 0; y < blocks_.height * blocks_.levels; ++y) {
        const auto row = editedBlocks_.begin() + (std::ptrdiff_t{y} * blocks_.width);
        const auto end = row + blocks_.width;
        for (auto from = std::find(row, end, 1); from != end;) {
            const auto to = std::find(from, end, 0);
            mergeBlocks({y % blocks_.height, static_cast<int>(from - row), static_cast<int>(to - row),
                         y / blocks_.height});
            from = std::find(to, end, 1);
        }
        std::fill_n(row, blocks_.width, 0);
    }
}

void Pyramid::mergeBlocks(Span blocks) {
    for (int scale = 1; scale < kScales; ++scale) {
        const int side = kBlock >> scale;
        const std::ptrdiff_t left = std::ptrdiff_t{blocks.left} * side;
        const int count = (blocks.right - blocks.left) * side;
        for (int y = blocks.y * side; y < (blocks.y + 1) * side; ++y) {
            const Byte* upper = row(scale - 1, 2 * y, blocks.z) + (2 * left);
            const Byte* lower = row(scale - 1, (2 * y) + 1, blocks.z) + (2 * left);
            Byte* merged = scales_[scale].data() + offsetOf(scale, y, blocks.z) + left;
            if (merge_ == Merge::Highest) {
                mergeRows(upper, lower, merged, count, kHighestOf);
            } else {
                mergeRows(upper, lower, merged, count, kGroundOf);
            }
            if (hasGrain(scale)) {
                const int stride = 1 << (scale - 1);
                addGrain(merged, row(1, y * stride, blocks.z) + (left * stride), stride,
                         grained_[scale].data() + offsetOf(scale, y, blocks.z) + left, count);
            }
        }
    }
}

} // namespace wayfront
