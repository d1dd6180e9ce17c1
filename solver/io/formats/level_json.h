#pragma once

#include "solver/io/formats/json_reader.h"
#include "solver/rules/level.h"

/// Pieces and rules in JSON, as documents and problem files both spell them.
namespace dunzou {

/// "SR" is two symbols, and "a-j" ten. Reads a string.
[[nodiscard]] std::string readSymbols(JsonReader& json);

/// Pieces as they are collected from one or more JSON objects, each entry replacing what was there. An entry
/// of `false` takes it away.
class PieceList {
public:
    /// Told of a trait that a piece cannot hold, and of the entry's symbols.
    using OtherTrait =
        std::function<void(const std::string& key, std::size_t keyOffset, const std::string& symbols)>;

    explicit PieceList(Legend::Pieces first = {}) : pieces(std::move(first)) {}

    void read(JsonReader& json, const OtherTrait& readOther);
    /// Fails, naming the entry, on a door without its key or on too many keys or towers.
    [[nodiscard]] Legend finish(const JsonReader& json) const;

    Legend::Pieces pieces;

private:
    std::map<Symbol, std::size_t> offsets_;
    std::size_t lastOffset_ = 0;
};

/// `{"wall": true, "range": 2, "damage": 1}`: only the traits that differ from floor's.
[[nodiscard]] std::string jsonOf(const Piece& piece);

/// Reads the value of `damage`, `objective` or `max_damage`. False, with nothing read, for any other key.
[[nodiscard]] bool readDamageRule(JsonReader& json, const std::string& key, Rules& rules);

/// Reads `{"below": X}` or `{"at_most": X}` up to X, which `readValue` reads. True for the former.
bool readLimit(JsonReader& json, const std::function<void()>& readValue);

/// Of a time limit, and of any other number in a case.
inline constexpr std::int64_t maxFieldValue = 999'999'999'999;

} // namespace dunzou
