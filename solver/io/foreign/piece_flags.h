#pragma once

#include "solver/io/foreign/meanings.h"
#include "solver/io/formats/map_file.h"

class QCommandLineParser;

namespace dunzou {

/// `--piece` and `--layer`: meanings as the command line gives them.
class PieceFlags {
public:
    static void addOptions(QCommandLineParser& parser);

    PieceFlags() = default;
    /// Throws a Diagnostic on a value that is not SYMBOL=MEANING.
    explicit PieceFlags(const QCommandLineParser& parser);

    /// Has a file read by these flags, if any were given.
    [[nodiscard]] ReadOptions appliedTo(ReadOptions options) const;

    /// A token means what a flag says, or else what its file states, or else what `other` does, or else what
    /// it does in a bare grid. Throws a Diagnostic that lists those left over. An object with no meaning is
    /// decoration, and a note names it.
    [[nodiscard]] Meanings meaningsFor(const ForeignMap& map, std::vector<Diagnostic>& notes) const;

private:
    [[nodiscard]] std::map<QString, bool> chooseLayers(const ForeignMap& map) const;
    [[nodiscard]] std::map<QString, Hint> piecesByKey(const ForeignMap& map) const;

    std::vector<std::pair<QString, Hint>> pieces_;
    std::optional<Hint> other_;
    QStringList layers_;
};

} // namespace dunzou
