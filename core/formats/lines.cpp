#include "core/formats/lines.h"

#include <algorithm>

namespace wayfront {
namespace {

bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80;
}

} // namespace

InputError Line::faultAt(const char* position, const Text& cause) const {
    const std::size_t column = 1 + characterCount({text.data(), position});
    return InputError(Text::tr("line %1, column %2: %3").arg(number).arg(column).arg(cause));
}

InputError Line::fault(const Text& cause) const {
    return InputError(Text::tr("line %1: %2").arg(number).arg(cause));
}

std::vector<Line> contentLines(std::string_view text, std::size_t maxLines, std::string_view blank) {
    if (text.contains('\0')) {
        throw LimitError(Text::tr("this is binary data, not text"));
    }

    const std::size_t first = text.find_first_not_of(blank);
    if (first == std::string_view::npos) {
        throw InputError(Text::tr("it is empty"));
    }
    const std::size_t last = text.find_last_not_of(blank);
    const char ending = text.contains('\n') ? '\n' : '\r';
    std::vector<Line> lines;
    int number = 0;
    for (std::size_t begin = 0; begin <= last;) {
        const std::size_t end = std::min(text.find(ending, begin), text.size());
        const Line line{trimmedRight(text.substr(begin, end - begin), "\r"), ++number};
        if (end > first) {
            lines.push_back(line);
        }
        if (lines.size() > maxLines) {
            throw LimitError(Text::tr("there are more than %1 lines").arg(maxLines));
        }
        begin = end + 1;
    }
    return lines;
}

std::string_view trimmedRight(std::string_view text, std::string_view characters) {
    return text.substr(0, text.find_last_not_of(characters) + 1);
}

std::string_view trimmed(std::string_view text, std::string_view characters) {
    text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
    return trimmedRight(text, characters);
}

std::vector<std::string_view> wordsOf(std::string_view text, std::size_t limit) {
    std::vector<std::string_view> words;
    while (!(text = trimmed(text)).empty() && words.size() < limit) {
        text.remove_prefix(words.emplace_back(text.substr(0, text.find_first_of(" \t"))).size());
    }
    return words;
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& byte : lower) {
        byte = isLetter(byte) ? static_cast<char>(byte | 0x20) : byte;
    }
    return lower;
}

std::size_t characterCount(std::string_view text) {
    return text.size() - std::ranges::count_if(text, continuesCharacter);
}

std::string_view firstCharacter(std::string_view text) {
    std::size_t length = 1;
    while (length < std::min<std::size_t>(text.size(), 4) && continuesCharacter(text[length])) {
        ++length;
    }
    return text.substr(0, length);
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t kLongest = 24;
    std::string start;
    while (!text.empty() && start.size() < kLongest) {
        const std::string_view character = firstCharacter(text);
        start += static_cast<unsigned char>(character[0]) < ' ' ? "␣" : character;
        text.remove_prefix(character.size());
    }
    return text.empty() ? start : start + "…";
}

} // namespace wayfront
