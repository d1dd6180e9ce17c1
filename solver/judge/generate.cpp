#include "solver/judge/generate.h"

#include "solver/analysis/tuning/tune.h"
#include "solver/judge/aiming.h"
#include "solver/judge/custom_map.h"
#include "solver/judge/furnishing.h"
#include "solver/judge/layouts.h"
#include "solver/text/piece_words.h"
#include "solver/text/text.h"
#include "solver/text/tuning_text.h"

#include <algorithm>

namespace dunzou {
namespace {

using From = Problem::End::From;
using furnishing::Plenty;

/// Whether the start and the goal each need a cell of their own.
bool needsTwoCells(const Problem& problem) {
    const auto isSymbol = [](From from) { return from == From::Marker || from == From::Pieces; };
    return problem.endsDiffer || (isSymbol(problem.start.from) && isSymbol(problem.goal.from));
}

/// For the ends, and for the things to collect that the problem demands.
std::size_t fewestCellsOf(const Problem& problem) {
    std::size_t cells = needsTwoCells(problem) && !problem.endsOnLastCollected() ? 2 : 1;
    for (const Symbol symbol : symbolsWhere(problem.legend().pieces(), &Piece::collect))
        cells += problem.counts.at(symbol).least;
    return cells;
}

class Generator {
public:
    Generator(const Recipe& recipe, Random& random, const std::stop_token& stop)
        : recipe_(recipe), problem_(*recipe.problem), cast_(problem_), random_(random), stop_(stop) {}

    Level make(int index) {
        // A large mix that does not come out soon is one that the problem's promises rule out.
        const int mostAttempts = recipe_.mix && recipe_.mix->isLarge ? 6 : 60;
        if (recipe_.style == Style::Aimed) {
            const std::vector<Target>& targets = targetsOf(problem_);
            return aimedCase(targets[index % targets.size()], problem_, random_);
        }
        extreme_.reset();
        if (recipe_.style == Style::Extremes) {
            const std::vector<Extreme> all = extremesOf(problem_);
            extreme_ = all[index % all.size()];
        } else if (recipe_.style == Style::Snake) {
            extreme_ = Extreme::LongestRoute;
        }
        for (attempt_ = 0; attempt_ < mostAttempts; ++attempt_) {
            throwIfCancelled(stop_);
            const Size size = withFloors(extreme_ ? extremeSize() : nextSize());
            if (!hasRoomForEnds(size))
                continue;
            if (Level map = extreme_ ? draftExtreme(size) : draft(size);
                extreme_ ? finishExtreme(map) : finish(map))
                return map;
        }
        throw Diagnostic{{}, Text::tr("no map of this style and size keeps the problem's promises")};
    }

private:
    [[nodiscard]] bool hasRoomForEnds(Size size) const {
        if (!problem_.frame)
            return size.area() >= fewestCellsOf(problem_);
        const std::size_t gaps = problem_.hasGoalOnEdge ? 1 : 0;
        return std::min(size.rows, size.columns) >= 3 &&
               Size{size.rows - 2, size.columns - 2}.area() + gaps >= fewestCellsOf(problem_);
    }

    /// Within the judge's limits, and square if it wants that.
    [[nodiscard]] Size legal(Size size) const {
        const auto within = [this](const char* field, int side) {
            return static_cast<int>(std::clamp<std::int64_t>(side, problem_.ranges.at(field).least,
                                                             problem_.ranges.at(field).most));
        };
        const int rows = within("rows", problem_.isSquare() ? std::max(size.rows, size.columns) : size.rows);
        return {rows, problem_.isSquare() ? rows : within("columns", size.columns)};
    }

    /// A size of one floor gets as many as suit the case.
    Size withFloors(Size size) {
        const auto [least, most] = problem_.floors;
        if (size.floors > 1 || least == most)
            return size.stacked(std::max(size.floors, static_cast<int>(least)));
        const std::int64_t top = recipe_.size || recipe_.longestSide ? problem_.fewFloors() : most;
        return size.stacked(
            static_cast<int>(extreme_ == Extreme::Smallest ? least
                             : extreme_ ? top
                                        : random_.between(static_cast<int>(least), static_cast<int>(top))));
    }

    Size nextSize() {
        if (recipe_.size)
            return *recipe_.size;
        const auto side = [this](const char* field) {
            const auto [least, most] = problem_.ranges.at(field);
            // Where small maps keep failing, they are allowed to grow.
            const auto top = recipe_.longestSide
                                 ? std::clamp<std::int64_t>(*recipe_.longestSide + attempt_ / 4, least, most)
                                 : most;
            const auto bottom =
                std::clamp<std::int64_t>(recipe_.longestSide && random_.chance(20) ? 1 : 2, least, top);
            return random_.between(static_cast<int>(bottom), static_cast<int>(top));
        };
        const int rows = side("rows");
        return {rows, problem_.isSquare() ? rows : side("columns")};
    }

    Level draft(Size size) {
        switch (recipe_.style) {
        case Style::Maze: return furnished(layout::maze(size, random_));
        case Style::Rooms: return furnished(layout::rooms(size, random_));
        case Style::Caves: return furnished(layout::caves(size, random_));
        case Style::NoRoute: return cutInTwo(size);
        case Style::Mixed: return withRandomEnds(Grid<Symbol>(size, cast_.floor));
        default: return withRandomEnds(scatteredCells(size));
        }
    }

    bool finishMixed(Level& map) {
        furnishing::addRarePieces(map, problem_, cast_, random_, Plenty::None);
        mixPieces(map, problem_, cast_, recipe_.mix, random_);
        // The fields depend on the mended ends, and the map is legal only with its fields.
        mendSymbols(map, problem_);
        furnishing::chooseFields(map, problem_, random_);
        if (!mendSymbols(map, problem_))
            return false;
        // A map with no route tells little, but making one must not spoil the mix.
        const bool wantsRoute = !problem_.output.none || (recipe_.mix ? attempt_ < 4 : random_.chance(60));
        return (!wantsRoute || furnishing::ensureRoute(map, problem_, cast_)) &&
               (!recipe_.mix || mixesIn(map, problem_).contains(*recipe_.mix));
    }

    bool finish(Level& map) {
        if (recipe_.style == Style::Mixed)
            return finishMixed(map);
        furnishing::addRarePieces(map, problem_, cast_, random_, Plenty::Some);
        furnishing::chooseFields(map, problem_, random_);
        if (recipe_.style == Style::NoRoute)
            return furnishing::ensureNoRoute(map, problem_, cast_);
        const bool wantsRoute = recipe_.style != Style::Scatter;
        return wantsRoute || !problem_.output.none ? furnishing::ensureRoute(map, problem_, cast_)
                                                   : mendSymbols(map, problem_);
    }

    [[nodiscard]] Level endToEnd(Grid<Symbol> cells) const {
        return withEndsApart(std::move(cells), problem_);
    }

    [[nodiscard]] Grid<Symbol> inSymbols(Grid<Symbol> cells) const {
        for (Symbol& cell : cells.values())
            cell = cell == layout::wall ? cast_.obstacle : cast_.floor;
        return cells;
    }

    Grid<Symbol> scatteredCells(Size size) {
        const Piece& obstacle = problem_.legend()[cast_.obstacle];
        // What can be passed at a price has to be thick on the ground to matter.
        const int wallPercent =
            obstacle.wall || !cast_.common.empty() ? random_.between(5, 25) : random_.between(25, 65);
        Grid<Symbol> cells = inSymbols(layout::scatter(size, wallPercent, random_));
        if (cast_.common.empty())
            return cells;
        const int piecePercent = cast_.hasTowers ? random_.between(1, size.area() <= 64 ? 35 : 10)
                                 : obstacle.wall ? random_.between(5, 50)
                                                 : random_.between(50, 100);
        for (Symbol& cell : cells.values()) {
            if (random_.chance(piecePercent))
                cell = random_.pick(cast_.common);
        }
        return cells;
    }

    /// Off the edge if that is a frame, and mostly so if it is the goal.
    Position randomStart(Size size) {
        const bool staysInside = problem_.frame || (problem_.goal.from == From::Border && random_.chance(90));
        if (staysInside && std::min(size.rows, size.columns) >= 3)
            return random_.position({size.rows - 2, size.columns - 2}) + Position{1, 1};
        return random_.position(size);
    }

    /// In a frame it is inside, or a gap that is no corner if the problem promises that.
    Position randomGoal(Size size) {
        if (!problem_.hasGoalOnEdge)
            return problem_.frame ? randomStart(size) : random_.position(size);
        const Position inner = randomStart(size);
        return random_.pick(std::array<Position, 4>{{{0, inner.column},
                                                     {size.rows - 1, inner.column},
                                                     {inner.row, 0},
                                                     {inner.row, size.columns - 1}}});
    }

    Level withRandomEnds(Grid<Symbol> cells) {
        const Size size = cells.size();
        Level map = problem_.levelWith(std::move(cells));
        if (!map.start)
            map.start = problem_.startsInCorner ? Position() : randomStart(size);
        while (problem_.goal.from != From::Corner && !map.borderIsGoal &&
               (!map.goal || (map.goal == map.start && needsTwoCells(problem_))))
            map.goal = randomGoal(size);
        return map;
    }

    /// Joins the ends, and adds pieces without closing any way: those that block replace walls.
    Level furnished(Grid<Symbol> layout) {
        Level map = endToEnd(inSymbols(std::move(layout)));
        furnishing::clearWay(map, problem_, cast_);
        if (cast_.common.empty())
            return map;
        const int perThousand = cast_.hasTowers ? random_.between(10, 50) : random_.between(50, 300);
        for (Symbol& cell : map.cells.values()) {
            if (random_.between(1, 1000) > perThousand)
                continue;
            if (const Symbol piece = random_.pick(cast_.common);
                map.legend[piece].wall == map.legend[cell].wall)
                cell = piece;
        }
        return map;
    }

    /// The way winds through a floor, and back through the next but one, by a hole between them. With lifts
    /// it winds back through the very next.
    Level longestWayOnFloors(Size size) {
        const std::string lifts = symbolsWhere(problem_.legend().pieces(), &Piece::lift);
        const Grid<Symbol> way = inSymbols(layout::longestWay(size.ofFloor()));
        Grid<Symbol> cells(size, cast_.obstacle);
        Position end;
        for (int floor = 0; floor < size.floors; ++floor) {
            const Position origin = size.originOf(floor);
            if (!lifts.empty() || floor % 2 == 0) {
                std::ranges::copy(way.values(), &cells[origin]);
                end = end == Position() ? way.size().lastCell() : Position();
            }
            cells[origin + end] = lifts.empty() || floor + 1 == size.floors ? cast_.floor : lifts.front();
        }
        Level map = endToEnd(std::move(cells));
        if (map.goal && problem_.goal.from != From::Corner)
            map.goal = size.originOf(size.floors - 1) + end;
        return map;
    }

    /// Where the edge is a frame or the goal, the way winds inside it, and leaves at its end.
    Level longestWay(Size size) {
        if (size.floors > 1)
            return longestWayOnFloors(size);
        const bool isWalledIn =
            (problem_.frame || problem_.goal.from == From::Border) && std::min(size.rows, size.columns) >= 3;
        const Position margin = isWalledIn ? Position{1, 1} : Position{};
        const Grid<Symbol> inside =
            layout::longestWay({size.rows - 2 * margin.row, size.columns - 2 * margin.column});
        Grid<Symbol> cells(size, layout::wall);
        for (const Position at : inside.positions())
            cells[at + margin] = inside[at];
        cells[size.lastCell() - Position{0, margin.column}] = layout::floor;
        if (cast_.hasTowers && !isWalledIn)
            return furnished(std::move(cells));
        cells = inSymbols(std::move(cells));
        if (cast_.costliest != cast_.obstacle)
            std::ranges::replace(cells.values(), cast_.floor, cast_.costliest);
        Level map = endToEnd(std::move(cells));
        if (problem_.start.from != From::Corner)
            map.start = margin;
        return map;
    }

    Level cutInTwo(Size size) {
        Grid<Symbol> cells = scatteredCells(size);
        const int diagonal = random_.between(1, std::max(size.rows + size.columns - 3, 1));
        for (const Position at : cells.positions()) {
            if (at.row + at.column == diagonal)
                cells[at] = cast_.obstacle;
        }
        return endToEnd(std::move(cells));
    }

    [[nodiscard]] Size extremeSize() const {
        const Size full = largestOf(problem_).ofFloor();
        const int thin = 1 + attempt_ / 4;
        switch (*extreme_) {
        case Extreme::OneRow: return recipe_.size.value_or(legal({thin, full.columns}));
        case Extreme::OneColumn: return recipe_.size.value_or(legal({full.rows, thin}));
        case Extreme::Smallest:
            return recipe_.size.value_or(
                legal({thin, std::max(thin, static_cast<int>(fewestCellsOf(problem_)))}));
        default: return recipe_.size.value_or(full);
        }
    }

    Level draftExtreme(Size size) {
        switch (*extreme_) {
        case Extreme::LongestRoute:
        case Extreme::EveryKey:
        case Extreme::ExactLimit:
        case Extreme::JustTooLate: return longestWay(size);
        case Extreme::Crowded: return furnished(layout::scatter(size, 20, random_));
        case Extreme::Open:
        case Extreme::MostStates:
        case Extreme::FullestGauge: return endToEnd(Grid<Symbol>(size, cast_.floor));
        case Extreme::Costliest: return endToEnd(Grid<Symbol>(size, cast_.costliest));
        case Extreme::Blocked: return endToEnd(Grid<Symbol>(size, cast_.obstacle));
        default: return furnished(Grid<Symbol>(size, layout::floor));
        }
    }

    bool finishExtreme(Level& map) {
        using enum Extreme;
        furnishing::chooseFields(map, problem_, random_);
        furnishing::setFieldsToExtreme(map, problem_, &Range::most);
        if (extreme_ == EveryKey)
            furnishing::lockRoute(map, cast_);
        if (extreme_ == FullestGauge)
            furnishing::drainRoute(map, cast_);

        // Fire and portals would cut a long route short.
        const Plenty plenty = extreme_ == Crowded ? Plenty::All
                              : extreme_ > Open   ? Plenty::Some
                                                  : Plenty::None;
        furnishing::addRarePieces(map, problem_, cast_, random_, plenty);
        if (extreme_ == MostStates)
            furnishing::addMostStates(map, problem_, cast_);
        const bool wantsRoute = extreme_ < Crowded || !problem_.output.none;
        if (!(wantsRoute ? furnishing::ensureRoute(map, problem_, cast_) : mendSymbols(map, problem_)))
            return false;
        if (extreme_ == ExactLimit || extreme_ == JustTooLate)
            furnishing::setSlack(map, problem_, extreme_ == ExactLimit ? 0 : -1);
        return true;
    }

    const Recipe& recipe_;
    const Problem& problem_;
    Cast cast_;
    Random& random_;
    std::stop_token stop_;
    std::optional<Extreme> extreme_; ///< What the case in hand is to be, if it is one.
    int attempt_ = 0;
};

/// Some layouts cannot be tuned to the targets, such as one whose walk alone takes too long, so it tries
/// several.
Level tunedMap(const std::function<Level()>& make, const Recipe& recipe, Random& random,
               const std::stop_token& stop) {
    constexpr int mostLayouts = 8;
    TuneRequest request{.targets = recipe.targets, .mostProposals = 1};
    if (recipe.problem != nullptr)
        request.isAllowed = [&](const Level& map) {
            return findMisfits({std::make_shared<const Level>(map)}, recipe.problem, stop).empty();
        };
    std::optional<Score> nearest;
    for (int tried = 1;; ++tried) {
        const Level map = make();
        request.seed = random.between(0, maxTarget);
        // A size past the judge's limits is the caller's choice, and is no reason to refuse every map.
        if (request.isAllowed && !request.isAllowed(map))
            request.isAllowed = nullptr;
        Tuning tuning = tune(map, request, {stop});
        if (!tuning.proposals.empty())
            return std::move(tuning.proposals.front().level);
        if (tuning.nearest &&
            (!nearest || recipe.targets.gapTo(*tuning.nearest) < recipe.targets.gapTo(*nearest)))
            nearest = tuning.nearest;
        tuning.nearest = nearest;
        if (tried == mostLayouts)
            throw Diagnostic{{}, describeFailure(tuning, recipe.targets, map)};
    }
}

} // namespace

Size largestOf(const Problem& problem) {
    return Size{static_cast<int>(problem.ranges.at("rows").most),
                static_cast<int>(problem.ranges.at("columns").most)}
        .stacked(static_cast<int>(problem.floors.most));
}

Size middlingOf(const Problem& problem, int side) {
    const auto within = [&](const char* field) {
        return static_cast<int>(
            std::clamp<std::int64_t>(side, problem.ranges.at(field).least, problem.ranges.at(field).most));
    };
    return {within("rows"), within("columns")};
}

QString titleOf(Extreme extreme, const Problem& problem) {
    switch (extreme) {
    case Extreme::LongestRoute: return Text::tr("the longest route known");
    case Extreme::EveryKey: return Text::tr("every key");
    case Extreme::FullestGauge:
        return describeGauge(gaugeUseOf(problem.legend(), problem.rules),
                             problem.gaugeField.empty() ? problem.rules.gauge
                                                        : problem.ranges.at(problem.gaugeField).most);
    case Extreme::ExactLimit: return Text::tr("just in time");
    case Extreme::JustTooLate: return Text::tr("just too late");
    case Extreme::MostStates: return Text::tr("the most states");
    case Extreme::Crowded: return Text::tr("a bit of everything");
    case Extreme::Open: return Text::tr("all floor");
    case Extreme::Costliest: return Text::tr("all rough going");
    case Extreme::Blocked: return Text::tr("all blocked");
    case Extreme::OneRow: return Text::tr("the fewest rows");
    case Extreme::OneColumn: return Text::tr("the fewest columns");
    case Extreme::Smallest: break;
    }
    return Text::tr("the smallest map");
}

std::vector<Extreme> extremesOf(const Problem& problem) {
    using enum Extreme;
    const auto isOwn = [&](const std::string& field) {
        return std::ranges::count(problem.ownFields(), field) > 0;
    };
    const Cast cast(problem);
    std::vector<Extreme> extremes;
    for (const auto& [extreme, applies] : {std::pair{LongestRoute, true},
                                           {EveryKey, flawed::has(problem, &Piece::key)},
                                           {FullestGauge, flawed::has(problem, &Piece::drain)},
                                           {ExactLimit, isOwn(problem.limitField)},
                                           {JustTooLate, isOwn(problem.limitField) && problem.output.none},
                                           {MostStates, !furnishing::symbolsThatAddStates(problem).empty()},
                                           {Crowded, true},
                                           {Open, true},
                                           {Costliest, cast.costliest != cast.floor},
                                           {Blocked, cast.obstacle != cast.costliest},
                                           {OneRow, !problem.isSquare()},
                                           {OneColumn, !problem.isSquare()},
                                           {Smallest, true}}) {
        if (applies)
            extremes.push_back(extreme);
    }
    return extremes;
}

Recipe extremeRecipe(const Problem& problem, Extreme extreme, std::optional<Size> size) {
    const std::vector<Extreme> all = extremesOf(problem);
    return {.problem = &problem,
            .style = Style::Extremes,
            .size = size,
            .firstCase = static_cast<int>(std::ranges::find(all, extreme) - all.begin())};
}

std::span<const StyleInfo> allStyles() {
    static constexpr std::array styles{
        StyleInfo{Style::Scatter, "scatter", [] { return Text::tr("Scatter"); }},
        StyleInfo{Style::Maze, "maze", [] { return Text::tr("Maze"); }},
        StyleInfo{Style::Rooms, "rooms", [] { return Text::tr("Rooms"); }},
        StyleInfo{Style::Caves, "caves", [] { return Text::tr("Caves"); }},
        StyleInfo{Style::Snake, "snake", [] { return Text::tr("Long snake"); }},
        StyleInfo{Style::NoRoute, "no-route", [] { return Text::tr("No route"); }, true},
        StyleInfo{Style::Extremes, "extremes", [] { return Text::tr("Extremes of the limits"); }, true},
        StyleInfo{Style::Aimed, "aimed", [] { return Text::tr("Aimed at known mistakes"); }, true},
        StyleInfo{Style::Mixed, "mixed", [] { return Text::tr("Any amount of each piece"); }, true},
    };
    return styles;
}

std::optional<QString> whyImpossible(const Recipe& recipe) {
    const bool needsProblem = std::ranges::find(allStyles(), recipe.style, &StyleInfo::style)->needsProblem;
    if (needsProblem && !recipe.targets.isEmpty())
        return Text::tr("this style takes no targets");
    if (recipe.problem == nullptr)
        return needsProblem ? Text::tr("this style is for a judge's problem") : whyNoCustomMap(recipe);
    const Problem& problem = *recipe.problem;
    const Size size = recipe.size.value_or(largestOf(problem));
    const std::size_t fewestCells =
        std::max<std::size_t>(fewestCellsOf(problem), recipe.style == Style::NoRoute         ? 3
                                                      : problem.ranges.at("rows").least == 1 ? 1
                                                                                             : 2);
    if (std::min(size.rows, size.columns) < 1 || std::max(size.rows, size.columns) > maxMapSide)
        return Text::tr("a side must be from 1 to %1").arg(maxMapSide);
    if (recipe.size && recipe.style == Style::Aimed)
        return Text::tr("aimed maps choose their own size");
    if (size.area() * (size.floors == 1 ? problem.floors.least : 1) < fewestCells)
        return Text::tr("%1 is too small for this style").arg(Text::of(size));
    if (size.rowsPerFloor() * (size.floors > 1 ? size.floors : problem.fewFloors()) > maxMapSide)
        return Text::tr("the map is past the limit of %1 rows on all its floors").arg(maxMapSide);
    if (size.floors > 1 && !problem.hasField(FieldRole::Floors) && size.floors != problem.floors.most)
        return Text::tr("the map has %1 floors, but the format has %2")
            .arg(size.floors)
            .arg(problem.floors.most);
    if (problem.isSquare() && size.rowsPerFloor() != size.columns)
        return Text::tr("the format holds only square maps, not %1").arg(Text::of(size));
    if (problem.count == Problem::Count::One && recipe.cases > 1)
        return Text::tr("the format holds only one map");
    if (recipe.style == Style::NoRoute && !problem.output.none)
        return Text::tr("the judge promises a route");
    const auto cells = static_cast<std::int64_t>(size.area()) * (problem.alphabet.isSpaced ? 2 : 1);
    if ((cells + size.rows + 10) * recipe.cases > maxFileBytes)
        return fileTooLarge();
    return std::nullopt;
}

Cases generate(const Recipe& recipe, Random& random, const std::stop_token& stop) {
    if (recipe.style == Style::Aimed && targetsOf(*recipe.problem).empty())
        throw Diagnostic{{}, Text::tr("no known mistake shows on this problem")};
    std::optional<Generator> generator;
    if (recipe.problem != nullptr)
        generator.emplace(recipe, random, stop);
    Cases cases;
    for (int index = 0; index < recipe.cases; ++index) {
        throwIfCancelled(stop);
        const auto make = [&] {
            return generator ? generator->make(recipe.firstCase + index) : customMap(recipe, random, stop);
        };
        cases.push_back(std::make_shared<const Level>(
            recipe.targets.isEmpty() ? make() : tunedMap(make, recipe, random, stop)));
    }
    return cases;
}

Cases generateIfPossible(const Recipe& recipe, Random& random, const std::stop_token& stop) {
    try {
        return whyImpossible(recipe) ? Cases() : generate(recipe, random, stop);
    } catch (const Diagnostic&) {
        return {};
    }
}

} // namespace dunzou
