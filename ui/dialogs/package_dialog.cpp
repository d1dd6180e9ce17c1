#include "ui/dialogs/package_dialog.h"

#include "solver/text/language.h"
#include "ui/dialogs/prompts.h"
#include "ui/render/stills.h"
#include "ui/widgets/helpers.h"

#include <QDir>
#include <QFormLayout>
#include <QSettings>

namespace dunzou::ui {
namespace {

constexpr const char* judgeSetting = "package/judge";

enum OwnCases { LeftOut, Samples, Secrets, ShownIsSample };

} // namespace

PackageDialog::PackageDialog(QWidget* parent, const Document& document, const FileState& file,
                             Format suggested)
    : QDialog(parent), document_(document), file_(file),
      seed_(numberField("seed", tr("Seed"), std::numeric_limits<int>::max())),
      report_(plainLabel("packageReport")) {
    setWindowTitle(tr("Export Package"));
    problem_->choose(suggested);
    judge_->setObjectName("judgeSystem");
    for (const JudgeSystem& judge : allJudgeSystems())
        judge_->addItem(judge.title, judge.id);
    judge_->setCurrentIndex(std::max(judge_->findData(QSettings().value(judgeSetting)), 0));
    for (const auto& [name, language] :
         {std::pair{"English", ""}, {"简体中文", "zh_CN"}, {"繁體中文", "zh_TW"}})
        language_->addItem(name, language);
    language_->setCurrentIndex(std::max(language_->findData(installedTranslation()), 0));
    ownCases_->setObjectName("ownCases");
    ownCases_->addItems({tr("Leave out"), tr("Add as samples"), tr("Add as secret tests")});
    if (document.caseCount() > 1)
        ownCases_->addItem(tr("The one shown as the sample, the rest as secret tests"));
    seed_->setValue(1);
    report_->setAlignment(Qt::AlignTop);
    report_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    report_->setContentsMargins(0, 8, 0, 8);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* start = buttons->addButton(tr("Export…"), QDialogButtonBox::ActionRole);
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Problem:"), problem_);
    form->addRow(tr("&Judge:"), judge_);
    form->addRow(tr("S&tatement:"), language_);
    form->addRow(tr("This file's c&ases:"), ownCases_);
    form->addRow(tr("S&eed:"), seed_);
    form->addRow(report_);
    form->addRow(buttons);
    start->setDefault(true);
    setMinimumWidth(560);

    connect(start, &QPushButton::clicked, this, &PackageDialog::write);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    onAnyChange(this, [this] { describeContents(); });
    describeContents();
}

void PackageDialog::describeContents() {
    report_->setText(
        tr("The package holds tests on which every known mistake fails, and as far as the judge takes them, "
           "a checker, a validator, solutions and a draft statement."));
}

PackageRequest PackageDialog::request() const {
    PackageRequest request{&problem_->problem(), &allJudgeSystems()[judge_->currentIndex()],
                           static_cast<std::uint64_t>(seed_->value()), language_->currentData().toString()};
    request.drawSample = drawSample;
    const int use = ownCases_->currentIndex();
    for (int index = 0; use != LeftOut && index < document_.caseCount(); ++index) {
        const bool isSample = use == Samples || (use == ShownIsSample && index == document_.currentIndex());
        (isSample ? request.samples : request.secrets).push_back(document_.cases()[index]);
    }
    return request;
}

void PackageDialog::write() {
    const PackageRequest wanted = request();
    const Destination zip = askWhereToExport(this, file_, tr("Package"), "zip", wanted.problem->id());
    QString report;
    const auto build = [&](const std::stop_token& stop, const Progress&) {
        try {
            const Package package = buildPackage(wanted, stop);
            writePackage(package, zip, stop);
            report = tr("Written to %1.").arg(QDir::toNativeSeparators(zip.path)) + "\n\n" +
                     describeSteps(package, *wanted.judge).trimmed();
        } catch (const Diagnostic& refusal) {
            report = tr("No package was made: %1.").arg(refusal.message);
        } catch (const WriteError& error) {
            report = tr("No package was made: %1.").arg(error.message());
        }
    };
    if (zip.path.isEmpty() || !runWithProgress(this, tr("Generating…"), build))
        return;
    QSettings().setValue(judgeSetting, wanted.judge->id);
    report_->setText(report);
    layout()->activate();
    resize(width(), heightForWidth(width()));
}

} // namespace dunzou::ui
