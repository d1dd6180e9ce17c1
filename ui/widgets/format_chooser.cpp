#include "ui/widgets/format_chooser.h"

#include "solver/text/text.h"

#include <QAbstractItemView>
#include <QStylePainter>

namespace dunzou::ui {

FormatChooser::FormatChooser(Offer offer) : offer_(offer) {
    setObjectName(offer != Offer::AllFormats ? "judge" : "format");
    setAccessibleName(offer != Offer::AllFormats ? Text::tr("Problem") : Text::tr("Format"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(14);
    choose(offer == Offer::Problems ? problemsInDefaultSymbols().front() : dunzouFormat());
}

bool FormatChooser::offers(Format format) const {
    return offer_ == Offer::AllFormats || format->problem() != nullptr ||
           (offer_ == Offer::ProblemsOrCustom && format == dunzouFormat());
}

void FormatChooser::choose(Format wanted) {
    if (!offers(wanted))
        return;
    std::vector<Format> offered = allFormats();
    std::erase_if(offered, [this](Format each) { return !offers(each); });
    // A problem that was loaded again since is no longer in the catalogue, but may still be a document's.
    if (std::ranges::count(offered, wanted) == 0)
        offered.push_back(wanted);
    if (offered != formats_) {
        const QSignalBlocker quiet(this);
        formats_ = offered;
        clear();
        for (const Format each : formats_)
            addItem(offer_ == Offer::ProblemsOrCustom && each == dunzouFormat()
                        ? Text::tr("None: a level with this map's pieces and rules")
                    : each->problem() != nullptr ? each->problem()->longTitle()
                                                 : each->title());
    }
    setCurrentIndex(static_cast<int>(std::ranges::find(formats_, wanted) - formats_.begin()));
}

void FormatChooser::paintEvent(QPaintEvent* /*event*/) {
    QStyleOptionComboBox option;
    initStyleOption(&option);
    // Short of room, the judge and the number say enough.
    const int room =
        style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this).width() - 4;
    option.currentText = option.currentText.section(" · ", 0, 0);
    if (fontMetrics().horizontalAdvance(option.currentText) > room)
        option.currentText =
            fontMetrics().elidedText(option.currentText.section(',', 0, 0), Qt::ElideRight, room);
    QStylePainter painter(this);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

void FormatChooser::showPopup() {
    choose(format());
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + 24);
    QComboBox::showPopup();
}

} // namespace dunzou::ui
