#include "ui/modes/quiz/quiz_runner.h"

#include "ui/modes/solve/search_film.h"

namespace wayfront {

namespace {

/// A search at one step, with no timeline to look ahead on.
class QuizView final : public Film {
public:
    QuizView(const std::shared_ptr<const Run>& run, int step, const Text& feedback)
        : Film(feedback), run_(run), search_(run) {
        search_.seek(step);
    }

    [[nodiscard]] Maker remaker() const override { return makerOf<QuizView>(run_, search_.step(), title()); }
    [[nodiscard]] const Pyramid* marks() const override { return search_.marks(); }
    [[nodiscard]] MarkPalette palette(const Theme& theme, const View& view) const override {
        return search_.palette(theme, view);
    }
    void paint(QPainter& painter, const View& view, const Theme& theme) const override {
        search_.paint(painter, view, theme);
    }
    [[nodiscard]] Legend legend(const Theme& theme) const override { return search_.legend(theme); }

private:
    std::shared_ptr<const Run> run_;
    SearchFilm search_;
};

} // namespace

void QuizRunner::start(bool /*playing*/, int /*step*/) {
    isActive_ = true;
    try {
        quiz_.emplace(document_->map(), document_->setup().panes.front());
        show();
    } catch (const InputError& refusal) {
        player_->show({std::make_shared<Film>(Text::tr("Cannot run: %1").arg(refusal.text()))});
    }
}

void QuizRunner::refresh() {
    if (isActive_) {
        start(false, 0);
    }
}

void QuizRunner::stop() {
    isActive_ = false;
    quiz_.reset();
}

void QuizRunner::answer(Point cell) {
    if (quiz_ && document_->map().grid.contains(cell)) {
        quiz_->answer(cell);
        show();
    }
}

void QuizRunner::show() {
    player_->show({std::make_shared<QuizView>(quiz_->run(), quiz_->step(), quiz_->feedback())});
}

Text QuizRunner::status(int /*pane*/) const {
    if (!quiz_) {
        return {};
    }
    return (quiz_->isOver() ? Text::tr("The quiz is over: %1 right of %2. Solve begins it again.")
                            : Text::tr("%1 right of %2 so far"))
        .arg(quiz_->rightAnswers())
        .arg(quiz_->step());
}

} // namespace wayfront
