#pragma once

#include "ui/modes/fleet/plan_runner.h"

#include <QWidget>

namespace wayfront {

/// The sum of costs over the time spent, above its lower bound. Hidden until there is an improvement to show.
class CostChart : public QWidget {
    Q_OBJECT

public:
    explicit CostChart(const PlanRunner& plans);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const PlanRunner* plans_;
};

} // namespace wayfront
