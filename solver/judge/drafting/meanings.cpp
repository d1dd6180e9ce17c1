#include "solver/judge/drafting/meanings.h"

#include "solver/text/piece_words.h"
#include "solver/text/text.h"

#include <cctype>

namespace dunzou {
namespace {

using Role = ProblemDraft::Role;

bool isAmong(Symbol symbol, std::string_view symbols) {
    return symbols.find(symbol) != std::string_view::npos;
}

class Questions {
public:
    Questions(const PartialDraft& partial, const SampleLayout& layout)
        : partial_(partial), draft_(partial.draft), grids_(layout.grids) {
        for (const Grid<Symbol>& grid : grids_) {
            for (const Symbol symbol : grid.values())
                ++counts_[symbol];
        }
        for (const auto& [symbol, count] : counts_) {
            if (!draft_.pieces.contains(symbol))
                open_ += symbol;
        }
        std::ranges::stable_sort(open_, std::greater(), [this](Symbol symbol) { return counts_[symbol]; });
    }

    std::optional<std::vector<PartialDraft>> answers() && {
        constexpr std::array questions{&Questions::askForCoordinates, &Questions::askForStart,
                                       &Questions::askForGoal,        &Questions::askForDigits,
                                       &Questions::askForLetters,     &Questions::askForSymbol,
                                       &Questions::askForDrains,      &Questions::askForNumber,
                                       &Questions::askForGauge,       &Questions::askForAddition};
        if (partial_.question == std::ssize(questions))
            return std::nullopt;
        (this->*questions[partial_.question])();
        return std::move(answers_);
    }

private:
    /// The answer's draft is valid until the next is offered.
    ProblemDraft& offer(int oddness, const QString& phrase = {}) {
        PartialDraft& answer = answers_.emplace_back(partial_);
        answer.oddness += oddness;
        ++answer.question;
        if (!phrase.isEmpty())
            answer.phrases << phrase;
        return answer.draft;
    }

    /// The same question comes again, for the next symbol or number.
    void repeatQuestion() {
        for (PartialDraft& answer : answers_)
            --answer.question;
    }

    template <class Test>
    [[nodiscard]] std::string symbolsWith(Test test) const {
        return symbolsWhere(draft_.pieces, test);
    }

    [[nodiscard]] bool hasRole(Role role) const {
        return std::ranges::any_of(draft_.lines, [=](const ProblemDraft::Line& line) {
            return std::ranges::count(line, role, &ProblemDraft::Number::role) > 0;
        });
    }

    [[nodiscard]] static std::vector<ProblemDraft::Number*> unusedNumbersOf(ProblemDraft& draft) {
        std::vector<ProblemDraft::Number*> numbers;
        for (ProblemDraft::Line& line : draft.lines) {
            for (ProblemDraft::Number& number : line) {
                if (number.role == Role::Unused)
                    numbers.push_back(&number);
            }
        }
        return numbers;
    }

    void askForCoordinates() {
        constexpr std::array roles{Role::StartRow, Role::StartColumn, Role::GoalRow, Role::GoalColumn};
        const std::size_t unused = unusedNumbersOf(offer(0)).size();
        for (std::size_t first = 0; first + roles.size() <= unused; ++first) {
            const auto numbers =
                unusedNumbersOf(offer(0, Text::tr("the numbers give the start and the goal")));
            for (std::size_t i = 0; i < roles.size(); ++i)
                numbers[first + i]->role = roles[i];
        }
    }

    /// Offers each rare symbol as an end, and tells whether one of them is a letter or a sign that stands
    /// once.
    bool offerEndSymbols(bool isStart, int oddness, std::string_view usual, std::string_view known) {
        bool hasMarker = false;
        for (const Symbol symbol : open_) {
            Range count{maxMapSide, 0};
            for (const Grid<Symbol>& grid : grids_) {
                const std::int64_t here = std::ranges::count(grid.values(), symbol);
                count = {std::min(count.least, here), std::max(count.most, here)};
            }
            if (count.least == 0 || count.most > 3 || isAmong(symbol, ".#"))
                continue;
            hasMarker = hasMarker || (count.most == 1 && std::isdigit(symbol) == 0);
            ProblemDraft& draft =
                offer(oddness +
                          (isAmong(symbol, usual)   ? 0
                           : isAmong(symbol, known) ? 2
                                                    : 6) +
                          (count.most > 1 ? 6 : 0),
                      (isStart ? Text::tr("%1 is the start") : Text::tr("%1 is the goal")).arg(symbol));
            draft.pieces[symbol] = {.start = isStart, .goal = !isStart};
            if (count.most > 1)
                draft.repeated.insert(symbol);
        }
        return hasMarker;
    }

    void askForStart() {
        if (hasRole(Role::StartRow))
            offer(0);
        else
            offer(offerEndSymbols(true, 0, "Ss@$JY", "A*rMo02") ? 6 : 0).startsInCorner = true;
    }

    void askForGoal() {
        if (hasRole(Role::GoalRow)) {
            offer(0);
            return;
        }
        const bool hasMarker = offerEndSymbols(false, draft_.startsInCorner ? 6 : 0, "GgTtEe!^", "BDXPa=13");
        if (draft_.startsInCorner)
            offer(0, Text::tr("corner to corner")).goal = ProblemDraft::Goal::Corner;
        else
            offer(hasMarker ? 4 : 1, Text::tr("the goal is the border")).goal = ProblemDraft::Goal::Border;
    }

    void askForDigits() {
        const auto digits =
            std::ranges::count_if(open_, [](Symbol symbol) { return std::isdigit(symbol) != 0; });
        const bool hasOthers = digits < std::ssize(open_);
        offer(digits > 4 || (digits > 0 && hasOthers) ? 8 : 0);
        if (digits == 0 || (digits < 3 && !hasOthers))
            return;
        for (const bool areFights : {false, true}) {
            ProblemDraft& draft = offer(areFights == hasOthers ? 1 : 4,
                                        areFights ? Text::tr("a digit is a fight of that many seconds")
                                                  : Text::tr("a digit is the cost of its cell"));
            for (Symbol digit = '0'; digit <= '9'; ++digit) {
                if (digit > '0' || counts_.contains(digit))
                    draft.pieces.try_emplace(digit, areFights ? Piece{.fight = digit - '0'}
                                                              : Piece{.cost = digit - '0'});
            }
        }
    }

    void askForLetters() {
        std::set<Symbol> keys;
        bool hasPair = false;
        for (const Symbol symbol : open_) {
            if (const auto key = static_cast<Symbol>(std::tolower(symbol));
                std::islower(key) != 0 && !draft_.pieces.contains(key) &&
                !draft_.pieces.contains(static_cast<Symbol>(std::toupper(key))))
                hasPair = !keys.insert(key).second || hasPair;
        }
        offer(hasPair ? 10 : 0);
        if (!hasPair || keys.size() > maxKeys)
            return;
        ProblemDraft& draft = offer(0, Text::tr("a small letter is the key of its capital"));
        for (const Symbol key : keys) {
            draft.pieces[key] = {.key = true};
            draft.pieces[static_cast<Symbol>(std::toupper(key))] = {.door = key};
        }
    }

    /// The commonest symbol comes first. Authors seldom have two symbols for the same thing.
    void askForSymbol() {
        if (open_.empty()) {
            if (!symbolsWith([](const Piece& piece) {
                     return !piece.wall && !piece.start && !piece.goal && !piece.drain;
                 }).empty())
                offer(0);
            return;
        }
        const Symbol symbol = open_.front();
        const auto offerPiece = [&](int oddness, const QString& phrase, const Piece& piece,
                                    int asSecond = 8) -> ProblemDraft& {
            const bool isSecond =
                std::ranges::count(draft_.pieces, piece, &Legend::Pieces::value_type::second) > 0;
            ProblemDraft& draft =
                offer(oddness + (isSecond ? asSecond : 0) + (symbol == '.' && piece != Piece() ? 16 : 0),
                      phrase.arg(symbol));
            draft.pieces[symbol] = piece;
            return draft;
        };
        const bool isWallLike = isAmong(symbol, "#01");
        offerPiece(symbol == '.'                            ? 0
                   : symbol == '#' || counts_.contains('.') ? 10
                   : isAmong(symbol, "0E_")                 ? 0
                   : symbol == '1'                          ? 1
                                                            : 3,
                   Text::tr("%1 is floor"), {}, 10);
        offerPiece(isWallLike              ? 0
                   : isAmong(symbol, "X*") ? 1
                                           : 4,
                   Text::tr("%1 is a wall"), {.wall = true}, 2);
        offerPiece(isWallLike ? 3 : 9, Text::tr("%1 is a breakable wall"),
                   {.name = "Breakable wall", .drain = true});
        for (const int cost : {2, 3})
            offerPiece((isWallLike ? 9 : 4) + 4 * (cost - 2),
                       Text::tr("%1 costs %2").replace("%2", QString::number(cost)), {.cost = cost});
        offerPiece(symbol == 'F'           ? 0
                   : isAmong(symbol, "*M") ? 3
                                           : 12,
                   Text::tr("%1 is fire"), {.fire = true});
        if (!isWallLike)
            offerPiece(8, Text::tr("%1 refills the gauge"), {.refill = true});
        if (const std::string walls = symbolsWith(&Piece::wall);
            walls.size() == 1 && counts_[symbol] == std::ssize(grids_))
            offerPiece(6, Text::tr("%1 opens the walls"), {.key = true}).pieces[walls.front()] = {
                .name = "Wall", .door = symbol};
        repeatQuestion();
    }

    /// What the walls to break and the refills mean for the other pieces.
    void askForDrains() {
        const auto change = [](ProblemDraft& draft, void (*apply)(Piece&)) {
            for (auto& [symbol, piece] : draft.pieces) {
                if (!piece.wall)
                    apply(piece);
            }
        };
        const bool breaks = !symbolsWith(&Piece::drain).empty();
        const bool refills = !symbolsWith(&Piece::refill).empty();
        if (breaks || !refills)
            offer(0);
        if (!breaks)
            change(offer(refills ? 0 : 16, Text::tr("every step drains the gauge")),
                   [](Piece& piece) { piece.drain = true; });
        if (!breaks || refills)
            return;
        change(offer(1, Text::tr("only broken walls count")),
               [](Piece& piece) { piece.cost = std::exchange(piece.drain, false) ? 1 : 0; });
        change(offer(5, Text::tr("only walls in a row count")),
               [](Piece& piece) { piece.refill = !piece.drain; });
    }

    void askForNumber() {
        const std::size_t unused = unusedNumbersOf(offer(0)).size();
        answers_.back().oddness += 12 * static_cast<int>(unused);
        const auto offerRole = [&](std::size_t index, Role role, int oddness, const QString& phrase) {
            ProblemDraft::Number& number = *unusedNumbersOf(offer(oddness))[index];
            number.role = role;
            // A gauge that could take the hero straight across the map would be no limit.
            if (const Size size = grids_.front().size();
                role == Role::Gauge && number.example > size.rows + size.columns)
                answers_.back().oddness += 4;
            answers_.back().phrases << phrase.arg(number.example);
            --answers_.back().question;
        };
        for (std::size_t index = 0; index < unused; ++index) {
            if (!hasRole(Role::Gauge) && !symbolsWith(&Piece::drain).empty())
                offerRole(index, Role::Gauge, 0,
                          gaugeUseOf(Legend(draft_.pieces), {}) == GaugeUse::Steps
                              ? Text::tr("the %1 is the steps in hand")
                              : Text::tr("the %1 is how many may be broken"));
            if (!hasRole(Role::LimitAtMost) && !hasRole(Role::LimitBelow)) {
                offerRole(index, Role::LimitAtMost, 2, Text::tr("the %1 is a limit that may be met"));
                offerRole(index, Role::LimitBelow, 5, Text::tr("the %1 is a limit to stay below"));
            }
        }
    }

    void askForGauge() {
        if (hasRole(Role::Gauge) || symbolsWith(&Piece::drain).empty()) {
            offer(0);
            return;
        }
        const GaugeUse use = gaugeUseOf(Legend(draft_.pieces), {});
        for (int size = 1; size <= (use == GaugeUse::Steps ? 12 : 3); ++size)
            offer(use == GaugeUse::Steps ? 1 : 3 * (size - 1), describeGauge(use, size)).gauge = size;
    }

    void askForAddition() {
        const bool leaves = draft_.goal == ProblemDraft::Goal::Border;
        offer(0);
        if (draft_.found.find("{cost}") == std::string::npos)
            return;
        if (leaves)
            offer(0, Text::tr("the step out counts")).extraSeconds = 1;
        else if (std::ranges::count(partial_.phrases, Text::tr("only broken walls count")) == 0)
            offer(draft_.startsInCorner ? 1 : 5, Text::tr("the start counts")).startCosts = true;
    }

    const PartialDraft& partial_;
    const ProblemDraft& draft_;
    const std::vector<Grid<Symbol>>& grids_;
    std::map<Symbol, int> counts_;
    std::string open_; ///< The symbols that have no meaning yet, the commonest first.
    std::vector<PartialDraft> answers_;
};

} // namespace

std::optional<std::vector<PartialDraft>> answersFor(const PartialDraft& partial, const SampleLayout& layout) {
    return Questions(partial, layout).answers();
}

} // namespace dunzou
