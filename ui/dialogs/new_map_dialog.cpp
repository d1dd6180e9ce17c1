#include "ui/dialogs/new_map_dialog.h"

#include "solver/formats/format.h"
#include "ui/dialogs/prompts.h"
#include "ui/dialogs/size_fields.h"
#include "ui/widgets/helpers.h"

#include <QComboBox>

namespace dunzou::ui {

Map freshMap(Size size) {
    Map map = Map::blank(size);
    map.start = {0, 0};
    map.goal = size.lastCell();
    return map;
}

std::optional<NewMap> askForNewMap(QWidget* parent) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("New Map"));
    dialog.setMinimumWidth(360);
    auto* form = new QFormLayout(&dialog);
    const SizeFields size(form, {15, 20});
    auto* purpose = new QComboBox;
    purpose->setObjectName("purpose");
    purpose->addItem(Text::tr("No judge: any pieces and rules"), static_cast<int>(Format::Dunzou));
    for (const FormatInfo* info : allFormats()) {
        if (info->judge)
            purpose->addItem(info->title(), static_cast<int>(info->format));
    }
    form->addRow(Text::tr("&Meant for:"), purpose);
    QLabel* hint = plainLabel();
    hint->setMinimumHeight(hint->fontMetrics().height());
    form->addRow(hint);
    addButtons(&dialog, form, Text::tr("Create"));

    const auto format = [purpose] { return static_cast<Format>(purpose->currentData().toInt()); };
    QObject::connect(purpose, &QComboBox::currentIndexChanged, hint, [&] {
        const auto& judge = infoOf(format()).judge;
        hint->setText(judge ? Text::tr("The judge allows %1 to %2 cells a side.")
                                  .arg(judge->shortestSide)
                                  .arg(judge->longestSide)
                            : QString());
    });
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return NewMap{freshMap(size.value()), format()};
}

} // namespace dunzou::ui
