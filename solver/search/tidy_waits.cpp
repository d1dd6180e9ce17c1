#include "solver/search/tidy_waits.h"

#include <utility>

namespace dunzou {

namespace {

/// Longer waits and strolls stay as they are, which keeps the work linear in the route's length.
constexpr std::int64_t longestWait = 256;

Step waitAt(Position at) {
    return {{Action::Type::Wait, 0}, at};
}

void addWaits(Route& route, std::int64_t seconds) {
    for (; seconds > 0; --seconds)
        route.add(waitAt(route.path.back()));
}

/// False if the hero cannot wait that long.
bool wait(const Terrain& terrain, State& state, std::int64_t seconds) {
    for (; seconds > 0; --seconds) {
        if (terrain.forcedStep(state) || !terrain.apply(state, waitAt(state.at)))
            return false;
    }
    return true;
}

bool isSame(const State& a, const State& b) {
    return a.score == b.score && a.bits == b.bits && a.things == b.things;
}

/// A stroll comes back to its cell, and leaves the hero just as waiting there would.
Route withWaitsForStrolls(const Terrain& terrain, const Route& route, const std::stop_token& stop) {
    Route tidy{route.score, {route.path.front()}};
    State state = terrain.stateOn(route.path.front());
    for (std::size_t done = 0; done < route.actions.size();) {
        throwIfCancelled(stop);
        const auto ahead =
            std::span(route.path)
                .subspan(done + 1, std::min<std::size_t>(longestWait, route.actions.size() - done));
        const std::size_t end = std::ranges::find(ahead, state.at) - ahead.begin();
        State strolled = state;
        for (std::size_t step = 0; end < ahead.size() && step <= end; ++step)
            terrain.apply(strolled, route.stepOnto(done + 1 + step));
        const std::int64_t seconds = strolled.score.seconds - state.score.seconds;
        if (State waited = state; end > 0 && end < ahead.size() && seconds <= longestWait &&
                                  wait(terrain, waited, seconds) && isSame(waited, strolled)) {
            addWaits(tidy, seconds);
            state = waited;
            done += end + 1;
        } else {
            tidy.add(route.stepOnto(++done));
            terrain.apply(state, route.stepOnto(done));
        }
    }
    return tidy;
}

/// Moves each wait behind the steps that follow it, for as long as that changes nothing.
Route withLateWaits(const Terrain& terrain, const Route& route, const std::stop_token& stop) {
    Route tidy{route.score, {route.path.front()}};
    State given = terrain.stateOn(route.path.front());
    State unwaited = given; // The hero at the end of `tidy`, who still has the `due` seconds to wait.
    std::int64_t due = 0;
    for (std::size_t done = 1; done <= route.actions.size(); ++done) {
        throwIfCancelled(stop);
        const Step step = route.stepOnto(done);
        terrain.apply(given, step);
        if (step.action.type == Action::Type::Wait) {
            ++due;
            continue;
        }
        const bool canGoFirst = due > 0 && due <= longestWait && done < route.actions.size() &&
                                terrain.apply(unwaited, step) && !terrain.isWon(unwaited);
        if (State waited = unwaited; !canGoFirst || !wait(terrain, waited, due) || !isSame(waited, given)) {
            addWaits(tidy, std::exchange(due, 0));
            unwaited = given;
        }
        tidy.add(step);
    }
    addWaits(tidy, due);
    return tidy;
}

} // namespace

Route withTidyWaits(const Terrain& terrain, Route route, const std::stop_token& stop) {
    if (!terrain.has(Feature::Waits) || route.path.empty())
        return route;
    return withLateWaits(terrain, withWaitsForStrolls(terrain, route, stop), stop);
}

} // namespace dunzou
