#pragma once

#include "solver/formats/row_reader.h"

/// The shape that both judges' inputs share: perhaps a count, then for each case a header and its rows.
namespace dunzou {

enum class CaseCount { Announced, None };

/// Where the alphabet has no `$` and `!`, start and goal are the corners.
void readJudgeCases(std::string_view text, const Alphabet& alphabet, CaseCount count, Reading& reading);

void writeJudgeCases(const Cases& cases, const Alphabet& alphabet, CaseCount count, const Layout& layout,
                     std::string& out);

/// Refuses a map that lacks its `$` or its `!`.
void requireBothEnds(const Map& map, int caseNumber, Place place);

} // namespace dunzou
