#pragma once

#include "solver/judge/drafting/interpret.h"
#include "ui/canvas/thumbnail.h"
#include "ui/dialogs/draft_form.h"
#include "ui/widgets/helpers.h"
#include "ui/work/worker.h"

#include <QDialog>
#include <QLineEdit>
#include <QListWidget>

namespace dunzou::ui {

/// Makes a problem file from a pasted sample. It offers the readings that give the sample's output, and shows
/// after each change whether that still comes out. It is
/// accepted only once the file is saved.
class NewProblemDialog : public QDialog {
    Q_OBJECT

public:
    explicit NewProblemDialog(QWidget* parent);

    [[nodiscard]] const QString& savedPath() const { return savedPath_; }
    [[nodiscard]] QString sample() const { return input_->toPlainText(); }

    void accept() override;

signals:
    void checked();

private:
    [[nodiscard]] QLayout* makeSampleColumn();
    [[nodiscard]] ProblemDraft draft() const;
    void readSample();
    void offer(std::vector<Interpretation> readings);
    void choose(int row);
    void check();
    void showVerdict(const QString& text, bool isUsable, const Picture& picture = {});

    QLineEdit* title_ = new QLineEdit;
    QPlainTextEdit* input_;
    QPlainTextEdit* output_;
    std::vector<Interpretation> readings_;
    QLabel* readingsTitle_ = plainLabel("readingsTitle");
    QListWidget* readingList_ = new QListWidget;
    QScrollArea* questions_ = scrollable(new QWidget);
    DraftForm* form_ = nullptr;
    Thumbnail* preview_ = new Thumbnail;
    QLabel* verdict_ = plainLabel("verdict");
    QPushButton* save_ = nullptr;
    QString savedPath_;
    Worker reader_{[this](const QString& reason) { showVerdict(reason, false); }};
    Worker worker_{[this](const QString& reason) { showVerdict(reason, false); }};
};

} // namespace dunzou::ui
