// A program as it could be written against version 1.0. It must compile and pass unchanged for ever, so add
// to it but never adapt it. It uses no Qt, and the packaging check builds it against the installed headers.

#include <solver/analysis/hero.h>
#include <solver/analysis/threat.h>
#include <solver/analysis/timeline.h>
#include <solver/dunzou.h>
#include <solver/model/cancellation.h>
#include <solver/model/cell.h>
#include <solver/model/geometry.h>
#include <solver/model/grid.h>
#include <solver/model/kind_set.h>
#include <solver/model/map.h>
#include <solver/model/route.h>
#include <solver/model/rules.h>
#include <solver/search/solve.h>

#include <iostream>
#include <stdexcept>

using namespace dunzou;

namespace {

int failures = 0;

void expect(bool holds, const char* claim) {
    if (!holds)
        std::cerr << "broken: " << claim << '\n';
    failures += holds ? 0 : 1;
}
#define EXPECT(...) expect((__VA_ARGS__), #__VA_ARGS__)

template <class Exception, class Call>
bool throws(Call call) {
    try {
        std::ignore = call();
    } catch (const Exception&) {
        return true;
    }
    return false;
}

template <class Expected, class Actual>
constexpr bool is(const Actual& /*value*/) {
    return std::is_same_v<Expected, Actual>;
}

Map sample() {
    return Map::fromRows({"$.2!", "##E#"});
}

void cellsAndSets() {
    static_assert(kindCount == 8 && maxHitPoints == 9 && maxMapSide == 4096);
    static_assert(maxTowerRange == 64 && maxTowerDamage == 999);
    static_assert(symbolOf(Cell::Floor) == '.' && symbolOf(Cell::Wall) == '#' && Cell{'3'} == monster(3));
    static_assert(isMonster(monster(9)) && hitPointsOf(monster(4)) == 4 && hitPointsOf(Cell::Floor) == 0);
    static_assert(isTower(tower(7)) && kindOf(Cell{'C'}) == Kind{2} && !isTower(Cell{'I'}));
    static_assert(cellFromSymbol('H') == tower(7) && !cellFromSymbol('a') && !cellFromSymbol('0'));

    KindSet set = KindSet::of(1) | KindSet::fromBits(4);
    set.insert(7);
    const auto [bits] = set;
    EXPECT(is<std::uint8_t>(bits) && bits == 134 && KindSet::possibleSets == 256);
    EXPECT(set.contains(2) && KindSet::all().includes(set) && (set - set).empty());
    EXPECT((set & KindSet::of(1)) == KindSet{2});
}

void geometry() {
    const auto [row, column] = Position{1, 2} + Position{3, 4} - Position{1, 1};
    EXPECT(is<int>(row) && row == 3 && column == 5 && Position{0, 9} < Position{1, 0});
    EXPECT(moves == std::array<Position, 4>{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}});
    EXPECT(distance({0, 0}, {2, 3}) == 5);
    const Size size{2, 3};
    const auto [rows, columns] = size;
    EXPECT(rows == 2 && columns == 3 && size.area() == 6 && size.contains(size.lastCell()));
    const auto [at, width] = ++Positions(size).begin();
    EXPECT(at == Position{0, 1} && width == 3);

    Grid<int> grid(size);
    for (const Position each : grid.positions())
        grid[each] = each.row;
    EXPECT(grid == Grid<int>(size, std::vector{0, 0, 0, 1, 1, 1}) && grid != Grid<int>(size, 1));
    EXPECT(grid.size() == size && grid.rows() == 2 && grid.columns() == 3 && !grid.contains({2, 0}));
    EXPECT(grid.row(1).front() == 1 && grid.values().size() == 6);
}

void mapsAndRules() {
    const Map map = sample();
    const auto& [name, cells, start, goal, rules] = map;
    EXPECT(is<std::string>(name) && is<Grid<Cell>>(cells) && start == Position{0, 0} &&
           goal == Position{0, 3});
    EXPECT(map == Map{"", cells, start, goal, rules} && map.size() == Size{2, 4});
    EXPECT(map.isWalkable({0, 2}) && !map.isWalkable({1, 2}) && !Map::blank({1, 1}).start);
    EXPECT(throws<std::invalid_argument>([] { return Map::fromRows({"$?"}); }));

    const auto& [towers, damageRule, objective, maxDamage] = rules;
    EXPECT(is<TowerKinds>(towers) && towers == defaultTowers() && !towers[5] && rules.blocks(tower(5)));
    EXPECT(damageRule == DamageRule::OncePerKind && objective == Objective::Safest);
    EXPECT(is<std::optional<std::int64_t>>(maxDamage) && !maxDamage);
    const auto& [towerName, range, damage, blocks] = *towers[1];
    EXPECT(towerName == "Fort" && range == 3 && damage == 2 && is<bool>(blocks) && blocks);
    static_assert(DamageRule{1} == DamageRule::EverySecond && Objective{1} == Objective::Fastest);
}

void searches() {
    static_assert(Status{0} == Status::Solved && Status{1} == Status::Unreachable &&
                  Status{2} == Status::OverBudget && Status{3} == Status::Incomplete &&
                  Status{4} == Status::MissingEnds);
    const auto [status, route] = solve(sample(), {});
    const auto& [score, path] = route;
    const auto [damage, seconds] = score - Score{1, 0} + Score{0, 1};
    EXPECT(status == Status::Solved && is<std::int64_t>(damage) && damage == 4 && seconds == 6);
    EXPECT(path == Path{{0, 0}, {0, 1}, {0, 2}, {0, 3}} &&
           solve(sample()) == Solution{status, {score, path}});
    EXPECT(isBetter({0, 9}, {1, 1}, Objective::Safest) && rank({1, 2}, Objective::Fastest).first == 2);
    EXPECT(leastDamage(sample()) == 5 && solve(Map::blank({1, 1})).status == Status::MissingEnds);

    Map fork = Map::fromRows({"$C!", "..."});
    const auto [routes, complete] = findFront(fork);
    EXPECT(complete && routes.size() == 2 && routes[0].score == Score{0, 4} &&
           routes[1].score == Score{3, 2});
    fork.rules = {defaultTowers(), DamageRule::EverySecond, Objective::Fastest, 3};
    EXPECT(solve(fork).route.score == Score{3, 2});
    fork.rules.towers[2]->range = maxTowerRange + 1;
    EXPECT(throws<std::invalid_argument>([&] { return solve(fork); }));

    std::stop_source source;
    const SearchOptions options{source.get_token(), 1 << 20};
    const auto& [stop, memoryBound] = options;
    EXPECT(is<std::size_t>(memoryBound) && SearchOptions().memoryBound == 256 << 20);
    throwIfCancelled(stop);
    source.request_stop();
    EXPECT(throws<Cancelled>([&] { return solve(sample(), options); }));

    // Taking an address needs a function that has no overload.
    const auto functions = std::tuple(&solve, &leastDamage, &findFront, &towersCovering, &defaultTowers);
    EXPECT(std::get<1>(functions)(sample(), {}) == 5);
}

void threat() {
    const ThreatField field(sample());
    EXPECT(field.at({0, 2}) == 5 && field.at({0, 2}, KindSet::of(4)) == 0 && field.highest() == 5);
    std::array<int, 2> samples{};
    field.sampleRow({0, 0}, 2, {}, std::span<int>(samples),
                    [](std::int64_t hurt) { return hurt > 0 ? 1 : 0; });
    EXPECT(samples == std::array{0, 1});
    EXPECT(towersCovering(sample(), {0, 2}) == Path{{1, 2}} && towersCovering(sample(), {0, 2}, {}).empty());
}

void hero() {
    const Map map = sample();
    EXPECT(Hero(map).state().at == Position{0, 0} && !Hero(map).canStepTo({1, 0}));
    Hero walker(map, {{0, 1}, {0, 1}, {}});
    std::vector<Event> events;
    walker.stepTo({0, 2}, [&](const Event& event) { events.push_back(event); });
    const auto [at, score, spent] = walker.state();
    EXPECT(at == Position{0, 2} && score == Score{5, 4} && spent == KindSet::of(4));
    EXPECT(events == std::vector<Event>{{Event::Type::Move, 2, at, {0, 1}, 0},
                                        {Event::Type::Hit, 2, at, {1, 2}, 5},
                                        {Event::Type::Fight, 3, at, at, 1},
                                        {Event::Type::Fight, 4, at, at, 0}});
    const auto [type, second, place, source, amount] = events[1];
    EXPECT(type == Event::Type{2} && second == 2 && place == at && source.row == 1 && amount == 5);
    // With no default, a new type of event would be a warning, and for some callers an error.
    switch (type) {
    case Event::Type::Move:
    case Event::Type::Fight:
    case Event::Type::Hit: break;
    }
}

void timeline() {
    const auto map = std::make_shared<const Map>(sample());
    const Timeline walk(map, solve(*map).route.path, {});
    EXPECT(&walk.map() == map.get() && walk.score() == Score{5, 5} && walk.steps().size() == 4);
    const auto [state, eventsSoFar] = walk.steps()[2];
    EXPECT(is<Hero::State>(state) && state.score == Score{5, 4} && eventsSoFar == 5);
    const auto [at, damage] = walk.attackers().at(0);
    EXPECT(at == Position{1, 2} && is<std::int64_t>(damage) && damage == 5);
    EXPECT(walk.stepAt(3) == 2 && walk.stateAt(3).score == Score{5, 3} && walk.eventsBy(3) == 4);
    EXPECT(walk.eventCount() == 6 && walk.event(2) == walk.eventsOfStep(2).at(1));
    EXPECT(Timeline(walk).score() == walk.score());
    EXPECT(throws<std::invalid_argument>([&] { return Timeline(map, {{0, 0}, {1, 0}}); }));
    // A walk may pass the goal, and a map needs none.
    EXPECT(Timeline(map, {{0, 0}, {0, 1}, {0, 2}, {0, 3}, {0, 2}}).score() == Score{5, 8});
}

} // namespace

int main() {
    for (const auto part : {cellsAndSets, geometry, mapsAndRules, searches, threat, hero, timeline})
        part();
    return failures == 0 ? 0 : 1;
}
