#pragma once

#include "core/base/table.h"
#include "ui/io/translation.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QMessageBox>
#include <QSpinBox>
#include <QToolButton>

// Ways of making controls that leave none without a name and a tooltip.
namespace wayfront {

template <class Widget>
Widget* described(Widget* widget, const QString& name, const QString& tip) {
    widget->setAccessibleName(name);
    widget->setToolTip(tip);
    return widget;
}

template <class Widget>
Widget* addField(QFormLayout& form, const QString& label, Widget* field, const QString& tip) {
    form.addRow(label, described(field, label, tip));
    return field;
}

/// An item for each row of one of the core's tables, in the same order.
template <class Table>
QComboBox* comboOf(const Table& table) {
    auto* combo = new QComboBox;
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    combo->setMinimumContentsLength(8);
    for (const auto& row : table) {
        combo->addItem(translated(row.label));
        if constexpr (requires { row.summary; }) {
            combo->setItemData(combo->count() - 1, translated(row.summary), Qt::ToolTipRole);
        }
    }
    return combo;
}

template <class Table, class Id>
int indexOf(const Table& table, Id id) {
    return static_cast<int>(&rowOf(table, id) - table.data());
}

/// It reports a typed number once that is finished, not digit by digit.
template <class Box = QSpinBox, class Number>
Box* spinBox(Number lowest, Number highest, const QString& suffix = {}) {
    auto* box = new Box;
    box->setRange(lowest, highest);
    box->setSuffix(suffix);
    box->setKeyboardTracking(false);
    return box;
}

/// For a map's columns or rows. It takes too large a number, so that the user is told of the limit
/// and does not just lose a digit.
QSpinBox* sideBox();

template <class Box, class Number>
void setQuietly(Box* box, Number value) {
    const QSignalBlocker quiet(box);
    if (box->value() != value) {
        box->setValue(value);
    }
}

/// Wraps, and never reads its text as markup.
QLabel* plainLabel(const QString& text = {});
QLabel* headingLabel(const QString& text);
QString plainToolTip(const QString& text);

QToolButton* textButton(const QString& text, const QString& tip);

QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

QFormLayout* tightForm(QWidget* parent);

/// Adds a row that folds open, and returns the form inside it. It stays as the user leaves it.
QFormLayout* addFold(QFormLayout& form, const QString& key, const QString& title);

QMessageBox::StandardButton ask(QWidget* parent, const QString& question,
                                QMessageBox::StandardButtons buttons, QMessageBox::StandardButton usual);
/// Does not wait for the user.
void showFault(QWidget* parent, const QString& cause);

} // namespace wayfront
