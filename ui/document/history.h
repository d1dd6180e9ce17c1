#pragma once

#include <QUndoStack>

#include <memory>

namespace dunzou::ui {

/// An undo stack that is bounded by bytes: when its steps hold too many, it forgets the oldest.
class History : public QUndoStack {
public:
    static constexpr std::size_t defaultBound = std::size_t{256} << 20;

    class Step {
    public:
        virtual ~Step() = default;
        virtual void undo() = 0;
        virtual void redo() = 0;
        /// The most that it keeps alive, whether done or undone.
        [[nodiscard]] virtual std::size_t bytes() const = 0;
    };

    /// Does the step. The newest is always kept, however large it is.
    void add(const QString& name, std::shared_ptr<Step> step);
    void setBound(std::size_t bytes) { bound_ = bytes; }

private:
    class Command;

    using QUndoStack::push;
    [[nodiscard]] std::size_t bytesOfFirst(int steps) const;
    void makeRoomFor(std::size_t bytes);

    std::size_t bound_ = defaultBound;
};

} // namespace dunzou::ui
