#pragma once

#include <QAction>
#include <QLabel>
#include <QTableView>
#include <QToolButton>

/// Small builders that give the window's parts one look.
namespace dunzou::ui {

/// Wraps words, and never takes its text for markup, since that may come from a file.
[[nodiscard]] QLabel* plainLabel(const QString& objectName = {});
[[nodiscard]] QString plainToolTip(const QString& text);

/// `name` is the action's object name, and its icon's if there is such an icon. The tooltip shows the key.
QAction* makeAction(QWidget* owner, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                    const std::function<void()>& trigger);
[[nodiscard]] QToolButton* buttonFor(QAction* action);

/// A plain list of rows of one height, which stays quick with very many of them.
[[nodiscard]] QTableView* rowList(const QString& objectName, const QString& accessibleName,
                                  QAbstractItemModel* model);
/// Calls `choose(row)` on a click, on Enter, and when the keyboard moves to a row.
void onRowChosen(QTableView* list, const std::function<void(int row)>& choose);

/// Lets a panel be smaller than its content.
[[nodiscard]] QWidget* scrollable(QWidget* content);

} // namespace dunzou::ui
