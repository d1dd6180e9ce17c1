#include "solver/io/tiled/tiled_import.h"

#include "solver/io/document/document.h"
#include "solver/io/foreign/meanings.h"
#include "solver/io/tiled/links.h"
#include "solver/io/tiled/object_cells.h"
#include "solver/io/tiled/tiled_writer.h"
#include "solver/io/tiled/vocabulary.h"
#include "solver/rules/traits.h"
#include "solver/text/text.h"

#include <algorithm>
#include <set>
#include <unordered_map>

namespace dunzou {
namespace {

using Role = Meaning::Role;

/// Stands for a hint in an identity, so that objects of one class with other numbers stay apart.
QString numbersOf(const TiledLabel& label) {
    QStringList numbers;
    for (const char* name : {"symbol", "cost", "fight", "hp", "range", "damage", "deadly", "looks", "arc"}) {
        if (label.properties.contains(name))
            numbers << QString(name) + ' ' + label.valueOf(name);
    }
    return numbers.join(", ");
}

/// A piece that the property `symbol` names has its links from the legend.
bool needsLinking(const Token& token, const TiledLabel& label) {
    const Piece piece = token.stated ? token.stated->piece : Piece();
    return (piece.key || piece.door || piece.portal != Portal::None) && !label.properties.contains("symbol");
}

/// A polygon is mostly an area, so it takes a guard's name to make one a beat.
bool mayBeBeat(const TiledObject& object) {
    return !object.outline.empty() &&
           (object.shape == TiledObject::Shape::Line ||
            (object.shape == TiledObject::Shape::Polygon && isNamedGuard(object.label, object.name)));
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
            if (layer.kind == TiledLayer::Kind::Tiles) {
                guessByLayer(layer, map_.layers.back());
                for (const auto& [token, count] : map_.layers.back().counts)
                    countInstances(token, count);
            }
        }
        linkPieces(linked_, map_.tokens);
        revealEnd(Role::Start);
        revealEnd(Role::Goal);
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
            map_.settings = readLevelSettings(property->second.value.toStdString());
        } catch (const Diagnostic& error) {
            throw Diagnostic{{},
                             Text::tr("in the map's property '%1': %2").arg(settingsProperty, error.message)};
        }
        map_.size.floors = map_.settings.size().floors;
        if (map_.size.rows % map_.size.floors != 0)
            throw Diagnostic{{},
                             Text::tr("the map's %1 rows cannot be parted into its %2 floors")
                                 .arg(map_.size.rows)
                                 .arg(map_.size.floors)};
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
        token.whyUnknown = faultOf(tile);
        const TiledTile* details = tiled().detailsOf(tile);
        if (details != nullptr && token.whyUnknown.isEmpty()) {
            const auto [hint, fault] = meaningOf(details->label, {}, !details->colliders.empty(), legend());
            token.label = details->label.kind;
            token.stated = hint;
            if (!fault.isEmpty())
                token.whyUnknown = Text::tr("tile %1: %2").arg(token.key, fault);
            else if (std::ranges::any_of(details->terrains, soundsSolid))
                token.guess = Hint::wall();
        }
        entry->second = map_.add(token);
        if (details != nullptr && needsLinking(token, details->label))
            linked_[entry->second].tag = linkTagOf(details->label, {});
        return entry->second;
    }

    /// Why the tileset does not say all that it has to say about the tile; empty if it does.
    [[nodiscard]] QString faultOf(std::uint32_t tile) const {
        const Tileset* tileset = (tile & tileBits) != 0 ? tiled().tilesetOf(tile) : nullptr;
        const TiledTile* details = tiled().detailsOf(tile);
        return tileset != nullptr && !tileset->fault.isEmpty() ? tileset->fault
               : details != nullptr                            ? details->fault
                                                               : QString();
    }

    [[nodiscard]] bool hasColliders(std::uint32_t tile) const {
        const TiledTile* details = tiled().detailsOf(tile);
        return details != nullptr && !details->colliders.empty();
    }

    /// Whether the token stands on the cells of its tile's colliders. On an isometric map pictures stand
    /// upright, and so their colliders say nothing about cells.
    [[nodiscard]] bool followsColliders(Token::Index token, std::uint32_t tile) const {
        const std::optional<Hint>& stated = map_.tokens[token].stated;
        return stated && isPlainWall(stated->piece) && hasColliders(tile) && !tiled().isIsometric;
    }

    void countInstances(Token::Index token, std::int64_t count) {
        if (const auto found = linked_.find(token); found != linked_.end())
            found->second.instances += count;
    }

    /// How a tile, with its flips, goes into a tile layer.
    struct Placement {
        Token::Index token = Token::empty;
        std::optional<std::vector<ForeignMap::Run>> footprint; ///< Nothing if that is its own cell.
    };

    const Placement& placementOf(std::uint32_t tile, Place place) {
        const auto [entry, isNew] = placements_.try_emplace(tile);
        Placement& placement = entry->second;
        if (!isNew)
            return placement;
        placement.token = tokenOfTile(tile, place);
        if (followsColliders(placement.token, tile)) {
            const auto isOwnCell = [](const ForeignMap::Run& run) {
                return run.first == Position{} && run.length == 1;
            };
            if (auto runs = footprintOf(tile, tiled(), place, budget_); !std::ranges::all_of(runs, isOwnCell))
                placement.footprint = std::move(runs);
        }
        return placement;
    }

    void addFootprint(Position cell, const Placement& placement, Place place, ForeignMap::Layer& made) {
        for (const ForeignMap::Run& run : *placement.footprint) {
            const auto [row, column] = cell + run.first;
            const int first = std::max(column, 0);
            const int length = std::min(column + run.length, map_.size.columns) - first;
            budget_.spend(4 + run.length, place);
            if (length > 0 && map_.size.contains({row, first}))
                made.runs.push_back({{row, first}, length, placement.token});
        }
    }

    void addTiles(const TiledLayer& layer, ForeignMap::Layer& made) {
        budget_.spend(static_cast<std::int64_t>(map_.size.area()), layer.place);
        made.cells = Grid<Token::Index>(map_.size);
        for (const auto& [corner, tiles] : layer.chunks) {
            const QPoint first = corner + tiled().shiftOf(layer) - tiled().bounds.topLeft();
            for (const Position at : tiles.positions()) {
                const Position cell = at + Position{first.y(), first.x()};
                if ((tiles[at] & tileBits) == 0 || !map_.size.contains(cell))
                    continue;
                if (const Placement& placement = placementOf(tiles[at], layer.place); placement.footprint)
                    addFootprint(cell, placement, layer.place, made);
                else
                    made.cells[cell] = placement.token;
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
        for (const auto& [index, count] : made.counts) {
            Token& token = map_.tokens[index];
            if (ground_.contains(index)) {
                // As floor, it would clear a wall that the file states below it.
                token.guess = Hint::of(Role::Nothing);
            } else if (token.guess.meaning.role == Role::Nothing && token.whyUnknown.isEmpty() &&
                       (isSolid || isLowest)) {
                token.guess = isSolid ? Hint::wall() : Hint::floor();
                if (!isSolid)
                    ground_.insert(index);
            }
        }
    }

    /// What the object says of itself, with what it inherits.
    [[nodiscard]] Token describeObject(const TiledObject& object, const TiledLayer& layer) const {
        const TiledLabel& label = object.label;
        const bool goesByName = label.kind.isEmpty() || (!hintNamed(label.kind) && hintNamed(object.name));
        Token token{.key = goesByName ? object.name : label.kind,
                    .label = numbersOf(label),
                    .place = object.place,
                    .isObject = true,
                    .tile = object.tile & tileBits,
                    .guess = Hint::of(Role::Nothing)};
        const bool isAnonymous = token.key.isEmpty();
        if (isAnonymous)
            token.key = token.tile != 0 ? QString::number(token.tile) : layer.path.last();

        const auto [hint, fault] = meaningOf(label, object.name, hasColliders(object.tile), legend());
        const bool isEnd = hint && (hint->meaning.role == Role::Start || hint->meaning.role == Role::Goal);
        if (!object.fault.isEmpty()) {
            token.key = object.missingTemplate;
            token.whyUnknown = object.fault;
        } else if (!fault.isEmpty()) {
            token.whyUnknown =
                Text::tr("the object '%1': %2").arg(Text::name(token.key.toStdString()), fault);
        } else if (!isEnd) {
            token.whyUnknown = faultOf(object.tile);
        }
        if (!token.whyUnknown.isEmpty())
            return token;

        // That a guard is not solid leaves open what it does.
        const bool onlyDoesNotCollide = hint && hint->meaning.role == Role::Nothing;
        const std::optional<Hint> byLayer =
            isCollisionLayer(layer) ? Hint::wall() : hintNamed(layer.path.last());
        if (hint && (!onlyDoesNotCollide || isAnonymous))
            token.stated = hint;
        else if (object.shape == TiledObject::Shape::Text && label.kind.isEmpty())
            token.stated = Hint::of(Role::Nothing);
        else if (!hint && (statesCollision(layer) || (isAnonymous && token.tile == 0)))
            token.stated = byLayer;
        if (!token.stated && mayBeBeat(object) && isNamedGuard(label, object.name))
            token.guess = guessAtGuard(label);
        // A name that nobody knows may be a tree among the obstacles, or a zombie, so then the command line
        // asks.
        token.mayBeAssumed =
            !token.stated && (hint || !label.kind.isEmpty() || (token.tile == 0 && !byLayer));
        return token;
    }

    Token::Index tokenOfObject(const TiledObject& object, const TiledLayer& layer) {
        const TiledTile* details = tiled().detailsOf(object.tile);
        const bool isOnlyItsTile = object.tile != 0 && object.name.isEmpty() && object.fault.isEmpty() &&
                                   object.label == (details != nullptr ? details->label : TiledLabel());
        if (isOnlyItsTile)
            return tokenOfTile(object.tile, object.place);

        Token token = describeObject(object, layer);
        const bool isLinked = needsLinking(token, object.label);
        const QString tag = isLinked ? linkTagOf(object.label, object.name) : QString();
        if (!tag.isEmpty() && !token.key.contains(tag, Qt::CaseInsensitive))
            token.label = (tag + ' ' + token.label).trimmed();
        const Hint meant = token.stated.value_or(token.guess);
        token.identity = "object " + token.key + ' ' + token.label + ' ' + spellingOf(meant.meaning);
        // Objects that differ in more than that get a row each.
        for (;; token.identity += '+') {
            const auto [known, isNew] = ofObjects_.try_emplace(token.identity);
            if (isNew) {
                known->second = map_.add(token);
                if (isLinked)
                    linked_[known->second].tag = tag;
            }
            const Token& other = map_.tokens[known->second];
            if (other.stated.value_or(other.guess).piece == meant.piece &&
                other.stated.has_value() == token.stated.has_value() &&
                other.whyUnknown == token.whyUnknown &&
                (!isLinked || (linked_[known->second].tag == tag && other.tile == token.tile)))
                return known->second;
        }
    }

    void addObject(const TiledObject& object, const TiledLayer& layer, ForeignMap::Layer& made) {
        throwIfCancelled(reading_.options().stop);
        if (object.label.kind == routeClass)
            return;
        const Token::Index token = tokenOfObject(object, layer);
        countInstances(token, 1);
        const Role role = map_.tokens[token].stated.value_or(Hint::of(Role::Nothing)).meaning.role;
        std::vector<ForeignMap::Run> runs = followsColliders(token, object.tile)
                                                ? cellsUnderColliders(object, layer, tiled(), budget_)
                                                : cellsUnder(object, layer, tiled(), budget_);
        // However large the hero is drawn, he starts in one place.
        if (const Position foot = footOf(object, layer, tiled());
            role == Role::Start && map_.size.contains(foot))
            runs = {{foot}};
        if (runs.empty() && role != Role::Nothing && !std::exchange(notedOutside_, true))
            note(object.place, Text::tr("the object '%1' lies outside the map").arg(map_.tokens[token].key));
        const bool isBeat = !runs.empty() && mayBeBeat(object);
        for (const ForeignMap::Run& run : runs)
            made.runs.push_back(
                {run.first, run.length, token, isBeat ? static_cast<int>(made.beats.size()) : -1});
        if (isBeat)
            made.beats.push_back({token, object.place, cornerCellsOf(object, layer, tiled()),
                                  isNamedGuard(object.label, object.name)});
    }

    /// Designers hide their markers to see the art. An end that the file states there beats one that is
    /// guessed.
    void revealEnd(Role role) {
        const auto hasEnd = [&](const ForeignMap::Layer& layer) {
            return std::ranges::any_of(layer.counts, [&](const auto& entry) {
                const std::optional<Hint>& stated = map_.tokens[entry.first].stated;
                return stated && stated->meaning.role == role;
            });
        };
        if (std::ranges::any_of(map_.layers, [&](const ForeignMap::Layer& layer) {
                return layer.countsAtFirst && hasEnd(layer);
            }))
            return;
        for (ForeignMap::Layer& layer : map_.layers)
            layer.countsAtFirst = layer.countsAtFirst || (layer.holdsObjects() && hasEnd(layer));
    }

    Reading& reading_;
    ForeignMap map_;
    CellBudget budget_;
    std::unordered_map<std::uint32_t, Token::Index> ofTiles_;
    std::unordered_map<std::uint32_t, Placement> placements_;
    std::map<QString, Token::Index> ofObjects_;
    std::map<Token::Index, LinkedToken> linked_;
    std::set<Token::Index> ground_; ///< The tiles that were guessed to be floor in the lowest layer.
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
        return token.stated &&
               (token.tile == 0 ? token.stated->meaning.role != Role::Nothing
                                : details != nullptr && details->label.properties.contains("symbol"));
    };
    const auto isPicture = [](const TiledLayer& layer) { return layer.kind == TiledLayer::Kind::Image; };
    return map.tiled->label.properties.contains(settingsProperty) &&
           std::ranges::all_of(map.tokens, isOurs) && std::ranges::none_of(map.tiled->layers, isPicture);
}

} // namespace dunzou
