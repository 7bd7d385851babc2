#pragma once

#include "ui/playback/director.h"

#include <QMainWindow>
#include <QPointer>

namespace wayfront {

class ElidedLabel;

/// Gives the map the whole screen. A clicker's Page Down and Page Up step, and the result shows only at the
/// end.
class Presenter : public QObject {
    Q_OBJECT

public:
    /// `panes` is in the layout of the window's central widget, or in one within that.
    Presenter(QMainWindow& window, QWidget& panes, Director& director, const Player& player);

    void present(bool presents);
    [[nodiscard]] bool isPresenting() const { return isPresenting_; }

    bool eventFilter(QObject* target, QEvent* event) override;

private:
    void showResult();

    QMainWindow* window_;
    QWidget* panes_;
    Director* director_;
    const Player* player_;
    ElidedLabel* result_;
    std::vector<QPointer<QWidget>> hidden_;
    bool isPresenting_ = false;
};

} // namespace wayfront
