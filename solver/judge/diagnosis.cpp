#include "solver/judge/diagnosis.h"

#include <algorithm>

namespace dunzou {

void Diagnosis::observe(const Trial& trial) {
    observations_.push_front({trial.cases, trial.failed(), statedAnswers(format_, trial.actual)});
}

bool Diagnosis::explains(const Mistake& mistake, const MoveOrder& order, const std::stop_token& stop) const {
    return std::ranges::all_of(observations_, [&](const Observation& seen) {
        throwIfCancelled(stop);
        const std::string output = mistake.output(seen.cases, order);
        const bool fails = checkOutput(seen.cases, format_, output).type != Verdict::Type::Accepted;
        return fails == seen.failed &&
               ((fails && mistake.overflows) || statedAnswers(format_, output) == seen.answers);
    });
}

const Mistake* Diagnosis::likelyMistake(const std::stop_token& stop) const {
    std::vector<const Mistake*> suspects = mistakesOf(format_);
    std::erase_if(suspects, [&](const Mistake* mistake) {
        MoveOrder order = moves;
        std::ranges::sort(order);
        do {
            if (explains(*mistake, order, stop))
                return false;
        } while (mistake->dependsOnOrder && std::ranges::next_permutation(order).found);
        return true;
    });
    return suspects.size() == 1 ? suspects.front() : nullptr;
}

} // namespace dunzou
