#include "ui/panels/timeline_panel.h"

#include "solver/text/verdict_text.h"
#include "ui/panels/scrubber.h"
#include "ui/render/icons.h"
#include "ui/widgets/helpers.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QScopedValueRollback>

namespace dunzou::ui {

TimelinePanel::TimelinePanel(Workspace& workspace)
    : workspace_(workspace), list_(rowList("eventList", tr("Events"), &events_)),
      clock_(plainLabel("clock")) {
    auto* left = new QVBoxLayout;
    left->addLayout(makeControls());
    left->addWidget(new Scrubber(workspace), 1);
    list_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    list_->setFixedWidth(fontMetrics().horizontalAdvance("000 s: watchtower at (00,00) hits for 00") + 48);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 0, 4, 2);
    layout->setSpacing(2);
    layout->addLayout(left, 1);
    layout->addWidget(list_);

    onRowChosen(list_, [this](int row) {
        if (following_)
            return;
        const WalkEvent event = events_.eventAt(row);
        workspace_.playback.seek(event.second);
        workspace_.state.reveal(event.type == WalkEvent::Type::Hit ? event.source : event.at);
    });
    connect(&workspace.overlays, &Overlays::playedRouteChanged, this,
            [this] { events_.setRoute(workspace_.overlays.playedRoute()); });
    connect(&workspace.playback, &Playback::changed, this, &TimelinePanel::followPlayhead);
}

QLayout* TimelinePanel::makeControls() {
    Playback* playback = &workspace_.playback;
    makeAction(this, "rewind", tr("To the &Beginning"), {QString("Shift+J")}, [=] { playback->seek(0); });
    makeAction(this, "step-back", tr("Step Bac&k"), {Qt::Key_Comma},
               [=] { playback->seek(playback->wholeSecond() - 1); });
    play_ = makeAction(this, "play", tr("&Play or Pause"), {Qt::Key_K},
                       [=] { playback->isPlaying() ? playback->pause() : playback->play(); });
    makeAction(this, "step-forward", tr("Step &Forward"), {Qt::Key_Period},
               [=] { playback->seek(playback->wholeSecond() + 1); });

    auto* speed = new QComboBox;
    speed->setObjectName("speed");
    speed->setAccessibleName(tr("Speed"));
    speed->setToolTip(tr("Speed"));
    for (const int factor : {1, 2, 4, 8, 16, 64, 256, 1024})
        speed->addItem(QString("%1×").arg(factor), factor);
    connect(speed, &QComboBox::currentIndexChanged, this,
            [=] { playback->setSpeed(speed->currentData().toInt()); });
    speed->setCurrentText("4×");

    auto* controls = new QHBoxLayout;
    for (QAction* action : actions())
        controls->addWidget(buttonFor(action));
    controls->addWidget(speed);
    controls->addSpacing(8);
    clock_->setWordWrap(false);
    clock_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    controls->addWidget(clock_, 1);
    return controls;
}

void TimelinePanel::followPlayhead() {
    const Playback& playback = workspace_.playback;
    const std::int64_t second = playback.wholeSecond();
    if (std::exchange(showsPause_, playback.isPlaying()) != playback.isPlaying())
        play_->setIcon(icon(showsPause_ ? "pause" : "play"));
    for (QAction* action : actions())
        action->setEnabled(playback.duration() > 0);
    list_->setEnabled(!workspace_.overlays.picture().routeIsStale);

    if (const RoutePointer& route = workspace_.overlays.playedRoute()) {
        const Replay& replay = route->replay();
        const auto hero = replay.stateAt(second);
        QStringList parts{tr("%1 of %2 s").arg(second).arg(playback.duration())};
        if (replay.score().damage > 0)
            parts << tr("%1 of %2 damage").arg(hero.score.damage).arg(replay.score().damage);
        if (const QString carried = belongings(replay.terrain(), hero); !carried.isEmpty())
            parts << carried;
        clock_->setText(parts.join(" · "));
    } else {
        clock_->setText(playback.duration() > 0 ? tr("%1 s").arg(second) : QString());
    }

    const QScopedValueRollback guard(following_, true);
    const int row = events_.turnTo(second);
    const QModelIndex current = list_->currentIndex();
    if (!current.isValid() || events_.eventAt(current.row()).second != second)
        list_->setCurrentIndex(events_.index(row));
}

} // namespace dunzou::ui
