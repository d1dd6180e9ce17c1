#pragma once

#include "solver/rules/level.h"
#include "solver/rules/route.h"

#include <QTest>

/// How Qt Test prints the model's types when a comparison fails.
namespace dunzou {

inline char* toString(Position at) {
    return QTest::toString(QString("(%1,%2)").arg(at.row).arg(at.column));
}

inline char* toString(Score score) {
    return QTest::toString(QString("%1 damage, %2 s").arg(score.damage).arg(score.seconds));
}

/// The cells, with `/` between rows.
inline QString rowsOf(const Level& map) {
    QString text;
    for (const Position at : map.cells.positions()) {
        if (at.column == 0 && at.row > 0)
            text += u'/';
        text += QLatin1Char(map.cells[at]);
    }
    return text;
}

inline char* toString(const Level& map) {
    return QTest::toString(rowsOf(map));
}

} // namespace dunzou
