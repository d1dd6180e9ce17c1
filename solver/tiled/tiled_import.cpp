#include "solver/tiled/tiled_import.h"

#include "solver/foreign/meanings.h"
#include "solver/formats/document.h"
#include "solver/text/text.h"
#include "solver/tiled/object_cells.h"
#include "solver/tiled/tiled_writer.h"
#include "solver/tiled/vocabulary.h"

#include <algorithm>
#include <unordered_map>

namespace dunzou {
namespace {

using Role = Meaning::Role;

/// Stands for a hint in an identity, so that objects of one class with other numbers stay apart.
QString numbersOf(const TiledLabel& label) {
    QStringList numbers;
    for (const char* name : {"symbol", "cost", "fight", "hp", "range", "damage"}) {
        if (label.properties.contains(name))
            numbers << QString(name) + ' ' + label.properties.at(name);
    }
    return numbers.join(", ");
}

class Importer {
public:
    Importer(TiledMap tiled, Reading& reading) : reading_(reading) {
        map_.kind = ForeignMap::Kind::Tiled;
        map_.size = {tiled.bounds.height(), tiled.bounds.width()};
        map_.origin = {tiled.bounds.top(), tiled.bounds.left()};
        map_.tiled = std::make_shared<const TiledMap>(std::move(tiled));
    }

    ForeignMap run() {
        readSettings();
        map_.add({.key = "0", .identity = "empty", .stated = Hint::of(legend(), legend().floor())});
        for (const TiledLayer& layer : tiled().layers) {
            throwIfCancelled(reading_.options().stop);
            ForeignMap::Layer made{layer.path, layer.isVisible || isCollisionLayer(layer)};
            if (layer.kind == TiledLayer::Kind::Tiles)
                addTiles(layer, made);
            for (const TiledObject& object : layer.objects)
                addObject(object, layer, made);
            if (layer.kind != TiledLayer::Kind::Image)
                map_.add(std::move(made));
            if (layer.kind == TiledLayer::Kind::Tiles)
                guessByLayer(layer, map_.layers.back());
        }
        unlockDoorsWithoutKeys();
        if (map_.origin != Position{})
            note({}, Text::tr("the cell (0,0) is Tiled's x %1, y %2")
                         .arg(map_.origin.column)
                         .arg(map_.origin.row));
        if (tiled().isIsometric)
            note({}, Text::tr("the isometric map is shown from above"));
        return std::move(map_);
    }

private:
    [[nodiscard]] const TiledMap& tiled() const { return *map_.tiled; }
    [[nodiscard]] const Legend& legend() const { return map_.settings.legend; }
    void note(Place place, const QString& message) { reading_.file().notes.push_back({place, message}); }

    void readSettings() {
        const auto property = tiled().label.properties.find(settingsProperty);
        if (property == tiled().label.properties.end())
            return;
        try {
            map_.settings = readLevelSettings(property->second.toStdString());
        } catch (const Diagnostic& error) {
            throw Diagnostic{{},
                             Text::tr("in the map's property '%1': %2").arg(settingsProperty, error.message)};
        }
    }

    Token::Index tokenOfTile(std::uint32_t tile, Place place) {
        const auto [entry, isNew] = ofTiles_.try_emplace(tile & tileBits, Token::empty);
        if (!isNew || entry->first == 0)
            return entry->second;
        Token token{.key = QString::number(entry->first), .place = place, .tile = entry->first};
        if (const Tileset* tileset = tiled().tilesetOf(tile)) {
            // Tilesets may share a name, as two that are both called "tiles" do.
            const auto namesakes =
                std::ranges::count(tiled().tilesets.data(), tileset, tileset->name, &Tileset::name);
            token.identity = tileset->name + QString(namesakes + 1, '#') +
                             QString::number(token.tile - tileset->firstTile);
        }
        token.guess = Hint::of(Role::Nothing);
        if (const TiledTile* details = tiled().detailsOf(tile)) {
            token.label = details->label.kind;
            token.stated = hintOf(details->label, legend());
            if (!token.stated && details->hasCollisionShape)
                token.stated = Hint::wall();
            if (std::ranges::any_of(details->terrains, soundsSolid))
                token.guess = Hint::wall();
        }
        return entry->second = map_.add(std::move(token));
    }

    void addTiles(const TiledLayer& layer, ForeignMap::Layer& made) {
        budget_.spend(static_cast<std::int64_t>(map_.size.area()), layer.place);
        made.cells = Grid<Token::Index>(map_.size);
        for (const auto& [corner, tiles] : layer.chunks) {
            const QPoint first = corner + tiled().shiftOf(layer) - tiled().bounds.topLeft();
            for (const Position at : tiles.positions()) {
                const Position cell = at + Position{first.y(), first.x()};
                if ((tiles[at] & tileBits) != 0 && map_.size.contains(cell))
                    made.cells[cell] = tokenOfTile(tiles[at], layer.place);
            }
        }
    }

    /// Tiles are ground in the lowest layer, and decoration above it, unless the layer sounds solid.
    void guessByLayer(const TiledLayer& layer, const ForeignMap::Layer& made) {
        const bool isLowest = !std::exchange(hasGround_, true);
        std::int64_t covered = 0;
        for (const auto& [token, count] : made.counts)
            covered += count;
        // A layer of walls that leaves no gap has the floor in it too.
        const bool isSolid = (isCollisionLayer(layer) || soundsSolid(layer.path.last())) &&
                             std::cmp_less(covered, map_.size.area());
        for (const auto& [token, count] : made.counts) {
            Hint& guess = map_.tokens[token].guess;
            if (guess.meaning.role == Role::Nothing && (isSolid || isLowest))
                guess = isSolid ? Hint::wall() : Hint::floor();
        }
    }

    /// It goes by the first of its class, its name, its tile and its layer that tells what it is.
    Token::Index tokenOfObject(const TiledObject& object, const TiledLayer& layer) {
        Token token{.key = object.label.kind,
                    .place = object.place,
                    .isObject = true,
                    .tile = object.tile & tileBits};
        token.stated = hintOf(object.label, legend());
        if (token.stated) {
            token.label = numbersOf(object.label);
        } else if (const auto named = hintNamed(object.name)) {
            token.stated = named;
            token.key = object.name;
        } else if (token.tile != 0 && token.key.isEmpty()) {
            return tokenOfTile(object.tile, object.place);
        } else if (token.key.isEmpty() && object.shape != TiledObject::Shape::Text) {
            token.stated = isCollisionLayer(layer) ? Hint::wall() : hintNamed(layer.path.last());
            token.key = token.stated ? layer.path.last() : object.name;
        }
        if (token.key.isEmpty())
            token.key = object.name.isEmpty() ? layer.path.last() : object.name;
        token.stated = token.stated.value_or(Hint::of(Role::Nothing));
        token.identity = "object " + token.key + ' ' + token.label + ' ' + spellingOf(token.stated->meaning);
        const auto known = ofObjects_.find(token.identity);
        return known != ofObjects_.end() ? known->second : ofObjects_[token.identity] = map_.add(token);
    }

    void addObject(const TiledObject& object, const TiledLayer& layer, ForeignMap::Layer& made) {
        throwIfCancelled(reading_.options().stop);
        if (object.label.kind == routeClass)
            return;
        const Token::Index token = tokenOfObject(object, layer);
        const Role role = map_.tokens[token].stated.value_or(Hint::of(Role::Nothing)).meaning.role;
        std::vector<ForeignMap::Run> runs = cellsUnder(object, layer, tiled(), budget_);
        // However large the hero is drawn, he starts in one place.
        if (const Position foot = footOf(object, layer, tiled());
            role == Role::Start && map_.size.contains(foot))
            runs = {{foot}};
        if (runs.empty() && role != Role::Nothing && !std::exchange(notedOutside_, true))
            note(object.place, Text::tr("the object '%1' lies outside the map").arg(map_.tokens[token].key));
        for (ForeignMap::Run& run : runs)
            made.runs.emplace_back(run).token = token;
    }

    /// Most games' doors open to anyone.
    void unlockDoorsWithoutKeys() {
        if (tiled().label.properties.contains(settingsProperty) ||
            std::ranges::any_of(map_.tokens,
                                [](const Token& token) { return token.stated && token.stated->piece.key; }))
            return;
        for (Token& token : map_.tokens) {
            if (token.stated && token.stated->piece.door)
                token.stated = Hint::floor();
        }
    }

    Reading& reading_;
    ForeignMap map_;
    CellBudget budget_;
    std::unordered_map<std::uint32_t, Token::Index> ofTiles_;
    std::map<QString, Token::Index> ofObjects_;
    bool hasGround_ = false;
    bool notedOutside_ = false;
};

} // namespace

ForeignMap foreignMapOf(TiledMap tiled, Reading& reading) {
    return Importer(std::move(tiled), reading).run();
}

bool holdsOnlyOurPieces(const ForeignMap& map) {
    const auto isOurs = [&](const Token& token) {
        const TiledTile* details = map.tiled->detailsOf(token.tile);
        return token.tile == 0
                   ? token.stated->meaning.role != Role::Nothing
                   : token.stated && details != nullptr && details->label.properties.contains("symbol");
    };
    const auto isPicture = [](const TiledLayer& layer) { return layer.kind == TiledLayer::Kind::Image; };
    return map.tiled->label.properties.contains(settingsProperty) &&
           std::ranges::all_of(map.tokens, isOurs) && std::ranges::none_of(map.tiled->layers, isPicture);
}

} // namespace dunzou
