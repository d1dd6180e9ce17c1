#pragma once

#include "ui/document/document.h"
#include "ui/solving/analysis.h"
#include "ui/work/worker.h"

#include <QTimer>

namespace dunzou::ui {

/// Solves whatever the document shows, off the GUI thread.
class LiveSolver : public QObject {
    Q_OBJECT

public:
    using Analyser = std::function<Analysis(const LevelPointer&, const std::stop_token&)>;

    explicit LiveSolver(const Document& document, Analyser analyser = analyse);

    /// The last result for this case, or null. It may be of an earlier revision.
    [[nodiscard]] const Analysis* latest() const { return latest_ ? &*latest_ : nullptr; }
    /// Null unless it is of the map shown now.
    [[nodiscard]] const Analysis* current() const {
        return revision_ == document_.revision() ? latest() : nullptr;
    }
    /// The result has been out of date for more than a frame or two, and should look it.
    [[nodiscard]] bool isLate() const { return current() == nullptr && !grace_.isActive(); }
    /// A new result is on its way, and the last one took only a moment.
    [[nodiscard]] bool isImminent() const {
        return grace_.isActive() && latest_ && latest_->milliseconds < 25;
    }
    /// Why no result will come for the map shown now, if none will.
    [[nodiscard]] const std::optional<QString>& failure() const { return failure_; }

signals:
    void solved();
    /// The map changed, and a new result is on its way.
    void outdated();
    void becameLate();
    void failed(const QString& reason);

private:
    void start();
    void fail(const QString& reason);

    const Document& document_;
    Analyser analyser_;
    std::optional<Analysis> latest_;
    quint64 revision_ = 0;
    QTimer grace_;
    std::optional<QString> failure_;
    Worker worker_{[this](const QString& reason) { fail(reason); }};
};

} // namespace dunzou::ui
