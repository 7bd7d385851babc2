#pragma once

#include "ui/document/job.h"
#include "ui/io/map_formats.h"

#include <QDialog>

class QFormLayout;
class QLabel;
class QTableWidget;

namespace wayfront {

class Ground;

/// Asks how a text, a tile map or a picture should become a map, and shows the outcome as the
/// answers change.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `loaded` has been read from its draft once. It follows the answers.
    ImportDialog(QWidget* parent, Activity& activity, Loaded& loaded);

private:
    QWidget* makeQuestions();
    void addPictureQuestions(QFormLayout& form);
    void swapWallsAndFloor();
    /// With the symbols' meanings guessed afresh, since they may be other symbols.
    void startOver();
    void reread();
    void showSymbols();
    void showPreview(const Ground& ground);

    Loaded* loaded_;
    ImportOptions options_;
    QLabel* preview_;
    QLabel* outcome_;
    QTableWidget* symbols_;
    QPushButton* open_ = nullptr;
    Job job_;
};

} // namespace wayfront
