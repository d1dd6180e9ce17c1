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
    Tool(Document& edited, ToolState& shared) : document(edited), state(shared) {}
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool() = default;

    virtual void press(const Press& press) = 0;
    virtual void drag(Position /*to*/) {}
    virtual void release() {}
    /// The cursor moved with no button down.
    virtual void hover(Position /*at*/) {}

    /// The cells that a press here would paint with the brush; empty if it would not.
    [[nodiscard]] virtual QRect footprint(Position /*at*/) const { return {}; }

protected:
    [[nodiscard]] Symbol cellFor(const Press& press) const {
        return press.erases ? document.map().legend.floor() : state.brush().cell;
    }

    Document& document;
    ToolState& state;
};

} // namespace dunzou::ui
