#pragma once

#include "solver/package/markup.h"
#include "solver/problems/problem.h"

namespace dunzou {

/// A draft of a problem's statement, made from its file. The parts have no headings of their own.
struct Statement {
    /// In `language`, as `translationFor` names it.
    Statement(const Problem& problem, const QString& language);

    Blocks rules;
    Blocks input;
    Blocks output;
    QString rulesHeading;
    QString inputHeading;
    QString outputHeading;
    QString sampleInputHeading; ///< With %1 for its number; likewise the next.
    QString sampleOutputHeading;
    QString figureCaption;
};

} // namespace dunzou
