#pragma once

#include "ui/tools/tool.h"

namespace dunzou::ui {

/// Carries pasted cells under the cursor until a click puts them down.
class StampTool : public Tool {
public:
    using Tool::Tool;

    [[nodiscard]] const Level& stamp() const { return stamp_; }
    void setStamp(Level stamp) { stamp_ = std::move(stamp); }

    [[nodiscard]] Stay stay() const override { return Stay::ForOneClick; }
    [[nodiscard]] bool usesBrush() const override { return false; }

    void hover(Position at) override {
        Level map = document.map();
        const Position corner = keptInside(at, stamp_.size(), state.floorArea());
        stampAt(map, corner, stamp_);
        document.setDraft(std::move(map));
        state.setSelection(areaOf(stamp_.size(), corner));
    }

    void press(const Press& press) override { hover(press.at); }
    void drag(Position to) override { hover(to); }
    void release() override { document.commitDraft(Text::tr("Paste")); }

private:
    Level stamp_;
};

} // namespace dunzou::ui
