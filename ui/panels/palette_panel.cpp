#include "ui/panels/palette_panel.h"

#include "ui/render/icons.h"
#include "ui/render/pieces.h"
#include "ui/widgets/helpers.h"

#include <QGridLayout>

namespace dunzou::ui {
namespace {

/// A tower's row: its name on the left, and its range and damage in two columns on the right.
void addFigures(QToolButton* button, QLabel* range, QLabel* damage) {
    auto* layout = new QHBoxLayout(button);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addStretch();
    for (QLabel* figure : {range, damage}) {
        figure->setAlignment(Qt::AlignCenter);
        figure->setFixedWidth(44);
        figure->setAttribute(Qt::WA_TransparentForMouseEvents);
        layout->addWidget(figure);
    }
}

QLabel* heading(const QString& text, int width = 0) {
    auto* label = new QLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * 0.85);
    label->setFont(font);
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setContentsMargins(width == 0 ? 4 : 0, 4, 0, 0);
    if (width > 0) {
        label->setFixedWidth(width);
        label->setAlignment(Qt::AlignCenter);
    }
    return label;
}

} // namespace

PalettePanel::PalettePanel(Workspace& workspace) : workspace_(workspace) {
    auto* basics = new QGridLayout;
    basics->addWidget(addPiece(Cell::Wall, Qt::Key_W), 0, 0);
    basics->addWidget(addPiece(Cell::Floor, Qt::Key_0), 0, 1);
    basics->addWidget(addEntry({Brush::Type::Start}, drawnIcon(drawStart), tr("Start"), Qt::Key_S), 1, 0);
    basics->addWidget(addEntry({Brush::Type::Goal}, drawnIcon(drawGoal), tr("Goal"), Qt::Key_G), 1, 1);

    auto* towerHeadings = new QHBoxLayout;
    towerHeadings->addWidget(heading(tr("Towers")), 1);
    towerHeadings->addWidget(heading(tr("range"), 44));
    towerHeadings->addWidget(heading(tr("damage"), 44));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 2, 4, 2);
    layout->setSpacing(0);
    layout->addLayout(basics);
    layout->addLayout(towerHeadings);
    for (Kind kind = 0; kind < kindCount; ++kind) {
        QToolButton* button = addPiece(tower(kind), QKeySequence(QString("Shift+") + symbolOf(tower(kind))));
        addFigures(button, plainLabel("range"), plainLabel("damage"));
        layout->addWidget(button);
    }

    layout->addWidget(heading(tr("Monsters, by HP")));
    auto* monsters = new QHBoxLayout;
    for (int hitPoints = 1; hitPoints <= maxHitPoints; ++hitPoints) {
        QToolButton* button = addPiece(monster(hitPoints), QKeySequence(QString::number(hitPoints)));
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        button->setMinimumWidth(24);
        monsters->addWidget(button);
    }
    layout->addLayout(monsters);
    layout->addStretch();

    connect(&workspace.document, &Document::interrupted, this, &PalettePanel::showTowers);
    connect(&workspace.state, &ToolState::changed, this, &PalettePanel::showBrush);
    showTowers();
    showBrush();
}

QToolButton* PalettePanel::addEntry(Brush brush, const QIcon& icon, const QString& text,
                                    const QKeySequence& key) {
    QAction* action = makeAction(this, "brush-" + key.toString(), text, {key},
                                 [this, brush] { workspace_.state.setBrush(brush); });
    action->setIcon(icon);
    action->setCheckable(true);
    group_.addAction(action);
    QToolButton* button = buttonFor(action);
    button->setIconSize({22, 22});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setFixedHeight(27);
    entries_.push_back({brush, action, button});
    return button;
}

QToolButton* PalettePanel::addPiece(Cell cell, const QKeySequence& key) {
    return addEntry({Brush::Type::Piece, cell}, pieceIcon(cell), Text::cellName({}, cell), key);
}

void PalettePanel::showTowers() {
    const Rules& rules = workspace_.document.map().rules;
    for (const auto& [brush, action, button] : entries_) {
        if (!isTower(brush.cell))
            continue;
        const auto& kind = rules.towers[kindOf(brush.cell)];
        action->setVisible(kind.has_value());
        button->setVisible(kind.has_value());
        if (!kind)
            continue;
        const QString name = Text::cellName(rules, brush.cell);
        const QString description =
            tr("%1: range %2, damage %3, %4")
                .arg(name, QString::number(kind->range), QString::number(kind->damage),
                     kind->blocks ? tr("blocks the way") : tr("can be walked on"));
        const QString shown = fontMetrics().elidedText(name, Qt::ElideRight, 105).replace('&', "&&");
        action->setText(shown);
        action->setToolTip(
            plainToolTip(description + " (" + action->shortcut().toString(QKeySequence::NativeText) + ')'));
        button->setAccessibleName(description);
        button->findChild<QLabel*>("range")->setNum(kind->range);
        button->findChild<QLabel*>("damage")->setNum(kind->damage);
    }
}

void PalettePanel::showBrush() {
    std::ranges::find(entries_, workspace_.state.brush(), &Entry::brush)->action->setChecked(true);
}

} // namespace dunzou::ui
