#pragma once

#include "solver/judge/drafting/draft.h"

#include <QWidget>

class QComboBox;
class QGridLayout;

namespace dunzou::ui {

/// The questions about a sample: what its numbers and symbols mean, and how the answer is put. It is made
/// anew for each reading of a sample.
class DraftForm : public QWidget {
    Q_OBJECT

public:
    explicit DraftForm(ProblemDraft guessed);

    [[nodiscard]] const ProblemDraft& draft() const { return draft_; }

signals:
    void changed();

private:
    [[nodiscard]] QWidget* makeNumbers();
    [[nodiscard]] QWidget* makePromises();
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
};

} // namespace dunzou::ui
