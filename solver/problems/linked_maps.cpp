#include "solver/problems/linked_maps.h"

#include "solver/io/formats/format.h"
#include "solver/io/tiled/tiled_format.h"
#include "solver/problems/map_files.h"
#include "solver/text/text.h"

namespace dunzou {

Level withMapReread(const Level& level, const std::stop_token& stop) {
    const LevelSource& source = *level.source;
    if (source.files.empty() || !QFileInfo(source.path).isFile())
        throw Diagnostic{{}, Text::tr("it was not found among the local files")};
    const auto chooseMeanings = [&](const ForeignMap& map, auto& /*notes*/) {
        Meanings known = source.lastingMeanings();
        known.legend = level.legend;
        return withGuesses(map, std::move(known));
    };
    const ReadResult result =
        readMapFile(source.path, {.stop = stop, .isForeign = true, .chooseMeanings = chooseMeanings});
    if (!isTiled(result.file.format) && (!result.error || QFileInfo(source.path).isReadable()))
        throw Diagnostic{{}, Text::tr("it is no Tiled map")};
    if (result.error)
        throw Diagnostic(*result.error);
    return withEditsKept(level, result.file.cases.front()->source);
}

QString describeUnreadMap(const LevelSource& source, const QString& cause) {
    return Text::tr("the level is as it was last seen, since its Tiled map %1 cannot be read: %2")
        .arg(Text::visible(source.fileName()), cause);
}

void followLinks(MapFile& document, const std::stop_token& stop) {
    constexpr std::size_t mostNotes = 8;
    std::int64_t bytesLeft = 4 * maxFileBytes;
    for (int index = 0; index < std::ssize(document.cases); ++index) {
        if (!document.cases[index]->source)
            continue;
        Level level = *document.cases[index];
        QString note;
        try {
            if (bytesLeft < 0)
                throw Diagnostic{{}, Text::tr("the document's maps are too large together")};
            Level followed = withMapReread(level, stop);
            bytesLeft -= static_cast<std::int64_t>(followed.source->bytes()) +
                         followed.source->files.at(followed.source->path).size;
            // Without its tileset, say, the map gives a level with no ends, which is less than the document
            // holds.
            if (const Token* unknown = importOf(followed)->firstUnknown();
                unknown != nullptr && (level.start || level.goal || holds(level, &Piece::start))) {
                LevelSource unread = *level.source;
                unread.files = followed.source->files;
                level.source = std::make_shared<const LevelSource>(std::move(unread));
                throw Diagnostic{{}, unknown->whyUnknown};
            }
            level = std::move(followed);
        } catch (const Diagnostic& error) {
            LevelSource unread = *level.source;
            unread.fault = error.message;
            for (auto& [path, stamp] : unread.files)
                stamp = DiskStamp::of(path);
            note = describeUnreadMap(unread, unread.fault);
            level.source = std::make_shared<const LevelSource>(std::move(unread));
        }
        if (note.isEmpty() && isProvisional(level))
            note = Text::tr("the answer is provisional, since some meanings of %1 are guesses")
                       .arg(Text::visible(level.source->fileName()));
        if (!note.isEmpty() && document.notes.size() < mostNotes)
            document.notes.push_back({{}, describe(Misfit{.message = note, .caseIndex = index})});
        for (const auto& [path, stamp] : level.source->files)
            document.layout.linkedFiles << path;
        document.cases[index] = std::make_shared<const Level>(std::move(level));
    }
    document.layout.linkedFiles.removeDuplicates();
}

} // namespace dunzou
