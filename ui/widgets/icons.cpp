#include "ui/widgets/icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace wayfront {
namespace {

class SheetIconEngine final : public QIconEngine {
public:
    explicit SheetIconEngine(QString id) : id_(std::move(id)) {}

    [[nodiscard]] QIconEngine* clone() const override { return new SheetIconEngine(id_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        constexpr double kDrawnSide = 24;
        QPixmap& cached = cache_[{size.width(), mode == QIcon::Disabled}];
        QFile sheet(":/icons.svg");
        if (cached.isNull() && sheet.open(QIODevice::ReadOnly)) {
            const QColor ink = QGuiApplication::palette().color(QPalette::ButtonText);
            QSvgRenderer renderer(sheet.readAll().replace("currentColor", ink.name().toLatin1()));
            cached = QPixmap(size);
            cached.fill(Qt::transparent);
            QPainter painter(&cached);
            painter.setOpacity(mode == QIcon::Disabled ? 0.35 : 1);
            painter.scale(size.width() / kDrawnSide, size.height() / kDrawnSide);
            renderer.render(&painter, id_, renderer.boundsOnElement(id_));
        }
        return cached;
    }

private:
    QString id_;
    QMap<std::pair<int, bool>, QPixmap> cache_;
};

} // namespace

QIcon iconNamed(const QString& id) {
    return QIcon(new SheetIconEngine(id));
}

} // namespace wayfront
