#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QButtonGroup;
class QCheckBox;
class QDoubleSpinBox;

namespace wayfront {

class HintLabel;

/// How the traveller may move: the steps, chosen from small pictures, and its size.
class RulesPanel : public QWidget {
    Q_OBJECT

public:
    explicit RulesPanel(Document& document);

private:
    void editRules(const std::function<void(Rules&)>& edit);
    void showRules();
    /// The radius is in metres on a map that has a resolution.
    [[nodiscard]] double unitsPerCell() const;

    Document* document_;
    QButtonGroup* moves_;
    HintLabel* movesLabel_;
    QDoubleSpinBox* radius_;
    QCheckBox* crossUnknown_;
    QDoubleSpinBox* clearance_;
    QCheckBox* smooth_;
    QDoubleSpinBox* spacing_;
};

} // namespace wayfront
