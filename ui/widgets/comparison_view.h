#pragma once

#include "solver/stress/comparison.h"

#include <QPlainTextEdit>

namespace dunzou::ui {

/// The input, and then expected above actual, scrolling together, with their first difference marked at the
/// same place in both. A pane that has nothing to show is hidden.
class ComparisonView : public QWidget {
    Q_OBJECT

public:
    ComparisonView();

    void showInput(const QString& text);
    void showComparison(const std::optional<Comparison>& comparison, bool isByReference = false);
    /// A program's standard error, or a compiler's.
    void showMessages(const QString& text);

private:
    QPlainTextEdit* addPane(const QString& name, const QString& title);
    void scrollToDifference(int row, int column);

    QPlainTextEdit* input_;
    QPlainTextEdit* expected_;
    QPlainTextEdit* actual_;
    QPlainTextEdit* messages_;
};

} // namespace dunzou::ui
