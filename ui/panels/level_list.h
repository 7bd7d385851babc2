#pragma once

#include "ui/canvas/level_follower.h"
#include "ui/playback/stages.h"

#include <QListView>
#include <QStringListModel>

namespace wayfront {

/// A thumbnail of each level, the highest at the top, with what the chosen pane shows on it.
class LevelList : public QListView {
    Q_OBJECT

public:
    LevelList(const Stages& stages, const Selection& selection, const Camera& camera,
              LevelFollower& follower);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void showLevels();

    const Stages* stages_;
    const Camera* camera_;
    LevelFollower* follower_;
    QStringListModel names_;
    Size shown_;
    QTimer throttle_;
    bool isFollowingCamera_ = false;
};

} // namespace wayfront
