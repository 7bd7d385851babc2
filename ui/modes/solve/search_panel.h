#pragma once

#include "ui/document/shown_ground.h"
#include "ui/modes/solve/search_runner.h"
#include "ui/playback/selection.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;

class QFormLayout;
class QLineEdit;
class QTabBar;
class QToolButton;

namespace wayfront {

class HintLabel;

/// The planner and options of the pane in the selection, and while comparing, the panes themselves.
class SearchPanel : public QWidget {
    Q_OBJECT

public:
    SearchPanel(Document& document, const ShownGround& shown, const SearchRunner& searches,
                Selection& selection);

private:
    /// Another mode may have more panes than the set-up.
    [[nodiscard]] int pane() const {
        return selection_->pane() < std::ssize(document_->setup().panes) ? selection_->pane() : 0;
    }
    void addPaneRow();
    void addPane();
    void addTextbookFields();
    void showTextbookFields(const SearchOptions& options);
    void read();
    void showPanes();
    void showOptions();

    Document* document_;
    const ShownGround* shown_;
    const SearchRunner* searches_;
    Selection* selection_;
    QWidget* paneRow_;
    QTabBar* panes_;
    QToolButton* add_;
    QToolButton* remove_;
    QComboBox* algorithm_;
    HintLabel* guarantee_;
    QComboBox* heuristic_;
    QDoubleSpinBox* weight_;
    QDoubleSpinBox* dynamicWeight_;
    QComboBox* queue_;
    QFormLayout* more_ = nullptr;
    QLineEdit* formula_;
    QComboBox* ties_;
    QLineEdit* order_;
    QDoubleSpinBox* diagonalCost_;
};

} // namespace wayfront
