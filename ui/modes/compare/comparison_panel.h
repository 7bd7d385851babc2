#pragma once

#include "core/study/comparison.h"
#include "ui/canvas/pane_area.h"
#include "ui/modes/solve/search_runner.h"

#include <QWidget>

class QBoxLayout;
class QCheckBox;
class QComboBox;
class QToolButton;

namespace wayfront {

class TextTableView;

/// The panes' figures against a baseline, and the difference between two of them.
class ComparisonPanel : public PaneSummary {
    Q_OBJECT

public:
    ComparisonPanel(Activity& activity, const Document& document, SearchRunner& searches, Director& director,
                    Player& player);

    [[nodiscard]] int heightAsStrip() const override;
    void setStrip(bool isStrip) override;

protected:
    void showEvent(QShowEvent* /*event*/) override { showTable(); }

private:
    void showPanes();
    void showTable();
    void chooseDifference();
    void goToFirstDifference();

    const Document* document_;
    SearchRunner* searches_;
    Director* director_;
    Player* player_;
    QBoxLayout* controls_;
    TextTableView* table_;
    QComboBox* baseline_;
    QComboBox* other_;
    QCheckBox* difference_;
    QToolButton* firstDifference_;
    bool isStrip_ = true;
    Job findingDifference_;
};

} // namespace wayfront
