#pragma once

#include "core/base/progress.h"
#include "ui/io/translation.h"

#include <QString>

#include <functional>
#include <span>

namespace wayfront {

// Every function here throws an InputError that gives the cause; aboutFile() adds the file's name.

constexpr int kMaxFileMebibytes = 512;

/// Throws unless there is an ordinary file, no larger than the limit, that may be read.
void requireReadable(const QString& path, int maxMebibytes = kMaxFileMebibytes);

/// As UTF-8 without a byte-order mark. `parse` is tried on the start of a huge file as it comes in,
/// so that its LimitError refuses the file before the rest is read.
std::string readText(const QString& path, int maxMebibytes = kMaxFileMebibytes,
                     const std::function<void(std::string_view)>& parse = {});

struct NewFile {
    QString path;
    std::string bytes;
};

/// Replaces the files only once all of each is on the disk, and unless it is cancelled by then.
void writeFiles(std::span<const NewFile> files, const Progress& progress = {});
void writeFile(const QString& path, std::string bytes, const Progress& progress = {});

std::uint32_t checksumOf(std::string_view bytes);
/// Of a file's bytes; empty if it cannot be read or is past the limit.
std::optional<std::uint32_t> fileChecksum(const QString& path);

/// By any name or link.
bool isSameFile(const QString& one, const QString& other);

/// In lower case, without its dot.
QString suffixOf(const QString& path);

template <class Action>
auto aboutFile(const QString& path, Action action) {
    try {
        return action();
    } catch (const InputError& error) {
        throw InputError(Text::tr("%1: %2").arg(verbatim(path)).arg(error.text()));
    }
}

} // namespace wayfront
