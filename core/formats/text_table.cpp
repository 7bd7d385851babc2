#include "core/formats/text_table.h"

#include "core/base/numbers.h"
#include "core/formats/lines.h"

#include <algorithm>

namespace wayfront {
namespace {

std::string escaped(std::string_view cell, std::string_view special, char escape) {
    std::string text;
    for (const char byte : cell) {
        if (special.contains(byte)) {
            text += escape;
        }
        text += byte;
    }
    return text;
}

std::string csvCell(std::string cell) {
    if (cell.find_first_of("=+-@\t\r") == 0 && !parseNumber<double>(cell)) {
        cell.insert(0, 1, '\'');
    }
    return cell.find_first_of(",\"\r\n") == std::string::npos ? cell : '"' + escaped(cell, "\"", '"') + '"';
}

} // namespace

std::string toCsv(const TextTable& table) {
    std::string text;
    for (const auto& row : table) {
        for (const std::string& cell : row) {
            text.append(csvCell(cell)).push_back(',');
        }
        text.back() = '\n';
    }
    return text;
}

std::string toMarkdown(const TextTable& table) {
    std::string text;
    for (const auto& row : table) {
        for (const std::string& cell : row) {
            text += "| " + escaped(cell, "\\|*_<[`", '\\') + " ";
        }
        text += "|\n";
        if (&row == &table.front()) {
            for (std::size_t column = 0; column < row.size(); ++column) {
                text += "|---";
            }
            text += "|\n";
        }
    }
    return text;
}

std::string toColumns(const TextTable& table) {
    std::vector<std::size_t> widths(table.front().size());
    for (const auto& row : table) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], characterCount(row[column]));
        }
    }
    std::string text;
    for (const auto& row : table) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            text.append(row[column]).append(widths[column] + 2 - characterCount(row[column]), ' ');
        }
        text.erase(text.find_last_not_of(' ') + 1).push_back('\n');
    }
    return text;
}

} // namespace wayfront
