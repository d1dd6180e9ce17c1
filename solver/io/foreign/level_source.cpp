#include "solver/io/foreign/level_source.h"

#include "solver/io/foreign/guesses.h"
#include "solver/io/foreign/piece_flags.h"
#include "solver/rules/transform.h"

namespace dunzou {

std::size_t LevelSource::bytes() const {
    return base().size().area() * (1 + (import ? import->source->layers.size() * sizeof(Token::Index) : 0));
}

ImportPointer importOf(const Level& level) {
    return level.source ? level.source->import : nullptr;
}

bool fitsSource(const Level& level) {
    return level.source && level.size() == level.source->base().size();
}

bool isLinked(const Level& level) {
    return fitsSource(level) && !level.source->path.isEmpty();
}

bool isProvisional(const Level& level) {
    return level.source && (level.source->import ? level.source->import->isProvisional(level)
                                                 : level.source->stored->isProvisional);
}

bool isAnyProvisional(const Cases& levels) {
    return std::ranges::any_of(levels, [](const LevelPointer& level) { return isProvisional(*level); });
}

std::shared_ptr<const LevelSource> sourceWith(Import import, const Level& level) {
    return std::make_shared<const LevelSource>(
        LevelSource{.import = std::make_shared<const Import>(std::move(import)),
                    .path = level.source->path,
                    .files = level.source->files});
}

void addImport(ForeignMap map, Reading& reading) {
    addGuesses(map);
    const auto read = std::make_shared<const ForeignMap>(std::move(map));
    const ReadOptions& options = reading.options();
    Meanings meanings = options.chooseMeanings ? options.chooseMeanings(*read, reading.file().notes)
                                               : PieceFlags().meaningsFor(*read, reading.file().notes);
    LevelSource source{.import = std::make_shared<const Import>(read, std::move(meanings), options.stop)};
    if (read->kind == ForeignMap::Kind::Tiled && !options.path.isEmpty()) {
        source.path = options.path;
        source.files[options.path] = options.stamp;
        for (const QString& path : reading.file().layout.linkedFiles)
            source.files[path] = DiskStamp::of(path);
    }
    Level level = source.import->level;
    level.source = std::make_shared<const LevelSource>(std::move(source));
    reading.addCase(std::move(level), {});
}

Level withEditsKept(const Level& edited, std::shared_ptr<const LevelSource> after) {
    const Level& before = edited.source->base();
    const Level& now = after->base();
    Level merged = withCells(edited, now.cells);
    merged.legend = now.legend;
    const Position shift = edited.source->origin() - after->origin();
    for (const Position at : edited.cells.positions()) {
        if (edited.cells[at] != before.cells[at] && merged.cells.contains(at + shift))
            merged.cells[at + shift] = edited.cells[at];
    }
    for (const auto end : {&Level::start, &Level::goal}) {
        const std::optional<Position>& placed = edited.*end;
        if (placed == before.*end || (placed && !merged.cells.contains(*placed + shift)))
            merged.*end = now.*end;
        else
            merged.*end = placed ? std::optional(*placed + shift) : std::nullopt;
    }
    // The guards that the file gave follow it, and those that were drawn or changed stay.
    const auto isAmong = [](const Guard& guard, const Level& level) {
        return std::ranges::count(level.guards, guard) > 0;
    };
    merged.guards = now.guards;
    std::erase_if(merged.guards,
                  [&](const Guard& guard) { return isAmong(guard, before) && !isAmong(guard, edited); });
    for (Guard guard : edited.guards) {
        if (isAmong(guard, before) || !merged.legend[guard.piece].tower || merged.guards.size() == maxGuards)
            continue;
        for (Position& at : guard.path)
            at = {std::clamp(at.row + shift.row, 0, merged.size().rows - 1),
                  std::clamp(at.column + shift.column, 0, merged.size().columns - 1)};
        if (std::ranges::all_of(guard.path, [&](Position at) {
                return merged.size().containsBeside(guard.path.front(), at);
            }))
            merged.guards.push_back(std::move(guard));
    }
    merged.source = std::move(after);
    return merged;
}

} // namespace dunzou
