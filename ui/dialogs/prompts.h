#pragma once

#include "solver/io/files/destination.h"

#include <QDialog>
#include <QDialogButtonBox>

class QFormLayout;

namespace dunzou::ui {

class FileState;
class Overlays;

struct Choice {
    QString text;
    QDialogButtonBox::ButtonRole role = QDialogButtonBox::AcceptRole;
};

/// Gives the index of the choice taken, or nothing for Cancel. The first is the default. All text is plain.
[[nodiscard]] std::optional<int> ask(QWidget* parent, const QString& question, const QString& detail,
                                     const QList<Choice>& choices);
void warn(QWidget* parent, const QString& headline, const QString& detail);

enum class Salvage { WholeCases, AsSymbols };
/// Shows why a file was refused, with the offending line, and offers what can still be done with it.
[[nodiscard]] std::optional<Salvage> offerSalvage(QWidget* parent, const QString& name,
                                                  const ReadResult& result);

/// Runs a task on another thread while the window keeps painting; a slow one gets a progress dialog.
/// False if it was cancelled or failed.
using LongTask = std::function<void(const std::stop_token& stop, const Progress& progress)>;
enum class Cancelling { Allowed, NotAllowed };
bool runWithProgress(QWidget* parent, const QString& label, const LongTask& task,
                     Cancelling cancelling = Cancelling::Allowed);

/// Waits in the same way until the overlays are those of the map shown now. False if it was cancelled.
[[nodiscard]] bool waitForOverlays(QWidget* parent, const Overlays& overlays);

/// Offers the document's own folder, and its name unless one is given. The path is empty for Cancel.
[[nodiscard]] Destination askWhereToExport(QWidget* parent, const FileState& file, const QString& kind,
                                           const QString& suffix, const QString& name = {});

/// Adds an accepting button and Cancel below a dialog's form.
QPushButton* addButtons(QDialog* dialog, QFormLayout* form, const QString& acceptText);

} // namespace dunzou::ui
