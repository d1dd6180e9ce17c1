#include "solver/judge/mistakes.h"

#include "solver/judge/check.h"

namespace dunzou {

std::string Mistake::output(const Cases& cases, const MoveOrder& order) const {
    return TextSink::collect([&](TextSink& out) {
        int number = 0;
        for (const MapPointer& map : cases)
            answer(*map, ++number, order, out);
    });
}

bool Mistake::failsOn(const Cases& cases) const {
    return checkOutput(cases, format, output(cases)).type != Verdict::Type::Accepted;
}

std::vector<const Mistake*> mistakesOf(Format format) {
    std::vector<const Mistake*> mistakes;
    for (const Mistake& mistake : format == Format::Hdu3442 ? towerMistakes() : monsterMistakes())
        mistakes.push_back(&mistake);
    return mistakes;
}

} // namespace dunzou
