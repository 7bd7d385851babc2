#include "core/formats/text_table.h"

#include "core/base/numbers.h"
#include "core/formats/lines.h"

#include <nlohmann/json.hpp>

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

std::string toJsonString(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string toJsonRows(const TextTable& table) {
    std::string text = "[";
    for (const auto& row : table | std::views::drop(1)) {
        text += text.size() > 1 ? ",\n" : "";
        for (char before = '{'; const auto& [name, cell] : std::views::zip(table.front(), row)) {
            const std::string word = cell.empty() ? "null" : toJsonString(cell);
            text += std::exchange(before, ',') + toJsonString(name) + ':' +
                    (parseNumber<double>(cell) ? cell : word);
        }
        text += '}';
    }
    return text + ']';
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
