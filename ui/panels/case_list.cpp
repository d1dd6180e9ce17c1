#include "ui/panels/case_list.h"

#include "ui/document/level_data.h"
#include "ui/panels/case_delegate.h"
#include "ui/widgets/helpers.h"

#include <QClipboard>
#include <QDrag>
#include <QDropEvent>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPainter>

#include <numeric>

namespace dunzou::ui {

CaseList::CaseList(Workspace& workspace) : workspace_(workspace), model_(workspace) {
    setUpRowList(this, "caseList", tr("Levels"), &model_);
    setItemDelegate(new CaseDelegate(workspace.document, this));
    verticalHeader()->setDefaultSectionSize(CaseDelegate::rowHeight(fontMetrics()));
    for (int column = CaseListModel::NameColumn + 1; column < CaseListModel::ColumnCount; ++column)
        hideColumn(column);
    setMinimumHeight(2 * CaseDelegate::rowHeight(fontMetrics()));
    setVerticalScrollMode(ScrollPerPixel);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked);
    setDragDropMode(DragDrop);

    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) { workspace_.document.setCurrentIndex(index.row()); });
    connect(&workspace.document, &Document::frameChanged, this, &CaseList::followDocument);
    connect(&workspace.answers, &Answers::changed, viewport(), qOverload<>(&QWidget::update));
    followDocument();
}

void CaseList::followDocument() {
    if (currentIndex().row() != workspace_.document.currentIndex())
        selectRows(workspace_.document.currentIndex(), 1);
    scrollTo(currentIndex());
    viewport()->update();
}

void CaseList::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    scrollTo(currentIndex());
}

void CaseList::selectRows(int first, int count) {
    selectionModel()->setCurrentIndex(model_.index(workspace_.document.currentIndex(), 0),
                                      QItemSelectionModel::NoUpdate);
    selectionModel()->select({model_.index(first, 0), model_.index(first + count - 1, 0)},
                             QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

std::vector<int> CaseList::chosenRows() const {
    std::set<int> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.insert(rows.end(), row);
    }
    return rows.empty() ? std::vector{workspace_.document.currentIndex()}
                        : std::vector(rows.begin(), rows.end());
}

Cases CaseList::chosenCases() const {
    Cases cases;
    for (const int row : chosenRows())
        cases.push_back(workspace_.document.cases()[row]);
    return cases;
}

void CaseList::insertAt(const QString& name, int index, const Cases& cases) {
    if (!cases.empty() && workspace_.sharing.insert(name, index, cases))
        selectRows(index, static_cast<int>(cases.size()));
}

void CaseList::moveChosenTo(int index) {
    Document& document = workspace_.document;
    const std::vector<int> rows = chosenRows();
    const int first = std::min(rows.front(), index);
    std::vector<int> order(std::max(rows.back() + 1, index) - first);
    std::iota(order.begin(), order.end(), first);
    const auto isChosen = [&](int row) { return std::ranges::binary_search(rows, row); };
    const auto gap = order.begin() + (index - first);
    const auto gathered = std::stable_partition(order.begin(), gap, std::not_fn(isChosen));
    std::stable_partition(gap, order.end(), isChosen);
    if (std::ranges::is_sorted(order))
        return;

    Cases moved(order.size());
    std::ranges::transform(order, moved.begin(), [&](int row) { return document.cases()[row]; });
    const int landing = first + static_cast<int>(gathered - order.begin());
    const auto shown = std::ranges::find(order, document.currentIndex());
    document.replaceCases(tr("Reorder"), first, static_cast<int>(order.size()), std::move(moved),
                          shown == order.end() ? landing : first + static_cast<int>(shown - order.begin()));
    selectRows(landing, static_cast<int>(rows.size()));
}

void CaseList::deleteChosen() {
    Document& document = workspace_.document;
    const std::vector<int> rows = chosenRows();
    const int left = document.caseCount() - static_cast<int>(rows.size());
    Cases kept;
    for (int row = rows.front(); row < rows.back(); ++row) {
        if (!std::ranges::binary_search(rows, row))
            kept.push_back(document.cases()[row]);
    }
    if (left > 0)
        document.replaceCases(tr("Delete"), rows.front(), rows.back() - rows.front() + 1, std::move(kept),
                              std::min(rows.front(), left - 1));
}

void CaseList::copyChosen() const {
    QGuiApplication::clipboard()->setMimeData(new LevelData(chosenCases()));
}

bool CaseList::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        for (const auto key :
             {QKeySequence::Cut, QKeySequence::Copy, QKeySequence::Delete, QKeySequence::SelectAll}) {
            if (static_cast<QKeyEvent*>(event)->matches(key))
                event->accept();
        }
    }
    return QTableView::event(event);
}

void CaseList::keyPressEvent(QKeyEvent* event) {
    const bool copies = event->matches(QKeySequence::Copy) || event->matches(QKeySequence::Cut);
    const bool deletes = event->matches(QKeySequence::Delete) || event->matches(QKeySequence::Cut);
    if (copies)
        copyChosen();
    if (deletes)
        deleteChosen();
    if (!copies && !deletes)
        QTableView::keyPressEvent(event);
}

void CaseList::startDrag(Qt::DropActions /*actions*/) {
    auto* drag = new QDrag(this);
    drag->setMimeData(new LevelData(chosenCases()));
    drag->setPixmap(viewport()->grab(visualRect(currentIndex())));
    drag->setHotSpot({-8, -8});
    drag->exec(Qt::CopyAction | Qt::MoveAction);
}

int CaseList::gapAt(QPointF point) const {
    const double rows = (point.y() + verticalOffset()) / verticalHeader()->defaultSectionSize();
    return std::clamp(qRound(rows), 0, model_.rowCount());
}

void CaseList::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasFormat(LevelData::type));
}

void CaseList::dragMoveEvent(QDragMoveEvent* event) {
    QTableView::dragMoveEvent(event); // It scrolls near the edges.
    dropGap_ = gapAt(event->position());
    event->setDropAction(event->source() == this ? Qt::MoveAction : Qt::CopyAction);
    event->accept();
    viewport()->update();
}

void CaseList::dragLeaveEvent(QDragLeaveEvent* event) {
    dropGap_.reset();
    QTableView::dragLeaveEvent(event);
}

void CaseList::dropEvent(QDropEvent* event) {
    const Cases cases = LevelData::levelsIn(*event->mimeData());
    dropGap_.reset();
    stopAutoScroll();
    setState(NoState);
    // No two documents hold the same pointer, since each copies what it is given.
    if (cases == chosenCases())
        moveChosenTo(gapAt(event->position()));
    else
        insertAt(tr("Paste"), gapAt(event->position()), cases);
    event->accept();
    viewport()->update();
}

void CaseList::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (dropGap_) {
        const int y = *dropGap_ * verticalHeader()->defaultSectionSize() - verticalOffset();
        QPainter(viewport()).fillRect(0, std::max(y - 2, 0), viewport()->width(), 3, palette().highlight());
    }
}

} // namespace dunzou::ui
