#pragma once

#include "ui/document/document.h"

namespace dunzou::ui {

/// Decides which levels a change of pieces or rules reaches. It never changes a cell of another level.
///
/// Each edit is one undo step. One that would give some level too many keys or kinds of tower, or the
/// document too many levels, changes nothing, and is `refused`.
class Sharing : public QObject {
    Q_OBJECT

public:
    explicit Sharing(Document& document);

    [[nodiscard]] bool editsAll() const { return wantsAll_ && document_.shared(); }
    /// In a document that shares nothing yet, this makes what most levels have the shared values.
    void setEditsAll(bool editsAll);

    /// Takes the current level with other pieces or rules. What the level has overridden changes only there.
    void edit(const QString& name, Level changed);

    /// The symbols of the pieces that the current level has overridden or added.
    [[nodiscard]] std::string ownPieces() const;
    [[nodiscard]] bool hasOwnValues() const;
    /// Makes the current level's values the shared ones.
    void shareOwnValues();
    /// Gives them up, but for pieces that stand on the map and have no shared counterpart.
    void dropOwnValues();

    /// Adds copies of levels from anywhere. Each keeps all that it has, and gains the shared pieces that it
    /// lacks.
    bool insert(const QString& name, int index, const Cases& levels);

signals:
    void changed();
    void refused(const QString& reason);

private:
    /// Takes the new shared values from `plan`, and carries them to every level but the current one.
    void apply(const QString& name, const std::function<Ruleset(Level& current)>& plan, Level current);

    Document& document_;
    bool wantsAll_ = true;
};

} // namespace dunzou::ui
