#include "solver/analysis/tuning/barrier.h"

namespace dunzou {

namespace {

constexpr int longestBarrier = 48;

/// Only cells this near to the crossing count, so that the work does not grow with the map.
constexpr int horizon = 40;

class FlowNetwork {
public:
    static constexpr int source = 0;
    static constexpr int sink = 1;
    static constexpr int unbounded = 2 * longestBarrier;

    explicit FlowNetwork(std::size_t nodes) : firstArc_(nodes, none), arcInto_(nodes) {}

    void connect(int from, int to, int capacity) {
        arcs_.push_back({to, capacity, std::exchange(firstArc_[from], static_cast<int>(arcs_.size()))});
        arcs_.push_back({from, 0, std::exchange(firstArc_[to], static_cast<int>(arcs_.size()))});
    }

    /// False if the flow passes the longest barrier.
    bool saturate() {
        for (int flow = 0; flow <= longestBarrier;) {
            if (!findPath())
                return true;
            int added = unbounded;
            for (int node = sink; node != source; node = arcs_[arcInto_[node] ^ 1].to)
                added = std::min(added, arcs_[arcInto_[node]].capacity);
            for (int node = sink; node != source; node = arcs_[arcInto_[node] ^ 1].to) {
                arcs_[arcInto_[node]].capacity -= added;
                arcs_[arcInto_[node] ^ 1].capacity += added;
            }
            flow += added;
        }
        return false;
    }

    /// Requires a saturated network.
    [[nodiscard]] bool isOnSideOfSource(int node) const { return arcInto_[node] != none; }

private:
    static constexpr int none = -1;

    struct Arc {
        int to;
        int capacity;
        int next;
    };

    bool findPath() {
        std::ranges::fill(arcInto_, none);
        arcInto_[source] = 0;
        queue_.assign(1, source);
        for (std::size_t next = 0; next < queue_.size() && arcInto_[sink] == none; ++next) {
            for (int arc = firstArc_[queue_[next]]; arc != none; arc = arcs_[arc].next) {
                if (arcs_[arc].capacity > 0 && arcInto_[arcs_[arc].to] == none) {
                    arcInto_[arcs_[arc].to] = arc;
                    queue_.push_back(arcs_[arc].to);
                }
            }
        }
        return arcInto_[sink] != none;
    }

    std::vector<Arc> arcs_; ///< Each is followed or preceded by its reverse.
    std::vector<int> firstArc_;
    std::vector<int> arcInto_;
    std::vector<int> queue_;
};

/// The square of cells around the crossing. Each cell is two nodes, one to enter it and one to leave it.
struct Surroundings {
    Surroundings(Position centre, Size map)
        : corner{std::max(centre.row - horizon, 0), std::max(centre.column - horizon, 0)},
          size{std::min(centre.row + horizon + 1, map.rows) - corner.row,
               std::min(centre.column + horizon + 1, map.columns) - corner.column} {}

    [[nodiscard]] bool contains(Position at) const { return size.contains(at - corner); }
    [[nodiscard]] int entryOf(Position at) const { return 2 + 2 * size.numberOf(at - corner); }
    [[nodiscard]] int exitOf(Position at) const { return entryOf(at) + 1; }

    Position corner;
    Size size;
};

/// Unless it `takesAllAfter`, only the cell at the crossing's end must be cut off.
Path minimumCut(const Crossing& crossing, bool takesAllAfter, const std::vector<Way>& ways,
                const BitGrid& open, const BitGrid& cuttable) {
    const Path& path = crossing.path;
    const Surroundings near(path[crossing.middle], open.size());
    FlowNetwork network(2 + 2 * near.size.area());
    const int last = static_cast<int>(path.size()) - 1;
    const int before = std::max(crossing.middle - crossing.reach, 0);
    const int after = std::min(crossing.middle + crossing.reach, last);

    // A cell that the route passes twice keeps the first part that it is given.
    std::vector<bool> hasPart(2 + 2 * near.size.area());
    const auto claim = [&](Position at) {
        const bool isFree = near.contains(at) && !hasPart[near.entryOf(at)];
        if (isFree)
            hasPart[near.entryOf(at)] = true;
        return isFree;
    };
    for (int step = before + 1; step < after; ++step)
        claim(path[step]);
    for (int step = 0; step <= before; ++step) {
        if (claim(path[step]))
            network.connect(FlowNetwork::source, near.exitOf(path[step]), FlowNetwork::unbounded);
    }
    for (int step = after; step <= (takesAllAfter ? last : after); ++step) {
        if (claim(path[step]))
            network.connect(near.entryOf(path[step]), FlowNetwork::sink, FlowNetwork::unbounded);
    }

    Path cells;
    for (const Position offset : Positions(near.size)) {
        const Position at = near.corner + offset;
        if (!open.contains(at))
            continue;
        cells.push_back(at);
        network.connect(near.entryOf(at), near.exitOf(at),
                        cuttable.contains(at) ? 1 : FlowNetwork::unbounded);
        for (const Way& way : ways) {
            if (const Position to = at + way.offset; near.contains(to) && open.contains(to) &&
                                                     (way.isVertical() || open.size().containsBeside(at, to)))
                network.connect(near.exitOf(at), near.entryOf(to), FlowNetwork::unbounded);
        }
    }
    if (!network.saturate())
        return {};
    std::erase_if(cells, [&](Position at) {
        return !network.isOnSideOfSource(near.entryOf(at)) || network.isOnSideOfSource(near.exitOf(at));
    });
    return cells;
}

} // namespace

Path narrowestBarrier(const Crossing& crossing, const std::vector<Way>& ways, const BitGrid& open,
                      const BitGrid& cuttable) {
    // A route that turns back, as from a key, goes on from right beside where it came.
    const Path barrier = minimumCut(crossing, true, ways, open, cuttable);
    return barrier.empty() ? minimumCut(crossing, false, ways, open, cuttable) : barrier;
}

} // namespace dunzou
