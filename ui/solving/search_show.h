#pragma once

#include "solver/io/formats/format.h"
#include "ui/solving/chosen_program.h"
#include "ui/solving/overlays.h"
#include "ui/solving/problems.h"

namespace dunzou::ui {

/// Which searches are watched. It runs them off the GUI thread, and afresh whenever the map changes.
class SearchShow : public QObject {
    Q_OBJECT

public:
    SearchShow(const Document& document, const Problems& problems, const ChosenProgram& program,
               Overlays& overlays, Playback& playback);

    [[nodiscard]] bool isOn() const { return isOn_; }
    void setOn(bool isOn);

    [[nodiscard]] Method first() const { return first_; }
    [[nodiscard]] std::optional<Method> second() const { return second_; }
    /// Only the second can be the user's program or the mistaken search.
    void setMethods(Method first, std::optional<Method> second);
    /// Plays this beside Dijkstra's search. It is of the map that is shown, and is on offer until that
    /// changes.
    void showMistaken(SearchPointer mistaken);
    [[nodiscard]] bool hasMistaken() const { return mistaken_ != nullptr; }
    void setLayer(std::optional<StateLayer> layer);

    /// Runs the user's program, and again after each edit until another program, search or file is chosen.
    void runProgram();
    /// How that went.
    [[nodiscard]] const QStringList& programNotes() const { return programNotes_; }

    [[nodiscard]] const Overlays::Searches& searches() const { return searches_; }

signals:
    void changed();
    /// A search is to be shown, though the user has not opened its page.
    void wanted();
    /// All that was asked for has come.
    void arrived();

private:
    void restart();
    void traceProgram(const Job& job, const LevelPointer& map, const QString& path, const Problem* problem);
    void publish();

    const Document& document_;
    const Problems& problems_;
    const ChosenProgram& program_;
    Overlays& overlays_;
    Playback& playback_;
    bool isOn_ = false;
    bool mayRunProgram_ = false;
    Method first_ = Method::BreadthFirst;
    std::optional<Method> second_;
    SearchPointer mistaken_;
    Overlays::Searches searches_;
    QStringList programNotes_;
    Worker worker_{[this](const QString& reason) {
        searches_ = {};
        programNotes_ = {reason};
        publish();
    }};
};

} // namespace dunzou::ui
