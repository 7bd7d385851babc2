#pragma once

#include "ui/playback/director.h"

#include <QTableView>

namespace wayfront {

/// The queries of the open MovingAI scenario, each with its published length beside ours.
class ScenarioPanel : public QTableView {
    Q_OBJECT

public:
    ScenarioPanel(Activity& activity, Document& document, Director& director);

    [[nodiscard]] QSize sizeHint() const override { return {fontMetrics().height() * 21, 300}; }

Q_SIGNALS:
    void scenarioChanged();

private:
    class Model;

    void load();
    void choose(int row);

    Document* document_;
    Director* director_;
    Model* model_;
    std::shared_ptr<const OpenScenario> shown_;
    Job job_;
};

} // namespace wayfront
