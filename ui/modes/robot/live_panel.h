#pragma once

#include "core/ros/settings.h"
#include "ui/modes/mode.h"

#include <QWidget>

class QCheckBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace wayfront {

class LiveRunner;

class LivePanel : public QWidget {
    Q_OBJECT

public:
    LivePanel(Document& document, Director& director, LiveRunner& live);

private:
    void addNames(QFormLayout& form);
    void addOrders(QFormLayout& form, Document& document, Director& director);
    void toggleConnection();

    LiveRunner* live_;
    QCheckBox* ownMap_;
    QCheckBox* network_;
    QSpinBox* domain_;
    ros::ByTopic<QLineEdit*> topics_{};
    QLineEdit* mapFrame_ = nullptr;
    QLineEdit* baseFrame_ = nullptr;
};

} // namespace wayfront
