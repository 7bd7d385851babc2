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

} // namespace wayfront
