#pragma once

#include "solver/model/rules.h"

#include <string_view>

/// The rules as documents and the command line spell them.
namespace dunzou {

[[nodiscard]] constexpr std::string_view nameOf(DamageRule rule) {
    return rule == DamageRule::OncePerKind ? "once-per-kind" : "every-second";
}

[[nodiscard]] constexpr std::string_view nameOf(Objective objective) {
    return objective == Objective::Safest ? "safest" : "fastest";
}

inline constexpr std::array damageRules{DamageRule::OncePerKind, DamageRule::EverySecond};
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
