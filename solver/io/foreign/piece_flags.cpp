#include "solver/io/foreign/piece_flags.h"

#include "solver/io/foreign/symbol_grid.h"
#include "solver/rules/traits.h"
#include "solver/text/text.h"

#include <QCommandLineParser>

#include <algorithm>
#include <set>

namespace dunzou {
namespace {

using Source = ForeignMap::Kind;
using Tokens = std::vector<const Token*>;

QString listOf(const QStringList& names) {
    constexpr qsizetype mostListed = 60;
    const QString listed = names.mid(0, mostListed).join(", ");
    return names.size() <= mostListed ? listed
                                      : Text::tr("%1 and %2 more").arg(listed).arg(names.size() - mostListed);
}

QString wordFor(const Hint& hint) {
    const Symbol symbol = hint.meaning.symbol;
    if (hint.meaning.role == Meaning::Role::Piece && (symbol == '.' || symbol == '#'))
        return symbol == '.' ? "floor" : "wall";
    return spellingOf(hint.meaning);
}

/// Quoted for a shell.
QString flagFor(const QString& key, const QString& meaning) {
    const bool isPlain = std::ranges::all_of(key, [](QChar c) { return c.isLetterOrNumber(); });
    return QString(isPlain              ? "--piece %1=%2"
                   : key.contains('\'') ? "--piece \"%1=%2\""
                                        : "--piece '%1=%2'")
        .arg(key, meaning);
}

/// Flags that would do.
QString exampleFor(const Tokens& tokens) {
    constexpr std::size_t mostSpelledOut = 8;
    QStringList flags;
    const auto add = [&](const QString& key, const QString& meaning) { flags << flagFor(key, meaning); };
    for (const Token* token : tokens) {
        const QString word = wordFor(token->guess);
        const bool isTelling = word != "floor" && word != "nothing";
        if (tokens.size() <= mostSpelledOut || (isTelling && flags.size() < qsizetype{mostSpelledOut}))
            add(token->key, word);
    }
    if (flags.isEmpty())
        add(tokens.front()->key, "wall");
    if (tokens.size() > mostSpelledOut)
        add("other", "floor");
    return flags.join(' ');
}

/// `doubtful` are default symbols that the file seems to use otherwise, as A and B for its ends.
Diagnostic refusalOf(const Tokens& unknown, Tokens doubtful, const ForeignMap& map) {
    doubtful.insert(doubtful.begin(), unknown.begin(), unknown.end());
    QStringList names;
    for (const Token* token : unknown)
        names << quoted(*token, map);
    const bool hasObjects = std::ranges::any_of(unknown, &Token::isObject);
    const QString message =
        hasObjects ? Text::tr("this is a Tiled map; say what the tiles and objects %1 mean, as in %2")
        : map.kind == Source::Tiled ? Text::tr("this is a Tiled map; say what the tiles %1 mean, as in %2")
        : map.kind == Source::Table ? Text::tr("this is a table of tile ids; say what %1 mean, as in %2")
        : names.size() == 1         ? Text::tr("%1 is not a cell; say what it means, as in %2")
                                    : Text::tr("%1 are not cells; say what they mean, as in %2");
    return {map.kind == Source::Characters ? unknown.front()->place : Place{1, 1},
            message.arg(listOf(names), exampleFor(doubtful))};
}

/// Names the cause of the first token, and all the tokens that share it.
Diagnostic refusalOfUnknown(const Tokens& tokens, const ForeignMap& map) {
    const Token& first = *tokens.front();
    QStringList names;
    for (const Token* token : tokens) {
        if (token->whyUnknown == first.whyUnknown)
            names << quoted(*token, map);
    }
    names.removeDuplicates();
    return {first.place, Text::tr("%1; only --piece can give %2 a meaning, as in %3")
                             .arg(first.whyUnknown, listOf(names), flagFor(first.key, "wall"))};
}

/// "3, 4 = Wall; hero = Start".
QString describe(const Tokens& tokens, const ForeignMap& map, const Meanings& meanings) {
    std::map<QString, QStringList> byMeaning;
    for (const Token* token : tokens)
        byMeaning[nameOf(meanings.ofTokens.at(token->identity), meanings.legend)] << quoted(*token, map);
    QStringList parts;
    for (auto& [meaning, names] : byMeaning) {
        names.removeDuplicates();
        parts << listOf(names) + " = " + meaning;
    }
    return parts.join("; ");
}

/// An object that states nothing also answers to the number of its tile.
const Hint* flagOf(const Token& token, const std::map<QString, Hint>& flagged) {
    auto found = flagged.find(token.key);
    if (found == flagged.end() && token.isObject && token.tile != 0 && !token.stated)
        found = flagged.find(QString::number(token.tile));
    return found == flagged.end() ? nullptr : &found->second;
}

} // namespace

void PieceFlags::addOptions(QCommandLineParser& parser) {
    parser.addOptions(
        {{"piece",
          Text::tr(
              "How to read another program's map; repeated. SYMBOL is a character, a tile's number, an object's "
              "class, or other. MEANING is floor, wall, start, goal, nothing, or a default symbol such as A or 3."),
          "SYMBOL=MEANING"},
         {"layer", Text::tr("A layer or group of a Tiled map that counts; repeated."), "NAME"}});
}

PieceFlags::PieceFlags(const QCommandLineParser& parser) : layers_(parser.values("layer")) {
    for (const QString& value : parser.values("piece")) {
        const qsizetype sign = value.lastIndexOf('=');
        const auto hint = sign > 0 ? hintSpelled(value.mid(sign + 1), {}) : std::nullopt;
        if (!hint) {
            const QString expected = Text::tr(
                "SYMBOL=MEANING, where MEANING is floor, wall, start, goal, nothing, 1 to 9 or A to E");
            throw Diagnostic{{}, Text::tr("--%1 takes %2, not '%3'").arg("piece", expected, value)};
        }
        if (value.left(sign) == "other")
            other_ = hint;
        else
            pieces_.emplace_back(value.left(sign), *hint);
    }
}

ReadOptions PieceFlags::appliedTo(ReadOptions options) const {
    options.isForeign = !pieces_.empty() || other_ || !layers_.isEmpty();
    options.chooseMeanings = [flags = *this](const ForeignMap& map, std::vector<Diagnostic>& notes) {
        return flags.meaningsFor(map, notes);
    };
    return options;
}

std::map<QString, bool> PieceFlags::chooseLayers(const ForeignMap& map) const {
    if (map.kind != Source::Tiled && !layers_.isEmpty())
        throw Diagnostic{{}, Text::tr("--layer is for Tiled maps, and this is none")};
    const auto isNamed = [](const ForeignMap::Layer& layer, const QString& name) {
        return layer.path.contains(name) || layer.name() == name;
    };
    bool namesObjects = false;
    for (const QString& name : layers_) {
        QStringList names;
        bool isFound = false;
        for (const ForeignMap::Layer& layer : map.layers) {
            names << '\'' + layer.name() + '\'';
            isFound = isFound || isNamed(layer, name);
            namesObjects = namesObjects || (isNamed(layer, name) && layer.holdsObjects());
        }
        if (!isFound)
            throw Diagnostic{{}, Text::tr("there is no layer '%1'; the map has %2").arg(name, listOf(names))};
    }
    std::map<QString, bool> chosen;
    for (const ForeignMap::Layer& layer : map.layers) {
        // To choose among the tiles is not to give up the start and the goal.
        if (layer.holdsObjects() ? namesObjects : !layers_.isEmpty())
            chosen[layer.name()] =
                std::ranges::any_of(layers_, [&](const QString& name) { return isNamed(layer, name); });
    }
    return chosen;
}

std::map<QString, Hint> PieceFlags::piecesByKey(const ForeignMap& map) const {
    std::map<QString, Hint> byKey;
    for (const auto& [symbol, hint] : pieces_) {
        const auto number =
            map.kind == Source::Characters ? std::nullopt : tileNumberIn(symbol.toStdString());
        if (map.kind == Source::Characters ? symbol.toUcs4().size() > 1
                                           : map.kind == Source::Table && !number)
            throw Diagnostic{{}, Text::tr("--piece: '%1' cannot be a symbol of this file").arg(symbol)};
        byKey[number ? QString::number(*number) : symbol] = hint;
    }
    return byKey;
}

Meanings PieceFlags::meaningsFor(const ForeignMap& map, std::vector<Diagnostic>& notes) const {
    Meanings meanings{.legend = map.settings.legend, .ofLayers = chooseLayers(map)};
    std::set inUse{Token::empty};
    QStringList hidden;
    for (const ForeignMap::Layer& layer : map.layers) {
        if (meanings.counts(layer)) {
            for (const auto& [token, count] : layer.counts)
                inUse.insert(token);
        } else if (layers_.isEmpty()) {
            hidden << '\'' + layer.name() + '\'';
        }
    }

    const std::map<QString, Hint> flagged = piecesByKey(map);
    Tokens unguessable;
    Tokens unknown;
    Tokens stated;
    Tokens guessed;
    Tokens misleading;
    for (const Token::Index index : inUse) {
        const Token& token = map.tokens[index];
        const auto take = [&](const Hint& hint) { meanings.ofTokens[token.identity] = meanings.admit(hint); };
        const auto inBareGrid = map.kind == Source::Characters ? hintSpelled(token.key, {}) : std::nullopt;
        if (const Hint* flag = flagOf(token, flagged)) {
            take(*flag);
            meanings.chosen.insert(token.identity);
        } else if (!token.whyUnknown.isEmpty()) {
            unguessable.push_back(&token);
        } else if (token.stated) {
            take(*token.stated);
            if (map.kind == Source::Tiled && index != Token::empty &&
                token.stated->meaning.role != Meaning::Role::Nothing)
                stated.push_back(&token);
        } else if (token.mayBeAssumed || (token.isObject && other_ && wordFor(*other_) == "floor")) {
            // An object that is "floor" like everything else must not clear the wall under it.
            take(token.guess);
            guessed.push_back(&token);
        } else if (other_) {
            take(*other_);
            meanings.chosen.insert(token.identity);
        } else if (inBareGrid) {
            take(*inBareGrid);
            stated.push_back(&token);
            if (token.guess.meaning != inBareGrid->meaning)
                misleading.push_back(&token);
        } else {
            unknown.push_back(&token);
        }
    }
    if (!unguessable.empty())
        throw refusalOfUnknown(unguessable, map);
    if (!unknown.empty())
        throw refusalOf(unknown, misleading, map);
    if (!hidden.isEmpty())
        notes.push_back({{}, Text::tr("hidden layers were left out: %1").arg(listOf(hidden))});
    if (!stated.empty())
        notes.push_back({{}, Text::tr("taken without --piece: %1").arg(describe(stated, map, meanings))});
    if (!guessed.empty())
        notes.push_back(
            {guessed.front()->place,
             Text::tr(
                 "the answer is provisional, since the map does not say what these mean: %1; --piece settles them")
                 .arg(describe(guessed, map, meanings))});
    return meanings;
}

} // namespace dunzou
