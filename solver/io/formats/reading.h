#pragma once

#include "solver/io/formats/map_file.h"

#include <bitset>

namespace dunzou {

/// The kinds of untidiness that are put right on reading.
enum class Repair {
    LineEnds,
    EndMark,
    FinalNewline,
    BlankLines,
    Spacing,
    Separators,
    Marks,
    Prose,
    LetterCase,
    WideCharacters,
    RunOn,
    NoCount,
    StrayCount,
    NoZeros,
    Unparted,
    NoHeader,
    TerrainLetters,
    UnknownKey,
};

/// One pass over a text: its options, and the file that it fills.
class Reading {
public:
    Reading(const ReadOptions& options, MapFile& file) : options_(options), file_(file) {}

    [[nodiscard]] const ReadOptions& options() const { return options_; }
    [[nodiscard]] MapFile& file() { return file_; }

    /// Each kind is noted once, at the first place where it occurs.
    void note(Repair repair, Place place);
    [[nodiscard]] bool hasNoted(Repair repair) const { return noted_[static_cast<std::size_t>(repair)]; }

    /// Notes that the text could mean something else too.
    void doubt(const Diagnostic& note) { file_.notes.push_back(*(file_.doubt = note)); }

    /// Refuses the file if it cannot take another case, which would begin at `place`.
    void requireRoomForCase(Place place) const;
    /// Refuses a file with bytes that are not text, in a format that could not skip them without a loss.
    void requireUtf8() const;
    /// Adds a whole case, with a note on the first that is past its judge's limits.
    void addCase(Level map, Place place);

    /// Reports progress now and then, and throws Cancelled if asked to.
    void reach(std::size_t offset, std::size_t total) {
        if (offset >= nextReport_)
            report(offset, total);
    }

private:
    void report(std::size_t offset, std::size_t total);

    const ReadOptions& options_;
    MapFile& file_;
    std::bitset<32> noted_;

    std::size_t nextReport_ = 0;
};

/// For a text whose notes nobody is to see.
struct ScratchReading {
    ReadOptions options;
    MapFile file;
    Reading reading{options, file};
};

/// The refusal of bytes that are not text.
[[nodiscard]] Diagnostic notUtf8(Place place);

/// Refuses a side of 0 or past the limit.
void requireValidSide(std::int64_t side, Place place);

} // namespace dunzou
