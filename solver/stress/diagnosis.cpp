#include "solver/stress/diagnosis.h"

#include "solver/judge/generate.h"
#include "solver/problems/answers.h"

#include <algorithm>

namespace dunzou {
namespace {

/// On larger maps there are too many ways to break ties to find the program's.
constexpr std::size_t largestArea = 150;
constexpr int tiesTried = 600;

bool isSameMistake(const Target* a, const Target* b) {
    return std::string_view(a->mistake->id) == b->mistake->id;
}

} // namespace

void Diagnosis::observe(const Trial& trial) {
    const std::vector<std::int64_t> answers = statedAnswers(problem_, trial.actual);
    if ((trial.failed() && trial.outcome != Trial::Outcome::WrongAnswer) ||
        answers.size() != trial.cases.size())
        return;
    for (std::size_t i = 0; i < answers.size(); ++i) {
        // The answer is part of the key, since a program that gives two for a map fits no known mistake.
        if (const LevelPointer& map = trial.cases[i];
            map->size().area() <= largestArea &&
            inputsSeen_.insert(writeMaps({map}, &problem_) + std::to_string(answers[i])).second)
            observations_.push_front({map, comparable(answers[i], map)});
    }
}

const Mistake* Diagnosis::likelyMistake(const Probe& probe, Random& random) {
    constexpr int aimedAtEachSuspect = 8;
    std::vector<const Target*> all;
    for (const Target& target : targetsOf(problem_)) {
        if (!target.mistake->overflows())
            all.push_back(&target);
    }
    suspects_ = all;
    dropCleared();

    const auto aimedAt = [&](const std::vector<const Target*>& targets, std::size_t count) {
        Cases cases;
        for (std::size_t i = 0; i < count && !suspects_.empty(); ++i)
            cases.push_back(
                std::make_shared<const Level>(aimedCase(*targets[i % targets.size()], problem_, random)));
        return cases;
    };
    // Maps that catch other mistakes, and plain ones, show what the program does right.
    Cases controls = aimedAt(all, std::max<std::size_t>(all.size(), 8));
    for (int i = 0; i < 12 && !suspects_.empty(); ++i)
        std::ranges::copy(generateIfPossible({.problem = &problem_, .longestSide = 6}, random),
                          std::back_inserter(controls));
    tryOn(controls, probe);
    tryOn(casesThatPartSuspects(random), probe);
    tryOn(aimedAt(suspects_, aimedAtEachSuspect * suspects_.size()), probe);

    std::erase_if(suspects_, [this](const Target* target) { return !isWellShown(*target); });
    // Several may be able to give the answers, but a real program breaks its ties in one way throughout.
    std::map<const Target*, std::size_t> fit;
    std::size_t bestFit = 0;
    for (const Target* target : suspects_)
        bestFit = std::max(bestFit, fit[target] = answersMatchedInOneOrder(*target->mistake));
    std::erase_if(suspects_, [&](const Target* target) { return fit[target] < bestFit; });
    const bool isOne =
        !suspects_.empty() && hasEverMoved() && std::ranges::all_of(suspects_, [this](const Target* each) {
            return isSameMistake(each, suspects_.front());
        });
    return isOne ? suspects_.front()->mistake : nullptr;
}

std::optional<Ties> Diagnosis::tiesThatRepeat(const Mistake& mistake, const Trial& failure) const {
    const std::vector<std::int64_t> answers = statedAnswers(problem_, failure.actual);
    const auto index = static_cast<std::size_t>(failure.verdict.caseIndex);
    const LevelPointer& map = failure.cases[index];
    if (index >= answers.size() || map->size().area() > largestArea)
        return std::nullopt;
    return tiesThatGive(mistake, {map, comparable(answers[index], map)});
}

/// Where any route will do, its length says nothing. Where a route is promised, a program that finds none
/// prints whatever its array began with, which is 0, -1 or its value for infinity.
std::int64_t Diagnosis::comparable(std::int64_t answer, const LevelPointer& map) const {
    constexpr std::int64_t leastInfinity = 9999;
    if (!problem_.output.none && (answer <= 0 || answer >= leastInfinity)) {
        const std::vector<std::int64_t> right = statedAnswers(problem_, judgeOutput({map}, problem_, stop_));
        answer = right == std::vector{answer} ? answer : -1;
    }
    return problem_.output.acceptsAnyRoute ? std::min<std::int64_t>(answer, 0) : answer;
}

/// A program that never moves fits some mistakes, but so would many other bugs. With the goal in the corner,
/// so does one that keeps to the start's row or column.
bool Diagnosis::hasEverMoved() const {
    return std::ranges::any_of(observations_, [this](const Observation& seen) {
        const Path path =
            seen.answer >= (problem_.output.none ? 0 : 1) ? solve(*seen.map, {stop_}).route.path : Path();
        return path.size() > 1 &&
               (problem_.goal.from != Problem::End::From::Corner ||
                (path.front().row != path.back().row && path.front().column != path.back().column));
    });
}

std::int64_t Diagnosis::answerOf(const Mistake& mistake, const LevelPointer& map, int ties) const {
    throwIfCancelled(stop_);
    const std::vector<std::int64_t> answers =
        statedAnswers(problem_, mistake.output({map}, problem_, Ties(ties)));
    return answers.empty() ? -1 : comparable(answers.front(), map);
}

std::optional<Ties> Diagnosis::tiesThatGive(const Mistake& mistake, const Observation& seen) const {
    for (int ties = 0; ties < (mistake.dependsOnTies() ? tiesTried : 1); ++ties) {
        if (answerOf(mistake, seen.map, ties) == seen.answer)
            return Ties(ties);
    }
    return std::nullopt;
}

bool Diagnosis::isWrong(const Observation& seen) const {
    const std::vector<std::int64_t> right = statedAnswers(problem_, judgeOutput({seen.map}, problem_, stop_));
    return !right.empty() && comparable(right.front(), seen.map) != seen.answer;
}

bool Diagnosis::isWellShown(const Target& target) const {
    constexpr int leastShown = 5;
    const Mistake& mistake = *target.mistake;
    int wrong = 0;
    int firm = 0;
    for (const Observation& seen : observations_) {
        if (!isWrong(seen))
            continue;
        ++wrong;
        if (mistake.alwaysFailsOn({seen.map}, problem_) && ++firm == leastShown)
            return true;
    }
    // A mistake that luck can always make right has to be matched exactly.
    return wrong >= leastShown && answersMatchedInOneOrder(mistake) == observations_.size();
}

std::size_t Diagnosis::answersMatchedInOneOrder(const Mistake& mistake) const {
    std::size_t most = 0;
    for (int ties = 0;
         ties < (mistake.dependsOnTies() ? Ties::fixedOrders : 1) && most < observations_.size(); ++ties)
        most = std::max<std::size_t>(most, std::ranges::count_if(observations_, [&](const Observation& seen) {
                                         return answerOf(mistake, seen.map, ties) == seen.answer;
                                     }));
    return most;
}

void Diagnosis::tryOn(const Cases& cases, const Probe& probe) {
    for (const Cases& file : filesOf(cases, problem_)) {
        if (suspects_.empty())
            return;
        if (probe(file).metALimit())
            suspects_.clear();
        dropCleared();
    }
}

void Diagnosis::dropCleared() {
    const auto unweighed =
        observations_.end() - static_cast<std::ptrdiff_t>(std::exchange(weighed_, observations_.size()));
    std::erase_if(suspects_, [&](const Target* target) {
        return !std::all_of(observations_.begin(), unweighed,
                            [&](const Observation& seen) { return canGive(*target->mistake, seen); });
    });
}

Cases Diagnosis::casesThatPartSuspects(Random& random) const {
    constexpr std::size_t enough = 12;
    Cases cases;
    for (int i = 0; i < 300 && cases.size() < enough && suspects_.size() > 1; ++i) {
        const Target* one = random.pick(suspects_);
        const Target* other = random.pick(suspects_);
        if (isSameMistake(one, other))
            continue;
        const auto map = std::make_shared<const Level>(aimedCase(*one, problem_, random));
        if (!canGive(*other->mistake, {map, answerOf(*one->mistake, map, 0)}))
            cases.push_back(map);
    }
    return cases;
}

} // namespace dunzou
