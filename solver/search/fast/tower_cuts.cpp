#include "solver/search/fast/tower_cuts.h"

#include "solver/rules/mechanics/collectables.h"
#include "solver/rules/mechanics/deadly_towers.h"
#include "solver/rules/mechanics/sentries.h"

#include <queue>
#include <utility>

namespace dunzou {

/// Finds one minimal cut after another. It floods the map from the starts, and lets the hero through the
/// towers at the flood's edge, those with the least damage left first. The towers that would let him reach
/// the target are the cut.
class TowerCuts::Finder {
public:
    Finder(const Terrain& terrain, const std::stop_token& stop)
        : terrain_(terrain), size_(terrain.level().size()), stop_(stop), open_(terrain.walkable()),
          towersOn_(size_), unpaid_(size_), marks_(size_) {
        if (const auto* deadly = terrain.find<DeadlyTowers>())
            open_ -= deadly->cover(stop);
        for (const Position at : terrain.sentries()->standing()) {
            throwIfCancelled(stop);
            const Tower& tower = *terrain.pieceAt(at).tower;
            covers_.push_back(tower.active.empty() && work_ < mostWork / 8
                                  ? cellsCovered(terrain.level(), at, tower)
                                  : Path());
            work_ += std::ssize(covers_.back());
            for (const Position cell : covers_.back())
                towersOn_[cell].push_back(static_cast<int>(damageLeft.size()));
            damageLeft.push_back(tower.damage);
        }
    }

    /// A cut between the starts and the target, or else the goals, among the towers that have damage left. It
    /// is empty if there is none, or if the search for cuts has taken long enough.
    std::vector<int> nextCut(std::optional<Position> target) {
        work_ += static_cast<std::int64_t>(size_.area());
        if (work_ > mostWork)
            return {};
        target_ = target;
        std::ranges::fill(marks_.values(), Mark::None);
        std::ranges::fill(unpaid_.values(), 0);
        isListed_.assign(covers_.size(), false);
        waiting_ = {};
        for (int tower = 0; tower < std::ssize(covers_); ++tower)
            count(tower, damageLeft[tower] > 0 ? 1 : 0);
        if (!floodFrom(terrain_.starts()))
            return {};
        std::vector<int> cut;
        while (!waiting_.empty()) {
            const int tower = waiting_.top().second;
            waiting_.pop();
            count(tower, -1);
            Path freed;
            std::ranges::copy_if(covers_[tower], std::back_inserter(freed), [this](Position at) {
                return marks_[at] == Mark::Edge && unpaid_[at] == 0;
            });
            if (!floodFrom(std::move(freed))) {
                count(tower, 1);
                cut.push_back(tower);
            }
        }
        return cut;
    }

    std::vector<int> damageLeft;

private:
    enum class Mark : std::uint8_t { None, Edge, Flooded };
    static constexpr std::int64_t mostWork = 40'000'000;

    void count(int tower, int change) {
        work_ += std::ssize(covers_[tower]);
        for (const Position at : covers_[tower])
            unpaid_[at] += change;
    }

    /// Gives false, and takes the flood back, if it reaches the target.
    bool floodFrom(Path flooded) {
        throwIfCancelled(stop_);
        const std::size_t seeds = flooded.size();
        Path edge;
        for (const Position at : flooded)
            marks_[at] = Mark::Flooded;
        for (std::size_t next = 0; next < flooded.size(); ++next, work_ += std::ssize(terrain_.ways())) {
            const Position from = flooded[next];
            if (target_ ? from == target_ : terrain_.isGoal(from)) {
                for (std::size_t i = 0; i < flooded.size(); ++i)
                    marks_[flooded[i]] = i < seeds ? Mark::Edge : Mark::None;
                for (const Position at : edge)
                    marks_[at] = Mark::None;
                return false;
            }
            for (const Way& way : terrain_.ways()) {
                const Position to = from + way.offset;
                if (!way.staysOn(size_, from, to) || marks_[to] != Mark::None || !open_.contains(to))
                    continue;
                marks_[to] = unpaid_[to] == 0 ? Mark::Flooded : Mark::Edge;
                (unpaid_[to] == 0 ? flooded : edge).push_back(to);
            }
        }
        for (const Position at : edge)
            listTowersOn(at);
        return true;
    }

    void listTowersOn(Position at) {
        for (const int tower : towersOn_[at]) {
            if (damageLeft[tower] > 0 && !isListed_[tower]) {
                isListed_[tower] = true;
                waiting_.emplace(damageLeft[tower], tower);
            }
        }
    }

    const Terrain& terrain_;
    Size size_;
    std::stop_token stop_;
    BitGrid open_;
    std::vector<Path> covers_;
    Grid<std::vector<int>> towersOn_;
    Grid<int> unpaid_; ///< How many towers still keep the hero off each cell.
    Grid<Mark> marks_;
    std::vector<bool> isListed_;
    std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> waiting_;
    std::optional<Position> target_;
    std::int64_t work_ = 0;
};

TowerCuts::TowerCuts(const Terrain& terrain, const std::stop_token& stop)
    : firstThing_(terrain.sentries()->firstThing()), cutsOfTower_(terrain.sentries()->standing().size()) {
    // The finder's tables take some 30 bytes a cell.
    constexpr std::size_t largestArea = 1 << 21;
    if (terrain.level().size().area() > largestArea)
        return;
    Finder finder(terrain, stop);
    std::vector<std::optional<Position>> targets(1);
    if (const auto* collectables = terrain.find<Collectables>())
        targets.insert(targets.end(), collectables->cells().begin(), collectables->cells().end());
    for (const std::optional<Position>& target : targets) {
        for (std::vector<int> cut; !(cut = finder.nextCut(target)).empty();) {
            const int weight = finder.damageLeft[std::ranges::min(
                cut, {}, [&](int tower) { return finder.damageLeft[tower]; })];
            for (const int tower : cut) {
                finder.damageLeft[tower] -= weight;
                cutsOfTower_[tower].push_back(static_cast<int>(weights_.size()));
            }
            weights_.push_back(weight);
            total_ += weight;
        }
    }
    lastCountedIn_.resize(weights_.size());
    lastDamage_ = total_;
}

std::int64_t TowerCuts::damageAfter(const ThingSet& paid) {
    if (paid == lastPaid_)
        return lastDamage_;
    lastPaid_ = paid;
    lastDamage_ = total_;
    ++calls_;
    paid.forEach([this](int thing) {
        if (thing < firstThing_ || thing - firstThing_ >= std::ssize(cutsOfTower_))
            return;
        for (const int cut : cutsOfTower_[thing - firstThing_])
            lastDamage_ -= std::exchange(lastCountedIn_[cut], calls_) != calls_ ? weights_[cut] : 0;
    });
    return lastDamage_;
}

} // namespace dunzou
