#pragma once

#include "core/study/trials.h"
#include "ui/document/document.h"
#include "ui/experiments/experiments.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QListWidget;
class QSpinBox;

namespace wayfront {

/// What an experiment runs, and on which maps.
class ExperimentForm : public QWidget {
    Q_OBJECT

public:
    ExperimentForm(const Document& document, Experiments::Plan& plan);

    // Both throw an InputError if the form is not filled in properly.
    [[nodiscard]] std::vector<SearchOptions> planners() const;
    [[nodiscard]] Trials trials() const;

protected:
    void showEvent(QShowEvent* /*event*/) override { offerPlanners(); }

private:
    /// The panes' planners, ticked, and then every other algorithm.
    void offerPlanners();
    void showRelevantFields();
    void read();

    const Document* document_;
    Experiments::Plan* plan_;
    QFormLayout* form_;
    QListWidget* planners_;
    QComboBox* heuristic_;
    QComboBox* source_;
    QLineEdit* sides_;
    QSpinBox* levels_;
    QSpinBox* count_;
    QSpinBox* density_;
    QSpinBox* loops_;
    QSpinBox* seed_;
    QComboBox* moves_;
};

} // namespace wayfront
