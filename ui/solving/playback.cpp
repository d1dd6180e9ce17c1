#include "ui/solving/playback.h"

namespace dunzou::ui {

using namespace std::chrono_literals;

Playback::Playback() {
    frames_.setInterval(16ms);
    connect(&frames_, &QTimer::timeout, this, &Playback::advance);
}

void Playback::setDuration(std::int64_t seconds) {
    if (std::exchange(duration_, seconds) != seconds)
        preview_.reset();
    second_ = std::min(second_, static_cast<double>(seconds));
    emit changed();
}

void Playback::play() {
    preview_.reset();
    if (wholeSecond() >= duration_)
        second_ = 0;
    sinceFrame_.start();
    frames_.start();
    emit changed();
}

void Playback::pause() {
    seek(std::llround(second_));
}

void Playback::seek(std::int64_t second) {
    frames_.stop();
    preview_.reset();
    second_ = static_cast<double>(std::clamp<std::int64_t>(second, 0, duration_));
    emit changed();
}

void Playback::preview(std::optional<std::int64_t> second) {
    if (second)
        second = std::clamp<std::int64_t>(*second, 0, duration_);
    if (!isPlaying() && std::exchange(preview_, second) != second)
        emit changed();
}

void Playback::advance() {
    second_ += speed_ * stride_ * static_cast<double>(sinceFrame_.restart()) / 1000;
    if (wholeSecond() >= duration_)
        seek(duration_);
    else
        emit changed();
}

} // namespace dunzou::ui
