#include "ui/render/shapes.h"

#include <QTransform>

#include <cmath>
#include <map>
#include <numbers>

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

namespace {

QPainterPath star() {
    QList<QPointF> corners;
    for (int corner = 0; corner < 10; ++corner) {
        const double angle = corner * std::numbers::pi / 5;
        corners << QPointF(50, 54) + QPointF(std::sin(angle), -std::cos(angle)) * (corner % 2 == 0 ? 49 : 27);
    }
    return polygon(corners);
}

QPainterPath heart() {
    QPainterPath path({50, 92});
    path.cubicTo({-24, 40}, {22, -12}, {50, 26});
    path.cubicTo({78, -12}, {124, 40}, {50, 92});
    return path;
}

Icon skull() {
    return {disc(39).translated(0, -7).united(box(30, 60, 70, 94)),
            {50, 46},
            disc(11).translated(-16, -4) + disc(11).translated(16, -4) +
                polygon({{50, 58}, {56, 70}, {44, 70}})};
}

} // namespace

Icon iconNamed(std::string_view name) {
    static const std::map<std::string_view, Icon> icons{
        {"guard", {disc(40), {50, 50}}},
        {"tower", {towerShape(0), {50, 62}}},
        {"fort", {towerShape(1), {50, 62}}},
        {"flame", {flame(), {50, 62}}},
        {"shield", {shield(), {50, 52}}},
        {"monster", {hornedHead(), {50, 54}, disc(8).translated(-15, 2) + disc(8).translated(15, 2)}},
        {"key", {keyShape(), {33, 35}, disc(10).translated(-20, -15)}},
        {"door", {doorShape(), {50, 48}, disc(6).translated(20, 10)}},
        {"gem", {gem(), {50, 44}}},
        {"spikes", {spikes(), {50, 62}}},
        {"skull", skull()},
        {"heart", {heart(), {50, 47}}},
        {"star", {star(), {50, 54}}},
        {"bomb",
         {disc(36).translated(-4, 9).united(polygon({{58, 26}, {82, 4}, {93, 15}, {73, 40}})),
          {46, 59},
          disc(7).translated(-18, -4)}},
        {"sword",
         {polygon({{50, 2},
                   {66, 18},
                   {66, 62},
                   {84, 62},
                   {84, 74},
                   {57, 74},
                   {57, 96},
                   {43, 96},
                   {43, 74},
                   {16, 74},
                   {16, 62},
                   {34, 62},
                   {34, 18}}),
          {50, 42}}},
        {"tree",
         {polygon({{50, 3},
                   {78, 42},
                   {68, 42},
                   {90, 78},
                   {58, 78},
                   {58, 96},
                   {42, 96},
                   {42, 78},
                   {10, 78},
                   {32, 42},
                   {22, 42}}),
          {50, 54}}}};
    return icons.at(name);
}

} // namespace dunzou::ui::shapes
