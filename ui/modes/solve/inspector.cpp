#include "ui/modes/solve/inspector.h"

#include "core/base/numbers.h"
#include "core/study/explanation.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text_table_view.h"

#include <QHeaderView>
#include <QListWidget>
#include <QScrollArea>

namespace wayfront {

Inspector::Inspector(const SearchRunner& searches, Selection& selection, Player& player)
    : searches_(&searches),
      selection_(&selection),
      player_(&player),
      explanation_(plainLabel()),
      openList_(described(new TextTableView, tr("Open list"),
                          tr("The next cell to be taken is at the top. Click one to find it on the map."))),
      cellHeading_(headingLabel({})),
      history_(described(new QListWidget, tr("Cell history"),
                         tr("What happened to the selected cell. Click an entry to go to that step."))),
      lists_(new QWidget) {
    auto* column = new QVBoxLayout(this);
    column->setSpacing(0);
    explanation_->setObjectName("explanation");
    explanation_->setAlignment(Qt::AlignTop);
    // A fixed height keeps the rest from jumping about at each step.
    auto* scroll = new QScrollArea;
    scroll->setWidget(explanation_);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setFixedHeight(9 * fontMetrics().lineSpacing());
    column->addWidget(scroll);
    for (int line = 0; line <= static_cast<int>(CodeLine::Fail); ++line) {
        QLabel* label = code_.emplace_back(new QLabel);
        label->setObjectName("code");
        label->setAutoFillBackground(true);
        label->setIndent(4);
        column->addWidget(label);
    }

    auto* lists = new QVBoxLayout(lists_);
    lists->setContentsMargins({});
    lists->setSpacing(0);
    column->addWidget(lists_, 1);
    column->addStretch();
    for (const auto& [heading, list] :
         {std::pair<QLabel*, QWidget*>(headingLabel(tr("Open list")), openList_), {cellHeading_, history_}}) {
        heading->setContentsMargins(0, 8, 0, 3);
        list->setMinimumHeight(50);
        lists->addWidget(heading);
        lists->addWidget(list, list == openList_ ? 3 : 2);
    }
    history_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    history_->setWordWrap(true);
    openList_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    openList_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    openList_->horizontalHeader()->setStretchLastSection(false);
    openList_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    openList_->setMouseTracking(true);
    setMinimumWidth(sizeHint().width());

    const auto choose = [this](const QModelIndex& index) {
        const Point cell = openCells_[index.row()];
        selection_->select(cell);
        Q_EMIT selection_->wantedInView(cell);
    };
    connect(openList_, &QTableWidget::clicked, this, choose);
    connect(openList_, &QTableWidget::activated, this, choose);
    connect(openList_, &QTableWidget::cellEntered, this,
            [this](int row) { selection_->hover(openCells_[row]); });
    const auto goToStep = [this](const QListWidgetItem* item) {
        player_->seek(item->data(Qt::UserRole).toInt());
    };
    connect(history_, &QListWidget::itemClicked, this, goToStep);
    connect(history_, &QListWidget::itemActivated, this, goToStep);

    // Nobody reads faster than this, and the open list of a huge search takes milliseconds to sort.
    throttle_.setSingleShot(true);
    connect(&throttle_, &QTimer::timeout, this, &Inspector::showStep);
    connect(&player, &Player::changed, this, [this] {
        if (!throttle_.isActive() && isVisible()) {
            throttle_.start(player_->isAtRest() ? 0 : 100);
        }
    });
    connect(&selection, &Selection::paneChanged, this, &Inspector::showStep);
    connect(&selection, &Selection::changed, this, &Inspector::showCell);
}

void Inspector::showStep() {
    const auto run = searches_->runIn(selection_->pane());
    for (QLabel* line : code_) {
        line->setVisible(run != nullptr);
    }
    lists_->setVisible(run != nullptr);
    if (run != nullptr) {
        const int step = std::min(player_->step(), run->trace().steps());
        showExplanation(*run, step);
        showOpenList(*run, step);
    } else {
        const Text own =
            player_->films()[std::min<std::size_t>(selection_->pane(), player_->films().size() - 1)]
                ->explanation();
        explanation_->setText(own.empty()
                                  ? tr("Solve, then step through the search. Each step is explained here.")
                                  : translated(own));
        openList_->setRowCount(0);
        openCells_.clear();
    }
    showCell();
}

void Inspector::showExplanation(const Run& run, int step) {
    const Explanation explanation = explainStep(run, step);
    QStringList sentences;
    for (const Text& sentence : explanation.sentences) {
        sentences << translated(sentence);
    }
    explanation_->setText(sentences.join(' '));

    const std::vector<Text> code = pseudocodeOf(run.algorithm());
    for (std::size_t index = 0; index < code_.size(); ++index) {
        const auto line = static_cast<CodeLine>(index);
        const bool isCurrent = !explanation.lines.empty() && explanation.lines.back() == line;
        const bool hasRun = std::ranges::count(explanation.lines, line) > 0;
        const QPalette::ColorRole background = hasRun ? QPalette::ToolTipBase : QPalette::Base;
        code_[index]->setText(translated(code[index]).replace("  ", "    "));
        code_[index]->setBackgroundRole(isCurrent ? QPalette::Highlight : background);
        code_[index]->setForegroundRole(isCurrent ? QPalette::HighlightedText : QPalette::Text);
    }
}

void Inspector::showOpenList(const Run& run, int step) {
    constexpr std::size_t kMostListed = 100;
    const Text& key = run.algorithm().words.keyName;
    const bool hasEstimate = run.algorithm().tuning != Tuning::None;
    const bool hasOwnKey = hasEstimate && key.str() != "h";
    const std::size_t columns =
        2 + static_cast<std::size_t>(hasEstimate) + static_cast<std::size_t>(hasOwnKey);
    const auto spell = [](double value) {
        return formatNumber(value, static_cast<int>(value < 100) + static_cast<int>(value < 1000));
    };
    TextTable table{{run.traits().hasLevels ? "x,y,z" : "x,y",
                     run.algorithm().countsSteps ? Text::tr("depth").str(translatePattern) : "g", "h",
                     key.str(translatePattern)}};
    openCells_.clear();
    for (const Opening* route :
         step <= run.history().lastStep() ? run.openList(step, kMostListed) : std::vector<const Opening*>()) {
        const Scores scores = run.scoresOf(*route);
        table.push_back({run.nameOf(openCells_.emplace_back(run.layout().point(route->cell))),
                         spell(scores.g), spell(scores.h), spell(scores.key)});
    }
    for (auto& row : table) {
        row.resize(columns);
    }
    openList_->setColumnCount(static_cast<int>(columns));
    openList_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Fixed); // Fitted to the positions.
    openList_->setTable(table);
}

void Inspector::addHistory(int step, const QString& text) {
    auto* item = new QListWidgetItem(tr("Step %1: %2").arg(step).arg(text), history_);
    item->setData(Qt::UserRole, step);
    if (step > player_->step()) {
        item->setForeground(palette().placeholderText());
    }
}

void Inspector::showCell() {
    if (!isVisible()) {
        return;
    }
    const Selection& selection = *selection_;
    openList_->clearSelection();
    if (const auto row = std::ranges::find(openCells_, selection.cell()); row != openCells_.end()) {
        openList_->selectRow(static_cast<int>(row - openCells_.begin()));
    }

    // The selected cell comes first here, so that the pointer can leave it to click an entry.
    const std::optional<Point> cell = selection.selected() ? selection.selected() : selection.hovered();
    cellHeading_->setText(cell ? tr("Column %1, row %2").arg(cell->x).arg(cell->y) : tr("Point at a cell"));
    history_->clear();
    const auto run = searches_->runIn(selection.pane());
    if (!cell || run == nullptr) {
        return;
    }
    for (const Opening* route : run->history().routesOf(run->layout().cell(*cell))) {
        const Text byCost = route->before == 0 ? Text::tr("opened from %1 with g = %2")
                                               : Text::tr("updated from %1 to g = %2");
        const Text event = run->algorithm().countsSteps ? Text::tr("opened from %1 at depth %2") : byCost;
        addHistory(route->step, route->parent == route->cell
                                    ? tr("opened")
                                    : translated(event.arg(run->nameOf(run->layout().point(route->parent)))
                                                     .arg(run->scoresOf(*route).g)));
        if (const std::optional<int> taken = run->history().takenAt(*route)) {
            addHistory(*taken, tr("expanded"));
        }
    }
}

} // namespace wayfront
