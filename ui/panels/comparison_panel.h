#pragma once

#include "core/study/comparison.h"
#include "ui/workbench.h"

#include <QWidget>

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
    /// Null if that pane has none.
    [[nodiscard]] const Run* runChosenIn(const QComboBox& combo) const;
    [[nodiscard]] std::optional<int> firstDifferingStep() const;
    /// Of the panes that could run.
    [[nodiscard]] std::vector<Standing> standings() const;

    Workbench* bench_;
    TextTableView* table_;
    QComboBox* baseline_;
    QComboBox* other_;
    QToolButton* difference_;
    QToolButton* firstDifference_;
};

} // namespace wayfront
