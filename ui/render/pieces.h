#pragma once

#include "ui/render/look.h"
#include "ui/render/surface.h"

/// Every piece has a shape of its own as well as a colour. Each is drawn to fill a square.
namespace dunzou::ui {

void drawPiece(QPainter& painter, QRectF square, const Look& look, const Theme& theme);
/// The two parts of a piece.
void drawGround(QPainter& painter, QRectF square, const Look& look, const Theme& theme);
void drawFigure(QPainter& painter, QRectF square, const Look& look, const Theme& theme);

void drawStart(QPainter& painter, QRectF square, const Theme& theme);
/// A facing is `U`, `D`, `L` or `R`.
void drawStartFacing(QPainter& painter, QRectF square, const Theme& theme, char facing);
void drawGoal(QPainter& painter, QRectF square, const Theme& theme);
void drawHero(QPainter& painter, QRectF square, const Theme& theme);

/// A pause sign in a ring.
void drawWait(QPainter& painter, QRectF square, const Theme& theme);

/// A pointer on the edge of the square.
void drawFacing(QPainter& painter, QRectF square, char facing, const QColor& colour, const Theme& theme);

/// The place of a badge in the top or the bottom right corner.
[[nodiscard]] QRectF badgeBox(QRectF square, Qt::Edge edge, double height, const QString& text);
void drawBadge(QPainter& painter, QRectF box, const QString& text, const QColor& fill);

void stampPiece(const Surface& surface, Position at, const Look& look);

/// Stands for something in an imported file that has no meaning yet.
void drawQuestionMark(QPainter& painter, QRectF square);

} // namespace dunzou::ui
