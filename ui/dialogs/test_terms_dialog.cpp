#include "ui/dialogs/test_terms_dialog.h"

#include "solver/text/text.h"
#include "ui/render/icons.h"
#include "ui/widgets/helpers.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>

namespace dunzou::ui {

std::optional<TestTerms> askForTerms(QWidget* parent, const TestTerms& terms) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("Limits and Reference"));
    auto* time = new QDoubleSpinBox;
    time->setObjectName("timeLimit");
    time->setRange(0, 600);
    time->setDecimals(1);
    time->setSuffix(" s");
    time->setSpecialValueText(Text::tr("By language and size"));
    time->setValue(terms.timeLimit.value_or(Duration(0)).count());
    QSpinBox* memory = numberField("memoryLimit", Text::tr("Memory"), 65'536);
    memory->setMinimum(8);
    memory->setSuffix(" MiB");
    memory->setValue(static_cast<int>(terms.memoryLimit / mebibyte));
    auto* reference = new QLineEdit(terms.reference);
    reference->setObjectName("reference");
    reference->setPlaceholderText(Text::tr("Dunzou's own solver"));
    reference->setClearButtonEnabled(true);
    QAction* browse = reference->addAction(icon("open"), QLineEdit::TrailingPosition);
    browse->setText(Text::tr("Choose a Program…"));
    QObject::connect(browse, &QAction::triggered, &dialog, [&] {
        if (const QString path =
                QFileDialog::getOpenFileName(&dialog, Text::tr("Your reference"), reference->text());
            !path.isEmpty())
            reference->setText(path);
    });
    QLabel* hint = faintLabel(
        Text::tr("For a variant with other rules, take the right answers from a solution of your own."));
    hint->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    auto* form = new QFormLayout(&dialog);
    form->addRow(Text::tr("CPU time"), time);
    form->addRow(Text::tr("Memory"), memory);
    form->addRow(Text::tr("Reference"), reference);
    form->addRow(hint);
    form->addRow(buttons);
    dialog.setMinimumWidth(400);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return TestTerms{time->value() > 0 ? std::optional(Duration(time->value())) : std::nullopt,
                     memory->value() * mebibyte, reference->text()};
}

} // namespace dunzou::ui
