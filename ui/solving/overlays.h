#pragma once

#include "ui/render/picture.h"
#include "ui/solving/art_loader.h"
#include "ui/solving/live_solver.h"
#include "ui/solving/playback.h"

#include <map>
#include <set>

namespace dunzou::ui {

/// With no route, the fire and the guards can still be played for this long.
[[nodiscard]] std::int64_t secondsWorthWatching(const Game& game);

/// A mark for each of the import's unexplained cells. The first cell of each patch has a label.
[[nodiscard]] std::shared_ptr<const std::vector<Mark>> unexplainedMarks(const Import& import);

/// Decides what is drawn on the map, from the solver's result, the view's settings and what panels add.
/// What a panel adds belongs to one revision of the map, and goes with the next edit.
class Overlays : public QObject {
    Q_OBJECT

public:
    enum class Toggle { Route, Hero, GridLines, Art, DimmedArt };
    enum class MarkOwner { Problems, WhatIf, Tester, Meanings, Checks, Diagnosis };

    Overlays(const Document& document, const LiveSolver& solver, Playback& playback);

    [[nodiscard]] const Picture& picture() const { return picture_; }
    /// The same with the second search, which may be null.
    [[nodiscard]] Picture besidePicture() const;
    /// The route that is played, whether or not its line is shown. May be null.
    [[nodiscard]] const RoutePointer& playedRoute() const { return played_; }

    /// The route of the front that was chosen in place of the optimal one, or null.
    [[nodiscard]] const RoutePointer& chosenRoute() const { return chosen_; }
    /// Whether a result or a heatmap of the map shown now is still to come.
    [[nodiscard]] bool isAwaiting() const {
        return solver_.current() != nullptr ? heatIsDue_ || art_.isDue() || (searches_ && searches_->areDue)
                                            : !solver_.failure();
    }

    void setShown(Toggle toggle, bool shown);
    /// The kind that was asked for, as far as it applies to the map shown now.
    [[nodiscard]] std::optional<HeatKind> heatKind() const;
    void setHeatKind(std::optional<HeatKind> kind);

    [[nodiscard]] const ArtLoader& artLoader() const { return art_; }

    /// That of the level, whether or not it is shown. May be null.
    [[nodiscard]] const ArtPointer& art() const { return art_.art(); }
    void keepArt(const ArtPointer& art) { art_.keep(art); }

    /// A route to show and play in place of the optimal one; null goes back to that.
    void chooseRoute(RoutePointer route);
    /// A route to show and play that is no answer: a way into a soft-lock, a way round a piece, or that of a
    /// proposal.
    struct Demonstration {
        TerrainPointer terrain; ///< The one that it is walked on.
        RoutePointer route;
        std::shared_ptr<const ThreatField> threat; ///< Null if it is the map's own.
        std::vector<Change> changes;
    };

    /// One without a route ends it.
    void demonstrate(Demonstration demonstration);

    /// The player's own walk, which comes before any other route.
    void setWalk(RoutePointer walk);
    /// A second route, drawn beside the first.
    void setRival(RoutePointer route);
    /// Keeps the route that is played beside this case through every edit, until it is unpinned.
    void setPinned(bool isPinned);
    /// Null if this case has none. Unlike the picture's, it may be of another size than the map.
    [[nodiscard]] RoutePointer pinned() const;
    void setMarks(MarkOwner owner, std::vector<Mark> marks);

    struct Searches {
        SearchPointer first;
        SearchPointer second;
        std::optional<StateLayer> layer;
        bool areDue = false;
    };
    /// Searches to show and play in place of routes and heat, unless the player is walking.
    void setSearches(std::optional<Searches> searches);

signals:
    void changed();
    void playedRouteChanged();
    void routeChosen();
    /// A heatmap that takes its own search has arrived.
    void heatArrived();
    void heatFailed(const QString& reason);

private:
    void forgetAdditions();
    void movePins(const std::map<int, LevelPointer>& before);
    void requestHeat();
    void dropHeat(const QString& reason);
    void compose();
    void followPlayhead();
    /// Null if it is of a map of another size.
    [[nodiscard]] SearchPointer fitting(const SearchPointer& search) const;
    [[nodiscard]] bool isShown(Toggle toggle) const { return !hidden_.contains(toggle); }

    const Document& document_;
    const LiveSolver& solver_;
    Playback& playback_;
    std::set<Toggle> hidden_{Toggle::DimmedArt};
    ArtLoader art_{document_};
    ImportPointer markedImport_; ///< The one that `unexplained_` is of.
    std::shared_ptr<const std::vector<Mark>> unexplained_;
    std::optional<HeatKind> wantedHeat_ = HeatKind::Threat;
    std::shared_ptr<const Heat> heat_;
    LevelPointer heatMap_; ///< The map that `heat_` is of.
    RoutePointer chosen_;
    Demonstration demonstration_;
    std::shared_ptr<const Heat> demonstratedHeat_;
    RoutePointer walk_;
    RoutePointer played_;
    std::map<std::weak_ptr<const Level>, RoutePointer, std::owner_less<>> pins_;
    std::map<MarkOwner, std::vector<Mark>> marks_;
    std::optional<Searches> searches_;
    Picture picture_;
    bool heatIsDue_ = false;
    Worker heatWorker_{[this](const QString& reason) { dropHeat(reason); }};
};

} // namespace dunzou::ui
