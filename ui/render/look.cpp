#include "ui/render/look.h"

#include "solver/rules/piece_style.h"
#include "solver/rules/traits.h"

namespace dunzou::ui {
namespace {

using Figure = Look::Figure;
using Ground = Look::Ground;

Figure figureOf(const Piece& piece, const Piece& floor) {
    if (piece.start || piece.goal)
        return piece.start ? Figure::Start : Figure::Goal;
    if (const auto& tower = piece.tower) {
        const bool isUnderfoot =
            tower->range == 0 && !piece.wall && (tower->deadly || !tower->active.empty());
        return isUnderfoot ? Figure::Spikes : tower->looks || tower->deadly ? Figure::Watcher : Figure::Tower;
    }
    if (piece.fire)
        return Figure::Fire;
    if (piece.wall)
        return Figure::None;
    if (piece.door || piece.key)
        return piece.door ? Figure::Door : Figure::Key;
    if (piece.gate || piece.isSwitch)
        return piece.gate ? Figure::Gate : Figure::Switch;
    if (piece.collect)
        return Figure::Treasure;
    if (piece.portal != Portal::None)
        return piece.portal == Portal::Forced ? Figure::ForcedPortal : Figure::OptionalPortal;
    if (piece.fight > 0)
        return Figure::Monster;
    if (!piece.open.empty())
        return Figure::TimedDoor;
    if (piece.lift || piece.dropsKeys)
        return piece.lift ? Figure::Lift : Figure::KeyTrap;
    return piece.refill && !floor.refill ? Figure::Refill : Figure::None;
}

/// What the floor does too is not worth showing on every cell.
Ground groundOf(const Piece& piece, const Piece& floor) {
    if (piece.wall)
        return piece.tower ? Ground::Floor : Ground::Wall;
    if (piece.slide)
        return Ground::Ice;
    if (piece.drain && !floor.drain)
        return Ground::Cracked;
    if (piece.cost != floor.cost)
        return piece.cost > floor.cost ? Ground::Rough : Ground::Free;
    if (piece.fireproof && !floor.fireproof)
        return Ground::Wet;
    return piece.exits ? Ground::OneWay : Ground::Floor;
}

/// A door with no colour takes its key's, and a gate its switch's.
QRgb tintOf(const Legend& legend, const Piece& piece) {
    const Optional<Symbol> link = piece.door ? piece.door : piece.gate;
    const std::string& code = piece.color.empty() && link ? legend[*link].color : piece.color;
    return code.empty() ? 0 : QColor(code.c_str()).rgb();
}

void applyStyle(Look& look, const Legend& legend, const Piece& piece) {
    look.tint = tintOf(legend, piece);
    if (piece.icon == "brick") {
        look.ground = Ground::Cracked;
    } else if (!piece.icon.empty()) {
        look.icon = std::ranges::find(pieceIcons, piece.icon, &PieceStyle::code)->code;
        look.figure = look.figure == Figure::None ? Figure::Scenery : look.figure;
        // The icon stands for what makes the cell slow, or blocks it.
        if (look.ground == Ground::Rough || look.ground == Ground::Free)
            look.ground = Ground::Floor;
    }
    if (look.tint != 0 && look.isBlank())
        look.ground = Ground::Painted;
}

} // namespace

Look Look::of(const Legend& legend, Symbol symbol, const Moment* moment) {
    const Piece& piece = legend[symbol];
    const Piece& floor = legend[legend.floor()];
    Look look{groundOf(piece, floor), figureOf(piece, floor), piece.cost, 0, symbol};
    if (piece.exits && !piece.wall)
        look.exits = directionsIn(*piece.exits);
    if (piece.tower && look.figure != Figure::Start && look.figure != Figure::Goal) {
        look.facing = facingOf(*piece.tower);
        look.isSpent = moment != nullptr && !isOn(piece.tower->active, moment->nearestSecond);
        look.variant =
            symbol >= 'A' && symbol <= 'H' ? symbol - 'A' : std::countr_zero(legend.kindBit(symbol));
        look.variant = piece.tower->deadly ? -1 : look.variant;
    } else if (look.figure == Figure::Door || look.figure == Figure::Key) {
        const Mask key = legend.keyBit(piece.door.value_or(symbol));
        look.variant = std::countr_zero(key);
        look.isSpent = moment != nullptr && includes(moment->keys, key);
    } else if (look.figure == Figure::Gate || look.figure == Figure::Switch) {
        const Symbol lever = piece.gate.value_or(symbol);
        look.variant = static_cast<int>(symbolsWhere(legend.pieces(), &Piece::isSwitch).find(lever));
        const bool isFlipped = moment != nullptr && moment->flipped.find(lever) != std::string::npos;
        look.isSpent = piece.gate ? isFlipped == piece.shut : isFlipped;
    } else if (look.figure == Figure::TimedDoor) {
        look.isSpent = moment != nullptr && isOn(piece.open, moment->nearestSecond);
    } else if (look.figure == Figure::Monster) {
        look.variant = piece.fight;
    } else if (piece.portal != Portal::None) {
        look.variant = static_cast<int>(symbolsWhere(legend.pieces(), [](const Piece& each) {
                                            return each.portal != Portal::None;
                                        }).find(symbol));
    }
    if (const auto link = piece.door ? piece.door : piece.gate; link && *link != std::tolower(symbol))
        look.link = *link;
    applyStyle(look, legend, piece);
    return look;
}

QString Look::label() const {
    switch (figure) {
    case Figure::Monster: return QString::number(variant);
    case Figure::Tower:
    case Figure::Door:
    case Figure::Key:
    case Figure::Switch:
    case Figure::Gate:
    case Figure::ForcedPortal:
    case Figure::OptionalPortal: return QString(letter);
    default: return {};
    }
}

QString Look::key() const {
    return QString::asprintf("piece %d %d %d %d %d %d %d %c%c %x ", static_cast<int>(ground),
                             static_cast<int>(figure), cost, variant, static_cast<int>(isSpent), exits,
                             facing, letter, link, tint) +
           QString::fromLatin1(icon);
}

QColor Look::groundColour(const Theme& theme) const {
    // Ground that can be walked on stays near the floor's lightness, so that the route shows on it.
    if (tint != 0 && figure == Figure::None)
        return ground == Ground::Wall ? QColor(tint) : mixed(theme.floor, tint, 0.5);
    switch (ground) {
    case Ground::Wall: return theme.wall;
    case Ground::Rough: return mixed(theme.floor, 0x7D7A3A, std::min(0.2 + 0.06 * cost, 0.8));
    case Ground::Free: return mixed(theme.floor, 0x59C7E8, 0.3);
    case Ground::Cracked: return mixed(theme.floor, 0xA5674A, 0.62);
    case Ground::Wet: return mixed(theme.floor, 0x3C82D2, 0.35);
    case Ground::Ice: return mixed(theme.floor, 0x7CC4F0, 0.55);
    case Ground::OneWay: return mixed(theme.floor, 0x6B7FA8, 0.22);
    case Ground::Painted:
    case Ground::Floor: break;
    }
    return theme.floor;
}

QColor Look::colour(const Theme& theme) const {
    constexpr std::array<QRgb, 8> towers{0x0E7F86, 0x7A5230, 0xE0490F, 0x4B7A14,
                                         0x3F51A8, 0xA8266E, 0x8A7400, 0x2B6F9E};
    constexpr std::array<QRgb, 8> keys{0xB8860B, 0xC62F3E, 0x1F8A4C, 0x2473C8,
                                       0x9442B5, 0xD1661A, 0x11868F, 0x7A6A55};
    constexpr std::array<QRgb, 6> portals{0x0A8FA8, 0xB5379F, 0x5E8C0F, 0x5B4FD0, 0xC0661C, 0x2A7E68};
    constexpr int toughMonster = 9;
    if (tint != 0 && figure != Figure::None)
        return tint;
    switch (figure) {
    case Figure::Start: return theme.start;
    case Figure::Goal: return theme.goal;
    case Figure::Watcher:
    case Figure::Spikes:
    case Figure::Tower:
        return theme.asDanger(variant < 0 ? theme.hit : QColor(towers[variant % towers.size()]));
    case Figure::Switch:
    case Figure::Gate: return portals[(variant + 3) % portals.size()];
    case Figure::TimedDoor: return 0x56708F;
    case Figure::Treasure: return 0xD99A00;
    case Figure::Fire: return theme.asDanger(theme.fire, 0);
    case Figure::Door:
    case Figure::Key: return keys[variant % keys.size()];
    case Figure::ForcedPortal:
    case Figure::OptionalPortal: return portals[variant % portals.size()];
    case Figure::Monster:
        return theme.asDanger(0x8A45DB, (std::min(variant, toughMonster) - 1.0) / (toughMonster - 1));
    case Figure::Lift: return 0x4A6FA5;
    case Figure::KeyTrap: return 0x8A8172;
    case Figure::Refill: return 0x1B9460;
    case Figure::Scenery: return theme.asDanger(0x3F51A8);
    case Figure::None: break;
    }
    return groundColour(theme);
}

} // namespace dunzou::ui
