#include "solver/io/formats/level_json.h"

#include "solver/io/formats/rule_names.h"
#include "solver/rules/traits.h"
#include "solver/text/text.h"

#include <algorithm>

namespace dunzou {
namespace {

std::string expanded(std::string_view text, const JsonReader& json, std::size_t offset) {
    if (text.empty() || !std::ranges::all_of(text, [](char c) { return isSymbol(c); }))
        json.fail(offset, Text::tr("symbols are printable ASCII characters other than the space"));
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

std::string jsonOf(const Trait& trait, int value) {
    switch (trait.type) {
    case Trait::Type::Flag: return "true";
    case Trait::Type::Key: return jsonString(std::string(1, static_cast<Symbol>(value)));
    case Trait::Type::Directions: return jsonString(lettersOfDirections(value));
    case Trait::Type::Choice: return jsonString(trait.choices[value - 1].key);
    case Trait::Type::Number: break;
    }
    return std::to_string(value);
}

/// One entry of `pieces`, which may stand for many symbols.
class Entry {
public:
    Entry(JsonReader& json, const std::string& key, std::size_t offset)
        : json_(json), offset_(offset), symbols_(expanded(key, json, offset)) {}

    [[nodiscard]] const std::string& symbols() const { return symbols_; }

    /// False, with nothing read, if the key is no trait.
    bool readTrait(const std::string& key) {
        if (key == "name") {
            name_ = json_.readString();
            return true;
        }
        const auto trait = std::ranges::find(traits(), key, &Trait::key);
        if (trait != traits().end())
            values_[&*trait] = readValues(*trait);
        return trait != traits().end();
    }

    [[nodiscard]] Piece pieceAt(std::size_t index) const {
        Piece piece{.name = name_};
        int towerNumbers = 0;
        for (const auto& [trait, values] : values_) {
            trait->set(piece, values[values.size() == 1 ? 0 : index]);
            towerNumbers += trait->isPartOfTower() && trait->type == Trait::Type::Number ? 1 : 0;
        }
        if (piece.tower && towerNumbers < 2)
            json_.fail(offset_, Text::tr("a new tower kind needs 'range' and 'damage'"));
        return piece;
    }

private:
    /// One value for all of the entry's symbols, or one for each.
    using Values = std::vector<int>;

    Values readValues(const Trait& trait) {
        switch (trait.type) {
        case Trait::Type::Flag: return {json_.readBool() ? 1 : 0};
        case Trait::Type::Key: return readKeys();
        case Trait::Type::Directions: return {readDirections(trait)};
        case Trait::Type::Choice: {
            std::vector<std::string_view> keys(trait.choices.size());
            std::ranges::transform(trait.choices, keys.begin(), &Trait::Choice::key);
            return {static_cast<int>(json_.readChoice(keys)) + 1};
        }
        case Trait::Type::Number: break;
        }
        if (trait.wording.digitSentence != nullptr && json_.isAt('"'))
            return readOwnDigits();
        return {static_cast<int>(json_.readInteger(0, trait.most))};
    }

    Values readOwnDigits() {
        const std::size_t offset = json_.offset();
        std::ignore = json_.readChoice({"digit"});
        if (symbols_.find_first_not_of("0123456789") != symbols_.npos)
            json_.fail(offset, Text::tr("only the symbols 0 to 9 have a digit"));
        Values digits;
        for (const Symbol symbol : symbols_)
            digits.push_back(symbol - '0');
        return digits;
    }

    int readDirections(const Trait& trait) {
        const std::size_t offset = json_.offset();
        const int directions = directionsIn(json_.readString());
        if (directions > trait.most)
            json_.fail(offset, Text::tr("directions are the letters U, D, L and R"));
        return directions;
    }

    Values readKeys() {
        const std::size_t offset = json_.offset();
        const std::string keys = readSymbols(json_);
        if (keys.size() != 1 && keys.size() != symbols_.size())
            json_.fail(
                offset,
                Text::tr("%1 keys cannot be paired with %2 doors").arg(keys.size()).arg(symbols_.size()));
        return {keys.begin(), keys.end()};
    }

    JsonReader& json_;
    std::size_t offset_;
    std::string symbols_;
    std::string name_;
    std::map<const Trait*, Values> values_;
};

} // namespace

std::string readSymbols(JsonReader& json) {
    const std::size_t offset = json.offset();
    return expanded(json.readString(), json, offset);
}

void PieceList::read(JsonReader& json, const OtherTrait& readOther) {
    lastOffset_ = json.offset();
    json.readObject([&](const std::string& symbols, std::size_t offset) {
        Entry entry(json, symbols, offset);
        if (json.takeNull())
            return;
        if (json.isAt('f') && !json.readBool()) {
            for (const Symbol symbol : entry.symbols())
                pieces.erase(symbol);
            return;
        }
        json.readObject([&](const std::string& key, std::size_t keyOffset) {
            if (!json.takeNull() && !entry.readTrait(key))
                readOther(key, keyOffset, entry.symbols());
        });
        for (std::size_t i = 0; i < entry.symbols().size(); ++i) {
            pieces[entry.symbols()[i]] = entry.pieceAt(i);
            offsets_[entry.symbols()[i]] = offset;
        }
    });
}

Legend PieceList::finish(const JsonReader& json) const {
    if (pieces.empty())
        json.fail(lastOffset_, Text::tr("there are no pieces"));
    if (symbolsWhere(pieces, &Piece::key).size() > maxKeys)
        json.fail(lastOffset_, Text::tr("a legend has at most %1 keys").arg(maxKeys));
    if (symbolsWhere(pieces, &Piece::tower).size() > maxTowerKinds)
        json.fail(lastOffset_, Text::tr("a legend has at most %1 kinds of tower").arg(maxTowerKinds));
    for (const auto& [symbol, piece] : pieces) {
        if (piece.door && (!pieces.contains(*piece.door) || !pieces.at(*piece.door).key)) {
            json.fail(offsets_.contains(symbol) ? offsets_.at(symbol) : lastOffset_,
                      Text::tr("the door '%1' takes '%2', which is not a key")
                          .arg(QString(symbol), QString(*piece.door)));
        }
    }
    return Legend(pieces);
}

std::string jsonOf(const Piece& piece) {
    std::string text = piece.name.empty() ? "{" : R"({"name": )" + jsonString(piece.name);
    for (const Trait& trait : traits()) {
        if (trait.isSetIn(piece))
            text += (text.size() > 1 ? ", " : "") + jsonString(trait.key) + ": " +
                    jsonOf(trait, trait.get(piece));
    }
    return text + '}';
}

bool readDamageRule(JsonReader& json, const std::string& key, Rules& rules) {
    if (key == "damage")
        rules.damage = damageRules[json.readChoice({nameOf(damageRules[0]), nameOf(damageRules[1])})];
    else if (key == "objective")
        rules.objective = objectives[json.readChoice({nameOf(objectives[0]), nameOf(objectives[1])})];
    else if (key == "max_damage")
        rules.maxDamage = json.readInteger(0, std::numeric_limits<std::int64_t>::max());
    else
        return false;
    return true;
}

bool readLimit(JsonReader& json, const std::function<void()>& readValue) {
    const std::size_t offset = json.offset();
    std::optional<bool> isStrict;
    json.readObject([&](const std::string& key, std::size_t keyOffset) {
        if (isStrict || (key != "below" && key != "at_most"))
            json.fail(keyOffset, Text::tr("a limit has either 'below' or 'at_most'"));
        isStrict = key == "below";
        readValue();
    });
    if (!isStrict)
        json.fail(offset, Text::tr("a limit has either 'below' or 'at_most'"));
    return *isStrict;
}

} // namespace dunzou
