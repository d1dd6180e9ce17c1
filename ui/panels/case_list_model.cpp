#include "ui/panels/case_list_model.h"

#include "solver/io/foreign/level_source.h"
#include "ui/document/uses.h"
#include "ui/widgets/helpers.h"

namespace dunzou::ui {

CaseListModel::CaseListModel(Workspace& workspace) : workspace_(workspace) {
    connect(&workspace.document, &Document::casesAboutToBeSpliced, this, &CaseListModel::beginResetModel);
    connect(&workspace.document, &Document::casesSpliced, this, &CaseListModel::endResetModel);
    // Not the names, or a view would put the old one back over what is being typed.
    const auto announce = [this] {
        emit dataChanged(index(0, DamageColumn), index(rowCount() - 1, StepsColumn));
    };
    connect(&workspace.answers, &Answers::changed, this, announce);
    connect(&workspace.softLockCounts, &SoftLockCounts::changed, this, announce);
}

int CaseListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : workspace_.answers.count();
}

int CaseListModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant CaseListModel::data(const QModelIndex& index, int role) const {
    const int row = index.row();
    const bool isName = index.column() == NameColumn;
    switch (role) {
    case Qt::DisplayRole: return isName ? titleOf(row) : figureAt(index);
    case Qt::EditRole: return QString::fromStdString(workspace_.answers[row].level->name);
    case Qt::ToolTipRole:
        return plainToolTip(
            (titleOf(row) + '\n' + answerOf(row) + '\n' + (warningOf(row) + ' ' + changeOf(row)).trimmed())
                .trimmed());
    case Qt::TextAlignmentRole: return headerData(index.column(), Qt::Horizontal, role);
    case Qt::AccessibleDescriptionRole: return (answerOf(row) + ' ' + warningOf(row)).trimmed();
    case WarningRole: return warningOf(row);
    case AnswerRole: return answerOf(row);
    case ChangeRole: return changeOf(row);
    default: return {};
    }
}

namespace {

QString capitalised(const QString& word) {
    return word.left(1).toUpper() + word.mid(1);
}

} // namespace

QVariant CaseListModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return QStringList{workspace_.file.isForJudge() ? tr("Case") : tr("Level"), tr("Damage"),
                           capitalised(Text::nameOf(workspace_.document.cases().front()->rules.unit)),
                           tr("Steps")}
            .value(section);
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue(Qt::AlignVCenter |
                                   (section == NameColumn ? Qt::AlignLeft : Qt::AlignRight));
    return {};
}

QString CaseListModel::titleOf(int row) const {
    const Level& map = *workspace_.answers[row].level;
    return QString::number(row + 1) + "  " + (map.name.empty() ? Text::of(map.size()) : Text::name(map.name));
}

QString CaseListModel::answerOf(int row) const {
    workspace_.answers.request(row);
    const Answers::Entry& entry = workspace_.answers[row];
    if (entry.answer)
        return qualified(inWords(*entry.answer, *entry.level), isProvisional(*entry.level));
    return entry.failed ? tr("Failed") : "…";
}

QString CaseListModel::changeOf(int row) const {
    const Answers::Entry& entry = workspace_.answers[row];
    if (!entry.hasMoved())
        return {};
    if (entry.isSolved() && entry.earlierAnswer->status == Status::Solved)
        return Text::ofChange(entry.answer->score - entry.earlierAnswer->score, entry.level->rules.unit);
    const QString earlier = inWords(*entry.earlierAnswer, *entry.level);
    return earlier == answerOf(row) ? QString() : tr("was: %1").arg(earlier);
}

QString CaseListModel::warningOf(int row) const {
    return workspace_.file.isForJudge()
               ? QString()
               : softLockWarning(workspace_.softLockCounts.of(workspace_.answers[row].level).value_or(0));
}

QString CaseListModel::figureAt(const QModelIndex& index) const {
    workspace_.answers.request(index.row());
    const Answers::Entry& entry = workspace_.answers[index.row()];
    if (!entry.isSolved())
        return entry.answer || entry.failed ? "–" : "…";
    const Score score = entry.answer->score;
    return QString::number(
        std::array{score.damage, score.seconds, entry.steps}[index.column() - DamageColumn]);
}

Qt::ItemFlags CaseListModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index) |
           (index.column() == NameColumn ? Qt::ItemIsEditable | Qt::ItemIsDragEnabled : Qt::NoItemFlags);
}

bool CaseListModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    workspace_.document.setCurrentIndex(index.row());
    Level renamed = workspace_.document.map();
    renamed.name = value.toString().trimmed().toStdString();
    workspace_.document.edit(tr("Rename"), std::move(renamed));
    return true;
}

} // namespace dunzou::ui
