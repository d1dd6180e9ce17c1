#include "solver/io/foreign/symbol_grid.h"

#include "solver/io/foreign/meanings.h"
#include "solver/io/foreign/tile_numbers.h"
#include "solver/io/formats/decoding.h"
#include "solver/io/formats/line_shapes.h"
#include "solver/text/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <charconv>
#include <set>
#include <unordered_map>

namespace dunzou {
namespace {

using Rows = std::span<const std::string_view>;

constexpr std::size_t mostLinesAround = 64;
/// The longest tile number with its separator and a space.
constexpr std::size_t longestRow = 13 * maxMapSide;

bool isBlank(std::string_view line) {
    return line.find_first_not_of(" \t") == line.npos;
}

bool isOneCharacter(std::string_view field) {
    return !field.empty() && field.size() <= 7 && cellsOfRow(field, '\0').size() == 1;
}

/// Three different letters in a row, the last two small: a word, which no maze has.
bool holdsWord(std::string_view line) {
    static const QRegularExpression word(R"(([A-Za-z])(?!\1)([a-z])(?!\1|\2)[a-z])");
    return QString::fromUtf8(QByteArrayView(line)).contains(word);
}

/// A tag of XML on a line of its own.
bool isTag(std::string_view line) {
    static const QRegularExpression tag(R"(^\s*</?[a-z]{3,}\b[^<>]*>\s*$)");
    return QString::fromUtf8(QByteArrayView(line)).contains(tag);
}

bool haveSameCommas(std::string_view a, std::string_view b) {
    return a.find(',') != a.npos && std::ranges::count(a, ',') == std::ranges::count(b, ',');
}

bool isNumber(std::string_view field) {
    return tileNumberIn(field).has_value();
}

/// Whether the separator parts the rows into numbers. A few cells that are none are then slips, and not a
/// reason to take each digit for a cell.
bool partsIntoNumbers(Rows rows, char separator) {
    std::int64_t numbers = 0;
    std::int64_t others = 0;
    for (const std::string_view row : rows) {
        for (const std::string_view cell : cellsOfRow(row, separator))
            (isNumber(cell) ? numbers : others) += cell.empty() ? 0 : 1;
    }
    return numbers > 0 && (separator == ' ' ? others == 0 : numbers > others);
}

bool partsIntoCharacters(Rows rows, char separator) {
    return std::ranges::all_of(rows, [&](std::string_view row) {
        // Where spaces gather, they are floor.
        return std::ranges::all_of(cellsOfRow(row, separator), isOneCharacter) &&
               (separator != ' ' || row.find("  ", row.find_first_not_of(' ')) >= row.find_last_not_of(' '));
    });
}

char separatorOf(Rows rows) {
    for (const char separator : {',', ';', '\t', ' '}) {
        if (rows.front().find(separator) != std::string_view::npos &&
            cellsOfRow(rows.front(), separator).size() > 1 &&
            (partsIntoNumbers(rows, separator) || partsIntoCharacters(rows, separator)))
            return separator;
    }
    return '\0';
}

/// A text's rows, apart from what stands above and below them.
struct Shape {
    explicit Shape(std::string_view text) {
        for (std::string_view rest = text; !rest.empty();) {
            const std::string_view line = rest.substr(0, rest.substr(0, longestRow + 1).find('\n'));
            if (line.size() > longestRow || lines.size() > maxMapSide + mostLinesAround)
                requireValidSide(maxMapSide + 1, {static_cast<int>(lines.size()) + 1, 1});
            lines.push_back(line);
            rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        }
        rows = lines;
        trim();
        if (rows.size() > 1 && isHeaderOf(rows.subspan(1))) {
            hasHeader = true;
            rows = rows.subspan(1);
        }
        if (rows.empty())
            throw Diagnostic{{1, 1}, Text::tr("no map in the file")};
        separator = separatorOf(rows);
    }
    Shape(const Shape&) = delete;
    Shape& operator=(const Shape&) = delete;

    [[nodiscard]] int lineOf(std::size_t row) const {
        return static_cast<int>(&rows[row] - lines.data()) + 1;
    }

    std::vector<std::string_view> lines;
    Rows rows;
    char separator = '\0';
    bool hasHeader = false;
    bool hasWordsAround = false;

private:
    void trim() {
        const auto isAround = [&](std::string_view line, std::string_view neighbour) {
            const bool isWords =
                line.starts_with("```") || isTag(line) ||
                (holdsWord(line) && line.size() != neighbour.size() && !haveSameCommas(line, neighbour));
            hasWordsAround = hasWordsAround || isWords;
            // A line of spaces as long as its neighbour is a row of floor.
            return isWords || (isBlank(line) && (line.empty() || line.size() != neighbour.size()));
        };
        while (!rows.empty() && isAround(rows.front(), rows.size() > 1 ? rows[1] : ""))
            rows = rows.subspan(1);
        while (rows.size() > 1 && isAround(rows.back(), rows[rows.size() - 2]))
            rows = rows.first(rows.size() - 1);
    }

    /// Two numbers that are the sides of the rows below, in either order. Refuses any other header.
    [[nodiscard]] bool isHeaderOf(Rows below) const {
        const std::string_view line = withoutLeadingSpaces(rows.front());
        if (!isLoneHeader(line) && !isLoneNumber(line))
            return false;
        const char parting = separatorOf(below);
        std::int64_t columns = 0;
        for (const std::string_view row : below)
            columns = std::max(columns, std::ssize(cellsOfRow(row, parting)));
        const std::int64_t first = leadingNumber(line).value_or(0);
        const std::int64_t second = leadingNumber(afterFirstField(line)).value_or(first);
        const bool givesSides =
            std::minmax({first, second}) == std::minmax({columns, std::int64_t{std::ssize(below)}});
        const bool couldBeRow = columns == std::ssize(cellsOfRow(rows.front(), parting));
        if (givesSides || couldBeRow)
            return givesSides && (!couldBeRow || (parting == '\0' && isLoneHeader(line)));
        if (isLoneNumber(line) && 2 * std::ssize(line) > columns)
            return false;
        throw Diagnostic{{lineOf(0), 1},
                         Text::tr("this looks like a header, but not of the %1 cells below")
                             .arg(Text::of(Size{static_cast<int>(below.size()), static_cast<int>(columns)}))};
    }
};

bool isTable(const Shape& shape) {
    const auto holdsOnlyNumbers = [&](std::string_view row) {
        return std::ranges::all_of(cellsOfRow(row, shape.separator), isNumber);
    };
    return shape.separator != '\0' && (std::ranges::all_of(shape.rows, holdsOnlyNumbers) ||
                                       !partsIntoCharacters(shape.rows, shape.separator));
}

/// Any bytes would pass for a grid otherwise.
void refuseUnprintable(std::string_view text) {
    const auto isControl = [](unsigned char byte) { return byte < ' ' && byte != '\t' && byte != '\n'; };
    const std::size_t first =
        std::min<std::size_t>(std::ranges::find_if(text, isControl) - text.begin(), text.find("\uFFFD"));
    if (std::string_view rest = text.substr(first); !rest.empty())
        throw Diagnostic{placeOfOffset(text, first),
                         Text::tr("%1 is not a cell").arg(quotedCharacter(takeCharacter(rest)))};
}

/// Among symbols that are not ours, several `$` are as likely boxes or coins as starts.
void doubtRepeatedEnds(ForeignMap& map) {
    const auto isForeign = [](const Token& token) { return token.key != " " && !hintSpelled(token.key, {}); };
    if (map.kind != ForeignMap::Kind::Characters || std::ranges::none_of(map.tokens, isForeign))
        return;
    for (const auto& [index, count] : map.layers.front().counts) {
        Token& token = map.tokens[index];
        if (count == 1 || (token.key != "$" && token.key != "!"))
            continue;
        token.stated.reset();
        token.whyUnknown = (token.key == "$" ? Text::tr("'$' stands on %1 cells, so it may not be the start")
                                             : Text::tr("'!' stands on %1 cells, so it may not be the goal"))
                               .arg(count);
    }
}

/// Gives each spelling of a cell its token.
class Tokenizer {
public:
    explicit Tokenizer(ForeignMap& map) : map_(map) {
        // What pads a short row lies outside the maze, unless spaces are a part of it.
        const bool isTable = map.kind == ForeignMap::Kind::Table;
        map.add({.key = isTable ? "-1" : " ",
                 .identity = isTable ? "-1" : "padding",
                 .stated = isTable ? Hint::floor() : Hint::wall()});
        byKey_["-1"] = Token::empty;
    }

    /// `row` holds the cell.
    Token::Index tokenOf(std::string_view cell, std::string_view row, int line) {
        if (const auto known = bySpelling_.find(cell); known != bySpelling_.end())
            return known->second;
        const Place place{line, placeOfOffset(row, cell.data() - row.data()).column};
        const QString key = keyOf(cell, place);
        if (!byKey_.contains(key)) {
            const bool isOurMark = key == "." || key == "#" || key == "$" || key == "!";
            byKey_[key] = map_.add(
                {.key = key, .place = place, .stated = isOurMark ? hintSpelled(key, {}) : std::nullopt});
        }
        return bySpelling_[cell] = byKey_[key];
    }

    [[nodiscard]] Token::Index padding() const {
        return byKey_.contains(" ") ? byKey_.at(" ") : Token::empty;
    }

private:
    [[nodiscard]] QString keyOf(std::string_view cell, Place place) const {
        if (map_.kind == ForeignMap::Kind::Characters) {
            const char32_t character = takeCharacter(cell);
            return QString::fromUcs4(&character, 1);
        }
        if (!cell.empty() && !isNumber(cell))
            throw Diagnostic{place,
                             Text::tr("'%1' is not a tile's number").arg(Text::name(std::string(cell)))};
        return QString::number(tileNumberIn(cell).value_or(-1));
    }

    ForeignMap& map_;
    std::unordered_map<std::string_view, Token::Index> bySpelling_;
    std::map<QString, Token::Index> byKey_;
};

} // namespace

std::vector<std::string_view> cellsOfRow(std::string_view row, char separator) {
    // It asks for the picture form of the character before it.
    constexpr std::string_view emojiSelector = "\uFE0F";
    std::vector<std::string_view> cells;
    cells.reserve(separator == '\0' ? row.size() : row.size() / 2 + 1);
    while (separator == '\0' && !row.empty()) {
        const char* const first = row.data();
        takeCharacter(row);
        row.remove_prefix(row.starts_with(emojiSelector) ? emojiSelector.size() : 0);
        cells.emplace_back(first, row.data());
    }
    for (row = withoutLeadingSpaces(row); !row.empty(); row = withoutLeadingSpaces(row)) {
        const std::string_view field = row.substr(0, row.find(separator));
        cells.push_back(field.substr(0, field.find_last_not_of(' ') + 1));
        row.remove_prefix(std::min(field.size() + 1, row.size()));
    }
    return cells;
}

std::optional<std::int64_t> tileNumberIn(std::string_view field) {
    // As a spreadsheet may write it.
    if (field.size() > 2 && field.front() == '"' && field.back() == '"')
        field = field.substr(1, field.size() - 2);
    field.remove_suffix(field.ends_with(".0") ? 2 : 0);
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(field.data(), field.data() + field.size(), number);
    if (error != std::errc() || end != field.data() + field.size() ||
        number < std::numeric_limits<std::int32_t>::min() ||
        std::cmp_greater(number, std::numeric_limits<std::uint32_t>::max()))
        return std::nullopt;
    const bool isSmall = std::abs(number) <= tileBits;
    return isSmall ? number : number & tileBits;
}

bool looksLikeSymbolGrid(std::string_view text) {
    try {
        const Shape shape(text);
        const bool areNumbers = isTable(shape);
        const std::size_t width = cellsOfRow(shape.rows.front(), shape.separator).size();
        std::set<std::string_view> strangers;
        std::size_t fullRows = 0;
        bool hasSpaceForCell = false;
        for (const std::string_view row : shape.rows) {
            if (!areNumbers &&
                (holdsWord(row) || row.find('"') != row.npos || std::ranges::count(row, '\'') > 1))
                return false;
            const std::vector<std::string_view> cells = cellsOfRow(row, shape.separator);
            fullRows += cells.size() == width ? 1 : 0;
            const std::size_t inner = row.find(' ', row.find_first_not_of(' '));
            // In the first line alone, it is more likely a damaged header's.
            hasSpaceForCell =
                hasSpaceForCell || (row.data() != shape.rows.front().data() && shape.separator == '\0' &&
                                    inner < row.find_last_not_of(' '));
            for (const std::string_view cell : cells) {
                if (cell != " " && (cell.size() != 1 || !isCellSymbol(cell.front())) &&
                    strangers.size() < 100)
                    strangers.insert(cell);
            }
        }
        // A judge's file is a table of numbers too, but for its header, and never has a space for a cell.
        const bool isRectangle = fullRows == shape.rows.size();
        if (areNumbers)
            return !strangers.empty() && !shape.hasHeader &&
                   (shape.separator == ',' || (isRectangle && shape.rows.size() > 1 && width > 2));
        // Under a header, a single one is more likely a slip in a judge's file.
        const std::size_t fewestStrangers = shape.hasHeader ? 2 : 1;
        constexpr std::size_t mostInRaggedMaze = 16;
        return shape.rows.size() > 1 && (hasSpaceForCell || strangers.size() >= fewestStrangers) &&
               (isRectangle ||
                (strangers.size() <= mostInRaggedMaze && std::ranges::none_of(shape.rows, isLoneHeader)));
    } catch (const Diagnostic&) {
        return false;
    }
}

ForeignMap readSymbolGrid(std::string_view text, std::vector<Diagnostic>& notes,
                          const std::stop_token& stop) {
    refuseUnprintable(text);
    const Shape shape(text);
    ForeignMap map{.kind = isTable(shape) ? ForeignMap::Kind::Table : ForeignMap::Kind::Characters};
    requireValidSide(std::ssize(shape.rows), {shape.lineOf(0), 1});
    std::vector<std::vector<Token::Index>> rows;
    Tokenizer tokenizer(map);
    for (const std::string_view row : shape.rows) {
        throwIfCancelled(stop);
        const int line = shape.lineOf(rows.size());
        const std::vector<std::string_view> cells = cellsOfRow(row, shape.separator);
        requireValidSide(std::max<std::int64_t>(std::ssize(cells), 1), {line, 1});
        std::ranges::transform(cells, std::back_inserter(rows.emplace_back()),
                               [&](std::string_view cell) { return tokenizer.tokenOf(cell, row, line); });
        map.size = {map.size.rows + 1, std::max(map.size.columns, static_cast<int>(cells.size()))};
        map.lines.rows.emplace_back(row);
    }

    // Only where spaces are cells can a blank line be a row of them.
    const auto blank = std::ranges::find_if(shape.rows, isBlank);
    if (blank != shape.rows.end() && tokenizer.padding() == Token::empty)
        throw Diagnostic{{shape.lineOf(blank - shape.rows.begin()), 1},
                         Text::tr("a blank line within the grid")};

    ForeignMap::Layer layer{.cells = Grid<Token::Index>(map.size, tokenizer.padding())};
    for (int row = 0; row < map.size.rows; ++row)
        std::ranges::copy(rows[row], layer.cells.row(row).begin());
    map.add(std::move(layer));
    doubtRepeatedEnds(map);
    const auto isShort = [&](const auto& row) { return std::ssize(row) < map.size.columns; };
    if (const auto shortRow = std::ranges::find_if(rows, isShort); shortRow != rows.end()) {
        notes.push_back({{shape.lineOf(shortRow - rows.begin()), 1},
                         Text::tr("short rows were padded to %1").arg(Text::cells(map.size.columns))});
    }
    if (shape.hasHeader || shape.hasWordsAround)
        notes.push_back({{1, 1}, Text::tr("text that is no part of a map was skipped")});

    const std::size_t end = shape.rows.back().data() + shape.rows.back().size() - text.data();
    map.lines.above = text.substr(0, shape.rows.front().data() - text.data());
    map.lines.below = text.substr(end);
    map.lines.separator = shape.separator;
    return map;
}

} // namespace dunzou
