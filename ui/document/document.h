#pragma once

#include "solver/io/formats/map_file.h"
#include "ui/document/history.h"

namespace dunzou::ui {

/// The cases being edited, which of them is shown, and their undo history.
///
/// A gesture in progress shows its work as a draft. The draft is drawn and solved like any map, but joins
/// the cases and the history only when it is committed, and any other change drops it.
class Document : public QObject {
    Q_OBJECT

public:
    Document();

    /// Never empty.
    [[nodiscard]] const Cases& cases() const { return cases_; }
    [[nodiscard]] int caseCount() const { return static_cast<int>(cases_.size()); }
    [[nodiscard]] int currentIndex() const { return current_; }

    /// The draft if there is one, and otherwise the current case.
    [[nodiscard]] const LevelPointer& shown() const { return draft_ ? draft_ : cases_[current_]; }
    /// The current case without the draft.
    [[nodiscard]] const Level& map() const { return *cases_[current_]; }
    /// Nothing if every case stands alone.
    [[nodiscard]] const std::optional<Ruleset>& shared() const { return shared_; }
    /// Null unless the current case came from another program's file.
    [[nodiscard]] ImportPointer import() const;

    /// Whether it has one, and is still of that file's size.
    [[nodiscard]] bool importFits() const;

    /// Whether its answer rests on guesses about that file which the user has not confirmed.
    [[nodiscard]] bool isProvisional() const;

    /// Rises whenever `shown` changes, on undo too.
    [[nodiscard]] quint64 revision() const { return revision_; }

    [[nodiscard]] History& history() { return history_; }
    [[nodiscard]] bool isModified() const { return !history_.isClean(); }

    /// Starts afresh, with no history.
    void reset(const Cases& cases, int current = 0, std::optional<Ruleset> shared = {});
    void setCurrentIndex(int index);

    void setDraft(Level draft);
    void commitDraft(const QString& name);
    void dropDraft();

    // Each of these is one undo step, or none if it changes nothing.
    void edit(const QString& name, Level changed);
    /// Replaces cases by their indices, and what all of them share.
    void revise(const QString& name, const std::map<int, LevelPointer>& changed,
                std::optional<Ruleset> shared);
    /// Replaces cases that were read again, or given other meanings. A level that is alone shares any new
    /// pieces.
    void reinterpret(const QString& name, const std::map<int, LevelPointer>& changed);

    /// Puts `inserted` in place of `count` cases from `first` on, and then shows the case `show`.
    void replaceCases(const QString& name, int first, int count, Cases inserted, int show);

signals:
    void shownChanged();
    /// Another case is shown, or the same one has another size. Comes before `shownChanged`.
    void frameChanged();
    /// The cases or the choice of case changed under whatever gesture was in progress.
    void interrupted();
    void casesAboutToBeSpliced();
    void casesSpliced(int first, int removed, int inserted);
    /// By index, the cases as they were.
    void casesEdited(const std::map<int, dunzou::LevelPointer>& before);
    /// Follows `casesSpliced` and `casesEdited`.
    void casesChanged();
    /// Follows that in turn, when the document is another one.
    void wasReset();

private:
    class EditCommand;
    class SpliceCommand;

    void putCases(std::map<int, LevelPointer> maps, int show);
    Cases splice(int first, int count, const Cases& inserted, int show);
    void publish(const LevelPointer& shownBefore, bool isOtherCase);

    Cases cases_;
    std::optional<Ruleset> shared_;
    int current_ = 0;
    LevelPointer draft_;
    quint64 revision_ = 0;
    History history_;
};

} // namespace dunzou::ui
