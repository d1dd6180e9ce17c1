#include "solver/tiled/vocabulary.h"

#include "solver/model/legend_tables.h"

#include <QRegularExpression>

#include <algorithm>

namespace dunzou {
namespace {

using Role = Meaning::Role;

constexpr const char* collisionWords =
    "collision collisions collide collides collider colliders collidable blocked "
    "blocking blocks obstacle obstacles solid solids impassable 碰撞 障碍";

/// "playerSpawn_2" has the words "player" and "spawn".
QStringList wordsOf(QString name) {
    static const QRegularExpression hump("([a-z])([A-Z])");
    static const QRegularExpression gap(R"([^\p{L}]+)");
    return name.replace(hump, "\\1 \\2").toLower().split(gap, Qt::SkipEmptyParts);
}

bool hasAny(const QStringList& words, const QString& wanted) {
    const QStringList list = wanted.split(' ');
    return std::ranges::any_of(words, [&](const QString& word) { return list.contains(word); });
}

/// One of `wanted`, and nothing that would make it something else, as "enemy" does to "spawn".
bool says(const QStringList& words, const QString& wanted) {
    const QString harmless = wanted + " is has point position pos location zone area tile level object";
    return hasAny(words, wanted) &&
           std::ranges::all_of(words, [&](const QString& word) { return hasAny({word}, harmless); });
}

std::optional<int> numberOf(const TiledLabel& label, const QString& name, int most) {
    const auto found = label.properties.find(name);
    bool isNumber = false;
    const double value = found == label.properties.end() ? 0 : found->second.toDouble(&isNumber);
    return isNumber && value >= 0 && value <= most && value == std::floor(value)
               ? std::optional(static_cast<int>(value))
               : std::nullopt;
}

std::optional<Hint> hintOfFlag(const QString& name, const QString& value) {
    const bool isSet = QStringList{"true", "1", "yes", ""}.contains(value, Qt::CaseInsensitive);
    const bool isUnset = QStringList{"false", "0", "no"}.contains(value, Qt::CaseInsensitive);
    if (says(wordsOf(name), "walkable passable iswalkable") && (isSet || isUnset))
        return isSet ? Hint::floor() : Hint::wall();
    if (QStringList{"type", "class", "kind", "name", "piece"}.contains(name))
        return hintNamed(value);
    // Names come in small letters, which has flattened any "isWall".
    const std::optional<Hint> named =
        name.size() > 1 ? hintNamed(name.startsWith("is") ? name.mid(2) : name) : std::nullopt;
    return isSet ? named : std::nullopt;
}

} // namespace

std::optional<Hint> hintNamed(const QString& name) {
    const Legend defaults;
    for (const auto& [symbol, piece] : defaults.pieces()) {
        if (name == QChar(symbol) || (!piece.name.empty() && name.compare(QString::fromStdString(piece.name),
                                                                          Qt::CaseInsensitive) == 0))
            return Hint::of(defaults, symbol);
    }
    static const std::array<std::pair<QString, Hint>, 9> meanings{
        {{QString("wall walls block 墙 ") + collisionWords, Hint::wall()},
         {"floor ground path 地面", Hint::floor()},
         {"start starting spawn spawnpoint playerstart playerspawn player hero entrance 起点",
          Hint::of(Role::Start)},
         {"goal exit finish end target 终点 出口", Hint::of(Role::Goal)},
         {"monster enemy 怪物", Hint::of(defaults, '1')},
         {"key 钥匙", {{.symbol = 'a'}, {.key = true}}},
         {"door 门", {{.symbol = 'K'}, {.door = 'a'}}},
         {"fire 火", {{.symbol = '*'}, {.fire = true}}},
         {"portal teleport teleporter 传送门", {{.symbol = 'x'}, {.portal = Portal::Optional}}}}};
    const QStringList words = wordsOf(name);
    const auto found =
        std::ranges::find_if(meanings, [&](const auto& entry) { return says(words, entry.first); });
    return found == meanings.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Hint> hintOf(const TiledLabel& label, const Legend& legend) {
    if (const auto symbol = label.properties.find("symbol"); symbol != label.properties.end() &&
                                                             symbol->second.size() == 1 &&
                                                             legend.has(symbol->second.front().toLatin1()))
        return Hint::of(legend, symbol->second.front().toLatin1());

    std::optional<Hint> hint = hintNamed(label.kind);
    for (const auto& [name, value] : label.properties) {
        if (const auto flagged = hintOfFlag(name, value); flagged && (!hint || flagged->piece.wall))
            hint = flagged;
    }
    const auto range = numberOf(label, "range", maxTowerRange);
    const auto damage = numberOf(label, "damage", maxTowerDamage);
    const auto cost = numberOf(label, "cost", maxStepSeconds);
    const auto fight = numberOf(label, label.properties.contains("fight") ? "fight" : "hp", maxStepSeconds);
    if (range && damage)
        return Hint{{.symbol = 'F'},
                    {.name = label.kind.toStdString(), .wall = *range > 0, .tower = Tower{*range, *damage}}};
    const bool isGround =
        !hint || (hint->meaning.role == Role::Piece && actAlike(hint->piece, {.fight = hint->piece.fight}));
    if ((cost || fight) && isGround)
        return Hint{{.symbol = fight ? 'M' : '~'}, {.cost = cost.value_or(1), .fight = fight.value_or(0)}};
    return hint;
}

bool soundsSolid(const QString& name) {
    return hasAny(wordsOf(name),
                  QString("wall walls brick bricks water lava cliff cliffs fence fences ") + collisionWords);
}

bool isCollisionLayer(const TiledLayer& layer) {
    const std::optional<Hint> hint = hintOf(layer.label, {});
    return hasAny(wordsOf(layer.path.last()), collisionWords) || (hint && hint->piece.wall);
}

} // namespace dunzou
