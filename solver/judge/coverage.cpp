#include "solver/judge/coverage.h"

#include "solver/text/piece_words.h"
#include "solver/text/text.h"

namespace dunzou {
namespace {

QString amountOf(const Mix& mix, const Problem& problem) {
    switch (mix.amount) {
    case Amount::None: return Text::tr("absent");
    case Amount::One: return Text::tr("single");
    case Amount::Repeated: return Text::tr("repeated");
    case Amount::Dense: return isScarce(mix, problem) ? Text::tr("many") : Text::tr("dense");
    case Amount::NearlyAll: break;
    }
    return isScarce(mix, problem) ? Text::tr("very many") : Text::tr("nearly everywhere");
}

} // namespace

QString titleOf(const Mix& mix, const Problem& problem) {
    return Text::tr("%1: %2").arg(describePieces(problem.legend(), mix.family), amountOf(mix, problem));
}

void Coverage::add(const Cases& cases, const Problem& problem) {
    for (const LevelPointer& map : cases) {
        mixes_.merge(mixesIn(*map, problem));
        if (!smallest_ || map->size().area() < smallest_->area())
            smallest_ = map->size();
        if (map->size().area() > largest_.area())
            largest_ = map->size();
    }
}

QStringList Coverage::describe(const Problem& problem) const {
    const QString comma = Text::tr(", ");
    QStringList extremes;
    for (const Extreme extreme : extremes_)
        extremes << titleOf(extreme, problem);
    const QString sizes =
        Text::tr("The maps ranged from %1 to %2.").arg(Text::of(*smallest_), Text::of(largest_));
    QStringList lines{extremes.isEmpty()
                          ? sizes
                          : sizes + ' ' + Text::tr("The extremes were: %1.").arg(extremes.join(comma))};

    // Families that were tried in the same amounts share a sentence.
    std::map<std::pair<QString, QString>, QStringList> byAmounts;
    for (const std::string& family : familiesOf(problem)) {
        std::array<QStringList, 2> amounts;
        for (const Mix& mix : mixes_) {
            if (mix.family == family)
                amounts[mix.isLarge ? 1 : 0] << amountOf(mix, problem);
        }
        byAmounts[{amounts[0].join(comma), amounts[1].join(comma)}]
            << describePieces(problem.legend(), family);
    }
    for (const auto& [amounts, families] : byAmounts) {
        const auto& [onSmall, onLarge] = amounts;
        const QString pieces = families.join(comma);
        lines << (onSmall == onLarge ? Text::tr("Tried with each %1: %2, on small maps and on large ones.")
                                           .arg(pieces, onSmall)
                  : onLarge.isEmpty()
                      ? Text::tr("Tried with each %1: %2, on small maps only.").arg(pieces, onSmall)
                  : onSmall.isEmpty()
                      ? Text::tr("Tried with each %1: %2, on large maps only.").arg(pieces, onLarge)
                      : Text::tr("Tried with each %1: %2 on small maps; %3 on large ones.")
                            .arg(pieces, onSmall, onLarge));
    }
    return lines;
}

} // namespace dunzou
