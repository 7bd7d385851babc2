#include "ui/panels/note_banner.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

namespace wayfront {

NoteBanner::NoteBanner(const Document& document) {
    QLabel* label = plainLabel();
    label->setObjectName("note");
    label->setMaximumHeight(4 * fontMetrics().lineSpacing());
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* close = described(new QToolButton, tr("Hide the note"), tr("Hide the note"));
    close->setIcon(iconNamed("close"));
    close->setAutoRaise(true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 5, 4, 5);
    row->addWidget(label, 1);
    row->addWidget(close, 0, Qt::AlignTop);
    setBackgroundRole(QPalette::ToolTipBase);
    setAutoFillBackground(true);
    hide();

    const auto showNote = [this, label, &document] {
        constexpr int kMostShown = 2000;
        const bool remarks = document.project().note.empty() && !document.history().hasReplacedMap();
        const QString note = remarks ? translated(document.source().remark)
                                     : QString::fromStdString(document.project().note).left(kMostShown);
        if (note != label->text() || note.isEmpty()) {
            setHidden(note.isEmpty());
        }
        label->setText(note);
    };
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    connect(&document, &Document::replaced, label, &QLabel::clear);
    connect(&document, &Document::stateChanged, this, showNote);
    QTimer::singleShot(0, this, showNote); // Once it has a parent to show in.
}

} // namespace wayfront
