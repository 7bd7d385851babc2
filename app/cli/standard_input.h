#pragma once

#include "ui/io/files.h"

#include <QTemporaryFile>

namespace wayfront::cli {

/// All of standard input, kept in a file so that it has the same limits and is read in the same way.
class StandardInput {
public:
    StandardInput() {
        QFile input;
        if (!copy_.open() || !input.open(stdin, QIODevice::ReadOnly)) {
            throw InputError(
                Text::verbatim("cannot read standard input: " + copy_.errorString().toStdString()));
        }
        for (QByteArray part;
             copy_.size() <= qint64{kMaxFileMebibytes} << 20 && !(part = input.read(1 << 20)).isEmpty();) {
            if (copy_.write(part) != part.size() || !copy_.flush()) {
                throw InputError(Text::verbatim("cannot keep standard input in " + path().toStdString()));
            }
        }
    }

    [[nodiscard]] QString path() const { return copy_.fileName(); }

private:
    QTemporaryFile copy_;
};

} // namespace wayfront::cli
