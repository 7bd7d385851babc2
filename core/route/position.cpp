#include "core/route/position.h"

#include "core/base/numbers.h"

namespace wayfront {

namespace {

struct Quantity {
    std::optional<double> number;
    std::string_view unit;
};

Quantity quantityOf(std::string_view text) {
    const auto without = [](std::string_view word, std::string_view characters) {
        word.remove_prefix(std::min(word.find_first_not_of(characters), word.size()));
        return word.substr(0, word.find_last_not_of(characters) + 1);
    };
    text = without(text, " \t()[]");
    const std::size_t end = text.find_last_of("0123456789.") + 1;
    return {parseNumber<double>(without(text.substr(0, end), "+")), without(text.substr(end), " ")};
}

} // namespace

Position::Position(std::string_view text) {
    std::vector<Quantity> parts;
    for (const auto part : std::views::split(text, ',')) {
        parts.push_back(quantityOf(std::string_view(part)));
    }
    const auto isIn = [&parts](std::size_t index, std::string_view unit) {
        return index < parts.size() && parts[index].number && parts[index].unit == unit &&
               std::abs(*parts[index].number) < 1e9;
    };
    const auto isWhole = [&](std::size_t index) {
        return isIn(index, "") && *parts[index].number == std::floor(*parts[index].number);
    };
    std::size_t used = 0;
    if (isIn(0, "m") && isIn(1, "m")) {
        world_ = {*parts[0].number, *parts[1].number};
        used = 2;
    } else if (isWhole(0) && isWhole(1)) {
        hasLevel_ = isWhole(2);
        cell_ = {static_cast<int>(*parts[0].number), static_cast<int>(*parts[1].number),
                 hasLevel_ ? static_cast<int>(*parts[2].number) : 0};
        used = hasLevel_ ? 3 : 2;
    }
    if (used > 0 && (isIn(used, "deg") || isIn(used, "°") || isIn(used, "rad"))) {
        yaw_ = std::remainder(*parts[used].number * (parts[used].unit == "rad" ? 1 : std::numbers::pi / 180),
                              2 * std::numbers::pi);
        ++used;
    }
    if (used == 0 || used != parts.size()) {
        throw InputError(
            wayfront::Text::tr("\"%1\" is not a position such as 3,7 or 3,7,2 or 1.5m,-2m,90deg").arg(text));
    }
}

Stop Position::on(const Map& map) const {
    if ((world_ || yaw_) && !map.frame) {
        throw InputError(wayfront::Text::tr("this map has no resolution, so give positions in cells"));
    }
    const Stop stop = world_ ? Stop::at(map, *world_, yaw_) : Stop{cell_, {{}, yaw_}};
    if (map.grid.hasLevels() && !hasLevel_) {
        throw InputError(
            wayfront::Text::tr("this map has levels, so give %1 as X,Y,Z").arg(toString(stop.cell)));
    }
    if (world_ && !map.grid.contains(stop.cell)) {
        throw InputError(wayfront::Text::tr("%1 m, %2 m is off the map").arg(world_->x).arg(world_->y));
    }
    return stop;
}

std::string spell(const Stop& stop, const Map& map) {
    const std::string heading =
        stop.stance.yaw ? "," + formatNumber(*stop.stance.yaw * 180 / std::numbers::pi) + "deg" : "";
    if (!map.frame || map.grid.hasLevels()) {
        return toString(stop.cell, map.grid.size()) + heading;
    }
    const WorldPoint world = map.frame->toWorld(stop.place(), map.grid.size());
    return formatNumber(world.x, 4) + "m," + formatNumber(world.y, 4) + "m" + heading;
}

Length::Length(std::string_view text) {
    const auto [number, unit] = quantityOf(text);
    if (!number || *number < 0 || !(unit.empty() || unit == "m" || unit == "cell" || unit == "cells")) {
        throw InputError(wayfront::Text::tr("\"%1\" is not a length such as 2 or 0.3m").arg(text));
    }
    value_ = *number;
    unit_ = unit;
}

double Length::inCells(const std::optional<WorldFrame>& frame, double most) const {
    if (isInMetres() && !frame) {
        throw InputError(wayfront::Text::tr("this map has no resolution, so give it in cells"));
    }
    if (frame && unit_.empty() && value_ > 0 && value_ < 1) {
        throw InputError(
            wayfront::Text::tr(
                "%1 is ambiguous on a map with a resolution; write %1m for metres (%2 cells), or %1cells")
                .arg(formatExactly(value_))
                .arg(formatNumber(value_ / frame->resolution, 6)));
    }
    const double cells = value_ / (isInMetres() ? frame->resolution : 1);
    if (cells > most) {
        throw InputError(wayfront::Text::tr("that is more than %1 cells").arg(most));
    }
    return cells;
}

} // namespace wayfront
