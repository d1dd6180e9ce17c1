#pragma once

#include "solver/analysis/range.h"
#include "solver/rules/bits/bit_grid.h"
#include "solver/rules/timeline.h"

#include <QPointF>
#include <QRect>

namespace dunzou {
class Turns;
}

namespace dunzou::ui {

/// A route's timeline, indexed by place so that drawing costs what is visible and not what is walked.
class DrawnRoute {
public:
    /// The steps from `first` to `last`, both included.
    struct Stretch {
        std::size_t first = 0;
        std::size_t last = 0;
    };

    DrawnRoute(std::shared_ptr<const Game> game, const Route& route, const std::stop_token& stop = {});

    [[nodiscard]] const Timeline& timeline() const { return timeline_; }
    [[nodiscard]] Position at(std::size_t step) const { return timeline_.steps()[step].hero.at; }
    [[nodiscard]] const BitGrid& cells() const { return cells_; }

    /// How a step is drawn: as part of the line, as a bow over the cells between, or by marks on two floors.
    enum class Link { Line, Leap, Jump, OtherFloor, None };
    [[nodiscard]] Link linkOf(std::size_t step) const;
    [[nodiscard]] Action::Type actionOf(std::size_t step) const {
        return timeline_.steps()[step].action.type;
    }
    /// The last step after which the hero is still on this step's cell.
    [[nodiscard]] std::size_t lastStayAfter(std::size_t step) const;
    /// The seconds that the hero spends turning before the step.
    [[nodiscard]] int secondsOfTurn(std::size_t step) const;
    /// What the step takes beyond its turn, and beyond the same move on plain floor.
    [[nodiscard]] std::int64_t extraSecondsOf(std::size_t step) const;

    /// Whether it comes to some cell twice, as it does to fetch a key.
    [[nodiscard]] bool doublesBack() const { return !lanes_.empty(); }
    /// How often the same move was made before. Requires a route that doubles back.
    [[nodiscard]] int laneOf(std::size_t step) const { return lanes_[step]; }

    /// The length of the walk, with the seconds that the rules add if it wins.
    [[nodiscard]] std::int64_t totalSeconds() const { return totalSeconds_; }

    /// A step on which something happens.
    struct Highlight {
        enum class Kind : std::uint8_t { Hit, Fight, Landmark, Wait };

        std::uint32_t step;
        Kind kind;
    };
    /// In the order of the steps. Seconds of waiting in a row count as one.
    [[nodiscard]] const std::vector<Highlight>& highlights() const { return highlights_; }
    /// The second at which the hero comes onto the step's cell, before any fight.
    [[nodiscard]] std::int64_t arrivalOf(std::size_t step) const {
        return timeline_.steps()[step].hero.score.seconds - timeline_.fightOf(step);
    }
    /// The first `most` stays on a cell, each from the second of arriving to the last second there.
    [[nodiscard]] std::vector<Range> visitsOf(Position cell, std::size_t most) const;

    /// Stretches that hold every step within the area, and few others.
    [[nodiscard]] std::vector<Stretch> stretchesIn(QRect area) const;

    /// Where the hero is, in cells, on his way from one to the next. Steps that take no time, such as those
    /// of a run, share the time of the step before them.
    [[nodiscard]] QPointF heroAt(double second) const;

private:
    static constexpr std::size_t stepsPerBlock = 128;

    void findHighlights(const std::stop_token& stop);

    Timeline timeline_;
    std::int64_t totalSeconds_;
    const Turns* turns_;
    BitGrid cells_;
    std::vector<QRect> blockBounds_;
    std::vector<int> lanes_;
    std::vector<Highlight> highlights_;
};

/// True for a piece that does more to a hero who enters its cell than the floor does, slowing and hurting
/// aside.
[[nodiscard]] bool isLandmark(const Piece& piece, const Piece& floor);

using RoutePointer = std::shared_ptr<const DrawnRoute>;

} // namespace dunzou::ui
