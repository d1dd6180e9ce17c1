#pragma once

#include "ui/tools/tool.h"
#include "ui/tools/walk.h"

namespace dunzou::ui {

/// Steers the player's walk, and edits nothing.
class WalkTool : public Tool {
public:
    WalkTool(Document& edited, ToolState& shared, Walk& walk) : Tool(edited, shared), walk_(walk) {}

    [[nodiscard]] Stay stay() const override { return Stay::UntilEscape; }
    [[nodiscard]] bool usesBrush() const override { return false; }
    [[nodiscard]] bool usesCursor() const override { return false; }
    void setActive(bool active) override { walk_.setActive(active); }

    void press(const Press& press) override {
        if (press.erases)
            walk_.stepBack();
        else if (isOnFloor(press.at))
            walk_.stepTo(press.at);
    }
    void arrow(Position move, bool withShift) override { withShift ? walk_.aim(move) : walk_.step(move); }
    void enter() override { walk_.enter(); }

private:
    Walk& walk_;
};

} // namespace dunzou::ui
