#include "ui/teaching/marking_dialog.h"

#include "core/search/algorithms.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/dialogs/waiting.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text_table_view.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QToolButton>

namespace wayfront {

MarkingDialog::MarkingDialog(Activity& activity, const Document& document, QWidget* parent)
    : QDialog(parent),
      activity_(&activity),
      document_(&document),
      kind_(described(new QComboBox, tr("Answer"),
                      tr("With no tie rule set, any order that some tie-breaking allows is right"))),
      table_(described(new TextTableView, tr("Marks"), tr("A row for each answer"))) {
    setWindowTitle(tr("Mark answers"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(820, 440);
    kind_->addItems({tr("A path"), QString()});
    const auto nameSearch = [this] {
        kind_->setItemText(
            1, translated(
                   Text::tr("The order of expansion of %1").arg(describe(document_->setup().panes.front()))));
    };
    connect(&document, &Document::setupChanged, this, nameSearch);
    nameSearch();
    auto* typed = described(new QPlainTextEdit, tr("Typed answer"),
                            tr("Positions such as (1, 2) (1, 3), a table, or for a path moves such as RRDD"));
    typed->setPlaceholderText(typed->toolTip());
    auto* buttons = new QHBoxLayout;
    const auto addButton = [&](const QString& text, const QString& tip, const std::function<void()>& act) {
        QToolButton* button = textButton(text, tip);
        buttons->addWidget(button);
        connect(button, &QToolButton::clicked, this, act);
    };
    addButton(tr("Mark this"), tr("Mark the typed answer"), [this, typed] {
        mark([text = typed->toPlainText().toStdString()](const Map& map, const SearchOptions& options,
                                                         AnswerKind kind, Progress& /*progress*/) {
            Solver solver(map.grid, map.rules);
            return Marks{{"–", markAnswer(solver, {*map.start, *map.goal, options}, kind, text)}};
        });
    });
    addButton(tr("Mark files…"), tr("Mark an answer in each of several files"), [this] {
        if (const QStringList paths = askOpenPaths(
                this, tr("Mark files…"), {{tr("Answers"), {"txt", "csv", "json", "md", "py"}}}, true);
            !paths.empty()) {
            mark([&paths](const Map& map, const SearchOptions& options, AnswerKind kind, Progress& progress) {
                return markFiles(map, options, kind, paths, progress);
            });
        }
    });
    buttons->addStretch();
    addButton(tr("Copy as CSV"), tr("Copy the table"), [this] {
        QGuiApplication::clipboard()->setText(
            QString::fromStdString(toCsv(markTable(marks_, translatePattern))));
    });
    auto* column = new QVBoxLayout(this);
    column->addWidget(kind_);
    column->addWidget(typed, 1);
    column->addLayout(buttons);
    column->addWidget(table_, 2);
    table_->setTable(markTable({}, translatePattern));
}

void MarkingDialog::mark(
    const std::function<Marks(const Map&, const SearchOptions&, AnswerKind, Progress&)>& work) {
    marks_.clear();
    Marks marks;
    waitFor(this, *activity_, tr("Marking"),
            [&, map = document_->map(), options = document_->setup().panes.front(),
             kind = static_cast<AnswerKind>(kind_->currentIndex())](Progress& progress) {
                marks = work(map, options, kind, progress);
            });
    for (const auto& [path, marked] : marks) {
        marks_.emplace_back(QFileInfo(QString::fromStdString(path)).fileName().toStdString(), marked);
    }
    table_->setTable(markTable(marks_, translatePattern));
}

} // namespace wayfront
