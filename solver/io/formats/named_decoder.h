#pragma once

#include <QStringDecoder>

namespace dunzou {

/// Decodes text in an encoding such as "GB18030". Qt knows the Chinese ones only where it is built with ICU,
/// so on Windows the system's code pages stand in.
class NamedDecoder {
public:
    explicit NamedDecoder(const char* encoding);

    [[nodiscard]] bool isValid() const { return decoder_.isValid() || codePage_ != 0; }
    /// A broken character gives U+FFFD, and one that is cut off waits for the next call.
    [[nodiscard]] QString operator()(QByteArrayView bytes);

private:
    QStringDecoder decoder_;
    unsigned codePage_ = 0;
    QByteArray pending_;
};

} // namespace dunzou
