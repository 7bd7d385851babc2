#include "core/search/narration.h"

#include "core/base/numbers.h"

namespace wayfront {

Text Narration::whyLowestF(const Taken& taken) {
    const std::string weight = formatNumber(taken.h > 0 ? (taken.key - taken.g) / taken.h : 1);
    return Text::tr("Took %1: its f = g + h = %2 + %3 = %4 is the lowest on the open list.")
        .arg(taken.cell)
        .arg(taken.g)
        .arg((weight == "1" ? "" : weight + " × ") + formatNumber(taken.h))
        .arg(taken.key);
}

} // namespace wayfront
