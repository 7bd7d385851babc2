#pragma once

#include "ui/document/document.h"

#include <QWidget>

namespace wayfront {

/// The map's note, or else a remark on how it was read, above the panes, until it is closed.
class NoteBanner : public QWidget {
    Q_OBJECT

public:
    explicit NoteBanner(const Document& document);
};

} // namespace wayfront
