#include "solver/package/programs.h"

#include "solver/files/file_io.h"
#include "solver/judge/aiming.h"
#include "solver/text/text.h"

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
    return "OutputTemplate{\n        " + parts.join(",\n        ") + '}';
}

/// Writes the function that fills in the `Problem` of standalone/input.h.
class Definition {
public:
    /// The legend and the rules stand in for the problem's own.
    Definition(const Problem& problem, const Legend& legend, const LevelRules& rules) {
        addInput(problem);
        for (const auto& [symbol, piece] : legend.pieces())
            addPiece("pieces[" + literalOf(symbol) + ']', piece);
        addEnd("start", problem.start, problem.alphabet.start);
        addEnd("goal", problem.goal, problem.alphabet.goal);
        addRules(rules);
        setUnless(std::string(), "gaugeField", problem.gaugeField);
        setUnless(std::string(), "limitField", problem.limitField);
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
        lines_ += "    problem." + member + " = " + value + ";\n";
        return *this;
    }

    /// After the portable program of this name.
    [[nodiscard]] QByteArray completing(const QString& program, const QString& heading) const {
        const QString head =
            "// " + heading +
            "\n// Written by Dunzou. The last function holds all that is particular to this problem.\n\n";
        const QString tail =
            "Problem theProblem() {\n    using Parts = std::vector<LineTemplate::Part>;\n    Problem problem;\n" +
            lines_ + "    return problem;\n}\n";
        // Hydro builds the solutions that it imports without optimising them.
        const char* const pragma =
            program != "solution"
                ? ""
                : "#if defined(__GNUC__) && !defined(__clang__) && !defined(__OPTIMIZE__)\n#pragma GCC optimize(\"O2,inline\")\n#endif\n";
        return head.toUtf8() + pragma + readBytes(":/portable/" + program + ".cpp") + tail.toUtf8();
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
    }

    void addPiece(const QString& name, const Piece& piece) {
        const qsizetype before = lines_.size();
        for (const auto& [trait, isSet] : {std::pair{".wall", piece.wall},
                                           {".start", piece.start},
                                           {".goal", piece.goal},
                                           {".key", piece.key},
                                           {".drain", piece.drain},
                                           {".refill", piece.refill},
                                           {".fire", piece.fire},
                                           {".fireproof", piece.fireproof}})
            setUnless(false, name + trait, isSet);
        setUnless(1, name + ".cost", piece.cost);
        setUnless(0, name + ".fight", piece.fight);
        setUnless('\0', name + ".door", piece.door.value_or('\0'));
        if (const auto& tower = piece.tower)
            set(name + ".tower", QString("Tower{%1, %2, %3}")
                                     .arg(tower->range)
                                     .arg(tower->damage)
                                     .arg(literalOf(tower->needsSight)));
        if (piece.portal != Portal::None)
            set(name + ".portal", enumerator("Portal", piece.portal, "None Forced Optional"));
        if (lines_.size() == before)
            set(name, "Piece()");
    }

    void addEnd(const QString& name, const Problem::End& end, Alphabet::Marker marker) {
        set(name + ".from", enumerator("Problem::From", end.from, "Pieces Marker Corner Border Input"));
        setUnless('\0', name + ".marker", marker.symbol);
        setUnless('.', name + ".under", marker.under);
        setUnless(std::string(), name + ".allowedUnder", end.allowedUnder);
    }

    void addRules(const LevelRules& rules) {
        if (rules.damage != DamageRule::OncePerKind)
            set("rules.damage", "DamageRule::EverySecond");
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
    }

    QString lines_;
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
        if (!isFirm || (!attempt.queue && read.legend == witness->legend && read.rules == witness->rules))
            continue;
        // The gauge and the limit may differ from case to case.
        LevelRules rules = read.rules;
        rules.gauge = problem.rules.gauge;
        Definition definition(problem, read.legend, rules);
        if (read.rules.gauge != witness->rules.gauge)
            definition.set("gaugeError", literalOf(read.rules.gauge - witness->rules.gauge));
        if (attempt.queue)
            definition.set("queue", enumerator("Problem::Queue", *attempt.queue, "FirstIn LastIn Quickest"));
        sources.push_back(
            {mistake->id,
             definition.completing("solution",
                                   headingOf(QString("A wrong solution (%1)").arg(mistake->id), problem))});
    }
    return sources;
}

} // namespace dunzou
