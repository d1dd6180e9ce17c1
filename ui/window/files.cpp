#include "ui/window/files.h"

#include "solver/io/formats/format.h"
#include "solver/io/tiled/tiled_format.h"
#include "solver/problems/catalogue.h"
#include "solver/problems/map_files.h"
#include "ui/dialogs/new_map_dialog.h"
#include "ui/dialogs/prompts.h"
#include "ui/document/examples.h"
#include "ui/document/meaning_memory.h"
#include "ui/widgets/helpers.h"
#include "ui/window/user_problems.h"

#include <QFileDialog>
#include <QSettings>

namespace dunzou::ui {
namespace {

/// A judge's cases stand alone, and a single level is the beginning of a campaign.
std::optional<Ruleset> sharedIn(const MapFile& file, Format format) {
    if (format->problem() != nullptr)
        return std::nullopt;
    if (!file.layout.shared && file.cases.size() == 1)
        return Ruleset::of(*file.cases.front());
    return file.layout.shared;
}

QString filtersOfMaps() {
    QStringList patterns{"*.in", "*.csv", "*.lay", "*.json"};
    for (const Format each : ownFormats())
        patterns << "*." + each->suffix();
    patterns.removeDuplicates();
    return Files::tr("Maps") + " (" + patterns.join(' ') + ");;" + Files::tr("All files") + " (*)";
}

} // namespace

Files::Files(QWidget& window, Workspace& workspace)
    : window_(window), workspace_(workspace), recovery_(workspace.document, workspace.file),
      links_(workspace) {
    connect(&links_, &LinkFollower::followed, this, &Files::noted);
    connect(&workspace.file, &FileState::changedOnDisk, this,
            [this] { workspace_.idle.run([this] { reactToDisk(); }); });
    connect(&workspace.document, &Document::casesChanged, this, [this] { isUntouchedCopy_ = false; });
    connect(&recovery_, &Recovery::failed, this, [this](const QString& reason) {
        emit noted(tr("No recovery copy can be kept: %1").arg(reason));
    });
    connect(&workspace.file, &FileState::originChanged, this, [this] {
        constexpr int mostRecent = 10;
        const QString& path = workspace_.file.origin().path;
        if (path.isEmpty())
            return;
        rememberFormat(path, workspace_.file.origin().format);
        QStringList paths = recentPaths();
        paths.removeAll(path);
        paths.prepend(path);
        QSettings().setValue("recent", paths.mid(0, mostRecent));
    });
}

QStringList Files::recentPaths() {
    return QSettings().value("recent").toStringList();
}

void Files::create() {
    if (auto made = askForNewMap(&window_))
        openUntitled({std::make_shared<const Level>(std::move(made->map))}, made->format);
}

void Files::chooseAndOpen(Format format) {
    const QString path = QFileDialog::getOpenFileName(
        &window_, tr("Open"), QFileInfo(recentPaths().value(0)).path(), filtersOfMaps());
    if (!path.isEmpty())
        open(path, format);
}

void Files::chooseAndOpenTiledMap() {
    const QString path =
        QFileDialog::getOpenFileName(&window_, tr("Open"), QFileInfo(recentPaths().value(0)).path(),
                                     tr("Tiled maps") + " (*.tmx *.tmj *.json)");
    if (!path.isEmpty())
        open(path);
}

std::optional<Loaded> Files::read(const QString& path, const Reader& reader, Format format, Format likely) {
    const QString name = path.isEmpty() ? tr("The pasted text") : QFileInfo(path).fileName();
    const auto chooseMeanings = [memory = MeaningMemory(path)](const ForeignMap& map, auto& /*notes*/) {
        return memory.meaningsFor(map);
    };
    Loaded result;
    if (!runWithProgress(&window_, tr("Reading %1…").arg(name),
                         [&](const std::stop_token& stop, const Progress& progress) {
                             result = load(reader,
                                           {.format = format,
                                            .salvage = true,
                                            .stop = stop,
                                            .progress = progress,
                                            .chooseMeanings = chooseMeanings},
                                           likely);
                         }))
        return std::nullopt;
    if (!result.choices.empty()) {
        const Format chosen = askWhichProblem(&window_, name, result.choices, reader);
        return chosen != nullptr ? read(path, reader, chosen, nullptr) : std::nullopt;
    }
    if (!result.error)
        return confirmDoubt(&window_, name, result.file) ? std::optional(std::move(result)) : std::nullopt;
    const std::optional<Salvage> salvage = offerSalvage(&window_, name, result);
    if (salvage == Salvage::AsSymbols)
        return read(path, reader, symbolsFormat(), nullptr);
    return salvage ? std::optional(std::move(result)) : std::nullopt;
}

std::optional<Loaded> Files::readFile(const QString& path, Format format) {
    return read(
        path, [&](const ReadOptions& options) { return readMapFile(path, options); }, format,
        MeaningMemory(path).knowsAsSymbols() ? symbolsFormat() : rememberedProblemOf(path));
}

bool Files::open(const QString& path, Format format) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    const DiskStamp stamp = DiskStamp::of(absolute);
    const DiskStamp ownStamp = workspace_.file.origin().stamp;
    const auto result = readFile(absolute, format);
    if (!result || !mayDiscard())
        return false;
    // Saving just now may have replaced the very file that was read.
    if (workspace_.file.origin().path == absolute && workspace_.file.origin().stamp != ownStamp)
        return open(absolute, format);
    if (result->error) {
        adopt(*result, {.format = result->file.format});
        workspace_.document.history().resetClean();
    } else {
        adopt(*result,
              {absolute, {}, result->file.format, result->file.layout, result->file.textSkipped, stamp});
    }
    if (workspace_.document.isProvisional())
        emit panelMatters("meanings");
    return true;
}

void Files::openExamples() {
    openUntitled(exampleCases(), dunzouFormat(), tr("Examples"));
}

void Files::openText(const QString& text, Format format) {
    const auto result = read(
        {}, [&](const ReadOptions& options) { return readMaps(viewOf(text.toUtf8()), options); }, format,
        workspace_.file.origin().format->problem());
    if (!result)
        return;
    finishTyping();
    const bool holdsNothingOwn = !workspace_.document.isModified() && workspace_.file.origin().path.isEmpty();
    enum Use { Add, Open };
    const auto use =
        holdsNothingOwn || format != nullptr
            ? Open
            : ask(&window_, tr("The text holds %1.").arg(Text::cases(std::ssize(result->file.cases))), {},
                  {{tr("Add to This File")}, {tr("Open Instead")}});
    if (use == Add) {
        addCases(result->file.cases);
        if (!result->file.notes.empty())
            emit noted(describeNotes(result->file.notes));
    } else if (use == Open && mayDiscard()) {
        adopt(*result, {.format = result->file.format});
        if (workspace_.document.isProvisional())
            emit panelMatters("meanings");
    }
}

void Files::addCases(const Cases& cases) {
    workspace_.sharing.insert(tr("Add Cases"), workspace_.document.caseCount(), cases);
}

void Files::chooseAndAdd() {
    Cases added;
    std::vector<Diagnostic> notes;
    for (const QString& path : QFileDialog::getOpenFileNames(
             &window_, tr("Add Levels"), QFileInfo(recentPaths().value(0)).path(), filtersOfMaps())) {
        const std::optional<Loaded> result = readFile(path);
        if (!result)
            return;
        for (const LevelPointer& each : result->file.cases) {
            Level level = *each;
            if (level.name.empty() && result->file.cases.size() == 1 && !workspace_.file.isForJudge())
                level.name = QFileInfo(path).completeBaseName().toStdString();
            added.push_back(std::make_shared<const Level>(std::move(level)));
        }
        notes.insert(notes.end(), result->file.notes.begin(), result->file.notes.end());
    }
    if (added.empty())
        return;
    addCases(added);
    emit noted(describeNotes(notes));
    if (workspace_.document.isProvisional())
        emit panelMatters("meanings");
}

bool Files::openUntitled(const Cases& cases, Format format, const QString& title) {
    if (!mayDiscard())
        return false;
    adopt({{.file = {.cases = cases}}}, {.title = title, .format = format});
    return true;
}

bool Files::offerRecovery(RecoverySlot slot) {
    Origin origin = slot.origin();
    const QString name = origin.path.isEmpty() ? tr("an untitled map") : QFileInfo(origin.path).fileName();
    const auto choice =
        ask(&window_, tr("Dunzou did not close properly. Recover the unsaved work on %1?").arg(name),
            tr("The copy is from %1. Cancel keeps it for next time.")
                .arg(QLocale().toString(slot.writtenAt(), QLocale::ShortFormat)),
            {{tr("Recover")}, {tr("Discard"), QDialogButtonBox::DestructiveRole}});
    enum Decision { Recover, Discard };
    if (choice == Discard)
        slot.discard();
    const auto result = choice == Recover ? readFile(slot.documentPath()) : std::nullopt;
    if (!result)
        return false;
    origin.isForeign = isTiled(origin.format) && result->file.cases.front()->source;
    // A part of the work must not stand in for the file, or Save would put it over the whole.

    adopt(*result,
          result->error ? Origin{.title = tr("Part of %1").arg(name), .format = origin.format} : origin);
    workspace_.document.history().resetClean();
    recovery_.adopt(std::move(slot));
    return true;
}

void Files::adopt(const Loaded& loaded, Origin origin, int current) {
    const MapFile& file = loaded.file;
    const Format format = origin.format;
    origin.isForeign = origin.isForeign || (file.format != dunzouFormat() && file.cases.front()->source);
    workspace_.file.setOrigin(std::move(origin));
    workspace_.overlays.keepArt(loaded.art);
    workspace_.document.reset(file.cases, current, sharedIn(file, format));
    workspace_.sharing.setEditsAll(workspace_.document.shared().has_value());
    workspace_.problems.setTarget(format);
    const QString moves =
        format == movingAiFormat()
            ? tr("The hero steps four ways. For the diagonals of the Moving AI benchmarks, choose Octile under Rules.")
            : QString();
    emit noted((moves + ' ' + describeNotes(file.notes)).trimmed());
}

} // namespace dunzou::ui
