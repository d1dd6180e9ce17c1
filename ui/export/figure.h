#pragma once

#include "ui/render/picture.h"
#include "ui/render/surface.h"

namespace dunzou::ui {

/// A picture laid out as a page: caption, row and column numbers, map and legend. It is always light, for
/// slides and print, and may be painted on any thread.
class Figure {
public:
    /// A second search stands beside the first. Without one, a few layers do.
    Figure(Picture picture, const QString& caption, const std::optional<Picture>& beside = {});

    /// In pixels at scale 1.
    [[nodiscard]] QSize size() const { return size_; }
    [[nodiscard]] const Picture& picture() const { return panes_.front().picture; }
    [[nodiscard]] const QString& caption() const { return caption_; }

    /// The same page at a second of `played`, which may be null, with the time and damage in its caption; or
    /// at that step, if it shows a search.
    [[nodiscard]] Figure at(const DrawnRoute* played, double second) const;

    /// Leaves out the sentence on a search's step, for a frame that passes too quickly to be read.
    void dropSentence() { tellsStep_ = false; }

    enum class Target { Raster, Vector };
    void paint(QPainter& painter, Target target) const;

private:
    struct Pane {
        Picture picture;
        QString title;
    };

    void splitIntoPanes(const std::optional<Picture>& beside);
    [[nodiscard]] QSize paneSize() const;
    void paintPane(QPainter& painter, const Pane& pane, QPoint corner, Target target) const;
    void paintSearchFooter(QPainter& painter) const;

    std::vector<Pane> panes_;
    int panesAcross_ = 1;
    bool tellsStep_ = true;
    QString caption_;
    QString clock_;
    int cellSize_;
    QSize size_;
};

/// "Ambush — 6 damage · 13 s".
[[nodiscard]] QString defaultCaption(const Level& map, int caseNumber, const QString& answer);

} // namespace dunzou::ui
