#pragma once

#include "ui/workspace.h"

#include <QWidget>

namespace dunzou::ui {

/// Damage, seconds and steps from level to level, each on a scale of its own from 0. A click shows a level.
class DifficultyPlot : public QWidget {
    Q_OBJECT

public:
    explicit DifficultyPlot(Workspace& workspace);

    void setShowsDamage(bool showsDamage);
    [[nodiscard]] double xOf(int index) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Series {
        QString title;
        QColor colour;
        std::int64_t (*valueOf)(const Answers::Entry&);
    };

    [[nodiscard]] QRectF allFrames() const;
    void paintSeries(QPainter& painter, QRectF frame, const Series& series) const;

    Workspace& workspace_;
    bool showsDamage_ = true;
};

} // namespace dunzou::ui
