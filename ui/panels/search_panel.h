#pragma once

#include "ui/workspace.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QStringListModel>

namespace dunzou::ui {

/// Chooses the searches to watch, runs the user's own, and lists each queue in order.
class SearchPanel : public QWidget {
    Q_OBJECT

public:
    explicit SearchPanel(Workspace& workspace);

private:
    struct Queue {
        QWidget* box = new QWidget;
        QLabel* title = nullptr;
        QStringListModel* lines = nullptr;
        SearchPointer search;
        int step = 0;
        std::vector<int> entries;
    };

    [[nodiscard]] QWidget* makeProgramBox();
    void makeQueue(Queue& queue, const QString& name);
    void chooseMethods();
    void showSearches();
    void showQueues();
    void showQueue(Queue& queue, const SearchPointer& search) const;

    Workspace& workspace_;
    QComboBox* first_ = new QComboBox;
    QComboBox* second_ = new QComboBox;
    QLabel* notes_;
    QWidget* programBox_;
    QPushButton* toFault_;
    std::array<Queue, 2> queues_;
};

} // namespace dunzou::ui
