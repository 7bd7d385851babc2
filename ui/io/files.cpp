#include "ui/io/files.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QStringEncoder>
#include <QTextStream>

#include <unistd.h>
#include <zlib.h>

#include <deque>
#include <filesystem>

namespace wayfront {
namespace {

constexpr qint64 kMebibyte = 1 << 20;

InputError writeFault(const QString& cause) {
    return InputError(Text::tr("cannot write it: %1").arg(verbatim(cause)));
}

void stage(QSaveFile& file, std::string_view bytes, const Progress& progress) {
    if (const QFileInfo old(file.fileName()); old.exists() && !old.isFile()) {
        throw InputError(Text::tr("this is a folder or a device, not a file"));
    }
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        throw writeFault(file.errorString());
    }
    // A full disk first shows as a short write, which Qt takes for success. The next one names it.
    while (!bytes.empty()) {
        progress.check();
        const qint64 written = file.write(bytes.data(), std::min<qint64>(std::ssize(bytes), kMebibyte));
        if (written <= 0) {
            throw writeFault(file.errorString());
        }
        bytes.remove_prefix(written);
    }
    // Some file systems report a fault only now, and commit() would not pass it on.
    if (fsync(file.handle()) != 0 && errno != EINVAL) {
        throw writeFault(qt_error_string(errno));
    }
}

} // namespace

void requireReadable(const QString& path, int maxMebibytes) {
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
    if (info.size() > maxMebibytes * kMebibyte) {
        throw InputError(Text::tr("the file is larger than the limit of %1 MiB").arg(maxMebibytes));
    }
    if (QFile file(path); !file.open(QIODevice::ReadOnly)) {
        throw InputError(Text::tr("cannot read it: %1").arg(verbatim(file.errorString())));
    }
}

std::string readText(const QString& path, int maxMebibytes,
                     const std::function<void(std::string_view)>& parse) {
    constexpr qint64 kHuge = 64 * kMebibyte;
    constexpr qint64 kTrialGrowth = 12;
    requireReadable(path, maxMebibytes);
    QFile file(path);
    file.open(QIODevice::ReadOnly);
    QTextStream stream(&file);
    QStringEncoder toUtf8(QStringEncoder::Utf8);
    std::string text;
    text.reserve(file.size());
    for (qint64 trialAt = kMebibyte; !stream.atEnd() && file.error() == QFile::NoError;) {
        const QByteArray part = toUtf8(stream.read(kMebibyte / 16));
        text.append(part.data(), part.size());
        if (parse && file.size() > std::max(kHuge, 2 * trialAt) && std::ssize(text) >= trialAt) {
            trialAt *= kTrialGrowth;
            try {
                parse(text);
            } catch (const LimitError&) {
                throw;
            } catch (const InputError&) {
                continue; // The rest of the file may mend it.
            }
        }
    }
    if (file.error() != QFile::NoError) {
        throw InputError(wayfront::Text::tr("cannot read it: %1").arg(verbatim(file.errorString())));
    }
    return text;
}

void writeFiles(std::span<const NewFile> files, const Progress& progress) {
    std::deque<QSaveFile> staged;
    for (const NewFile& file : files) {
        stage(staged.emplace_back(file.path), file.bytes, progress);
    }
    progress.check();
    for (QSaveFile& file : staged) {
        if (!file.commit()) {
            throw writeFault(file.errorString());
        }
    }
}

void writeFile(const QString& path, std::string bytes, const Progress& progress) {
    writeFiles(std::array{NewFile{path, std::move(bytes)}}, progress);
}

std::uint32_t checksumOf(std::string_view bytes) {
    return crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

std::optional<std::uint32_t> fileChecksum(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || file.size() > kMaxFileMebibytes * kMebibyte ||
        !file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    std::uint32_t checksum = 0;
    for (QByteArray part; !(part = file.read(kMebibyte)).isEmpty();) {
        checksum = crc32_z(checksum, reinterpret_cast<const Bytef*>(part.constData()), part.size());
    }
    return checksum;
}

bool isSameFile(const QString& one, const QString& other) {
    std::error_code missing;
    return std::filesystem::equivalent(QFile::encodeName(one).toStdString(),
                                       QFile::encodeName(other).toStdString(), missing);
}

QString suffixOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

} // namespace wayfront
