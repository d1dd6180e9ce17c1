#pragma once

#include "solver/rules/beat.h"
#include "ui/tools/tool.h"

namespace dunzou::ui {

/// Draws a guard's beat a corner at a time, and changes the beats that are there.
class PatrolTool : public Tool {
public:
    using Tool::Tool;

    [[nodiscard]] Stay stay() const override { return Stay::UntilEscape; }
    [[nodiscard]] bool usesBrush() const override { return false; }
    /// A tower from the palette is the next guard.
    [[nodiscard]] bool staysWith(Brush brush) const override;
    [[nodiscard]] QString hint() const override;
    [[nodiscard]] Path preview(Position at) const override;

    void setActive(bool /*active*/) override { drawn_.reset(); }
    void press(const Press& press) override;
    void drag(Position to) override;
    void release() override;

private:
    /// False once the guard that is being drawn was changed by anything else, such as Undo.
    [[nodiscard]] bool isDrawing() const;
    void addGuard(Position at);
    void addCorner(Position at);
    void change(const Press& press);
    void showDraft();

    std::size_t guard_ = 0;
    Beat beat_;
    std::optional<std::size_t> cornerInHand_;
    std::optional<Guard> drawn_; ///< The guard that more corners are being added to, as it was left.
    bool goesOn_ = false;        ///< The gesture in hand leaves it open for more.
    Level base_;                 ///< What the gesture in hand changes.
    QString stepName_;
};

} // namespace dunzou::ui
