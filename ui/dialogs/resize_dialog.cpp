#include "ui/dialogs/resize_dialog.h"

#include "solver/rules/transform.h"
#include "ui/canvas/thumbnail.h"
#include "ui/dialogs/prompts.h"
#include "ui/dialogs/size_fields.h"
#include "ui/widgets/helpers.h"

#include <QButtonGroup>
#include <QPushButton>
#include <QRadioButton>

namespace dunzou::ui {
namespace {

class ResizePreview : public Thumbnail {
public:
    void setFrame(QRect frame) {
        frame_ = frame;
        update();
    }

protected:
    [[nodiscard]] QRect extent() const override { return Thumbnail::extent() | frame_; }

    void paintOver(const Surface& surface) override {
        for (const QRect& added : QRegion(frame_) - surface.cells)
            surface.painter.fillRect(surface.rectOf(added), surface.theme.floor);
        for (const QRect& cut : QRegion(surface.cells) - frame_) {
            surface.painter.fillRect(surface.rectOf(cut), withAlpha(surface.theme.hit, 50));
            surface.painter.fillRect(surface.rectOf(cut), QBrush(surface.theme.hit, Qt::BDiagPattern));
        }
        surface.painter.setPen(QPen(surface.theme.route, 2));
        surface.painter.drawRect(surface.rectOf(frame_));
    }

private:
    QRect frame_;
};

/// What lies outside the frame, in words; empty if that is only floor.
QString describeLoss(const Level& map, QRect frame) {
    std::int64_t pieces = 0;
    const Size size = map.size();
    for (const QRect& cut : QRegion(areaOf(size.ofFloor())) - frame) {
        for (int floor = 0; floor < size.floors; ++floor) {
            for (int row = cut.top(); row <= cut.bottom(); ++row)
                pieces += cut.width() -
                          std::ranges::count(
                              map.cells.row(size.originOf(floor).row + row).subspan(cut.left(), cut.width()),
                              map.legend.floor());
        }
    }
    QStringList lost;
    if (pieces > 0)
        lost << Text::tr("%1 with a wall or another piece").arg(Text::cells(pieces));
    if (map.start && !frame.contains(pointOf(size.onItsFloor(*map.start))))
        lost << Text::tr("the start");
    if (map.goal && !frame.contains(pointOf(size.onItsFloor(*map.goal))))
        lost << Text::tr("the goal");
    const auto isCut = [&](const Guard& guard) {
        return !std::ranges::all_of(
            guard.path, [&](Position at) { return frame.contains(pointOf(size.onItsFloor(at))); });
    };
    if (const auto beats = std::ranges::count_if(map.guards, isCut); beats > 0)
        lost << (beats == 1 ? Text::tr("all or part of a guard's beat")
                            : Text::tr("all or part of %1 guards' beats").arg(beats));
    return lost.join("; ");
}

/// Nine radio buttons; an id is three times the row plus the column.
QButtonGroup* addAnchorField(QFormLayout* form) {
    const QStringList names{Text::tr("Top left"),    Text::tr("Top"),    Text::tr("Top right"),
                            Text::tr("Left"),        Text::tr("Centre"), Text::tr("Right"),
                            Text::tr("Bottom left"), Text::tr("Bottom"), Text::tr("Bottom right")};
    auto* group = new QButtonGroup(form);
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    grid->setColumnStretch(3, 1);
    for (int id = 0; id < names.size(); ++id) {
        auto* button = new QRadioButton;
        button->setObjectName(QString("anchor%1").arg(id));
        button->setAccessibleName(names[id]);
        button->setToolTip(names[id]);
        button->setChecked(id == 0);
        group->addButton(button, id);
        grid->addWidget(button, id / 3, id % 3);
    }
    form->addRow(Text::tr("Anchor:"), grid);
    return group;
}

} // namespace

std::optional<Level> askForResize(QWidget* parent, const LevelPointer& map) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("Resize Map"));
    auto* form = new QFormLayout(&dialog);
    const SizeFields size(form, map->size());
    const QButtonGroup* anchor = addAnchorField(form);
    auto* preview = new ResizePreview;
    preview->setMinimumSize(420, 240);
    preview->setPicture({.map = map});
    form->addRow(preview);
    QLabel* warning = plainLabel("warning");
    warning->setMinimumHeight(2 * warning->fontMetrics().height());
    form->addRow(warning);
    QPushButton* accept = addButtons(&dialog, form, Text::tr("Resize"));

    QRect frame;
    const auto refresh = [&] {
        const Position surplus = map->size().ofFloor().lastCell() - size.value().lastCell();
        const int id = anchor->checkedId();
        frame = areaOf(size.value(), {surplus.row * (id / 3) / 2, surplus.column * (id % 3) / 2});
        preview->setFrame(frame);
        const QString loss = describeLoss(*map, frame);
        warning->setText(loss.isEmpty() ? Text::tr("Nothing is lost.")
                                        : Text::tr("This cuts off: %1.").arg(loss));
        accept->setText(loss.isEmpty() ? Text::tr("Resize") : Text::tr("Cut and Resize"));
    };
    size.onChange(refresh);
    QObject::connect(anchor, &QButtonGroup::idToggled, &dialog, refresh);
    refresh();
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return reframed(*map, positionOf(frame.topLeft()), sizeOf(frame));
}

} // namespace dunzou::ui
