#include "ui/dialogs/piece_dialog.h"

#include "solver/rules/traits.h"
#include "solver/text/text.h"
#include "ui/dialogs/prompts.h"
#include "ui/dialogs/trait_fields.h"
#include "ui/widgets/helpers.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace dunzou::ui {
namespace {

/// Every trait of one piece, with how it will look.
class PieceDialog : public QDialog {
public:
    enum class Purpose { Add, Edit };
    static constexpr int removed = QDialog::Accepted + 1;

    PieceDialog(QWidget* parent, Legend::Pieces pieces, Purpose purpose, Symbol symbol, const Piece& piece)
        : QDialog(parent), others_(std::move(pieces)) {
        if (purpose == Purpose::Edit)
            others_.erase(symbol);
        setWindowTitle(purpose == Purpose::Add ? Text::tr("Add Piece") : Text::tr("Edit Piece"));
        auto* form = new QFormLayout(this);
        addIdentity(form, symbol);
        traits_.emplace(form, piece, others_);
        form->addRow(summary_);
        summary_->setMinimumHeight(2 * summary_->fontMetrics().height());
        accept_ = addButtons(this, form, purpose == Purpose::Add ? Text::tr("Add") : Text::tr("Change"));
        symbol_->setEnabled(purpose == Purpose::Add);
        if (purpose == Purpose::Edit && !others_.empty()) {
            QPushButton* remove =
                findChild<QDialogButtonBox*>()->addButton(Text::tr("Remove"), QDialogButtonBox::ResetRole);
            connect(remove, &QPushButton::clicked, this, [this] { done(removed); });
        }
        icon_ = piece.icon;
        name_->setText(QString::fromStdString(piece.name));
        name_->setFocus();
        onAnyChange(this, [this] { refresh(); });
        refresh();
    }

    std::optional<PieceAnswer> answer() {
        const int result = exec();
        return result == Rejected ? std::nullopt
                                  : std::optional(PieceAnswer{symbol(), piece(), result == removed});
    }

private:
    void addIdentity(QFormLayout* form, Symbol symbol) {
        symbol_->setObjectName("symbol");
        symbol_->setAccessibleName(Text::tr("Symbol"));
        symbol_->setText(QString(symbol));
        symbol_->setMaxLength(1);
        symbol_->setFixedWidth(40);
        symbol_->setAlignment(Qt::AlignCenter);
        name_->setObjectName("name");
        name_->setAccessibleName(Text::tr("Name"));
        auto* identity = new QHBoxLayout;
        identity->addWidget(name_, 1);
        identity->addWidget(new QLabel(Text::tr("Symbol:")));
        identity->addWidget(symbol_);
        identity->addWidget(look_);
        form->addRow(Text::tr("Name:"), identity);
    }

    [[nodiscard]] Symbol symbol() const {
        return symbol_->text().isEmpty() ? ' ' : symbol_->text().front().toLatin1();
    }

    [[nodiscard]] Piece piece() const {
        Piece made = traits_->piece();
        made.name = name_->text().trimmed().toStdString();
        made.icon = icon_;
        return made;
    }

    /// Empty if the piece can join the others.
    [[nodiscard]] QString objection(const Piece& made) const {
        if (!isSymbol(symbol()))
            return Text::tr("A symbol is one printable ASCII character.");
        if (others_.contains(symbol()))
            return Text::tr("Another piece has this symbol.");
        if (made.key && symbolsWhere(others_, &Piece::key).size() >= maxKeys)
            return Text::tr("a legend has at most %1 keys").arg(maxKeys);
        if (made.tower && symbolsWhere(others_, &Piece::tower).size() >= maxTowerKinds)
            return Text::tr("a legend has at most %1 kinds of tower").arg(maxTowerKinds);
        if (made.isSwitch && symbolsWhere(others_, &Piece::isSwitch).size() >= maxSwitches)
            return Text::tr("a legend has at most %1 switches").arg(maxSwitches);
        return whyMeaningless(made) != nullptr ? Text::tr(whyMeaningless(made)) : QString();
    }

    void refresh() {
        constexpr int side = 40;
        const Piece made = piece();
        const QString refusal = objection(made);
        accept_->setEnabled(refusal.isEmpty());
        summary_->setText(refusal.isEmpty() ? Text::traits(made) : refusal);
        if (refusal.isEmpty())
            look_->setPixmap(
                previewIcon(symbol(), made, others_).pixmap(QSize(side, side), devicePixelRatioF()));
    }

    Legend::Pieces others_;

    QLineEdit* symbol_ = new QLineEdit;
    QLineEdit* name_ = new QLineEdit;
    QLabel* look_ = new QLabel;
    std::optional<TraitFields> traits_;
    QLabel* summary_ = plainLabel("summary");
    std::string icon_;
    QPushButton* accept_ = nullptr;
};

Symbol freeSymbol(const Legend::Pieces& pieces, std::string_view preferred) {
    std::string candidates(preferred);
    for (char symbol = '~'; symbol > ' '; --symbol)
        candidates += symbol;
    const auto found =
        std::ranges::find_if(candidates, [&](Symbol symbol) { return !pieces.contains(symbol); });
    return found == candidates.end() ? preferred.front() : *found;
}

} // namespace

std::optional<PieceAnswer> askForNewPiece(QWidget* parent, const Legend::Pieces& pieces,
                                          const PiecePreset& preset) {
    const Symbol symbol = freeSymbol(pieces, preset.symbols);
    Piece piece = preset.pieceFor(symbol, pieces);
    piece.once = preset.isUsedUp;
    if ((preset.piece.door && !piece.door) || (preset.piece.gate && !piece.gate)) {
        warn(parent,
             preset.piece.door ? Text::tr("A door needs a key. Add one first.")
                               : Text::tr("A gate needs a switch. Add one first."),
             {});
        return std::nullopt;
    }
    return PieceDialog(parent, pieces, PieceDialog::Purpose::Add, symbol, piece).answer();
}

std::optional<PieceAnswer> askToEditPiece(QWidget* parent, const Legend::Pieces& pieces, Symbol symbol) {
    return PieceDialog(parent, pieces, PieceDialog::Purpose::Edit, symbol, pieces.at(symbol)).answer();
}

} // namespace dunzou::ui
