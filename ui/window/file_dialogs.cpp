#include "ui/window/file_dialogs.h"

#include <QFileDialog>
#include <QSettings>

namespace wayfront {
namespace {

QStringList nameFilters(const std::vector<FileFilter>& filters) {
    QStringList names;
    for (const FileFilter& filter : filters) {
        names << filter.label +
                     (filter.suffixes.isEmpty() ? " (*)" : " (*." + filter.suffixes.join(" *.") + ")");
    }
    return names;
}

QString chosenPath(QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    rememberFolderOf(dialog.selectedFiles().front());
    return dialog.selectedFiles().front();
}

} // namespace

void rememberFolderOf(const QString& path) {
    QSettings().setValue("folder", QFileInfo(path).absolutePath());
}

QString askOpenPath(QWidget* parent, const QString& title, const std::vector<FileFilter>& filters) {
    QFileDialog dialog(parent, title, QSettings().value("folder").toString());
    dialog.setFileMode(QFileDialog::ExistingFile);
    dialog.setNameFilters(nameFilters(filters));
    return chosenPath(dialog);
}

QString askSavePath(QWidget* parent, const QString& title, const QString& baseName,
                    const std::vector<FileFilter>& filters) {
    QFileDialog dialog(parent, title, QSettings().value("folder").toString());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(nameFilters(filters));
    dialog.setDefaultSuffix(filters.front().suffixes.front());
    dialog.selectFile(baseName + "." + dialog.defaultSuffix());
    QObject::connect(&dialog, &QFileDialog::filterSelected, [&](const QString& name) {
        dialog.setDefaultSuffix(
            filters[std::max<qsizetype>(0, nameFilters(filters).indexOf(name))].suffixes.front());
    });
    return chosenPath(dialog);
}

} // namespace wayfront
