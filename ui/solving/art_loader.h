#pragma once

#include "ui/document/document.h"
#include "ui/render/art.h"
#include "ui/work/worker.h"

#include <deque>

namespace dunzou::ui {

/// The art of the level that is shown, decoded off the GUI thread. That of a few others is kept.
class ArtLoader : public QObject {
    Q_OBJECT

public:
    explicit ArtLoader(const Document& document);

    /// May be null. While a map that was saved again is being decoded, it is still that of the save before.
    [[nodiscard]] const ArtPointer& art() const { return art_; }
    [[nodiscard]] bool isDue() const { return isDue_; }

    /// Spares the decoding of art that is at hand already. It may be null.
    void keep(const ArtPointer& art);

signals:
    void changed();

    /// A picture is missing or broken.
    void noted(const QString& note);

private:
    void followDocument();
    void show(ArtPointer art);

    const Document& document_;
    std::shared_ptr<const LevelSource> source_;
    std::shared_ptr<const TiledMap> wanted_;
    ArtPointer art_;
    bool isDue_ = false;
    std::deque<ArtPointer> kept_; ///< The latest first.
    Worker worker_{[this](const QString& reason) {
        show(nullptr);
        emit noted(reason);
    }};
};

} // namespace dunzou::ui
