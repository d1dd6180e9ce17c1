#include "ui/dialogs/new_map_dialog.h"

#include "solver/formats/format.h"
#include "solver/model/transform.h"
#include "ui/dialogs/prompts.h"
#include "ui/dialogs/size_fields.h"
#include "ui/widgets/helpers.h"

#include <QComboBox>

namespace dunzou::ui {

Map freshMap(Size size) {
    Map map = Map::blank(size);
    putEndsInCorners(map);
    return map;
}

std::optional<NewMap> askForNewMap(QWidget* parent) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("New Map"));
    dialog.setMinimumWidth(360);
    auto* form = new QFormLayout(&dialog);
    const SizeFields size(form, {15, 20});
    QComboBox* purpose = judgeChooser(Format::Dunzou);
    purpose->insertItem(0, Text::tr("No judge: any pieces and rules"), static_cast<int>(Format::Dunzou));
    purpose->setCurrentIndex(0);
    form->addRow(Text::tr("&Meant for:"), purpose);
    QLabel* hint = plainLabel();
    hint->setMinimumHeight(hint->fontMetrics().height());
    form->addRow(hint);
    addButtons(&dialog, form, Text::tr("Create"));

    QObject::connect(purpose, &QComboBox::currentIndexChanged, hint, [&] {
        const auto& judge = infoOf(chosenFormat(purpose)).judge;
        hint->setText(judge ? Text::tr("The judge allows %1 to %2 cells a side.")
                                  .arg(judge->shortestSide)
                                  .arg(judge->longestSide)
                            : QString());
    });
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return NewMap{freshMap(size.value()), chosenFormat(purpose)};
}

} // namespace dunzou::ui
