#pragma once

#include "ui/document/document.h"
#include "ui/document/file_state.h"

namespace dunzou::ui {

/// Puts the meanings of another program's file into the settings whenever they change, on undo too. That is
/// all the saving they need, so a change of them leaves the document as saved as it was.
class MeaningKeeper : public QObject {
public:
    MeaningKeeper(Document& document, const FileState& file);

private:
    void noticeStep();

    Document& document_;
    const FileState& file_;
    ImportPointer import_;
    Legend legend_;
};

} // namespace dunzou::ui
