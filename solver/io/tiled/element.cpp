#include "solver/io/tiled/element.h"

#include "solver/io/formats/decoding.h"
#include "solver/io/formats/json.h"
#include "solver/text/text.h"

#include <QBuffer>
#include <QXmlStreamReader>

#include <algorithm>

namespace dunzou {
namespace {

constexpr std::int64_t largestTile = std::numeric_limits<std::uint32_t>::max();

/// Keeps a tree within bounds.
class Limits {
public:
    explicit Limits(std::stop_token stop) : stop_(std::move(stop)) {}

    /// For each element and attribute.
    void addPart(Place place) {
        constexpr int mostParts = 4'000'000;
        throwIfCancelled(stop_);
        if (++parts_ > mostParts)
            throw Diagnostic{place, Text::tr("more than %1 elements and attributes").arg(mostParts)};
    }

    void addTile(Element& element, std::int64_t number) {
        if (element.tiles.size() % 4096 == 0)
            throwIfCancelled(stop_);
        cells_.spend(1, element.place);
        element.tiles.push_back(static_cast<std::uint32_t>(number));
    }

private:
    std::stop_token stop_;
    int parts_ = 0;
    CellBudget cells_;
};

class XmlParser {
public:
    XmlParser(std::string_view text, std::size_t start, const std::stop_token& stop) : limits_(stop) {
        if (const std::size_t entity = text.find("<!ENTITY"); entity != text.npos)
            throw Diagnostic{placeOfOffset(text, entity), Text::tr("XML entities are not expanded")};
        // The text is UTF-8 by now, whatever its declaration says.
        if (text.substr(start).starts_with("<?xml") && text.find("?>", start) != text.npos)
            start = text.find("?>", start) + 2;
        first_ = placeOfOffset(text, start);
        bytes_.setData(
            QByteArray::fromRawData(text.data() + start, static_cast<qsizetype>(text.size() - start)));
        bytes_.open(QIODevice::ReadOnly);
        xml_.setDevice(&bytes_);
    }

    Element parse(bool mayBeFollowed) {
        Element root;
        if (xml_.readNextStartElement())
            root = readElement(0);
        while (!mayBeFollowed && !xml_.atEnd())
            xml_.readNext();
        if (xml_.error() == QXmlStreamReader::PrematureEndOfDocumentError)
            throw Diagnostic{place(),
                             Text::tr("the file is cut off; expected %1").arg(Text::tr("a closing tag"))};
        if (xml_.hasError())
            throw Diagnostic{place(), Text::tr("broken XML: %1").arg(xml_.errorString())};
        return root;
    }

private:
    [[nodiscard]] Place place() const {
        const auto line = static_cast<int>(xml_.lineNumber());
        return {first_.line + line - 1,
                static_cast<int>(xml_.columnNumber()) + (line == 1 ? first_.column : 1)};
    }

    Element readTag() {
        Element element{xml_.name().toString(), place()};
        for (const QXmlStreamAttribute& attribute : xml_.attributes())
            element.attributes.emplace_back(attribute.name().toString(), attribute.value().toString());
        return element;
    }

    Element readElement(int depth) {
        constexpr int deepest = 64;
        Element element = readTag();
        if (depth > deepest)
            throw Diagnostic{element.place, Text::tr("elements are nested too deeply")};
        for (std::size_t part = 0; part <= element.attributes.size(); ++part)
            limits_.addPart(element.place);
        const bool listsTiles = element.name == "data" || element.name == "chunk";
        while (!xml_.atEnd() && xml_.readNext() != QXmlStreamReader::EndElement) {
            if (xml_.isCharacters()) {
                element.text += xml_.text().toUtf8().toStdString();
            } else if (xml_.isStartElement() && listsTiles && xml_.name() == u"tile") {
                limits_.addTile(element, readTag().integer("gid", 0, largestTile, 0));
                xml_.skipCurrentElement();
            } else if (xml_.isStartElement()) {
                Element child = readElement(depth + 1);
                if (child.name == "properties" || child.name == "wangsets")
                    std::ranges::move(child.children, std::back_inserter(element.children));
                else
                    element.children.push_back(std::move(child));
            }
        }
        return element;
    }

    Limits limits_;
    Place first_;
    QBuffer bytes_;
    QXmlStreamReader xml_;
};

class JsonParser {
public:
    JsonParser(std::string_view text, std::size_t start, const std::stop_token& stop)
        : text_(text), json_(text, start, stop), limits_(stop) {}

    Element parse(bool mayBeFollowed) {
        Element root;
        if (json_.root().isArray())
            readList("items", json_.root(), root);
        else
            root = readElement({}, json_.root());
        if (!mayBeFollowed)
            json_.requireEnd();
        // Old files do not say what they are.
        root.name = root.string("type");
        if (root.name.isEmpty())
            root.name =
                root.string("orientation").isEmpty() && root.string("width").isEmpty() ? "tileset" : "map";
        return root;
    }

private:
    /// Counts on from the last call, since counting from the top each time would be quadratic.
    Place placeOf(Json json) {
        const Place moved = placeOfOffset(text_.substr(placed_), json.offset() - placed_);
        placed_ = json.offset();
        place_ = {place_.line + moved.line - 1, moved.column + (moved.line == 1 ? place_.column - 1 : 0)};
        return place_;
    }

    Element readElement(const QString& name, Json json) {
        Element element{name, placeOf(json)};
        limits_.addPart(element.place);
        for (const Json member : json.members()) {
            limits_.addPart(element.place);
            if (!member.isNull())
                readMember(member, element);
        }
        if (name == "layer" && element.string("type") != "tilelayer" && !element.string("type").isEmpty())
            element.name = element.string("type");
        return element;
    }

    void readMember(Json json, Element& element) {
        const QString key = json.qkey();
        const bool isTileData = key == "data" && (element.name == "layer" || element.name == "chunk");
        // The members of a property whose type is a class say nothing of its owner.
        if (key == "value" && (json.isObject() || json.isArray()))
            return;
        if (isTileData && json.isString()) {
            element.text = json.string();
        } else if (isTileData) {
            for (const Json tile : json.elements())
                limits_.addTile(element, tile.integer(0, largestTile));
        } else if (json.isArray()) {
            readList(key, json, element);
        } else if (!json.isObject()) {
            element.attributes.emplace_back(key, json.scalarText());
        } else if (key == "properties" || key == "tiles" || key == "tileproperties") {
            readOldList(key, json, element);
        } else {
            element.children.push_back(readElement(key, json));
        }
    }

    void readList(const QString& key, Json json, Element& element) {
        const bool isOutline = key == "polygon" || key == "polyline";
        const QString singular = key == "properties" ? "property"
                                 : key == "colors"   ? "wangcolor"
                                                     : key.left(key.size() - 1);
        QString joined;
        for (const Json item : json.elements()) {
            if (isOutline)
                joined += item["x"].scalarText() + ',' + item["y"].scalarText() + ' ';
            else if (item.isObject())
                element.children.push_back(readElement(singular, item));
            else
                joined += item.scalarText() + ',';
        }
        if (isOutline)
            element.children.push_back({key, element.place, {{"points", joined}}});
        else if (!joined.isEmpty())
            element.attributes.emplace_back(key, joined.chopped(1));
    }

    /// Before Tiled 1.2, properties were keyed by name, and tiles by number.
    void readOldList(const QString& key, Json json, Element& element) {
        for (const Json member : json.members()) {
            Element entry{key == "properties" ? "property" : "tile", placeOf(member)};
            limits_.addPart(entry.place);
            if (key == "properties")
                entry.attributes.emplace_back("value", member.scalarText());
            else if (key == "tiles")
                entry = readElement("tile", member);
            else
                readOldList("properties", member, entry);
            entry.attributes.emplace_back(key == "properties" ? "name" : "id", member.qkey());
            element.children.push_back(std::move(entry));
        }
    }

    std::string_view text_;
    JsonText json_;
    Limits limits_;
    std::size_t placed_ = 0;
    Place place_{1, 1};
};

[[noreturn]] void refuseValue(const Element& element, const char* key, const QString& expected) {
    throw Diagnostic{element.place, Text::tr("'%1' of this %2 must be %3").arg(key, element.name, expected)};
}

} // namespace

void CellBudget::spend(std::int64_t cells, Place place) {
    left_ -= cells;
    if (left_ < 0)
        throw Diagnostic{place,
                         Text::tr("the layers are past the limit of %1 cells in all").arg(maxTiledCells)};
}

const Element* Element::child(const char* wanted) const {
    const auto found = std::ranges::find_if(
        children, [=](const Element& each) { return each.name == QLatin1String(wanted); });
    return found == children.end() ? nullptr : &*found;
}

void Element::forEach(const char* wanted, const std::function<void(const Element&)>& visit) const {
    for (const Element& each : children) {
        if (each.name == QLatin1String(wanted))
            visit(each);
    }
}

QString Element::string(const char* key) const {
    for (const auto& [each, value] : attributes) {
        if (each == QLatin1String(key))
            return value;
    }
    return {};
}

std::int64_t Element::integer(const char* key, std::int64_t least, std::int64_t most,
                              std::optional<std::int64_t> fallback) const {
    if (fallback && string(key).isEmpty())
        return *fallback;
    bool isNumber = false;
    const double value = string(key).toDouble(&isNumber);
    if (!isNumber || value != std::floor(value) || value < static_cast<double>(least) ||
        value > static_cast<double>(most))
        refuseValue(*this, key, Text::tr("a whole number from %1 to %2").arg(least).arg(most));
    return static_cast<std::int64_t>(value);
}

double Element::number(const char* key, double fallback) const {
    if (string(key).isEmpty())
        return fallback;
    bool isNumber = false;
    const double value = string(key).toDouble(&isNumber);
    if (!isNumber || std::isnan(value) || std::abs(value) > 1e9)
        refuseValue(*this, key, Text::tr("a number within a billion of 0"));
    return value;
}

bool Element::flag(const char* key, bool fallback) const {
    const QString value = string(key);
    return value.isEmpty() ? fallback : value != "0" && value != "false";
}

Element parseTiled(std::string_view text, std::size_t start, const std::stop_token& stop) {
    const bool hasLeadIn = text.find_first_not_of(" \t\n") < start;
    if (text.substr(start).starts_with('<'))
        return XmlParser(text, start, stop).parse(hasLeadIn);
    return JsonParser(text, start, stop).parse(hasLeadIn);
}

} // namespace dunzou
