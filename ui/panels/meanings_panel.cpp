#include "ui/panels/meanings_panel.h"

#include "solver/io/foreign/level_source.h"
#include "ui/dialogs/piece_dialog.h"
#include "ui/dialogs/prompts.h"
#include "ui/panels/link_row.h"
#include "ui/widgets/helpers.h"

#include <QHeaderView>
#include <QVBoxLayout>

namespace dunzou::ui {

namespace {

using Role = Meaning::Role;

} // namespace

MeaningsPanel::MeaningsPanel(Workspace& workspace)
    : workspace_(workspace), advice_(plainLabel("meaningsAdvice")),
      table_(rowList("meaningList", tr("Symbols and their meanings"), &model_)),
      layersHeading_(faintLabel(tr("Layers that count"))) {
    setUpTable();
    menu_->setObjectName("meaningMenu");
    choose_->setText(tr("Selected Rows Mean"));
    choose_->setMenu(menu_);
    confirm_->setObjectName("confirmGuesses");
    confirm_->setText(tr("Confirm the Guesses"));
    layers_->setObjectName("layerList");
    layers_->setAccessibleName(layersHeading_->text());
    layers_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(advice_);
    layout->addWidget(confirm_);
    layout->addWidget(table_, 1);
    layout->addWidget(choose_);
    layout->addWidget(layersHeading_);
    layout->addWidget(layers_);
    layout->addWidget(new LinkRow(workspace.document));
    layout->addStretch();

    connect(confirm_, &QPushButton::clicked, this, [this] {
        Level level = workspace_.document.map();
        level.source = sourceWith(importOf(level)->confirmed(), level);
        workspace_.document.edit(confirm_->text(), std::move(level));
    });
    connect(menu_, &QMenu::aboutToShow, this, &MeaningsPanel::fillMenu);
    connect(&workspace.document, &Document::interrupted, this, &MeaningsPanel::refresh);
    connect(&workspace.overlays.artLoader(), &ArtLoader::changed, this, &MeaningsPanel::refresh,
            Qt::QueuedConnection);
    connect(&workspace.state, &ToolState::changed, this, &MeaningsPanel::followMapSelection);
    // Later, because the change fills the list anew.
    connect(layers_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        QTimer::singleShot(0, this, [this, name = item->text(), counts = item->checkState() == Qt::Checked] {
            Meanings meanings = workspace_.document.import()->meanings;
            meanings.ofLayers[name] = counts;
            apply(tr("Choose Layers"), std::move(meanings), workspace_.document.map().legend);
        });
    });
}

void MeaningsPanel::setUpTable() {
    constexpr int pictureSide = 24;
    table_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    table_->setIconSize({pictureSide, pictureSide});
    table_->verticalHeader()->setDefaultSectionSize(std::max(pictureSide, fontMetrics().height()) + 4);
    QHeaderView* header = table_->horizontalHeader();
    header->show();
    header->setHighlightSections(false);
    header->setStretchLastSection(false);
    header->setSectionResizeMode(QHeaderView::Stretch);
    header->setSectionResizeMode(TokenListModel::CountColumn, QHeaderView::ResizeToContents);
    table_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(table_, &QWidget::customContextMenuRequested, this,
            [this] { popUpMenu(table_->currentIndex()); });
    connect(table_, &QTableView::activated, this, &MeaningsPanel::popUpMenu);
    connect(table_, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (index.column() == TokenListModel::MeaningColumn &&
            QGuiApplication::keyboardModifiers() == Qt::NoModifier)
            popUpMenu(index);
    });
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &MeaningsPanel::markSelected);
}

void MeaningsPanel::refresh() {
    const Document& document = workspace_.document;
    model_.show(document.import(), document.map().legend, workspace_.overlays.art());
    for (QWidget* part :
         std::initializer_list<QWidget*>{advice_, confirm_, table_, choose_, layersHeading_, layers_})
        part->setVisible(document.import() != nullptr);
    if (!document.import())
        return;
    advice_->setText(advice());
    // It stays in place once it is used, so that the rows do not move under the pointer.
    confirm_->setEnabled(document.isProvisional() && document.import()->firstUnknown() == nullptr);
    showLayers(*document.import());
    table_->setEnabled(document.importFits());
    layers_->setEnabled(document.importFits());
    choose_->setEnabled(document.importFits() && table_->selectionModel()->hasSelection());
    if (!document.importFits())
        table_->clearSelection();
}

QString MeaningsPanel::advice() const {
    const Import& import = *workspace_.document.import();
    const Level& map = workspace_.document.map();
    if (!workspace_.document.importFits())
        return tr("Meanings can be changed only while the level has the file's size.");
    if (const Token* unknown = import.firstUnknown())
        return tr("There is no answer yet: %1. Click “No meaning” to give each such row one.")
            .arg(unknown->whyUnknown);
    const bool guessesStart = import.guessesEnd(map, Role::Start);
    const bool guessesGoal = import.guessesEnd(map, Role::Goal);
    const QString ends = guessesStart && guessesGoal
                             ? tr("The file has no start or goal, so drag those shown.")
                         : guessesStart ? tr("The file has no start, so drag the one shown.")
                         : guessesGoal  ? tr("The file has no goal, so drag the one shown.")
                                        : QString();
    const QString rows =
        import.doubtfulTokens.empty()
            ? tr("Click a meaning to change it.")
            : tr("The file does not say what the tinted rows mean. Click a meaning to change it.");
    return rows + ' ' + ends;
}

void MeaningsPanel::showLayers(const Import& import) {
    constexpr int mostInView = 4;
    const QSignalBlocker quiet(layers_);
    const auto count = static_cast<int>(import.source->layers.size());
    while (layers_->count() > count)
        delete layers_->takeItem(0);
    for (int row = 0; row < count; ++row) {
        // From the top down, as Tiled lists them.
        const ForeignMap::Layer& layer = import.source->layers[count - 1 - row];
        QListWidgetItem* item = row < layers_->count() ? layers_->item(row) : new QListWidgetItem(layers_);
        item->setText(layer.name());
        item->setCheckState(import.meanings.counts(layer) ? Qt::Checked : Qt::Unchecked);
    }
    const bool hasChoice =
        count > 1 || (count == 1 && !import.meanings.counts(import.source->layers.front()));
    layersHeading_->setVisible(hasChoice);
    layers_->setVisible(hasChoice);
    layers_->setFixedHeight(std::min(count, mostInView) * layers_->sizeHintForRow(0) +
                            2 * layers_->frameWidth() + 2);
}

std::vector<Token::Index> MeaningsPanel::selectedTokens() const {
    std::vector<Token::Index> tokens;
    for (const QModelIndex& row : table_->selectionModel()->selectedRows())
        tokens.push_back(model_.tokens()[row.row()]);
    return tokens;
}

void MeaningsPanel::followMapSelection() {
    constexpr std::size_t mostCells = 10'000;
    const QRect area = workspace_.state.selection();
    if (std::exchange(mapSelection_, area) == area || area.isEmpty() || sizeOf(area).area() > mostCells ||
        !isVisible() || !workspace_.document.importFits())
        return;
    std::set<Token::Index> topmost;
    for (const Position offset : Positions(sizeOf(area)))
        topmost.insert(workspace_.document.import()->tokensAt(offset + positionOf(area.topLeft())).front());
    QItemSelection rows;
    for (int row = 0; row < model_.rowCount(); ++row) {
        if (topmost.contains(model_.tokens()[row]))
            rows.select(model_.index(row, 0), model_.index(row, TokenListModel::MeaningColumn));
    }
    table_->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    table_->scrollTo(rows.value(0).topLeft());
}

void MeaningsPanel::markSelected() {
    const std::vector<Token::Index> tokens = selectedTokens();
    choose_->setEnabled(!tokens.empty());
    marker_.cancel();
    workspace_.overlays.setMarks(Overlays::MarkOwner::Meanings, {});
    if (tokens.empty())
        return;
    marker_.start([this, tokens, import = workspace_.document.import()](const Job& job) {
        std::vector<Mark> marks;
        for (const Position at : import->cellsOf({tokens.begin(), tokens.end()}, mostMarks))
            marks.push_back({at, Mark::Style::Tint});
        job.post([this, import, marks] {
            if (import == workspace_.document.import())
                workspace_.overlays.setMarks(Overlays::MarkOwner::Meanings, marks);
        });
    });
}

void MeaningsPanel::hideEvent(QHideEvent* /*event*/) {
    table_->clearSelection();
}

void MeaningsPanel::fillMenu() {
    const Legend legend = workspace_.document.map().legend;
    qDeleteAll(menu_->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu_->clear();
    const auto offer = [&](QMenu* menu, Meaning meaning) {
        menu->addAction(iconOf(meaning, legend), nameOf(meaning, legend).replace('&', "&&"), this,
                        [=, this] { giveMeaning(meaning, legend); });
    };
    const std::optional<Symbol> wall = legend.wall();
    offer(menu_, {.symbol = legend.floor()});
    if (wall)
        offer(menu_, {.symbol = *wall});
    offer(menu_, {Role::Start});
    offer(menu_, {Role::Goal});
    if (workspace_.document.import()->source->kind == ForeignMap::Kind::Tiled)
        offer(menu_, {Role::Nothing});
    menu_->addSeparator();
    QMenu* pieces = menu_->addMenu(tr("Piece"));
    for (const auto& [symbol, piece] : legend.pieces()) {
        if (symbol != legend.floor() && symbol != wall)
            offer(pieces, {.symbol = symbol});
    }
    pieces->setEnabled(!pieces->isEmpty());
    QMenu* presets = menu_->addMenu(tr("New Piece"));
    for (const PiecePreset& preset : piecePresets()) {
        presets->addAction(preset.icon(), preset.title + "…", this, [=, this] {
            if (const auto added = askForNewPiece(this, legend.pieces(), preset))
                giveMeaning({.symbol = added->symbol}, legend.with(added->symbol, added->piece));
        });
    }
}

void MeaningsPanel::popUpMenu(const QModelIndex& row) {
    if (table_->selectionModel()->hasSelection() && !menu_->isVisible())
        menu_->popup(table_->viewport()->mapToGlobal(
            table_->visualRect(row.siblingAtColumn(TokenListModel::MeaningColumn)).bottomLeft()));
}

void MeaningsPanel::giveMeaning(Meaning meaning, const Legend& legend) {
    const Import& import = *workspace_.document.import();
    Meanings meanings = import.meanings;
    for (const Token::Index token : selectedTokens()) {
        const QString& identity = import.source->tokens[token].identity;
        meanings.ofTokens[identity] = meaning;
        meanings.chosen.insert(identity);
    }
    apply(tr("Change Meaning"), std::move(meanings), legend);
}

void MeaningsPanel::apply(const QString& name, Meanings meanings, const Legend& legend) {
    Document& document = workspace_.document;
    const LevelPointer edited = document.cases()[document.currentIndex()];
    meanings.legend = legend;
    LevelPointer level;
    const auto reread = [&](const std::stop_token& stop, const Progress&) {
        level = std::make_shared<const Level>(
            withEditsKept(*edited, sourceWith(Import(importOf(*edited)->source, meanings, stop), *edited)));
    };
    if (document.importFits() && runWithProgress(this, name, reread))
        document.reinterpret(name, {{document.currentIndex(), level}});
    else
        refresh();
}

} // namespace dunzou::ui
