#include "core/formats/symbols/source_tokens.h"

#include <string>

namespace wayfront::source {

Piece readWord(std::string_view text, std::size_t at) {
    const auto kindOf = [](char byte) { return kKinds[static_cast<unsigned char>(byte)]; };
    const std::string_view rest = text.substr(at);
    const std::string_view word(
        rest.begin(), std::ranges::find_if(rest, [&](char byte) { return kindOf(byte) != Kind::Word; }));
    const std::size_t end = at + word.size();
    if (const std::size_t next = word == "..." ? text.find_first_not_of(" \r", end) : text.size();
        next < text.size() && text[next] == '\n') {
        return {next + 1, std::nullopt}; // MATLAB's line goes on.
    }
    return {end, end < text.size() && kindOf(text[end]) == Kind::Open ? Token::Callee : Token::Word, word};
}

Piece readQuote(std::string_view text, std::size_t at) {
    const char quote = text[at];
    const std::string fence(quote == '`' ? 1 : 3, quote);
    if (text.substr(at).starts_with(fence) && !text.substr(at).starts_with("```")) {
        const std::size_t begin = at + fence.size();
        const std::size_t end = std::min(text.find(fence, begin), text.size());
        return {end + fence.size(), Token::Block, text.substr(begin, end - begin)};
    }
    // An apostrophe in prose, or MATLAB's transpose, opens nothing.
    const Kind before = at > 0 ? kKinds[static_cast<unsigned char>(text[at - 1])] : Kind::Gap;
    if (quote == '"' || (quote == '\'' && before != Kind::Word && before != Kind::Close)) {
        for (std::size_t end = at + 1; end < text.size() && text[end] != '\n';
             end += text[end] == '\\' ? 2 : 1) {
            if (text[end] == quote) {
                return {end + 1, Token::String, text.substr(at + 1, end - at - 1)};
            }
        }
    }
    return {quote == '`' ? at + 3 : at + 1, std::nullopt};
}

Piece readComment(std::string_view text, std::size_t at) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with("/*")) {
        return {std::min(text.find("*/", at + 2), text.size()) + 2, std::nullopt};
    }

    if (rest[0] == '/' && !rest.starts_with("//")) {
        return {at + 1, Token::Operator, rest.substr(0, 1)};
    }
    return {std::min(text.find_first_of("\r\n", at), text.size()), std::nullopt};
}

} // namespace wayfront::source
