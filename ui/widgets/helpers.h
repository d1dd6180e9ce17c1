#pragma once

#include "solver/io/formats/map_file.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QTableView>
#include <QToolButton>

/// Small builders that give the window's parts one look.
namespace dunzou::ui {

/// Wraps words, and never takes its text for markup, since that may come from a file.
[[nodiscard]] QLabel* plainLabel(const QString& objectName = {});
[[nodiscard]] QString plainToolTip(const QString& text);

/// Makes the field that is being typed in hand over its value, as leaving it would.
void finishTyping();

/// `name` is the action's object name, and its icon's if there is such an icon. The tooltip shows the key.
/// Whatever is being typed counts before `trigger` runs.
QAction* makeAction(QWidget* owner, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                    const std::function<void()>& trigger);
/// Its text without the mnemonic, which Chinese puts in brackets after the word.
[[nodiscard]] QString nameOf(const QAction& action);
/// Gives an action another text, and the tooltip to match.
void retitle(QAction* action, const QString& text);

[[nodiscard]] QToolButton* buttonFor(QAction* action);
/// It has the action's object name, and is shown and enabled whenever the action is.
[[nodiscard]] QPushButton* pushButtonFor(QAction* action, const QString& text = {});

/// A plain list of rows of one height, which stays quick with very many of them.
[[nodiscard]] QTableView* rowList(const QString& objectName, const QString& accessibleName,
                                  QAbstractItemModel* model);
void setUpRowList(QTableView* list, const QString& objectName, const QString& accessibleName,
                  QAbstractItemModel* model);

/// Calls `choose(row)` on a click, on Enter, and when the keyboard moves to a row.
void onRowChosen(QTableView* list, const std::function<void(int row)>& choose);

/// Read-only text in a fixed font, which takes whatever room is left.
[[nodiscard]] QPlainTextEdit* textPane(const QString& objectName, const QString& accessibleName);

/// From 0 to `most`.
[[nodiscard]] QSpinBox* numberField(const QString& objectName, const QString& accessibleName, int most);
[[nodiscard]] QCheckBox* checkField(const QString& objectName, const QString& text);
[[nodiscard]] QLabel* faintLabel(const QString& text);
[[nodiscard]] QLabel* headingLabel(const QString& text);

/// Calls `react` whenever any field that is now within `form` gets another value.
void onAnyChange(QWidget* form, const std::function<void()>& react);

/// Lets a panel be smaller than its content.
[[nodiscard]] QScrollArea* scrollable(QWidget* content);

} // namespace dunzou::ui
