#pragma once

#include <QIcon>

namespace wayfront {

/// The drawing with this id in resources/icons.svg, in the palette's colour and sharp at any size.
QIcon iconNamed(const QString& id);

} // namespace wayfront
