#pragma once

#include "solver/problems/draft.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QLineEdit;

namespace dunzou::ui {

/// The questions about a sample: what its numbers and symbols mean, and how the answer is put. It is made
/// anew for each sample, since that decides which questions there are.
class DraftForm : public QWidget {
    Q_OBJECT

public:
    explicit DraftForm(ProblemDraft guessed);

    [[nodiscard]] const ProblemDraft& draft() const { return draft_; }
    /// Fills in the answer's sentences, unless the user has typed their own.
    void guessFrom(const QString& output);

signals:
    void changed();

private:
    [[nodiscard]] QWidget* makeNumbers();
    [[nodiscard]] QWidget* makeSymbols();
    [[nodiscard]] QWidget* makeAnswer();
    void addSymbol(Symbol symbol);
    void chooseMeaning(Symbol symbol, int index);
    void showMeanings();

    ProblemDraft draft_;
    QGridLayout* symbols_ = nullptr;
    std::map<Symbol, QComboBox*> meanings_;
    QComboBox* start_ = nullptr;
    QComboBox* goal_ = nullptr;
    QLineEdit* found_ = nullptr;
    QLineEdit* none_ = nullptr;
};

} // namespace dunzou::ui
