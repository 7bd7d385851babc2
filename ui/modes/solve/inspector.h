#pragma once

#include "ui/modes/solve/search_runner.h"
#include "ui/playback/selection.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace wayfront {

class TextTableView;

/// Why the search did what it just did: in words, in pseudocode, by its open list, and for one cell.
class Inspector : public QWidget {
    Q_OBJECT

public:
    Inspector(const SearchRunner& searches, Selection& selection, Player& player);

    [[nodiscard]] QSize sizeHint() const override { return {fontMetrics().height() * 19, 400}; }

protected:
    void showEvent(QShowEvent* /*event*/) override { showStep(); }

private:
    void showStep();
    void showExplanation(const Run& run, int step);
    void showOpenList(const Run& run, int step);
    void showCell();
    void addHistory(int step, const QString& text);

    const SearchRunner* searches_;
    Selection* selection_;
    Player* player_;
    QLabel* explanation_;
    std::vector<QLabel*> code_;
    TextTableView* openList_;
    std::vector<Point> openCells_;
    QLabel* cellHeading_;
    QListWidget* history_;
    QWidget* lists_; ///< Those two and their headings, which only a search has.
    QTimer throttle_;
};

} // namespace wayfront
