#include "ui/document/recovery.h"

#include "solver/io/files/destination.h"
#include "solver/io/formats/json.h"
#include "solver/io/formats/json_writer.h"
#include "solver/problems/catalogue.h"
#include "solver/problems/map_files.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace dunzou::ui {
namespace {

using namespace std::chrono_literals;

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

} // namespace

RecoverySlot::RecoverySlot(const QString& base)
    : base_(base), lock_(std::make_shared<QLockFile>(base + ".lock")) {
    // A lock is stale only when its process is gone, however old it is.
    lock_->setStaleLockTime(0);
}

RecoverySlot RecoverySlot::create() {
    return RecoverySlot(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::WithoutBraces)));
}

std::vector<RecoverySlot> RecoverySlot::claimAbandoned() {
    std::vector<RecoverySlot> claimed;
    for (const QFileInfo& file : recoveryFolder().entryInfoList({"*.dunzou"}, QDir::Files, QDir::Time)) {
        if (RecoverySlot slot(file.dir().filePath(file.completeBaseName())); slot.lock_->tryLock())
            claimed.push_back(std::move(slot));
    }
    return claimed;
}

QDateTime RecoverySlot::writtenAt() const {
    return QFileInfo(documentPath()).lastModified();
}

Origin RecoverySlot::origin() const {
    Origin origin{.format = dunzouFormat()};
    try {
        const QByteArray bytes = readBytes(originPath());
        const JsonText text(viewOf(bytes));
        const Json note = text.root();
        const auto number = [&](std::string_view key) {
            return note[key].integer(std::numeric_limits<qint64>::min(), std::numeric_limits<qint64>::max());
        };
        origin.title = note["title"].qstring();
        origin.layout.crlf = note["crlf"].isTrue();
        origin.textSkipped = note["text_skipped"].isTrue();
        origin.stamp = {number("size"), number("modified")};
        if (const Format format = formatOrProblemFile(note["format"].qstring())) {
            origin.path = note["path"].qstring();
            origin.format = format;
        }
        return origin;
    } catch (const Diagnostic&) {
        // Without the note or its problem file, the work can be saved only as a document, and elsewhere.
        return origin;
    }
}

std::optional<QString> RecoverySlot::write(const Cases& cases, const Origin& origin) const {
    if (!lock_->isLocked() && (!QDir().mkpath(QFileInfo(base_).path()) || !lock_->tryLock()))
        return Recovery::tr("the folder %1 cannot be written")
            .arg(QDir::toNativeSeparators(QFileInfo(base_).path()));
    const std::string note = JsonWriter::collect([&](JsonWriter& json) {
        json.object(JsonWriter::Spacing::Lines, [&] {
            json.member("path", origin.path);
            json.member("title", origin.title);
            json.member("format", handleOf(origin.format));
            json.member("crlf", origin.layout.crlf);
            json.member("text_skipped", origin.textSkipped);
            json.member("size", origin.stamp.size);
            json.member("modified", origin.stamp.modified);
        });
    });
    if (auto error = writeAtomically(originPath(), note))
        return error;
    try {
        writeMapFile(documentPath(), cases, dunzouFormat(), {.shared = origin.layout.shared});
        return std::nullopt;
    } catch (const WriteError& error) {
        return error.cause;
    }
}

void RecoverySlot::discard() const {
    QFile::remove(documentPath());
    QFile::remove(originPath());
}

Recovery::Recovery(Document& document, const FileState& file) : document_(document), file_(file) {
    delay_.setSingleShot(true);
    delay_.setInterval(1s);
    connect(&delay_, &QTimer::timeout, this, &Recovery::write);
    // The timer is not restarted, or steady painting would put the copy off for ever.
    const auto schedule = [this] {
        if (!delay_.isActive())
            delay_.start();
    };
    connect(&document, &Document::casesChanged, this, schedule);
    connect(&document.history(), &QUndoStack::cleanChanged, this, [this, schedule](bool isClean) {
        if (isClean)
            write();
        else
            schedule();
    });
}

void Recovery::adopt(RecoverySlot slot) {
    discard();
    slot_ = std::move(slot);
}

void Recovery::discard() {
    delay_.stop();
    worker_.cancelAndWait();
    slot_.discard();
}

void Recovery::write() {
    if (!document_.isModified()) {
        worker_.start([slot = slot_](const Job&) { slot.discard(); });
        return;
    }
    Origin origin = file_.origin();
    origin.layout.shared = document_.shared();
    worker_.start([this, slot = slot_, cases = document_.cases(), origin](const Job& job) {
        job.post([this, error = slot.write(cases, origin)] {
            if (error)
                emit failed(*error);
            else
                emit written();
        });
    });
}

} // namespace dunzou::ui
