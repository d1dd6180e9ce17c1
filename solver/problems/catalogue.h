#pragma once

#include "solver/problems/problem.h"

/// Every format that the program knows: its own, the shipped problems, and those that the user adds.
/// Any thread may ask.
namespace dunzou {

/// The registry of formats that are no judge's problem. Every list of formats is made from it.
[[nodiscard]] std::span<const Format> ownFormats();

struct Presumption {
    Format format = nullptr;
    Fit fit = Fit::None;
};

/// The format that decoded text fits best by its looks, and so is read in first. The earlier one in the
/// registry wins a tie.
[[nodiscard]] Presumption presumeFormat(std::string_view text);

/// The one of our own formats that has this suffix; null if none or several have.
[[nodiscard]] Format formatWithSuffix(const QString& suffix);

/// The user's first, and then the shipped ones by id.
[[nodiscard]] std::vector<const Problem*> allProblems();
/// Those in which a map is begun. Other programs' formats are found only by name.
[[nodiscard]] std::vector<Format> allFormats();

/// One of the program's own or a shipped problem, by its id on any judge; null if there is none.
[[nodiscard]] Format formatNamed(const QString& id);

/// Adds a problem for as long as the program runs. It takes the place of an earlier one with the same path.
const Problem* addProblem(Problem problem);

/// The files of the problems that were added.
[[nodiscard]] QStringList problemFiles();

/// A problem whose format can hold the cases: `preferred` if it is one that can, and otherwise one of the two
/// in the default symbols. Many others could hold a plain maze, but would be a guess.
[[nodiscard]] const Problem* problemFor(const Cases& cases, Format preferred,
                                        const std::stop_token& stop = {});

/// HDU 3442 and HDU 1026, which are suggested for maps that belong to no problem.
[[nodiscard]] std::array<const Problem*, 2> problemsInDefaultSymbols();

/// What `--format` takes, in words.
[[nodiscard]] QString formatChoices();

} // namespace dunzou
