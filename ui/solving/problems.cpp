#include "ui/solving/problems.h"

#include "solver/formats/format.h"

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
    check();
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
