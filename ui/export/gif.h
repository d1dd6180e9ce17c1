#pragma once

#include <QImage>

#include <chrono>

namespace dunzou::ui {

/// Writes an animated GIF that loops for ever. Each frame holds only the pixels that changed, with a palette
/// of its own, so flat colours stay exact and nothing is dithered.
class GifWriter {
public:
    /// Every frame must be of the first one's size, which is at most 65,535 a side.
    void add(const QImage& frame, std::chrono::milliseconds shownFor);
    /// The whole file. Requires a frame.
    [[nodiscard]] QByteArray finish() const { return bytes_ + ';'; }

private:
    void addWord(int word);

    QByteArray bytes_;
    QImage previous_;
};

} // namespace dunzou::ui
