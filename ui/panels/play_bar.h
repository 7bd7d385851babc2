#pragma once

#include "ui/playback/player.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace wayfront {

/// The transport buttons, the timeline and the speed.
class PlayBar : public QWidget {
    Q_OBJECT

public:
    PlayBar(Player& player, const QList<QAction*>& transport);

private:
    void showClock();

    Player* player_;
    QSlider* timeline_;
    QLabel* position_;
    QSlider* speed_;
    QLabel* speedLabel_;
};

} // namespace wayfront
