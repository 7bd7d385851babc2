#pragma once

#include "core/formats/lines.h"
#include "core/grid/map.h"

namespace wayfront {

/// Collects the start and goal that a text map marks among its cells.
class EndpointMarks {
public:
    static bool isMark(char letter) {
        return std::string_view("SsAaGgBbEeFf").find(letter) != std::string_view::npos;
    }

    /// Throws an InputError at `position` if that end is already marked.
    void add(char letter, Point cell, const Line& line, const char* position) {
        const bool isStart = (letter | 0x20) == 's' || (letter | 0x20) == 'a';
        std::optional<Point>& end = isStart ? start_ : goal_;
        if (end) {
            const Text cause = isStart ? Text::tr("a second start; the first is at %1 (x,y)")
                                       : Text::tr("a second goal; the first is at %1 (x,y)");
            throw line.faultAt(position, cause.arg(toString(*end)));
        }
        end = cell;
    }

    void applyTo(Map& map) const {
        map.start = start_;
        map.goal = goal_;
    }

private:
    std::optional<Point> start_;
    std::optional<Point> goal_;
};

} // namespace wayfront
