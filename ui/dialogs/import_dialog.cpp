#include "ui/dialogs/import_dialog.h"

#include "ui/render/solid/solid.h"
#include "ui/render/stage.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text_table_view.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPainter>
#include <QPushButton>

#include <expected>

namespace wayfront {
namespace {

QString sentence(QString text) {
    return text.isEmpty() || text.endsWith('.') ? text : text.replace(0, 1, text.front().toUpper()) + ".";
}

QString reasonFor(const Reading& reading) {
    QStringList reasons{sentence(translated(reading.doubt))};
    if (reading.looksInverted) {
        reasons << ImportDialog::tr("Walls and floor may be the wrong way round.");
    }
    if (reading.otherEnds) {
        reasons << ImportDialog::tr("The start and goal fit both as x,y and as row,column.");
    }
    return reasons.join(' ').trimmed();
}

} // namespace

ImportDialog::ImportDialog(QWidget* parent, Activity& activity, Loaded& loaded)
    : QDialog(parent),
      loaded_(&loaded),
      preview_(new QLabel),
      outcome_(plainLabel()),
      symbols_(described(new QTableWidget(0, 3), tr("Symbols"), tr("What each symbol or colour stands for"))),
      job_(activity) {
    setWindowTitle(tr("Open with legend"));
    preview_->setFixedSize(520, 380);
    outcome_->setObjectName("outcome");
    makeRowList(*symbols_);
    symbols_->setSelectionMode(QAbstractItemView::NoSelection);
    symbols_->setHorizontalHeaderLabels({tr("Symbol"), tr("Cells"), tr("Meaning")});
    symbols_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    symbols_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 14);
    symbols_->setMinimumWidth(fontMetrics().height() * 19);
    QLabel* reason = plainLabel(reasonFor(loaded.reading));
    reason->setObjectName("reason");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    open_ = buttons->button(QDialogButtonBox::Open);

    auto* grid = new QGridLayout(this);
    grid->setSpacing(12);
    grid->addWidget(reason, 0, 0, 1, 2);
    grid->addWidget(preview_, 1, 0);
    grid->addWidget(makeQuestions(), 1, 1);
    grid->addWidget(outcome_, 2, 0);
    grid->addWidget(buttons, 2, 1);
    reason->setHidden(reason->text().isEmpty());
    open_->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    reread();
}

QWidget* ImportDialog::makeQuestions() {
    auto* questions = new QWidget;
    QFormLayout* form = tightForm(questions);
    if (const std::vector<std::string> names = loaded_->draft->names(); names.size() > 1) {
        auto* layer = addField(*form, tr("Layer"), new QComboBox, tr("Which of the file's grids is the map"));
        for (const std::string& name : names) {
            layer->addItem(QString::fromStdString(name).left(60));
        }
        connect(layer, &QComboBox::activated, this, [this](int index) {
            options_.choice = index;
            startOver();
        });
    }
    if (loaded_->draft->isPicture()) {
        addPictureQuestions(*form);
    }
    if (loaded_->reading.otherEnds) {
        auto* order =
            addField(*form, tr("Start and goal"), new QComboBox, tr("The order of the file's two numbers"));
        order->addItems(loaded_->project.map.grid.hasLevels()
                            ? QStringList{"x, y, z", tr("level, row, column")}
                            : QStringList{tr("x, y"), tr("row, column")});
        connect(order, &QComboBox::activated, this, [this](int index) {
            options_.answers.order = index == 0 ? PairOrder::XY : PairOrder::RowColumn;
            reread();
        });
    }
    form->addRow(symbols_);
    QToolButton* swap =
        textButton(tr("Swap walls and floor"), tr("Transparent pixels and unknown cells stay as they are"));
    connect(swap, &QToolButton::clicked, this, &ImportDialog::swapWallsAndFloor);
    form->addRow(swap);
    return questions;
}

void ImportDialog::addPictureQuestions(QFormLayout& form) {
    const auto add = [&](QSpinBox* box, std::optional<int> ImportOptions::* option) {
        box->setSpecialValueText(tr("Automatic"));
        connect(box, &QSpinBox::valueChanged, this, [this, option](int value) {
            options_.*option = value > 0 ? std::optional(value) : std::nullopt;
            startOver();
        });
        return box;
    };
    addField(form, tr("Threshold"), add(spinBox(0, 255), &ImportOptions::threshold),
             tr("Pixels darker than this are walls"))
        ->setSingleStep(16);
    addField(form, tr("Cell size"), add(spinBox(0, kMaxCellPixels, tr(" px")), &ImportOptions::cellSize),
             tr("How many pixels across make one cell"));
}

void ImportDialog::swapWallsAndFloor() {
    if (loaded_->draft->isPicture()) {
        options_.answers.invert = !options_.answers.invert;
        startOver();
        return;
    }
    for (auto& [symbol, meaning] : options_.answers.legend.emplace(loaded_->reading.legend())) {
        meaning = opposite(meaning);
    }
    reread();
}

void ImportDialog::startOver() {
    options_.answers.legend.reset();
    reread();
}

void ImportDialog::reread() {
    constexpr std::chrono::milliseconds kPatience(30);
    using Outcome = std::expected<std::tuple<Map, Reading, std::shared_ptr<Ground>>, Text>;
    open_->setEnabled(false);
    job_.start(
        {},
        [draft = *loaded_->draft, options = options_](Progress& /*progress*/) -> Outcome {
            try {
                auto [map, reading] = draft.read(options);
                return std::tuple(map, reading, std::make_shared<Ground>(map.grid));
            } catch (const InputError& error) {
                return std::unexpected(error.text());
            }
        },
        [this](const Outcome& outcome) {
            open_->setEnabled(outcome.has_value());
            if (!outcome) {
                outcome_->setText(sentence(translated(outcome.error())));
                return;
            }
            loaded_->project.map = std::get<Map>(*outcome);
            loaded_->reading = std::get<Reading>(*outcome);
            showSymbols();
            showPreview(*std::get<2>(*outcome));
        });
    job_.deliverWithin(kPatience);
}

void ImportDialog::showSymbols() {
    const std::vector<CellSymbol>& symbols = loaded_->reading.symbols;
    symbols_->setRowCount(static_cast<int>(symbols.size()));
    for (int row = 0; row < symbols_->rowCount(); ++row) {
        const QString name = QString::fromStdString(nameOfSymbol(symbols[row].text));
        symbols_->setItem(row, 0, new QTableWidgetItem(name));
        symbols_->setItem(row, 1, new QTableWidgetItem(QString::number(symbols[row].count)));
        auto* meaning = qobject_cast<QComboBox*>(symbols_->cellWidget(row, 2));
        if (meaning == nullptr) {
            meaning = comboOf(meaningTable());
            symbols_->setCellWidget(row, 2, meaning);
            connect(meaning, &QComboBox::activated, this, [this, row](int index) {
                SymbolLegend& legend = options_.answers.legend
                                           ? *options_.answers.legend
                                           : options_.answers.legend.emplace(loaded_->reading.legend());
                legend[loaded_->reading.symbols[row].text] = meaningTable()[index].id;
                reread();
            });
        }
        described(meaning, tr("Meaning of %1").arg(name), symbols_->toolTip());
        meaning->setCurrentIndex(indexOf(meaningTable(), *symbols[row].meaning));
    }
}

void ImportDialog::showPreview(const Ground& ground) {
    const Size size = ground.grid().size();
    View view = View::fitting(size, preview_->rect());
    view.pixelRatio = devicePixelRatio();
    QPixmap picture(preview_->size() * view.pixelRatio);
    picture.setDevicePixelRatio(view.pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    const Film still;
    const Theme theme = Theme::light();
    const Stage stage{loaded_->project, ground, still, theme};
    size.hasLevels() ? paintSolid(painter, preview_->rect(), view.pixelRatio, stage, {}, Finish::Smooth)
                     : paintStage(painter, view, stage);
    painter.end();
    preview_->setPixmap(picture);
    outcome_->setText(
        size.hasLevels()
            ? tr("%1 columns × %2 rows × %3 levels").arg(size.width).arg(size.height).arg(size.levels)
            : tr("%1 columns × %2 rows").arg(size.width).arg(size.height));
}

} // namespace wayfront
