#include "ui/widgets/text_table_view.h"

#include "ui/render/theme.h"
#include "ui/widgets/controls.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace wayfront {
namespace {

class BarDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QRectF bar = option.rect.adjusted(1, 3, -1, -3);
        bar.setWidth(bar.width() * index.data(Qt::UserRole).toDouble());
        painter->fillRect(bar, faded(option.palette.color(QPalette::Highlight), 0.2));
        QStyledItemDelegate::paint(painter, option, index);
    }
};

} // namespace

void makeRowList(QTableView& table) {
    table.setEditTriggers(QTableView::NoEditTriggers);
    table.setSelectionBehavior(QTableView::SelectRows);
    table.setSelectionMode(QTableView::SingleSelection);
    table.setTabKeyNavigation(false);
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.verticalHeader()->hide();
    table.verticalHeader()->setDefaultSectionSize(table.fontMetrics().height() + 8);
    table.horizontalHeader()->setHighlightSections(false);
    table.horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
}

TextTableView::TextTableView() {
    makeRowList(*this);
    setItemDelegate(new BarDelegate(this));
    horizontalHeader()->setStretchLastSection(true);
}

void TextTableView::setTable(const TextTable& table) {
    setRowCount(static_cast<int>(table.size()) - 1);
    setColumnCount(static_cast<int>(table.front().size()));
    for (int column = 0; column < columnCount(); ++column) {
        const auto cell = [&](int row) {
            return new QTableWidgetItem(QString::fromStdString(table[row][column]));
        };
        setHorizontalHeaderItem(column, cell(0));
        for (int row = 0; row < rowCount(); ++row) {
            setItem(row, column, cell(row + 1));
            if (constexpr std::size_t kMayBeCutFrom = 12; table[row + 1][column].size() >= kMayBeCutFrom) {
                item(row, column)->setToolTip(plainToolTip(item(row, column)->text()));
            }
        }
    }

    for (int column = 0;
         column + 1 < columnCount() && horizontalHeader()->sectionResizeMode(column) != QHeaderView::Stretch;
         ++column) {
        resizeColumnToContents(column);
        setColumnWidth(column, columnWidth(column) + 10);
    }
}

void TextTableView::setBar(int row, int column, double share) {
    item(row, column)->setData(Qt::UserRole, share);
}

} // namespace wayfront
