#include "ui/render/shapes.h"

#include <QTransform>

namespace dunzou::ui::shapes {

QPainterPath polygon(const QList<QPointF>& corners) {
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

QPainterPath disc(double radius) {
    QPainterPath path;
    path.addEllipse({50, 50}, radius, radius);
    return path;
}

QPainterPath flame() {
    QPainterPath path({52, 4});
    path.cubicTo({58, 28}, {86, 38}, {84, 64});
    path.cubicTo({82, 84}, {66, 94}, {50, 94});
    path.cubicTo({30, 94}, {15, 82}, {16, 62});
    path.cubicTo({16, 48}, {22, 38}, {28, 28});
    path.lineTo(36, 38);
    path.cubicTo({38, 24}, {44, 12}, {52, 4});
    return path;
}

QPainterPath shield() {
    QPainterPath path({50, 8});
    path.quadTo({68, 19}, {86, 18});
    path.cubicTo({88, 60}, {76, 82}, {50, 95});
    path.cubicTo({24, 82}, {12, 60}, {14, 18});
    path.quadTo({32, 19}, {50, 8});
    return path;
}

QPainterPath hornedHead() {
    QPainterPath path({17, 9});
    path.lineTo(37, 23);
    path.quadTo({50, 19}, {63, 23});
    path.lineTo(83, 9);
    path.lineTo(82, 40);
    path.cubicTo({94, 68}, {76, 92}, {50, 92});
    path.cubicTo({24, 92}, {6, 68}, {18, 40});
    path.closeSubpath();
    return path;
}

QPainterPath towerShape(int variant) {
    // clang-format off
    switch (variant % 8) {
    case 0: return polygon({{50, 4}, {88, 34}, {74, 34}, {80, 93}, {20, 93}, {26, 34}, {12, 34}});
    case 1: return polygon({{10, 13}, {28, 13}, {28, 27}, {41, 27}, {41, 13}, {59, 13}, {59, 27}, {72, 27},
                            {72, 13}, {90, 13}, {90, 91}, {10, 91}});
    case 2: return flame();
    case 3: return polygon({{50, 4}, {95, 94}, {66, 86}, {34, 86}, {5, 94}});
    case 4: return shield();
    case 5: return polygon({{28, 14}, {72, 14}, {94, 54}, {72, 93}, {28, 93}, {6, 54}});
    case 6: return polygon({{50, 6}, {96, 53}, {50, 97}, {4, 53}});
    default: return polygon({{30, 8}, {70, 8}, {70, 32}, {94, 32}, {94, 74}, {70, 74}, {70, 95}, {30, 95},
                             {30, 74}, {6, 74}, {6, 32}, {30, 32}});
    }
    // clang-format on
}

QPainterPath keyShape() {
    QPainterPath path;
    path.addEllipse({33, 38}, 28, 28);
    return path.united(
        polygon({{46, 43}, {94, 84}, {84, 95}, {77, 89}, {70, 96}, {61, 88}, {67, 80}, {37, 55}}));
}

QPainterPath doorShape() {
    QPainterPath path({12, 97});
    path.lineTo(12, 40);
    path.cubicTo({12, -8}, {88, -8}, {88, 40});
    path.lineTo(88, 97);
    path.closeSubpath();
    return path;
}

QPainterPath lines(std::initializer_list<QList<QPointF>> polylines) {
    QPainterPath path;
    for (const QList<QPointF>& corners : polylines)
        path.addPolygon(corners);
    return path;
}

QPainterPath pointing(Position way, const QPainterPath& rightwards) {
    return QTransform(way.column, way.row, -way.row, way.column, 50, 50).map(rightwards);
}

QPainterPath spikes() {
    return polygon({{8, 84}, {22, 24}, {36, 70}, {50, 12}, {64, 70}, {78, 24}, {92, 84}});
}

QPainterPath gem() {
    return polygon({{28, 18}, {72, 18}, {92, 42}, {50, 90}, {8, 42}});
}

QPainterPath box(double left, double top, double right, double bottom) {
    return polygon({{left, top}, {right, top}, {right, bottom}, {left, bottom}});
}

} // namespace dunzou::ui::shapes
