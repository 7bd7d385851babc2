#include "ui/canvas/level_follower.h"

namespace wayfront {

LevelFollower::LevelFollower(const Player& player, const Selection& selection, const Toolbox& tools,
                             Camera& camera)
    : player_(&player), selection_(&selection), tools_(&tools), camera_(&camera) {
    connect(&player, &Player::filmsChanged, this, [this] { followed_ = focus(); });
    connect(&player, &Player::changed, this, &LevelFollower::follow);
    // Tools work on the plan.
    connect(&tools, &Toolbox::changed, this,
            [this] { camera_->adjust([](Viewpoint& viewpoint) { viewpoint.is3d = false; }); });
    onLevel_.start();
}

std::optional<Point> LevelFollower::focus() const {
    const Films& films = player_->films();
    return films[std::min<std::size_t>(selection_->pane(), films.size() - 1)]->focus();
}

void LevelFollower::follow() {
    // A search may change levels at every step, and the view must not flicker.
    constexpr int kLeastStay = 450;
    const std::optional<Point> now = focus();
    if (now == followed_ || (player_->isPlaying() && !onLevel_.hasExpired(kLeastStay))) {
        return;
    }
    followed_ = now;
    if (isOn_ && now && now->z != camera_->viewpoint().level && !tools_->isInUse()) {
        camera_->showLevel(now->z);
        onLevel_.restart();
    }
}

void LevelFollower::setOn(bool on) {
    if (std::exchange(isOn_, on) != on) {
        followed_.reset();
        follow();
        Q_EMIT toggled(on);
    }
}

void LevelFollower::chooseLevel(int level) {
    setOn(isOn_ && !player_->isPlaying());
    camera_->showLevel(level);
}

} // namespace wayfront
