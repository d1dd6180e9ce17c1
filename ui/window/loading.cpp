#include "ui/window/loading.h"

#include "solver/io/foreign/level_source.h"
#include "solver/text/text.h"
#include "ui/dialogs/prompts.h"

namespace dunzou::ui {
namespace {

ReadResult readPreferring(Format likely, const Reader& reader, const ReadOptions& options) {
    if (likely == nullptr || options.format != nullptr)
        return reader(options);
    ReadOptions asLikely = options;
    asLikely.format = likely;
    // Any text reads as symbols, so they are preferred only to a bare grid.
    if (likely == symbolsFormat()) {
        ReadResult detected = reader(options);
        return detected.error || detected.file.format == gridFormat() ? reader(asLikely) : detected;
    }
    ReadResult preferred = reader(asLikely);
    if (!preferred.error)
        return preferred;
    ReadResult detected = reader(options);
    return detected.error && detected.choices.empty() ? preferred : detected;
}

} // namespace

Loaded load(const Reader& reader, const ReadOptions& options, Format likely) {
    Loaded loaded{readPreferring(likely, reader, options)};
    if (const ImportPointer import =
            loaded.file.cases.empty() ? nullptr : importOf(*loaded.file.cases.front()))
        loaded.art = Art::of(import->source->tiled, loaded.file.notes, options.stop);
    return loaded;
}

QString describeNotes(const std::vector<Diagnostic>& notes) {
    QStringList parts;
    for (const auto& [place, message] : notes)
        parts << (place.line == 0 ? message
                                  : Text::tr("%1 (line %2)").arg(message, QString::number(place.line)));
    return parts.isEmpty() ? QString() : Text::tr("Note: %1.").arg(parts.join("; "));
}

bool confirmDoubt(QWidget* parent, const QString& name, const MapFile& file) {
    return !file.doubt ||
           ask(parent, Text::tr("Is %1 a bare grid of %2?").arg(name, Text::of(file.cases.front()->size())),
               Text::tr(
                   "Line %1 may instead be the damaged header of a judge's file. As a row, its digits are monsters.")
                   .arg(file.doubt->place.line),
               {{Text::tr("Open as a Grid")}});
}

} // namespace dunzou::ui
