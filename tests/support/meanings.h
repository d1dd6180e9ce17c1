#pragma once

#include "solver/io/foreign/import.h"
#include "solver/io/foreign/piece_flags.h"
#include "tests/support/files.h"
#include "tests/support/printing.h"

#include <QCommandLineParser>

namespace dunzou::test {

/// As the editor reads a file that it has not seen.
inline ReadOptions guessing() {
    return {.chooseMeanings = [](const ForeignMap& map, std::vector<Diagnostic>& /*notes*/) {
        return withGuesses(map, {.legend = map.settings.legend});
    }};
}

/// As the command line reads with these values of `--piece` and `--layer`.
inline ReadOptions flagged(const QStringList& pieces, const QStringList& layers = {}) {
    QCommandLineParser parser;
    PieceFlags::addOptions(parser);
    QStringList arguments{"test"};
    for (const QString& piece : pieces)
        arguments << "--piece" << piece;
    for (const QString& layer : layers)
        arguments << "--layer" << layer;
    parser.parse(arguments);
    return PieceFlags(parser).appliedTo({});
}

/// The rows with `$` and `!` at the ends, or the refusal.
inline QString sketchOf(const ReadResult& result) {
    if (result.error)
        return result.error->message;
    Level map = *result.file.cases.front();
    for (const auto& [end, mark] : {std::pair{map.start, '$'}, {map.goal, '!'}}) {
        if (end)
            map.cells[*end] = mark;
    }
    return rowsOf(map);
}

inline QString notesOf(const ReadResult& result) {
    QStringList messages;
    for (const Diagnostic& note : result.file.notes)
        messages << note.message;
    return messages.join('\n');
}

} // namespace dunzou::test
