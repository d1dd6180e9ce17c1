#pragma once

#include "solver/analysis/lecture/search_log.h"
#include "solver/analysis/tuning/tune.h"
#include "ui/document/area.h"
#include "ui/render/art.h"
#include "ui/render/drawn_route.h"
#include "ui/render/heat.h"
#include "ui/render/look.h"

namespace dunzou::ui {

/// How much of an out-of-date overlay shows.
inline constexpr double staleOpacity = 0.3;

/// No more are drawn at once.
inline constexpr int mostMarks = 3000;

/// A cell singled out.
struct Mark {
    enum class Style { Fault, Hint, Tint, Required, Unreachable, Badge };

    Position at;
    Style style = Style::Fault;
    QString label;
};

/// Everything that is drawn of a map. The overlays may be null, and are always of the map's size.
struct Picture {
    LevelPointer map;
    TerrainPointer terrain; ///< For its fire and portals. Like the route, it may be out of date.
    std::shared_ptr<const Heat> heat;
    std::shared_ptr<const BitGrid> reachable;
    RoutePointer route;
    RoutePointer rival;
    RoutePointer pinned;
    std::vector<Mark> marks;
    std::vector<Change> changes; ///< Those that are proposed, which are drawn as ghosts.
    std::shared_ptr<const std::vector<Mark>>
        unexplained; ///< What an imported file holds that has no meaning yet.
    Moment moment;
    std::optional<QPointF> hero; ///< In cells.
    std::optional<int> facing;   ///< His, as an index into `fourWays`.
    SearchPointer search;
    int step = 0;                    ///< Of the search.
    std::optional<StateLayer> layer; ///< The only one of its layers to show.
    bool routeIsStale = false;
    bool heatIsStale = false;
    bool gridLines = true;
    bool showsGhost = false; ///< Of a neighbouring floor.
    ArtPointer art;
    bool artIsDimmed = false;

    /// The cells of the floor that a surface shows part of.
    [[nodiscard]] QRect floorAround(QRect cells) const {
        return areaOfFloor(map->size(), map->size().floorOf(positionOf(cells.topLeft())));
    }

    [[nodiscard]] Look lookOf(Symbol symbol) const { return Look::of(map->legend, symbol, &moment); }

    /// Keys are gone and doors open only while the hero is on his way.
    void hideHero() {
        hero.reset();
        moment.keys = 0;
    }

    /// Puts the playhead at this second of `played`, which may be null.
    void setMoment(const DrawnRoute* played, double second);

    /// Puts the playhead at this step of the search, or at its last.
    void setStep(std::int64_t wanted) {
        step = static_cast<int>(std::min<std::int64_t>(wanted, search->steps()));
        // The world is shown as the state in hand finds it.
        const State state = step > 0 ? search->entryOf(step).hero : State();
        moment = Moment::of(search->terrain, state, static_cast<double>(state.score.seconds));
        hideHero();
        marks.clear();
        if (search->fault && step >= search->fault->step) {
            if (const SearchLog::Entry& wrong = search->entryOf(search->fault->step); showsLayerOf(wrong))
                marks.push_back({wrong.hero.at, Mark::Style::Fault, "×"});
        }
    }

    [[nodiscard]] bool showsLayerOf(const SearchLog::Entry& entry) const {
        return !layer || !search->tellsLayers() || search->layers[entry.layer] == *layer;
    }
};

} // namespace dunzou::ui
