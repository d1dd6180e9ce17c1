#include "ui/panels/timeline_panel.h"

#include "solver/text/text.h"
#include "solver/text/verdict_text.h"
#include "ui/panels/scrubber.h"
#include "ui/render/icons.h"
#include "ui/widgets/elided_label.h"
#include "ui/widgets/helpers.h"

#include <QBoxLayout>
#include <QComboBox>

namespace dunzou::ui {

TimelinePanel::TimelinePanel(Workspace& workspace) : workspace_(workspace), clock_(new ElidedLabel("clock")) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new Scrubber(workspace));
    layout->addLayout(makeControls());
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    connect(&workspace.playback, &Playback::changed, this, &TimelinePanel::followPlayhead);
}

QHBoxLayout* TimelinePanel::makeControls() {
    Playback* playback = &workspace_.playback;
    makeAction(this, "rewind", tr("To the &Beginning"), {QString("Shift+J")}, [=] { playback->seek(0); });
    makeAction(this, "step-back", tr("Step Bac&k"), {Qt::Key_Comma}, [=] { playback->stepBy(-1); });
    play_ = makeAction(this, "play", tr("&Play or Pause"), {Qt::Key_K},
                       [=] { playback->isPlaying() ? playback->pause() : playback->play(); });
    makeAction(this, "step-forward", tr("Step &Forward"), {Qt::Key_Period}, [=] { playback->stepBy(1); });

    auto* speed = new QComboBox;
    speed->setObjectName("speed");
    speed->setAccessibleName(tr("Speed"));
    speed->setToolTip(tr("Speed"));
    for (const int factor : {1, 2, 4, 8, 16, 64, 256, 1024})
        speed->addItem(QString("%1×").arg(factor), factor);
    connect(speed, &QComboBox::currentIndexChanged, this,
            [=] { playback->setSpeed(speed->currentData().toInt()); });
    speed->setCurrentText("4×");

    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (QAction* action : actions())
        row->addWidget(buttonFor(action));
    clock_->setContentsMargins(8, 0, 0, 0);
    row->addWidget(clock_, 1);
    row->addWidget(speed);
    return row;
}

void TimelinePanel::followPlayhead() {
    const Playback& playback = workspace_.playback;
    const std::int64_t second = playback.wholeSecond();
    if (std::exchange(showsPause_, playback.isPlaying()) != playback.isPlaying())
        play_->setIcon(icon(showsPause_ ? "pause" : "play"));
    for (QAction* action : actions())
        action->setEnabled(playback.duration() > 0);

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
}

} // namespace dunzou::ui
