#pragma once

#include "solver/io/formats/local_files.h"
#include "solver/io/formats/ruleset.h"
#include "solver/rules/level.h"
#include "solver/rules/progress.h"
#include "solver/text/diagnostic.h"

#include <QStringList>

#include <memory>
#include <stop_token>

namespace dunzou {

inline constexpr int maxCases = 100'000;
inline constexpr std::int64_t maxFileBytes = std::int64_t{256} << 20;

/// Messages about those two limits.
[[nodiscard]] QString tooManyCases();
[[nodiscard]] QString fileTooLarge();

class FileFormat;
struct ForeignMap;
struct Import;
struct Meanings;

/// Formats live as long as the program.
using Format = const FileFormat*;
[[nodiscard]] Format dunzouFormat();
[[nodiscard]] Format gridFormat();
[[nodiscard]] Format movingAiFormat();
/// A grid in symbols that have to be given their meanings.
[[nodiscard]] Format symbolsFormat();
[[nodiscard]] Format tmxFormat();
[[nodiscard]] Format tmjFormat();

/// Maps are shared and never changed in place, so any thread may keep and read them.
using LevelPointer = std::shared_ptr<const Level>;
using Cases = std::vector<LevelPointer>;
using ImportPointer = std::shared_ptr<const Import>;

/// A legend's pieces as PNG pictures. The solver draws nothing, so its caller brings them.
struct TilePictures {
    QByteArray sheet;        ///< All of them, for the tileset's file.
    QList<QByteArray> tiles; ///< One for each piece, for a map that must hold its pictures itself.
};

/// What goes along with a level in a Tiled map.
struct TiledExtras {
    QString picture; ///< The name of the tileset's file, if it has one.
    TilePictures pictures;
    std::vector<Position> route;
};

/// How a file sets out its cases, kept so that saving gives back the same.
struct Layout {
    bool crlf = false;
    bool finalNewline = true;
    std::vector<int> blankLinesBefore; ///< One entry a case; the last also serves for cases added later.
    std::optional<int> blankLinesBeforeZeros;
    int blankLinesAtEnd = 0;
    std::optional<Ruleset> shared; ///< What a document says once for all its maps.
    QStringList linkedFiles;       ///< The tilesets, templates, pictures and project that were read with it.
    QString folder;                ///< A document's links count from there. Without one they are absolute.
    TiledExtras tiled;
};

struct MapFile {
    Format format = dunzouFormat();
    Cases cases;
    Layout layout;
    std::vector<Diagnostic> notes;   ///< What was skipped or repaired, and what is past a judge's limits.
    std::optional<Diagnostic> doubt; ///< The note, if any, that a person should confirm.
    std::optional<Diagnostic>
        rivalNote;                   ///< The note, if any, that names formats which would answer otherwise.
    std::optional<Place> unreadable; ///< The first byte that is not text in the file's encoding.
    bool isReshaped = false;         ///< It is not in its format's own shape.
    bool breaksPromise = false;      ///< It is past the judge's limits, or breaks a promise about symbols.
    bool repaired = false;           ///< The text was not clean.
    bool textSkipped = false;        ///< It held headings, answers or the like, which saving would not write.
};

struct ReadOptions {
    Format format = nullptr; ///< Detected if not given.
    bool salvage = false;    ///< Go on after an error, to collect the later cases that are whole.
    std::stop_token stop;    ///< Reading throws Cancelled when it is triggered.
    Progress progress;
    QString folder;  ///< Where the files that a map refers to are sought. With none, no other file is read.
    QString path;    ///< Of the file that is read, if it is a plain one.
    DiskStamp stamp; ///< From before it was read.
    bool isForeign = false; ///< Its symbols are to be given meanings, even if they could be ours.
    /// For a foreign map. It may throw a Diagnostic; without it, a symbol of no evident meaning is refused.
    std::function<Meanings(const ForeignMap& map, std::vector<Diagnostic>& notes)> chooseMeanings;
    /// Is told of each case as soon as it has been read. With no `format`, a later reading may start afresh.
    std::function<void(const LevelPointer& map)> onCase;
};

struct ReadResult {
    MapFile file; ///< After an error, it holds the cases that were whole.
    std::optional<Diagnostic> error;
    std::vector<Format> choices; ///< If several formats fit: all of them. With no error, the first was taken.
    QString excerpt;             ///< The offending line, or the part of it around the error.
    int excerptColumn = 0;       ///< Where the error lies in the excerpt, from 0.
};

} // namespace dunzou
