#pragma once

#include "ui/render/picture.h"
#include "ui/render/surface.h"

namespace dunzou::ui {

/// A picture laid out as a page: caption, row and column numbers, map and legend. It is always light, for
/// slides and print, and may be painted on any thread.
class Figure {
public:
    Figure(Picture picture, const QString& caption);

    /// In pixels at scale 1.
    [[nodiscard]] QSize size() const { return size_; }
    [[nodiscard]] const Picture& picture() const { return picture_; }
    [[nodiscard]] const QString& caption() const { return caption_; }

    /// The same page at a second of `played`, which may be null, with the time and damage in its caption.
    [[nodiscard]] Figure at(const DrawnRoute* played, std::int64_t second) const;

    enum class Target { Raster, Vector };
    void paint(QPainter& painter, Target target) const;

private:
    Picture picture_;
    QString caption_;
    QString clock_;
    int cellSize_;
    QSize size_;
};

/// "Ambush — 6 damage · 13 s".
[[nodiscard]] QString defaultCaption(const Level& map, int caseNumber, const QString& answer);

} // namespace dunzou::ui
