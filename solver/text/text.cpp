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

QString Text::of(Size size) {
    return QString("%1×%2").arg(size.rows).arg(size.columns);
}

QString Text::of(Score score) {
    return tr("%1 damage · %2 s").arg(score.damage).arg(score.seconds);
}

QString Text::ofChange(Score change) {
    const auto withSign = [](std::int64_t value) {
        return (value < 0 ? "−" : "+") + QString::number(std::abs(value));
    };
    QStringList parts;
    if (change.damage != 0)
        parts << tr("%1 damage").arg(withSign(change.damage));
    if (change.seconds != 0)
        parts << tr("%1 s").arg(withSign(change.seconds));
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
        QT_TR_NOOP("Wall"),       QT_TR_NOOP("Water")};
    const Piece& piece = legend[symbol];
    const QLatin1Char letter(symbol);
    if (std::ranges::count(shippedNames, piece.name) > 0)
        return tr(piece.name.c_str());
    if (!piece.name.empty())
        return name(piece.name);
    // The second of two pieces that act alike is told from the first by its symbol.
    const auto distinct = [&](const QString& kind) {
        const auto isEarlierTwin = [&](const auto& entry) {
            return entry.first < symbol && entry.second == piece;
        };
        return std::ranges::any_of(legend.pieces(), isEarlierTwin) ? kind + ' ' + letter : kind;
    };
    if (piece.start || piece.goal)
        return piece.start ? tr("Start %1").arg(letter) : tr("Goal %1").arg(letter);
    if (piece.tower)
        return tr("Tower %1").arg(letter);
    if (piece.fire)
        return tr("Fire");
    if (piece.wall)
        return distinct(tr("Wall"));
    if (piece.door || piece.key)
        return piece.door ? tr("Door %1").arg(letter) : tr("Key %1").arg(letter);
    if (piece.portal != Portal::None)
        return tr("Portal %1").arg(letter);
    if (piece.fight > 0)
        return tr("Monster, %1 HP").arg(piece.fight);
    const Piece& floor = legend[legend.floor()];
    if (piece.refill && !floor.refill)
        return tr("Refill");
    if (piece.drain && !floor.drain)
        return tr("Drain");
    if (piece.cost != 1)
        return tr("Ground, %1 s").arg(piece.cost);
    for (const Trait& trait : dunzou::traits()) {
        if (trait.wording.name != nullptr && trait.isSetIn(piece))
            return tr(trait.wording.name).replace("%1", valueOf(trait, piece));
    }
    return distinct(tr("Floor"));
}

QString Text::valueOf(const Trait& trait, const Piece& piece) {
    const int value = trait.get(piece);
    if (trait.type == Trait::Type::Directions) {
        QString arrows = QString::fromStdString(lettersOfDirections(value));
        return value == 0 ? "∅"
                          : arrows.replace('U', "↑").replace('D', "↓").replace('L', "←").replace('R', "→");
    }
    return trait.type == Trait::Type::Key ? QString(QChar(value)) : QString::number(value);
}

QString Text::traits(const Piece& piece) {
    QStringList parts;
    for (const Trait& trait : dunzou::traits()) {
        // Even the usual cost is worth telling, but a wall's is not.
        if (trait.key == "cost" ? !piece.wall : trait.isSetIn(piece))
            parts << tr(trait.wordingOf(trait.get(piece)).phrase).replace("%1", valueOf(trait, piece));
    }
    return parts.join(", ");
}

} // namespace dunzou
