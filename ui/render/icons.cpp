#include "ui/render/icons.h"

#include "ui/render/line_drawing.h"
#include "ui/render/pieces.h"

#include <QGuiApplication>
#include <QIconEngine>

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

} // namespace

QIcon icon(const QString& name) {
    return drawnIcon([drawing = LineDrawing(":/icons/" + name + ".svg")](QPainter& painter, QRectF square,
                                                                         const Theme& theme) {
        drawing.paint(painter, square, theme.ink);
    });
}

QIcon applicationIcon() {
    constexpr int side = 128;
    QPixmap pixmap(side, side);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    LineDrawing(":/dunzou.svg").paint(painter, pixmap.rect(), {});
    painter.end();
    return {pixmap};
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
