#pragma once

#include "solver/judge/generate.h"
#include "ui/canvas/thumbnail.h"
#include "ui/dialogs/size_fields.h"
#include "ui/widgets/format_chooser.h"
#include "ui/widgets/target_fields.h"
#include "ui/work/worker.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>

namespace dunzou::ui {

/// Asks for a style, a size, any targets and a seed, and previews the first case.
class GenerateDialog : public QDialog {
    Q_OBJECT

public:
    /// Results of `exec`, beside Rejected.
    enum Use { Open = QDialog::Accepted, Add, TestSet };

    /// The ruleset is for a custom map.
    GenerateDialog(QWidget* parent, Format suggested, Ruleset ruleset);

    [[nodiscard]] Recipe recipe() const;
    [[nodiscard]] Random random() const { return Random(seed_->value()); }

signals:
    void previewed();

private:
    void refresh();
    void showNoPreview(const QString& reason);

    QFormLayout* form_ = new QFormLayout(this);
    Ruleset ruleset_;
    FormatChooser* judge_ = new FormatChooser(FormatChooser::Offer::ProblemsOrCustom);
    QComboBox* style_ = new QComboBox;
    std::optional<SizeFields> size_;
    TargetFields* targets_ = new TargetFields;
    QSpinBox* cases_ = new QSpinBox;
    QSpinBox* seed_ = new QSpinBox;
    Thumbnail* preview_ = new Thumbnail;
    QLabel* caption_;
    QList<QPushButton*> needRecipe_;
    QPushButton* testSet_;
    Worker worker_{[this](const QString& reason) { showNoPreview(reason); }};
};

} // namespace dunzou::ui
