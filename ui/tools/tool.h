#pragma once

#include "solver/text/text.h"
#include "ui/document/painting.h"
#include "ui/tools/tool_state.h"

namespace dunzou::ui {

/// How a gesture began. Its cells may lie outside the map.
struct Press {
    Position at;
    bool erases = false;  ///< The right button.
    bool extends = false; ///< Shift.
};

/// Turns a gesture, already in cells, into a draft and then one undo step. Mouse and keyboard look alike to
/// it.
class Tool {
public:
    enum class Stay {
        UntilReplaced,
        UntilEscape,
        /// It carries a draft from the start. The right button puts it away too, and landing leaves a
        /// selection.
        ForOneClick,
    };

    Tool(Document& edited, ToolState& shared) : document(edited), state(shared) {}
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool() = default;

    [[nodiscard]] virtual Stay stay() const { return Stay::UntilReplaced; }
    /// Whether it puts down what the palette has chosen.
    [[nodiscard]] virtual bool usesBrush() const { return true; }
    [[nodiscard]] virtual bool usesCursor() const { return true; }
    /// Whether it stays in hand when this is chosen in the palette.
    [[nodiscard]] virtual bool staysWith(Brush /*brush*/) const { return usesBrush(); }
    /// How to use it, for a tool that takes more than a stroke.
    [[nodiscard]] virtual QString hint() const { return {}; }
    /// The cells of a line that a press here would add.
    [[nodiscard]] virtual Path preview(Position /*at*/) const { return {}; }
    virtual void setActive(bool /*active*/) {}

    virtual void press(const Press& press) = 0;
    virtual void drag(Position /*to*/) {}
    virtual void release() {}
    /// The cursor moved with no button down.
    virtual void hover(Position /*at*/) {}
    /// The arrows and Enter, for a tool that does not use the cursor.
    virtual void arrow(Position /*move*/, bool /*withShift*/) {}
    virtual void enter() {}

    /// The cells that a press here would paint with the brush; empty if it would not.
    [[nodiscard]] virtual QRect footprint(Position /*at*/) const { return {}; }

protected:
    [[nodiscard]] Symbol cellFor(const Press& press) const {
        return press.erases ? document.map().legend.floor() : state.brush().cell;
    }

    /// Makes the map the draft, but with whatever was painted past the floor's edge taken back.
    void draftOnFloor(Level map) {
        const QRect floor = state.floorArea();
        for (int row = 0; row < map.cells.rows(); ++row) {
            if (row < floor.top() || row > floor.bottom())
                std::ranges::copy(document.map().cells.row(row), map.cells.row(row).begin());
        }
        document.setDraft(std::move(map));
    }

    [[nodiscard]] bool isOnFloor(Position at) const { return state.floorArea().contains(pointOf(at)); }

    Document& document;
    ToolState& state;
};

} // namespace dunzou::ui
