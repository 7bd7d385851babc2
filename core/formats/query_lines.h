#pragma once

#include "core/formats/lines.h"
#include "core/route/trip.h"

namespace wayfront {

/// A file with a query on each line. It points into its text and to the map.
class QueryLines {
public:
    /// Throws an InputError if there are none, or if a heading leaves the order of the columns in doubt.
    QueryLines(std::string_view text, const Map& map);

    /// Without blank ones, comments, titles and the heading.
    [[nodiscard]] const std::vector<Line>& lines() const { return lines_; }

    /// The start and the goal: two positions however they are punctuated, the columns that the heading names,
    /// a JSON object with "start" and "goal", or a row of a MovingAI scenario. Throws an InputError.
    [[nodiscard]] std::pair<Stop, Stop> read(const Line& query) const;

private:
    void readHeading(const Line& heading);

    const Map* map_;
    std::size_t axes_;
    std::vector<Line> lines_;
    std::vector<std::size_t> columns_; ///< Of the start's coordinates and then the goal's, if they are known.
    std::size_t columnCount_ = 0;
};

} // namespace wayfront
