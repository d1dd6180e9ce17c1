#pragma once

#include "solver/io/formats/misfit.h"
#include "ui/document/document.h"
#include "ui/work/worker.h"

namespace dunzou::ui {

/// What keeps the document from fitting a format, kept up to date off the GUI thread.
class Problems : public QObject {
    Q_OBJECT

public:
    explicit Problems(const Document& document);

    [[nodiscard]] Format target() const { return target_; }
    void setTarget(Format format);
    [[nodiscard]] const Misfits& list() const { return list_; }

signals:
    void changed();
    void targetChanged();

private:
    void check();
    void listFailure(const QString& reason);

    const Document& document_;
    Format target_ = dunzouFormat();
    Misfits list_;
    Worker worker_{[this](const QString& reason) { listFailure(reason); }};
};

} // namespace dunzou::ui
