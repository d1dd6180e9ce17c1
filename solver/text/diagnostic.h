#pragma once

#include <QString>

namespace dunzou {

/// A place in a text, from 1, with columns counted in characters. Line 0 means the file as a whole.
struct Place {
    int line = 0;
    int column = 0;

    friend constexpr bool operator==(Place, Place) = default;
};

/// A note or an error about a text. Readers throw it to refuse their input.
struct Diagnostic {
    Place place;
    QString message;

    /// `FILE:LINE:COLUMN: message`, as compilers write it.
    [[nodiscard]] QString located(const QString& file) const {
        if (place.line == 0)
            return file + ": " + message;
        return file + QString(":%1:%2: ").arg(place.line).arg(place.column) + message;
    }
};

} // namespace dunzou
