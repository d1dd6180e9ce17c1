#pragma once

/// Dijkstra's algorithm over the hero's whole state: his cell, keys and gauge, and the kinds of tower that he
/// has paid. A state is dropped if an earlier one on its cell is as good in every way.
class Search {
public:
    Search(const Terrain& terrain, Problem::Queue queue)
        : terrain_(terrain), rules_(terrain.level().rules), harm_(terrain, {}), queue_(queue),
          newestOn_(terrain.level().size(), none), isVisited_(terrain.level().size(), 0) {}

    Optional<Route> bestRoute() {
        for (const Position start : terrain_.starts())
            offer({terrain_.heroOn(start), terrain_.surchargeOn(start), none});
        while (!waiting_.empty()) {
            std::deque<Label>& first = waiting_.begin()->second;
            const Label label = first.front();
            first.pop_front();
            if (first.empty())
                waiting_.erase(waiting_.begin());
            if (!record(newestOn_[label.hero.at], label))
                continue;
            trail_.push_back({label.hero.at, label.previous});
            if (terrain_.isGoal(label.hero.at))
                return Route{label.score(), lastPath()};
            expand(label);
        }
        return nothing;
    }

private:
    /// Links count from 1.
    using Link = std::uint32_t;
    static constexpr Link none = 0;

    struct Label {
        HeroState hero;
        int surcharge; ///< The seconds that the rules add for its start.
        Link previous;

        Score score() const { return hero.score + Score{0, surcharge}; }
    };

    struct Step {
        Position at;
        Link previous;
    };

    /// What a state has going for it, beside the measure that the search is ordered by.
    struct Merits {
        std::int64_t secondMeasure;
        int timeInHand; ///< Against the fire.
        Mask paid;
        Mask keys;
        int gauge;
        Link older;

        bool areAsGoodAs(const Merits& other) const {
            return includes(keys, other.keys) && gauge >= other.gauge && includes(other.paid, paid) &&
                   secondMeasure <= other.secondMeasure && timeInHand >= other.timeInHand;
        }
    };

    Merits meritsOf(const Label& label) const {
        const bool mayOvertake = rules_.damage == DamageRule::OncePerKind || rules_.timeLimit ||
                                 rules_.maxDamage || terrain_.fire().exists();
        return {mayOvertake && terrain_.harmful() != 0 ? rank(label.score(), rules_.objective).second : 0,
                terrain_.fire().exists() ? label.surcharge : 0,
                label.hero.paid,
                label.hero.keys & terrain_.usefulKeys(),
                label.hero.gauge,
                none};
    }

    bool isBeaten(Link newest, const Merits& merits) const {
        while (newest != none && !records_[newest - 1].areAsGoodAs(merits))
            newest = records_[newest - 1].older;
        return newest != none;
    }

    /// Adds it to a place's list, unless it is beaten there.
    bool record(Link& newest, const Label& label) {
        Merits merits = meritsOf(label);
        if (isBeaten(newest, merits))
            return false;
        for (Link* link = &newest; *link != none;) {
            Merits& earlier = records_[*link - 1];
            if (merits.areAsGoodAs(earlier))
                spare_.push_back(exchanged(*link, earlier.older));
            else
                link = &earlier.older;
        }
        if (spare_.empty()) {
            records_.emplace_back();
            spare_.push_back(static_cast<Link>(records_.size()));
        }
        merits.older = exchanged(newest, spare_.back());
        records_[newest - 1] = merits;
        spare_.pop_back();
        return true;
    }

    void offer(const Label& label) {
        const Score score = label.score();
        if ((rules_.timeLimit && score.seconds > rules_.timeLimit->mostSeconds()) ||
            score.damage > rules_.maxDamage.value_or(score.damage))
            return;
        if (queue_ == Problem::Queue::Exact) {
            if (!isBeaten(newestOn_[label.hero.at], meritsOf(label)))
                waiting_[rank(score, rules_.objective)].push_back(label);
        } else if (exchanged(isVisited_[label.hero.at], '\1') == 0) {
            std::deque<Label>& line = waiting_[{queue_ == Problem::Queue::Quickest ? score.seconds : 0, 0}];
            line.insert(queue_ == Problem::Queue::LastIn ? line.begin() : line.end(), label);
        }
    }

    void expand(const Label& label) {
        const Position at = label.hero.at;
        const auto stepTo = [&](Position to) {
            Label moved{label.hero, label.surcharge, static_cast<Link>(trail_.size())};
            if (to != at && newestOn_.contains(to) && harm_.step(moved.hero, to))
                offer(moved);
        };
        for (const Position move : moves)
            stepTo(at + move);
        // All portals of a symbol lead to the same cells, so they share a list. A start stays out of it,
        // since its own cell has had no effect on the hero.
        const Symbol symbol = terrain_.level().cells[at];
        if (terrain_.pieceAt(at).portal == Portal::Optional &&
            (label.previous == none || record(newestThrough_[symbol], label))) {
            for (const Position to : terrain_.portals().groups().at(symbol).cells)
                stepTo(to);
        }
    }

    Path lastPath() const {
        Path path;
        for (auto link = static_cast<Link>(trail_.size()); link != none; link = trail_[link - 1].previous) {
            path.push_back(trail_[link - 1].at);
            const auto thrower = terrain_.twinOf(path.back());
            if (thrower && trail_[link - 1].previous != none)
                path.push_back(*thrower);
        }
        std::reverse(path.begin(), path.end());
        return path;
    }

    const Terrain& terrain_;
    const LevelRules& rules_;
    Harm harm_;
    Problem::Queue queue_;
    std::map<std::pair<std::int64_t, std::int64_t>, std::deque<Label>> waiting_;
    std::deque<Merits> records_;
    std::vector<Link> spare_;
    Grid<Link> newestOn_;
    std::map<Symbol, Link> newestThrough_;
    Grid<char> isVisited_;
    std::deque<Step> trail_;
};
