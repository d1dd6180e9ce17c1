#include "ui/window/files.h"

#include "solver/files/file_io.h"
#include "solver/formats/format.h"
#include "ui/dialogs/new_map_dialog.h"
#include "ui/dialogs/prompts.h"
#include "ui/document/examples.h"
#include "ui/widgets/helpers.h"
#include "ui/window/user_problems.h"

#include <QFileDialog>
#include <QSettings>

namespace dunzou::ui {
namespace {

QString describeNotes(const std::vector<Diagnostic>& notes) {
    QStringList parts;
    for (const auto& [place, message] : notes)
        parts << Files::tr("%1 (line %2)").arg(message, QString::number(place.line));
    return parts.isEmpty() ? QString() : Files::tr("Note: %1.").arg(parts.join("; "));
}

/// True unless the file could be meant otherwise than it was read, and the user says that it is.
bool confirmDoubt(QWidget* parent, const QString& name, const MapFile& file) {
    return !file.doubt ||
           ask(parent, Files::tr("Is %1 a bare grid of %2?").arg(name, Text::of(file.cases.front()->size())),
               Files::tr(
                   "Line %1 may instead be the damaged header of a judge's file. As a row, its digits are monsters.")
                   .arg(file.doubt->place.line),
               {{Files::tr("Open as a Grid")}});
}

/// Tries `likely`, which may be null, before it detects the format.
ReadResult readPreferring(Format likely, const Reader& reader, ReadOptions options) {
    if (likely == nullptr || options.format != nullptr)
        return reader(options);
    options.format = likely;
    ReadResult preferred = reader(options);
    if (!preferred.error)
        return preferred;
    options.format = nullptr;
    ReadResult detected = reader(options);
    return detected.error && detected.choices.empty() ? preferred : detected;
}

/// A judge's cases stand alone, and a single level is the beginning of a campaign.
std::optional<Ruleset> sharedIn(const MapFile& file, Format format) {
    if (format->problem() != nullptr)
        return std::nullopt;
    if (!file.layout.shared && file.cases.size() == 1)
        return Ruleset::of(*file.cases.front());
    return file.layout.shared;
}

} // namespace

Files::Files(QWidget& window, Workspace& workspace)
    : window_(window), workspace_(workspace), recovery_(workspace.document, workspace.file) {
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

void Files::chooseAndOpen() {
    const QString path = QFileDialog::getOpenFileName(
        &window_, tr("Open"), QFileInfo(recentPaths().value(0)).path(),
        tr("Maps") + " (*.dunzou *.in *.txt *.map *.csv);;" + tr("All files") + " (*)");
    if (!path.isEmpty())
        open(path);
}

std::optional<ReadResult> Files::read(const QString& name, const Reader& reader, Format format,
                                      Format likely) {
    ReadResult result;
    if (!runWithProgress(&window_, tr("Reading %1…").arg(name),
                         [&](const std::stop_token& stop, const Progress& progress) {
                             result = readPreferring(
                                 likely, reader,
                                 {.format = format, .salvage = true, .stop = stop, .progress = progress});
                         }))
        return std::nullopt;
    if (!result.choices.empty()) {
        const Format chosen = askWhichProblem(&window_, name, result.choices, reader);
        return chosen != nullptr ? read(name, reader, chosen, nullptr) : std::nullopt;
    }
    if (result.error ? !offerWholeCases(&window_, name, result) : !confirmDoubt(&window_, name, result.file))
        return std::nullopt;
    return result;
}

std::optional<ReadResult> Files::readFile(const QString& path, Format format) {
    return read(
        QFileInfo(path).fileName(), [&](const ReadOptions& options) { return readMapFile(path, options); },
        format, rememberedProblemOf(path));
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
        adopt(result->file, {.format = result->file.format});
        workspace_.document.history().resetClean();
    } else {
        adopt(result->file,
              {absolute, {}, result->file.format, result->file.layout, result->file.textSkipped, stamp});
    }
    return true;
}

void Files::openExamples() {
    openUntitled(exampleCases(), dunzouFormat(), tr("Examples"));
}

void Files::openText(const QString& text, Format format) {
    const auto result = read(
        tr("The pasted text"),
        [&](const ReadOptions& options) { return readMaps(viewOf(text.toUtf8()), options); }, format,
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
    if (use == Add)
        addCases(result->file.cases);
    else if (use != Open || !openUntitled(result->file.cases, result->file.format))
        return;
    if (!result->file.notes.empty())
        emit noted(describeNotes(result->file.notes));
}

void Files::addCases(const Cases& cases) {
    workspace_.sharing.insert(tr("Add Cases"), workspace_.document.caseCount(), cases);
}

bool Files::openUntitled(const Cases& cases, Format format, const QString& title) {
    if (!mayDiscard())
        return false;
    adopt({.cases = cases}, {.title = title, .format = format});
    return true;
}

bool Files::offerRecovery(RecoverySlot slot) {
    const Origin origin = slot.origin();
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
    // A part of the work must not stand in for the file, or Save would put it over the whole.
    adopt(result->file,
          result->error ? Origin{.title = tr("Part of %1").arg(name), .format = origin.format} : origin);
    workspace_.document.history().resetClean();
    recovery_.adopt(std::move(slot));
    return true;
}

void Files::adopt(const MapFile& file, Origin origin, int current) {
    const Format format = origin.format;
    workspace_.file.setOrigin(std::move(origin));
    workspace_.document.reset(file.cases, current, sharedIn(file, format));
    workspace_.sharing.setEditsAll(workspace_.document.shared().has_value());
    workspace_.problems.setTarget(format);
    emit noted(describeNotes(file.notes));
}

void Files::reactToDisk() {
    Document& document = workspace_.document;
    const QString path = workspace_.file.origin().path;
    const QString name = workspace_.file.displayName();
    finishTyping();
    if (!workspace_.file.differsOnDisk()) {
        if (std::exchange(isUntouchedCopy_, false)) {
            document.history().setClean();
            emit noted({});
        }
        return;
    }
    const bool holdsOwnWork = document.isModified() && !isUntouchedCopy_;
    enum Decision { KeepMine, Reload };
    if (holdsOwnWork && QFileInfo::exists(path) &&
        ask(&window_, tr("%1 has changed on disk.").arg(name),
            tr("Reloading would discard your unsaved changes."),
            {{tr("Keep Mine")}, {tr("Reload"), QDialogButtonBox::DestructiveRole}}) != Reload)
        return;

    const DiskStamp stamp = DiskStamp::of(path);
    const Format problem = workspace_.file.origin().format->problem();
    const Reader reader = [&](const ReadOptions& options) { return readMapFile(path, options); };
    ReadResult result;
    const bool done = runWithProgress(
        &window_, tr("Reading %1…").arg(name), [&](const std::stop_token& stop, const Progress& progress) {
            result = readPreferring(problem, reader, {.stop = stop, .progress = progress});
        });
    if (done && !result.error && confirmDoubt(&window_, name, result.file)) {
        const MapFile& file = result.file;
        adopt(file, {path, {}, file.format, file.layout, file.textSkipped, stamp}, document.currentIndex());
        emit noted(tr("%1 changed on disk and was reloaded.").arg(name) + ' ' + describeNotes(file.notes));
        return;
    }
    // What is in the editor is the only good copy, until the file is whole again.
    isUntouchedCopy_ = !holdsOwnWork;
    document.history().resetClean();
    if (result.error)
        emit noted(tr("The file changed on disk and was not reloaded. %1").arg(result.error->located(name)));
}

} // namespace dunzou::ui
