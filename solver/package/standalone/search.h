#pragma once

/// Dijkstra's algorithm over the hero's whole state: his cell, keys and gauge, and the kinds of tower that he
/// has paid. A state is dropped if an earlier one on its cell is as good in every way.
///
/// What a step costs depends only on the cell that it enters, so states arrive on a cell best first. They can
/// therefore be compared as they join the queue, as in a breadth-first search.
class Search {
public:
    /// Unless it `needsPath`, the route that it gives has only its score.
    Search(const Terrain& terrain, Problem::Queue queue, bool needsPath)
        : terrain_(terrain), rules_(terrain.level().rules), harm_(terrain, {}), queue_(queue),
          needsPath_(needsPath), hasOneMerit_(queue == Problem::Queue::Exact && terrain.harmful() == 0 &&
                                              terrain.usefulKeys() == 0 &&
                                              (!terrain.fire().exists() || terrain.starts().size() == 1)),
          marks_(terrain.level().size(), 0) {}

    Optional<Route> bestRoute() {
        for (const Position start : terrain_.starts())
            offer({terrain_.heroOn(start), terrain_.surchargeOn(start), none});
        while (!waiting_.empty()) {
            std::vector<Label> labels;
            labels.swap(waiting_.begin()->second);
            waiting_.erase(waiting_.begin());
            lastLine_ = nullptr;
            for (const Label& label : labels) {
                if (needsPath_)
                    trail_.push_back({label.hero.at, label.previous});
                if (terrain_.isGoal(label.hero.at))
                    return Route{label.score(), lastPath()};
                expand(label);
            }
        }
        return nothing;
    }

private:
    /// Links count from 1.
    using Link = std::uint32_t;
    static constexpr Link none = 0;

    using Turn = std::pair<std::int64_t, std::int64_t>;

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

    /// Marks the state's cell, unless an earlier state there is as good.
    bool mark(const Label& label) {
        Link& mark = marks_[label.hero.at];
        if (queue_ != Problem::Queue::Exact)
            return exchanged(mark, Link{1}) == 0;
        // A start is not marked, since its seconds are not those of a step.
        if (label.previous == none)
            return true;
        if (!hasOneMerit_)
            return record(mark, label);
        const auto level = static_cast<Link>(label.hero.gauge + 1);
        return exchanged(mark, std::max(mark, level)) < level;
    }

    void offer(const Label& label) {
        const Score score = label.score();
        if ((rules_.timeLimit && score.seconds > rules_.timeLimit->mostSeconds()) ||
            (rules_.maxDamage && score.damage > *rules_.maxDamage) || !mark(label))
            return;
        ++offers_;
        const Turn turn = queue_ == Problem::Queue::Exact
                              ? rank(score, rules_.objective)
                              : Turn(queue_ == Problem::Queue::Quickest ? score.seconds
                                     : queue_ == Problem::Queue::LastIn ? -offers_
                                                                        : 0,
                                     0);
        if (lastLine_ == nullptr || turn != lastTurn_)
            lastLine_ = &waiting_[lastTurn_ = turn];
        lastLine_->push_back(label);
    }

    void stepTo(const Label& label, Position to) {
        // Most steps end here, which keeps the search quick on a judge that does not optimise.
        if (hasOneMerit_) {
            const Piece& piece = terrain_.pieceAt(to);
            if (piece.wall ||
                (piece.portal != Portal::Forced &&
                 static_cast<int>(marks_[to]) > gauge::after(label.hero.gauge, piece, rules_.gauge)))
                return;
        }
        Label moved{label.hero, label.surcharge, needsPath_ ? static_cast<Link>(trail_.size()) : 1};
        if (harm_.step(moved.hero, to))
            offer(moved);
    }

    void expand(const Label& label) {
        const Position at = label.hero.at;
        for (const Position move : moves) {
            const Position to{at.row + move.row, at.column + move.column};
            if (marks_.contains(to))
                stepTo(label, to);
        }
        // All portals of a symbol lead to the same cells, so they share a list. A start stays out of it,
        // since its own cell has had no effect on the hero.
        const Symbol symbol = terrain_.level().cells[at];
        if (terrain_.pieceAt(at).portal == Portal::Optional &&
            (label.previous == none || record(newestThrough_[symbol], label))) {
            for (const Position to : terrain_.portals().groups().at(symbol).cells) {
                if (to != at)
                    stepTo(label, to);
            }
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
    bool needsPath_;
    bool hasOneMerit_; ///< States on a cell differ only in their gauge.
    std::map<Turn, std::vector<Label>> waiting_;
    std::vector<Label>* lastLine_ = nullptr; ///< The one that was last added to, whose turn is `lastTurn_`.
    Turn lastTurn_;
    std::int64_t offers_ = 0;
    std::vector<Merits> records_;
    std::vector<Link> spare_;
    /// By cell, 0 until it is reached. Then its newest record; or with one merit, 1 more than the fullest
    /// gauge.
    Grid<Link> marks_;
    std::map<Symbol, Link> newestThrough_;

    std::deque<Step> trail_;
};
