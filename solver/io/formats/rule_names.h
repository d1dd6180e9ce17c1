#pragma once

#include "solver/rules/rules.h"
#include "solver/search/solve.h"

#include <QtGlobal>

#include <string_view>

/// The rules as documents and the command line spell them, and as people read them.
namespace dunzou {

struct DamageRuleNames {
    std::string_view id;
    const char* title;       ///< For `Text::tr`; likewise the next.
    const char* threatTitle; ///< What a cell's threat is under this rule.
};

/// In the order of the enumeration.
inline constexpr std::array damageRuleNames{
    DamageRuleNames{"once-per-kind", QT_TRANSLATE_NOOP("Text", "Once per kind"),
                    QT_TRANSLATE_NOOP("Text", "Damage on entering")},
    DamageRuleNames{"every-second", QT_TRANSLATE_NOOP("Text", "Every second"),
                    QT_TRANSLATE_NOOP("Text", "Damage a second")},
    DamageRuleNames{"once-per-tower", QT_TRANSLATE_NOOP("Text", "Once per tower"),
                    QT_TRANSLATE_NOOP("Text", "Damage on entering")}};

[[nodiscard]] constexpr const DamageRuleNames& namesOf(DamageRule rule) {
    return damageRuleNames[static_cast<std::size_t>(rule)];
}

[[nodiscard]] constexpr std::string_view nameOf(DamageRule rule) {
    return namesOf(rule).id;
}

[[nodiscard]] constexpr std::string_view nameOf(Objective objective) {
    return objective == Objective::Safest ? "safest" : "fastest";
}

[[nodiscard]] constexpr std::string_view nameOf(Status status) {
    switch (status) {
    case Status::Solved: return "solved";
    case Status::OverBudget: return "over-budget";
    case Status::Incomplete: return "incomplete";
    case Status::Faulty: return "faulty";
    default: return "unreachable";
    }
}

inline constexpr std::array damageRules{DamageRule::OncePerKind, DamageRule::EverySecond,
                                        DamageRule::OncePerTower};
inline constexpr std::array objectives{Objective::Safest, Objective::Fastest};

template <class Choice, std::size_t count>
[[nodiscard]] constexpr std::optional<Choice> choiceNamed(const std::array<Choice, count>& choices,
                                                          std::string_view name) {
    for (const Choice choice : choices) {
        if (nameOf(choice) == name)
            return choice;
    }
    return std::nullopt;
}

} // namespace dunzou
