#pragma once

#include "ui/tools/tool.h"

namespace dunzou::ui {

/// Places or drags the start or the goal. It stands in for a painting tool when one of them is in hand.
class EndTool : public Tool {
public:
    using Tool::Tool;

    void take(Brush::Type end) { isStart_ = end == Brush::Type::Start; }

    void press(const Press& press) override {
        if (isOnFloor(press.at))
            drag(press.at);
    }

    void drag(Position to) override {
        Level map = document.map();
        (isStart_ ? map.start : map.goal) = clamped(to, state.floorArea());
        document.setDraft(std::move(map));
    }

    void release() override {
        document.commitDraft(isStart_ ? Text::tr("Move Start") : Text::tr("Move Goal"));
    }

private:
    bool isStart_ = true;
};

} // namespace dunzou::ui
