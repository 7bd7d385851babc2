#pragma once

#include "ui/canvas/camera.h"
#include "ui/playback/player.h"
#include "ui/playback/selection.h"
#include "ui/tools/toolbox.h"

#include <QElapsedTimer>

namespace wayfront {

/// Takes the camera to the level on which the chosen pane's film is at work, as that moves. A film
/// that is only replaced, after an edit, leaves the camera where it is.
class LevelFollower : public QObject {
    Q_OBJECT

public:
    LevelFollower(const Player& player, const Selection& selection, const Toolbox& tools, Camera& camera);

    [[nodiscard]] bool isOn() const { return isOn_; }
    void setOn(bool on);
    /// The user's own choice, which ends the following if a film is playing.
    void chooseLevel(int level);

Q_SIGNALS:
    void toggled(bool on);

private:
    [[nodiscard]] std::optional<Point> focus() const;
    void follow();

    const Player* player_;
    const Selection* selection_;
    const Toolbox* tools_;
    Camera* camera_;
    std::optional<Point> followed_;
    QElapsedTimer onLevel_;
    bool isOn_ = true;
};

} // namespace wayfront
