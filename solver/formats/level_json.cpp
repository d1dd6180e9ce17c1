#include "solver/formats/level_json.h"

#include "solver/formats/rule_names.h"
#include "solver/model/legend_tables.h"
#include "solver/text/text.h"

#include <algorithm>

namespace dunzou {
namespace {

constexpr std::array<std::pair<std::string_view, bool Piece::*>, 8> flags{{{"wall", &Piece::wall},
                                                                           {"start", &Piece::start},
                                                                           {"goal", &Piece::goal},
                                                                           {"key", &Piece::key},
                                                                           {"drain", &Piece::drain},
                                                                           {"refill", &Piece::refill},
                                                                           {"fire", &Piece::fire},
                                                                           {"fireproof", &Piece::fireproof}}};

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

/// One entry of `pieces`, which may stand for many symbols.
class Entry {
public:
    Entry(JsonReader& json, const std::string& key, std::size_t offset)
        : json_(json), offset_(offset), symbols_(expanded(key, json, offset)) {}

    [[nodiscard]] const std::string& symbols() const { return symbols_; }

    /// False, with nothing read, if the key is no trait.
    bool readTrait(const std::string& key) {
        if (const auto flag = std::ranges::find(flags, key, [](const auto& each) { return each.first; });
            flag != flags.end())
            piece_.*flag->second = json_.readBool();
        else if (key == "name")
            piece_.name = json_.readString();
        else if (key == "cost" || key == "fight")
            (key == "cost" ? piece_.cost : piece_.fight) = readSeconds();
        else if (key == "range")
            range_ = json_.readInteger(0, maxTowerRange);
        else if (key == "damage")
            damage_ = json_.readInteger(0, maxTowerDamage);
        else if (key == "sight")
            needsSight_ = json_.readBool();
        else if (key == "portal")
            piece_.portal = json_.readChoice({"forced", "optional"}) == 0 ? Portal::Forced : Portal::Optional;
        else if (key == "door")
            readDoor();
        else
            return false;
        return true;
    }

    [[nodiscard]] Piece pieceAt(std::size_t index) const {
        if (range_.has_value() != damage_.has_value() || (needsSight_ && !range_))
            json_.fail(offset_, Text::tr("a new tower kind needs 'range' and 'damage'"));
        Piece piece = piece_;
        for (int* seconds : {&piece.cost, &piece.fight})
            *seconds = *seconds == ownDigit ? symbols_[index] - '0' : *seconds;
        if (range_)
            piece.tower = {static_cast<int>(*range_), static_cast<int>(*damage_), needsSight_};
        if (!keys_.empty())
            piece.door = keys_[keys_.size() == 1 ? 0 : index];
        return piece;
    }

private:
    static constexpr int ownDigit = -1;

    int readSeconds() {
        const std::size_t offset = json_.offset();
        if (!json_.isAt('"'))
            return static_cast<int>(json_.readInteger(0, maxStepSeconds));
        std::ignore = json_.readChoice({"digit"});
        if (symbols_.find_first_not_of("0123456789") != symbols_.npos)
            json_.fail(offset, Text::tr("only the symbols 0 to 9 have a digit"));
        return ownDigit;
    }

    void readDoor() {
        const std::size_t offset = json_.offset();
        keys_ = readSymbols(json_);
        if (keys_.size() != 1 && keys_.size() != symbols_.size())
            json_.fail(
                offset,
                Text::tr("%1 keys cannot be paired with %2 doors").arg(keys_.size()).arg(symbols_.size()));
    }

    JsonReader& json_;
    std::size_t offset_;
    std::string symbols_;
    Piece piece_;
    std::optional<std::int64_t> range_;
    std::optional<std::int64_t> damage_;
    bool needsSight_ = false;
    std::string keys_;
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
    std::string text = "{";
    const auto add = [&](bool applies, std::string_view key, const std::string& value) {
        if (applies)
            text += (text.size() > 1 ? ", " : "") + jsonString(key) + ": " + value;
    };
    add(!piece.name.empty(), "name", jsonString(piece.name));
    for (const auto& [key, flag] : flags)
        add(piece.*flag, key, "true");
    add(piece.cost != 1, "cost", std::to_string(piece.cost));
    add(piece.fight != 0, "fight", std::to_string(piece.fight));
    const Tower tower = piece.tower.value_or(Tower());
    add(piece.tower.has_value(), "range", std::to_string(tower.range));
    add(piece.tower.has_value(), "damage", std::to_string(tower.damage));
    add(tower.needsSight, "sight", "true");
    add(piece.door.has_value(), "door", jsonString(std::string(1, piece.door.value_or(' '))));
    add(piece.portal != Portal::None, "portal",
        jsonString(piece.portal == Portal::Forced ? "forced" : "optional"));
    return text + '}';
}

bool readDamageRule(JsonReader& json, const std::string& key, LevelRules& rules) {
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
