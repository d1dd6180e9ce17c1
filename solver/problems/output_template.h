#pragma once

#include "solver/text/text_sink.h"

#include <QString>

#include <array>
#include <optional>
#include <vector>

namespace dunzou {

/// What a placeholder such as `{cost}` stands for.
enum class Slot { Case, Cost, Damage, Second, FromRow, FromColumn, Row, Column, Moves, Timeline, Literal };

/// What a line says in its placeholders.
struct SlotValues {
    std::array<std::optional<std::int64_t>, static_cast<std::size_t>(Slot::Moves)> numbers;
    std::optional<std::string_view> moves;

    [[nodiscard]] std::optional<std::int64_t>& operator[](Slot slot) {
        return numbers[static_cast<std::size_t>(slot)];
    }
    [[nodiscard]] const std::optional<std::int64_t>& operator[](Slot slot) const {
        return numbers[static_cast<std::size_t>(slot)];
    }
};

/// One line of a judge's output, with placeholders. It both writes the line and reads it back, so the writer
/// and the checker cannot disagree.
class LineTemplate {
public:
    LineTemplate() = default;
    /// `{{` is a brace. Throws a Diagnostic with no place on a placeholder that is not among those allowed.
    LineTemplate(std::string_view text, std::initializer_list<Slot> allowed);

    [[nodiscard]] bool has(Slot slot) const;
    /// Whether the placeholder is the whole line.
    [[nodiscard]] bool isOnly(Slot slot) const { return parts_.size() == 1 && parts_.front().slot == slot; }

    /// With its line end. Requires a value for each placeholder.
    void write(const SlotValues& values, TextSink& out) const;
    /// Nothing unless the line, which has no space at its end, is one that `write` could give.
    [[nodiscard]] std::optional<SlotValues> match(std::string_view line) const;
    /// For a message: with the values that are given, and N for each other number.
    [[nodiscard]] QString shown(const SlotValues& values) const;

private:
    struct Part {
        Slot slot = Slot::Literal;
        std::string text;
    };

    std::vector<Part> parts_;
};

using OutputTemplate = std::vector<LineTemplate>;

[[nodiscard]] OutputTemplate parseOutputTemplate(std::string_view text, std::initializer_list<Slot> allowed);

} // namespace dunzou
