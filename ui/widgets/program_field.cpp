#include "ui/widgets/program_field.h"

#include "ui/render/icons.h"
#include "ui/widgets/helpers.h"

#include <QFileDialog>
#include <QHBoxLayout>
#include <QLineEdit>

namespace dunzou::ui {

ProgramField::ProgramField(ChosenProgram& program, const QString& objectName) : program_(program) {
    auto* path = new QLineEdit(program.path());
    path->setObjectName(objectName);
    path->setAccessibleName(tr("Your program"));
    path->setPlaceholderText(tr("Your program"));
    connect(path, &QLineEdit::textChanged, &program, &ChosenProgram::choose);
    connect(&program, &ChosenProgram::changed, path, [this, path] {
        if (path->text() != program_.path())
            path->setText(program_.path());
    });
    QAction* choose = makeAction(this, "browse", tr("Choose a Program…"), {}, [this] { browse(); });
    choose->setIcon(icon("open"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(path, 1);
    row->addWidget(buttonFor(choose));
}

void ProgramField::browse() {
    if (const QString path = QFileDialog::getOpenFileName(this, tr("Your program"), program_.path());
        !path.isEmpty())
        program_.choose(path);
}

} // namespace dunzou::ui
