#pragma once

#include "core/study/experiment.h"
#include "ui/experiments/experiments.h"
#include "ui/playback/director.h"

#include <QDialog>

class QProgressBar;

namespace wayfront {

class ExperimentCharts;
class ExperimentForm;
class TextTableView;

/// Runs planners over many maps and shows the figures. It stays open beside the main window.
class ExperimentDialog : public QDialog {
    Q_OBJECT

public:
    ExperimentDialog(Experiments& experiments, Activity& activity, Document& document, Director& director,
                     QWidget* parent);

private:
    void runOrCancel();
    void showProgress();
    void showResults();
    void openInPanes(int row);
    void exportTable();
    void exportCharts();

    Activity* activity_;
    Document* document_;
    Director* director_;
    Experiments* experiments_;
    ExperimentForm* form_;
    ExperimentCharts* charts_;
    TextTableView* table_;
    QPushButton* run_;
    QPushButton* exportTable_;
    QPushButton* exportCharts_;
    QProgressBar* progress_;
    QTimer progressTimer_;
};

} // namespace wayfront
