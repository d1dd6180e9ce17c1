#pragma once

#include "ui/tools/tool.h"

namespace dunzou::ui {

/// Paints or erases along the pointer's way. Shift+click draws a line from where the last stroke ended.
class BrushTool : public Tool {
public:
    enum class Mode { Paint, Erase };

    BrushTool(Document& edited, ToolState& shared, Mode mode) : Tool(edited, shared), mode_(mode) {}

    [[nodiscard]] bool usesBrush() const override { return mode_ == Mode::Paint; }

    void press(const Press& press) override {
        press_ = press;
        press_.erases = press.erases || mode_ == Mode::Erase;
        moved_ = press.extends && last_ && lastFloor_ == state.floor();
        lastFloor_ = state.floor();
        if (!moved_)
            last_ = press.at;
        paintTo(press.at);
    }

    void drag(Position to) override {
        moved_ = true;
        paintTo(to);
    }

    void release() override {
        // A stroke spares the start and the goal, but a click on one that stands on floor removes it.
        // Likewise a guard.
        const Level& map = document.map();
        if (press_.erases && !moved_ && isOnFloor(press_.at) &&
            (press_.at == map.start || press_.at == map.goal) && map.cells[press_.at] == map.legend.floor()) {
            Level cleared = *document.shown();
            clearArea(cleared, brushArea(press_.at, 1));
            document.setDraft(std::move(cleared));
        }
        if (press_.erases && !moved_ && !map.guards.empty()) {
            if (Level cleared = *document.shown(); removeGuardOn(cleared, press_.at))
                document.setDraft(std::move(cleared));
        }
        document.commitDraft(press_.erases ? Text::tr("Erase") : Text::tr("Paint"));
    }

    [[nodiscard]] QRect footprint(Position at) const override { return brushArea(at, state.brushSize()); }

private:
    void paintTo(Position to) {
        Level map = *document.shown();
        paintLine(map, *std::exchange(last_, to), to, state.brushSize(), cellFor(press_));
        draftOnFloor(std::move(map));
    }

    Mode mode_;
    Press press_;
    bool moved_ = false;
    std::optional<Position> last_;
    int lastFloor_ = 0;
};

} // namespace dunzou::ui
