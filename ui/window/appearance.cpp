#include "ui/window/appearance.h"

#include "ui/widgets/commands.h"

#include <QActionGroup>
#include <QApplication>
#include <QLibraryInfo>
#include <QSettings>
#include <QStyleHints>

namespace wayfront {
namespace {

QPalette paletteFor(const Theme& theme, bool dark) {
    const QColor window(dark ? 0x23272F : 0xF6F7F9);
    QPalette palette(QColor(dark ? 0x3A414E : 0xF6F7F9), window);
    const QColor quiet = mixed(window, theme.ink, 0.66);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.ink);
        palette.setColor(QPalette::Disabled, role, mixed(window, theme.ink, dark ? 0.52 : 0.42));
    }
    palette.setColor(QPalette::PlaceholderText, quiet);
    palette.setColor(QPalette::Base, QColor(dark ? 0x373D49 : 0xFFFFFF));
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::ToolTipBase, QColor(dark ? 0x27394A : 0xE2EFF9));
    palette.setColor(QPalette::Highlight, theme.path);
    palette.setColor(QPalette::HighlightedText, theme.casing);
    palette.setColor(QPalette::Link, theme.path);
    if (dark) { // Disabled text is etched in this colour, which would blur it.
        palette.setColor(QPalette::Disabled, QPalette::Light, window);
    }
    return palette;
}

void addSettingMenu(QMenu& parent, const QString& title, const QString& key,
                    const std::vector<std::pair<QString, QString>>& choices,
                    const std::function<void(bool)>& changed) {
    QMenu* menu = parent.addMenu(title);
    auto* group = new QActionGroup(menu);
    for (const auto& choice : choices) {
        const QString value = choice.first;
        addOption(*menu, *group, {key + "-" + value, choice.second},
                  QSettings().value(key, "system") == value, [key, value, changed] {
                      QSettings().setValue(key, value);
                      changed(true);
                  });
    }
}

} // namespace

Appearance::Appearance() : systemIsDark_(QApplication::palette().window().color().lightness() < 128) {
    QApplication::setStyle("Fusion");
}

Theme Appearance::apply() {
    const QSettings settings;
    const QString language = settings.value("language", "system").toString();
    const QLocale locale = language == "system" ? QLocale::system() : QLocale(language);
    QApplication::removeTranslator(&ours_);
    QApplication::removeTranslator(&qts_);
    if (QLocale(locale.uiLanguages().value(0)).language() == QLocale::Chinese &&
        ours_.load(":/i18n/wayfront_zh_CN.qm")) {
        QApplication::installTranslator(&ours_);
        if (qts_.load("qtbase_zh_CN", QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
            QApplication::installTranslator(&qts_);
        }
    }

    const QString name = settings.value("theme", "system").toString();
    const bool dark = name == "system" ? systemIsDark_ : name == "dark";
    const Theme theme = dark ? Theme::dark() : Theme::light();
    QApplication::setPalette(paletteFor(theme, dark));
    return theme;
}

void addAppearanceMenus(QMenu& menu, const std::function<void(bool keepsLayout)>& changed) {
    const std::pair<QString, QString> system{"system", QObject::tr("Follow the system")};
    addSettingMenu(menu, QObject::tr("&Theme"), "theme",
                   {system, {"light", QObject::tr("Light")}, {"dark", QObject::tr("Dark")}}, changed);
    addSettingMenu(menu, QObject::tr("&Language"), "language",
                   {system, {"en", "English"}, {"zh_CN", "简体中文"}}, changed);
    addCommand(menu, {"reset", QObject::tr("&Reset layout and settings")}, [changed] {
        QSettings settings;
        for (const char* key : {"window", "folds", "theme", "language"}) {
            settings.remove(key);
        }
        changed(false);
    });
}

} // namespace wayfront
