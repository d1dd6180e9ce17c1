#include "solver/problems/draft.h"

#include "solver/io/formats/level_json.h"
#include "solver/rules/traits.h"
#include "solver/text/text.h"

namespace dunzou {
namespace {

using Role = ProblemDraft::Role;

/// The input's lines, and the keys that follow from what their numbers mean.
struct Fields {
    explicit Fields(const ProblemDraft& draft) : longestSide(draft.longestSide) {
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
            input += (input.empty() ? "" : ", ") + jsonString(names);
        }
    }

    std::string add(ProblemDraft::Number number) {
        const auto ranged = [this](const std::string& name, std::int64_t least, std::int64_t most) {
            ranges += (ranges.empty() ? "" : ", ") + jsonString(name) + ": [" + std::to_string(least) + ", " +
                      std::to_string(most) + ']';
            return name;
        };
        const std::int64_t least = std::min<std::int64_t>(number.example, 1);
        switch (number.role) {
        case Role::Rows: return ranged("rows", 1, longestSide);
        case Role::Columns: return ranged("columns", 1, longestSide);
        case Role::Size: return ranged("size", 1, longestSide);
        case Role::Gauge:
            hasGauge = true;
            return ranged("k", least, std::max<std::int64_t>(number.example, 10));
        case Role::LimitAtMost:
        case Role::LimitBelow:
            limit = number.role == Role::LimitBelow ? R"({"below": "t"})" : R"({"at_most": "t"})";
            return ranged("t", least, std::max<std::int64_t>(number.example, 10'000));
        case Role::StartRow: hasStart = true; return "start";
        case Role::GoalRow: hasGoal = true; return "goal";
        default:
            return ranged('n' + std::to_string(++unused), least, std::max<std::int64_t>(number.example, 100));
        }
    }

    int longestSide;
    std::string input;
    std::string ranges;
    std::string limit;
    bool hasGauge = false;
    bool hasStart = false;
    bool hasGoal = false;
    int unused = 0;
};

} // namespace

std::string problemFileOf(const ProblemDraft& draft) {
    const Fields fields(draft);
    std::string pieces;
    for (const auto& [symbol, piece] : draft.pieces) {
        std::string traits = jsonOf(piece);
        if ((piece.start || piece.goal) && draft.repeated.contains(symbol))
            traits.insert(traits.size() - 1, R"(, "count": [1, null])");
        pieces += (pieces.empty() ? "\n    " : ",\n    ") + jsonString({&symbol, 1}) + ": " + traits;
    }

    // Each version of the problem file has the traits of the document's next version.
    std::string text = "{\n  \"format\": \"dunzou-problem\",\n  \"version\": " +
                       std::to_string(documentVersionFor(draft.pieces) - 1);
    const auto add = [&](bool applies, std::string_view key, const std::string& value) {
        if (applies)
            text += ",\n  " + jsonString(key) + ": " + value;
    };
    add(true, "id", jsonString(draft.id.toStdString()));
    add(!draft.title.isEmpty(), "title", jsonString(draft.title.toStdString()));
    add(true, "cases",
        jsonString(
            std::array{"one", "counted", "until-end", "until-zeros"}[static_cast<std::size_t>(draft.count)]));
    add(draft.gap > 0, "gap", std::to_string(draft.gap));
    add(true, "input", '[' + fields.input + ']');
    add(true, "ranges", '{' + fields.ranges + '}');
    add(true, "pieces", '{' + pieces + "\n  }");
    add(draft.startsInCorner && !fields.hasStart, "start", jsonString("corner"));
    add(draft.goal != ProblemDraft::Goal::Symbols && !fields.hasGoal, "goal",
        jsonString(draft.goal == ProblemDraft::Goal::Corner ? "corner" : "border"));
    add(draft.startCosts, "start_costs", "true");
    add(draft.extraSeconds > 0, "extra", std::to_string(draft.extraSeconds));
    add(fields.hasGauge || draft.gauge > 0, "gauge",
        fields.hasGauge ? jsonString("k") : std::to_string(draft.gauge));
    add(!fields.limit.empty(), "limit", fields.limit);
    add(true, "found", jsonString(draft.found));
    add(!draft.none.empty(), "none", jsonString(draft.none));
    return text + "\n}\n";
}

} // namespace dunzou
