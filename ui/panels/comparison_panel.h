#pragma once

#include "core/study/comparison.h"
#include "ui/workbench.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QToolButton;

namespace wayfront {

class TextTableView;

/// The panes' figures against a baseline, and the difference between two of them.
class ComparisonPanel : public QWidget {
    Q_OBJECT

public:
    explicit ComparisonPanel(Workbench& bench);

private:
    void showPanes();
    void showTable();
    void chooseDifference();
    void goToFirstDifference();
    /// Null if that pane has none.
    [[nodiscard]] std::shared_ptr<const Run> runChosenIn(const QComboBox& combo) const;
    [[nodiscard]] const std::vector<Standing>& standings() const {
        return bench_->director.searches().standings();
    }

    Workbench* bench_;
    TextTableView* table_;
    QComboBox* baseline_;
    QComboBox* other_;
    QCheckBox* difference_;
    QToolButton* firstDifference_;
    Job findingDifference_;
};

} // namespace wayfront
