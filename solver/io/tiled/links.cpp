#include "solver/io/tiled/links.h"

#include "solver/rules/piece_style.h"
#include "solver/text/text.h"

#include <set>

namespace dunzou {
namespace {

using LinkedTokens = std::map<Token::Index, LinkedToken>;

/// The tokens of one kind: the keys, the doors or the portals.
struct Family {
    void add(Token::Index index, const Token& token, const LinkedToken& linked) {
        members[index] = linked.tag;
        instances[linked.tag] += linked.instances;
        if (linked.tag.isEmpty() && token.tile != 0)
            untaggedTiles.insert(token.tile);
    }

    /// Different pictures may be different keys, but nothing says so.
    [[nodiscard]] bool isAmbiguous(const QString& tag) const {
        return tag.isEmpty() && untaggedTiles.size() > 1;
    }

    /// One of `symbols`, in the order of the tags.
    [[nodiscard]] Symbol symbolFor(const QString& tag, std::string_view symbols) const {
        return symbols[std::distance(instances.begin(), instances.find(tag)) % symbols.size()];
    }

    std::map<Token::Index, QString> members;   ///< With their tags.
    std::map<QString, std::int64_t> instances; ///< By tag.
    std::set<std::uint32_t> untaggedTiles;
};

constexpr std::string_view keySymbols = "abcdefghijklmnop";

std::string nameWith(const QString& tag, const QString& pattern) {
    return tag.isEmpty() ? std::string() : pattern.arg(tag).toStdString();
}

/// Empty unless the tag is the English name of a colour.
std::string colourOf(const QString& tag) {
    for (const auto& [code, title] : pieceColours) {
        if (tag.compare(title, Qt::CaseInsensitive) == 0)
            return std::string(code);
    }
    return {};
}

void turnIntoGuess(Token& token, const Hint& guess) {
    token.guess = guess;
    token.stated.reset();
    token.mayBeAssumed = true;
}

/// Returns the tags of the keys that some door takes.
std::set<QString> linkDoors(const Family& doors, const Family& keys, std::vector<Token>& tokens) {
    std::set<QString> needed;
    for (const auto& [index, tag] : doors.members) {
        Token& token = tokens[index];
        // Most games' doors open to anyone.
        if (keys.members.empty()) {
            turnIntoGuess(token, Hint::floor());
            continue;
        }
        const QString firstKey = keys.instances.begin()->first;
        const bool hasOwnKey = keys.instances.contains(tag);
        const bool takesOnlyKey = keys.instances.size() == 1 && (tag.isEmpty() || firstKey.isEmpty());
        Hint& hint = *token.stated;
        if (hasOwnKey || takesOnlyKey) {
            const QString& keyTag = *needed.insert(hasOwnKey ? tag : firstKey).first;
            hint.meaning.symbol = keys.symbolFor(keyTag, "KLMNOPQRUVWYZ");
            hint.piece.name = nameWith(keyTag, Text::tr("%1 door"));
            hint.piece.door = keys.symbolFor(keyTag, keySymbols);
            hint.key.name = nameWith(keyTag, Text::tr("%1 key"));
            hint.key.color = colourOf(keyTag);
        } else {
            hint.meaning.symbol = 'Z';
            hint.piece.name = Text::tr("Door with no key").toStdString();
            hint.piece.door = keySymbols.back();
            hint.key.name = Text::tr("Missing key").toStdString();
        }
        if (!hasOwnKey || doors.isAmbiguous(tag) || keys.isAmbiguous(tag))
            turnIntoGuess(token, hint);
    }
    return needed;
}

void linkKeys(const Family& keys, const std::set<QString>& needed, std::vector<Token>& tokens) {
    for (const auto& [index, tag] : keys.members) {
        // Keys that open nothing share one piece, since a legend holds only sixteen.
        const bool isSpare = !tag.isEmpty() && !needed.contains(tag);
        tokens[index].stated = {
            {.symbol = keys.symbolFor(tag, keySymbols)},
            {.name = isSpare ? Text::tr("Spare key").toStdString() : nameWith(tag, Text::tr("%1 key")),
             .key = true,
             .color = isSpare ? "" : colourOf(tag)}};
    }
}

void linkPortals(const Family& portals, std::vector<Token>& tokens) {
    for (const auto& [index, tag] : portals.members) {
        Token& token = tokens[index];
        token.stated = {{.symbol = portals.symbolFor(tag, "xyzwvutsrq")},
                        {.name = nameWith(tag, Text::tr("%1 portal")),
                         .portal = Portal::Optional,
                         .color = colourOf(tag)}};
        // A portal that stands alone leads to another map, or to a place that only the game knows.
        if (portals.instances.at(tag) < 2)
            turnIntoGuess(token, Hint::of(Meaning::Role::Nothing));
        else if (portals.isAmbiguous(tag))
            turnIntoGuess(token, *token.stated);
    }
}

} // namespace

void linkPieces(const LinkedTokens& linked, std::vector<Token>& tokens) {
    Family keys;
    Family doors;
    Family portals;
    for (const auto& [index, each] : linked) {
        const Piece& piece = tokens[index].stated->piece;
        (piece.key ? keys : piece.door ? doors : portals).add(index, tokens[index], each);
    }
    linkKeys(keys, linkDoors(doors, keys, tokens), tokens);
    linkPortals(portals, tokens);
}

} // namespace dunzou
