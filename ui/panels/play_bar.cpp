#include "ui/panels/play_bar.h"

#include "ui/widgets/controls.h"

#include <QProxyStyle>
#include <QSlider>

namespace wayfront {
namespace {

constexpr int kInstantNotch = 100;
constexpr double kNotchesPerDecade = 14;

/// A click on the groove goes there, as on any media player.
class JumpingSliderStyle final : public QProxyStyle {
public:
    JumpingSliderStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        return hint == SH_Slider_AbsoluteSetButtons ? int{Qt::LeftButton}
                                                    : QProxyStyle::styleHint(hint, option, widget, data);
    }
};

} // namespace

PlayBar::PlayBar(Player& player, const QList<QAction*>& transport)
    : player_(&player),
      timeline_(described(new QSlider(Qt::Horizontal), tr("Timeline"), tr("Drag to any step"))),
      position_(new QLabel),
      speed_(described(new QSlider(Qt::Horizontal), tr("Speed"), tr("From one step a second to instant"))),
      speedLabel_(new QLabel) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 3, 10, 3);
    for (QAction* action : transport) {
        QToolButton* button = buttonFor(action);
        button->setIconSize({20, 20});
        row->addWidget(button);
    }
    row->addWidget(timeline_, 1);
    row->addWidget(position_);
    row->addWidget(speed_);
    row->addWidget(speedLabel_);
    auto* jumping = new JumpingSliderStyle;
    jumping->setParent(this);
    for (QSlider* slider : {timeline_, speed_}) {
        slider->setStyle(jumping);
        slider->setFocusPolicy(Qt::TabFocus);
    }
    speed_->setRange(0, kInstantNotch);
    speed_->setFixedWidth(90);
    speedLabel_->setFixedWidth(fontMetrics().horizontalAdvance("8888888/s"));
    position_->setObjectName("position");

    connect(timeline_, &QSlider::valueChanged, &player, &Player::seek);
    connect(speed_, &QSlider::valueChanged, this, [this](int notch) {
        player_->chooseSpeed(notch == kInstantNotch ? Player::kInstant
                                                    : std::pow(10, notch / kNotchesPerDecade));
    });
    connect(&player, &Player::changed, this, &PlayBar::showClock);
    showClock();
}

void PlayBar::showClock() {
    const int length = player_->length();
    const QSignalBlocker quiet(timeline_);
    timeline_->setRange(player_->firstStep(), length);
    timeline_->setPageStep(std::max(1, length / 20));
    timeline_->setValue(player_->target());
    timeline_->setEnabled(length > 0);
    const Text pattern = player_->films().front()->positionPattern();
    const auto spell = [&](int step, int of) { return translated(Text(pattern).arg(step).arg(of)); };
    position_->setText(length > 0 ? spell(player_->step(), length) : QString());
    position_->setFixedWidth(
        fontMetrics().horizontalAdvance(spell(std::max(length, 999), std::max(length, 999))) + 16);

    const double speed = player_->speed();
    setQuietly(speed_, speed < Player::kInstant
                           ? std::min(kInstantNotch - 1, qRound(std::log10(speed) * kNotchesPerDecade))
                           : kInstantNotch);
    speedLabel_->setText(speed < Player::kInstant ? tr("%1/s").arg(qRound(speed)) : tr("instant"));
}

} // namespace wayfront
