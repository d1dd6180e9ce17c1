#include "solver/io/foreign/level_source.h"
#include "solver/io/foreign/symbol_grid.h"
#include "solver/io/formats/format.h"
#include "solver/text/text.h"

namespace dunzou {
namespace {

using Role = Meaning::Role;

/// Says a level in the symbols of the text that it came from.
class Speller {
public:
    Speller(const Level& map, const Import& import) : map_(map), import_(import), source_(*import.source) {
        // Of several that mean the same, the commonest is written. Padding is no symbol.
        const bool hasEmpty = source_.kind == ForeignMap::Kind::Table;
        for (std::size_t token = hasEmpty ? 0 : 1; token < source_.tokens.size(); ++token) {
            const auto [entry, isNew] =
                tokens_.try_emplace(keyOf(import.meaningOf(source_.tokens[token])), token);
            if (import.counts[token] > import.counts[entry->second])
                entry->second = token;
        }
    }

    [[nodiscard]] bool keepsShape() const { return map_.size() == source_.size; }
    [[nodiscard]] bool hasSymbolFor(Role role) const { return tokens_.contains(keyOf({role})); }

    /// Whether the file's own symbol for the cell still holds.
    [[nodiscard]] bool isUnchanged(Position at) const {
        return keepsShape() && meaningAt(map_, at) == meaningAt(import_.level, at);
    }

    /// Null if the file has no symbol for what stands there.
    [[nodiscard]] const Token* tokenFor(Position at) const {
        const auto found = tokens_.find(keyOf(meaningAt(map_, at)));
        return found == tokens_.end() ? nullptr : &source_.tokens[found->second];
    }

    /// The row's own line with the changed cells replaced, so that its spacing stays.
    void writeRow(int row, std::string& out) const {
        const char separator = source_.lines.separator;
        const std::string_view line = keepsShape() ? std::string_view(source_.lines.rows[row]) : "";
        const std::vector<std::string_view> cells = cellsOfRow(line, separator);
        int columns = map_.cells.columns();
        while (columns > std::ssize(cells) && isUnchanged({row, columns - 1}))
            --columns;
        const char* copied = line.data();
        for (int column = 0; column < columns; ++column) {
            const Position at{row, column};
            const bool isOnLine = column < std::ssize(cells);
            if (isOnLine && isUnchanged(at))
                continue;
            const char* const upTo = isOnLine        ? cells[column].data()
                                     : cells.empty() ? copied
                                                     : cells.back().data() + cells.back().size();
            out.append(copied, upTo);
            copied = isOnLine ? upTo + cells[column].size() : upTo;
            if (!isOnLine && column > 0 && separator != '\0')
                out += separator;
            const Token* token = tokenFor(at);
            out += (token != nullptr ? *token : source_.tokens[Token::empty]).key.toStdString();
        }
        out.append(copied, line.data() + line.size());
    }

private:
    using Key = std::pair<Role, Symbol>;

    [[nodiscard]] Key keyOf(Meaning meaning) const {
        if (meaning.role == Role::Nothing)
            return {Role::Piece, map_.legend.floor()};
        return {meaning.role, meaning.role == Role::Piece ? meaning.symbol : '\0'};
    }

    [[nodiscard]] Meaning meaningAt(const Level& level, Position at) const {
        const Piece& piece = level.pieceAt(at);
        if ((at == level.start || piece.start) && hasSymbolFor(Role::Start))
            return {Role::Start};
        if ((at == level.goal || piece.goal) && hasSymbolFor(Role::Goal))
            return {Role::Goal};
        return {.symbol = level.cells[at]};
    }

    const Level& map_;
    const Import& import_;
    const ForeignMap& source_;
    std::map<Key, std::size_t> tokens_;
};

void checkEnds(const Level& map, const Import& import, const Speller& speller, Misfits& misfits) {
    for (const auto& [role, end] : {std::pair{Role::Start, &Level::start}, {Role::Goal, &Level::goal}}) {
        const std::optional<Position>& at = map.*end;
        if (!at)
            continue;
        if (!speller.hasSymbolFor(role)) {
            if (at != import.level.*end)
                misfits.push_back({Misfit::Severity::EndsUnwritten,
                                   Text::tr("the file has no symbol for the end at %1").arg(Text::of(*at)),
                                   {*at}});
        } else if (map.cells[*at] != map.legend.floor() ||
                   (map.start == map.goal && role == Role::Goal && speller.hasSymbolFor(Role::Start))) {
            misfit::block(misfits, Text::tr("the end at %1 must stand alone on floor").arg(Text::of(*at)),
                          {*at});
        }
    }
}

class OwnSymbols final : public FileFormat {
public:
    [[nodiscard]] QString id() const override { return "symbols"; }
    [[nodiscard]] QString title() const override { return Text::tr("Own symbols"); }
    [[nodiscard]] QString suffix() const override { return "txt"; }
    [[nodiscard]] bool isForeign() const override { return true; }

    void read(std::string_view text, Reading& reading) const override {
        addImport(readSymbolGrid(text, reading.file().notes, reading.options().stop), reading);
    }

    void checkFit(const Level& map, int caseNumber, Misfits& misfits) const override {
        misfit::requireSingleCase(caseNumber, misfits);
        misfit::requirePiecesOf(map.legend, map, misfits);
        misfit::requireRules({}, false, map, misfits);
        misfit::requireFloors(1, map, misfits);
        const ImportPointer import = importOf(map);
        if (!import || import->source->kind == ForeignMap::Kind::Tiled) {
            misfit::block(misfits, Text::tr("the map does not come from a grid with symbols of its own"));
            return;
        }
        const Speller speller(map, *import);
        BitGrid unspelled(map.size());
        for (const Position at : map.cells.positions()) {
            if (!speller.isUnchanged(at) && speller.tokenFor(at) == nullptr)
                unspelled.insert(at);
        }
        if (unspelled.count() > 0) {
            auto [named, cells] = misfit::placesOf(unspelled);
            misfit::block(misfits, Text::tr("the file has no symbol for what stands at %1").arg(named),
                          std::move(cells));
        }
        checkEnds(map, *import, speller, misfits);
        if (!speller.keepsShape())
            misfits.push_back({Misfit::Severity::Unwritten,
                               Text::tr("at another size, symbols that mean the same become one, and lines "
                                        "around the grid are left out"),
                               {}});
    }

    void write(const Cases& cases, const Layout& /*layout*/, std::string& out) const override {
        const ImportPointer import = importOf(*cases.front());
        const Speller speller(*cases.front(), *import);
        const ForeignMap::Lines& lines = import->source->lines;
        out += speller.keepsShape() ? lines.above : "";
        for (int row = 0; row < cases.front()->cells.rows(); ++row) {
            out += row == 0 ? "" : "\n";
            speller.writeRow(row, out);
        }
        out += speller.keepsShape() ? lines.below : "\n";
    }
};

} // namespace

Format symbolsFormat() {
    static const OwnSymbols format;
    return &format;
}

} // namespace dunzou
