#pragma once

#include "core/base/text.h"

#include <QString>

namespace wayfront {

/// A Text::Translator for the application's current language.
std::string translatePattern(const std::string& pattern);

inline QString translated(const Text& text) {
    return QString::fromStdString(text.str(translatePattern));
}

inline Text verbatim(const QString& text) {
    return Text::verbatim(text.toStdString());
}

} // namespace wayfront
