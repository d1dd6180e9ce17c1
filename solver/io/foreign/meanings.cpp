#include "solver/io/foreign/meanings.h"

#include "solver/rules/traits.h"
#include "solver/text/text.h"

#include <stdexcept>

namespace dunzou {
namespace {

using Role = Meaning::Role;

constexpr std::array<std::pair<const char*, Role>, 3> roleNames{
    {{"start", Role::Start}, {"goal", Role::Goal}, {"nothing", Role::Nothing}}};

/// NUL, which no legend takes, if all are in use.
Symbol freeSymbol(const Legend& legend, Symbol wanted) {
    if (!legend.has(wanted))
        return wanted;
    for (Symbol symbol = '~'; isSymbol(symbol); --symbol) {
        if (!legend.has(symbol))
            return symbol;
    }
    return '\0';
}

/// A piece stays the same piece when its author gives it another icon or colour.
bool isSamePiece(const Piece& a, const Piece& b) {
    return a.name == b.name && actAlike(a, b);
}

} // namespace

Meaning Meanings::admit(const Hint& hint) {
    if (hint.meaning.role != Role::Piece)
        return hint.meaning;
    const Symbol wanted = hint.meaning.symbol;
    Piece piece = hint.piece;
    if (legend.has(wanted) && isSamePiece(legend[wanted], piece) &&
        (!piece.door || isSamePiece(legend[*piece.door], hint.key)))
        return hint.meaning;
    if (piece.door)
        piece.door = admit({{.symbol = *piece.door}, hint.key}).symbol;
    if (piece.gate && !legend[*piece.gate].isSwitch)
        piece.gate = admit({{.symbol = *piece.gate}, {.isSwitch = true}}).symbol;
    const bool nameMatters = isToldBySymbol(piece);
    const std::string alike = symbolsWhere(legend.pieces(), [&](const Piece& other) {
        return nameMatters ? isSamePiece(other, piece) : actAlike(other, piece);
    });
    if (!alike.empty())
        return {.symbol = alike.find(wanted) != alike.npos ? wanted : alike.front()};

    const Symbol symbol = freeSymbol(legend, wanted);
    try {
        legend = legend.with(symbol, piece);
    } catch (const std::invalid_argument&) {
        throw Diagnostic{{}, Text::tr("the map has more kinds of pieces than a legend holds")};
    }
    return {.symbol = symbol};
}

bool Meanings::counts(const ForeignMap::Layer& layer) const {
    const auto found = ofLayers.find(layer.name());
    return found == ofLayers.end() ? layer.countsAtFirst : found->second;
}

QString statementOf(const Hint& hint) {
    if (hint.meaning.role != Role::Piece)
        return spellingOf(hint.meaning);
    QStringList parts;
    for (const Trait& trait : traits()) {
        if (trait.isSetIn(hint.piece))
            parts << QString::fromStdString(std::string(trait.key) + '=' +
                                            (trait.patternIn != nullptr
                                                 ? trait.patternIn(hint.piece)
                                                 : std::to_string(trait.get(hint.piece))));
    }
    return parts.join(' ');
}

Meanings withGuesses(const ForeignMap& map, Meanings known) {
    for (const Token& token : map.tokens) {
        // Dunzou saves text in its own symbols, which an edit must not make it guess anew.
        const bool keepsGuess =
            map.kind != ForeignMap::Kind::Tiled || known.confirmed.contains(token.identity);
        const bool isSettled = known.chosen.contains(token.identity) || (keepsGuess && !token.stated);
        if (isSettled && known.ofTokens.contains(token.identity))
            continue;
        const auto earlier = known.derived.find(token.identity);
        const bool isAsBefore = earlier != known.derived.end() &&
                                earlier->second.statement == statementOf(token.guess) &&
                                known.legend.has(earlier->second.symbol);
        known.ofTokens[token.identity] =
            isAsBefore ? Meaning{.symbol = earlier->second.symbol} : known.admit(token.guess);
    }
    known.suggestsEnds = true;
    return known;
}

QString nameOf(Meaning meaning, const Legend& legend) {
    switch (meaning.role) {
    case Role::Start: return Text::tr("Start");
    case Role::Goal: return Text::tr("Goal");
    case Role::Nothing: return Text::tr("Decoration");
    case Role::Piece: break;
    }
    return Text::pieceName(legend, meaning.symbol);
}

QString spellingOf(Meaning meaning) {
    for (const auto& [name, role] : roleNames) {
        if (meaning.role == role)
            return name;
    }
    return QChar(meaning.symbol);
}

std::optional<Hint> hintSpelled(const QString& text, const Legend& legend) {
    for (const auto& [name, role] : roleNames) {
        if (text == name)
            return Hint::of(role);
    }
    if (text.size() == 1 && legend.has(text.front().toLatin1()))
        return Hint::of(legend, text.front().toLatin1());
    if (text == "$" || text == "!")
        return Hint::of(text == "$" ? Role::Start : Role::Goal);
    if (text == "wall" || text == "X")
        return Hint::wall();
    return text == "floor" ? std::optional(Hint::floor()) : std::nullopt;
}

} // namespace dunzou
