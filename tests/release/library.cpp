// A program that uses what docs/library.md promises, and nothing else. It uses no Qt, and the packaging check
// builds it against the installed headers.

#include <solver/dunzou.h>
#include <solver/level.h>

#include <iostream>
#include <stdexcept>
#include <tuple>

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

Map sample() {
    return Map::fromRows({"$.2!", "##E#"});
}

void searches() {
    Map map = sample();
    map.rules.objective = Objective::Fastest;
    const Solution solution = solve(map);
    EXPECT(solution.status == Status::Solved && solution.route.score == Score{5, 5});
    EXPECT(solution.route.path == Path{{0, 0}, {0, 1}, {0, 2}, {0, 3}} && solution.route.path[1].column == 1);
    EXPECT(leastDamage(map) == 5 && !leastDamage(Map::fromRows({"$#!"})));
    EXPECT(solve(Map::fromRows({"$."})).status == Status::MissingEnds);

    Map fork = Map::fromRows({"$C!", "..."});
    const Front front = findFront(fork);
    EXPECT(front.complete && front.routes.size() == 2);
    EXPECT(front.routes[0].score == Score{0, 4} && front.routes[1].score == Score{3, 2});
    fork.rules.damage = DamageRule::EverySecond;
    fork.rules.objective = Objective::Fastest;
    fork.rules.maxDamage = 3;
    EXPECT(solve(fork).route.score == Score{3, 2} && leastDamage(fork) == 0);
}

void levels() {
    const auto legend = Legend().with('a', {.key = true}).with('K', {.door = 'a'});
    const auto level = Level::fromRows({"a$K!"}, legend);
    EXPECT(solve(level).route.score.seconds == 4 && findFront(level).routes.size() == 1);
    const Router router(level);
    EXPECT(router.solve({.row = 0, .column = 0}, {0, 1}).route.score.seconds == 1);
}

void errors() {
    EXPECT(throws<std::invalid_argument>([] { return Map::fromRows({"$?"}); }));
    EXPECT(throws<std::invalid_argument>(
        [] { return solve(Map::fromRows({'$' + std::string(4096, '.') + '!'})); }));
    std::stop_source source;
    source.request_stop();
    EXPECT(throws<Cancelled>(
        [&] { return solve(sample(), {.stop = source.get_token(), .memoryBound = 1 << 20}); }));
}

void guards() {
    Level level = Level::fromRows({"$.!", "#.#"});
    level.legend = level.legend.with('G', {.tower = Tower{.range = 0, .deadly = true}});
    level.guards.push_back({.piece = 'G', .path = {{1, 1}, {0, 1}}});
    EXPECT(solve(level).status == Status::Unreachable);
    level.rules.wait = true;
    EXPECT(solve(level).route.path == Path{{0, 0}, {0, 0}, {0, 1}, {0, 2}} &&
           solve(level).lowerBound == Score{});
    level.cells[{1, 1}] = '#';
    EXPECT(solve(level).status == Status::Faulty);
}

void threat() {
    const ThreatField field(sample());
    EXPECT(field.at({0, 2}) == 5 && field.at({0, 0}) == 0 && field.highest() == 5);
}

void hero() {
    const Map map = sample();
    Hero hero(map);
    EXPECT(hero.state().at == Position{0, 0} && hero.canStepTo({0, 1}));
    EXPECT(!hero.canStepTo({1, 0}) && !hero.canStepTo({0, 2}) && !hero.canStepTo({-1, 0}));
    hero.stepTo({0, 1}, [](const Event&) {});
    std::vector<Event> events;
    hero.stepTo({0, 2}, [&](const Event& event) { events.push_back(event); });
    const Position at = hero.state().at;
    EXPECT(at == Position{0, 2} && hero.state().score == Score{5, 4});
    EXPECT(events == std::vector<Event>{{Event::Type::Move, 2, at, {0, 1}, 0},
                                        {Event::Type::Hit, 2, at, {1, 2}, 5},
                                        {Event::Type::Fight, 3, at, at, 1},
                                        {Event::Type::Fight, 4, at, at, 0}});
}

void checks() {
    const auto legend = Legend().with('k', {.key = true}).with('K', {.door = 'k', .spends = true});
    const Inspection found = inspect(Level::fromRows({"Kk$K!"}, legend));
    EXPECT(found.complete && found.winnable && found.softLocks.size() == 1);
    EXPECT(found.softLocks[0].at == Position{0, 0} && found.softLocks[0].route().path.size() == 3);
    EXPECT(found.pieces[1].at == Position{0, 1} && found.pieces[1].use == Use::Required &&
           found.pieces[1].guard == 0);
}

void timeline() {
    const auto map = std::make_shared<const Map>(sample());
    const Timeline walk(map, solve(*map).route.path);
    EXPECT(walk.score() == Score{5, 5} && walk.steps().size() == 4 &&
           walk.steps()[2].hero.score == Score{5, 4});
    EXPECT(walk.stepAt(3) == 2 && walk.stateAt(3).score == Score{5, 3});
    EXPECT(walk.eventCount() == 6 && walk.event(2).type == Event::Type::Hit);
    EXPECT(throws<std::invalid_argument>([&] { return Timeline(map, {{0, 0}, {1, 0}}); }));
    EXPECT(throws<std::invalid_argument>([&] { return Timeline(map, {{0, 1}, {0, 2}}); }));
    // A walk may pass the goal.
    EXPECT(Timeline(map, {{0, 0}, {0, 1}, {0, 2}, {0, 3}, {0, 2}}).score() == Score{5, 8});
}

} // namespace

int main() {
    for (const auto part : {searches, levels, errors, guards, threat, hero, checks, timeline})
        part();
    return failures == 0 ? 0 : 1;
}
