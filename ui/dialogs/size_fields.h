#pragma once

#include "solver/formats/text.h"

#include <QFormLayout>
#include <QSpinBox>

namespace dunzou::ui {

/// The two rows of a form that ask for a map's size.
class SizeFields {
public:
    SizeFields(QFormLayout* form, Size size)
        : rows_(addField(form, "rows", Text::tr("&Rows:"), size.rows)),
          columns_(addField(form, "columns", Text::tr("&Columns:"), size.columns)) {}

    [[nodiscard]] Size value() const { return {rows_->value(), columns_->value()}; }

    void setEnabled(bool enabled) {
        rows_->setEnabled(enabled);
        columns_->setEnabled(enabled);
    }

    void onChange(const std::function<void()>& react) const {
        for (QSpinBox* field : {rows_, columns_})
            QObject::connect(field, &QSpinBox::valueChanged, field, react);
    }

private:
    static QSpinBox* addField(QFormLayout* form, const QString& name, const QString& label, int value) {
        auto* field = new QSpinBox;
        field->setObjectName(name);
        field->setRange(1, maxMapSide);
        field->setValue(value);
        form->addRow(label, field);
        return field;
    }

    QSpinBox* rows_;
    QSpinBox* columns_;
};

} // namespace dunzou::ui
