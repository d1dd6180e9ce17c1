#include "solver/package/programs.h"

#include "solver/judge/aiming.h"
#include "solver/package/joined_source.h"
#include "solver/rules/move_sets.h"
#include "solver/rules/traits.h"
#include "solver/search/shortcuts.h"
#include "solver/text/text.h"

#include <QRegularExpression>

namespace dunzou {
namespace {

QString cppQuoted(std::string_view text, char quote = '"') {
    QString spelled(quote);
    for (const char byte : text) {
        // A question mark could begin a trigraph.
        if (byte == quote || byte == '\\' || byte == '?')
            spelled += '\\' + QString(byte);
        else if (byte >= ' ' && byte <= '~')
            spelled += byte;
        else
            spelled += QString("\\%1").arg(static_cast<unsigned char>(byte), 3, 8, QChar('0'));
    }
    return spelled + quote;
}

QString literalOf(const std::string& text) {
    return cppQuoted(text);
}

QString literalOf(char symbol) {
    return cppQuoted({&symbol, 1}, '\'');
}

QString literalOf(bool value) {
    return value ? "true" : "false";
}

QString literalOf(int value) {
    return QString::number(value);
}

QString literalOf(Range range) {
    return QString("{%1, %2}").arg(range.least).arg(range.most);
}

QString literalOf(const Trait& trait, const Piece& piece) {
    const int value = trait.get(piece);
    switch (trait.type) {
    case Trait::Type::Flag: return "true";
    case Trait::Type::Timing: return literalOf(trait.patternIn(piece));
    case Trait::Type::Link: return literalOf(static_cast<Symbol>(value));
    case Trait::Type::Directions: return "std::string(" + literalOf(lettersOfDirections(value)) + ')';
    case Trait::Type::Choice: return Text::name(trait.choices[value - 1].code);
    default: return literalOf(value);
    }
}

/// `names` are in the order of the enum's values.
template <class Enum>
QString enumerator(const QString& type, Enum value, const QString& names) {
    return type + "::" + names.split(' ').at(static_cast<int>(value));
}

QString literalOf(const LineTemplate& line) {
    QStringList parts;
    for (const auto& [slot, text] : line.parts()) {
        parts << '{' +
                     enumerator(
                         "Slot", slot,
                         "Case Cost Damage Second FromRow FromColumn Row Column Moves Timeline Literal") +
                     ", " + cppQuoted(text) + '}';
    }
    return "LineTemplate(Parts{" + parts.join(", ") + "})";
}

QString literalOf(const OutputTemplate& lines) {
    QStringList parts;
    for (const LineTemplate& line : lines)
        parts << literalOf(line);
    return "OutputTemplate{\n\t\t" + parts.join(",\n\t\t") + '}';
}

/// Writes the function that fills in the `Problem` of standalone/input_reader.h.
class Definition {
public:
    /// The legend and the rules stand in for the problem's own.
    Definition(const Problem& problem, const Legend& legend, const Rules& rules) {
        addInput(problem);
        for (const auto& [symbol, piece] : legend.pieces())
            addPiece("pieces[" + literalOf(symbol) + ']', piece);
        addMechanics(problem, legend, rules);
        addEnd("start", problem.start, problem.alphabet.start);
        addEnd("goal", problem.goal, problem.alphabet.goal);
        addRules(rules);
        setUnless(std::string(), "gaugeField", problem.gaugeField);
        setUnless(std::string(), "limitField", problem.limitField);
        setUnless(std::string(), "periodField", problem.periodField);
        set("output.found", literalOf(problem.output.found));
        if (problem.output.none)
            set("output.none", literalOf(*problem.output.none));
        if (problem.output.states(Slot::Timeline)) {
            set("output.move", literalOf(problem.output.move));
            set("output.fight", literalOf(problem.output.fight));
        }
        setUnless(false, "output.acceptsAnyRoute", problem.output.acceptsAnyRoute);
        setUnless(false, "output.limitsStepsToCells", problem.output.limitsStepsToCells);
    }

    explicit Definition(const Problem& problem) : Definition(problem, problem.legend(), problem.rules) {}

    Definition& set(const QString& member, const QString& value) {
        lines_ += "\tproblem." + member + " = " + value + ";\n";
        return *this;
    }

    /// The whole source of the program of this name in standalone/, with this definition at its end.
    [[nodiscard]] QByteArray completing(const QString& program, const QString& heading) const {
        const QString head =
            "// " + heading +
            "\n// Written by Dunzou. The last function holds all that is particular to this problem.\n\n";
        // Hydro builds the solutions that it imports without optimising them.
        const char* const pragma =
            !program.endsWith("solution")
                ? ""
                : "#if defined(__GNUC__) && !defined(__clang__) && !defined(__OPTIMIZE__)\n#pragma GCC optimize(\"O2,inline\")\n#endif\n";
        JoinedSource source;
        source.include("solver/package/standalone/" + program.toUtf8() + ".cpp");
        for (const QString& file : mechanicFiles_)
            source.include("solver/rules/mechanics/" + file.toUtf8());
        const QString tail =
            "\ndunzou::Problem dunzou::theProblem() {\n\tusing Parts = std::vector<LineTemplate::Part>;\n\tProblem problem;\n" +
            lines_ + "\treturn problem;\n}\n";
        constexpr qsizetype mostBytes = 64'000;
        const QByteArray top = head.toUtf8() + pragma;
        QByteArray code = source.text();
        const auto isTooLong = [&] {
            return program.endsWith("solution") && top.size() + code.size() + tail.size() > mostBytes;
        };
        code = isTooLong() ? withoutSpareBlanks(code) : code;
        code = isTooLong() ? withShortNames(code, tail) : code;
        return top + code + tail.toUtf8();
    }

private:
    template <class T>
    void setUnless(const T& usual, const QString& member, const T& value) {
        if (value != usual)
            set(member, literalOf(value));
    }

    void addInput(const Problem& problem) {
        set("count", enumerator("Problem::Count", problem.count, "One Announced UntilEnd UntilZeros"));
        setUnless(0, "gap", problem.gap.value_or(-1));
        QStringList lines;
        for (const Problem::InputLine& line : problem.input) {
            std::string names;
            for (const std::string& field : line.fields)
                names += (names.empty() ? "" : " ") + field;
            lines << cppQuoted(names);
        }
        set("input", '{' + lines.join(", ") + '}');
        setUnless(false, "isSpaced", problem.alphabet.isSpaced);
        setUnless(std::string(), "closingZeros", problem.closingZeros());
        for (const auto& [field, range] : problem.ranges)
            set("ranges[" + cppQuoted(field) + ']', literalOf(range));
        for (const auto& [symbol, range] : problem.counts)
            set("counts[" + literalOf(symbol) + ']', literalOf(range));
        setUnless('\0', "frame", problem.frame.value_or('\0'));
        setUnless(false, "hasGoalOnEdge", problem.hasGoalOnEdge);
        setUnless(false, "startsInCorner", problem.startsInCorner);
        setUnless(false, "endsDiffer", problem.endsDiffer);
        setUnless(false, "hasSafeEnds", problem.hasSafeEnds);
        setUnless(0, "floorGap", problem.alphabet.floorGap);
        set("size", QString("Size(%1, %2, %3)")
                        .arg(problem.ranges.at("rows").least)
                        .arg(problem.ranges.at("columns").least)
                        .arg(problem.floors.least));
        setUnless(std::string("rc"), "axes", problem.axes);
        setUnless(1, "origin", problem.origin);
        using enum FieldRole;
        for (const auto& [role, member, field] : {std::tuple{Floors, "floorsField", "floors"},
                                                  {Facing, "facingField", "facing"},
                                                  {GoalFacing, "goalFacingField", "goal_facing"}}) {
            if (problem.hasField(role))
                set(member, cppQuoted(field));
        }
        for (std::size_t i = 0; i < problem.facingCodes.size(); ++i)
            setUnless(0, QString("facingCodes[%1]").arg(i), problem.facingCodes[i]);
    }

    void addPiece(const QString& name, const Piece& piece) {
        if (piece.tower)
            set(name + ".tower", "Tower()");
        for (const Trait& trait : traits()) {
            if (trait.isSetIn(piece))
                set(name + '.' + Text::name(trait.member), literalOf(trait, piece));
        }
        if (actAlike(piece, {}))
            set(name, "Piece()");
    }

    void addMechanics(const Problem& problem, const Legend& legend, const Rules& rules) {
        static const QRegularExpression innerCapital("(?<=.)([A-Z])");
        QStringList recipes;
        for (const MechanicRecipe& recipe : rulebook()) {
            if (recipe.isUsedUnder(rules) || !symbolsWhere(legend.pieces(), recipe.isUsedBy).empty()) {
                recipes << QString(R"(recipeOf<%1>("%1"))").arg(recipe.name);
                mechanicFiles_ << QString(recipe.name).replace(innerCapital, "_\\1").toLower() + ".h";
            }
        }
        set("mechanics", "Rulebook{" + recipes.join(", ") + '}');
        FeatureSet features = featuresOfMoving(
            {.cells = Grid<Symbol>(Size{1, 1}.stacked(static_cast<int>(problem.floors.most))),
             .rules = rules,
             .goalFacing = problem.hasGoalFacing() ? std::optional('R') : std::nullopt});
        for (const auto& [symbol, piece] : legend.pieces())
            features = features | featuresOf(piece);
        features.insert(rules.damage == DamageRule::OncePerTower ? Feature::DamageOncePerTower
                                                                 : Feature::None);
        features = withWaits(features, rules);
        setUnless(false, "usesDominance", supports(Shortcut::Dominance, features));
        setUnless(false, "waitsLazily", rules.wait && supports(Shortcut::LazyWaits, features));
        setUnless(false, "costsLieOnCells", supports(Shortcut::EarlyClosing, features));
    }

    void addEnd(const QString& name, const Problem::End& end, Alphabet::Marker marker) {
        set(name + ".from", enumerator("Problem::From", end.from, "Pieces Marker Corner Border Input"));
        setUnless('\0', name + ".marker", marker.symbol);
        setUnless('.', name + ".under", marker.under);
        setUnless(std::string(), name + ".allowedUnder", end.allowedUnder);
        if (end.facing)
            set(name + ".facing", literalOf(*end.facing));
    }

    void addMove(const QString& name, const Move& move) {
        if (move.by != Move::By::Orthogonal)
            set(name + "by", enumerator("Move::By", move.by, "Orthogonal Diagonal Knight Vertical Offsets"));
        QStringList offsets;
        for (const auto [down, across] : move.offsets)
            offsets << QString("{%1, %2}").arg(down).arg(across);
        if (!offsets.isEmpty())
            set(name + "offsets", "Path{" + offsets.join(", ") + '}');
        setUnless(1, name + "cost", move.cost);
        setUnless(1, name + "run", move.run);
        setUnless(false, name + "drain", move.drain);
        setUnless(true, name + "cutsCorners", move.cutsCorners);
    }

    void addRules(const Rules& rules) {
        if (rules.damage != DamageRule::OncePerKind)
            set("rules.damage",
                enumerator("DamageRule", rules.damage, "OncePerKind EverySecond OncePerTower"));
        if (rules.objective != Objective::Safest)
            set("rules.objective", "Objective::Fastest");
        if (rules.maxDamage)
            set("rules.maxDamage", QString::number(*rules.maxDamage));
        if (const auto& limit = rules.timeLimit)
            set("rules.timeLimit",
                QString("TimeLimit{%1, %2}").arg(limit->seconds).arg(literalOf(limit->isStrict)));
        setUnless(0, "rules.gauge", rules.gauge);
        setUnless(false, "rules.startCosts", rules.startCosts);
        setUnless(0, "rules.extraSeconds", rules.extraSeconds);
        setUnless(false, "rules.startsOnWalls", rules.startsOnWalls);
        setUnless(false, "rules.wait", rules.wait);
        if (rules.moves.size() > 1)
            set("rules.moves", QString("std::vector<Move>(%1)").arg(rules.moves.size()));
        for (int i = 0; const Move& move : rules.moves)
            addMove(QString("rules.moves[%1].").arg(i++), move);
        if (rules.turns) {
            set("rules.turns", "TurnRules()");
            setUnless(0, "rules.turns->cost", rules.turns->cost);
            setUnless(true, "rules.turns->straight", rules.turns->straight);
            setUnless(true, "rules.turns->back", rules.turns->back);
        }
    }

    QString lines_;
    QStringList mechanicFiles_;
};

QString headingOf(const QString& what, const Problem& problem) {
    return what + " for \"" + Text::name(problem.title().toStdString()) + "\".";
}

} // namespace

QByteArray checkerSource(const Problem& problem, CheckerProtocol protocol) {
    return Definition(problem)
        .set("protocol",
             enumerator("Problem::Protocol", protocol, "Testlib TestlibWithoutFormat Kattis Hustoj"))
        .completing("checker", headingOf("The checker", problem));
}

QByteArray validatorSource(const Problem& problem) {
    return Definition(problem).completing("validator", headingOf("The input validator", problem));
}

QByteArray solutionSource(const Problem& problem) {
    return Definition(problem).completing("solution", headingOf("A solution", problem));
}

std::vector<NamedFile> wrongSolutionSources(const Problem& problem) {
    std::vector<NamedFile> sources;
    for (const auto& [mistake, witness, isFirm] : targetsOf(problem)) {
        Ties ties;
        const Attempt attempt = mistake->attempt(*witness, ties);
        const Level& read = attempt.asRead;
        if (!isFirm || std::ranges::count(sources, mistake->id, &NamedFile::path) > 0 ||
            (!attempt.queue && read.legend == witness->legend && read.rules == witness->rules))
            continue;
        // The gauge and the limit may differ from case to case.
        Rules rules = read.rules;
        rules.gauge = problem.rules.gauge;
        Definition definition(problem, read.legend, rules);
        if (read.rules.gauge != witness->rules.gauge)
            definition.set("gaugeError", literalOf(read.rules.gauge - witness->rules.gauge));
        if (attempt.queue)
            definition.set("queueOrder", literalOf(static_cast<int>(*attempt.queue)));
        sources.push_back(
            {mistake->id,
             definition.completing(attempt.queue ? "wrong_solution" : "solution",
                                   headingOf(QString("A wrong solution (%1)").arg(mistake->id), problem))});
    }
    return sources;
}

} // namespace dunzou
