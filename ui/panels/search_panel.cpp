#include "ui/panels/search_panel.h"

#include "solver/stress/trace.h"
#include "solver/text/search_text.h"
#include "ui/render/search_layer.h"
#include "ui/widgets/helpers.h"
#include "ui/widgets/program_field.h"

#include <QClipboard>
#include <QFormLayout>
#include <QGuiApplication>
#include <QMenu>

namespace dunzou::ui {
namespace {

/// The program's, or else the earliest of either search.
std::optional<std::pair<int, Position>> firstFault(const Overlays::Searches& searches) {
    std::optional<std::pair<int, Position>> earliest;
    for (const SearchPointer& search : {searches.first, searches.second}) {
        if (search && search->fault &&
            (!earliest || search->fault->step < earliest->first || search->method == Method::Program))
            earliest = {search->fault->step, search->entryOf(search->fault->step).hero.at};
    }
    return earliest;
}

/// What the colours on the map mean.
class ColourKey : public QWidget {
public:
    ColourKey() { setFixedHeight(2 * fontMetrics().height() + 4); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintSearchKey(painter, rect().adjusted(1, 0, 0, 0), Theme::of(palette()), true);
    }
};

} // namespace

SearchPanel::SearchPanel(Workspace& workspace)
    : workspace_(workspace), notes_(plainLabel("searchNotes")), programBox_(makeProgramBox()),
      toFault_(new QPushButton(tr("Go to the First Wrong Label"))) {
    first_->setObjectName("firstSearch");
    second_->setObjectName("secondSearch");
    toFault_->setObjectName("toFault");
    notes_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    second_->addItem(tr("Nothing"));
    for (const Method method : {Method::BreadthFirst, Method::Dijkstra, Method::AStar}) {
        first_->addItem(nameOf(method));
        second_->addItem(nameOf(method));
    }
    second_->addItem(nameOf(Method::Program));

    auto* form = new QFormLayout;
    form->addRow(tr("Search"), first_);
    form->addRow(tr("Beside it"), second_);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(form);
    for (QWidget* part : std::initializer_list<QWidget*>{programBox_, notes_, toFault_, new ColourKey})
        layout->addWidget(part);
    makeQueue(queues_[0], "firstQueue");
    makeQueue(queues_[1], "secondQueue");

    for (const QComboBox* field : {first_, second_})
        connect(field, &QComboBox::currentIndexChanged, this, &SearchPanel::chooseMethods);
    connect(toFault_, &QPushButton::clicked, this, [this] {
        const auto [step, at] = *firstFault(workspace_.searchShow.searches());
        workspace_.playback.seek(step);
        workspace_.state.reveal(at);
    });
    connect(&workspace.searchShow, &SearchShow::changed, this, &SearchPanel::showSearches);
    connect(&workspace.playback, &Playback::changed, this, &SearchPanel::showQueues);
    showSearches();
}

QWidget* SearchPanel::makeProgramBox() {
    auto* box = new QWidget;
    QLabel* hint = plainLabel();
    hint->setText(tr(
        "Have it print “@visit ROW COLUMN LABEL” to standard error for each cell that it takes out of its queue."));
    auto* copy = new QPushButton(tr("Copy That Line"));
    auto* languages = new QMenu(tr("Copy a Line That Traces My Search"), copy);
    languages->setObjectName("visitLines");
    languages->setToolTipsVisible(true);
    for (const auto& [language, name] : {std::pair{Language::C, "C"},
                                         {Language::Cpp, "C++"},
                                         {Language::Java, "Java"},
                                         {Language::Python, "Python"}}) {
        const QString line = lineToPaste(language);
        QAction* action = languages->addAction(name, [line] { QGuiApplication::clipboard()->setText(line); });
        action->setObjectName(QString("copyVisit") + name);
        action->setToolTip(plainToolTip(line));
    }
    copy->setMenu(languages);
    auto* run = new QPushButton(tr("Run"));
    run->setObjectName("runTrace");
    connect(run, &QPushButton::clicked, &workspace_.searchShow, &SearchShow::runProgram);

    auto* grid = new QGridLayout(box);
    grid->setContentsMargins({});
    grid->addWidget(new ProgramField(workspace_.program, "tracedProgram"), 0, 0, 1, 2);
    grid->addWidget(hint, 1, 0, 1, 2);
    grid->addWidget(copy, 2, 0);
    grid->addWidget(run, 2, 1);
    return box;
}

void SearchPanel::makeQueue(Queue& queue, const QString& name) {
    queue.title = faintLabel({});
    queue.lines = new QStringListModel(this);
    QTableView* list = rowList(name, tr("Queue"), queue.lines);
    list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    onRowChosen(list, [this, &queue](int row) {
        if (row < std::ssize(queue.entries))
            workspace_.state.reveal(queue.search->entries[queue.entries[row]].hero.at);
    });
    auto* boxLayout = new QVBoxLayout(queue.box);
    boxLayout->setContentsMargins({});
    boxLayout->setSpacing(2);
    boxLayout->addWidget(queue.title);
    boxLayout->addWidget(list);
    static_cast<QVBoxLayout*>(layout())->addWidget(queue.box, 1);
}

void SearchPanel::chooseMethods() {
    const int beside = second_->currentIndex() - 1;
    workspace_.searchShow.setMethods(static_cast<Method>(first_->currentIndex()),
                                     beside < 0 ? std::nullopt : std::optional(static_cast<Method>(beside)));
}

void SearchPanel::showSearches() {
    const SearchShow& show = workspace_.searchShow;
    const QSignalBlocker quietFirst(first_);
    const QSignalBlocker quietSecond(second_);
    constexpr int mistakenRow = static_cast<int>(Method::Mistaken) + 1;
    if (!show.hasMistaken())
        second_->removeItem(mistakenRow);
    else if (second_->count() == mistakenRow)
        second_->addItem(nameOf(Method::Mistaken));
    first_->setCurrentIndex(static_cast<int>(show.first()));
    second_->setCurrentIndex(show.second() ? static_cast<int>(*show.second()) + 1 : 0);
    QStringList notes = show.programNotes();
    const auto isCutOff = [](const SearchPointer& search) {
        return search && search->end == SearchLog::End::CutOff;
    };
    if (isCutOff(show.searches().first) || isCutOff(show.searches().second))
        notes << tr("A search is followed for at most %L1 steps, and this one goes on.")
                     .arg(SearchLog::mostSteps);
    notes_->setText(notes.join('\n').trimmed());
    notes_->setVisible(!notes.isEmpty());
    programBox_->setVisible(show.second() == Method::Program);
    toFault_->setVisible(firstFault(show.searches()).has_value());
    queues_[1].box->setVisible(show.second() && show.second() != Method::Program);
    showQueues();
}

void SearchPanel::showQueues() {
    showQueue(queues_[0], workspace_.searchShow.searches().first);
    showQueue(queues_[1], workspace_.searchShow.searches().second);
}

void SearchPanel::showQueue(Queue& queue, const SearchPointer& search) const {
    constexpr std::size_t mostListed = 100;
    const int step = search ? static_cast<int>(workspace_.playback.wholeSecond()) : 0;
    if (queue.search == search && queue.step == step)
        return;
    queue.search = search;
    queue.step = step;
    queue.entries = search ? search->queueAt(step) : std::vector<int>();
    const std::size_t waiting = queue.entries.size();
    queue.entries.resize(std::min(waiting, mostListed));
    QStringList lines;
    for (const int entry : queue.entries)
        lines << describeEntry(*search, entry);
    if (waiting > mostListed)
        lines << tr("and %L1 more").arg(waiting - mostListed);
    queue.lines->setStringList(lines);
    queue.title->setText(search ? tr("%1: the queue, next first").arg(nameOf(search->method)) : QString());
}

} // namespace dunzou::ui
