#include "solver/search/fast/portal_walk.h"

#include "solver/rules/bits/symbol_set.h"
#include "solver/search/fast/bucket_ring.h"
#include "solver/search/fast/claims.h"

namespace dunzou {
namespace {

class PortalWalk {
public:
    PortalWalk(const Terrain& terrain, const std::stop_token& stop)
        : level_(terrain.level()), stop_(stop), start_(terrain.starts().front()),
          goal_(terrain.goals().front()), costs_(level_, terrain.walkable(), stop) {
        SymbolSet(terrain.symbolsWhere([](const Piece& piece) { return piece.portal == Portal::Optional; }))
            .cellsIn(level_.cells, stop)
            .forEach([this](Position at) {
                throwIfCancelled(stop_);
                const Index cell = costs_.lattice.indexOf(at);
                costs_.seconds[cell] |= isPortal;
                unclaimed_[level_.cells[at]].push_back(cell);
            });
    }

    std::optional<Route> run() && {
        std::uint8_t* const notes = costs_.seconds.data();
        const Index last = costs_.lattice.indexOf(goal_);
        Claims claims(costs_, costs_.lattice.indexOf(start_), stop_);
        BucketRing ring(costs_.lattice.indexOf(start_));
        const auto enter = [notes](Index cell, unsigned move) {
            return std::exchange(notes[cell], (notes[cell] & isPortal) | move) & ~isPortal;
        };
        std::vector<Index> portals;
        const auto settle = [&](Index cell) {
            if ((notes[cell] & isPortal) != 0)
                portals.push_back(cell);
            return cell != last;
        };
        std::int64_t now = 0;
        for (; claims.spreadFrom(ring.takeDue(), settle); portals.clear()) {
            throwIfCancelled(stop_);
            for (const Claims::Claim claim : claims.claimed())
                ring.push(enter(Claims::cellOf(claim), Claims::moveOf(claim)), Claims::cellOf(claim));
            for (const Index portal : portals) {
                const Position at = costs_.lattice.positionOf(portal);
                for (const Index other : std::exchange(unclaimed_[level_.cells[at]], {})) {
                    firstSettled_[level_.cells[at]] = at;
                    if (claims.claim(other))
                        ring.pushLate(enter(other, jump), other);
                }
            }
            const unsigned passed = ring.advance();
            if (passed == 0)
                return std::nullopt;
            now += passed;
        }
        return Route{{0, now}, trace()};
    }

private:
    /// A cell's note has the seconds to enter it while it is open, and then the move that led into it.
    static constexpr unsigned isPortal = 0x80;
    static constexpr unsigned jump = fourWays.size();

    [[nodiscard]] Path trace() const {
        Path path{goal_};
        while (path.back() != start_) {
            const unsigned move = costs_.seconds[costs_.lattice.indexOf(path.back())] & ~isPortal;
            path.push_back(move == jump ? firstSettled_[level_.cells[path.back()]]
                                        : path.back() - fourWays[move]);
        }
        std::ranges::reverse(path);
        return path;
    }

    const Level& level_;
    std::stop_token stop_;
    Position start_;
    Position goal_;
    StepCosts costs_;
    std::array<std::vector<Index>, 128> unclaimed_; ///< By symbol.
    std::array<Position, 128> firstSettled_{};
};

} // namespace

std::optional<Route> quickestWithPortals(const Terrain& terrain, const std::stop_token& stop) {
    return PortalWalk(terrain, stop).run();
}

} // namespace dunzou
