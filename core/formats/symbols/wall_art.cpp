#include "core/formats/symbols/wall_art.h"

#include "core/formats/symbols/conventions.h"
#include "core/formats/symbols/grid_builder.h"

#include <numeric>
#include <ranges>
#include <set>

namespace wayfront {
namespace {

/// Lines with the same indent taken off, and a space wherever they have nothing.
class Art {
public:
    explicit Art(std::span<const Line> lines) : lines_(lines) {
        for (const Line& line : lines) {
            indent_ = std::min(indent_, line.text.find_first_not_of(' '));
            width_ = std::max(width_, trimmedRight(line.text, " \t").size());
        }
    }

    [[nodiscard]] int width() const { return static_cast<int>(width_ - indent_); }
    [[nodiscard]] int height() const { return static_cast<int>(lines_.size()); }
    [[nodiscard]] std::string_view row(int y) const {
        return lines_[y].text.substr(std::min(indent_, lines_[y].text.size()));
    }
    [[nodiscard]] char at(int x, int y) const {
        return y < height() && x < std::ssize(row(y)) ? row(y)[x] : ' ';
    }
    [[nodiscard]] const char* positionOf(int x, int y) const {
        return row(y).data() + std::min<std::size_t>(x, row(y).size());
    }

private:
    std::span<const Line> lines_;
    std::size_t indent_ = std::string_view::npos;
    std::size_t width_ = 0;
};

bool holdsOnly(std::string_view line, std::string_view characters) {
    return line.find_first_not_of(characters) == std::string_view::npos;
}

/// Between neighbouring posts, across and down; none if they are on no regular pitch.
std::optional<Size> pitchOfPosts(const Art& art) {
    Size pitch;
    for (int y = 0; y < art.height(); ++y) {
        const std::string_view row = trimmedRight(art.row(y), " \t");
        if (row.contains('#') || static_cast<int>(row.size()) > 8 * kMaxSide) {
            return std::nullopt;
        }
        const bool hasPosts = row.contains('-') || row.contains('+') ||
                              (!row.contains('|') && (art.at(0, 0) == ' ' || row.starts_with(art.at(0, 0))));
        pitch.height = hasPosts ? std::gcd(pitch.height, y) : pitch.height;
        for (int x = 0; x < std::ssize(row); ++x) {
            const bool isPost = hasPosts && (row[x] == '+' || row[x] == art.at(0, 0));
            pitch.width = row[x] == '|' || (isPost && row[x] != ' ' && row[x] != '-')
                              ? std::gcd(pitch.width, x)
                              : pitch.width;
        }
    }
    const bool isRegular = pitch.width >= 2 && pitch.height >= 2 && pitch.width <= 8 && pitch.height <= 4 &&
                           (art.height() - 1) % pitch.height == 0;
    return isRegular ? std::optional(pitch) : std::nullopt;
}

/// The first place in a part of the art where something is drawn.
Point markIn(const Art& art, Rect part) {
    Point mark{part.left, part.top};
    for (int y = part.top; y < part.bottom; ++y) {
        for (int x = part.left; x < part.right; ++x) {
            mark = art.at(mark.x, mark.y) == ' ' ? Point{x, y} : mark;
        }
    }
    return mark;
}

SymbolGrid readPosts(std::string_view text, const Art& art, Size pitch) {
    GridBuilder builder(text);
    const bool hidesPosts = art.at(0, 0) == ' ';
    std::set<std::string> marked;
    const auto extent = [](int index, int step) {
        const int post = index / 2 * step;
        return index % 2 == 0 ? std::pair(post, post + 1) : std::pair(post + 1, post + step);
    };
    for (int y = 0; y <= 2 * ((art.height() - 1) / pitch.height); ++y) {
        const auto [top, bottom] = extent(y, pitch.height);
        for (int x = 0; x <= 2 * ((art.width() - 1) / pitch.width); ++x) {
            const auto [left, right] = extent(x, pitch.width);
            const Point at = markIn(art, {left, top, right, bottom});
            std::string symbol(1, art.at(at.x, at.y));
            if (symbol == "-" || symbol == "|" ||
                (x % 2 == 0 && y % 2 == 0 && (symbol != " " || hidesPosts))) {
                symbol = "#";
            } else if (endpointMarkedBy(symbol) && !marked.insert(symbol).second) {
                symbol = " "; // A micromouse's goal is several rooms, of which the first will do.
            }
            builder.add(symbol, art.positionOf(at.x, at.y));
        }
        builder.endRow(art.positionOf(art.width(), top));
    }
    return builder.finishDrawn();
}

/// Each line after the first is a row of rooms: "|" is the wall on the left, and "_" the one below.
SymbolGrid readUnderscores(std::string_view text, const Art& art) {
    GridBuilder builder(text);
    for (int y = 1; y < 2 * art.height(); ++y) {
        const int line = y / 2;
        const bool isBelow = y % 2 == 1;
        for (int x = 0; x < (art.width() | 1); ++x) {
            const bool isWall =
                x % 2 == 0 ? isBelow || art.at(x, line) == '|' : isBelow && art.at(x, line) == '_';
            builder.add(isWall ? "#" : " ", art.positionOf(x, line));
        }
        builder.endRow(art.positionOf(art.width(), line));
    }
    return builder.finishDrawn();
}

} // namespace

std::optional<SymbolGrid> readWallArt(std::string_view text, std::span<const Line> lines) {
    if (lines.size() < 3 || !(lines[1].text.contains('|') || lines[2].text.contains('|'))) {
        return std::nullopt;
    }
    const Art art(lines);
    const auto isOfUnderscores = [&art](int y) {
        const auto columns = std::views::iota(0, static_cast<int>(art.row(y).size()));
        return holdsOnly(art.row(y), " _|.") &&
               std::ranges::none_of(columns, [&](int x) { return x % 2 == 1 && art.at(x, y) == '|'; });
    };
    if (art.row(0).contains('_') && std::ranges::all_of(std::views::iota(0, art.height()), isOfUnderscores)) {
        return readUnderscores(text, art);
    }
    const std::optional<Size> pitch = art.row(0).contains('-') ? pitchOfPosts(art) : std::nullopt;
    return pitch ? std::optional(readPosts(text, art, *pitch)) : std::nullopt;
}

} // namespace wayfront
