#include "core/route/smoothing.h"

namespace wayfront {

namespace {

bool goesStraightOn(Vector2 a, Vector2 b, Vector2 c) {
    return cross(b - a, c - b) == 0 && dot(b - a, c - b) > 0;
}

Polyline pulledTaut(const Polyline& line, const Surveyor& surveyor) {
    std::vector<Passage> steps;
    for (std::size_t to = 1; surveyor.hasTerrain() && to < line.size(); ++to) {
        steps.push_back(surveyor.passage(line[to - 1], line[to]));
    }
    const auto mayJoin = [&](std::size_t from, std::size_t to) {
        if (!surveyor.isClear(line[from], line[to])) {
            return false;
        }
        Passage old;
        for (std::size_t step = from; step < std::min(to, steps.size()); ++step) {
            old.add(steps[step]);
        }
        return steps.empty() || surveyor.passage(line[from], line[to]).isNoWorseThan(old);
    };
    Polyline taut{line.front()};
    taut.reserve(16);
    for (std::size_t from = 0, last = line.size() - 1; from < last;) {
        std::size_t good = from + 1;
        while (good < last && goesStraightOn(line[from], line[good], line[good + 1])) {
            ++good;
        }
        // The stride grows until a line fails, and then the gap is halved until it is small beside the line.
        std::size_t bad = last + 1;
        for (std::size_t stride = 16; good + 1 + (bad > last ? 0 : (good - from) / 8) < bad; stride *= 4) {
            const std::size_t to = bad > last ? std::min(good + stride, last) : (good + bad) / 2;
            (mayJoin(from, to) ? good : bad) = to;
        }
        taut.push_back(line[from = good]);
    }
    return taut;
}

/// Appends a parabola that leaves the line `reach` before a corner and joins it as far after, if there is
/// room.
bool addBend(Polyline& out, Vector2 in, Vector2 corner, Vector2 onward, double reach,
             const Surveyor& surveyor) {
    const int pieces = std::clamp(static_cast<int>((onward - in).length() * 6), 2, 8);
    const std::size_t first = out.size();
    for (int piece = 0; piece <= pieces; ++piece) {
        const double along = static_cast<double>(piece) / pieces;
        out.push_back(corner - (in * (reach * (1 - along) * (1 - along))) +
                      (onward * (reach * along * along)));
    }
    const std::span bend = std::span(out).subspan(first);
    const auto isClear = [&](const auto& piece) {
        return surveyor.isClear(std::get<0>(piece), std::get<1>(piece));
    };
    // The middle is the most likely to fail.
    const bool fits =
        surveyor.isClear(bend[pieces / 2], bend[(pieces / 2) + 1]) &&
        std::ranges::all_of(bend | std::views::pairwise, isClear) &&
        (!surveyor.hasTerrain() ||
         passageOf(bend, surveyor)
             .isNoWorseThan(passageOf(std::array{bend.front(), corner, bend.back()}, surveyor)));
    out.resize(fits ? out.size() : first);
    return fits;
}

Polyline rounded(const Polyline& line, const Surveyor& surveyor) {
    constexpr double kWidest = 16;
    constexpr double kTightest = 0.15;
    Polyline out{line.front()};
    out.reserve(9 * line.size());
    for (const auto& [before, corner, after] : line | std::views::adjacent<3>) {
        const double in = (corner - before).length();
        const double onward = (after - corner).length();
        double reach = std::min(kWidest, 0.49 * std::min(in, onward));
        while (reach >= kTightest && !addBend(out, (corner - before) * (1 / in), corner,
                                              (after - corner) * (1 / onward), reach, surveyor)) {
            reach /= 2.5;
        }
        if (reach < kTightest) {
            out.push_back(corner);
        }
    }
    out.push_back(line.back());
    return out;
}

class Resampler {
public:
    Resampler(const Polyline& line, double spacing, const Surveyor& surveyor)
        : line_(line), spacing_(spacing), surveyor_(&surveyor), out_{line.front()} {
        along_.reserve(line.size());
        for (const auto& [from, to] : line | std::views::pairwise) {
            along_.push_back(along_.back() + (to - from).length());
        }
    }

    Polyline run() {
        out_.reserve(static_cast<std::size_t>(along_.back() / spacing_) + 2);
        std::vector<std::size_t> kept{line_.size() - 1};
        for (std::size_t from = 0; !kept.empty();) {
            if (const std::optional<std::size_t> corner = addEvenly(from, kept.back())) {
                kept.push_back(*corner);
            } else {
                from = kept.back();
                kept.pop_back();
            }
        }
        return std::move(out_);
    }

private:
    /// Adds the steps between two corners, or else gives a corner between them that must be kept.
    std::optional<std::size_t> addEvenly(std::size_t first, std::size_t last) {
        const std::size_t before = out_.size();
        const double length = along_[last] - along_[first];
        const int steps = static_cast<int>(std::ceil((length / spacing_) - 1e-9));
        const double each = length / steps;
        std::size_t next = first + 1;
        for (int step = 1; step <= steps; ++step) {
            const double at = along_[first] + (each * step);
            const std::size_t passed = next;
            while (next < last && along_[next] < at) {
                ++next;
            }
            const Vector2 place =
                step == steps
                    ? line_[last]
                    : line_[next - 1] + ((line_[next] - line_[next - 1]) *
                                         ((at - along_[next - 1]) / (along_[next] - along_[next - 1])));
            if (const auto corners = line_.subspan(passed, next - passed);
                !corners.empty() && !mayCut(out_.back(), corners, place)) {
                const auto furthest = std::ranges::max_element(
                    corners, {}, [&](Vector2 corner) { return distanceToLine(corner, out_.back(), place); });
                out_.resize(before);
                return passed + (furthest - corners.begin());
            }
            out_.push_back(place);
        }
        return std::nullopt;
    }

    [[nodiscard]] bool mayCut(Vector2 from, std::span<const Vector2> corners, Vector2 to) const {
        if (std::ranges::all_of(corners, [&](Vector2 corner) {
                return std::abs(cross(corner - from, to - corner)) < 1e-13 &&
                       dot(corner - from, to - corner) > -1e-13;
            })) {
            return true;
        }
        if (const bool isClear = surveyor_->isClear(from, to); !isClear || !surveyor_->hasTerrain()) {
            return isClear;
        }
        Passage old = passageOf(corners, *surveyor_);
        old.add(surveyor_->passage(from, corners.front()));
        old.add(surveyor_->passage(corners.back(), to));
        return surveyor_->passage(from, to).dearest <= old.dearest;
    }

    std::span<const Vector2> line_;
    double spacing_;
    const Surveyor* surveyor_;
    std::vector<double> along_{0};
    Polyline out_;
};

} // namespace

Polyline smoothed(const Polyline& line, const Surveyor& surveyor) {
    return line.size() < 3 ? line : rounded(pulledTaut(line, surveyor), surveyor);
}

Polyline resampled(const Polyline& line, double spacing, const Surveyor& surveyor) {
    return Resampler(line, spacing, surveyor).run();
}

double lengthOf(std::span<const Vector2> line) {
    double length = 0;
    for (const auto& [from, to] : line | std::views::pairwise) {
        length += (to - from).length();
    }
    return length;
}

Passage passageOf(std::span<const Vector2> line, const Surveyor& surveyor) {
    Passage passage;
    for (const auto& [from, to] : line | std::views::pairwise) {
        passage.add(surveyor.passage(from, to));
    }
    return passage;
}

} // namespace wayfront
