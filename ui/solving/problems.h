#pragma once

#include "solver/formats/misfit.h"
#include "ui/document/document.h"
#include "ui/solving/worker.h"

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

private:
    void check();

    const Document& document_;
    Format target_ = Format::Dunzou;
    Misfits list_;
    Worker worker_;
};

} // namespace dunzou::ui
