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
    [[nodiscard]] const std::optional<Ruleset>& shared() const { return commons_.shared; }
    /// Null unless the document came from another program's file.
    [[nodiscard]] const ImportPointer& import() const { return commons_.import; }
    /// Whether it has one, and is still that one level with every cell in its place.
    [[nodiscard]] bool importFits() const;
    /// Whether answers rest on guesses about that file which the user has not confirmed.
    [[nodiscard]] bool isProvisional() const;

    /// Rises whenever `shown` changes, on undo too.
    [[nodiscard]] quint64 revision() const { return revision_; }

    [[nodiscard]] History& history() { return history_; }
    [[nodiscard]] bool isModified() const { return !history_.isClean(); }

    /// Starts afresh, with no history.
    void reset(const Cases& cases, int current = 0, std::optional<Ruleset> shared = {},
               ImportPointer import = {});
    void setCurrentIndex(int index);

    void setDraft(Level draft);
    void commitDraft(const QString& name);
    void dropDraft();

    // Each of these is one undo step, or none if it changes nothing.
    void edit(const QString& name, Level changed);
    /// Replaces cases by their indices, and what all of them share.
    void revise(const QString& name, const std::map<int, LevelPointer>& changed,
                std::optional<Ruleset> shared);
    /// Gives the only level other meanings. Requires that the import fits.
    void reinterpret(const QString& name, Level level, ImportPointer import);
    /// Requires an import.
    void confirmGuesses(const QString& name);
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

    /// What belongs to no one case.
    struct Commons {
        std::optional<Ruleset> shared;
        ImportPointer import;

        friend bool operator==(const Commons&, const Commons&) = default;
    };

    void change(const QString& name, const std::map<int, LevelPointer>& changed, Commons commons);
    void putCases(std::map<int, LevelPointer> maps, int show);
    Cases splice(int first, int count, const Cases& inserted, int show);
    void publish(const LevelPointer& shownBefore, bool isOtherCase);

    Cases cases_;
    Commons commons_;
    int current_ = 0;
    LevelPointer draft_;
    quint64 revision_ = 0;
    History history_;
};

} // namespace dunzou::ui
