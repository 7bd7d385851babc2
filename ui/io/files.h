#pragma once

#include "ui/io/translation.h"

#include <QByteArrayView>

#include <functional>

class QIODevice;

// Every function here throws an InputError that gives the cause; aboutFile() adds the file's name.
namespace wayfront {

/// Throws unless there is an ordinary file of a size that a map can have.
void requireReadable(const QString& path);

/// As UTF-8 without a byte-order mark.
std::string readText(const QString& path);

/// Replaces the file only if all of it could be written.
void writeFile(const QString& path, const std::function<void(QIODevice&)>& write);
void writeFile(const QString& path, QByteArrayView bytes);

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
