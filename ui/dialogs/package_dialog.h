#pragma once

#include "solver/package/package.h"
#include "ui/document/document.h"
#include "ui/document/file_state.h"
#include "ui/widgets/format_chooser.h"

#include <QDialog>
#include <QLabel>
#include <QSpinBox>

namespace dunzou::ui {

/// Writes a package for an online judge, and then stays open to show what is left to do there.
class PackageDialog : public QDialog {
    Q_OBJECT

public:
    PackageDialog(QWidget* parent, const Document& document, const FileState& file, Format suggested);

private:
    [[nodiscard]] PackageRequest request() const;
    void describeContents();
    void write();

    const Document& document_;
    const FileState& file_;
    FormatChooser* problem_ = new FormatChooser;
    QComboBox* judge_ = new QComboBox;
    QComboBox* language_ = new QComboBox;
    QComboBox* ownCases_ = new QComboBox;
    QSpinBox* seed_;
    QLabel* report_;
};

} // namespace dunzou::ui
