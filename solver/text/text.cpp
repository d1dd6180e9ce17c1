#include "solver/text/text.h"

#include "solver/rules/traits.h"

namespace dunzou {

#ifdef __MINGW32__
// Qt's compiled regular expressions keep an object for each thread. MinGW frees it before it runs its
// destructor, so a thread that has matched one would crash as it ends.
[[maybe_unused]] const bool interpretsRegularExpressions = qputenv("QT_ENABLE_REGEXP_JIT", "0");
#endif

QString Text::of(Position at) {
    return QString("(%1,%2)").arg(at.row).arg(at.column);
}

QString Text::of(Position at, Size map) {
    if (map.floors == 1 || !map.contains(at))
        return of(at);
    return QString("(%1,%2,%3)").arg(map.onItsFloor(at).row).arg(at.column).arg(map.floorOf(at));
}

QString Text::of(Size size) {
    const QString floor = QString("%1×%2").arg(size.rowsPerFloor()).arg(size.columns);
    return size.floors == 1 ? floor : floor + QString("×%1").arg(size.floors);
}

QString Text::time(std::int64_t amount, Unit unit) {
    const bool isOne = amount == 1;
    switch (unit) {
    case Unit::Moves: return isOne ? tr("1 move") : tr("%1 moves").arg(amount);
    case Unit::Turns: return isOne ? tr("1 turn") : tr("%1 turns").arg(amount);
    case Unit::Warps: return isOne ? tr("1 warp") : tr("%1 warps").arg(amount);
    case Unit::Commands: return isOne ? tr("1 command") : tr("%1 commands").arg(amount);
    case Unit::Seconds: break;
    }
    return tr("%1 s").arg(amount);
}

QString Text::nameOf(Unit unit) {
    static constexpr std::array names{QT_TR_NOOP("seconds"), QT_TR_NOOP("moves"), QT_TR_NOOP("turns"),
                                      QT_TR_NOOP("warps"), QT_TR_NOOP("commands")};
    return tr(names[static_cast<std::size_t>(unit)]);
}

QString Text::arrow(char direction) {
    return QString("↓→↑←").at(static_cast<qsizetype>(directionLetters.find(direction)));
}

QString Text::of(Score score, Unit unit) {
    return tr("%1 damage").arg(score.damage) + " · " + time(score.seconds, unit);
}

QString Text::ofChange(Score change, Unit unit) {
    const auto signOf = [](std::int64_t value) { return value < 0 ? "−" : "+"; };
    QStringList parts;
    if (change.damage != 0)
        parts << tr("%1 damage").arg(signOf(change.damage) + QString::number(std::abs(change.damage)));
    if (change.seconds != 0)
        parts << signOf(change.seconds) + time(std::abs(change.seconds), unit);
    return parts.join(", ");
}

QString Text::cells(std::int64_t count) {
    return count == 1 ? tr("1 cell") : tr("%1 cells").arg(count);
}

QString Text::cases(std::int64_t count) {
    return count == 1 ? tr("1 case") : tr("%1 cases").arg(count);
}

QString Text::cannotBeWritten(const QString& path, const QString& reason) {
    return path + ": " + tr("cannot be written: %1").arg(reason);
}

QString Text::incomplete() {
    return tr("incomplete: the search met its memory bound");
}

QString Text::visible(const QString& text) {
    QString shown;
    for (const char32_t character : text.toUcs4()) {
        const bool isOddSpace = QChar::isSpace(character) && character != ' ';
        // A character newer than Qt's tables is still text.
        const bool isText =
            QChar::isPrint(character) ||
            (QChar::category(character) == QChar::Other_NotAssigned && !QChar::isNonCharacter(character));
        if (character == '\n' || character == '\t' || (isText && !isOddSpace)) {
            shown += QString::fromUcs4(&character, 1);
        } else {
            const QString digits = QString::number(character, 16).toUpper();
            shown += character < 0x80 ? "\\x" + digits.rightJustified(2, '0')
                                      : "\\u" + digits.rightJustified(4, '0');
        }
    }
    return shown;
}

QString Text::name(std::string_view utf8) {
    // The joiner is part of some scripts and emoji, and harmless.
    return visible(QString::fromUtf8(QByteArrayView(utf8)).simplified()).replace("\\u200D", "\u200D");
}

QString Text::pieceName(const Legend& legend, Symbol symbol) {
    static constexpr std::array shippedNames{
        QT_TR_NOOP("Watchtower"), QT_TR_NOOP("Fort"),   QT_TR_NOOP("Flame"),          QT_TR_NOOP("Archer"),
        QT_TR_NOOP("Soldier"),    QT_TR_NOOP("Angel"),  QT_TR_NOOP("Breakable wall"), QT_TR_NOOP("Brick"),
        QT_TR_NOOP("Den"),        QT_TR_NOOP("Friend"), QT_TR_NOOP("Guard"),          QT_TR_NOOP("Monster"),
        QT_TR_NOOP("Obstacle"),   QT_TR_NOOP("Refill"), QT_TR_NOOP("Reset"),          QT_TR_NOOP("Sword"),
        QT_TR_NOOP("Wall"),       QT_TR_NOOP("Water"),  QT_TR_NOOP("Stone"),          QT_TR_NOOP("Dirt"),
        QT_TR_NOOP("Delivery")};
    const Piece& piece = legend[symbol];
    const QLatin1Char letter(symbol);
    if (std::ranges::count(shippedNames, piece.name) > 0)
        return tr(piece.name.c_str());
    if (!piece.name.empty())
        return name(piece.name);
    // The second of two pieces that act alike is told from the first by its symbol.
    const auto distinct = [&](const QString& kind) {
        const auto isEarlierTwin = [&](const auto& entry) {
            return entry.first < symbol && entry.second.name.empty() && actAlike(entry.second, piece);
        };
        return std::ranges::any_of(legend.pieces(), isEarlierTwin) ? kind + ' ' + letter : kind;
    };
    if (piece.start || piece.goal)
        return piece.start ? tr("Start %1").arg(letter) : tr("Goal %1").arg(letter);
    if (piece.tower)
        return piece.tower->range == 0 && !piece.tower->active.empty() ? tr("Trap %1").arg(letter)
                                                                       : tr("Tower %1").arg(letter);
    if (piece.fire)
        return tr("Fire");
    if (piece.wall)
        return distinct(tr("Wall"));
    if (piece.door || piece.key)
        return piece.door ? tr("Door %1").arg(letter) : tr("Key %1").arg(letter);
    if (piece.isSwitch || piece.gate)
        return piece.gate ? tr("Gate %1").arg(letter) : tr("Switch %1").arg(letter);
    if (piece.collect)
        return distinct(tr("Treasure"));
    if (piece.portal != Portal::None)
        return tr("Portal %1").arg(letter);
    if (piece.fight > 0)
        return tr("Monster, %1 HP").arg(piece.fight);
    const Piece& floor = legend[legend.floor()];
    if (piece.refill && !floor.refill)
        return tr("Refill");
    if (piece.drain && !floor.drain)
        return distinct(tr("Breakable wall"));
    if (piece.cost != 1)
        return (piece.cost > floor.cost ? tr("Slow ground, %1 s") : tr("Ground, %1 s")).arg(piece.cost);
    for (const Trait& trait : dunzou::traits()) {
        if (trait.wording.name != nullptr && trait.isSetIn(piece))
            return tr(trait.wording.name).replace("%1", valueOf(trait, piece));
    }
    return distinct(tr("Floor"));
}

QString Text::guardName(const Level& level, int guard) {
    return QString("%1 %2").arg(pieceName(level.legend, level.guards[guard - 1].piece),
                                tr("no. %1").arg(guard));
}

QString Text::filledIn(QString wording, const Trait& trait, const Piece& piece, const QString& length) {
    if (trait.type == Trait::Type::Timing)
        wording.replace("%2", length.isEmpty() ? QString::number(trait.get(piece)) : length);
    return wording.replace("%1", valueOf(trait, piece, length));
}

QString Text::valueOf(const Trait& trait, const Piece& piece, const QString& length) {
    const int value = trait.get(piece);
    if (trait.mayBeAny && value == anyDistance)
        return "∞";
    if (trait.type == Trait::Type::Timing) {
        const auto isIn = [&](int second) {
            return second >= 1 && second <= value && isOn(trait.patternIn(piece), second);
        };
        QStringList runs;
        for (int second = 1; second <= value; ++second) {
            const QString number = second == value && !length.isEmpty() ? length : QString::number(second);
            if (isIn(second) && !isIn(second - 1))
                runs << number;
            else if (isIn(second) && !isIn(second + 1))
                runs.last() += "–" + number;
        }
        return runs.isEmpty() ? "∅" : runs.join(", ");
    }
    if (trait.type == Trait::Type::Directions) {
        QString arrows = QString::fromStdString(lettersOfDirections(value));
        return value == 0 ? "∅"
                          : arrows.replace('U', "↑").replace('D', "↓").replace('L', "←").replace('R', "→");
    }
    return trait.type == Trait::Type::Link ? QString(QChar(value)) : QString::number(value);
}

QString Text::traits(const Piece& piece, bool withNumbers) {
    QStringList parts;
    for (const Trait& trait : dunzou::traits()) {
        if (trait.type == Trait::Type::Number && !withNumbers)
            continue;
        // Even the usual cost is worth telling, but a wall's is not.
        if (trait.key == "cost" ? !piece.wall : trait.isWorthTellingOf(piece))
            parts << filledIn(tr(trait.wordingOf(trait.get(piece)).phrase), trait, piece);
    }
    return parts.join(", ");
}

} // namespace dunzou
