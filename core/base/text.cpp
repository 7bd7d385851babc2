#include "core/base/text.h"

#include "core/base/numbers.h"

namespace wayfront {

Text Text::tr(const char* pattern) {
    Text text = verbatim(pattern);
    text.translatable_ = true;
    return text;
}

Text Text::verbatim(std::string_view text) {
    Text result;
    result.pattern_ = text;
    return result;
}

Text Text::arg(Text value) const {
    Text result = *this;
    result.arguments_.push_back(std::move(value));
    return result;
}

Text Text::arg(double value) const {
    return arg(formatNumber(value));
}

Text Text::listedWith(const Text& item) const {
    return empty() ? item : Text::tr("%1; %2").arg(*this).arg(item);
}

std::string Text::str(const Translator& translate) const {
    if (!translatable_) {
        return pattern_;
    }
    const std::string pattern = translate ? translate(pattern_) : pattern_;
    std::string result;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const auto argument = static_cast<std::size_t>(pattern[i + 1] - '1');
        if (pattern[i] == '%' && argument < arguments_.size()) {
            result += arguments_[argument].str(translate);
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

} // namespace wayfront
