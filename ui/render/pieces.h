#pragma once

#include "ui/render/look.h"
#include "ui/render/surface.h"

/// Every piece has a shape of its own as well as a colour. Each is drawn to fill a square.
namespace dunzou::ui {

void drawPiece(QPainter& painter, QRectF square, const Look& look, const Theme& theme);
void drawStart(QPainter& painter, QRectF square, const Theme& theme);
/// A facing is `U`, `D`, `L` or `R`.
void drawStartFacing(QPainter& painter, QRectF square, const Theme& theme, char facing);
void drawGoal(QPainter& painter, QRectF square, const Theme& theme);
void drawHero(QPainter& painter, QRectF square, const Theme& theme);

/// A pointer on the edge of the square.
void drawFacing(QPainter& painter, QRectF square, char facing, const QColor& colour, const Theme& theme);

/// A small label in the top or the bottom right corner.
void drawBadge(QPainter& painter, QRectF square, Qt::Edge edge, const QString& text, const QColor& fill);
/// The same, for the seconds of a wait or a pause.
void drawPauseBadge(QPainter& painter, QRectF square, Qt::Edge edge, std::int64_t seconds,
                    const QColor& fill);

[[nodiscard]] QImage pieceSprite(const Surface& surface, const Look& look);
void stampPiece(const Surface& surface, Position at, const Look& look);
/// The faint trace of what was used up or collected.
void stampRemains(const Surface& surface, Position at, const Look& look);
/// Smaller, so that the route shows on both sides of it.
void stampPieceOnRoute(const Surface& surface, Position at, const Look& look);

/// Stands for something in an imported file that has no meaning yet.
void drawQuestionMark(QPainter& painter, QRectF square);

} // namespace dunzou::ui
