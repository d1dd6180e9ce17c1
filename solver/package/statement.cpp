#include "solver/package/statement.h"

#include "solver/rules/traits.h"
#include "solver/text/language.h"
#include "solver/text/moves_text.h"
#include "solver/text/text.h"

#include <QTranslator>

namespace dunzou {
namespace {

using From = Problem::End::From;
using Type = Block::Type;

QString arrowOf(std::optional<char> facing) {
    return facing ? Text::arrow(*facing) : QString();
}

QString codeOf(std::string_view text) {
    return asCode(Text::name(text));
}

/// "., 1–9".
QString symbolsIn(std::string_view symbols) {
    const auto isGap = [](Symbol a, Symbol b) {
        return b != a + 1 || std::isalnum(a) == 0 || std::isalnum(b) == 0;
    };
    QStringList parts;
    while (!symbols.empty()) {
        const std::size_t last = std::min<std::size_t>(
            std::ranges::adjacent_find(symbols, isGap) - symbols.begin(), symbols.size() - 1);
        parts << codeOf(symbols.substr(0, 1)) +
                     (last > 1 ? "–" + codeOf(symbols.substr(last, 1)) : QString());
        symbols.remove_prefix(last > 1 ? last + 1 : 1);
    }
    return parts.join(", ");
}

/// Its language is the statement's, whichever the program speaks.
class StatementWriter {
    Q_DECLARE_TR_FUNCTIONS(StatementWriter)

public:
    StatementWriter(const Problem& problem, const QString& language)
        : problem_(problem), rules_(problem.rules), output_(problem.output),
          pieces_(problem.legend().pieces()) {
        std::ignore = translator_.load(translationFile(language));
        for (const auto& [marker, trait] :
             {std::pair{problem.alphabet.start, &Piece::start}, {problem.alphabet.goal, &Piece::goal}}) {
            if (marker.symbol != '\0') {
                Piece& piece = pieces_.try_emplace(marker.symbol, pieces_[marker.under]).first->second;
                piece.name.clear();
                piece.*trait = true;
            }
        }
    }

    void write(Statement& statement) {
        writePieces();
        writeMechanics();
        writeTask();
        statement.rules = std::exchange(blocks_, {});
        writeInput();
        writePromises();
        statement.input = std::exchange(blocks_, {});
        writeOutput();
        statement.output = std::exchange(blocks_, {});
        statement.rulesHeading = worded("Description");
        statement.inputHeading = worded("Input");
        statement.outputHeading = worded("Output");
        statement.sampleInputHeading = worded("Sample input %1");
        statement.sampleOutputHeading = worded("Sample output %1");
        statement.figureCaption = worded("The first map of sample 1, with a best route if it has one.");
    }

private:
    [[nodiscard]] QString worded(const char* english, const char* context = "StatementWriter") const {
        const QString translated = translator_.translate(context, english);
        return translated.isEmpty() ? english : translated;
    }

    /// Sentences that are empty are left out.
    void add(Type type, QStringList sentences) {
        sentences.removeAll(QString());
        if (!sentences.isEmpty())
            blocks_.push_back({type, sentences.join(' ').replace("。 ", "。")});
    }

    template <class Test>
    [[nodiscard]] bool has(Test trait) const {
        return !symbolsWhere(pieces_, [&](const Piece& piece) {
                    return static_cast<bool>(std::invoke(trait, piece));
                }).empty();
    }

    [[nodiscard]] bool hasPortals(Portal kind) const {
        return has([=](const Piece& piece) { return piece.portal == kind; });
    }

    [[nodiscard]] static QString when(bool applies, const QString& text) {
        return applies ? text : QString();
    }

    [[nodiscard]] static QString numberOr(const std::string& field, std::int64_t number) {
        return field.empty() ? QString::number(number) : codeOf(field);
    }

    /// A door's key stays as %1, so that doors can be listed together.
    [[nodiscard]] QStringList traitsOf(Symbol symbol, const Piece& piece) const {
        QStringList traits;
        for (const Trait& trait : dunzou::traits()) {
            const auto isOwnDigit = [&](Symbol digit) {
                return pieces_.contains(digit) && trait.get(pieces_.at(digit)) == digit - '0';
            };
            if (trait.wording.digitSentence != nullptr && std::isdigit(symbol) != 0 && isOwnDigit(symbol) &&
                std::ranges::count_if(std::string_view("0123456789"), isOwnDigit) > 2) {
                traits << worded(trait.wording.digitSentence, "Text");
            } else if (trait.isWorthTellingOf(piece)) {
                const QString sentence = worded(trait.wordingOf(trait.get(piece)).sentence, "Text");
                traits << (trait.linksTo == &Piece::key ? sentence
                           : trait.linksTo != nullptr
                               ? sentence.arg(asCode(Text::valueOf(trait, piece).replace('%', "％")))
                               : Text::filledIn(sentence, trait, piece,
                                                problem_.periodField.empty() ? QString()
                                                                             : codeOf(problem_.periodField)));
            }
        }
        if (traits.isEmpty())
            traits << worded("Open floor.");
        if (!piece.name.empty())
            traits.prepend(worded("%1.").arg(
                Text::name(worded(piece.name.c_str(), "Text").toStdString()).replace('%', "％")));
        return traits;
    }

    void writePieces() {
        const QStringList moves =
            describeMoves(rules_, problem_.floors.most > 1,
                          [this](const char* english) { return worded(english, "Text"); });
        if (moves.isEmpty()) {
            add(Type::Paragraph,
                {worded(
                    "A hero walks on a map of square cells. In one step he moves up, down, left or right onto the next "
                    "cell of the map. A step takes 1 second, unless the cell says otherwise. These are the cells:")});
        } else {
            add(Type::Paragraph, {worded("A hero moves on a map of square cells, and never leaves it.")});
            for (const QString& move : moves)
                add(Type::Item, {move});
            add(Type::Paragraph,
                {worded(
                    "Entering a cell takes 1 second, unless the cell says otherwise. These are the cells:")});
        }
        std::vector<std::pair<QStringList, std::string>> groups;
        for (const auto& [symbol, piece] : pieces_) {
            const QStringList traits = traitsOf(symbol, piece);
            const auto group = std::ranges::find(groups, traits, &std::pair<QStringList, std::string>::first);
            (group != groups.end() ? *group : groups.emplace_back(traits, "")).second += symbol;
        }
        for (auto& [traits, symbols] : groups) {
            std::string keys;
            for (const Symbol symbol : symbols)
                keys.append(pieces_[symbol].door ? 1 : 0, pieces_[symbol].door.value_or(' '));
            traits.replaceInStrings("%1", keys.size() > 1 ? worded("%1, in that order").arg(symbolsIn(keys))
                                                          : symbolsIn(keys));
            traits.first() = worded("%1: %2").arg(symbolsIn(symbols), traits.first());
            add(Type::Item, traits);
        }
    }

    void writeMechanics() {
        for (const char* rule : rulesFor(pieces_))
            add(Type::Paragraph, {worded(rule, "Text")});
        add(Type::Paragraph,
            {when(problem_.hasGauge(), worded("When it is full, the gauge holds %1.")
                                           .arg(numberOr(problem_.gaugeField, rules_.gauge))),
             when(
                 hurts(),
                 rules_.damage == DamageRule::OncePerKind
                     ? worded(
                           "Towers with the same symbol are one kind. The hero takes a kind's damage the first time he enters a cell that it covers, and never again.")
                 : rules_.damage == DamageRule::OncePerTower
                     ? worded(
                           "The hero takes each single tower's damage the first time that it reaches him, and never again.")
                     : worded(
                           "At the end of every second, the hero takes the damage of each tower that covers the cell that he is on or is entering.")),
             when(
                 rules_.wait,
                 worded(
                     "The hero may wait: he then spends a second where he stands, and the cell does not act again.")),
             when(!rules_.wait && has([](const Piece& piece) {
                 return !piece.open.empty() || (piece.tower && !piece.tower->active.empty());
             }),
                  worded("The hero cannot wait."))});
    }

    [[nodiscard]] bool hurts() const {
        return has([](const Piece& piece) { return piece.tower && !piece.tower->deadly; });
    }

    [[nodiscard]] QString objective() const {
        if (output_.acceptsAnyRoute)
            return output_.limitsStepsToCells
                       ? worded(
                             "Find a route with at most as many steps as the map has cells. It need not be the best.")
                       : worded("Find a route. It need not be the best.");
        const bool statesDamage = output_.states(Slot::Damage);
        if (!statesDamage && !output_.states(Slot::Cost) && !output_.statesRoute())
            return worded("Find out whether there is a route.");
        if (!hurts() || (rules_.objective == Objective::Fastest && !statesDamage))
            return worded("Find a route with the least time.");
        if (rules_.objective == Objective::Fastest)
            return worded("Find a route with the least time, and among those, the least damage.");
        return statesDamage && !output_.states(Slot::Cost)
                   ? worded("Find a route with the least damage.")
                   : worded("Find a route with the least damage, and among those, the least time.");
    }

    void writeTask() {
        const From start = problem_.start.from;
        const From goal = problem_.goal.from;
        const bool hasChoice = symbolsWhere(pieces_, &Piece::start).size() >
                                   (start == From::Corner || start == From::Input ? 0 : 1) ||
                               std::ranges::any_of(problem_.counts, [this](const auto& entry) {
                                   return pieces_.at(entry.first).start && entry.second.most > 1;
                               });
        const TimeLimit limit = rules_.timeLimit.value_or(TimeLimit());
        add(Type::Paragraph,
            {when(start == From::Corner, hasChoice ? worded("The top left cell is a start too.")
                                                   : worded("The start is the top left cell.")),
             when(goal == From::Corner, has(&Piece::goal) ? worded("The bottom right cell is a goal too.")
                                                          : worded("The goal is the bottom right cell.")),
             when(goal == From::Border, worded("Every cell on the edge of the map is a goal.")),
             hasChoice
                 ? worded(
                       "A route begins on any start that the hero likes, and that cell has no effect on him.")
                 : worded("A route begins on the start, which has no effect on the hero."),
             when(rules_.startsOnWalls, worded("He may start on a cell that is blocked.")),
             when(problem_.floors.most > 1 && start == From::Corner,
                  worded("The start is on the first floor.")),
             when(problem_.floors.most > 1 && goal == From::Corner, worded("The goal is on the last floor.")),
             when(rules_.turns && !problem_.hasStartFacing(),
                  worded("His first move needs no turn, and may go any way.")),
             when(problem_.start.facing.has_value(),
                  worded("At the start he faces %1.").arg(arrowOf(problem_.start.facing))),
             when(problem_.goal.facing.has_value(),
                  worded("The goal's facing is %1.").arg(arrowOf(problem_.goal.facing))),
             when(problem_.hasGoalFacing(),
                  worded("The goal counts only while he faces its way, and he may turn on it.")),
             problem_.endsOnLastCollected() ? worded("It ends as soon as he has collected everything.")
             : output_.acceptsAnyRoute      ? worded("It ends on a goal.")
             : has(&Piece::collect) ? worded("It ends as soon as he is on a goal with everything collected.")
                                    : worded("It ends as soon as he is on a goal."),
             rules_.startCosts
                 ? worded("Its time is that of its steps, plus what entering the start would take.")
                 : worded("Its time is the number of seconds until then."),
             when(rules_.extraSeconds > 0,
                  worded("To that time, %1 s is added for getting out.").arg(rules_.extraSeconds)),
             when(rules_.timeLimit.has_value(), (limit.isStrict ? worded("Its time must be less than %1.")
                                                                : worded("Its time must be at most %1."))
                                                    .arg(numberOr(problem_.limitField, limit.seconds))),
             when(rules_.maxDamage.has_value(),
                  worded("Its damage must be at most %1.").arg(rules_.maxDamage.value_or(0))),
             objective()});
    }

    [[nodiscard]] QString describeField(const std::string& field) const {
        const FieldRole role = problem_.roleOf(field);
        QStringList parts;
        if (role == FieldRole::Start || role == FieldRole::Goal) {
            for (const char axis : problem_.axes)
                parts << (axis == 'r' ? worded("row") : axis == 'c' ? worded("column") : worded("floor"));
            const QString last = parts.takeLast();
            return (role == FieldRole::Start ? worded("the start's %1 and %2, counted from %3")
                                             : worded("the goal's %1 and %2, counted from %3"))
                .arg(parts.join(", "), last, QString::number(problem_.origin));
        }
        if (role == FieldRole::Facing || role == FieldRole::GoalFacing) {
            for (int direction = 0; const int code : problem_.facingCodes)
                parts << QString::number(code) + ' ' + Text::arrow(directionLetters[direction++]);
            parts.sort();
            return (role == FieldRole::Facing ? worded("the hero's facing at the start (%1)")
                                              : worded("the goal's facing (%1)"))
                .arg(parts.join(", "));
        }
        const Range range = problem_.ranges.at(field);
        return worded("%1 (%2)").arg(codeOf(field), QString("%1 ≤ %2 ≤ %3")
                                                        .arg(QString::number(range.least), codeOf(field),
                                                             QString::number(range.most)));
    }

    /// The name of the number that gives a side, or its fixed length.
    [[nodiscard]] QString sideOf(const std::string& side) const {
        if (problem_.isSquare() && side != "floors")
            return codeOf("size");
        return problem_.hasField(side)
                   ? codeOf(side)
                   : QString::number((side == "floors" ? problem_.floors : problem_.ranges.at(side)).least);
    }

    void writeInput() {
        using Count = Problem::Count;
        const Count count = problem_.count;
        const std::int64_t mostCases = problem_.ranges.at("cases").most;
        const int gap = problem_.gap.value_or(-1);
        add(Type::Paragraph,
            {when(count == Count::Announced, worded("The first line holds the number of cases.")),
             when(count == Count::UntilEnd, worded("Cases follow one another to the end of the input.")),
             when(count == Count::UntilZeros,
                  worded("Cases follow one another until the line %1.")
                      .arg(codeOf(
                          QByteArray::fromStdString(problem_.closingZeros()).trimmed().toStdString()))),
             when(count != Count::One && mostCases < maxCases,
                  worded("There are at most %1.").arg(mostCases)),
             when(count != Count::One && gap != 0, gap < 0 ? worded("Blank lines may stand before a case.")
                                                           : worded("Blank lines part them.")),
             count == Count::One ? worded("The input consists of:") : worded("Each case consists of:")});
        for (const Problem::InputLine& line : problem_.input) {
            QStringList fields;
            for (const std::string& field : line.fields)
                fields << describeField(field);
            const QString grid = problem_.alphabet.isSpaced
                                     ? worded("The map: %1 lines of %2 symbols each, parted by spaces.")
                                     : worded("The map: %1 lines of %2 characters each.");
            if (!line.isGrid()) {
                add(Type::Item, {worded("A line with %1.").arg(fields.join(worded(", then ")))});
                continue;
            }
            const bool hasFloors = problem_.floors.most > 1;
            add(Type::Item,
                {grid.arg(sideOf("rows"), sideOf("columns")),
                 when(hasFloors,
                      worded("That is one floor, and %1 floors follow one another.").arg(sideOf("floors"))),
                 when(hasFloors && problem_.alphabet.floorGap > 0, worded("Blank lines part them."))});
        }
        if (!problem_.hasGrid())
            add(Type::Paragraph,
                {worded("The map has %1 rows and %2 columns, and all of its cells are alike.")
                     .arg(sideOf("rows"), sideOf("columns"))});
    }

    void writePromises() {
        const bool sharesMarker = problem_.alphabet.endsShareMarker();
        std::map<Symbol, Range> counts = problem_.counts;
        for (const char marker : {problem_.alphabet.start.symbol, problem_.alphabet.goal.symbol}) {
            if (marker != '\0')
                counts[marker] = sharesMarker ? Range{2, 2} : Range{1, 1};
        }
        QStringList promises;
        for (const auto& [symbol, range] : counts) {
            const QString name = symbolsIn({&symbol, 1});
            if (range.least == range.most)
                promises << worded("A map has exactly %1 of %2.").arg(QString::number(range.least), name);
            else if (range.most < std::numeric_limits<std::int64_t>::max())
                promises << worded("A map has %1 to %2 of %3.")
                                .arg(QString::number(range.least), QString::number(range.most), name);
            else
                promises << worded("A map has %1 or more of %2.").arg(QString::number(range.least), name);
        }
        std::string paired =
            symbolsWhere(pieces_, [](const Piece& piece) { return piece.portal == Portal::Forced; });
        std::erase_if(paired, [&](Symbol symbol) { return counts.contains(symbol); });
        const auto about = [](const std::string& symbols, const QString& sentence) {
            return when(!symbols.empty(), sentence.arg(symbolsIn(symbols)));
        };
        add(Type::Paragraph,
            promises +
                QStringList{
                    about(paired, worded("Each of %1 occurs twice or not at all.")),
                    about(problem_.start.allowedUnder, worded("The start's cell can only be %1.")),
                    about(problem_.goal.allowedUnder, worded("The goal's cell can only be %1.")),
                    about(std::string(problem_.frame ? 1 : 0, problem_.frame.value_or(' ')),
                          worded("Apart from the goal, the edge of the map is all %1.")),
                    when(
                        sharesMarker,
                        worded(
                            "The first of the two in reading order is the start, and the other is the goal.")),
                    when(problem_.startsInCorner, worded("The start is the first cell.")),
                    when(problem_.endsDiffer, worded("The start and the goal are different cells.")),
                    when(problem_.hasSafeEnds, worded("No deadly tower reaches the start or the goal.")),
                    when(problem_.hasGoalOnEdge, worded("The goal is on the edge.")),
                    when(!output_.none, worded("There is always a route."))});
    }

    [[nodiscard]] static QString patternOf(const LineTemplate& line) {
        const QStringList names{"case",        "time", "damage", "second", "from_row",
                                "from_column", "row",  "column", "moves"};
        std::string text;
        for (const auto& [slot, literal] : line.parts())
            text += slot == Slot::Literal ? literal : '<' + names[static_cast<int>(slot)].toStdString() + '>';
        return codeOf(text);
    }

    void writeLines(const QString& heading, const OutputTemplate& lines) {
        add(Type::Paragraph, {heading});
        for (const LineTemplate& line : lines) {
            if (!line.isOnly(Slot::Timeline)) {
                add(Type::Item, {line.parts().empty() ? worded("An empty line.") : patternOf(line)});
                continue;
            }
            add(Type::Item,
                {worded("For each step, a line %1.").arg(patternOf(output_.move)),
                 when(has(&Piece::slide), worded("Each step of a slide has such a line too.")),
                 when(hasPortals(Portal::Forced), worded("The throw of a portal has such a line too.")),
                 when(has(&Piece::fight), worded("After it, for each second of a fight there, a line %1.")
                                              .arg(patternOf(output_.fight)))});
        }
    }

    void writeOutput() {
        const bool hasCases = problem_.count != Problem::Count::One;
        writeLines(!output_.none ? (hasCases ? worded("For each case, print:") : worded("Print:"))
                   : hasCases    ? worded("For each case that has a route, print:")
                                 : worded("If there is a route, print:"),
                   output_.found);
        if (output_.none)
            writeLines(worded("Otherwise print:"), *output_.none);
        add(Type::Paragraph,
            {when(output_.states(Slot::Case), worded("Cases count from 1.")),
             when(output_.states(Slot::Moves),
                  worded("%1 has a letter for each step: %2 for left, right, up and down.")
                      .arg(asCode("<moves>"), symbolsIn("LRUD"))),
             when(output_.states(Slot::Moves) && has(&Piece::slide),
                  worded("The steps of a slide have no letters.")),
             when(
                 output_.states(Slot::Timeline),
                 worded(
                     "Rows and columns count from 0 at the top left, and %1 is the second at whose end the step or that part of the fight is over.")
                     .arg(asCode("<second>"))),
             when(output_.statesRoute(), worded("If several routes will do, print any of them."))});
    }

    const Problem& problem_;
    const Rules& rules_;
    const OutputFormat& output_;
    Legend::Pieces pieces_; ///< With the markers.
    QTranslator translator_;
    Blocks blocks_;
};

} // namespace

Statement::Statement(const Problem& problem, const QString& language) {
    StatementWriter(problem, language).write(*this);
}

} // namespace dunzou
