#include "solver/search/fast/boa_star.h"

#include "solver/rules/filled.h"
#include "solver/search/fast/spread.h"

#include <algorithm>
#include <limits>

namespace dunzou {
namespace {

constexpr std::int64_t unvisited = std::numeric_limits<std::int64_t>::max();

} // namespace

BoaStar::BoaStar(const StepCosts& costs, const Query& query, const SearchOptions& options)
    : costs_(costs), query_(query), options_(options),
      cells_(filled<CellState>(costs.lattice.indexCount(), {{}, query.to ? 0 : unvisited}, options.stop)) {
    if (query.to)
        estimateCostsToGo(*query.to);
    const Index start = costs.lattice.indexOf(query.from);
    const auto [first, second] = rank(cells_[start].toGo, query.order);
    byFirst_.restartAt(first);
    bySecond_.restartAt(second);
    offer({start, 0}, {});
}

void BoaStar::estimateCostsToGo(Position to) {
    goal_ = costs_.lattice.indexOf(to);
    // Walking back from the goal pays for the far cell instead of the goal's.
    const auto correction = [this](Index index) { return costs_.of(*goal_) - costs_.of(index); };
    spreadByDamage(costs_, to, options_.stop, anyStep, [&](Index index, std::int64_t back) {
        cells_[index] = {{back + correction(index).damage, 0}, unvisited};
        return true;
    });
    spreadByTime(costs_, to, options_.stop, [&](Index index, std::int64_t back) {
        cells_[index].toGo.seconds = back + correction(index).seconds;
        return true;
    });
}

bool BoaStar::isDominated(Index cell, std::int64_t second) const {
    return second >= cells_[cell].leastSecond || (goal_ && second >= cells_[*goal_].leastSecond);
}

void BoaStar::offer(Link step, Score score) {
    const Score estimate = score + cells_[step.cell].toGo;
    const auto [first, second] = rank(estimate, query_.order);
    if (estimate.damage > query_.maxDamage || isDominated(step.cell, second))
        return;
    ++queued_;
    // The heuristics are consistent, so neither measure ever falls along a route.
    if (first == byFirst_.level())
        bySecond_.push(second - bySecond_.level(), {second, step});
    else
        byFirst_.push(first - byFirst_.level(), {second, step});
}

bool BoaStar::takeDue() {
    while (true) {
        while (joined_ < joining_.size()) {
            const std::int64_t wait = joining_[joined_].second - bySecond_.level();
            const bool isFar = wait >= LevelQueue<Entry>::bucketCount;
            // A far entry joins only when nothing is near, and then alone.
            if (!isFar || !bySecond_.hasNear())
                bySecond_.push(wait, joining_[joined_++]);
            if (isFar)
                break;
        }
        if (bySecond_.takeDue(due_))
            return true;
        if (!byFirst_.takeDue(joining_))
            return false;
        queued_ -= std::erase_if(
            joining_, [this](const Entry& entry) { return isDominated(entry.step.cell, entry.second); });
        sortByCounting(joining_, scratch_, [](const Entry& entry) { return entry.second; });
        joined_ = 0;
        bySecond_.restartAt(joining_.empty() ? 0 : joining_.front().second);
    }
}

bool BoaStar::isOutOfMemory() const {
    // Twice the size, because a growing vector may hold that much.
    return 2 * queued_ * sizeof(Entry) + steps_.size() * sizeof(Link) + chargedBytes_ > options_.memoryBound;
}

std::optional<BoaStar::Label> BoaStar::next() {
    while ((!due_.empty() || takeDue()) && !isOutOfMemory()) {
        throwIfCancelled(options_.stop);
        const std::int64_t first = byFirst_.level();
        const auto [second, step] = due_.back();
        due_.pop_back();
        --queued_;
        if (isDominated(step.cell, second))
            continue;
        cells_[step.cell].leastSecond = second;
        const auto stepNumber = static_cast<std::uint32_t>(steps_.size());
        steps_.add(step);

        const Score estimate =
            query_.order == Objective::Safest ? Score{first, second} : Score{second, first};
        const Label label{step.cell, estimate - cells_[step.cell].toGo};
        if (step.cell == goal_)
            return label;
        for (const Index offset : costs_.lattice.offsets()) {
            if (const Index neighbour = step.cell + offset; costs_.seconds[neighbour] != 0)
                offer({neighbour, stepNumber}, label.score + costs_.of(neighbour));
        }
        if (!goal_)
            return label;
    }
    return std::nullopt;
}

Path BoaStar::lastPath() const {
    Path path;
    for (std::size_t step = steps_.size() - 1; step != 0; step = steps_[step].previous)
        path.push_back(costs_.lattice.positionOf(steps_[step].cell));
    path.push_back(query_.from);
    std::ranges::reverse(path);
    return path;
}

} // namespace dunzou
