#pragma once

#include "core/formats/symbols/row_shape.h"
#include "core/formats/symbols/symbol_grid.h"

namespace wayfront {

// Levels in lines of text.

/// The rows of a text that blank lines, or headings such as "Level 2", part into blocks.
struct LevelBlocks {
    std::vector<Line> rows;
    int levels = 1;
    Text doubt{}; ///< If there are blocks that do not make levels.
};

/// Unless the lines are two or more equal blocks of two rows or more, they are one level, gaps and all.
/// Throws an InputError if they can be nothing but levels, and those differ in size.
LevelBlocks findLevelBlocks(std::span<const Line> lines, const RowShape& shape);

/// The dungeons of programming contests: "LEVELS ROWS COLUMNS" above each, and perhaps "0 0 0" after
/// the last. Empty if the text is anything else. They refer to `text`.
std::optional<GridChoices> findDungeons(std::string_view text);

/// The most lines that a map in this text could take.
std::size_t mostLinesIn(std::string_view text);

/// Whether a string in a list is a row of cells, and not one cell's name or number.
bool isDrawnRow(std::string_view text);

} // namespace wayfront
