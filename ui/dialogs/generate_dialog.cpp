#include "ui/dialogs/generate_dialog.h"

#include "solver/io/formats/format.h"
#include "solver/text/verdict_text.h"
#include "ui/dialogs/prompts.h"
#include "ui/document/uses.h"
#include "ui/solving/analysis.h"
#include "ui/widgets/helpers.h"

#include <QPushButton>

namespace dunzou::ui {

GenerateDialog::GenerateDialog(QWidget* parent, Format suggested, Ruleset ruleset)
    : QDialog(parent), ruleset_(std::move(ruleset)), caption_(plainLabel("caption")) {
    setWindowTitle(tr("Generate"));
    judge_->choose(suggested);
    style_->setObjectName("style");
    for (const StyleInfo& style : allStyles())
        style_->addItem(style.title());
    cases_->setObjectName("cases");
    cases_->setRange(1, maxCases);
    seed_->setRange(0, std::numeric_limits<int>::max());
    seed_->setValue(1);
    preview_->setMinimumSize(480, 280);

    form_->addRow(tr("&Problem:"), judge_);
    form_->addRow(tr("&Style:"), style_);
    size_.emplace(form_, Size{21, 35});
    form_->addRow(tr("Targets:"), targets_);
    targets_->setTargets({}, {8, 60});
    form_->addRow(tr("C&ases:"), cases_);
    form_->addRow(tr("S&eed:"), seed_);
    form_->addRow(preview_);
    form_->addRow(caption_);
    needRecipe_ << addButtons(this, form_, tr("Open"));
    const auto addUse = [this](const QString& text, Use use) {
        QPushButton* button = findChild<QDialogButtonBox*>()->addButton(text, QDialogButtonBox::ActionRole);
        connect(button, &QPushButton::clicked, this, [=, this] { done(use); });
        return button;
    };
    needRecipe_ << addUse(tr("Add to This File"), Add);
    testSet_ = addUse(tr("Write Test Set…"), TestSet);
    testSet_->setToolTip(tr("Every style, and a test aimed at each known mistake"));

    const auto suitProblem = [this] {
        const Problem* problem = judge_->format()->problem();
        size_->suit(problem);
        cases_->setMaximum(problem != nullptr && problem->count == Problem::Count::One ? 1 : maxCases);
        testSet_->setEnabled(problem != nullptr);
    };
    suitProblem();
    connect(judge_, &QComboBox::currentIndexChanged, this, suitProblem);
    size_->onChange([this] { refresh(); });
    connect(targets_, &TargetFields::edited, this, &GenerateDialog::refresh);
    for (QComboBox* field : std::initializer_list<QComboBox*>{judge_, style_})
        connect(field, &QComboBox::currentIndexChanged, this, &GenerateDialog::refresh);
    for (QSpinBox* field : {cases_, seed_})
        connect(field, &QSpinBox::valueChanged, this, &GenerateDialog::refresh);
    refresh();
}

Recipe GenerateDialog::recipe() const {
    const Style style = allStyles()[style_->currentIndex()].style;
    const bool choosesOwnSize = style == Style::Aimed || style == Style::Extremes;
    return {.problem = judge_->format()->problem(),
            .style = style,
            .size = choosesOwnSize ? std::nullopt : std::optional(size_->value()),
            .cases = cases_->value(),
            .targets = targets_->targets(),
            .ruleset = ruleset_};
}

void GenerateDialog::showNoPreview(const QString& reason) {
    preview_->setPicture({});
    caption_->setText(reason);
    emit previewed();
}

void GenerateDialog::refresh() {
    Recipe first = recipe();
    size_->setEnabled(first.size.has_value());
    const auto obstacle = whyImpossible(first);
    for (QPushButton* button : needRecipe_)
        button->setEnabled(!obstacle);
    if (obstacle) {
        worker_.cancel();
        showNoPreview(*obstacle);
        return;
    }
    first.cases = 1;
    if (!first.targets.isEmpty())
        caption_->setText(tr("Tuning…"));
    worker_.start([this, first, format = judge_->format(), seeded = random()](const Job& job) mutable {
        const Cases cases = generate(first, seeded, job.stop());
        job.post([this, analysis = analyse(cases.front(), job.stop()), misfits = findMisfits(cases, format)] {
            preview_->setPicture(analysis.picture());
            caption_->setText(tr("First case: %1").arg(inWords(analysis.answer, *analysis.map)) +
                              (misfits.empty() ? QString() : " — " + misfits.front().message));
            emit previewed();
        });
    });
}

} // namespace dunzou::ui
