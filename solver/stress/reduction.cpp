#include "solver/stress/reduction.h"

#include "solver/judge/aiming.h"
#include "solver/judge/shrink.h"

namespace dunzou {

Limits Reduction::tightLimits(const Trial& failure) const {
    Limits limits = referee.limitsFor(contestant, failure.cases);
    const Duration margin(failure.metALimit() ? 0.05 : 0.5);
    const Usage& guide = failure.metALimit() ? usual : failure.usage;
    limits.cpu = std::min(limits.cpu, margin + 3 * guide.cpu);
    limits.idle = std::min(limits.idle, margin + 3 * guide.idle);
    if (failure.metALimit())
        limits.memory = std::min(limits.memory, 64 * mebibyte + 2 * usual.memory);
    return limits;
}

Trial Reduction::run(Trial failure) {
    if (failure.metALimit())
        return reduceHang(std::move(failure));
    const Limits limits = tightLimits(failure);
    shrinkFirst(failure, [&](const Cases& cases) {
        Trial trial = attempt(cases, limits);
        const bool failsAlike = trial.outcome == failure.outcome;
        if (failsAlike)
            failure = std::move(trial);
        return failsAlike;
    });
    return failure;
}

Trial Reduction::reduceHang(Trial failure) {
    const Limits limits = tightLimits(failure);
    std::vector<Cases> chain; // Ever smaller inputs that meet the tight limits.
    shrinkFirst(failure, [&](const Cases& cases) {
        const bool meets = attempt(cases, limits).metALimit();
        if (meets)
            chain.push_back(cases);
        return meets;
    });

    // A true hang meets the real limits to the end of the chain; a search that blows up, only part of the
    // way.
    const auto meetsRealLimits = [&](const Cases& tried) {
        Trial trial = attempt(tried, referee.limitsFor(contestant, tried));
        const bool meets = trial.metALimit();
        if (meets)
            failure = std::move(trial);
        return meets;
    };
    if (!chain.empty() && meetsRealLimits(chain.back()))
        return failure;
    if (!chain.empty())
        std::ignore = std::partition_point(chain.begin(), chain.end() - 1, meetsRealLimits);
    shrinkFor(budget, failure.cases, meetsRealLimits);
    return failure;
}

void Reduction::shrinkFirst(const Trial& failure, const std::function<bool(const Cases&)>& stillFails) {
    Cases cases = failure.cases;
    if (const Cases blamed{cases[failure.verdict.caseIndex]};
        cases.size() > 1 && casesPerFile(*referee.problem, 1) == 1 && stillFails(blamed))
        cases = blamed;
    // A language that is slow to start still gets its share of runs.
    shrinkFor(std::clamp(100 * usual.wall, budget, 3 * budget), cases, stillFails);
}

void Reduction::shrinkFor(Duration time, const Cases& cases,
                          const std::function<bool(const Cases&)>& stillFails) {
    const auto deadline = std::chrono::steady_clock::now() + time;
    std::ignore = shrink(cases, *referee.problem, stillFails,
                         [&] { return ranOutOfTime = std::chrono::steady_clock::now() > deadline; });
}

} // namespace dunzou
