#pragma once

#include "ui/tools/tool.h"

namespace dunzou::ui {

/// Repaints a connected region of like cells. A click inside the selection stays inside it.
class FillTool : public Tool {
public:
    using Tool::Tool;

    void press(const Press& press) override {
        Level map = document.map();
        const bool inSelection = state.selection().contains(pointOf(press.at));
        paintRegion(map, press.at, inSelection ? state.selection() : state.floorArea(), cellFor(press));
        document.setDraft(std::move(map));
    }

    void release() override { document.commitDraft(Text::tr("Fill")); }

    [[nodiscard]] QRect footprint(Position at) const override { return brushArea(at, 1); }
};

} // namespace dunzou::ui
