#include "core/formats/symbols/row_shape.h"

#include "core/base/numbers.h"
#include "core/formats/symbols/conventions.h"

#include <boost/tokenizer.hpp>

#include <map>
#include <ranges>

namespace wayfront {
namespace {

using Fields = std::vector<std::string>;

std::vector<std::string_view> sampleOf(std::span<const Line> lines) {
    constexpr std::size_t kAtEachEnd = 8;
    constexpr std::size_t kLongest = 1 << 18;
    std::vector<std::string_view> all;
    const std::size_t stride = 1 + (lines.size() / (2 * kAtEachEnd));
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if ((i < kAtEachEnd || i + kAtEachEnd >= lines.size() || i % stride == 0) &&
            !isBlank(lines[i].text)) {
            all.push_back(lines[i].text.substr(0, kLongest));
        }
    }
    const auto mayBeRow = [](std::string_view line) {
        const bool isSize = trimmed(line, "0123456789") == "x" && line.front() != 'x' && line.back() != 'x' &&
                            line.size() <= 9 && line.front() != '0';
        return !isSize && !isProse(line);
    };
    auto rows = all | std::views::filter(mayBeRow) | std::ranges::to<std::vector>();
    return 3 * rows.size() > all.size() ? rows : all;
}

/// The commonest number of fields, each line counting by its length, and the share that has it.
std::pair<std::size_t, double> usualWidth(std::span<const Fields> rows) {
    std::map<std::size_t, double> weights;
    double total = 0;
    for (const Fields& row : rows) {
        const double weight = std::ranges::fold_left(row, 0.0, [](double sum, const std::string& field) {
            return sum + 1 + static_cast<double>(field.size());
        });
        weights[row.size()] += weight;
        total += weight;
    }
    const auto usual = std::ranges::max_element(weights, {}, [](const auto& each) { return each.second; });
    return usual == weights.end() ? std::pair<std::size_t, double>()
                                  : std::pair(usual->first, usual->second / total);
}

bool isValue(const std::string& field) {
    constexpr std::size_t kLongestWord = 8;
    if (field.size() <= 1 || firstCharacter(field) == field) {
        return true;
    }
    if (std::ranges::all_of(field, isDigit)) {
        return field.size() <= 4 && field[0] != '0'; // Else it is a row of digits.
    }
    const bool isWord = field.size() <= kLongestWord && std::ranges::all_of(field, isLetter);
    return (isWord && (isProse(field) || lowerCase(field) == "nan")) ||
           (field.find_last_of("0123456789") != std::string::npos && parseLooseNumber(field));
}

/// Spaces are the floor of a map that is drawn with one other character.
bool areSpacesFloor(std::span<const Fields> rows, double share) {
    std::set<std::string> characters;
    bool hasRuns = false;
    bool hasWords = false;
    for (const std::string& field : rows | std::views::join) {
        hasRuns |= field.size() > 1;
        hasWords |= isProse(field);
        for (const std::string& character : RowShape::split(field, RowShape::kNoSeparator)) {
            if (!endpointMarkedBy(character)) {
                characters.insert(character);
            }
        }
    }
    const bool isPacman = characters.contains("%") && share < 1;
    return !hasWords && (characters.size() < 2 || isPacman) && !characters.contains("0") &&
           (!characters.contains("1") || hasRuns || share < 1);
}

bool splitsIntoValues(std::span<const Fields> rows, char separator) {
    const auto [width, share] = usualWidth(rows);
    auto fields = rows | std::views::join;
    const auto all = std::ranges::distance(fields);
    const auto empty = std::ranges::count(fields, "");
    const auto others = std::ranges::count_if(fields, std::not_fn(isValue));
    if (separator == RowShape::kSpaces && width == 1) { // One column, told from a drawing by a "1.0".
        return others == 0 &&
               std::ranges::any_of(fields, [](const std::string& field) { return field.find(".0") == 1; });
    }
    return width >= 2 && share >= 0.5 && 5 * others <= all - empty &&
           (separator != RowShape::kSpaces || (10 * others <= all && !areSpacesFloor(rows, share))) &&
           (separator != '|' || 2 * empty < all);
}

} // namespace

bool isProse(std::string_view line) {
    constexpr std::string_view kDrawnWith = "xowcsgefabp";
    std::set<char> word;
    for (const char byte : line) {
        // Letters from U+00C0 to U+1FFF, and the scripts of East Asia. Box drawing lies between them.
        if (const auto lead = static_cast<unsigned char>(byte);
            (lead >= 0xC3 && lead <= 0xE1) || (lead >= 0xE3 && lead <= 0xED)) {
            return true;
        }
        if (!isLetter(byte)) {
            word.clear();
        } else if (word.insert(static_cast<char>(byte | 0x20)).second && word.size() >= 3 &&
                   !std::ranges::all_of(word, [&](char letter) { return kDrawnWith.contains(letter); })) {
            return true;
        }
    }
    return false;
}

std::vector<std::string> RowShape::split(std::string_view line, char separator) {
    Fields fields;
    if (separator == kNoSeparator) {
        for (line = trimmedRight(line, " \t,;"); !line.empty(); line.remove_prefix(fields.back().size())) {
            fields.emplace_back(firstCharacter(line));
        }
    } else if (separator == kSpaces) {
        for (const std::string_view word : wordsOf(line, line.size())) {
            fields.emplace_back(word.size() > 2 ? trimmed(word, "\"'") : word);
        }
    } else {
        using Csv = boost::escaped_list_separator<char>;
        const Csv rules("", std::string(1, separator), "\"");
        for (const std::string& field : boost::tokenizer<Csv, std::string_view::iterator>(line, rules)) {
            fields.emplace_back(trimmed(field, field.size() > 2 ? " \t'" : " \t"));
        }
    }
    return fields;
}

RowShape::RowShape(std::span<const Line> lines) {
    constexpr std::size_t kEnoughBytes = 1 << 15;
    std::vector<std::string_view> sample = sampleOf(lines);
    if (sample.size() > 3 && sample[sample.size() / 2].size() * sample.size() > kEnoughBytes) {
        sample = {sample[sample.size() / 2], sample[(sample.size() / 2) + 1]}; // Long rows say enough.
    }
    std::vector<Fields> rows;
    for (const char separator : {';', '\t', ',', '|', kSpaces, kNoSeparator}) {
        const auto holdsIt = [separator](std::string_view line) { return line.contains(separator); };
        if (separator != kSpaces && separator != kNoSeparator && std::ranges::none_of(sample, holdsIt)) {
            continue;
        }
        separator_ = separator;
        rows = sample | std::views::transform([this](std::string_view line) { return fieldsOf(line); }) |
               std::ranges::to<std::vector>();
        if (separator != kNoSeparator && splitsIntoValues(rows, separator)) {
            break;
        }
    }
    width_ = usualWidth(rows).first;
    std::set<std::string> seen;
    for (const Fields& row : rows) {
        for (const std::string& field : 2 * row.size() > width_ ? row : Fields()) {
            if (!seen.insert(field).second) {
                common_.insert(field);
            }
        }
    }
}

bool RowShape::resemblesRow(std::string_view line) const {
    Fields fields = fieldsOf(line);
    const bool hasWidth = fields.size() == width_;
    std::erase_if(fields, [](const std::string& field) { return field.empty() || field == " "; });
    const auto known = std::ranges::count_if(fields, [this](const std::string& field) {
        return common_.contains(field) || (separator_ != kNoSeparator && parseLooseNumber(field));
    });
    return hasWidth ? 2 * known >= std::ssize(fields) : 4 * known >= 3 * std::ssize(fields);
}

bool RowShape::usesDigits() const {
    return std::ranges::any_of(common_,
                               [](const std::string& field) { return !field.empty() && isDigit(field[0]); });
}

} // namespace wayfront
