#pragma once

#include "ui/modes/mode.h"

#include <QWidget>

namespace wayfront {

class DeliveryRunner;
class PlanRunner;

class FleetPanel : public QWidget {
    Q_OBJECT

public:
    FleetPanel(Activity& activity, Document& document, Director& director, const Selection& selection,
               PlanRunner& plans, DeliveryRunner& deliveries);
};

} // namespace wayfront
