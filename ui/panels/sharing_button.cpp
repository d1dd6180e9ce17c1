#include "ui/panels/sharing_button.h"

#include "ui/widgets/helpers.h"

#include <QMenu>

namespace dunzou::ui {

SharingButton::SharingButton(Workspace& workspace) : workspace_(workspace) {
    Sharing* sharing = &workspace.sharing;
    auto* choices = new QMenu(tr("&Sharing"), this);
    all_ = makeAction(choices, "edit-all", tr("Edit Pieces and Rules for &All Levels"), {},
                      [=] { sharing->setEditsAll(true); });
    one_ = makeAction(choices, "edit-one", tr("Edit Them for &This Level Only"), {},
                      [=] { sharing->setEditsAll(false); });
    all_->setCheckable(true);
    one_->setCheckable(true);
    choices->addSeparator();
    share_ = makeAction(choices, "share-own", tr("&Share This Level's Own (•) with All"), {},
                        [=] { sharing->shareOwnValues(); });
    drop_ = makeAction(choices, "drop-own", tr("&Give Up This Level's Own (•)"), {},
                       [=] { sharing->dropOwnValues(); });
    setMenu(choices);
    setPopupMode(InstantPopup);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setToolTip(tr("A piece or rule with • is this level's own, and changes only here."));

    connect(sharing, &Sharing::changed, this, &SharingButton::refresh);
    connect(&workspace.file, &FileState::originChanged, this, &SharingButton::refresh);
    refresh();
}

void SharingButton::refresh() {
    const Sharing& sharing = workspace_.sharing;
    const bool applies = workspace_.document.caseCount() > 1 && !workspace_.file.isForJudge();
    // Showing a widget that has no parent yet would make a window of it.
    if (!applies || parentWidget() != nullptr)
        setVisible(applies);
    menu()->menuAction()->setVisible(applies);
    all_->setChecked(sharing.editsAll());
    one_->setChecked(!sharing.editsAll());
    share_->setEnabled(sharing.hasOwnValues());
    drop_->setEnabled(sharing.hasOwnValues());
    setText((sharing.editsAll() ? tr("Editing for all levels") : tr("Editing for this level")) +
            (sharing.hasOwnValues() ? ownMark : QString()));
}

} // namespace dunzou::ui
