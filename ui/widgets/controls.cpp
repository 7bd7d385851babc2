#include "ui/widgets/controls.h"

#include <QAction>
#include <QMessageBox>
#include <QSettings>
#include <QTextDocument>

namespace wayfront {

QSpinBox* sideBox() {
    constexpr int kLargestTyped = 999999;
    return spinBox(1, kLargestTyped);
}

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel* headingLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setWordWrap(false);
    QFont bold = label->font();
    bold.setBold(true);
    label->setFont(bold);
    return label;
}

QToolButton* textButton(const QString& text, const QString& tip) {
    auto* button = described(new QToolButton, text, tip);
    button->setText(text);
    return button;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setAutoRaise(true);
    button->setAccessibleName(action->iconText());
    return button;
}

QFormLayout* tightForm(QWidget* parent) {
    auto* form = new QFormLayout(parent);
    form->setContentsMargins({});
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

QFormLayout* addFold(QFormLayout& form, const QString& key, const QString& title) {
    auto* toggle = described(new QToolButton, title, translated(Text::tr("Show or hide these options")));
    toggle->setObjectName(key);
    toggle->setText(title);
    toggle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toggle->setAutoRaise(true);
    toggle->setIconSize({9, 9});
    auto* content = new QWidget;
    form.addRow(toggle);
    form.addRow(content);
    const auto unfold = [toggle, content, key](bool open) {
        toggle->setArrowType(open ? Qt::DownArrow : Qt::RightArrow);
        content->setVisible(open);
        QSettings().setValue("folds/" + key, open);
    };
    unfold(QSettings().value("folds/" + key).toBool());
    QObject::connect(toggle, &QToolButton::clicked, content,
                     [unfold, content] { unfold(content->isHidden()); });
    return tightForm(content);
}

QMessageBox::StandardButton ask(QWidget* parent, const QString& question,
                                QMessageBox::StandardButtons buttons, QMessageBox::StandardButton usual) {
    QMessageBox box(QMessageBox::Question, "Wayfront", {}, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    box.setDefaultButton(usual);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

void showFault(QWidget* parent, const QString& cause) {
    auto* box = new QMessageBox(QMessageBox::Warning, "Wayfront", {}, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(cause);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace wayfront
