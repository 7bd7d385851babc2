#include "tests/support/files.h"

#include <QFile>

#include <stdexcept>

namespace wayfront::test {

QString sharedPath(const QString& relative) {
    const QString folder = qEnvironmentVariable("WAYFRONT_SHARED");
    return folder.isEmpty() ? folder : folder + "/" + relative;
}

QString sourcePath(const QString& relative) {
    return WAYFRONT_SOURCE_DIR "/" + relative;
}

std::string contentsOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw std::runtime_error("cannot read " + path.toStdString());
    }
    return file.readAll().toStdString();
}

void putContents(const QString& path, std::string_view bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) ||
        file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes)) {
        throw std::runtime_error("cannot write " + path.toStdString());
    }
}

int scaleFrom(const char* variable, int usual) {
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : usual;
}

} // namespace wayfront::test
