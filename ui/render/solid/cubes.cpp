#include "ui/render/solid/cubes.h"

namespace wayfront {
namespace {

std::array<QRgb, 3> litFaces(const QColor& colour) {
    return {colour.rgb(), mixed(colour, Qt::black, 0.24).rgb(), mixed(colour, Qt::black, 0.44).rgb()};
}

} // namespace

Cubes::Cubes(const Stage& stage, const Projection& projection, Facets& facets, int high)
    : stage_(&stage), projection_(&projection), facets_(&facets), high_(high) {
    constexpr std::int64_t kMostCubes = 400000;
    const Size size = stage.cells().size();
    // Most marked cells are buried, and cost little.
    const std::int64_t walls = stage.film.ground() != nullptr
                                   ? std::max(stage.ground.walls(), size.volume() / 50)
                                   : stage.ground.walls();
    while (scale_ + 1 < Pyramid::kScales && (walls + (stage.film.step() / 4)) >> (3 * scale_) > kMostCubes) {
        ++scale_;
    }
    stride_ = ((size.width - 1) >> scale_) + 3;
    const int rows = ((size.height - 1) >> scale_) + 3;
    here_ = above_ = {std::vector<std::uint8_t>(static_cast<std::size_t>(stride_) * rows),
                      std::vector<std::uint8_t>(rows)};

    const MarkPalette palette =
        stage.film.palette(stage.theme, {.area = {}, .origin = {}, .cellSize = kScoresFrom - 1});
    for (std::size_t mark = 1; mark < palette.size(); ++mark) {
        const MarkStyle& style = palette[mark];
        materials_[mark] = {litFaces(style.colour),
                            static_cast<unsigned>(style.colour.alphaF() * (style.coversWalls ? 56 : 150)),
                            style.colour.alpha() == 0 ? 0 : 2 - static_cast<int>(style.coversWalls)};
    }
    const bool isGlass =
        stage.ground.walls() > size.volume() / 6 && high == size.levels && stage.film.marks() != nullptr;
    materials_[kRock] = {litFaces(stage.theme.wallTop), isGlass ? 40 : Facets::kOpaque, 3};
    read(0, above_);
}

void Cubes::read(int z, Layer& layer) const {
    constexpr int kCoarse = 3; // A row of so much larger blocks tells whether eight rows are empty.
    for (std::size_t y = 0; y < layer.isRowUsed.size(); ++y) {
        if (std::exchange(layer.isRowUsed[y], 0) != 0) {
            std::fill_n(&layer.blocks[y * stride_], stride_, 0);
        }
    }
    const int width = stride_ - 2;
    const int rows = static_cast<int>(layer.isRowUsed.size()) - 2;
    const int coarse = std::min(kCoarse, Pyramid::kScales - 1 - scale_);
    const auto merge = [&](const Pyramid& source, int level, auto blockOf) {
        for (int top = 0; top < rows; top += 1 << coarse) {
            const std::span sample(source.row(scale_ + coarse, top >> coarse, level),
                                   ((width - 1) >> coarse) + 1);
            for (int y = countIn(sample, 0) == std::ssize(sample) ? rows : top;
                 y < std::min(rows, top + (1 << coarse)); ++y) {
                std::uint8_t* out = &layer.blocks[((y + 1) * stride_) + 1];
                std::transform(
                    out, out + width, source.row(scale_, y, level), out,
                    [=](std::uint8_t block, std::uint8_t byte) { return std::max(block, blockOf(byte)); });
                layer.isRowUsed[y + 1] = 1;
            }
        }
    };
    for (int level = z; level < std::min(high_, z + (1 << scale_)); ++level) {
        merge(stage_->cells(), level, [](std::uint8_t ground) {
            return ground > 15 || ground == kUnknown ? kRock : std::uint8_t{0};
        });
        if (const Pyramid* marks = stage_->film.marks()) {
            merge(*marks, level, std::identity());
        }
    }
}

void Cubes::draw(int z) {
    if (z % (1 << scale_) != 0) {
        return;
    }
    std::swap(here_, above_);
    read(z + (1 << scale_), above_);
    const Rect cells = projection_->visibleOn(z, 1 << scale_);
    const Rect blocks{cells.left >> scale_, cells.top >> scale_, ((cells.right - 1) >> scale_) + 1,
                      ((cells.bottom - 1) >> scale_) + 1};
    for (int count = 0; !cells.empty() && count < blocks.height(); ++count) {
        if (const int y = projection_->nearer().y > 0 ? blocks.top + count : blocks.bottom - 1 - count;
            here_.isRowUsed[y + 1] != 0) {
            drawRow(y, z, blocks);
        }
    }
}

void Cubes::drawRow(int y, int z, Rect blocks) {
    const Projection& view = *projection_;
    const Point nearer = view.nearer();
    const int side = 1 << scale_;
    const QPointF east = view.east() * side;
    const QPointF south = view.south() * side;
    const QPointF up = view.up() * side;
    const std::uint8_t* row = &here_.blocks[((y + 1) * stride_) + 1];
    const std::uint8_t* over = &above_.blocks[((y + 1) * stride_) + 1];
    const Rect bounds = view.bounds();
    const QRgb light = mixed(stage_->theme.wallTop, Qt::white, 0.8).rgb();
    for (int x = nearer.x > 0 ? blocks.left : blocks.right - 1, end = x + (nearer.x * blocks.width());
         x != end; x += nearer.x) {
        if (row[x] == 0) {
            continue;
        }
        const Material& material = materials_[row[x]];
        const auto draw = [&](int face, std::uint8_t beyond, QPointF offset, QPointF one, QPointF other) {
            if (materials_[beyond].density < material.density) {
                // Faces that look the same way are told apart by their height, and by a faint check.
                const int shine =
                    material.opacity < Facets::kOpaque
                        ? 0
                        : (120 * std::clamp(z - bounds.low, 0, bounds.levels()) / bounds.levels()) +
                              (12 * ((x + y + (z >> scale_)) & 1));
                facets_->fill(view.at(x * side, y * side, z) + offset, one, other,
                              blended(material.faces[face], light, face == 0 ? shine + (shine / 2) : shine),
                              material.opacity);
            }
        };
        draw(0, over[x], up, east, south);
        draw(1, row[x + (nearer.y * stride_)], nearer.y > 0 ? south : QPointF(), east, up);
        draw(2, row[x + nearer.x], nearer.x > 0 ? east : QPointF(), south, up);
    }
}

} // namespace wayfront
