#pragma once

#include <string>
#include <vector>

namespace wayfront {

/// Rows of cells, the first being the heading. All rows are equally long.
using TextTable = std::vector<std::vector<std::string>>;

/// RFC 4180 quoting. A cell that a spreadsheet would run as a formula gets a leading apostrophe.
std::string toCsv(const TextTable& table);
std::string toMarkdown(const TextTable& table);
/// A list with an object for each row. A cell that spells a number is one, and an empty cell is null.
std::string toJsonRows(const TextTable& table);

/// In quotes.
std::string toJsonString(std::string_view text);

/// Padded with spaces, for a terminal.
std::string toColumns(const TextTable& table);

} // namespace wayfront
