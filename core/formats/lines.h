#pragma once

#include "core/base/numbers.h"
#include "core/base/text.h"

#include <string_view>
#include <vector>

// What the readers of line-based formats share. All readers take UTF-8 without a byte-order mark.
namespace wayfront {

struct Line {
    std::string_view text; ///< Without its ending.
    int number = 0;        ///< From 1.

    /// An error at `position`, which points into the text or just past it.
    [[nodiscard]] InputError faultAt(const char* position, const Text& cause) const;
    [[nodiscard]] InputError fault(const Text& cause) const;
};

/// The lines from the first to the last that holds more than `blank` characters. Throws an
/// InputError if there are none or more than `maxLines`, or if the text is binary.
std::vector<Line> contentLines(std::string_view text, std::size_t maxLines,
                               std::string_view blank = " \t,;\r\n");

std::string_view trimmed(std::string_view text, std::string_view characters = " \t");
std::string_view trimmedRight(std::string_view text, std::string_view characters);

/// The runs of `text` between spaces and tabs; only the first `limit`.
std::vector<std::string_view> wordsOf(std::string_view text, std::size_t limit);

/// Changes ASCII letters only.
std::string lowerCase(std::string_view text);
constexpr bool isLetter(char byte) {
    return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z';
}
constexpr bool isDigit(char byte) {
    return byte >= '0' && byte <= '9';
}

std::size_t characterCount(std::string_view text);
/// The first character of `text`, which may take several bytes.
std::string_view firstCharacter(std::string_view text);

/// The start of `text`, short enough to quote in a message.
std::string excerpt(std::string_view text);

/// A word of the line as a number that is not negative. Throws an InputError.
template <class Number>
Number numberIn(const Line& line, std::string_view word) {
    const std::optional<Number> number = parseNumber<Number>(word);
    if (!number || *number < 0) {
        throw line.faultAt(word.data(), Text::tr("\"%1\" is not a valid number here").arg(excerpt(word)));
    }
    return *number;
}

} // namespace wayfront
