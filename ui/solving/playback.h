#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <optional>

namespace dunzou::ui {

/// The playhead: a moment between second 0 and the end of whatever is shown.
class Playback : public QObject {
    Q_OBJECT

public:
    Playback();

    /// The moment that is shown: the one previewed, or else the playhead's.
    [[nodiscard]] double second() const { return preview_ ? static_cast<double>(*preview_) : second_; }
    [[nodiscard]] std::int64_t wholeSecond() const { return static_cast<std::int64_t>(second()); }
    /// Fractions fall between the ends of two seconds, while playing.
    [[nodiscard]] double playhead() const { return second_; }
    [[nodiscard]] bool isPreviewing() const { return preview_.has_value(); }
    [[nodiscard]] std::int64_t duration() const { return duration_; }
    [[nodiscard]] bool isPlaying() const { return frames_.isActive(); }

    void setDuration(std::int64_t seconds);
    void setSpeed(double gameSecondsPerSecond) { speed_ = gameSecondsPerSecond; }
    /// The seconds of one plain step. The speed, and a step forward or back, count in these.
    void setStride(int seconds) { stride_ = seconds; }
    /// Starts over if it is at the end.
    void play();
    void pause();
    /// Pauses there.
    void seek(std::int64_t second);
    void stepBy(int steps) { seek(static_cast<std::int64_t>(second_) + std::int64_t{steps} * stride_); }
    /// Shows another second and leaves the playhead where it is. Does nothing while playing.
    void preview(std::optional<std::int64_t> second);

signals:
    void changed();

private:
    void advance();

    double second_ = 0;
    std::optional<std::int64_t> preview_;
    std::int64_t duration_ = 0;
    double speed_ = 1;
    int stride_ = 1;
    QTimer frames_;
    QElapsedTimer sinceFrame_;
};

} // namespace dunzou::ui
