#include "ui/io/files.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QTextStream>

namespace wayfront {

void requireReadable(const QString& path) {
    constexpr qint64 kMaxMebibytes = 512;
    const QFileInfo info(path);
    if (!info.exists()) {
        throw InputError(Text::tr("there is no such file"));
    }
    if (!info.isFile()) {
        throw InputError(Text::tr("this is a folder or a device, not a file"));
    }
    if (info.size() == 0) {
        throw InputError(Text::tr("the file is empty"));
    }
    if (info.size() > kMaxMebibytes << 20) {
        throw InputError(Text::tr("the file is larger than the limit of %1 MiB").arg(kMaxMebibytes));
    }
}

std::string readText(const QString& path) {
    requireReadable(path);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw InputError(wayfront::Text::tr("cannot read it: %1").arg(verbatim(file.errorString())));
    }
    return QTextStream(&file).readAll().toStdString();
}

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write) {
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
        // Qt 6.4 commits even if writing out the last of its buffer fails.
        if (file.flush() && file.commit()) {
            return;
        }
    }
    throw InputError(Text::tr("cannot write it: %1").arg(verbatim(file.errorString())));
}

void writeFile(const QString& path, QByteArrayView bytes) {
    writeFile(path, [bytes](QIODevice& file) { file.write(bytes.data(), bytes.size()); });
}

QString suffixOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

} // namespace wayfront
