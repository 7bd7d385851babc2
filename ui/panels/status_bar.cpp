#include "ui/panels/status_bar.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/elided_label.h"

#include <QPainter>
#include <QProgressBar>

namespace wayfront {
namespace {

class LegendStrip final : public QWidget {
public:
    explicit LegendStrip(const Stages& stages) : stages_(&stages) {
        connect(&stages, &Stages::contentChanged, this, &LegendStrip::follow);
        follow();
    }

    [[nodiscard]] QSize sizeHint() const override {
        return {qCeil(widthOf(legend_, font())), fontMetrics().height()};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintLegend(painter, rect().adjusted(2, 0, 0, 0), legend_, stages_->theme());
    }

private:
    void follow() {
        const Stage stage = stages_->of(0);
        legend_ = legendOf(stage.project, stage.ground, stages_->films(), stage.theme);
        updateGeometry();
        update();
    }

    const Stages* stages_;
    Legend legend_;
};

std::vector<Job*> visibleJobs(const Activity& activity) {
    std::vector<Job*> jobs = activity.busyJobs();
    std::erase_if(jobs, [](const Job* job) { return job->label().isEmpty(); });
    return jobs;
}

} // namespace

StatusBar::StatusBar(const Activity& activity, const Stages& stages, const Director& director,
                     const Selection& selection)
    : activity_(&activity),
      stages_(&stages),
      director_(&director),
      selection_(&selection),
      result_(new ElidedLabel),
      cell_(new QLabel),
      work_(new QWidget),
      progress_(new QProgressBar) {
    setSizeGripEnabled(false);
    result_->setObjectName("result");
    result_->setContentsMargins(8, 2, 8, 2);
    result_->setMinimumWidth(fontMetrics().height() * 18); // A long legend gives way first.
    cell_->setObjectName("cell");
    QToolButton* cancel = textButton(tr("Cancel"), tr("Stop the work that is under way"));
    cancel->setMaximumHeight(fontMetrics().height() + 4);
    progress_->setFixedSize(110, fontMetrics().height());
    progress_->setTextVisible(false);
    auto* row = new QHBoxLayout(work_);
    row->setContentsMargins({});
    row->addWidget(progress_);
    row->addWidget(cancel);
    addWidget(result_, 1);
    addPermanentWidget(work_);
    addPermanentWidget(cell_);
    addPermanentWidget(new LegendStrip(stages));
    work_->hide();

    connect(cancel, &QToolButton::clicked, this,
            [this] { std::ranges::for_each(visibleJobs(*activity_), &Job::cancel); });
    workTimer_.setInterval(120); // Work that ends sooner is never shown.
    connect(&workTimer_, &QTimer::timeout, this, &StatusBar::showWork);
    connect(&activity, &Activity::changed, this, [this] {
        if (visibleJobs(*activity_).empty()) {
            showWork();
        } else if (!workTimer_.isActive()) {
            workTimer_.start();
        }
    });
    connect(&stages, &Stages::changed, this, &StatusBar::showResult);
    connect(&selection, &Selection::paneChanged, this, &StatusBar::showResult);
    connect(&selection, &Selection::changed, this, &StatusBar::showCell);
    showResult();
}

void StatusBar::showResult() {
    const Film& film = stages_->of(selection_->pane()).film;
    const Map& map = stages_->map();
    if (const std::vector<Job*> jobs = visibleJobs(*activity_); !work_->isHidden() && !jobs.empty()) {
        result_->setText(jobs.front()->label() + "…");
    } else if (const Text status = director_->runner().status(selection_->pane()); !status.empty()) {
        result_->setText(translated(status));
    } else if (film.step() < film.length()) {
        result_->setText(tr("Press End to skip the animation"));
    } else if (map.grid.hasLevels()) {
        result_->setText(
            tr("%1 columns × %2 rows × %3 levels. Page Up and Page Down change level; D shows all in 3D.")
                .arg(map.grid.width())
                .arg(map.grid.height())
                .arg(map.grid.levels()));
    } else {
        result_->setText(tr("%1 columns × %2 rows. Drag to draw walls, right-drag to erase, F5 to solve.")
                             .arg(map.grid.width())
                             .arg(map.grid.height()));
    }
}

void StatusBar::showCell() {
    const std::optional<Point> cell = selection_->cell();
    const Map& map = stages_->map();
    QStringList parts;
    if (cell) {
        parts << tr("column %1, row %2").arg(cell->x).arg(cell->y);
        if (map.grid.hasLevels()) {
            parts.back() = tr("%1, level %2").arg(parts.back()).arg(cell->z);
        }
        if (isTerrain(map.grid.at(*cell))) {
            parts << tr("cost %1").arg(map.grid.at(*cell));
        }
        if (map.frame) {
            const WorldPoint world = map.frame->centreOf(*cell, map.grid.size());
            parts << translated(Text::tr("x %1 m, y %2 m").arg(world.x).arg(world.y));
        }
    }
    cell_->setText(parts.join(" · ") + "  ");
}

void StatusBar::showWork() {
    constexpr int kNotches = 100;
    const std::vector<Job*> jobs = visibleJobs(*activity_);
    work_->setVisible(!jobs.empty());
    if (jobs.empty()) {
        workTimer_.stop();
    } else {
        progress_->setMaximum(jobs.front()->fraction() < 0 ? 0 : kNotches);
        progress_->setValue(qRound(jobs.front()->fraction() * kNotches));
    }
    showResult();
}

} // namespace wayfront
