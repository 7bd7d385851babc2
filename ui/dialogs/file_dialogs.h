#pragma once

#include <QStringList>

#include <vector>

class QWidget;

namespace wayfront {

struct FileFilter {
    QString label;
    QStringList suffixes;
};

/// Both give no path if the user declines, and start in the folder that was used last.
QStringList askOpenPaths(QWidget* parent, const QString& title, const std::vector<FileFilter>& filters,
                         bool several);
/// A name with no suffix, or still with the suggested one, gets that of the chosen filter. The user
/// has agreed to replace any file of the name that is returned.
QString askSavePath(QWidget* parent, const QString& title, const QString& baseName,
                    const std::vector<FileFilter>& filters);

/// What a name that was typed under one of the filters comes to.
QString withSuffix(const QString& typed, const std::vector<FileFilter>& filters, std::size_t chosen);

void rememberFolderOf(const QString& path);

} // namespace wayfront
