#include "solver/judge/diagnosis.h"

#include "solver/judge/aiming.h"

#include <algorithm>

namespace dunzou {

void Diagnosis::observe(const Trial& trial) {
    constexpr std::size_t longestKept = 1 << 16;
    observations_.push_front({trial.cases, trial.failed(), statedAnswers(problem_, trial.actual),
                              trial.actual.size() <= longestKept ? trial.actual : std::string()});
}

bool Diagnosis::isRightAsMisread(const Observation& seen, const Mistake& mistake) const {
    Cases misread;
    for (const LevelPointer& map : seen.cases)
        misread.push_back(std::make_shared<const Level>(mistake.attempt(*map, moves).asRead));
    const auto isSame = [](const LevelPointer& a, const LevelPointer& b) { return *a == *b; };
    return !std::ranges::equal(misread, seen.cases, isSame) &&
           checkOutput(misread, problem_, seen.output).type == Verdict::Type::Accepted;
}

bool Diagnosis::explains(const Mistake& mistake, const MoveOrder& order, const std::stop_token& stop) const {
    return std::ranges::all_of(observations_, [&](const Observation& seen) {
        throwIfCancelled(stop);
        const std::string output = mistake.output(seen.cases, problem_, order);
        const bool fails = checkOutput(seen.cases, problem_, output).type != Verdict::Type::Accepted;
        if (fails && seen.failed && mistake.overflows)
            return true;
        // Of the routes that tie on a misread map, some may be right on the real one and others wrong.
        return statedAnswers(problem_, output) == seen.answers &&
               (fails == seen.failed || isRightAsMisread(seen, mistake));
    });
}

const Mistake* Diagnosis::likelyMistake(const std::stop_token& stop) const {
    std::vector<const Mistake*> suspects;
    for (const Target& target : targetsOf(problem_)) {
        if (target.mistake->inSomeOrder(
                [&](const MoveOrder& order) { return explains(*target.mistake, order, stop); }))
            suspects.push_back(target.mistake);
    }
    return suspects.size() == 1 ? suspects.front() : nullptr;
}

} // namespace dunzou
