#include "core/formats/pictures/picture_grid.h"

#include "core/formats/pictures/lattice.h"
#include "core/formats/pictures/margin.h"
#include "core/formats/symbols/outline.h"
#include "core/grid/regions.h"
#include "core/grid/shapes.h"

namespace wayfront {
namespace {

constexpr double kSinglesOfFineDetail = 0.08;

/// Light strokes on a dark ground, which would make a maze if they were the ink.
bool looksInverted(const SymbolGrid& pixels) {
    if (borderShareOf(pixels, kInk) < 0.95) {
        return false;
    }
    const RunLengths runs = runLengthsIn(pixels, Rect::of(pixels.size));
    if (2 * runs.meanPaper >= runs.meanInk) {
        return false;
    }
    SymbolGrid negative{pixels.size, pixels.cells};
    for (std::uint8_t& cell : negative.cells) {
        cell = cell == kPaper ? kInk : kPaper;
    }
    return isWalledIn(negative, drawingBounds(negative));
}

bool isInPieces(const SymbolGrid& pixels) {
    constexpr int kMostPieces = 10;
    std::vector<std::uint8_t> paper(pixels.cells.size());
    std::ranges::transform(pixels.cells, paper.begin(), [](std::uint8_t cell) { return cell == kPaper; });
    const std::int64_t all = std::ranges::count(paper, 1);
    return kMostPieces * areaOf(largestRegion(std::move(paper), pixels.size)) < all;
}

struct Cells {
    SymbolGrid grid;
    Lattice lattice;
};

Cells mergedBy(SymbolGrid pixels, int side) {
    const Rect whole = Rect::of(pixels.size);
    Lattice lattice = Lattice::uniform(whole, side);
    checkedSize(std::ssize(lattice.columns), std::ssize(lattice.rows));
    if (side == 1) {
        return {std::move(pixels), std::move(lattice)};
    }
    // Grid lines are thin too, but they come with cells that are ink all over.
    const std::optional<Lattice> found = findLattice(pixels, whole);
    const bool hasBlocks = found && std::ranges::none_of(found->columns, &Band::isLine) &&
                           2 * found->columns.size() >= lattice.columns.size() &&
                           found->columns.size() <= lattice.columns.size();
    const int wall = runLengthsIn(pixels, whole).usualInk;
    return {mergePixels(pixels, lattice, !hasBlocks && wall > 0 && 2 * wall <= side), lattice};
}

Cells cellsFoundIn(SymbolGrid pixels) {
    const Rect whole = Rect::of(pixels.size);
    const Rect drawing = drawingBounds(pixels);
    const bool isMaze = drawing != whole && isWalledIn(pixels, drawing);
    constexpr int kSmallSide = 48;
    const int longest = std::max(pixels.size.width, pixels.size.height);
    const bool hasPixelPerCell =
        longest <= kSmallSide || runLengthsIn(pixels, drawing).shareOfSinglePaper >= kSinglesOfFineDetail;
    if (!hasPixelPerCell && pixels.doubt.empty() && isFramed(pixels, drawing)) {
        pixels.doubt =
            Text::tr("a frame stands round the maze, so paths can go round it unless you crop the picture");
    }
    std::optional<Lattice> lattice = findLattice(pixels, isMaze ? drawing : whole);
    if (!lattice && !isMaze && drawing != whole) {
        lattice = findLattice(pixels, drawing);
    }
    if (lattice) {
        return {mergePixels(pixels, *lattice), *lattice};
    }

    const bool cropped = !hasPixelPerCell && (isMaze || (drawing == whole && isWalledIn(pixels, whole)));
    if (cropped) {
        pixels.crop(drawing);
        fillOutside(pixels);
    }
    if (!hasPixelPerCell && pixels.doubt.empty() && isInPieces(pixels)) {
        pixels.doubt = Text::tr("its floor falls into many small pieces, so grid lines or a pattern may have "
                                "been taken for walls");
    }
    const int side = (std::max(pixels.size.width, pixels.size.height) + kMaxSide - 1) / kMaxSide;
    return {mergedBy(std::move(pixels), side).grid, Lattice::uniform(cropped ? drawing : whole, side)};
}

/// On the free cell nearest to the mark, which may be beside a door or partly over a wall.
void placeMark(Cells& cells, std::optional<Point> pixel, const CellSymbol& symbol) {
    if (!pixel) {
        return;
    }
    SymbolGrid& grid = cells.grid;
    const Point centre = cells.lattice.cellAt(*pixel);
    const Rect near = Rect::around(centre, 2 + (std::max(grid.size.width, grid.size.height) / 16))
                          .clippedTo(Rect::of(grid.size));
    std::optional<Point> nearest;
    for (int y = near.top; y < near.bottom; ++y) {
        for (int x = near.left; x < near.right; ++x) {
            if (grid.at({x, y}) == kPaper &&
                (!nearest || squaredLength(Point{x, y} - centre) < squaredLength(*nearest - centre))) {
                nearest = {x, y};
            }
        }
    }
    if (nearest) {
        grid.cells[Rect::of(grid.size).indexOf(*nearest)] = static_cast<std::uint8_t>(grid.symbols.size());
        grid.symbols.push_back(symbol);
    }
}

} // namespace

SymbolGrid gridOfPicture(const Bitmap& bitmap, const PictureOptions& options) {
    Inked inked = inkOf(bitmap, options);
    const std::optional<int> side =
        bitmap.hasPixelPerCell || inked.isFromRos ? options.cellSize.value_or(1) : options.cellSize;
    const bool isInverted = !side && !options.invert && looksInverted(inked.pixels);
    Cells cells = side ? mergedBy(std::move(inked.pixels), *side) : cellsFoundIn(std::move(inked.pixels));
    placeMark(cells, inked.green, {"green", 0, {}, Meaning::Start});
    placeMark(cells, inked.red, {"red", 0, {}, Meaning::Goal});
    cells.grid.looksInverted = isInverted;
    return std::move(cells.grid);
}

} // namespace wayfront
