#include "ui/dialogs/command_finder.h"

#include "solver/text/text.h"
#include "ui/widgets/helpers.h"

#include <QCoreApplication>
#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QPointer>
#include <QStandardItemModel>
#include <QVBoxLayout>

namespace dunzou::ui {
namespace {

class CommandFinder : public QDialog {
public:
    explicit CommandFinder(QMainWindow* window)
        : QDialog(window), list_(rowList("commands", Text::tr("Commands"), &rows_)) {
        setWindowTitle(Text::tr("Find a Command"));
        resize(600, 380);
        collect(window->menuBar()->actions(), {});
        query_->setAccessibleName(windowTitle());
        query_->setPlaceholderText(Text::tr("Type the name of a command"));
        query_->installEventFilter(this);
        list_->setFocusPolicy(Qt::NoFocus);
        list_->horizontalHeader()->setStretchLastSection(false);
        list_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
        list_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(query_);
        layout->addWidget(list_);

        connect(query_, &QLineEdit::textChanged, this, &CommandFinder::showMatches);
        connect(query_, &QLineEdit::returnPressed, this, &CommandFinder::choose);
        connect(list_, &QTableView::clicked, this, &CommandFinder::choose);
        showMatches({});
    }

    [[nodiscard]] QAction* chosen() const {
        const int row = list_->currentIndex().row();
        return row >= 0 && matches_[row].action && matches_[row].action->isEnabled() ? matches_[row].action
                                                                                     : nullptr;
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        const bool movesInList =
            key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
        if (movesInList)
            QCoreApplication::sendEvent(list_, event);
        return movesInList;
    }

private:
    struct Command {
        QPointer<QAction> action;
        QString name;
        QString menu;
    };

    void collect(const QList<QAction*>& actions, const QString& path) {
        for (QAction* action : actions) {
            if (action->isSeparator() || !action->isVisible())
                continue;
            if (QMenu* menu = QMenu::menuInAction(action)) {
                // Some menus are filled only then.
                emit menu->aboutToShow();
                collect(menu->actions(), path + (path.isEmpty() ? "" : " › ") + nameOf(*action));
            } else {
                commands_.push_back({action, nameOf(*action), path});
            }
        }
    }

    void showMatches(const QString& query) {
        const QStringList words = query.split(' ', Qt::SkipEmptyParts);
        const auto holdsAll = [&](const QString& text) {
            return std::ranges::all_of(
                words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
        };
        // An object name is English in every language.
        matches_ = commands_;
        std::erase_if(matches_, [&](const Command& command) {
            return !command.action ||
                   !holdsAll(command.name + ' ' + command.menu + ' ' + command.action->objectName());
        });
        std::ranges::stable_sort(matches_, std::greater(), [&](const Command& command) {
            return std::tuple(
                command.action->isEnabled(), command.name.compare(query.trimmed(), Qt::CaseInsensitive) == 0,
                command.name.startsWith(query.trimmed(), Qt::CaseInsensitive), holdsAll(command.name));
        });

        rows_.setRowCount(0);
        for (const auto& [action, name, menu] : matches_) {
            const QList<QStandardItem*> row{
                new QStandardItem(name), new QStandardItem(menu),
                new QStandardItem(action->shortcut().toString(QKeySequence::NativeText))};
            row[1]->setForeground(palette().placeholderText());
            for (QStandardItem* item : row)
                item->setEnabled(action->isEnabled());
            rows_.appendRow(row);
        }
        list_->selectRow(0);
    }

    void choose() {
        if (chosen() != nullptr)
            accept();
    }

    std::vector<Command> commands_;
    std::vector<Command> matches_;
    QStandardItemModel rows_{0, 3};
    QLineEdit* query_ = new QLineEdit;
    QTableView* list_;
};

} // namespace

QAction* findCommand(QMainWindow* window) {
    CommandFinder finder(window);
    return finder.exec() == QDialog::Accepted ? finder.chosen() : nullptr;
}

} // namespace dunzou::ui
