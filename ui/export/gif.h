#pragma once

#include <QImage>

#include <chrono>

struct GifFileType;

namespace dunzou::ui {

/// Writes an animated GIF. Each frame holds only the pixels that changed, with a palette
/// of its own, so flat colours stay exact and nothing is dithered.
class GifWriter {
public:
    /// A single frame needs no loop.
    explicit GifWriter(bool loops = true);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;
    ~GifWriter();

    /// Every frame must be of the first one's size, which is at most 65,535 a side.
    void add(const QImage& frame, std::chrono::milliseconds shownFor);
    /// Returns the whole file. Requires a frame, and no more can be added.
    [[nodiscard]] QByteArray finish();

private:
    QByteArray bytes_;
    GifFileType* file_;
    bool loops_;
    QImage previous_;
};

} // namespace dunzou::ui
