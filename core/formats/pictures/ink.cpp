#include "core/formats/pictures/ink.h"

#include "core/formats/pictures/margin.h"
#include "core/formats/ros.h"

#include <numeric>
#include <utility>

namespace wayfront {
namespace {

using Histogram = std::array<double, 256>;

constexpr std::size_t kHues = static_cast<std::size_t>(Hue::Transparent) + 1;
constexpr int kMiddleGrey = 128;

struct Patch {
    std::int64_t pixels = 0;
    Rect bounds;
};

std::array<Patch, kHues> patchesOf(const Bitmap& bitmap) {
    std::array<Patch, kHues> patches{};
    for (auto hue = bitmap.hues.begin();
         (hue = std::find_if(hue, bitmap.hues.end(), [](Hue each) { return each != Hue::None; })) !=
         bitmap.hues.end();
         ++hue) {
        const auto index = static_cast<int>(hue - bitmap.hues.begin());
        Patch& patch = patches[std::to_underlying(*hue)];
        ++patch.pixels;
        patch.bounds =
            patch.bounds.united(Rect::around({index % bitmap.size.width, index / bitmap.size.width}, 0));
    }
    return patches;
}

/// Of about a million pixels, scaled to all. Those of a hue that is left out count for nothing.
Histogram histogramOf(const Bitmap& bitmap, const std::array<bool, kHues>& leftOut) {
    const int stride = static_cast<int>(bitmap.size.area() >> 20) | 1;
    std::array<std::int64_t, 256> counts{};
    for (std::size_t index = 0; index < bitmap.greys.size(); index += stride) {
        counts[bitmap.greys[index]] +=
            bitmap.hues.empty() || !leftOut[std::to_underlying(bitmap.hues[index])] ? stride : 0;
    }
    Histogram histogram{};
    std::ranges::copy(counts, histogram.begin());
    return histogram;
}

struct Split {
    int threshold = kMiddleGrey;
    double separation = 1; ///< The share of the variance that lies between dark and light.
};

/// Otsu's method (1979), but the middle grey stays wherever it does nearly as well.
Split splitOf(const Histogram& histogram) {
    constexpr double kLeastContrast = 20;
    double total = 0;
    double sum = 0;
    double squares = 0;
    for (int grey = 0; grey < std::ssize(histogram); ++grey) {
        total += histogram[grey];
        sum += histogram[grey] * grey;
        squares += histogram[grey] * grey * grey;
    }
    Histogram between{};
    double dark = 0;
    double darkSum = 0;
    for (int grey = 1; grey < std::ssize(histogram); ++grey) {
        dark += histogram[grey - 1];
        darkSum += histogram[grey - 1] * (grey - 1);
        const double contrast =
            dark > 0 && dark < total ? ((sum - darkSum) / (total - dark)) - (darkSum / dark) : 0;
        between[grey] = contrast < kLeastContrast ? 0 : dark * (total - dark) * contrast * contrast;
    }
    const double best = std::ranges::max(between);
    if (best == 0) {
        return {};
    }
    const auto first = std::ranges::find(between, best) - between.begin();
    const auto last = std::ranges::find_last(between, best).begin() - between.begin();
    return {between[kMiddleGrey] >= 0.9 * best ? kMiddleGrey : static_cast<int>((first + last) / 2),
            best / ((total * squares) - (sum * sum))};
}

bool hasSaversGreys(const Histogram& histogram) {
    const double savers = histogram[kRosOccupied] + histogram[kRosUnknown] + histogram[kRosFree];
    const double all = std::reduce(histogram.begin(), histogram.end());
    // An editor's white brush may have been over it. Pale walls on white have no black beside them.
    return histogram[kRosFree] > 0 && histogram[kRosOccupied] > 0 && savers >= 0.5 * all &&
           savers + histogram[255] >= 0.95 * all;
}

/// A colour is a mark if there is little of it, and less than there is of plain ink.
std::array<bool, kHues> marksAmong(const std::array<Patch, kHues>& patches, const Bitmap& bitmap) {
    std::array<bool, kHues> coloured{};
    std::fill(coloured.begin() + 1, coloured.end() - 1, true);
    const Histogram plain = histogramOf(bitmap, coloured);
    const double ink = std::reduce(plain.begin(), plain.begin() + splitOf(plain).threshold);
    const auto most = static_cast<double>(std::ranges::max(patches, {}, &Patch::pixels).pixels);
    std::array<bool, kHues> marks{};
    for (std::size_t hue = 0; hue < kHues; ++hue) {
        const auto pixels = static_cast<double>(patches[hue].pixels);
        const bool isFew = 7 * pixels < static_cast<double>(bitmap.size.area()) || pixels == 1;
        marks[hue] =
            coloured[hue] && pixels > 0 && isFew && (pixels <= ink || 4 * pixels < most || pixels == 1);
    }
    return marks;
}

/// A stroke of a pixel or less is pale wherever it falls between two.
bool hasHairlines(const SymbolGrid& pixels) {
    const RunLengths runs = runLengthsIn(pixels, Rect::of(pixels.size));
    return runs.usualInk == 1 && runs.shareOfSinglePaper < 0.05;
}

void paintMarks(const Bitmap& bitmap, const std::array<Patch, kHues>& patches,
                const std::array<bool, kHues>& marks, Inked& inked) {
    constexpr std::array<const char*, kHues> kNames{"", "red", "green", "blue", "yellow"};
    const int longest = std::max(1, std::max(bitmap.size.width, bitmap.size.height) / 4);
    std::array<int, kHues> symbols{};
    for (std::size_t hue = 0; hue < kHues; ++hue) {
        const Rect bounds = patches[hue].bounds;
        const bool isEnd = Hue(hue) == Hue::Green || Hue(hue) == Hue::Red;
        symbols[hue] = marks[hue] || Hue(hue) == Hue::Transparent ? kPaper : -1;
        if (marks[hue] && isEnd && std::max(bounds.width(), bounds.height()) <= longest) {
            (Hue(hue) == Hue::Green ? inked.green : inked.red) =
                Point{(bounds.left + bounds.right) / 2, (bounds.top + bounds.bottom) / 2};
        } else if (marks[hue]) {
            symbols[hue] = static_cast<int>(inked.pixels.symbols.size());
            inked.pixels.symbols.push_back({kNames[hue], 0, Text::tr("the picture")});
        }
    }
    std::ranges::transform(bitmap.hues, inked.pixels.cells, inked.pixels.cells.begin(),
                           [&](Hue hue, std::uint8_t cell) {
                               const int symbol = symbols[std::to_underlying(hue)];
                               return symbol < 0 ? cell : static_cast<std::uint8_t>(symbol);
                           });
}

} // namespace

Inked inkOf(const Bitmap& bitmap, const PictureOptions& options) {
    constexpr double kLeastSeparation = 0.75;
    const std::array<Patch, kHues> patches = patchesOf(bitmap);
    const std::array<bool, kHues> marks =
        bitmap.hues.empty() ? std::array<bool, kHues>() : marksAmong(patches, bitmap);
    const Histogram histogram = histogramOf(bitmap, marks);
    const bool isFromRos = !options.threshold && !options.cellSize && hasSaversGreys(histogram);
    const Split split =
        options.threshold || isFromRos ? Split{options.threshold.value_or(kMiddleGrey)} : splitOf(histogram);

    Inked inked{{bitmap.size, std::vector<std::uint8_t>(bitmap.greys.size())}, isFromRos};
    SymbolGrid& pixels = inked.pixels;
    pixels.symbols = {{options.invert ? "dark" : "light", 0, {}, Meaning::Floor},
                      {options.invert ? "light" : "dark", 0, {}, Meaning::Wall}};
    const auto unknown = static_cast<std::uint8_t>(pixels.symbols.size());
    const auto cutAt = [&](int threshold) {
        std::ranges::transform(bitmap.greys, pixels.cells.begin(),
                               [=, invert = options.invert](std::uint8_t grey) {
                                   return isFromRos && grey == kRosUnknown
                                              ? unknown
                                              : static_cast<std::uint8_t>((grey < threshold) != invert);
                               });
    };
    cutAt(split.threshold);
    if (!options.threshold && !options.cellSize && !options.invert && !isFromRos && !bitmap.hasPixelPerCell &&
        hasHairlines(pixels)) {
        const auto paper =
            std::max_element(histogram.begin() + split.threshold, histogram.end()) - histogram.begin();
        cutAt(split.threshold + (static_cast<int>(paper - split.threshold) / 3));
    }
    if (isFromRos) {
        pixels.symbols.push_back({std::to_string(kRosUnknown), 0, {}, Meaning::Unknown});
    }
    if (split.separation < kLeastSeparation) {
        pixels.doubt = Text::tr("its greys do not fall clearly into dark and light");
    }
    if (!bitmap.hues.empty()) {
        paintMarks(bitmap, patches, marks, inked);
    }
    return inked;
}

} // namespace wayfront
