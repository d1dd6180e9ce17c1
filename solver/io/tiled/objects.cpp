#include "solver/io/tiled/objects.h"

#include <cmath>
#include <numbers>

namespace dunzou {
namespace {

std::vector<QPointF> pointsOf(const Element& shape) {
    std::vector<QPointF> points;
    const QString listed = shape.string("points");
    for (const QStringView pair : listed.tokenize(u' ', Qt::SkipEmptyParts)) {
        const qsizetype comma = std::max<qsizetype>(pair.indexOf(','), 0);
        const Element point{shape.name,
                            shape.place,
                            {{"x", pair.left(comma).toString()}, {"y", pair.mid(comma + 1).toString()}}};
        points.emplace_back(point.number("x"), point.number("y"));
    }
    return points;
}

std::vector<QPointF> ellipseIn(const QRectF& box) {
    constexpr int corners = 64;
    std::vector<QPointF> points;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / corners;
        points.push_back(box.center() +
                         QPointF(box.width() * std::cos(angle), box.height() * std::sin(angle)) / 2);
    }
    return points;
}

bool hasShape(const Element& object) {
    return std::ranges::any_of(
        std::array{"polygon", "polyline", "ellipse", "point", "text"},
        [&](const char* shape) { return object.child(shape) != nullptr || object.flag(shape); });
}

void readShape(const Element& element, TiledObject& object) {
    if (const Element* polygon = element.child("polygon")) {
        object.shape = TiledObject::Shape::Polygon;
        object.outline = pointsOf(*polygon);
    } else if (const Element* line = element.child("polyline")) {
        object.shape = TiledObject::Shape::Line;
        object.outline = pointsOf(*line);
    } else if (element.child("ellipse") != nullptr || element.flag("ellipse")) {
        object.outline = ellipseIn(object.box);
    } else if (element.child("text") != nullptr) {
        object.shape = TiledObject::Shape::Text;
    }
}

} // namespace

TiledLabel labelOf(const Element& element) {
    // The `type` of a layer or a map in JSON is no class.
    const bool typeIsClass = element.name == "tile" || element.name == "object";
    TiledLabel label{element.string("class").isEmpty() && typeIsClass ? element.string("type")
                                                                      : element.string("class")};
    // A class lists its defaults as members in a project, and as properties with a `default` in older files.
    for (const char* kind : {"property", "member"}) {
        element.forEach(kind, [&](const Element& property) {
            const QString type = property.string("type");
            const QString value = property.string("value") + property.string("default");
            label.properties[property.string("name").toLower()] = {
                type == "string" ? QString() : type,
                value.isEmpty() ? QString::fromStdString(property.text).trimmed() : value};
        });
    }
    return label;
}

TiledObject readObject(const Element& own, const Element* pattern, CellBudget& budget) {
    // The first attribute of a name is the one that is read.
    Element merged{own.name, own.place, own.attributes};
    TiledLabel label = labelOf(own);
    if (pattern != nullptr) {
        budget.spend(64 * std::ssize(pattern->children) + std::ssize(pattern->attributes), own.place);
        std::ranges::copy(pattern->attributes, std::back_inserter(merged.attributes));
        label.inheritFrom(labelOf(*pattern));
    }
    TiledObject object{.place = own.place,
                       .name = merged.string("name"),
                       .label = std::move(label),
                       .isVisible = merged.flag("visible", true),
                       .tile = static_cast<std::uint32_t>(
                           merged.integer("gid", 0, std::numeric_limits<std::uint32_t>::max(), 0)),
                       .anchor = {merged.number("x"), merged.number("y")},
                       .degrees = merged.number("rotation"),
                       .box = {0, 0, merged.number("width"), merged.number("height")}};
    if (object.tile == 0)
        readShape(pattern == nullptr || hasShape(own) ? own : *pattern, object);
    budget.spend(4 * std::ssize(object.outline), object.place);
    return object;
}

} // namespace dunzou
