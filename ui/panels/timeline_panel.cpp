#include "ui/panels/timeline_panel.h"

#include "solver/text/text.h"
#include "solver/text/verdict_text.h"
#include "ui/render/icons.h"
#include "ui/widgets/elided_label.h"
#include "ui/widgets/helpers.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QScopedValueRollback>

namespace dunzou::ui {

TimelinePanel::TimelinePanel(Workspace& workspace)
    : workspace_(workspace), list_(rowList("eventList", tr("Events"), &events_)),
      clock_(new ElidedLabel("clock")), scrubber_(new Scrubber(workspace)) {
    makeControls();
    list_->setFixedSize(fontMetrics().horizontalAdvance("000 s: watchtower at (00,00) hits for 00") + 48,
                        6 * list_->verticalHeader()->defaultSectionSize());
    drawer_->addWidget(list_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(2, 2, 2, 0);
    layout->setSpacing(2);
    layout->addLayout(bar_);
    layout->addLayout(drawer_);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setOpen(false);

    onRowChosen(list_, [this](int row) {
        if (following_)
            return;
        const Event event = events_.eventAt(row);
        workspace_.playback.seek(event.second);
        workspace_.state.reveal(event.type == Event::Type::Hit ? event.source : event.at);
    });
    connect(&workspace.overlays, &Overlays::playedRouteChanged, this,
            [this] { events_.setRoute(workspace_.overlays.playedRoute()); });
    connect(&workspace.playback, &Playback::changed, this, &TimelinePanel::followPlayhead);
}

void TimelinePanel::makeControls() {
    Playback* playback = &workspace_.playback;
    makeAction(this, "rewind", tr("To the &Beginning"), {QString("Shift+J")}, [=] { playback->seek(0); });
    makeAction(this, "step-back", tr("Step Bac&k"), {Qt::Key_Comma},
               [=] { playback->seek(playback->wholeSecond() - playback->stride()); });
    play_ = makeAction(this, "play", tr("&Play or Pause"), {Qt::Key_K},
                       [=] { playback->isPlaying() ? playback->pause() : playback->play(); });
    makeAction(this, "step-forward", tr("Step &Forward"), {Qt::Key_Period},
               [=] { playback->seek(playback->wholeSecond() + playback->stride()); });

    auto* speed = new QComboBox;
    speed->setObjectName("speed");
    speed->setAccessibleName(tr("Speed"));
    speed->setToolTip(tr("Speed"));
    for (const int factor : {1, 2, 4, 8, 16, 64, 256, 1024})
        speed->addItem(QString("%1×").arg(factor), factor);
    connect(speed, &QComboBox::currentIndexChanged, this,
            [=] { playback->setSpeed(speed->currentData().toInt()); });
    speed->setCurrentText("4×");

    for (QAction* action : actions())
        bar_->addWidget(buttonFor(action));
    open_ = makeAction(this, "open-timeline", tr("Show the &Events"), {QString("Ctrl+L")}, [] {});
    open_->setCheckable(true);
    connect(open_, &QAction::toggled, this, &TimelinePanel::setOpen);
    clock_->setContentsMargins(6, 0, 0, 0);
    bar_->addWidget(speed);
    bar_->addWidget(clock_, 4);
    bar_->addWidget(buttonFor(open_));
}

void TimelinePanel::setOpen(bool isOpen) {
    (isOpen ? bar_ : drawer_)->removeWidget(scrubber_);
    (isOpen ? drawer_ : bar_)->insertWidget(isOpen ? 0 : bar_->indexOf(clock_), scrubber_, 3);
    scrubber_->setTall(isOpen);
    list_->setVisible(isOpen);
}

void TimelinePanel::followPlayhead() {
    const Playback& playback = workspace_.playback;
    const std::int64_t second = playback.wholeSecond();
    if (std::exchange(showsPause_, playback.isPlaying()) != playback.isPlaying())
        play_->setIcon(icon(showsPause_ ? "pause" : "play"));
    for (QAction* action : actions())
        action->setEnabled(action == open_ || playback.duration() > 0);
    list_->setEnabled(!workspace_.overlays.picture().routeIsStale);

    if (const RoutePointer& route = workspace_.overlays.playedRoute()) {
        const Timeline& timeline = route->timeline();
        const auto hero = timeline.stateAt(second);
        QStringList parts{
            tr("%1 of %2").arg(second).arg(Text::time(playback.duration(), timeline.map().rules.unit))};
        if (timeline.score().damage > 0)
            parts << tr("%1 of %2 damage").arg(hero.score.damage).arg(timeline.score().damage);
        if (const QString carried = belongings(timeline.game(), hero.bits); !carried.isEmpty())
            parts << carried;
        clock_->setText(parts.join(" · "));
    } else if (workspace_.overlays.picture().search) {
        clock_->setText(tr("step %L1 of %L2").arg(second).arg(playback.duration()));
    } else {
        clock_->setText(playback.duration() > 0 ? Text::time(second, workspace_.document.map().rules.unit)
                                                : QString());
    }

    const QScopedValueRollback guard(following_, true);
    const int row = events_.turnTo(second);
    const QModelIndex current = list_->currentIndex();
    if (!current.isValid() || events_.eventAt(current.row()).second != second)
        list_->setCurrentIndex(events_.index(row));
}

} // namespace dunzou::ui
