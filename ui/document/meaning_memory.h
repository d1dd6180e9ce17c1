#pragma once

#include "solver/io/foreign/import.h"

namespace dunzou::ui {

/// The meanings that the user gave to earlier files. It is a copy of the settings, for any thread to ask.
class MeaningMemory {
public:
    /// For the file at `path`, which is empty for pasted text.
    explicit MeaningMemory(QString path);

    /// Whether that very file was given meanings as a grid of symbols.
    [[nodiscard]] bool knowsAsSymbols() const;
    /// Those of that file, or else of the latest with the same tileset or nearly the same symbols. The rest
    /// are guessed.
    [[nodiscard]] Meanings meaningsFor(const ForeignMap& map) const;

    /// `legend` is the level's, which may have been edited since the import.
    void remember(const Import& import, const Legend& legend) const;

private:
    QString path_;
    QStringList entries_; ///< JSON objects, the latest first.
};

} // namespace dunzou::ui
