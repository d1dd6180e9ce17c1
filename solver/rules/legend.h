#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/mask.h"
#include "solver/rules/piece.h"
#ifndef DUNZOU_STANDALONE
#include "solver/rules/features.h"
#endif

#include <array>
#include <functional>
#include <map>
#include <memory>

namespace dunzou {

constexpr int maxKeys = 16;
constexpr int maxTowerKinds = 32;
constexpr int maxSwitches = 16;

/// The symbols whose pieces pass the test, which may be a pointer to a member.
template <class Test>
std::string symbolsWhere(const std::map<Symbol, Piece>& pieces, Test test) {
    std::string symbols;
    for (const auto& entry : pieces) {
        if (std::ref(test)(entry.second))
            symbols += entry.first;
    }
    return symbols;
}

/// The pieces with each pattern cut to this length, or filled up to it with `0`s.
inline std::map<Symbol, Piece> withPeriod(std::map<Symbol, Piece> pieces, std::int64_t seconds) {
    const auto fit = [=](Pattern& pattern) {
        pattern.resize(pattern.empty() ? 0 : static_cast<std::size_t>(seconds), '0');
    };
    for (auto& entry : pieces) {
        fit(entry.second.open);
        if (entry.second.tower)
            fit(entry.second.tower->active);
    }
    return pieces;
}

/// Gives symbols their meaning. A legend never changes, and is cheap to copy.
class Legend {
public:
    using Pieces = std::map<Symbol, Piece>;

#ifdef DUNZOU_STANDALONE
    explicit Legend(Pieces pieces) : tables_(std::make_shared<Tables>(std::move(pieces))) {}
    Legend() : Legend(Pieces()) {}
#else
    /// `.` is floor, `#` a wall, `1` to `9` monsters and `A` to `E` towers.
    Legend();
    /// Throws std::invalid_argument on no pieces, a trait past the limits, traits that make no sense
    /// together, or a door or a gate whose key or switch is none.
    explicit Legend(Pieces pieces);

    /// A copy with one piece added or replaced.
    [[nodiscard]] Legend with(Symbol symbol, Piece piece) const;
    /// The plainest piece that can be walked on, which is what erasing leaves.
    Symbol floor() const { return floor_; }
    /// A wall that has no other trait.
    Optional<Symbol> wall() const { return wall_; }
    /// The features that a level has by holding the symbol, whatever else it holds.
    FeatureSet featuresOf(Symbol symbol) const { return tables_->features[symbol & 127]; }

    friend bool operator==(const Legend& a, const Legend& b) {
        return a.tables_ == b.tables_ || a.pieces() == b.pieces();
    }
#endif

    const Pieces& pieces() const { return tables_->pieces; }
    bool has(Symbol symbol) const { return entryOf(symbol).piece != &tables_->unknown; }
    /// A symbol that the legend does not have is a wall.
    const Piece& operator[](Symbol symbol) const { return *entryOf(symbol).piece; }

    const std::string& symbols() const { return tables_->symbols; }
    /// The symbols of the keys, and those of the towers, in the order of their bits in a Mask.
    const std::string& keys() const { return tables_->keys; }
    const std::string& kinds() const { return tables_->kinds; }
    /// The symbol's own bit, or 0 if it is no key; likewise for a tower.
    Mask keyBit(Symbol symbol) const { return entryOf(symbol).keyBit; }
    Mask kindBit(Symbol symbol) const { return entryOf(symbol).kindBit; }
    Mask allKinds() const { return static_cast<Mask>((std::uint64_t{1} << kinds().size()) - 1); }

    const Tower& towerOf(int kind) const { return *(*this)[kinds()[kind]].tower; }
    /// What paying each of these kinds once costs.
    int damageOf(Mask paid) const {
        int damage = 0;
        forEachBit(paid, [&](int kind) { damage += towerOf(kind).damage; });
        return damage;
    }

private:
    struct Entry {
        const Piece* piece;
        Mask keyBit;
        Mask kindBit;
    };

    struct Tables {
        explicit Tables(Pieces all) : pieces(std::move(all)) {
            unknown.wall = true;
            entries.fill({&unknown, 0, 0});
            for (const auto& each : pieces) {
                const auto enlist = [&](bool belongs, std::string& list) {
                    return belongs ? Mask{1} << ((list += each.first).size() - 1) : 0;
                };
                symbols += each.first;
                entries[static_cast<unsigned char>(each.first)] = {
                    &each.second, enlist(each.second.key, keys), enlist(!!each.second.tower, kinds)};
            }
        }
        Tables(const Tables&) = delete;

        Pieces pieces;
        Piece unknown;
        std::array<Entry, 256> entries;
        std::string symbols;
        std::string keys;
        std::string kinds;
#ifndef DUNZOU_STANDALONE
        std::array<FeatureSet, 128> features;
#endif
    };

    const Entry& entryOf(Symbol symbol) const { return tables_->entries[static_cast<unsigned char>(symbol)]; }

    std::shared_ptr<const Tables> tables_;
#ifndef DUNZOU_STANDALONE
    Symbol floor_ = '.';
    Optional<Symbol> wall_;
#endif
};

} // namespace dunzou
