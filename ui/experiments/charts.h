#pragma once

#include "core/study/experiment.h"

#include <QWidget>

namespace wayfront {

/// Time, cells expanded and cost against size: a line for each planner's mean, in a band of one
/// standard deviation.
class ExperimentCharts : public QWidget {
public:
    ExperimentCharts();

    void setRows(std::span<const ExperimentRow> rows, const Text& sizeLabel);
    /// As they are shown.
    [[nodiscard]] std::string toSvg();
};

} // namespace wayfront
