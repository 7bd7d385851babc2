#include "ui/io/translation.h"

#include <QCoreApplication>

namespace wayfront {

std::string translatePattern(const std::string& pattern) {
    return QCoreApplication::translate("wayfront::Text", pattern.c_str()).toStdString();
}

} // namespace wayfront
