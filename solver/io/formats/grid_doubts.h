#pragma once

#include "solver/io/formats/row_reader.h"

/// A bare grid announces neither its size nor its symbols, so almost any text can be whittled down to one.
/// These checks keep it from being read as a map that nobody wrote.
namespace dunzou {

/// The nearest line of prose above or below the rows, as the scanner shows it.
struct Neighbour {
    Place place;
    std::string text;
    bool isAbove = false;
    bool adjoins = false;      ///< No blank line or fence sets it apart from the rows.
    bool followsProse = false; ///< So a rule of dashes underlines a heading.
};

/// Throws a Diagnostic if the line could be meant as a row of this width.
void refuseIfRowLike(const Neighbour& line, int columns);

/// Throws a Diagnostic that names them if the text is a rectangle of symbols, of which some are no cells.
/// Spaces count where they do not merely part or indent the cells. Of text that `wasRead` as a grid, only
/// symbols that the reading dropped are in question.
void refuseUnknownSymbols(std::string_view text, const Alphabet& alphabet, bool wasRead);

/// Whether a grid that opens with this line could as well be a judge's file with one slip in its
/// header, or one that is cut off there.
[[nodiscard]] bool mayBeDamagedHeader(std::string_view firstLine, const Level& grid);

} // namespace dunzou
