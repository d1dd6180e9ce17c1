#include "ui/widgets/helpers.h"

#include "solver/text/text.h"
#include "ui/render/icons.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QFontDatabase>
#include <QHeaderView>
#include <QLineEdit>
#include <QPointer>
#include <QRegularExpression>

namespace dunzou::ui {

QLabel* plainLabel(const QString& objectName) {
    auto* label = new QLabel;
    label->setObjectName(objectName);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QString plainToolTip(const QString& text) {
    return "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

void finishTyping() {
    const QPointer<QWidget> field = QApplication::focusWidget();
    if (qobject_cast<QLineEdit*>(field) == nullptr && qobject_cast<QAbstractSpinBox*>(field) == nullptr)
        return;
    field->clearFocus();
    // A list's editor closes when it is left.
    if (field && field->isVisible())
        field->setFocus();
}

QAction* makeAction(QWidget* owner, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                    const std::function<void()>& trigger) {
    auto* action = new QAction(icon(name), text, owner);
    action->setObjectName(name);
    action->setShortcuts(keys);
    retitle(action, text);
    QObject::connect(action, &QAction::triggered, owner, [trigger] {
        finishTyping();
        trigger();
    });
    owner->addAction(action);
    return action;
}

QString nameOf(const QAction& action) {
    static const QRegularExpression bracketed(R"(\(&\w\))");
    static const QRegularExpression ampersand("&(.)");
    return action.text().remove(bracketed).replace(ampersand, "\\1");
}

void retitle(QAction* action, const QString& text) {
    const QString key = action->shortcut().toString(QKeySequence::NativeText);
    action->setText(text);
    action->setToolTip(nameOf(*action) + (key.isEmpty() ? QString() : " (" + key + ')'));
}

QToolButton* buttonFor(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setAccessibleName(nameOf(*action));
    return button;
}

QPushButton* pushButtonFor(QAction* action, const QString& text) {
    auto* button = new QPushButton(text.isEmpty() ? nameOf(*action) : text);
    button->setObjectName(action->objectName());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    QObject::connect(action, &QAction::visibleChanged, button,
                     [=] { button->setVisible(action->isVisible()); });
    return button;
}

QTableView* rowList(const QString& objectName, const QString& accessibleName, QAbstractItemModel* model) {
    auto* list = new QTableView;
    setUpRowList(list, objectName, accessibleName, model);
    return list;
}

void setUpRowList(QTableView* list, const QString& objectName, const QString& accessibleName,
                  QAbstractItemModel* model) {
    list->setObjectName(objectName);
    list->setAccessibleName(accessibleName);
    list->setModel(model);
    list->setSelectionBehavior(QAbstractItemView::SelectRows);
    list->setSelectionMode(QAbstractItemView::SingleSelection);
    list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list->setShowGrid(false);
    list->setWordWrap(false);
    list->setTabKeyNavigation(false);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setMinimumHeight(48);
    list->horizontalHeader()->hide();
    list->horizontalHeader()->setStretchLastSection(true);
    list->verticalHeader()->hide();
    list->verticalHeader()->setMinimumSectionSize(1);
    list->verticalHeader()->setDefaultSectionSize(list->fontMetrics().height() + 6);
}

void onRowChosen(QTableView* list, const std::function<void(int)>& choose) {
    const auto chooseIndex = [choose](const QModelIndex& index) { choose(index.row()); };
    QObject::connect(list, &QTableView::clicked, list, chooseIndex);
    QObject::connect(list, &QTableView::activated, list, chooseIndex);
    QObject::connect(list->selectionModel(), &QItemSelectionModel::currentRowChanged, list,
                     [list, choose](const QModelIndex& now, const QModelIndex& before) {
                         if (list->hasFocus() && now.isValid() && before.isValid() &&
                             QGuiApplication::mouseButtons() == Qt::NoButton)
                             choose(now.row());
                     });
}

QPlainTextEdit* textPane(const QString& objectName, const QString& accessibleName) {
    auto* pane = new QPlainTextEdit;
    pane->setObjectName(objectName);
    pane->setAccessibleName(accessibleName);
    pane->setReadOnly(true);
    pane->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    pane->setTabChangesFocus(true);
    pane->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    pane->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    pane->setMinimumHeight(44);
    return pane;
}

QSpinBox* numberField(const QString& objectName, const QString& accessibleName, int most) {
    auto* field = new QSpinBox;
    field->setObjectName(objectName);
    field->setAccessibleName(accessibleName);
    field->setRange(0, most);
    return field;
}

QCheckBox* checkField(const QString& objectName, const QString& text) {
    auto* field = new QCheckBox(text);
    field->setObjectName(objectName);
    return field;
}

QLabel* faintLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* headingLabel(const QString& text) {
    QLabel* label = plainLabel();
    label->setText(text);
    QFont bold;
    bold.setBold(true);
    label->setFont(bold);
    return label;
}

void onAnyChange(QWidget* form, const std::function<void()>& react) {
    for (const QAbstractButton* field : form->findChildren<QAbstractButton*>())
        QObject::connect(field, &QAbstractButton::toggled, form, react);
    for (const QComboBox* field : form->findChildren<QComboBox*>())
        QObject::connect(field, &QComboBox::currentIndexChanged, form, react);
    for (const QSpinBox* field : form->findChildren<QSpinBox*>())
        QObject::connect(field, &QSpinBox::valueChanged, form, react);
    for (const QLineEdit* field : form->findChildren<QLineEdit*>()) {
        if (qobject_cast<QAbstractSpinBox*>(field->parent()) == nullptr)
            QObject::connect(field, &QLineEdit::textChanged, form, react);
    }
}

QScrollArea* scrollable(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setMinimumWidth(content->minimumSizeHint().width() + 16);
    return area;
}

} // namespace dunzou::ui
