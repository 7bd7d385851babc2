#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace wayfront {

/// As much of Python, MATLAB, C and Java as it takes to find a literal. Comments are passed over.
enum class Token : std::uint8_t {
    Open,
    Close,
    Word,     ///< A number or a name.
    Callee,   ///< A name just before a bracket.
    String,   ///< Without its quotes.
    Block,    ///< A string in triple quotes or backticks.
    RowBreak, ///< A semicolon, or the end of a line.
    Operator,
};

namespace source {

enum class Kind : std::uint8_t { Operator, Word, Gap, Open, Close, RowBreak, Quote, Comment };

inline constexpr auto kKinds = [] {
    std::array<Kind, 256> kinds{};
    const auto set = [&kinds](std::string_view bytes, Kind kind) {
        for (const char byte : bytes) {
            kinds[static_cast<unsigned char>(byte)] = kind;
        }
    };
    std::fill(kinds.begin() + 128, kinds.end(), Kind::Word);
    set("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.+-", Kind::Word);
    set(" \t\r,", Kind::Gap);
    set("[{(", Kind::Open);
    set("]})", Kind::Close);
    set(";\n", Kind::RowBreak);
    set("\"'`", Kind::Quote);
    set("#%/", Kind::Comment);
    return kinds;
}();

/// Each takes what begins at `at`, and returns where the next token may begin.
struct Piece {
    std::size_t end;
    std::optional<Token> token;
    std::string_view text{};
};
Piece readWord(std::string_view text, std::size_t at);
Piece readQuote(std::string_view text, std::size_t at);
Piece readComment(std::string_view text, std::size_t at);

} // namespace source

/// Calls visit(Token, std::string_view) for each token, with a part of `text`.
template <class Visit>
[[gnu::flatten]] void forEachToken(std::string_view text, Visit visit) {
    using source::Kind;
    const auto kindAt = [text](std::size_t at) {
        return at < text.size() ? source::kKinds[static_cast<unsigned char>(text[at])] : Kind::Gap;
    };
    for (std::size_t at = 0; at < text.size();) {
        const Kind kind = kindAt(at);
        const std::size_t begin = at++;
        if (kind == Kind::Word && kindAt(at) == Kind::Gap) [[likely]] {
            // One character, as nearly every cell is.
            visit(Token::Word, std::string_view(&text[begin], 1));
            at += kindAt(at + 1) == Kind::Gap ? 2 : 1;

        } else if (kind == Kind::Word || kind == Kind::Quote || kind == Kind::Comment) {
            const auto read = kind == Kind::Quote ? source::readQuote : source::readComment;
            const source::Piece piece = (kind == Kind::Word ? source::readWord : read)(text, begin);
            at = piece.end;
            if (piece.token) {
                visit(*piece.token, piece.text);
            }
        } else if (kind != Kind::Gap) {
            constexpr std::array kTokens{Token::Operator, Token::Word,  Token::Word,
                                         Token::Open,     Token::Close, Token::RowBreak};
            visit(kTokens[static_cast<std::size_t>(kind)], text.substr(begin, 1));
        }
    }
}

} // namespace wayfront
