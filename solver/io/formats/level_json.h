#pragma once

#include "solver/io/formats/json.h"
#include "solver/io/formats/json_writer.h"
#include "solver/rules/level.h"

/// Pieces and rules in JSON, as documents and problem files both spell them.
namespace dunzou {

/// Reads a string, in which "SR" is two symbols and "a-j" is ten.
[[nodiscard]] std::string readSymbols(Json json);

/// Pieces as they are collected from one or more JSON objects, each entry replacing what was there. An entry
/// of `false` takes it away.
class PieceList {
public:
    /// Called for a member that is no trait of a piece, with the entry's symbols.
    using OtherTrait = std::function<void(Json member, const std::string& symbols)>;

    explicit PieceList(Legend::Pieces first = {}) : pieces(std::move(first)) {}

    void read(Json json, const OtherTrait& readOther);
    /// Fails, naming the entry, on a door or a gate without its key or switch, or on too many keys, switches
    /// or towers. `owner` is blamed if no list was read.
    [[nodiscard]] Legend finish(Json owner) const;

    Legend::Pieces pieces;

private:
    std::map<Symbol, Json> entries_;
    std::optional<Json> lastList_;
};

/// Writes the members of a piece's object: its name, and the traits that differ from floor's.
void writeTraits(const Piece& piece, JsonWriter& json);

/// Reads the member `damage`, `objective` or `max_damage`. Returns false for any other.
[[nodiscard]] bool readDamageRule(Json member, Rules& rules);

struct JsonLimit {
    Json value;
    bool isStrict = false;
};

/// Reads `{"below": X}`, which is strict, or `{"at_most": X}`.
[[nodiscard]] JsonLimit readLimit(Json json);

/// Of a time limit, and of any other number in a case.
inline constexpr std::int64_t maxFieldValue = 999'999'999'999;

} // namespace dunzou
