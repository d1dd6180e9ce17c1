#include "solver/problems/problem.h"

#include "solver/io/formats/text_sample.h"

#include <algorithm>

namespace dunzou {
namespace {

bool isEnd(std::string_view field) {
    return field == "start" || field == "goal";
}

bool isSide(std::string_view field) {
    return field == "rows" || field == "columns" || field == "size";
}

} // namespace

int Problem::InputLine::numberCount() const {
    return static_cast<int>(std::ssize(fields) + std::ranges::count_if(fields, isEnd));
}

Fit Problem::fitOf(const TextSample& sample) const {
    return sample.isHeaded() && name == (sample.looksLikeTowers() ? "hdu3442" : "hdu1026") ? Fit::Likely
                                                                                           : Fit::None;
}

bool Problem::hasField(std::string_view field) const {
    return std::ranges::any_of(
        input, [=](const InputLine& line) { return std::ranges::count(line.fields, field) > 0; });
}

std::vector<std::string> Problem::ownFields() const {
    std::vector<std::string> fields;
    for (const InputLine& line : input)
        std::ranges::copy_if(line.fields, std::back_inserter(fields),
                             [](const std::string& field) { return !isEnd(field) && !isSide(field); });
    return fields;
}

std::optional<std::int64_t> Problem::valueOf(const std::string& field, const Level& map) const {
    if (isSide(field))
        return field == "columns" ? map.cells.columns() : map.cells.rows();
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
    if (field != gaugeField && field != limitField && !isSide(field))
        map.fields[field] = value;
}

Level Problem::levelWith(Grid<Symbol> cells) const {
    Level map{.cells = std::move(cells),
              .rules = rules,
              .legend = legend(),
              .borderIsGoal = goal.from == End::From::Border};
    if (start.from == End::From::Corner)
        map.start = {0, 0};
    if (goal.from == End::From::Corner)
        map.goal = map.size().lastCell();
    for (const std::string* field : {&gaugeField, &limitField}) {
        if (isSide(*field))
            setField(*field, *valueOf(*field, map), map);
    }
    return map;
}

void Problem::writeCase(const Level& map, std::string& out) const {
    for (const InputLine& line : input) {
        if (line.isGrid())
            writeRows(map, alphabet, out);
        for (const std::string& field : line.fields) {
            if (const auto& end = field == "start" ? map.start : map.goal; isEnd(field))
                out += std::to_string(end->row + 1) + ' ' + std::to_string(end->column + 1);
            else
                out += std::to_string(*valueOf(field, map));
            out += &field == &line.fields.back() ? '\n' : ' ';
        }
    }
}

std::string Problem::closingZeros() const {
    std::string zeros;
    for (int left = count == Count::UntilZeros ? input.front().numberCount() : 0; left > 0; --left)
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
