#include "ui/panels/level_strip.h"

#include "ui/panels/level_list.h"
#include "ui/render/solid/projection.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QCheckBox>
#include <QHBoxLayout>
#include <QSlider>
#include <QToolButton>

namespace wayfront {

LevelStrip::LevelStrip(const Stages& stages, const Selection& selection, Camera& camera,
                       LevelFollower& follower, QWidget& parent)
    : QWidget(&parent) {
    constexpr int kNotches = 100;
    const auto button = [this](const char* name, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly) {
        return buttonFor(window()->findChild<QAction*>(name), style);
    };
    auto* follow = described(new QCheckBox(tr("Follow")), tr("Follow"),
                             tr("Go from level to level with the search, and then with its path"));
    auto* cut = described(new QCheckBox(tr("Cut away")), tr("Cut away"),
                          tr("Leave out the levels above the chosen one"));
    auto* apart = described(new QSlider(Qt::Horizontal), tr("Apart"), tr("Pull the levels apart"));
    apart->setRange(0, kNotches);
    apart->setFocusPolicy(Qt::TabFocus);
    auto* edits = new QHBoxLayout;
    for (const char* name : {"add-level", "copy-level", "delete-level"}) {
        edits->addWidget(button(name));
    }
    QToolButton* solid = button("view-3d", Qt::ToolButtonTextBesideIcon);
    solid->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 2);
    column->setSpacing(4);
    for (QWidget* each : std::initializer_list<QWidget*>{solid, apart, cut, follow}) {
        column->addWidget(each);
    }
    column->addWidget(new LevelList(stages, selection, camera, follower), 1);
    column->addLayout(edits);
    setObjectName("levels");
    setFixedWidth(fontMetrics().height() * 9);

    follow->setChecked(follower.isOn());
    connect(follow, &QCheckBox::clicked, &follower, &LevelFollower::setOn);
    connect(&follower, &LevelFollower::toggled, follow, &QCheckBox::setChecked);
    connect(cut, &QCheckBox::clicked, this, [&camera](bool cuts) {
        camera.adjust([cuts](Viewpoint& viewpoint) { viewpoint.cutsAway = cuts; });
    });
    // Squared, since the first notches matter most in a volume.
    connect(apart, &QSlider::valueChanged, this, [&camera](int notch) {
        camera.adjust(
            [notch](Viewpoint& viewpoint) { viewpoint.orbit.apart = std::pow(notch / double{kNotches}, 2); });
    });
    const auto showViewpoint = [this, &stages, &camera, cut, apart] {
        const Viewpoint& viewpoint = camera.viewpoint();
        setVisible(stages.map().grid.hasLevels());
        apart->setVisible(viewpoint.is3d);
        cut->setVisible(viewpoint.is3d);
        cut->setChecked(viewpoint.cutsAway);
        setQuietly(apart, qRound(std::sqrt(apartOf(viewpoint.orbit, stages.map())) * kNotches));
    };
    connect(&camera, &Camera::changed, this, showViewpoint);
    connect(&stages, &Stages::contentChanged, this, showViewpoint);
    showViewpoint();
}

} // namespace wayfront
