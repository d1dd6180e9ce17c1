#include "solver/formats/text.h"

#include "solver/formats/map_file.h"

namespace dunzou {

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

QString Text::fileTooLarge() {
    return tr("the file is past the limit of %1 MiB").arg(maxFileBytes >> 20);
}

QString Text::tooManyCases() {
    return tr("more cases than the limit of %1 a file").arg(maxCases);
}

QString Text::cannotBeWritten(const QString& path, const QString& reason) {
    return path + ": " + tr("cannot be written: %1").arg(reason);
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

QString Text::towerName(const Rules& rules, Kind kind) {
    const auto& defined = rules.towers[kind];
    if (!defined || defined->name.empty())
        return tr("Tower %1").arg(QLatin1Char(symbolOf(tower(kind))));
    if (const auto& standard = defaultTowers()[kind]; standard && standard->name == defined->name)
        return QStringList{tr("Watchtower"), tr("Fort"), tr("Flame"), tr("Archer"), tr("Soldier")}[kind];
    return name(defined->name);
}

QString Text::cellName(const Rules& rules, Cell cell) {
    if (isTower(cell))
        return towerName(rules, kindOf(cell));
    if (isMonster(cell))
        return tr("Monster, %1 HP").arg(hitPointsOf(cell));
    return cell == Cell::Wall ? tr("Wall") : tr("Floor");
}

} // namespace dunzou
