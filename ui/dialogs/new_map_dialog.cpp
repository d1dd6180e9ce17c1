#include "ui/dialogs/new_map_dialog.h"

#include "solver/judge/legality.h"
#include "solver/rules/transform.h"
#include "ui/dialogs/problem_tree.h"
#include "ui/dialogs/prompts.h"
#include "ui/dialogs/size_fields.h"
#include "ui/document/examples.h"
#include "ui/render/layers.h"
#include "ui/widgets/helpers.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QStackedWidget>

namespace dunzou::ui {
namespace {

QString limitsOf(const Problem& problem) {
    const Range rows = problem.ranges.at("rows");
    const Range columns = problem.ranges.at("columns");
    return Text::tr("The judge allows %1 to %2.")
        .arg(Text::of(Size{static_cast<int>(rows.least), static_cast<int>(columns.least)}),
             Text::of(Size{static_cast<int>(rows.most), static_cast<int>(columns.most)}));
}

QPixmap pictureOf(const LevelPointer& map, QSize size, const QWidget& widget) {
    const double ratio = widget.devicePixelRatioF();
    const Theme& theme = Theme::of(widget.palette());
    const QSizeF cells = areaOf(map->size()).size();
    const double cellSize = wholePixels(
        std::min((size.width() - 4) / cells.width(), (size.height() - 4) / cells.height()), ratio);
    const QSizeF margins = (size - cells * cellSize) / 2;
    QPixmap pixmap(size * ratio);
    pixmap.setDevicePixelRatio(ratio);
    pixmap.fill(theme.backdrop);
    QPainter painter(&pixmap);
    paintAllLayers(
        {painter, theme, QPointF(margins.width(), margins.height()).toPoint(), cellSize, areaOf(map->size())},
        {.map = map});
    return pixmap;
}

/// Offers a blank map and the templates. A search, or its button, puts the judges' problems in their place.
class NewMapDialog : public QDialog {
public:
    explicit NewMapDialog(QWidget* parent) : QDialog(parent) {
        setWindowTitle(Text::tr("New Map"));
        choices_->addWidget(cards_);
        choices_->addWidget(problems_);
        auto* form = new QFormLayout(this);
        form->setFieldGrowthPolicy(QFormLayout::ExpandingFieldsGrow);
        form->addRow(choices_);
        form->addRow(Text::tr("For a &judge:"), makeSearchRow());
        static_cast<QLabel*>(form->itemAt(1, QFormLayout::LabelRole)->widget())->setBuddy(search_);
        size_.emplace(form, Size{15, 20});
        hint_->setMinimumHeight(fontMetrics().height());
        hint_->setForegroundRole(QPalette::PlaceholderText);
        form->addRow(hint_);
        create_ = addButtons(this, form, Text::tr("Create"));
        addCards();
        cards_->setFocus();

        connect(cards_, &QListWidget::currentRowChanged, this, &NewMapDialog::refresh);
        connect(problems_, &QTreeWidget::currentItemChanged, this, &NewMapDialog::refresh);
        for (const QAbstractItemView* view : std::initializer_list<QAbstractItemView*>{cards_, problems_})
            connect(view, &QAbstractItemView::doubleClicked, create_, &QPushButton::click);
        refresh();
    }

    [[nodiscard]] NewMap choice() const {
        if (!showsProblems() && cards_->currentRow() > 0)
            return {*templates_[cards_->currentRow()].map, dunzouFormat()};
        const Format format = showsProblems() ? problems_->problem() : dunzouFormat();
        return {freshMap(size_->value(), format), format};
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        // An arrow key leads from the search field to what it found.
        if (search_->hasFocus() && showsProblems() &&
            (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up))
            problems_->setFocus();
        else
            QDialog::keyPressEvent(event);
    }

private:
    [[nodiscard]] bool showsProblems() const { return choices_->currentWidget() == problems_; }

    QLayout* makeSearchRow() {
        search_->setObjectName("search");
        search_->setPlaceholderText(Text::tr("Search by number, title or mechanic"));
        search_->setClearButtonEnabled(true);
        auto* all = new QPushButton(Text::tr("Show &Problems"));
        all->setObjectName("allProblems");
        all->setCheckable(true);
        all->setAutoDefault(false);
        connect(search_, &QLineEdit::textChanged, this, [=, this](const QString& words) {
            all->setChecked(!words.isEmpty());
            problems_->search(words);
        });
        connect(all, &QPushButton::toggled, this, [this](bool isOn) {
            problems_->search(search_->text());
            choices_->setCurrentIndex(isOn ? 1 : 0);
            refresh();
        });
        auto* row = new QHBoxLayout;
        row->addWidget(search_, 1);
        row->addWidget(all);
        return row;
    }

    void addCards() {
        constexpr QSize picture(164, 112);
        constexpr int perRow = 4;
        const QSize card = picture + QSize(12, fontMetrics().height() + 14);
        templates_.insert(
            templates_.begin(),
            {Text::tr("Blank map"), std::make_shared<const Level>(freshMap({8, 12}, dunzouFormat()))});
        cards_->setObjectName("templates");
        cards_->setAccessibleName(Text::tr("Templates"));
        cards_->setViewMode(QListView::IconMode);
        cards_->setMovement(QListView::Static);
        cards_->setResizeMode(QListView::Adjust);
        cards_->setIconSize(picture);
        cards_->setGridSize(card);
        cards_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        cards_->setMinimumSize(perRow * card.width() + 6, 2 * card.height() + 6);
        for (const auto& [title, map] : templates_) {
            (new QListWidgetItem(pictureOf(map, picture, *this), title, cards_))
                ->setSizeHint(card - QSize(2, 2));
        }
        cards_->setCurrentRow(0);
    }

    void refresh() {
        const Problem* problem = showsProblems() ? problems_->problem() : nullptr;
        const bool isTemplate = !showsProblems() && cards_->currentRow() > 0;
        create_->setEnabled(problem != nullptr || !showsProblems());
        size_->suit(problem);
        size_->setEnabled(!isTemplate);
        hint_->setText(problem != nullptr ? limitsOf(*problem)
                       : isTemplate       ? Text::tr("A finished level of %1, for you to change.")
                                                .arg(Text::of(templates_[cards_->currentRow()].map->size()))
                       : !showsProblems()
                           ? Text::tr("Floor with a start and a goal. You can add any pieces and rules.")
                       : problems_->currentItem() == nullptr
                           ? Text::tr("No problem matches. Judge → New Problem makes one from a sample.")
                           : QString());
    }

    std::vector<Template> templates_ = templates();
    QStackedWidget* choices_ = new QStackedWidget;
    QListWidget* cards_ = new QListWidget;
    ProblemTree* problems_ = new ProblemTree;
    QLineEdit* search_ = new QLineEdit;
    std::optional<SizeFields> size_;
    QLabel* hint_ = plainLabel("hint");
    QPushButton* create_ = nullptr;
};

} // namespace

Level freshMap(Size size, Format format, const Legend& legend) {
    if (const Problem* problem = format->problem())
        return blankCase(*problem, size);
    Level map = Level::blank(size, legend);
    putEndsInCorners(map);
    return map;
}

std::optional<NewMap> askForNewMap(QWidget* parent) {
    NewMapDialog dialog(parent);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.choice()) : std::nullopt;
}

} // namespace dunzou::ui
