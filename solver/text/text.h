#pragma once

#include "solver/rules/level.h"
#include "solver/rules/route.h"

#include <QCoreApplication>
#include <QString>

namespace dunzou {

struct Trait;

/// The translation context of code outside a QObject, and the phrases that messages share.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)

public:
    [[nodiscard]] static QString of(Position at);
    /// On a map of several floors, it is the row on its floor, the column, and the floor.
    [[nodiscard]] static QString of(Position at, Size map);
    [[nodiscard]] static QString of(Size size);
    [[nodiscard]] static QString of(Score score, Unit unit);
    /// "+3 damage, −4 s", leaving out a part that is 0.
    [[nodiscard]] static QString ofChange(Score change, Unit unit);
    /// "4 s" or "4 turns".
    [[nodiscard]] static QString time(std::int64_t amount, Unit unit);
    /// "seconds" or "turns".
    [[nodiscard]] static QString nameOf(Unit unit);
    /// An arrow for `U`, `D`, `L` or `R`.
    [[nodiscard]] static QString arrow(char direction);
    [[nodiscard]] static QString cells(std::int64_t count);
    [[nodiscard]] static QString cases(std::int64_t count);

    [[nodiscard]] static QString cannotBeWritten(const QString& path, const QString& reason);

    [[nodiscard]] static QString incomplete();

    /// The text with whatever cannot be seen, or would steer a terminal, spelled as `\x1B` or `\uFEFF`.
    /// Line ends and tabs stay.
    [[nodiscard]] static QString visible(const QString& text);
    /// A name from a file as one line of plain text, safe for a terminal and for XML.
    [[nodiscard]] static QString name(std::string_view utf8);

    /// The piece's own name, or else one made from its traits. Only the names that Dunzou ships are
    /// translated.
    [[nodiscard]] static QString pieceName(const Legend& legend, Symbol symbol);
    /// What stands for %1 in the wording of a trait. For a pattern it is the seconds that are on, counted
    /// from 1 to its length, for which `length` may give a name.
    [[nodiscard]] static QString valueOf(const Trait& trait, const Piece& piece, const QString& length = {});
    /// Translated wording, with that value, and with a pattern's length for %2.
    [[nodiscard]] static QString filledIn(QString wording, const Trait& trait, const Piece& piece,
                                          const QString& length = {});
    /// "Guard 2", with the name of its piece. Guards count from 1.
    [[nodiscard]] static QString guardName(const Level& level, int guard);
    /// Each trait in a few words: "range 2, damage 1, blocks the way".
    [[nodiscard]] static QString traits(const Piece& piece, bool withNumbers = true);
};

} // namespace dunzou
