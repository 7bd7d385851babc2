#pragma once

#include "ui/document/document.h"
#include "ui/io/answer_files.h"

#include <QDialog>

class QComboBox;

namespace wayfront {

class TextTableView;

/// Marks typed answers and files against the open map and its first planner, as they are when it marks.
class MarkingDialog : public QDialog {
    Q_OBJECT

public:
    MarkingDialog(Activity& activity, const Document& document, QWidget* parent);

private:
    void mark(const std::function<Marks(const Map&, const SearchOptions&, AnswerKind, Progress&)>& work);

    Activity* activity_;
    const Document* document_;
    QComboBox* kind_;
    TextTableView* table_;
    Marks marks_;
};

} // namespace wayfront
