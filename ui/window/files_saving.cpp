#include "solver/io/tiled/tiled_format.h"
#include "solver/problems/catalogue.h"
#include "solver/problems/map_files.h"
#include "ui/dialogs/prompts.h"
#include "ui/document/meaning_memory.h"
#include "ui/render/stills.h"
#include "ui/widgets/helpers.h"
#include "ui/window/files.h"

#include <QFileDialog>

namespace dunzou::ui {
namespace {

QString filterFor(Format format) {
    return format->title().remove('(').remove(')') + " (*." + format->suffix() +
           (format->problem() != nullptr ? " *.txt)" : ")");
}

/// The program's own, and the problems that the document is likely to fit.
std::vector<Format> formatsToOffer(std::initializer_list<Format> inUse) {
    const auto [towers, monsters] = problemsInDefaultSymbols();
    std::vector<Format> formats;
    // Only a map that was read in symbols of its own can be written in them.
    std::ranges::remove_copy(ownFormats(), std::back_inserter(formats), symbolsFormat());
    formats.insert(formats.begin() + 1, {towers, monsters});
    for (const Format format : inUse) {
        if (std::ranges::count(formats, format) == 0)
            formats.insert(formats.begin() + 1, format);
    }
    return formats;
}

} // namespace

bool Files::mayDiscard() {
    finishTyping();
    if (!workspace_.document.isModified())
        return true;
    const auto choice = ask(&window_, tr("Save the changes to %1?").arg(workspace_.file.displayName()), {},
                            {{tr("Save")}, {tr("Discard"), QDialogButtonBox::DestructiveRole}});
    enum Decision { Save, Discard };
    return choice == Discard || (choice == Save && save());
}

bool Files::save() {
    finishTyping();
    const Origin origin = workspace_.file.origin();
    if (const Format chosen = workspace_.problems.target(); origin.path.isEmpty() || chosen != origin.format)
        return saveAs(chosen);
    if (!isTiled(origin.format) || !origin.isForeign)
        return saveTo(origin.path, origin.format);
    return ask(&window_, tr("Dunzou does not overwrite %1.").arg(workspace_.file.displayName()),
               tr("It is Tiled's map, and its art and properties would be lost. A .dunzou document keeps your changes, and stays linked to the map."),
               {{tr("Save as .dunzou…")}}) &&
           saveAs(dunzouFormat());
}

bool Files::mayReplace(Destination& destination) {
    const QString& path = destination.path;
    const QString name = QFileInfo(path).fileName();
    const Origin& origin = workspace_.file.origin();
    std::optional<TiledAuthor> author;
    if (!QFileInfo(path).isFile() || isStream(path))
        return true;
    if (isTiled(origin.format) && origin.isForeign && QFileInfo(path) == QFileInfo(origin.path))
        author = TiledAuthor::Other;
    else if (!runWithProgress(
                 &window_, tr("Reading %1…").arg(name),
                 [&](const std::stop_token&, const Progress&) { author = tiledAuthorOfFile(path); }))
        return false;
    if (author == TiledAuthor::Other)
        warn(&window_, tr("Dunzou does not overwrite %1.").arg(name),
             tr("It is Tiled's map, and its art and properties would be lost."));
    if (author != TiledAuthor::DunzouThenTiled)
        return author != TiledAuthor::Other;
    destination.mayReplaceEditedExport =
        ask(&window_, tr("Overwrite %1?").arg(name),
            tr("Tiled has saved it since. Any layers and properties that were added there would be lost."),
            {{tr("Overwrite"), QDialogButtonBox::DestructiveRole}})
            .has_value();
    return destination.mayReplaceEditedExport;
}

bool Files::saveAs(Format suggested) {
    if (isTiled(suggested) && workspace_.file.origin().isForeign)
        suggested = dunzouFormat();
    const QString& present = workspace_.file.origin().path;
    QFileDialog dialog(&window_, tr("Save As"),
                       QFileInfo(present.isEmpty() ? recentPaths().value(0) : present).path());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    QStringList filters;
    const std::vector<Format> formats =
        formatsToOffer({suggested, workspace_.file.origin().format, workspace_.problems.target()});
    for (const Format format : formats)
        filters << filterFor(format);
    dialog.setNameFilters(filters);
    const auto filteredFormat = [&] {
        return formats[std::max<qsizetype>(filters.indexOf(dialog.selectedNameFilter()), 0)];
    };
    connect(&dialog, &QFileDialog::filterSelected, this,
            [&] { dialog.setDefaultSuffix(filteredFormat()->suffix()); });
    dialog.selectNameFilter(filterFor(suggested));
    dialog.setDefaultSuffix(suggested->suffix());
    dialog.selectFile(QFileInfo(workspace_.file.displayName()).completeBaseName() + '.' +
                      suggested->suffix());
    if (dialog.exec() != QDialog::Accepted)
        return false;

    const QString path = dialog.selectedFiles().first();
    const Format format = formatForName(path, filteredFormat());
    return format != nullptr && saveTo(path, format);
}

Format Files::formatForName(const QString& path, Format chosen) {
    // A suffix that only one format has outweighs the filter.
    const QFileInfo file(path);
    if (const Format format = formatWithSuffix(file.suffix()))
        return format;
    if (chosen != dunzouFormat() || file.suffix() != "in")
        return chosen;

    std::vector<Format> formats;
    const auto findJudges = [&, cases = workspace_.document.cases()](const std::stop_token& stop,
                                                                     const Progress&) {
        std::ranges::copy_if(problemsInDefaultSymbols(), std::back_inserter(formats),
                             [&](Format format) { return canHold(format, cases, stop); });
    };
    if (!runWithProgress(&window_, tr("Saving %1…").arg(file.fileName()), findJudges))
        return nullptr;
    formats.push_back(dunzouFormat());
    QList<Choice> choices;
    for (const Format format : formats)
        choices << Choice{format->title().section(',', 0, 0)};
    const auto choice = ask(
        &window_, tr("%1 is named like a judge's input. Which format should it have?").arg(file.fileName()),
        tr("No judge reads a Dunzou document. Any problem can be chosen above the map."), choices);
    return choice ? formats[*choice] : nullptr;
}

bool Files::saveTo(const QString& path, Format format) {
    const Origin origin = workspace_.file.origin();
    const Cases cases = workspace_.document.cases();
    const QString label = tr("Saving %1…").arg(QFileInfo(path).fileName());
    Layout layout = format == origin.format ? origin.layout : Layout{};
    layout.shared = workspace_.document.shared();
    Misfits misfits;
    if (!runWithProgress(&window_, label, [&](const std::stop_token& stop, const Progress&) {
            misfits = findMisfits(cases, format, stop);
        }))
        return false;
    if (const auto choice = askAboutMisfits(misfits, format); choice != Saving::GoOn)
        return choice == Saving::Elsewhere && saveAs(dunzouFormat());
    if (const auto choice = path == origin.path ? askAboutOverwriting() : Saving::GoOn;
        choice != Saving::GoOn)
        return choice == Saving::Elsewhere && saveAs(format);
    // Saving replaces the document's own file, but nothing else that was read with it.
    Destination destination(path, workspace_.file.inputs());
    destination.inputs.removeAll(origin.path);
    if (!mayReplace(destination))
        return false;

    std::optional<QString> error;
    if (!runWithProgress(
            &window_, label,
            [&](const std::stop_token&, const Progress&) {
                layout.tiled.pictures = isTiled(format) ? drawTiles(cases.front()->legend) : TilePictures();
                try {
                    writeMapFile(destination, cases, format, layout);
                } catch (const WriteError& refusal) {
                    error = refusal.cause;
                }
            },
            Cancelling::NotAllowed))
        return false;
    if (error) {
        warn(&window_, tr("%1 could not be saved: %2").arg(QDir::toNativeSeparators(path), *error),
             tr("The file on disk is as it was, and your changes are still here."));
        return false;
    }
    workspace_.file.setOrigin(
        {path, {}, format, layout, false, DiskStamp::of(path), format == symbolsFormat()});
    // Or its own symbols would be guessed anew, under another name or with other counts.
    if (format == symbolsFormat())
        MeaningMemory(path).remember(*importOf(*cases.front()), cases.front()->legend);
    workspace_.document.history().setClean();
    isUntouchedCopy_ = false;
    workspace_.problems.setTarget(format);
    if (format->problem() != nullptr)
        workspace_.sharing.setEditsAll(false);
    emit noted({});
    return true;
}

Files::Saving Files::askAboutMisfits(const Misfits& misfits, Format format) {
    constexpr qsizetype mostListed = 6;
    if (!hasMisfit(misfits, Misfit::Severity::Unwritten))
        return Saving::GoOn;
    const Misfit& worst = misfits.front();
    const bool isBlocked = worst.severity == Misfit::Severity::Blocking;
    const auto leastListed = isBlocked ? worst.severity : Misfit::Severity::Unwritten;
    QStringList reasons;
    for (const Misfit& misfit : misfits) {
        if (misfit.severity >= leastListed && reasons.size() <= mostListed)
            reasons << (reasons.size() < mostListed ? describe(misfit) : "…");
    }
    QList<Choice> choices{{tr("Save as .dunzou…")}};
    if (isBlocked) {
        workspace_.document.setCurrentIndex(worst.caseIndex);
        workspace_.problems.setTarget(format);
        emit panelMatters("problems");
    } else {
        choices << Choice{tr("Save Without These"), QDialogButtonBox::DestructiveRole};
    }
    const auto choice =
        ask(&window_, tr("%1 cannot hold all of this.").arg(format->title()), reasons.join('\n'), choices);
    return !choice ? Saving::Cancelled : choice == 0 ? Saving::Elsewhere : Saving::GoOn;
}

Files::Saving Files::askAboutOverwriting() {
    const FileState& file = workspace_.file;
    QString loss;
    if (file.differsOnDisk())
        loss = tr("It has changed on disk, and those changes would be lost.");
    else if (file.origin().textSkipped)
        loss = tr(
            "It holds text that was skipped on reading, such as headings or answers, and that text would be lost.");
    if (loss.isEmpty() || !QFileInfo::exists(file.origin().path))
        return Saving::GoOn;
    const auto choice = ask(&window_, tr("Overwrite %1?").arg(file.displayName()), loss,
                            {{tr("Save As…")}, {tr("Overwrite"), QDialogButtonBox::DestructiveRole}});
    return !choice ? Saving::Cancelled : choice == 0 ? Saving::Elsewhere : Saving::GoOn;
}

} // namespace dunzou::ui
