#pragma once

#include "ui/render/picture.h"
#include "ui/render/surface.h"

namespace dunzou::ui {

/// Shares out the room within each cell among its badges, its frame and its piece, so that none covers
/// another.
class Badges {
public:
    struct Badge {
        QString text; ///< Empty if there is none.
        QColor fill;
    };

    /// A cell with a badge, a frame, or a piece that the route walks over. Its piece is drawn smaller, and
    /// above the route.
    struct Cell {
        Position at;
        Badge top;
        Badge bottom;
        bool isFramed = false;
        bool isOnRoute = false;

        [[nodiscard]] QRectF boxOfBadge(QRectF square, Qt::Edge edge) const;
        [[nodiscard]] QRectF boxOfPiece(QRectF square) const;
    };

    /// It covers the surface's cells and those next to them. O(cells + visible steps + marks).
    Badges(const Surface& surface, const Picture& picture);

    [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }
    [[nodiscard]] bool has(Position at) const {
        return !cells_.empty() && area_.contains(pointOf(at)) && places_[indexOf(at)] != 0;
    }

private:
    [[nodiscard]] std::size_t indexOf(Position at) const {
        return std::size_t{1} * (at.row - area_.top()) * area_.width() + at.column - area_.left();
    }
    Cell& cellAt(Position at);
    /// A badge takes the other edge if its own is taken, and is left out if the cell is full.
    void add(Position at, Qt::Edge edge, Badge badge);
    void addMarks();
    void addStep(const DrawnRoute& route, std::size_t step);
    void addPauses();

    const Surface& surface_;
    const Picture& picture_;
    QRect area_;
    std::vector<Cell> cells_;
    std::vector<std::uint32_t> places_; ///< In `cells_`, from 1.
};

/// From 0 to 2. A piece's own number or letter comes before any badge.
[[nodiscard]] int badgesThatFit(const Surface& surface, const Picture& picture, Position at);
/// A mark that is only a badge has a frame where that does not fit.
[[nodiscard]] bool isFramed(const Mark& mark, const Surface& surface, const Picture& picture);
/// The width of a mark's frame.
[[nodiscard]] double frameWidthIn(QRectF square);
[[nodiscard]] QColor colourOf(const Mark& mark, const Theme& theme);

/// The pieces of the cells that `Badges` holds.
void paintRaisedPieces(const Surface& surface, const Picture& picture);
void paintBadges(const Surface& surface, const Picture& picture);

} // namespace dunzou::ui
