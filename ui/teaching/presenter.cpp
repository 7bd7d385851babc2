#include "ui/teaching/presenter.h"

#include "ui/io/translation.h"
#include "ui/widgets/elided_label.h"

#include <QApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QLayout>
#include <QMenuBar>
#include <QStatusBar>
#include <QToolBar>

#include <utility>

namespace wayfront {

Presenter::Presenter(QMainWindow& window, QWidget& panes, Director& director, const Player& player)
    : QObject(&window),
      window_(&window),
      panes_(&panes),
      director_(&director),
      player_(&player),
      result_(new ElidedLabel) {
    QFont large = result_->font();
    large.setPointSizeF(large.pointSizeF() * 1.8);
    result_->setFont(large);
    result_->setObjectName("presented-result");
    result_->setContentsMargins(12, 4, 12, 4);
    window.centralWidget()->layout()->addWidget(result_);
    result_->hide();
    connect(&player, &Player::changed, this, &Presenter::showResult);
}

void Presenter::present(bool presents) {
    if (std::exchange(isPresenting_, presents) == presents) {
        return;
    }
    // The shortcuts of a hidden menu bar do not work.
    for (QAction* menu : window_->menuBar()->actions()) {
        presents ? window_->addAction(menu) : window_->removeAction(menu);
    }
    if (presents) {
        const QList<QWidget*> parts =
            window_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly) +
            window_->centralWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
        for (QWidget* part : parts) {
            if (part->isVisible() && !part->isWindow() && part != panes_ &&
                part != window_->centralWidget()) {
                hidden_.emplace_back(part)->hide();
            }
        }
        panes_->setFocus();
        QCoreApplication::instance()->installEventFilter(this);
    } else {
        QCoreApplication::instance()->removeEventFilter(this);
        for (QWidget* part : std::exchange(hidden_, {})) {
            part != nullptr ? part->show() : void();
        }
    }
    window_->setWindowState(window_->windowState().setFlag(Qt::WindowFullScreen, presents));
    result_->setVisible(presents);
    showResult();
}

void Presenter::showResult() {
    if (isPresenting_) {
        const bool isOver = player_->step() == player_->length();
        const Text status = director_->runner().status(0);
        result_->setText(isOver && !status.empty()
                             ? translated(status)
                             : tr("Step %1 · Page Down goes on, and F11 ends").arg(player_->step()));
    }
}

bool Presenter::eventFilter(QObject* /*target*/, QEvent* event) {
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    const int key =
        isKey && QApplication::activeModalWidget() == nullptr ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_PageDown && key != Qt::Key_PageUp && key != Qt::Key_Escape) {
        return false;
    }
    if (event->type() == QEvent::KeyPress) {
        key == Qt::Key_Escape ? present(false) : director_->stepBy(key == Qt::Key_PageDown ? 1 : -1);
    }
    event->accept();
    return true;
}

} // namespace wayfront
