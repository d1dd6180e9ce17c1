#include "ui/panels/start_page.h"

#include "ui/widgets/helpers.h"

#include <QVBoxLayout>

namespace dunzou::ui {

StartPage::StartPage() {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 0, 12, 10);
    const auto buttonTo = [this](const QString& action, const QString& text) {
        auto* button = new QPushButton(text);
        button->setObjectName("start-" + action);
        connect(button, &QPushButton::clicked, this, [=, this] { emit chosen(action); });
        return button;
    };
    const auto addJob = [&](const QString& title, const QString& text,
                            std::initializer_list<QPushButton*> buttons) {
        auto* heading = new QLabel(title);
        QFont large = font();
        large.setPointSizeF(large.pointSizeF() * 1.2);
        large.setBold(true);
        heading->setFont(large);
        QLabel* description = plainLabel();
        description->setText(text);
        auto* row = new QHBoxLayout;
        for (QPushButton* button : buttons)
            row->addWidget(button);
        row->addStretch();
        layout->addSpacing(10);
        layout->addWidget(heading);
        layout->addWidget(description);
        layout->addLayout(row);
    };
    addJob(tr("Draw a map"),
           tr("The best route follows every stroke. Try it on the example, or begin afresh."),
           {buttonTo("new", tr("New Map…"))});
    addJob(tr("Check a game's level"),
           tr("Open a map from the Tiled editor, and see how hard it is and where a player can get stuck."),
           {buttonTo("open-tiled", tr("Open a Tiled Map…"))});
    addJob(tr("Solve a judge's input"), tr("See the route and the exact output for a sample or a test file."),
           {buttonTo("open", tr("Open…")), buttonTo("paste", tr("Paste"))});
    addJob(tr("Test my program"), tr("Find a small map on which your solution goes wrong, and see why."),
           {buttonTo("test-program", tr("Choose a Program…"))});

    QLabel* hint = faintLabel(tr("%1 finds any command by its name.")
                                  .arg(QKeySequence("Ctrl+Shift+P").toString(QKeySequence::NativeText)));
    hint->setWordWrap(true);
    layout->addStretch();
    layout->addWidget(hint);
}

} // namespace dunzou::ui
