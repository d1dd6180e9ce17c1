#include "solver/io/tiled/vocabulary.h"

#include "solver/rules/traits.h"
#include "solver/text/text.h"

#include <QRegularExpression>

#include <cmath>

namespace dunzou {
namespace {

using Role = Meaning::Role;

constexpr const char* collisionWords =
    "collision collisions collide collides collider colliders collidable blocked blocker blockers "
    "blocking blocks obstacle obstacles solid solids impassable 碰撞 障碍";
constexpr const char* fillerWords = "is has point position pos location zone area tile level object";
constexpr const char* colourWords =
    "red orange yellow green blue cyan purple violet pink brown black white grey gray gold silver bronze";
constexpr const char* keyWords = "key 钥匙";
constexpr const char* doorWords = "door 门";
constexpr const char* portalWords = "portal teleport teleporter 传送门";

/// "playerSpawn_2" has the words "player", "spawn" and "2".
QStringList wordsAndNumbersOf(QString name) {
    static const QRegularExpression hump("([a-z])([A-Z])");
    static const QRegularExpression word(R"(\p{L}+|\d+)");
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(name.replace(hump, "\\1 \\2").toLower()))
        words << match.captured();
    return words;
}

QStringList wordsOf(const QString& name) {
    QStringList words = wordsAndNumbersOf(name);
    words.removeIf([](const QString& word) { return word.front().isDigit(); });
    return words;
}

bool hasAny(const QStringList& words, const QString& wanted) {
    const QStringList list = wanted.split(' ');
    return std::ranges::any_of(words, [&](const QString& word) { return list.contains(word); });
}

/// True if the words have one of `wanted`, and nothing that would make it something else, as "enemy" does to
/// "spawn".
bool says(const QStringList& words, const QString& wanted, const QString& harmless = {}) {
    const QString allowed = wanted + ' ' + fillerWords + ' ' + harmless;
    return hasAny(words, wanted) &&
           std::ranges::all_of(words, [&](const QString& word) { return hasAny({word}, allowed); });
}

bool isLinked(const Piece& piece) {
    return piece.key || piece.door || piece.portal != Portal::None;
}

/// Old files have no types, so a string may be a truth value too. A reference, a colour or a file never is.
std::optional<bool> truthOf(const TiledProperty& property) {
    if (!QStringList{"", "bool", "int"}.contains(property.type))
        return std::nullopt;
    if (QStringList{"true", "1", "yes"}.contains(property.value, Qt::CaseInsensitive))
        return true;
    return QStringList{"false", "0", "no"}.contains(property.value, Qt::CaseInsensitive)
               ? std::optional(false)
               : std::nullopt;
}

/// What a label's properties say, apart from its numbers.
struct Flags {
    explicit Flags(const TiledLabel& label) {
        for (const auto& [name, property] : label.properties) {
            const std::optional<bool> truth = truthOf(property);
            // Names come in small letters, which has flattened any "isWall".
            const auto byName =
                name.size() > 1 ? hintNamed(name.startsWith("is") ? name.mid(2) : name) : std::nullopt;
            if (QStringList{"type", "class", "kind", "name", "piece"}.contains(name)) {
                named = named || !property.type.isEmpty() ? named : hintNamed(property.value);
            } else if (truth && says(wordsOf(name), "walkable passable iswalkable")) {
                blocks = blocks.value_or(false) || !*truth;
                isGround = *truth;
            } else if (truth && byName && isPlainWall(byName->piece)) {
                blocks = blocks.value_or(false) || *truth;
            } else if (!named && truth == true && property.value != "1") {
                named = byName;
            }
        }
    }

    std::optional<Hint> named; ///< As by `door` = true, or `kind` = "door".
    std::optional<bool> blocks;
    bool isGround = false; ///< It can be walked on whatever lies below, as a bridge can.
};

/// Reads a label's numbers, and keeps the fault of the first that no piece can hold.
class Numbers {
public:
    explicit Numbers(const TiledLabel& label) : label_(label) {}

    [[nodiscard]] bool has(const QString& name) const {
        return !label_.valueOf(name).isEmpty() &&
               QStringList{"", "int", "float"}.contains(label_.properties.at(name).type);
    }

    [[nodiscard]] int read(const QString& name, int most, int otherwise) {
        if (!has(name))
            return otherwise;
        bool isNumber = false;
        const double value = label_.valueOf(name).toDouble(&isNumber);
        if (isNumber && value >= 0 && value <= most && value == std::floor(value))
            return static_cast<int>(value);
        if (fault.isEmpty())
            fault = Text::tr("its %1 is %2, not a whole number from 0 to %3")
                        .arg(name, Text::name(label_.valueOf(name).toStdString()), QString::number(most));
        return otherwise;
    }

    QString fault;

private:
    const TiledLabel& label_;
};

bool isTrue(const TiledLabel& label, const QString& name, bool otherwise = false) {
    return label.properties.contains(name) ? truthOf(label.properties.at(name)).value_or(otherwise)
                                           : otherwise;
}

/// The tower with whatever the label says of it.
Tower towerOf(const TiledLabel& label, Tower tower, Numbers& numbers) {
    const QString looks = label.valueOf("looks").toUpper();
    const QString arc = label.valueOf("arc").toLower();
    const std::string active = label.valueOf("active").toStdString();
    if (QStringList{"U", "D", "L", "R", "UP", "DOWN", "LEFT", "RIGHT"}.contains(looks))
        tower.looks = looks.front().toLatin1();
    tower.arc = tower.looks && arc == "line" ? Arc::Line : tower.arc;
    tower.range = tower.isLine() && label.valueOf("range") == "any"
                      ? anyDistance
                      : numbers.read("range", maxTowerRange, tower.range);
    tower.damage = numbers.read("damage", maxTowerDamage, tower.damage);
    tower.needsSight = isTrue(label, "sight", tower.needsSight);
    tower.deadly = isTrue(label, "deadly", tower.deadly);
    // A single digit is the flag that many games give this name.
    tower.active = active.size() > 1 && isPattern(active) ? active : tower.active;
    return tower;
}

/// Gives the piece the label's range and damage. Damage alone is a hazard on its own cell, which can be
/// entered.
void addTower(Hint& hint, const TiledLabel& label, Numbers& numbers) {
    Piece& piece = hint.piece;
    if (!piece.tower && !numbers.has("damage") && !isTrue(label, "deadly"))
        return;
    const Tower usual = piece.tower.value_or(Tower());
    const Tower tower = towerOf(label, usual, numbers);
    if (tower == usual)
        return;
    if (!piece.tower) {
        piece.name = label.kind.toStdString();
        piece.wall = piece.wall || (tower.range > 0 && !isLinked(piece));
    }
    piece.tower = tower;
    hint.meaning.symbol = 'F';
}

void addSeconds(Hint& hint, Numbers& numbers) {
    Piece& piece = hint.piece;
    const Piece before = piece;
    piece.cost = numbers.read("cost", maxStepSeconds, piece.cost);
    piece.fight = numbers.read(numbers.has("fight") ? "fight" : "hp", maxStepSeconds, piece.fight);
    if (piece != before && !piece.tower && !piece.fire && !isLinked(piece))
        hint.meaning.symbol = piece.fight > 0 ? 'M' : '~';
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
         {keyWords, {{.symbol = 'a'}, {.key = true}}},
         {doorWords, {{.symbol = 'K'}, {.door = 'a'}}},
         {"fire 火", {{.symbol = '*'}, {.fire = true}}},
         {portalWords, {{.symbol = 'x'}, {.portal = Portal::Optional}}}}};
    const QStringList words = wordsOf(name);
    const auto found = std::ranges::find_if(meanings, [&](const auto& entry) {
        return says(words, entry.first, isLinked(entry.second.piece) ? colourWords : "");
    });
    return found == meanings.end() ? std::nullopt : std::optional(found->second);
}

LabelMeaning meaningOf(const TiledLabel& label, const QString& name, bool hasColliders,
                       const Legend& legend) {
    if (const QString symbol = label.valueOf("symbol");
        symbol.size() == 1 && legend.has(symbol.front().toLatin1()))
        return {Hint::of(legend, symbol.front().toLatin1())};

    const Flags flags(label);
    std::optional<Hint> named = hintNamed(label.kind);
    named = named ? named : flags.named;
    // Within a class, a name such as "A" or "3" only counts the objects off.
    if (!named && (label.kind.isEmpty() || name.size() > 1))
        named = hintNamed(name);
    // The numbers of an end are the hero's own, and those of a key or a portal are mostly its price.
    if (named &&
        (named->meaning.role != Role::Piece || named->piece.key || named->piece.portal != Portal::None))
        return {named};

    Hint hint = named.value_or(Hint::floor());
    Piece& piece = hint.piece;
    Numbers numbers(label);
    // A door is solid only until it is opened.
    const std::optional<bool> blocks = isLinked(piece) ? std::nullopt : flags.blocks;
    if (!blocks.value_or(piece.wall) || piece.tower || numbers.has("range"))
        addTower(hint, label, numbers);
    piece.wall = blocks.value_or(piece.wall);
    if (!piece.wall)
        addSeconds(hint, numbers);
    if (!numbers.fault.isEmpty())
        return {.fault = numbers.fault};

    if (piece.wall && !piece.tower)
        return {Hint::wall()};
    if (piece != Piece())
        return {hint};
    if (flags.isGround || numbers.has("cost") || (named && !named->piece.wall))
        return {Hint::floor()};
    // What merely does not collide leaves the cell to whatever lies below it.
    if (blocks.has_value())
        return {Hint::of(Role::Nothing)};
    return {hasColliders ? std::optional(Hint::wall()) : std::nullopt};
}

bool isNamedGuard(const TiledLabel& label, const QString& name) {
    return hasAny(wordsOf(label.kind + ' ' + name),
                  "guard guards patrol patrols sentry sentinel watchman 守卫 巡逻");
}

Hint guessAtGuard(const TiledLabel& label) {
    Numbers numbers(label);
    return {{.symbol = 'G'}, {.name = "Guard", .tower = towerOf(label, usualGuard(), numbers)}};
}

QString linkTagOf(const TiledLabel& label, const QString& name) {
    for (const char* property : {"color", "colour"}) {
        if (!label.valueOf(property).isEmpty())
            return label.valueOf(property).toLower();
    }
    const QString classWords = QStringList{keyWords, doorWords, portalWords, fillerWords}.join(' ');
    QStringList words = wordsAndNumbersOf(label.kind + ' ' + name);
    const bool hasColour = hasAny(words, colourWords);
    words.removeIf([&](const QString& word) {
        return hasColour ? !hasAny({word}, colourWords) : hasAny({word}, classWords);
    });
    words.removeDuplicates();
    return words.join(' ');
}

bool soundsSolid(const QString& name) {
    return hasAny(wordsOf(name),
                  QString("wall walls brick bricks water lava cliff cliffs fence fences ") + collisionWords);
}

bool statesCollision(const TiledLayer& layer) {
    const std::optional<Hint> hint = meaningOf(layer.label, {}, false, {}).hint;
    return hint && hint->piece.wall;
}

bool isCollisionLayer(const TiledLayer& layer) {
    return hasAny(wordsOf(layer.path.last()), collisionWords) || statesCollision(layer);
}

} // namespace dunzou
