#pragma once

#include "solver/rules/level.h"
#include "solver/text/diagnostic.h"

#include <QStringList>

namespace dunzou {

struct TiledMap;

/// What a symbol of another program's file is taken for.
struct Meaning {
    enum class Role {
        Piece,
        Start,
        Goal,
        Nothing, ///< Decoration: whatever lies below it counts.
    };

    Role role = Role::Piece;
    Symbol symbol = '.'; ///< Of the piece.

    friend bool operator==(Meaning a, Meaning b) {
        return a.role == b.role && (a.role != Role::Piece || a.symbol == b.symbol);
    }
};

/// A meaning that brings its piece along, and so holds in any legend.
struct Hint {
    Meaning meaning;
    Piece piece;
    Piece key{.key = true}; ///< The key that opens it, if the piece is a door.

    [[nodiscard]] static Hint floor() { return {}; }
    [[nodiscard]] static Hint wall() { return {{.symbol = '#'}, {.wall = true}}; }
    [[nodiscard]] static Hint of(Meaning::Role role) { return {{role}, {}}; }
    [[nodiscard]] static Hint of(const Legend& legend, Symbol symbol) {
        const Piece& piece = legend[symbol];
        return {{.symbol = symbol}, piece, piece.door ? legend[*piece.door] : Piece{.key = true}};
    }
};

/// One symbol of such a file: a character, a tile, or a class of objects.
struct Token {
    using Index = std::uint16_t;
    /// Stands where a layer has nothing, and so is never a layer's own.
    static constexpr Index empty = 0;

    QString key;      ///< As `--piece` spells it.
    QString identity; ///< The same, unless an edit of the file could change that, as it can a tile's number.
    QString label;    ///< What the file calls it.
    Place place;
    bool isObject = false;
    std::uint32_t tile = 0;     ///< Its picture's number in a Tiled map.
    std::optional<Hint> stated; ///< What the file itself says, or a mark that needs no saying.
    Hint guess;
    /// The command line takes the guess and says so, where it asks about other tokens that state nothing.
    bool mayBeAssumed = false;
    /// If it is not empty, no guess will do, and the map has no answer until the user gives this token a
    /// meaning.
    QString whyUnknown;
};

/// Another program's map as its file has it, before any symbol has a meaning.
struct ForeignMap {
    enum class Kind { Characters, Table, Tiled };

    /// Cells side by side in a row.
    struct Run {
        Position first;
        int length = 1;
        Token::Index token = Token::empty;
        int beat = -1; ///< The one of its layer's beats that it lies under, if any.
    };

    /// A line that is a guard's beat if its token means a tower.
    struct Beat {
        Token::Index token = Token::empty;
        Place place;
        /// A corner that is given twice is a pause of a second. The line is a loop if it ends where it
        /// begins, and is otherwise walked there and back.
        Path corners;
        bool isNamedGuard = false; ///< Without that, a tower of range 0 is a hazard all along the line.
    };

    /// A layer of objects has only runs. A layer of tiles has cells, and runs for colliders that leave their
    /// cell.
    struct Layer {
        QStringList path; ///< Its groups' names, and then its own.
        bool countsAtFirst = true;
        Grid<Token::Index> cells;
        std::vector<Run> runs;
        std::vector<Beat> beats;
        std::map<Token::Index, std::int64_t> counts;

        [[nodiscard]] QString name() const { return path.join('/'); }
        [[nodiscard]] bool holdsObjects() const { return cells.size().area() == 0; }
    };

    /// A text as it was read, so that saving changes only the cells that were edited.
    struct Lines {
        std::string above;
        std::vector<std::string> rows;
        std::string below;
        char separator = '\0'; ///< Between cells, if any.
    };

    /// Refuses one too many.
    Token::Index add(Token token);
    /// Fills in the layer's counts.
    void add(Layer layer);

    Kind kind = Kind::Characters;
    Size size;
    Position origin; ///< Where the top left cell lies in the file's own coordinates.
    std::vector<Token> tokens;
    std::vector<Layer> layers; ///< From the bottom up.
    Level settings;            ///< The name, legend and rules that the file brings. Its cells play no part.
    Lines lines;
    std::shared_ptr<const TiledMap> tiled;
};

/// "'%'", "a space", "12" or "door".
[[nodiscard]] QString quoted(const Token& token, const ForeignMap& map);
/// For a table: "%", "a space", "12 lava", "empty".
[[nodiscard]] QString nameOf(Token::Index token, const ForeignMap& map);

} // namespace dunzou
