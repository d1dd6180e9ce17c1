#pragma once

#include "ui/document/document.h"
#include "ui/document/file_state.h"
#include "ui/work/worker.h"

#include <QDateTime>
#include <QLockFile>

namespace dunzou::ui {

/// One document's place in the recovery folder: its cases, a note of its origin, and a lock that tells other
/// editors that its owner is alive.
class RecoverySlot {
public:
    [[nodiscard]] static RecoverySlot create();
    /// Those whose editor died, locked so that no other editor offers them too.
    [[nodiscard]] static std::vector<RecoverySlot> claimAbandoned();

    [[nodiscard]] QString documentPath() const { return base_ + ".dunzou"; }
    [[nodiscard]] QDateTime writtenAt() const;
    [[nodiscard]] Origin origin() const;

    /// Gives the reason if it fails.
    [[nodiscard]] std::optional<QString> write(const Cases& cases, const Origin& origin) const;
    void discard() const;

private:
    explicit RecoverySlot(const QString& base);
    [[nodiscard]] QString originPath() const { return base_ + ".origin"; }

    QString base_;
    std::shared_ptr<QLockFile> lock_;
};

/// Keeps a copy of unsaved work in a slot, a moment after each edit and off the GUI thread.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Document& document, const FileState& file);

    /// Carries on in the slot that the document was recovered from, so that there is no moment without a
    /// copy.
    void adopt(RecoverySlot slot);
    /// For when the work is saved or given up.
    void discard();

signals:
    void written();
    void failed(const QString& reason);

private:
    void write();

    Document& document_;
    const FileState& file_;
    RecoverySlot slot_ = RecoverySlot::create();
    QTimer delay_;
    Worker worker_{[this](const QString& reason) { emit failed(reason); }};
};

} // namespace dunzou::ui
