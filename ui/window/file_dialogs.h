#pragma once

#include "ui/document/job.h"

#include <QStringList>

class QWidget;

// Asking for files, and waiting for them to be read or written.
namespace wayfront {

struct FileFilter {
    QString label;
    QStringList suffixes;
};

/// Both give an empty path if the user declines, and start in the folder that was used last.
QString askOpenPath(QWidget* parent, const QString& title, const std::vector<FileFilter>& filters);
/// A name typed without a suffix gets that of the chosen filter.
QString askSavePath(QWidget* parent, const QString& title, const QString& baseName,
                    const std::vector<FileFilter>& filters);

void rememberFolderOf(const QString& path);

/// Runs `work` on another thread while the window takes no input, with progress and Cancel if it
/// is slow. Returns whether it finished. The work may refer to the caller's locals.
bool waitFor(QWidget* parent, Activity& activity, const QString& label,
             const std::function<void(Progress&)>& work);

} // namespace wayfront
