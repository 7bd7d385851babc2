#pragma once

#include "core/formats/lines.h"

#include <set>
#include <span>

namespace wayfront {

/// How the rows of a text are split into cells, judged from a sample of its lines.
class RowShape {
public:
    static constexpr char kNoSeparator = '\0'; ///< A character for each cell.
    static constexpr char kSpaces = ' ';       ///< Any run of spaces and tabs.

    explicit RowShape(std::span<const Line> lines);

    [[nodiscard]] char separator() const { return separator_; }
    /// The usual number of fields in a row.
    [[nodiscard]] std::size_t width() const { return width_; }
    [[nodiscard]] std::vector<std::string> fieldsOf(std::string_view line) const {
        return split(line, separator_);
    }
    /// Whether it is mostly made of what other rows are, whatever word is in it.
    [[nodiscard]] bool resemblesRow(std::string_view line) const;
    [[nodiscard]] bool usesDigits() const;

    /// Trimmed, and without their quotes.
    static std::vector<std::string> split(std::string_view line, char separator);

private:
    char separator_ = kNoSeparator;
    std::size_t width_ = 0;
    std::set<std::string> common_; ///< Fields that are used more than once.
};

/// Whether a line has words in it, and not just letters that maps are drawn with.
bool isProse(std::string_view line);

/// Whether a line has nothing but spaces and separators.
inline bool isBlank(std::string_view line) {
    return line.find_first_not_of(" \t,;") == std::string_view::npos;
}

} // namespace wayfront
