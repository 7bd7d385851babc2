#include "ui/dialogs/file_dialogs.h"

#include "ui/io/files.h"
#include "ui/widgets/controls.h"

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

QStringList askOpenPaths(QWidget* parent, const QString& title, const std::vector<FileFilter>& filters,
                         bool several) {
    QFileDialog dialog(parent, title, QSettings().value("folder").toString());
    dialog.setFileMode(several ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    dialog.setNameFilters(nameFilters(filters));
    return chosenPath(dialog).isEmpty() ? QStringList() : dialog.selectedFiles();
}

QString withSuffix(const QString& typed, const std::vector<FileFilter>& filters, std::size_t chosen) {
    const QString suffix = suffixOf(typed);
    const auto owner =
        std::ranges::find_if(filters, [&](const FileFilter& each) { return each.suffixes.contains(suffix); });
    const QString wanted = "." + filters[chosen].suffixes.front();
    if (owner == filters.end()) {
        return (typed.endsWith('.') ? typed.chopped(1) : typed) + wanted;
    }
    // Some systems' dialogs leave the suggested suffix in place when another filter is chosen.
    return owner == filters.begin() && chosen != 0 ? typed.chopped(suffix.size() + 1) + wanted : typed;
}

QString askSavePath(QWidget* parent, const QString& title, const QString& baseName,
                    const std::vector<FileFilter>& filters) {
    QFileDialog dialog(parent, title, QSettings().value("folder").toString());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(nameFilters(filters));
    dialog.selectFile(baseName + "." + filters.front().suffixes.front());
    // Qt's default suffix would be added after a system's dialog has asked about another name.
    for (QString typed; !(typed = chosenPath(dialog)).isEmpty();) {
        const QString path =
            withSuffix(typed, filters,
                       std::max<qsizetype>(0, nameFilters(filters).indexOf(dialog.selectedNameFilter())));
        if (path == typed || !QFileInfo::exists(path) ||
            ask(parent, QObject::tr("%1 already exists. Replace it?").arg(QFileInfo(path).fileName()),
                QMessageBox::Yes | QMessageBox::No, QMessageBox::No) == QMessageBox::Yes) {
            return path;
        }
    }
    return {};
}

} // namespace wayfront
