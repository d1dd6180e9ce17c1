#include "ui/panels/case_list_model.h"

#include "solver/text/verdict_text.h"
#include "ui/widgets/helpers.h"

namespace dunzou::ui {

CaseListModel::CaseListModel(Workspace& workspace)
    : workspace_(workspace), answers_(workspace.document.caseCount()) {
    const Document* document = &workspace.document;
    batching_.setSingleShot(true);
    connect(&batching_, &QTimer::timeout, this, &CaseListModel::solveWanted);
    connect(document, &Document::casesAboutToBeSpliced, this, &CaseListModel::beginResetModel);
    connect(document, &Document::casesSpliced, this, [this](int first, int removed, int inserted) {
        worker_.cancel();
        wanted_.clear();
        failed_.clear();
        const auto begin = answers_.begin() + first;
        answers_.insert(answers_.erase(begin, begin + removed), inserted, std::nullopt);
        endResetModel();
    });
    connect(document, &Document::casesEdited, this, [this](const std::map<int, LevelPointer>& before) {
        for (const auto& [row, map] : before) {
            failed_.erase(row);
            setAnswer(row, std::nullopt);
        }
    });
    connect(document, &Document::casesChanged, this, &CaseListModel::takeLiveAnswer);
    connect(&workspace.solver, &LiveSolver::solved, this, &CaseListModel::takeLiveAnswer);
    connect(&workspace.solver, &LiveSolver::failed, this,
            [=, this] { markFailed(document->currentIndex()); });
}

int CaseListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(answers_.size());
}

int CaseListModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant CaseListModel::data(const QModelIndex& index, int role) const {
    const Level& map = *workspace_.document.cases()[index.row()];
    const auto title = [&] {
        const QString name = map.name.empty() ? Text::of(map.size()) : Text::name(map.name);
        return QString::number(index.row() + 1) + "  " + name;
    };
    const std::optional<Answer>& answer = answers_[index.row()];
    switch (role) {
    case Qt::DisplayRole: return index.column() == NameColumn ? title() : answerText(index.row());
    case Qt::EditRole: return QString::fromStdString(map.name);
    case Qt::ToolTipRole: return plainToolTip(title() + (answer ? '\n' + headline(*answer) : QString()));
    case Qt::TextAlignmentRole:
        return QVariant::fromValue(Qt::AlignVCenter |
                                   (index.column() == NameColumn ? Qt::AlignLeft : Qt::AlignRight));
    default: return {};
    }
}

QString CaseListModel::answerText(int row) const {
    if (const std::optional<Answer>& answer = answers_[row]) {
        return answer->status == Status::Solved
                   ? tr("%1 · %2 s").arg(answer->score.damage).arg(answer->score.seconds)
                   : headline(*answer);
    }
    if (failed_.contains(row))
        return tr("Failed");
    if (row != workspace_.document.currentIndex() && wanted_.insert(row).second)
        batching_.start();
    return "…";
}

Qt::ItemFlags CaseListModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index) |
           (index.column() == NameColumn ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool CaseListModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    workspace_.document.setCurrentIndex(index.row());
    Level renamed = workspace_.document.map();
    renamed.name = value.toString().trimmed().toStdString();
    workspace_.document.edit(tr("Rename Case"), std::move(renamed));
    return true;
}

void CaseListModel::solveWanted() {
    std::vector<std::pair<int, LevelPointer>> batch;
    batch.reserve(wanted_.size());
    for (const int row : wanted_)
        batch.emplace_back(row, workspace_.document.cases()[row]);
    worker_.start([this, batch](const Job& job) {
        for (const auto& each : batch) {
            job.post([this, each, answer = Answer::of(solve(*each.second, {job.stop()}))] {
                wanted_.erase(each.first);
                if (workspace_.document.cases()[each.first] == each.second)
                    setAnswer(each.first, answer);
            });
        }
    });
}

void CaseListModel::giveUpOnNext() {
    // Rows are solved in order, so the first that is still wanted is the one that failed.
    if (!wanted_.empty())
        markFailed(wanted_.extract(wanted_.begin()).value());
    batching_.start();
}

void CaseListModel::markFailed(int row) {
    failed_.insert(row);
    setAnswer(row, std::nullopt);
}

void CaseListModel::setAnswer(int row, std::optional<Answer> answer) {
    answers_[row] = answer;
    emit dataChanged(index(row, NameColumn), index(row, AnswerColumn));
}

void CaseListModel::takeLiveAnswer() {
    const int row = workspace_.document.currentIndex();
    if (const Analysis* analysis = workspace_.solver.current();
        analysis && analysis->map == workspace_.document.cases()[row])
        setAnswer(row, analysis->answer);
}

} // namespace dunzou::ui
