#pragma once

#include "solver/problems/catalogue.h"

#include <QComboBox>

namespace dunzou::ui {

/// A list of the problems, or of all formats, that keeps up with those that the user adds.
class FormatChooser : public QComboBox {
public:
    /// A custom map has the format of a document.
    enum class Offer { Problems, ProblemsOrCustom, AllFormats };

    explicit FormatChooser(Offer offer = Offer::Problems);

    [[nodiscard]] Format format() const { return formats_[currentIndex()]; }
    /// Requires a list of problems.
    [[nodiscard]] const Problem& problem() const { return *format()->problem(); }
    /// Does nothing if that is not on offer.
    void choose(Format wanted);

    void showPopup() override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] bool offers(Format format) const;
    Offer offer_;
    std::vector<Format> formats_;
};

} // namespace dunzou::ui
