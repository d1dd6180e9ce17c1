#include "solver/problems/problem.h"

#include "solver/io/formats/level_json.h"
#include "solver/io/formats/text_sample.h"
#include "solver/rules/mechanics/gauge.h"
#include "solver/text/text.h"

#include <algorithm>

namespace dunzou {
namespace {

std::string spelledEnd(const Problem& problem, Position at, Size size) {
    std::string numbers;
    for (const char axis : problem.axes) {
        const int index = axis == 'r' ? size.onItsFloor(at).row : axis == 'c' ? at.column : size.floorOf(at);
        numbers.append(numbers.empty() ? 0 : 1, ' ').append(std::to_string(index + problem.origin));
    }
    return numbers;
}

} // namespace

FieldRole Problem::roleOf(std::string_view field) const {
    using namespace std::string_view_literals;
    using enum FieldRole;
    const FieldRole role = field == "rows"sv          ? Rows
                           : field == "columns"sv     ? Columns
                           : field == "size"sv        ? Size
                           : field == "start"sv       ? Start
                           : field == "goal"sv        ? Goal
                           : field == "floors"sv      ? Floors
                           : field == "facing"sv      ? Facing
                           : field == "goal_facing"sv ? GoalFacing
                                                      : Own;
    return version == 1 && role >= Floors ? Own : role;
}

bool Problem::hasField(FieldRole role) const {
    return std::ranges::any_of(input, [&](const InputLine& line) {
        return std::ranges::any_of(line.fields,
                                   [&](const std::string& field) { return roleOf(field) == role; });
    });
}

Legend Problem::legendFor(const Level& map) const {
    const auto period = periodField.empty() ? std::nullopt : valueOf(periodField, map);
    return period ? Legend(withPeriod(legend().pieces(), *period)) : legend();
}

std::string Problem::endSymbols(bool isStart) const {
    return symbolsWhere(legend().pieces(), isStart                 ? &Piece::start
                                           : endsOnLastCollected() ? &Piece::collect
                                                                   : &Piece::goal);
}

bool Problem::hasGauge() const {
    return !symbolsWhere(legend().pieces(), Gauge::isUsedBy).empty() || Gauge::isUsedUnder(rules);
}

int Problem::numbersIn(const InputLine& line) const {
    std::size_t numbers = 0;
    for (const std::string& field : line.fields)
        numbers += field == "start" || field == "goal" ? axes.size() : 1;
    return static_cast<int>(numbers);
}

Fit Problem::fitOf(const TextSample& sample) const {
    return sample.isHeaded() && name == (sample.looksLikeTowers() ? "hdu3442" : "hdu1026") ? Fit::Likely
                                                                                           : Fit::None;
}

QString Problem::longTitle() const {
    QStringList parts{fullTitle, originalTitle,
                      otherIds.isEmpty() ? QString() : Text::tr("also %1").arg(otherIds.join(", "))};
    parts.removeAll(QString());
    return parts.join(" · ");
}

bool Problem::hasField(std::string_view field) const {
    return std::ranges::any_of(
        input, [=](const InputLine& line) { return std::ranges::count(line.fields, field) > 0; });
}

std::vector<std::string> Problem::ownFields() const {
    std::vector<std::string> fields;
    for (const InputLine& line : input)
        std::ranges::copy_if(line.fields, std::back_inserter(fields),
                             [this](const std::string& field) { return roleOf(field) == FieldRole::Own; });
    return fields;
}

Range Problem::widestRangeOf(const std::string& field) const {
    return field == periodField ? Range{1, maxPatternLength}
                                : Range{0, field == gaugeField ? maxGauge : maxFieldValue};
}

std::optional<std::int64_t> Problem::valueOf(const std::string& field, const Level& map) const {
    const auto codeOf = [this](std::optional<char> facing) {
        return facing ? std::optional<std::int64_t>(facingCodes[directionLetters.find(*facing)])
                      : std::nullopt;
    };
    switch (roleOf(field)) {
    case FieldRole::Rows:
    case FieldRole::Size: return map.size().rowsPerFloor();
    case FieldRole::Columns: return map.size().columns;
    case FieldRole::Floors: return map.size().floors;
    case FieldRole::Facing: return codeOf(map.facing);
    case FieldRole::GoalFacing: return codeOf(map.goalFacing);
    default: break;
    }
    if (field == periodField) {
        std::size_t length = 0;
        for (const auto& [symbol, piece] : map.legend.pieces())
            length = std::max({length, piece.open.size(), piece.tower ? piece.tower->active.size() : 0});
        return length > 0 ? std::optional<std::int64_t>(length) : std::nullopt;
    }
    if (field == gaugeField)
        return map.rules.gauge;
    if (field == limitField && map.rules.timeLimit)
        return map.rules.timeLimit->mostSeconds() + (rules.timeLimit->isStrict ? 1 : 0);
    return field != limitField && map.fields.contains(field) ? std::optional(map.fields.at(field))
                                                             : std::nullopt;
}

void Problem::setField(const std::string& field, std::int64_t value, Level& map) const {
    if (field == gaugeField)
        map.rules.gauge = static_cast<int>(std::min<std::int64_t>(value, maxGauge));
    if (field == limitField)
        map.rules.timeLimit = {value, rules.timeLimit->isStrict};
    if (field == periodField)
        map.legend = Legend(withPeriod(legend().pieces(), value));
    if (field != gaugeField && field != limitField && field != periodField && roleOf(field) == FieldRole::Own)
        map.fields[field] = value;
}

Level Problem::levelWith(Grid<Symbol> cells) const {
    Level map{.cells = std::move(cells),
              .rules = rules,
              .legend = legend(),
              .borderIsGoal = goal.from == End::From::Border,
              .facing = start.facing,
              .goalFacing = goal.facing};
    if (start.from == End::From::Corner)
        map.start = {0, 0};
    if (goal.from == End::From::Corner)
        map.goal = map.size().lastCell();
    for (const std::string* field : {&gaugeField, &limitField}) {
        if (roleOf(*field) != FieldRole::Own)
            setField(*field, *valueOf(*field, map), map);
    }
    return map;
}

void Problem::writeCase(const Level& map, std::string& out) const {
    for (const InputLine& line : input) {
        if (line.isGrid()) {
            Alphabet own = alphabet;
            own.legend = legendFor(map);
            writeRows(map, own, out);
        }
        for (const std::string& field : line.fields) {
            if (field == "start" || field == "goal")
                out += spelledEnd(*this, field == "start" ? *map.start : *map.goal, map.size());
            else
                out += std::to_string(*valueOf(field, map));
            out += &field == &line.fields.back() ? '\n' : ' ';
        }
    }
}

std::string Problem::closingZeros() const {
    std::string zeros;
    for (int left = count == Count::UntilZeros ? numbersIn(input.front()) : 0; left > 0; --left)
        zeros += left > 1 ? "0 " : "0\n";
    return zeros;
}

void Problem::write(const Cases& cases, const Layout& layout, std::string& out) const {
    if (count == Count::Announced)
        out += std::to_string(cases.size()) + '\n';
    const std::vector<int>& gaps = layout.blankLinesBefore;
    const int usualGap = gap.value_or(0);
    const int laterGap = gaps.empty() || (gaps.size() == 1 && usualGap > 0) ? usualGap : gaps.back();
    for (std::size_t i = 0; i < cases.size(); ++i) {
        out.append(i < gaps.size() ? gaps[i] : i == 0 ? 0 : laterGap, '\n');
        writeCase(*cases[i], out);
    }
    if (count == Count::UntilZeros)
        out.append(layout.blankLinesBeforeZeros.value_or(usualGap), '\n').append(closingZeros());
    out.append(layout.blankLinesAtEnd, '\n');
}

} // namespace dunzou
