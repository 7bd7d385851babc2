#pragma once

#include <concepts>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace wayfront {

/// Words for the user, kept as a pattern and its arguments so that a front end can translate them.
class Text {
public:
    using Translator = std::function<std::string(const std::string& pattern)>;

    Text() = default;

    /// A translatable pattern in which %1 to %9 stand for arguments. Qt Linguist finds it by this name.
    static Text tr(const char* pattern);

    /// Text that is never translated or searched for placeholders: file names, users' own words.
    static Text verbatim(std::string_view text);

    [[nodiscard]] Text arg(Text value) const;
    [[nodiscard]] Text arg(std::string_view value) const { return arg(verbatim(value)); }
    /// Rounds to two decimals.
    [[nodiscard]] Text arg(double value) const;
    template <std::integral Integer>
    [[nodiscard]] Text arg(Integer value) const {
        return arg(verbatim(std::to_string(value)));
    }

    /// This list with one more item; an empty text is an empty list.
    [[nodiscard]] Text listedWith(const Text& item) const;

    /// The finished UTF-8 text, in English unless a translator is given.
    [[nodiscard]] std::string str(const Translator& translate = {}) const;
    [[nodiscard]] bool empty() const { return pattern_.empty(); }

private:
    std::string pattern_;
    bool translatable_ = false;
    std::vector<Text> arguments_;
};

/// A fault in what the user supplied, or in reading or writing it. The text names the cause.
class InputError : public std::runtime_error {
public:
    explicit InputError(Text text) : std::runtime_error(text.str()), text_(std::move(text)) {}
    [[nodiscard]] const Text& text() const { return text_; }

private:
    Text text_;
};

/// Input past one of the limits, which nothing that follows in it could mend.
class LimitError : public InputError {
public:
    using InputError::InputError;
};

} // namespace wayfront
