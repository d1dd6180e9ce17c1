#include "solver/io/formats/level_json.h"

#include "solver/io/formats/rule_names.h"
#include "solver/rules/piece_style.h"
#include "solver/rules/traits.h"
#include "solver/text/text.h"

#include <algorithm>
#include <set>

namespace dunzou {
namespace {

/// Spells out the ranges in a member's key, or else in a string.
std::string expanded(Json json, bool isKey) {
    const std::string_view text = isKey ? json.key() : json.string();
    if (text.empty() || !std::ranges::all_of(text, [](char c) { return isSymbol(c); })) {
        const QString message = Text::tr("symbols are printable ASCII characters other than the space");
        isKey ? json.failAtKey(message) : json.fail(message);
    }
    const auto classOf = [](char c) {
        return std::isdigit(c) != 0 ? 1 : std::islower(c) != 0 ? 2 : std::isupper(c) != 0 ? 3 : 0;
    };
    std::string symbols;
    for (std::size_t i = 0; i < text.size(); ++i) {
        // Among other symbols, a dash is one itself unless it joins two digits or two letters.
        const bool opensRange =
            i + 2 < text.size() && text[i + 1] == '-' && text[i] < text[i + 2] &&
            (text.size() == 3 || (classOf(text[i]) != 0 && classOf(text[i]) == classOf(text[i + 2])));
        const int last = static_cast<unsigned char>(text[opensRange ? i + 2 : i]);
        for (int code = static_cast<unsigned char>(text[i]); code <= last; ++code)
            symbols += static_cast<char>(code);
        i += opensRange ? 2 : 0;
    }
    return symbols;
}

void writeTrait(const Trait& trait, const Piece& piece, JsonWriter& json) {
    const int value = trait.get(piece);
    switch (trait.type) {
    case Trait::Type::Flag: return json.member(trait.key, true);
    case Trait::Type::Link: return json.member(trait.key, std::string(1, static_cast<Symbol>(value)));
    case Trait::Type::Directions: return json.member(trait.key, lettersOfDirections(value));
    case Trait::Type::Choice: return json.member(trait.key, trait.choices[value - 1].key);
    case Trait::Type::Timing: return json.member(trait.key, trait.patternIn(piece));
    case Trait::Type::Number:
        return trait.mayBeAny && value == anyDistance ? json.member(trait.key, "any")
                                                      : json.member(trait.key, value);
    }
}

/// One entry of `pieces`, which may stand for many symbols.
class Entry {
public:
    explicit Entry(Json json) : json_(json), symbols_(expanded(json, true)) {}

    [[nodiscard]] const std::string& symbols() const { return symbols_; }

    /// Returns false if the member is no trait.
    bool readTrait(Json member) {
        if (member.key() == "name") {
            name_ = member.string();
            return true;
        }
        if (member.key() == "icon") {
            std::vector<std::string_view> icons(pieceIcons.size());
            std::ranges::transform(pieceIcons, icons.begin(), &PieceStyle::code);
            icon_ = icons[member.choice(icons)];
            return true;
        }
        if (member.key() == "color") {
            if (!member.isString() || !isColour(member.string()))
                member.fail(
                    Text::tr("a colour is # and six hexadecimal digits, in quotes, such as \"#2473C8\""));
            color_ = member.string();
            return true;
        }
        const auto trait = std::ranges::find(traits(), member.key(), &Trait::key);
        if (trait != traits().end() && trait->type == Trait::Type::Timing)
            patterns_[&*trait] = readPattern(member);
        else if (trait != traits().end())
            values_[&*trait] = readValues(*trait, member);
        return trait != traits().end();
    }

    [[nodiscard]] Piece pieceAt(std::size_t index) const {
        Piece piece{.name = name_, .icon = icon_, .color = color_};
        std::set<std::string_view> given;
        for (const auto& [trait, values] : values_) {
            trait->set(piece, values[values.size() == 1 ? 0 : index]);
            given.insert(trait->key);
        }
        for (const auto& [trait, pattern] : patterns_)
            trait->setPattern(piece, pattern);
        if (piece.tower && (!given.contains("range") || (!given.contains("damage") && !piece.tower->deadly)))
            json_.failAtKey(piece.tower->deadly ? Text::tr("a deadly tower needs 'range'")
                                                : Text::tr("a new tower kind needs 'range' and 'damage'"));
        if (given.contains("arc") && !(piece.tower && piece.tower->looks))
            json_.failAtKey(Text::tr("'arc' needs 'looks', which gives its direction"));
        if (const char* cause = whyMeaningless(piece))
            json_.failAtKey(Text::tr(cause));
        return piece;
    }

private:
    /// One value for all of the entry's symbols, or one for each.
    using Values = std::vector<int>;

    [[nodiscard]] Values readValues(const Trait& trait, Json json) const {
        switch (trait.type) {
        case Trait::Type::Flag: return {json.boolean() ? 1 : 0};
        case Trait::Type::Link: return readLinks(trait, json);
        case Trait::Type::Directions: return {readDirections(trait, json)};
        case Trait::Type::Choice: {
            std::vector<std::string_view> keys(trait.choices.size());
            std::ranges::transform(trait.choices, keys.begin(), &Trait::Choice::key);
            if (!trait.usualKey.empty())
                keys.push_back(trait.usualKey);
            return {static_cast<int>((json.choice(keys) + 1) % (trait.choices.size() + 1))};
        }
        default: break;
        }
        if (trait.mayBeAny && json.isString() && json.choice({"any"}) == 0)
            return {anyDistance};
        if (trait.wording.digitSentence != nullptr && json.isString())
            return readOwnDigits(json);
        return {static_cast<int>(json.integer(0, trait.most))};
    }

    [[nodiscard]] Values readOwnDigits(Json json) const {
        std::ignore = json.choice({"digit"});
        if (symbols_.find_first_not_of("0123456789") != symbols_.npos)
            json.fail(Text::tr("only the symbols 0 to 9 have a digit"));
        Values digits;
        for (const Symbol symbol : symbols_)
            digits.push_back(symbol - '0');
        return digits;
    }

    static int readDirections(const Trait& trait, Json json) {
        const int directions = directionsIn(json.string());
        if (directions > trait.most)
            json.fail(Text::tr("directions are the letters U, D, L and R"));
        return directions;
    }

    static Pattern readPattern(Json json) {
        if (!json.isString() || !isPattern(json.string()))
            json.fail(
                Text::tr("a pattern is a text of 1 to %1 zeros and ones, in quotes").arg(maxPatternLength));
        return Pattern(json.string());
    }

    [[nodiscard]] Values readLinks(const Trait& trait, Json json) const {
        const std::string keys = readSymbols(json);
        if (keys.size() != 1 && keys.size() != symbols_.size())
            json.fail((trait.linksTo == &Piece::key ? Text::tr("%1 keys cannot be paired with %2 doors")
                                                    : Text::tr("%1 switches cannot be paired with %2 gates"))
                          .arg(keys.size())
                          .arg(symbols_.size()));
        return {keys.begin(), keys.end()};
    }

    Json json_;
    std::string symbols_;
    std::string name_;
    std::string icon_;
    std::string color_;
    std::map<const Trait*, Values> values_;
    std::map<const Trait*, Pattern> patterns_;
};

} // namespace

std::string readSymbols(Json json) {
    return expanded(json, false);
}

void PieceList::read(Json json, const OtherTrait& readOther) {
    lastList_ = json;
    for (const Json member : json.members()) {
        Entry entry(member);
        if (member.isFalse()) {
            for (const Symbol symbol : entry.symbols())
                pieces.erase(symbol);
        }
        if (member.isNull() || member.isFalse())
            continue;
        for (const Json trait : member.members()) {
            if (!trait.isNull() && !entry.readTrait(trait))
                readOther(trait, entry.symbols());
        }
        for (std::size_t i = 0; i < entry.symbols().size(); ++i) {
            pieces[entry.symbols()[i]] = entry.pieceAt(i);
            entries_.insert_or_assign(entry.symbols()[i], member);
        }
    }
}

Legend PieceList::finish(Json owner) const {
    const Json list = lastList_.value_or(owner);
    if (pieces.empty())
        list.fail(Text::tr("there are no pieces"));
    if (symbolsWhere(pieces, &Piece::key).size() > maxKeys)
        list.fail(Text::tr("a legend has at most %1 keys").arg(maxKeys));
    if (symbolsWhere(pieces, &Piece::tower).size() > maxTowerKinds)
        list.fail(Text::tr("a legend has at most %1 kinds of tower").arg(maxTowerKinds));
    if (symbolsWhere(pieces, &Piece::isSwitch).size() > maxSwitches)
        list.fail(Text::tr("a legend has at most %1 switches").arg(maxSwitches));
    for (const auto& [symbol, piece] : pieces) {
        for (const Trait& trait : traits()) {
            if (trait.isLinkedIn(piece, pieces))
                continue;
            const QString message = (trait.linksTo == &Piece::key
                                         ? Text::tr("the door '%1' takes '%2', which is not a key")
                                         : Text::tr("the gate '%1' belongs to '%2', which is not a switch"))
                                        .arg(QString(symbol), Text::valueOf(trait, piece));
            entries_.contains(symbol) ? entries_.at(symbol).failAtKey(message) : list.fail(message);
        }
    }
    return Legend(pieces);
}

void writeTraits(const Piece& piece, JsonWriter& json) {
    if (!piece.name.empty())
        json.member("name", piece.name);
    if (!piece.icon.empty())
        json.member("icon", piece.icon);
    if (!piece.color.empty())
        json.member("color", piece.color);
    for (const Trait& trait : traits()) {
        if (trait.isSetIn(piece))
            writeTrait(trait, piece, json);
    }
}

bool readDamageRule(Json member, Rules& rules) {
    if (member.key() == "damage")
        rules.damage = damageRules[member.choice(
            {nameOf(damageRules[0]), nameOf(damageRules[1]), nameOf(damageRules[2])})];
    else if (member.key() == "objective")
        rules.objective = objectives[member.choice({nameOf(objectives[0]), nameOf(objectives[1])})];
    else if (member.key() == "max_damage")
        rules.maxDamage = member.integer(0, std::numeric_limits<std::int64_t>::max());
    else
        return false;
    return true;
}

JsonLimit readLimit(Json json) {
    std::optional<JsonLimit> limit;
    for (const Json member : json.members()) {
        if (limit || (member.key() != "below" && member.key() != "at_most"))
            member.failAtKey(Text::tr("a limit has either 'below' or 'at_most'"));
        limit = {member, member.key() == "below"};
    }
    if (!limit)
        json.fail(Text::tr("a limit has either 'below' or 'at_most'"));
    return *limit;
}

} // namespace dunzou
