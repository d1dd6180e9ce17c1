#pragma once

#include "ui/document/file_state.h"
#include "ui/document/meaning_keeper.h"
#include "ui/document/sharing.h"
#include "ui/solving/answers.h"
#include "ui/solving/diagnosis.h"
#include "ui/solving/problems.h"
#include "ui/solving/proposals.h"
#include "ui/solving/search_show.h"
#include "ui/solving/soft_lock_counts.h"
#include "ui/solving/trade_off.h"
#include "ui/tools/idle_queue.h"

namespace dunzou::ui {

/// Everything that one window works on, with no widget in it. Panels meet here and never know each other.
struct Workspace {
    Document document;
    Sharing sharing{document};
    FileState file;
    MeaningKeeper meaningKeeper{document, file};
    LiveSolver solver{document};
    Answers answers{document, solver};
    TradeOff tradeOff{solver};
    Checks checks{solver, file};
    SoftLockCounts softLockCounts{document, checks};
    Playback playback;
    Overlays overlays{document, solver, playback};
    Diagnosis diagnosis{solver, overlays};
    Proposals proposals{document, overlays};
    Problems problems{document};
    ChosenProgram program;
    SearchShow searchShow{document, problems, program, overlays, playback};
    ToolState state{document};
    Walk walk{document, solver, checks, overlays, state};
    Toolbox tools{document, state, walk};
    IdleQueue idle{tools};
};

} // namespace dunzou::ui
