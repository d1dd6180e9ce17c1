#pragma once

#include <QElapsedTimer>
#include <QTimer>

namespace dunzou::ui {

/// The playhead: a moment between second 0 and the end of whatever is shown.
class Playback : public QObject {
    Q_OBJECT

public:
    Playback();

    /// Fractions fall between the ends of two seconds, while playing.
    [[nodiscard]] double second() const { return second_; }
    [[nodiscard]] std::int64_t wholeSecond() const { return static_cast<std::int64_t>(second_); }
    [[nodiscard]] std::int64_t duration() const { return duration_; }
    [[nodiscard]] bool isPlaying() const { return frames_.isActive(); }

    void setDuration(std::int64_t seconds);
    void setSpeed(double gameSecondsPerSecond) { speed_ = gameSecondsPerSecond; }
    /// The seconds of one plain step. The speed, and a step forward or back, count in these.
    [[nodiscard]] int stride() const { return stride_; }
    void setStride(int seconds) { stride_ = seconds; }
    /// Starts over if it is at the end.
    void play();
    void pause();
    /// Pauses there.
    void seek(std::int64_t second);

signals:
    void changed();

private:
    void advance();

    double second_ = 0;
    std::int64_t duration_ = 0;
    double speed_ = 1;
    int stride_ = 1;
    QTimer frames_;
    QElapsedTimer sinceFrame_;
};

} // namespace dunzou::ui
