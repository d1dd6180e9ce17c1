#include "ui/solving/problems.h"

#include "solver/io/formats/format.h"

namespace dunzou::ui {

Problems::Problems(const Document& document) : document_(document) {
    connect(&document, &Document::casesChanged, this, &Problems::check);
    connect(&document, &Document::casesSpliced, this, [this] {
        list_.clear();
        emit changed();
    });
}

void Problems::setTarget(Format format) {
    target_ = format;
    emit targetChanged();
    check();
}

void Problems::listFailure(const QString& reason) {
    list_ = {{.message = tr("The check failed: %1").arg(reason), .caseIndex = document_.currentIndex()}};
    emit changed();
}

void Problems::check() {
    worker_.start([this, cases = document_.cases(), target = target_](const Job& job) {
        job.post([this, found = findMisfits(cases, target, job.stop())] {
            list_ = found;
            emit changed();
        });
    });
}

} // namespace dunzou::ui
