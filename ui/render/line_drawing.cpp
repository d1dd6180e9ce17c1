#include "ui/render/line_drawing.h"

#include <QFile>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace dunzou::ui {
namespace {

/// Adds one of a path's commands, which repeats for as long as it has numbers.
void addCommand(QPainterPath& path, QChar letter, QList<double> numbers) {
    char command = letter.toUpper().toLatin1();
    if (command == 'Z')
        path.closeSubpath();
    while (!numbers.empty()) {
        const QPointF here = path.currentPosition();
        const QPointF origin = letter.isLower() ? here : QPointF();
        const auto takePoint = [&] {
            const double x = numbers.takeFirst();
            return origin + QPointF(x, numbers.takeFirst());
        };
        if (command == 'H') {
            path.lineTo(origin.x() + numbers.takeFirst(), here.y());
        } else if (command == 'V') {
            path.lineTo(here.x(), origin.y() + numbers.takeFirst());
        } else if (command == 'C') {
            const std::array points{takePoint(), takePoint(), takePoint()};
            path.cubicTo(points[0], points[1], points[2]);
        } else if (std::exchange(command, 'L') == 'M') {
            path.moveTo(takePoint());
        } else {
            path.lineTo(takePoint());
        }
    }
}

QPainterPath outlineOf(QStringView element, const QXmlStreamAttributes& attributes) {
    static const QRegularExpression command("([A-Za-z])([^A-Za-z]*)");
    static const QRegularExpression number(R"(-?\d*\.?\d+)");
    const auto value = [&](const char* name) { return attributes.value(QLatin1String(name)).toDouble(); };
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    if (element == u"circle")
        path.addEllipse({value("cx"), value("cy")}, value("r"), value("r"));
    if (element == u"rect")
        path.addRoundedRect(value("x"), value("y"), value("width"), value("height"), value("rx"),
                            value("rx"));
    for (const QRegularExpressionMatch& each : command.globalMatch(attributes.value("d").toString())) {
        QList<double> numbers;
        for (const QRegularExpressionMatch& found : number.globalMatch(each.captured(2)))
            numbers << found.captured().toDouble();
        addCommand(path, each.captured(1).at(0), numbers);
    }
    return path;
}

} // namespace

LineDrawing::LineDrawing(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return;
    QXmlStreamReader xml(&file);
    xml.readNextStartElement();
    const QXmlStreamAttributes shared = xml.attributes();
    side_ = shared.value("viewBox").toString().section(' ', -1).toDouble();
    for (; xml.readNextStartElement(); xml.skipCurrentElement()) {
        const QXmlStreamAttributes own = xml.attributes();
        const auto style = [&](const QString& name) {
            return (own.hasAttribute(name) ? own : shared).value(name).toString();
        };
        shapes_.push_back({outlineOf(xml.name(), own), style("fill"), style("stroke"),
                           QPen(Qt::black, style("stroke-width").toDouble(), Qt::SolidLine,
                                style("stroke-linecap") == "round" ? Qt::RoundCap : Qt::FlatCap,
                                style("stroke-linejoin") == "round" ? Qt::RoundJoin : Qt::SvgMiterJoin)});
    }
}

void LineDrawing::paint(QPainter& painter, QRectF square, const QColor& ink) const {
    const auto brushOf = [&](const QString& colour) {
        return colour.isEmpty() || colour == "none" ? QBrush()
                                                    : QBrush(colour == "currentColor" ? ink : QColor(colour));
    };
    painter.save();
    painter.translate(square.topLeft());
    painter.scale(square.width() / side_, square.height() / side_);
    for (Shape shape : shapes_) {
        shape.pen.setBrush(brushOf(shape.stroke));
        painter.fillPath(shape.outline, brushOf(shape.fill));
        painter.strokePath(shape.outline, shape.pen);
    }
    painter.restore();
}

} // namespace dunzou::ui
