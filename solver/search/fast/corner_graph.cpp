#include "solver/search/fast/corner_graph.h"

#include <numeric>
#include <ranges>

namespace dunzou {
namespace {

constexpr std::size_t placeOfStep(Position step) {
    return 3 * (step.row + 1) + step.column + 1;
}

/// The diagonal step towards the cell, or else the straight one.
Position stepTowards(Position from, Position to) {
    return {std::clamp(to.row - from.row, -1, 1), std::clamp(to.column - from.column, -1, 1)};
}

std::optional<CornerGraph::Steps> stepsOf(const Terrain& terrain) {
    CornerGraph::Steps steps;
    std::array<int, 2> counts{};
    unsigned offsets = 0;
    for (std::size_t index = 0; index < terrain.ways().size(); ++index) {
        const Way& way = terrain.ways()[index];
        int& cost = way.isDiagonal() ? steps.diagonal : steps.straight;
        if (!way.isAdjacent() || way.move->run > 1 || way.isDiagonal() != way.needsOpenCorners() ||
            (counts[way.isDiagonal() ? 1 : 0]++ > 0 && cost != way.move->cost))
            return std::nullopt;
        cost = way.move->cost;
        offsets |= 1U << placeOfStep(way.offset);
        steps.ways[placeOfStep(way.offset)] = static_cast<std::uint8_t>(index);
    }
    steps.hasDiagonals = counts[1] > 0;
    steps.diagonal = steps.hasDiagonals ? steps.diagonal : 2 * steps.straight;
    const bool isWhole = offsets == (steps.hasDiagonals ? 0b111'101'111U : 0b010'101'010U);
    return isWhole && steps.straight > 0 && steps.straight <= steps.diagonal &&
                   steps.diagonal <= 2 * steps.straight
               ? std::optional(steps)
               : std::nullopt;
}

} // namespace

std::unique_ptr<const CornerGraph> CornerGraph::of(const Terrain& terrain, bool mustPay) {
    const std::optional<Steps> steps = stepsOf(terrain);
    if (!steps)
        return nullptr;
    auto graph = std::make_unique<CornerGraph>(terrain.walkable(), *steps);
    // Among scattered walls and in mazes, plain steps have a search that is quicker, and a large graph takes
    // long to build.
    const std::size_t area = terrain.level().size().area();
    const std::size_t mostCorners =
        steps->hasDiagonals ? std::max<std::size_t>(area / 8, 100'000) : area / 16;
    if ((mustPay && std::cmp_greater(graph->scan_.corners().count(), mostCorners)) || !graph->connect())
        return nullptr;
    graph->findComponents();
    graph->placeLandmarks();
    return graph;
}

CornerGraph::Node CornerGraph::nodeOn(Position corner) const {
    const std::size_t word = open_.wordOf(corner);
    return nodesBeforeWord_[word] +
           std::popcount(scan_.corners().words()[word] & (BitGrid::bitOf(corner) - 1));
}

std::int32_t CornerGraph::secondsBetween(Position a, Position b) const {
    const int rows = std::abs(a.row - b.row);
    const int columns = std::abs(a.column - b.column);
    return std::min(rows, columns) * steps_.diagonal + std::abs(rows - columns) * steps_.straight;
}

/// False if the edges outgrow the map.
bool CornerGraph::connect() {
    for (Node count = 0; const BitGrid::Word word : scan_.corners().words())
        nodesBeforeWord_.push_back(std::exchange(count, count + std::popcount(word)));
    scan_.corners().forEach([this](Position at) { cells_.push_back(at); });
    std::vector<std::pair<Node, Node>> pairs;
    firstEdge_.resize(cells_.size() + 1);
    Path reached;
    for (Node node = 0; node < cells_.size(); ++node, reached.clear()) {
        scan_.addReached(cells_[node], true, reached);
        for (const Position corner : reached) {
            pairs.emplace_back(node, nodeOn(corner));
            ++firstEdge_[node];
            ++firstEdge_[pairs.back().second];
        }
        if (pairs.size() > 2 * open_.size().area())
            return false;
    }
    std::partial_sum(firstEdge_.begin(), firstEdge_.end(), firstEdge_.begin());
    edges_.resize(2 * pairs.size());
    for (const auto& [a, b] : pairs) {
        const std::int32_t seconds = secondsBetween(cells_[a], cells_[b]);
        edges_[--firstEdge_[a]] = {b, seconds};
        edges_[--firstEdge_[b]] = {a, seconds};
    }
    return true;
}

void CornerGraph::findComponents() {
    const auto none = static_cast<Node>(cells_.size());
    components_.assign(cells_.size(), none);
    std::vector<Node> pending;
    for (Node first = 0; first < cells_.size(); ++first) {
        if (components_[first] != none)
            continue;
        components_[first] = first;
        for (pending.push_back(first); !pending.empty();) {
            const Node node = pending.back();
            pending.pop_back();
            for (const Edge& edge : edgesOf(node)) {
                if (components_[edge.to] == none) {
                    components_[edge.to] = first;
                    pending.push_back(edge.to);
                }
            }
        }
    }
}

std::vector<std::int32_t> CornerGraph::distancesFrom(Node source) const {
    std::vector<std::int32_t> distances(cells_.size(), farthest);
    std::vector<Entry> heap{{distances[source] = 0, source}};
    while (!heap.empty()) {
        std::ranges::pop_heap(heap, std::less());
        const auto [seconds, node, ahead] = heap.back();
        heap.pop_back();
        for (const Edge& edge : seconds == distances[node] ? edgesOf(node) : std::span<const Edge>()) {
            if (seconds + edge.seconds < distances[edge.to]) {
                heap.push_back(
                    {distances[edge.to] = static_cast<std::int32_t>(seconds + edge.seconds), edge.to});
                std::ranges::push_heap(heap, std::less());
            }
        }
    }
    return distances;
}

/// Each landmark is the node of the largest component that is farthest from those before it. A large graph
/// gets fewer, to bound the time that this takes.
void CornerGraph::placeLandmarks() {
    landmarks_.resize(cells_.size());
    if (cells_.empty())
        return;
    std::vector<Node> sizes(cells_.size());
    for (const Node component : components_)
        ++sizes[component];
    const auto largest = static_cast<Node>(std::ranges::max_element(sizes) - sizes.begin());
    std::vector<std::int32_t> nearest(cells_.size());
    for (Node node = 0; node < cells_.size(); ++node)
        nearest[node] = components_[node] == largest ? farthest : -1;
    const std::size_t work = 12 * cells_.size() + edges_.size();
    landmarkCount_ =
        std::min(Landmarks().size(), std::max<std::size_t>(10 * open_.size().area(), 1 << 22) / work);
    for (std::size_t landmark = 0; landmark < landmarkCount_; ++landmark) {
        const std::vector<std::int32_t> distances =
            distancesFrom(static_cast<Node>(std::ranges::max_element(nearest) - nearest.begin()));
        for (Node node = 0; node < cells_.size(); ++node) {
            landmarks_[node][landmark] = static_cast<float>(distances[node]);
            nearest[node] = std::min(nearest[node], distances[node]);
        }
    }
}

std::vector<CornerGraph::Edge> CornerGraph::edgesFrom(Position cell) const {
    if (scan_.corners().contains(cell))
        return {{nodeOn(cell), 0}};
    Path reached;
    reached.reserve(64);
    scan_.addReached(cell, false, reached);
    std::vector<Edge> edges(reached.size());
    std::ranges::transform(reached, edges.begin(), [&](Position corner) {
        return Edge{nodeOn(corner), secondsBetween(cell, corner)};
    });
    return edges;
}

bool CornerGraph::isInPlainSight(Position from, Position to) const {
    while (from != to && scan_.allows(from, stepTowards(from, to)))
        from = from + stepTowards(from, to);
    return from == to;
}

std::int32_t CornerGraph::largestGap(const Landmarks& a, const Landmarks& b) {
    std::array<float, 4> gaps{};
    for (std::size_t i = 0; i < gaps.size(); ++i) {
        const auto gap = [&](std::size_t first) { return std::abs(a[first + i] - b[first + i]); };
        gaps[i] = std::max({gap(0), gap(4), gap(8), gap(12)});
    }
    return static_cast<std::int32_t>(std::ranges::max(gaps));
}

Path CornerGraph::cornersOfRoute(Position start, Position goal, Scratch& scratch,
                                 const std::stop_token& stop) const {
    const std::vector<Edge> first = edgesFrom(start);
    const std::vector<Edge> last = edgesFrom(goal);
    if (first.empty() || last.empty() || components_[first.front().to] != components_[last.front().to])
        return {};
    auto& [visits, heap, better, touched] = scratch;
    visits.resize(cells_.size());
    for (const Node node : touched)
        visits[node] = {};
    touched.clear();
    heap.clear();
    Landmarks ofGoal{};
    std::fill_n(ofGoal.begin(), landmarkCount_, farthest);
    for (const auto [node, seconds] : last) {
        touched.push_back(node);
        visits[node].toGoal = seconds;
        for (std::size_t i = 0; i < ofGoal.size(); ++i)
            ofGoal[i] = std::min(ofGoal[i], landmarks_[node][i] + static_cast<float>(seconds));
    }

    constexpr int tieBits = 24;
    const auto none = static_cast<Node>(cells_.size());
    const auto relax = [&](Node from, std::int64_t seconds, std::span<const Edge> edges) {
        // Every edge is written down but only a better one is counted, which takes no branch.
        better.resize(std::max(better.size(), edges.size()));
        Edge* end = better.data();
        for (const Edge edge : edges) {
            *end = edge;
            end += seconds + edge.seconds < visits[edge.to].seconds ? 1 : 0;
        }
        for (const Edge edge : std::span(better.data(), end)) {
            touched.push_back(edge.to);
            Visit& visit = visits[edge.to];
            visit = {seconds + edge.seconds, from, visit.toGoal};
            const std::int32_t ahead =
                std::max(secondsBetween(cells_[edge.to], goal), largestGap(landmarks_[edge.to], ofGoal));
            // Among equal estimates, the node that is nearest to the goal comes first.
            heap.push_back(
                {(visit.seconds + ahead) << tieBits | std::min(ahead, (1 << tieBits) - 1), edge.to, ahead});
            std::ranges::push_heap(heap, std::less());
        }
    };
    relax(none, 0, first);
    std::int64_t best = noDeadline;
    Node bestLast = none;
    while (!heap.empty() && heap.front().key >> tieBits < best) {
        throwIfCancelled(stop);
        const auto [key, node, ahead] = heap.front();
        std::ranges::pop_heap(heap, std::less());
        heap.pop_back();
        const Visit visit = visits[node];
        if (visit.seconds + ahead != key >> tieBits)
            continue;
        if (visit.toGoal >= 0 && visit.seconds + visit.toGoal < best) {
            best = visit.seconds + visit.toGoal;
            bestLast = node;
        }
        relax(node, visit.seconds, edgesOf(node));
    }
    Path corners;
    for (Node node = bestLast; node != none; node = visits[node].parent)
        corners.push_back(cells_[node]);
    return corners;
}

/// Goes on diagonally and then straight.
void CornerGraph::extend(Route& route, Position to) const {
    route.score.seconds += secondsBetween(route.path.back(), to);
    Position at = route.path.back();
    const auto take = [&](Position step) {
        at = at + step;
        route.path.push_back(at);
        route.actions.push_back({Action::Type::Move, steps_.ways[placeOfStep(step)]});
    };
    while (at != to) {
        const Position step = stepTowards(at, to);
        if (steps_.hasDiagonals || step.row == 0 || step.column == 0) {
            take(step);
        } else {
            take({step.row, 0});
            take({0, step.column});
        }
    }
}

std::optional<Route> CornerGraph::quickest(Position start, Position goal, const std::stop_token& stop) const {
    Path stops{goal};
    if (!isInPlainSight(start, goal)) {
        Scratch scratch;
        if (const std::scoped_lock lock(mutex_); !spare_.empty()) {
            scratch = std::move(spare_.back());
            spare_.pop_back();
        }
        const Path corners = cornersOfRoute(start, goal, scratch, stop);
        const std::scoped_lock lock(mutex_);
        spare_.push_back(std::move(scratch));
        if (corners.empty())
            return std::nullopt;
        stops.insert(stops.end(), corners.begin(), corners.end());
    }
    stops.push_back(start);
    std::size_t mostSteps = 0;
    for (std::size_t i = 1; i < stops.size(); ++i)
        mostSteps += distance(stops[i - 1], stops[i]);
    Route route{.path = {start}};
    route.path.reserve(mostSteps + 1);
    route.actions.reserve(mostSteps);
    for (const Position next : std::views::reverse(stops))
        extend(route, next);
    return route;
}

} // namespace dunzou
