#pragma once

#include "core/lesson/quiz.h"
#include "ui/document/document.h"
#include "ui/playback/player.h"
#include "ui/playback/runner.h"

namespace wayfront {

/// Puts the first pane's search as a quiz. Any change to the map or the planner begins it again.
class QuizRunner final : public Runner {
    Q_OBJECT

public:
    QuizRunner(const Document& document, Player& player) : document_(&document), player_(&player) {}

    void answer(Point cell);

    [[nodiscard]] Films stills() const override {
        return {std::make_shared<Film>(Text::tr("Press Solve to begin the quiz"))};
    }
    void start(bool playing, int step) override;
    void refresh() override;
    void stop() override;
    [[nodiscard]] bool isActive() const override { return isActive_; }
    [[nodiscard]] Text status(int pane) const override;
    [[nodiscard]] std::span<const Point> path(int /*pane*/) const override { return {}; }

private:
    void show();

    const Document* document_;
    Player* player_;
    std::optional<Quiz> quiz_;
    bool isActive_ = false;
};

} // namespace wayfront
