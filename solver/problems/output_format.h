#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/game.h"
#include "solver/text/text_sink.h"

#include <array>
#include <vector>

namespace dunzou {

/// What a placeholder such as `{cost}` stands for.
enum class Slot { Case, Cost, Damage, Second, FromRow, FromColumn, Row, Column, Moves, Timeline, Literal };

/// What a line says in its placeholders.
struct SlotValues {
    std::array<Optional<std::int64_t>, static_cast<std::size_t>(Slot::Moves)> numbers;
    Optional<StringView> moves;

    Optional<std::int64_t>& operator[](Slot slot) { return numbers[static_cast<std::size_t>(slot)]; }
    const Optional<std::int64_t>& operator[](Slot slot) const {
        return numbers[static_cast<std::size_t>(slot)];
    }
};

/// One line of a judge's output, with placeholders. It both writes the line and reads it back, so the writer
/// and the checker cannot disagree.
class LineTemplate {
public:
    struct Part {
        Slot slot;
        std::string text; ///< Of a literal.
    };

    LineTemplate() = default;
    explicit LineTemplate(std::vector<Part> parts) : parts_(std::move(parts)) {}

    const std::vector<Part>& parts() const { return parts_; }
    bool has(Slot slot) const;
    /// Whether the placeholder is the whole line.
    bool isOnly(Slot slot) const { return parts_.size() == 1 && parts_.front().slot == slot; }

    /// With its line end. Requires a value for each placeholder.
    void write(const SlotValues& values, TextSink& out) const;
    /// Nothing unless the line, which has no space at its end, is one that `write` could give.
    Optional<SlotValues> match(StringView line) const;
    /// For a message: with the values that are given, and N for each other number.
    std::string shown(const SlotValues& values) const;

private:
    std::vector<Part> parts_;
};

using OutputTemplate = std::vector<LineTemplate>;

/// What a judge's program prints for a case.
struct OutputFormat {
    OutputTemplate found;
    Optional<OutputTemplate> none; ///< Without it, the judge promises a route.
    LineTemplate move;             ///< The lines of `{timeline}`.
    LineTemplate fight;
    bool acceptsAnyRoute = false;
    bool limitsStepsToCells = false; ///< A route has at most as many steps as the map has cells.

    bool states(Slot slot) const;
    bool statesRoute() const { return states(Slot::Moves) || states(Slot::Timeline); }
};

/// The route is null if there is none, which gives -1 where the judge promises one.
void writeRoute(const OutputFormat& output, const Game& game, const Route* route, int caseNumber,
                TextSink& out);

} // namespace dunzou
