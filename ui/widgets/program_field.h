#pragma once

#include "ui/solving/chosen_program.h"

#include <QWidget>

namespace dunzou::ui {

/// The path of the user's program, with a button that asks for it.
class ProgramField : public QWidget {
    Q_OBJECT

public:
    ProgramField(ChosenProgram& program, const QString& objectName);

    void browse();

private:
    ChosenProgram& program_;
};

} // namespace dunzou::ui
