#include "core/formats/symbols/legend.h"

#include "core/base/numbers.h"
#include "core/formats/lines.h"

#include <ranges>

namespace wayfront {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 5> kSymbolNames{
    {{" ", "space"}, {"", "empty"}, {",", "comma"}, {"\t", "tab"}, {"'", "quote"}}};

} // namespace

std::span<const Choice<Meaning>> meaningTable() {
    static const auto kTable = [] {
        std::vector<Choice<Meaning>> table{
            {Meaning::Wall, "wall", Text::tr("Wall")},          {Meaning::Floor, "floor", Text::tr("Floor")},
            {Meaning::Start, "start", Text::tr("Start")},       {Meaning::Goal, "goal", Text::tr("Goal")},
            {Meaning::Unknown, "unknown", Text::tr("Unknown")}, {Meaning::Stair, "stair", Text::tr("Stair")}};
        for (Tile cost = kFloor + 1; cost <= kMaxCost; ++cost) {
            table.push_back({Meaning{cost}, std::string_view("0123456789").substr(cost, 1),
                             Text::tr("Cost %1").arg(cost)});
        }
        return table;
    }();
    return kTable;
}

std::string normalSymbol(std::string_view text) {
    if (text.size() < 2) {
        return std::string(text);
    }
    if (const std::optional<double> number = parseLooseNumber(text)) {
        return formatExactly(*number + 0.0); // Which turns -0 into 0.
    }
    return lowerCase(text);
}

std::string nameOfSymbol(std::string_view symbol) {
    const auto* named = std::ranges::find(kSymbolNames, symbol, &decltype(kSymbolNames)::value_type::first);
    return std::string(named != kSymbolNames.end() ? named->second : symbol);
}

SymbolLegend parseLegend(std::string_view text) {
    SymbolLegend legend;
    while (!text.empty()) {
        // A symbol may itself be a comma or an equals sign.
        const std::string_view item = text.substr(0, text.find(',', text.find('=')));
        text.remove_prefix(std::min(item.size() + 1, text.size()));
        const std::size_t equals = item.rfind('=');
        if (equals == std::string_view::npos) {
            throw InputError(wayfront::Text::tr("\"%1\" is not a symbol and its meaning, such as X=wall")
                                 .arg(excerpt(item)));
        }
        const std::string_view name = equals > 1 ? trimmed(item.substr(0, equals)) : item.substr(0, equals);
        const auto* named =
            std::ranges::find(kSymbolNames, name, &decltype(kSymbolNames)::value_type::second);
        const std::string meaning = lowerCase(trimmed(item.substr(equals + 1)));
        legend[normalSymbol(named != kSymbolNames.end() ? named->first : name)] =
            meaning == "1" || meaning == "free" ? Meaning::Floor : idNamed(meaningTable(), meaning);
    }
    return legend;
}

std::string toString(const SymbolLegend& legend) {
    std::string text;
    for (const auto& [symbol, meaning] : legend) {
        text.append(text.empty() ? "" : ",")
            .append(nameOfSymbol(symbol) + "=")
            .append(rowOf(meaningTable(), meaning).name);
    }
    return text;
}

} // namespace wayfront
