#pragma once

#include "solver/model/map.h"
#include "solver/model/route.h"

#include <QCoreApplication>
#include <QString>

namespace dunzou {

/// The translation context of code outside a QObject, and the phrases that messages share.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)

public:
    [[nodiscard]] static QString of(Position at);
    [[nodiscard]] static QString of(Size size);
    [[nodiscard]] static QString of(Score score);
    /// "+3 damage, −4 s", leaving out a part that is 0.
    [[nodiscard]] static QString ofChange(Score change);
    [[nodiscard]] static QString cells(std::int64_t count);
    [[nodiscard]] static QString cases(std::int64_t count);

    /// The judge's own names are translated; a name that a person gave is not.
    [[nodiscard]] static QString towerName(const Rules& rules, Kind kind);
    [[nodiscard]] static QString cellName(const Rules& rules, Cell cell);
};

} // namespace dunzou
