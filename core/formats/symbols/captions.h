#pragma once

#include "core/formats/symbols/row_shape.h"
#include "core/formats/symbols/symbol_grid.h"

namespace wayfront {

/// What stands round the rows of a text and is no cell: titles, a size, endpoints and labels.
class Captions {
public:
    /// Takes them off `lines`, which keeps at least one.
    Captions(std::span<Line>& lines, const RowShape& shape);

    /// Gives the grid its endpoints, or a doubt if the numbers are neither those nor its size.
    void applyTo(SymbolGrid& grid) const;

private:
    /// One or two lines that give the size of the rest are that, however much they look like rows.
    void takeExactSize(std::span<Line>& lines);
    /// Returns whether the line is a caption.
    bool take(const Line& line);
    [[nodiscard]] bool isListOfNumbers(std::string_view line, std::span<const int> numbers) const;
    [[nodiscard]] bool labelsColumns(std::string_view line) const;
    void takeRowLabels(std::span<Line> lines) const;

    const RowShape* shape_;
    bool mayMarkByNumber_; ///< There is one 2 and one 3, so "0 1 2 3" may be cells.
    bool hasColumnLabels_ = false;

    std::vector<std::pair<int, std::vector<int>>> numbers_; ///< By line number.
    NumberedEnds named_;
};

} // namespace wayfront
