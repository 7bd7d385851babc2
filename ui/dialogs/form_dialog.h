#pragma once

#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>

namespace wayfront {

/// A few fields above OK and Cancel.
class FormDialog : public QDialog {
public:
    FormDialog(QWidget* parent, const QString& title) : QDialog(parent), form_(new QFormLayout(this)) {
        setWindowTitle(title);
    }

    [[nodiscard]] QFormLayout& form() const { return *form_; }

    QCheckBox* addCheck(const QString& text, const QString& tip, bool isChecked) {
        auto* box = described(new QCheckBox(text), text, tip);
        box->setChecked(isChecked);
        form_->addRow(box);
        return box;
    }

    /// Once. Returns whether the user agreed.
    bool ask() {
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        form_->addRow(buttons);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        return exec() == Accepted;
    }

private:
    QFormLayout* form_;
};

} // namespace wayfront
