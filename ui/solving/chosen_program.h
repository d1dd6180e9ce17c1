#pragma once

#include <QSettings>

namespace dunzou::ui {

/// The user's own program. Choosing one does not run it.
class ChosenProgram : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] const QString& path() const { return path_; }

    void choose(const QString& path) {
        if (std::exchange(path_, path) == path)
            return;
        QSettings().setValue("program", path);
        emit changed();
    }

signals:
    void changed();

private:
    QString path_ = QSettings().value("program").toString();
};

} // namespace dunzou::ui
