#pragma once

#include "ui/workspace.h"

#include <QGraphicsView>

namespace dunzou::ui {

class LayerItem;
class Ruler;

/// Shows one floor of the map, and zooms and pans it. Editing input is CanvasInput's job.
class MapView : public QGraphicsView {
    Q_OBJECT

public:
    /// One that stands beside another shows the second of two searches, and the two zoom and pan as one.
    explicit MapView(Workspace& workspace, MapView* beside = nullptr);

    /// In pixels.
    [[nodiscard]] double cellSize() const { return transform().m11(); }
    /// In viewport pixels; the cell may lie outside the map.
    [[nodiscard]] Position cellAt(QPointF point) const;
    [[nodiscard]] QPoint centreOf(Position at) const;
    /// In cells.
    [[nodiscard]] QRectF visibleArea() const;
    [[nodiscard]] bool showsWholeMap() const;

    /// Also keeps it fitted as the window changes, until the next zoom or pan.
    void fit();
    /// Keeps the spot of the map that is nearest to `anchor` in place. By default that is the pointer.
    void zoomBy(double factor, std::optional<QPointF> anchor = {});
    void panBy(QPoint pixels);
    void lookAt(QPointF cell);

signals:
    void viewChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void drawBackground(QPainter* painter, const QRectF& rect) override;

private:
    [[nodiscard]] const Picture& picture() const {
        return besidePicture_ ? *besidePicture_ : workspace_.overlays.picture();
    }
    void standBeside(MapView& first);
    void follow(MapView& leader);
    [[nodiscard]] QRectF mapInPixels() const;
    void showUsefulScrollBars();
    void showToolTip(const QHelpEvent& event);
    void placeRulers();
    void takeMapSize();
    void showFloor();
    void setCellSize(double wanted);
    void reveal(Position at);

    Workspace& workspace_;
    QRect floor_; ///< The cells that are shown.
    std::vector<LayerItem*> layers_;
    Ruler* columnNumbers_;
    Ruler* rowNumbers_;
    double wantedCellSize_ = 32; ///< Before rounding to whole pixels, so that small steps add up.
    bool staysFitted_ = true;
    bool isFollowing_ = false;
    std::optional<Picture> besidePicture_;
};

} // namespace dunzou::ui
