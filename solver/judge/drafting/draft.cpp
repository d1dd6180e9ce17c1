#include "solver/judge/drafting/draft.h"

#include "solver/io/formats/level_json.h"
#include "solver/rules/traits.h"
#include "solver/text/text.h"

namespace dunzou {
namespace {

using Role = ProblemDraft::Role;
using Spacing = JsonWriter::Spacing;

/// The input's lines, and the keys that follow from what their numbers mean.
struct Fields {
    explicit Fields(const ProblemDraft& draft) {
        for (const ProblemDraft::Line& line : draft.lines) {
            std::string names = !line.empty() ? "" : draft.isSpaced ? "spaced-grid" : "grid";
            for (std::size_t i = 0; i < line.size(); ++i) {
                const Role role = line[i].role;
                const bool opensPair = role == Role::StartRow || role == Role::GoalRow;
                const Role partner = role == Role::StartRow ? Role::StartColumn : Role::GoalColumn;
                if (role == Role::StartColumn || role == Role::GoalColumn ||
                    (opensPair && (i + 1 == line.size() || line[i + 1].role != partner)))
                    throw Diagnostic{{},
                                     Text::tr("the row of a start or a goal must be followed by its column")};
                names.append(names.empty() ? "" : " ").append(add(line[i]));
                i += opensPair ? 1 : 0;
            }
            input.push_back(names);
        }
    }

    std::string add(ProblemDraft::Number number) {
        const auto ranged = [&](const std::string& name) {
            ranges.push_back({name, {number.range.least, number.range.most}});
            return name;
        };
        switch (number.role) {
        case Role::Rows: return ranged("rows");
        case Role::Columns: return ranged("columns");
        case Role::Size: return ranged("size");
        case Role::Gauge: hasGauge = true; return ranged("k");
        case Role::LimitAtMost:
        case Role::LimitBelow:
            limit = number.role == Role::LimitBelow ? "below" : "at_most";
            return ranged("t");
        case Role::StartRow: hasStart = true; return "start";
        case Role::GoalRow: hasGoal = true; return "goal";
        default: return ranged('n' + std::to_string(++unused));
        }
    }

    std::vector<std::string> input;
    std::vector<std::pair<std::string, std::array<std::int64_t, 2>>> ranges;
    std::string limit;
    bool hasGauge = false;
    bool hasStart = false;
    bool hasGoal = false;
    int unused = 0;
};

void writeDraftPieces(const ProblemDraft& draft, JsonWriter& json) {
    for (const auto& entry : draft.pieces) {
        json.key({&entry.first, 1}).object(Spacing::Inline, [&] {
            const auto& [symbol, piece] = entry;
            writeTraits(piece, json);
            if ((piece.start || piece.goal) && draft.repeated.contains(symbol))
                json.member("count", std::array<std::optional<int>, 2>{1, std::nullopt});
        });
    }
}

void writePromises(const ProblemDraft& draft, JsonWriter& json) {
    using enum ProblemDraft::Promise::Kind;
    std::map<std::string_view, std::string> ends;
    for (const auto& [kind, symbol, isMade] : draft.promises) {
        if (isMade && kind == Frame)
            json.member("frame", std::string(1, symbol));
        else if (isMade && (kind == StartOn || kind == GoalOn))
            ends[kind == StartOn ? "start" : "goal"] = symbol;
        else if (isMade)
            json.member(kind == GoalOnEdge ? "goal_on_edge" : "start_in_corner", true);
    }
    if (!ends.empty())
        json.key("ends").object(Spacing::Inline, [&] {
            for (const auto& [end, symbol] : ends)
                json.member(end, symbol);
        });
}

void writeDraft(const ProblemDraft& draft, JsonWriter& json) {
    const Fields fields(draft);
    const auto memberIf = [&](bool applies, std::string_view key, const auto& value) {
        if (applies)
            json.member(key, value);
    };
    json.member("format", "dunzou-problem");
    json.member("version", 2);
    json.member("id", draft.id);
    memberIf(!draft.title.isEmpty(), "title", draft.title);
    json.member("cases", std::array{"one", "counted", "until-end",
                                    "until-zeros"}[static_cast<std::size_t>(draft.count)]);
    memberIf(draft.gap > 0, "gap", draft.gap);
    json.member("input", fields.input);
    json.key("ranges").object(Spacing::Inline, [&] {
        memberIf(draft.count != Problem::Count::One, "cases",
                 std::array{draft.cases.least, draft.cases.most});
        for (const auto& [name, range] : fields.ranges)
            json.member(name, range);
    });
    json.key("pieces").object(Spacing::Lines, [&] { writeDraftPieces(draft, json); });
    memberIf(draft.startsInCorner && !fields.hasStart, "start", "corner");
    memberIf(draft.goal != ProblemDraft::Goal::Symbols && !fields.hasGoal, "goal",
             draft.goal == ProblemDraft::Goal::Corner ? "corner" : "border");
    memberIf(draft.startCosts, "start_costs", true);
    memberIf(draft.extraSeconds > 0, "extra", draft.extraSeconds);
    memberIf(fields.hasGauge, "gauge", "k");
    memberIf(!fields.hasGauge && draft.gauge > 0, "gauge", draft.gauge);
    if (!fields.limit.empty())
        json.key("limit").object(Spacing::Inline, [&] { json.member(fields.limit, "t"); });
    writePromises(draft, json);
    json.member("found", draft.found);
    memberIf(!draft.none.empty(), "none", draft.none);
    if (draft.found.find("{timeline}") != std::string::npos)
        json.key("timeline").object(Spacing::Lines, [&] {
            json.member("move", draft.move);
            memberIf(!draft.fight.empty(), "fight", draft.fight);
        });
    memberIf(!draft.sample.empty(), "sample", draft.sample);
}

} // namespace

QString ProblemDraft::Promise::describe() const {
    switch (kind) {
    case Kind::Frame: return Text::tr("A wall of %1 runs all round the map").arg(symbol);
    case Kind::GoalOnEdge: return Text::tr("The goal is a gap in that wall");
    case Kind::StartInCorner: return Text::tr("The start is in the top left corner");
    case Kind::StartOn: return Text::tr("The start's cell is %1").arg(symbol);
    case Kind::GoalOn: break;
    }
    return Text::tr("The goal's cell is %1").arg(symbol);
}

std::string problemFileOf(const ProblemDraft& draft) {
    return JsonWriter::collect(
               [&](JsonWriter& json) { json.object(Spacing::Lines, [&] { writeDraft(draft, json); }); }) +
           '\n';
}

} // namespace dunzou
