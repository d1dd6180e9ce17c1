#include "ui/dialogs/style_fields.h"

#include "solver/rules/piece_style.h"
#include "solver/text/text.h"
#include "ui/dialogs/piece_presets.h"
#include "ui/render/icons.h"

#include <QColorDialog>
#include <QPainter>

namespace dunzou::ui {
namespace {

QIcon swatchOf(const QColor& colour) {
    return drawnIcon([colour](QPainter& painter, QRectF square, const Theme& theme) {
        painter.setPen(theme.wall);
        painter.setBrush(colour);
        painter.drawRoundedRect(square.adjusted(1.5, 1.5, -1.5, -1.5), 3, 3);
    });
}

/// Gives a colour that has no name an entry of its own, before the last.
void chooseColour(QComboBox& field, const QString& code) {
    if (field.findData(code, Qt::UserRole, Qt::MatchFixedString) < 0)
        field.insertItem(field.count() - 1, swatchOf(code), code, code);
    field.setCurrentIndex(field.findData(code, Qt::UserRole, Qt::MatchFixedString));
    field.setItemData(field.currentIndex(), code);
}

} // namespace

QComboBox* iconField(const std::string& icon) {
    auto* field = new QComboBox;
    field->setObjectName("icon");
    field->addItem(Text::tr("Automatic"), "");
    for (const auto& [code, title] : pieceIcons)
        field->addItem(previewIcon('x', {.icon = std::string(code)}, {}), Text::tr(title), Text::name(code));
    field->setCurrentIndex(field->findData(QString::fromStdString(icon)));
    return field;
}

QComboBox* colourField(const std::string& colour) {
    auto* field = new QComboBox;
    field->setObjectName("colour");
    field->addItem(Text::tr("Automatic"), "");
    for (const auto& [code, title] : pieceColours)
        field->addItem(swatchOf(Text::name(code)), Text::tr(title), Text::name(code));
    field->addItem(Text::tr("Other…"));
    chooseColour(*field, QString::fromStdString(colour));
    QObject::connect(field, &QComboBox::activated, field,
                     [field, last = field->currentData().toString()](int index) mutable {
                         if (index == field->count() - 1) {
                             const QColor chosen = QColorDialog::getColor(QColor(last), field);
                             chooseColour(*field, chosen.isValid() ? chosen.name().toUpper() : last);
                         }
                         last = field->currentData().toString();
                     });
    return field;
}

} // namespace dunzou::ui
