#include "ui/solving/art_loader.h"

#include "solver/io/foreign/level_source.h"
#include "solver/text/text.h"

namespace dunzou::ui {

ArtLoader::ArtLoader(const Document& document) : document_(document) {
    connect(&document, &Document::frameChanged, this, &ArtLoader::followDocument);
    connect(&document, &Document::shownChanged, this, &ArtLoader::followDocument);
}

void ArtLoader::keep(const ArtPointer& art) {
    constexpr std::size_t mostKept = 4;
    if (art)
        kept_.push_front(art);
    kept_.resize(std::min(kept_.size(), mostKept));
}

void ArtLoader::show(ArtPointer art) {
    art_ = std::move(art);
    isDue_ = false;
    emit changed();
}

void ArtLoader::followDocument() {
    const ImportPointer import = document_.import();
    const std::shared_ptr<const LevelSource> before = std::exchange(source_, document_.map().source);
    const std::shared_ptr<const TiledMap> map = import ? import->source->tiled : nullptr;
    if (std::exchange(wanted_, map) == map)
        return;
    worker_.cancel();
    if (const auto kept = std::ranges::find(kept_, map, &Art::map); !map || kept != kept_.end())
        return show(map ? *kept : nullptr);

    if (!before || before->path != source_->path || before->base().size() != source_->base().size())
        show(nullptr);
    isDue_ = true;
    worker_.start([this, map](const Job& job) {
        std::vector<Diagnostic> notes;
        const ArtPointer art = Art::of(map, notes, job.stop());
        job.post([this, art, notes] {
            keep(art);
            show(art);
            if (!notes.empty())
                emit noted(Text::tr("Note: %1.").arg(notes.front().message));
        });
    });
}

} // namespace dunzou::ui
