#pragma once

#include <QStringList>

#include <vector>

class QWidget;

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

} // namespace wayfront
