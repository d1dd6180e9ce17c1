#include "solver/search/fast/step_table.h"

#include "solver/rules/filled.h"
#include "solver/rules/mechanics/collectables.h"
#include "solver/rules/traits.h"

#include <memory_resource>
#include <numeric>
#include <ranges>

namespace dunzou {

class StepTable::Builder {
public:
    Builder(const Terrain& terrain, const std::stop_token& stop)
        : terrain_(terrain), level_(terrain.level()), stop_(stop) {}

    std::optional<StepTable> build() && {
        // Whether a slide stops in front of a lift depends on a third cell, and a wall has no kind to wait
        // on.
        if ((terrain_.has(Feature::Slides) && terrain_.has(Feature::Lifts)) ||
            (terrain_.has(Feature::Waits) && terrain_.has(Feature::StartsOnWalls)) || !hasOneSurcharge() ||
            !hasFewThings() || !layOut())
            return std::nullopt;
        markKinds();
        reserve();
        for (const Position start : terrain_.starts())
            addStart(start);
        // The table is to cost no more than a few passes over the map.
        const std::size_t mostTrials = 50'000 + level_.size().area();
        for (std::uint32_t row = 0; row < states_.size(); ++row) {
            throwIfCancelled(stop_);
            addEdgesOf(row);
            if (layers_.size() > mostLayers || table_.costs.size() > mostCosts || trials_ > mostTrials ||
                table_.rows.size() >> rowBits != 0)
                return std::nullopt;
        }
        compareLayers();
        sortEdges();
        return std::move(table_);
    }

private:
    struct CostedEdge {
        int cost;
        std::uint32_t row;
        Edge edge;
    };

    [[nodiscard]] bool hasOneSurcharge() const {
        return std::ranges::all_of(terrain_.starts(), [&](Position start) {
            return terrain_.surchargeOn(start) == terrain_.surchargeOn(terrain_.starts().front());
        });
    }

    /// With more, the tours of the general search do better than all sets of them.
    [[nodiscard]] bool hasFewThings() const {
        constexpr std::size_t mostThings = 3;
        return !terrain_.has(Feature::Collectables) ||
               terrain_.find<Collectables>()->cells().size() <= mostThings;
    }

    /// Takes the step as if it led onto a cell of this kind.
    [[nodiscard]] bool applyOnto(std::size_t kind, State& state, Step step) const {
        if (!examples_[kind])
            return false;
        step.to = *examples_[kind];
        return terrain_.applyOnto(level_.cells[step.to], state, step);
    }

    bool layOut() {
        constexpr int longestReach = 8;
        static_assert((maxMapSide + 2) * (1 + longestReach) * (maxMapSide + longestReach) < 1 << cellBits);
        const Size size = table_.size_ = level_.size();
        const bool climbs = size.floors > 1 && std::ranges::any_of(terrain_.ways(), &Way::isVertical);
        int reach = 1;
        for (const Way& way : terrain_.ways())
            reach = std::max(
                {reach, way.isVertical() ? 0 : std::abs(way.offset.row), std::abs(way.offset.column)});
        if (reach > longestReach)
            return false;
        table_.rowStride_ = size.columns + reach;
        table_.floorStride_ = (size.rowsPerFloor() + reach) * table_.rowStride_;
        table_.origin_ = (climbs ? table_.floorStride_ : reach * table_.rowStride_) + reach;
        table_.kinds = zeroed<Kind>(2 * table_.origin_ + size.floors * table_.floorStride_, stop_);
        return true;
    }

    Kind addKind(std::optional<Position> example) {
        examples_.push_back(example);
        return static_cast<Kind>(examples_.size() - 1);
    }

    /// Each thing to collect is a kind of its own. Each other open symbol is a kind, and another where it
    /// lies under a goal. Plain floor and plain starts share one.
    void markKinds() {
        std::array<Kind, 256> plain{};
        Kind floorKind = blocked;
        for (const Symbol symbol : terrain_.symbols()) {
            const Piece& piece = level_.legend[symbol];
            if (piece.wall || piece.goal || piece.collect)
                continue;
            const bool isFloor = actAlike(piece, {.start = piece.start});
            const Kind kind = isFloor && floorKind != blocked ? floorKind : addKind(std::nullopt);
            plain[static_cast<std::uint8_t>(symbol)] = kind;
            floorKind = isFloor ? kind : floorKind;
        }
        const Size size = level_.size();
        const Symbol* symbols = level_.cells.data();
        for (int floor = 0, rows = size.rowsPerFloor(); floor < size.floors; ++floor) {
            Kind* kinds = &table_.kinds[table_.origin_ + floor * table_.floorStride_];
            for (int row = 0; row < rows; ++row, symbols += size.columns, kinds += table_.rowStride_) {
                throwIfCancelled(stop_);
                std::transform(symbols, symbols + size.columns, kinds,
                               [&](Symbol symbol) { return plain[static_cast<std::uint8_t>(symbol)]; });
            }
        }
        std::array<Kind, 256> underGoal{};
        const auto markGoal = [&](Position at) {
            if (level_.pieceAt(at).collect)
                return;
            Kind& kind = underGoal[static_cast<std::uint8_t>(level_.cells[at])];
            if (kind == blocked)
                kind = addKind(at);
            table_.kinds[table_.cellOf(at)] = kind;
        };
        for (const Position at :
             terrain_.has(Feature::Collectables) ? terrain_.find<Collectables>()->cells() : Path())
            table_.kinds[table_.cellOf(at)] = level_.isWalkable(at) ? addKind(at) : blocked;
        std::ranges::for_each(terrain_.goals(), markGoal);
        for (const Position at : Positions(level_.borderIsGoal ? size : Size())) {
            if (terrain_.isGoal(at))
                markGoal(at);
        }
        for (std::size_t kind = 1; kind < examples_.size(); ++kind) {
            const auto* found = examples_[kind]
                                    ? nullptr
                                    : static_cast<const Kind*>(std::memchr(
                                          table_.kinds.data(), static_cast<int>(kind), table_.kinds.size()));
            if (found != nullptr)
                examples_[kind] = table_.positionOf(static_cast<Cell>(found - table_.kinds.data()));
        }
    }

    void reserve() {
        const std::size_t rows = 2 * examples_.size();
        const std::size_t edges = rows * terrain_.ways().size();
        states_.reserve(rows);
        known_.reserve(rows);
        table_.rows.reserve(rows);
        costed_.reserve(edges);
        table_.targets.reserve(edges * examples_.size());
    }

    /// A start on a wall has no kind, and so gets a row of its own.
    void addStart(Position at) {
        const Cell cell = table_.cellOf(at);
        const Kind kind = table_.kinds[cell];
        table_.starts.emplace_back(
            cell, kind == blocked ? Target{0, layerOf({}), false, false, addRow(terrain_.stateOn(at))}
                                  : targetOf({}, kind));
    }

    std::uint8_t layerOf(const StateBits& bits) {
        const StateBits relevant = terrain_.layout().relevantIn(bits);
        const auto layer = std::ranges::find_if(layers_,
                                                [&](const StateBits& known) {
                                                    return known[0] == relevant[0] && known[1] == relevant[1];
                                                }) -
                           layers_.begin();
        if (layer == std::ssize(layers_))
            layers_.push_back(relevant);
        return static_cast<std::uint8_t>(std::min<std::ptrdiff_t>(layer, mostLayers) + 1);
    }

    std::uint32_t addRow(const std::optional<State>& state) {
        states_.push_back(state);
        table_.rows.emplace_back();
        return static_cast<std::uint32_t>(states_.size() - 1);
    }

    Target targetOf(const StateBits& bits, std::size_t kind) {
        const std::uint8_t layer = layerOf(bits);
        const std::size_t place = (layer - 1) * examples_.size() + kind;
        return place < known_.size() && known_[place].layer != 0 ? known_[place]
                                                                 : addTarget(bits, layer, kind, place);
    }

    Target addTarget(const StateBits& bits, std::uint8_t layer, std::size_t kind, std::size_t place) {
        known_.resize(std::max(known_.size(), layer * examples_.size()));
        const State state{.at = *examples_[kind], .bits = bits};
        if (const std::optional<Step> thrown = terrain_.throwOf(state)) {
            const std::uint32_t first = addThrow(state, *thrown);
            return known_[place] = {0, layer, false, true, first};
        }
        const bool isWon = terrain_.isWon(state);
        return known_[place] = {0, layer, isWon, false, addRow(isWon ? std::nullopt : std::optional(state))};
    }

    /// Gives the first of its targets. None of those throws again.
    std::uint32_t addThrow(const State& from, const Step& step) {
        const std::uint32_t first = newEdge(step.action).firstTarget;
        for (std::size_t kind = 1; kind < examples_.size(); ++kind) {
            if (State state = from; applyOnto(kind, state, step)) {
                const Target target = targetOf(state.bits, kind);
                table_.targets[first + kind] = target;
            }
        }
        return first;
    }

    /// An edge whose targets are all forbidden.
    Edge newEdge(Action action) {
        Edge edge{.firstTarget = static_cast<std::uint32_t>(table_.targets.size()), .action = action};
        table_.targets.resize(table_.targets.size() + examples_.size());
        if (const Way* way = terrain_.wayOf(action)) {
            edge.across = static_cast<Cell>(way->offset.column);
            edge.offset = way->isVertical()
                              ? (way->offset.row > 0 ? table_.floorStride_ : 0 - table_.floorStride_)
                              : way->offset.row * table_.rowStride_ + edge.across;
            edge.needsOpenCorners = way->needsOpenCorners();
        }
        return edge;
    }

    /// Adds an edge for each cost that the step may have. `pull`, if given, gets the targets of them all.
    void addStep(std::uint32_t row, const State& from, const Step& step, const Edge* pull = nullptr) {
        const auto first = std::ssize(costed_);
        for (std::size_t kind = 1; kind < examples_.size(); ++kind) {
            State state = from;
            ++trials_;
            if (!applyOnto(kind, state, step))
                continue;
            const auto cost = static_cast<int>(state.score.seconds);
            auto same = std::ranges::find(costed_.begin() + first, costed_.end(), cost, &CostedEdge::cost);
            if (same == costed_.end())
                same = costed_.insert(same, {cost, row, newEdge(step.action)});
            if (const auto later = std::ranges::lower_bound(table_.costs, cost);
                later == table_.costs.end() || *later != cost)
                table_.costs.insert(later, cost);
            const Target target = targetOf(state.bits, kind);
            table_.targets[same->edge.firstTarget + kind] = target;
            if (pull != nullptr)
                table_.targets[pull->firstTarget + kind] = target;
        }
    }

    void addEdgesOf(std::uint32_t row) {
        if (!states_[row])
            return;
        const State from = *states_[row];
        if (const std::optional<Step> step = terrain_.pullOn(from)) {
            const Edge pull = newEdge(step->action);
            const std::uint32_t forced = addRow(std::nullopt);
            table_.rows[row] = {pull, forced};
            table_.hasPulls = true;
            addStep(forced, from, *step, &pull);
        }
        terrain_.listChoices(from, list_);
        for (const Step& step : list_.steps) {
            if (const Way* way = terrain_.wayOf(step.action);
                way == nullptr || !way->isVertical() || level_.size().floors > 1)
                addStep(row, from, step);
        }
    }

    void compareLayers() {
        const StateLayout layout = supports(Shortcut::Dominance, terrain_.features())
                                       ? terrain_.layout()
                                       : terrain_.layout().exact();
        std::array<std::uint64_t, mostLayers + 1> layersAsGood{1};
        for (std::size_t layer = 0; layer < layers_.size(); ++layer) {
            for (std::size_t other = 0; other < layers_.size(); ++other)
                layersAsGood[layer + 1] |= std::uint64_t{layout.isAsGood(layers_[other], layers_[layer])}
                                           << (other + 1);
        }
        table_.hasDominance =
            std::ranges::any_of(layersAsGood, [](std::uint64_t set) { return (set & (set - 1)) != 0; });
        for (Target& target : table_.targets)
            target.layersAsGood = target.throws ? 0 : layersAsGood[target.layer];
        // Only a start can close a lift's own cell.
        const bool startsOnLift =
            std::ranges::any_of(terrain_.starts(), [&](Position at) { return level_.pieceAt(at).lift; });
        for (CostedEdge& each : costed_) {
            Edge& edge = each.edge;
            edge.surelyBeatenBy = ~std::uint64_t{0};
            for (const Target& target : std::span(table_.targets).subspan(edge.firstTarget, examples_.size()))
                edge.surelyBeatenBy &= target.layer == 0 || (target.throws && !startsOnLift)
                                           ? ~std::uint64_t{0}
                                           : target.layersAsGood | 1;
        }
        table_.layerCount = static_cast<int>(layers_.size());
    }

    /// A counting sort by cost and row, which fills each range from its end.
    void sortEdges() {
        const auto placeOf = [&](const CostedEdge& each) -> std::uint32_t& {
            const std::size_t cost = std::ranges::find(table_.costs, each.cost) - table_.costs.begin();
            return table_.firstEdge[cost * table_.rows.size() + each.row];
        };
        table_.firstEdge.resize(table_.costs.size() * table_.rows.size() + 1);
        for (const CostedEdge& each : costed_)
            table_.mostEdges = std::max(table_.mostEdges, ++placeOf(each));
        std::partial_sum(table_.firstEdge.begin(), table_.firstEdge.end(), table_.firstEdge.begin());
        table_.edges.resize(costed_.size());
        for (const CostedEdge& each : costed_ | std::views::reverse)
            table_.edges[--placeOf(each)] = each.edge;
    }

    const Terrain& terrain_;
    const Level& level_;
    const std::stop_token& stop_;
    StepTable table_;
    /// On a small map, a trip to the heap for each list would take longer than the search.
    std::array<std::byte, 4096> firstBytes_;
    std::pmr::monotonic_buffer_resource scratch_{firstBytes_.data(), firstBytes_.size()};
    std::pmr::vector<std::optional<Position>> examples_{1, &scratch_}; ///< A cell of each kind.
    std::pmr::vector<StateBits> layers_{&scratch_};
    /// Of each row whose edges are the game's own choices.
    std::pmr::vector<std::optional<State>> states_{&scratch_};
    std::pmr::vector<Target> known_{&scratch_}; ///< By layer and kind.
    std::pmr::vector<CostedEdge> costed_{&scratch_};
    StepList list_;
    std::size_t trials_ = 0;
};

std::optional<StepTable> StepTable::of(const Terrain& terrain, const std::stop_token& stop) {
    return Builder(terrain, stop).build();
}

StepTable::Cell StepTable::cellOf(Position at) const {
    return origin_ + size_.floorOf(at) * floorStride_ + size_.onItsFloor(at).row * rowStride_ + at.column;
}

Position StepTable::positionOf(Cell cell) const {
    const Cell onFloor = (cell - origin_) % floorStride_;
    return size_.originOf(static_cast<int>((cell - origin_) / floorStride_)) +
           Position{static_cast<int>(onFloor / rowStride_), static_cast<int>(onFloor % rowStride_)};
}

} // namespace dunzou
