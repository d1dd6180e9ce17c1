#include "ui/render/icons.h"

#include "ui/render/pieces.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QImageReader>
#include <QPixmapCache>

namespace dunzou::ui {
namespace {

class DrawnIconEngine : public QIconEngine {
public:
    explicit DrawnIconEngine(std::function<void(QPainter&, QRectF, const Theme&)> draw)
        : draw_(std::move(draw)) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        QRect square(0, 0, std::min(rect.width(), rect.height()), std::min(rect.width(), rect.height()));
        square.moveCenter(rect.center());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setOpacity(mode == QIcon::Disabled ? 0.35 : 1);
        draw_(*painter, square, Theme::of(QGuiApplication::palette()));
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

    QIconEngine* clone() const override { return new DrawnIconEngine(draw_); }

private:
    std::function<void(QPainter&, QRectF, const Theme&)> draw_;
};

/// The name has no suffix, since a build without Qt Svg holds its icons as PNG.
QImage imageOf(const QString& name, QSize pixels) {
    QImageReader reader(name);
    reader.setScaledSize(pixels);
    return reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

QPixmap inked(const QString& name, QSize pixels, const QColor& ink) {
    const QString key = QString("%1 %2 %3").arg(name, ink.name()).arg(pixels.width());
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        QImage image = imageOf(name, pixels);
        if (QPainter painter; !image.isNull() && painter.begin(&image)) {
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(image.rect(), ink);
        }
        pixmap = QPixmap::fromImage(image);
        QPixmapCache::insert(key, pixmap);
    }
    return pixmap;
}

} // namespace

QIcon icon(const QString& name) {
    return drawnIcon([name](QPainter& painter, QRectF square, const Theme& theme) {
        const QSize pixels =
            (square.size() * painter.device()->devicePixelRatioF()).toSize().expandedTo({1, 1});
        painter.drawPixmap(square.toRect(), inked(":/icons/" + name, pixels, theme.ink));
    });
}

QIcon applicationIcon() {
    return {QPixmap::fromImage(imageOf(":/dunzou", {128, 128}))};
}

QIcon drawnIcon(std::function<void(QPainter&, QRectF, const Theme&)> draw) {
    return QIcon(new DrawnIconEngine(std::move(draw)));
}

QIcon pieceIcon(const Legend& legend, Symbol symbol) {
    return drawnIcon([look = Look::of(legend, symbol)](QPainter& painter, QRectF square, const Theme& theme) {
        if (look.figure == Look::Figure::None) {
            square.adjust(2, 2, -2, -2);
            painter.fillRect(square.adjusted(-1, -1, 1, 1), theme.wall);
            painter.fillRect(square, theme.floor);
        }
        drawPiece(painter, square, look, theme);
    });
}

} // namespace dunzou::ui
