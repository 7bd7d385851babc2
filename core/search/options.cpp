#include "core/search/options.h"

namespace wayfront {

std::span<const Choice<HeuristicKind>> heuristicTable() {
    static const std::vector<Choice<HeuristicKind>> kTable{
        {HeuristicKind::Auto, "auto", Text::tr("Automatic")},
        {HeuristicKind::Manhattan, "manhattan", Text::tr("Manhattan")},
        {HeuristicKind::Euclidean, "euclidean", Text::tr("Euclidean")},
        {HeuristicKind::Octile, "octile", Text::tr("Octile")},
        {HeuristicKind::Chebyshev, "chebyshev", Text::tr("Chebyshev")},
        {HeuristicKind::Hybrid, "hybrid", Text::tr("Hybrid")},
        {HeuristicKind::Zero, "zero", Text::tr("Zero")},
        {HeuristicKind::Landmarks, "landmarks", Text::tr("Landmarks")},
        {HeuristicKind::Formula, "formula", Text::tr("Formula")},
    };
    return kTable;
}

std::span<const Choice<QueueKind>> queueTable() {
    static const std::vector<Choice<QueueKind>> kTable{
        {QueueKind::Auto, "auto", Text::tr("Fastest")},
        {QueueKind::Binary, "binary", Text::tr("Binary heap")},
        {QueueKind::Fibonacci, "fibonacci", Text::tr("Fibonacci heap")},
    };
    return kTable;
}

std::span<const TiesInfo> tiesTable() {
    static const std::vector<TiesInfo> kTable{
        {Ties::Auto, "auto", Text::tr("Fastest"),
         Text::tr("the newest cell whose key is no higher than its parent's goes first; if there is none, "
                  "the oldest")},
        {Ties::Fifo, "fifo", Text::tr("Oldest first"), Text::tr("the cell that was queued first goes first")},
        {Ties::Lifo, "lifo", Text::tr("Newest first"), Text::tr("the cell that was queued last goes first")},
        {Ties::LowH, "low-h", Text::tr("Lowest h"),
         Text::tr("the cell with the lowest h goes first, and of those the one that was queued first")},
        {Ties::Position, "position", Text::tr("By position"),
         Text::tr("the cell with the lowest y goes first, and of those the one with the lowest x")},
    };
    return kTable;
}

std::string_view nameOf(Direction direction) {
    constexpr std::array<std::string_view, kFlatDirections> kNames{"E",  "S",  "W",  "N",
                                                                   "SE", "SW", "NW", "NE"};
    return kNames.at(direction);
}

std::vector<Direction> parseOrder(std::string_view names) {
    std::string words(names);
    std::ranges::transform(words, words.begin(), [](char each) {
        if (each >= 'a' && each <= 'z') {
            return static_cast<char>(each - 'a' + 'A');
        }
        return std::string_view(",;+").contains(each) ? ' ' : each;
    });
    std::vector<Direction> order;
    unsigned seen = 0;
    for (const auto word : std::views::split(words, ' ')) {
        if (!word.empty()) {
            const auto all = std::views::iota(0U, kFlatDirections);
            const auto known = std::ranges::find(all, std::string_view(word), nameOf);
            seen |= 1U << order.emplace_back(known - all.begin());
        }
    }
    if ((seen != 0x0F && seen != 0xFF) || std::popcount(seen) != std::ssize(order)) {
        throw InputError(wayfront::Text::tr(
                             "\"%1\" does not name N, E, S and W, or those and NE, SE, SW and NW, each once")
                             .arg(names));
    }
    return order;
}

std::string spellOrder(std::span<const Direction> order, std::string_view separator) {
    return order | std::views::transform(nameOf) | std::views::join_with(separator) |
           std::ranges::to<std::string>();
}

} // namespace wayfront
