#pragma once

#include "solver/problems/problem.h"

#include <QTreeWidget>

namespace dunzou::ui {

/// The judges' problems, grouped by the mechanic that each is about.
class ProblemTree : public QTreeWidget {
public:
    ProblemTree();

    /// Shows only the problems whose id, title or group has every word, and chooses the first of them. Case,
    /// spaces and dashes do not count.
    void search(const QString& words);
    /// Null if none is chosen.
    [[nodiscard]] const Problem* problem() const;

private:
    std::vector<const Problem*> problems_;
};

} // namespace dunzou::ui
