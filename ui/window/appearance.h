#pragma once

#include "ui/render/theme.h"

#include <QPalette>
#include <QTranslator>

#include <functional>

class QMenu;

namespace wayfront {

/// Puts the theme and the language that the settings name, or else the system's, into effect.
class Appearance {
public:
    /// Notes the system's theme, so it must come before anything changes the palette.
    Appearance();

    /// Widgets that exist already keep their texts.
    Theme apply();

private:
    bool systemIsDark_;
    QTranslator ours_;
    QTranslator qts_;
};

/// `changed` is told whether the window's layout should be kept.
void addAppearanceMenus(QMenu& menu, const std::function<void(bool keepsLayout)>& changed);

} // namespace wayfront
