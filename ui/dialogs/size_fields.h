#pragma once

#include "solver/problems/problem.h"
#include "solver/text/text.h"

#include <QFormLayout>
#include <QSpinBox>

namespace dunzou::ui {

/// The two rows of a form that ask for the size of a map's floors.
class SizeFields {
public:
    SizeFields(QFormLayout* form, Size size)
        : rows_(addField(form, "rows", Text::tr("&Rows:"), size.rowsPerFloor())),
          columns_(addField(form, "columns", Text::tr("&Columns:"), size.columns)) {
        rows_->setMaximum(maxMapSide / size.floors);
    }

    [[nodiscard]] Size value() const { return {rows_->value(), columns_->value()}; }

    /// Moves the size into the problem's limits, and keeps it square from then on if the problem is.
    void suit(const Problem* problem) {
        QObject::disconnect(squaring_);
        columns_->setReadOnly(problem != nullptr && problem->isSquare());
        rows_->setMaximum(maxMapSide / (problem != nullptr ? problem->fewFloors() : 1));
        if (problem == nullptr)
            return;
        for (const auto& [field, name] : {std::pair{rows_, "rows"}, {columns_, "columns"}})
            field->setValue(static_cast<int>(std::clamp<std::int64_t>(
                field->value(), problem->ranges.at(name).least, problem->ranges.at(name).most)));
        if (problem->isSquare()) {
            columns_->setValue(rows_->value());
            squaring_ = QObject::connect(rows_, &QSpinBox::valueChanged, columns_, &QSpinBox::setValue);
        }
    }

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
    QMetaObject::Connection squaring_;
};

} // namespace dunzou::ui
