#include "ui/window/file_dialogs.h"

#include <QEventLoop>
#include <QFileDialog>
#include <QProgressDialog>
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

bool waitFor(QWidget* parent, Activity& activity, const QString& label,
             const std::function<void(Progress&)>& work) {
    constexpr std::chrono::milliseconds kPatience(40);
    constexpr int kNotches = 100;
    bool finished = false;
    Job job(activity);
    job.start(
        {},
        [&work](Progress& progress) {
            work(progress);
            return true;
        },
        [&finished](bool) { finished = true; });
    job.settle(kPatience);
    if (!job.isBusy()) {
        return finished;
    }

    QProgressDialog dialog(parent);
    dialog.setWindowTitle("Wayfront");
    dialog.setLabelText(label + "…");
    dialog.setRange(0, 0);
    dialog.setAutoReset(false);
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, [&] {
        if (!job.isBusy()) {
            dialog.accept();
        } else if (job.fraction() >= 0) {
            dialog.setMaximum(kNotches);
            dialog.setValue(qRound(job.fraction() * kNotches));
        }
    });
    poll.start(15);
    dialog.exec();
    // Work that was cancelled may still be using the caller's locals.
    job.stop();
    QEventLoop winding;
    QObject::connect(&poll, &QTimer::timeout, &winding, [&] {
        if (job.isDrained()) {
            winding.quit();
        }
    });
    if (!job.isDrained()) {
        winding.exec(QEventLoop::ExcludeUserInputEvents);
    }
    return finished;
}

} // namespace wayfront
