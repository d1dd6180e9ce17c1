#include "ui/document/recovery.h"

#include "solver/io/files/destination.h"
#include "solver/problems/catalogue.h"
#include "solver/problems/map_files.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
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
    QFile file(originPath());
    const QJsonDocument note =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    Format format = nullptr;
    try {
        format = formatOrProblemFile(note["format"].toString());
    } catch (const Diagnostic&) {
        format = nullptr;
    }
    // Without its problem file, the work can be saved only as a document, and that must go elsewhere.
    return {.path = format != nullptr ? note["path"].toString() : QString(),
            .title = note["title"].toString(),
            .format = format != nullptr ? format : dunzouFormat(),
            .layout = {.crlf = note["crlf"].toBool()},
            .textSkipped = note["text_skipped"].toBool(),
            .stamp = {note["size"].toInteger(-1), note["modified"].toInteger()}};
}

std::optional<QString> RecoverySlot::write(const Cases& cases, const Origin& origin) const {
    if (!lock_->isLocked() && (!QDir().mkpath(QFileInfo(base_).path()) || !lock_->tryLock()))
        return Recovery::tr("the folder %1 cannot be written")
            .arg(QDir::toNativeSeparators(QFileInfo(base_).path()));
    const QJsonObject note{{"path", origin.path},
                           {"title", origin.title},
                           {"format", handleOf(origin.format)},
                           {"crlf", origin.layout.crlf},
                           {"text_skipped", origin.textSkipped},
                           {"size", origin.stamp.size},
                           {"modified", origin.stamp.modified}};
    if (auto error = writeAtomically(originPath(), viewOf(QJsonDocument(note).toJson())))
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
