#include "ui/dialogs/piece_dialog.h"

#include "solver/rules/traits.h"
#include "solver/text/text.h"
#include "ui/dialogs/piece_preview.h"
#include "ui/dialogs/prompts.h"
#include "ui/dialogs/style_fields.h"
#include "ui/dialogs/trait_fields.h"
#include "ui/widgets/helpers.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace dunzou::ui {
namespace {

/// Asks what kind of thing a piece is, and then for that kind's traits, beside a preview.
class PieceDialog : public QDialog {
public:
    static constexpr int removed = QDialog::Accepted + 1;

    /// Adds a piece of this kind.
    PieceDialog(QWidget* parent, Legend::Pieces others, const PiecePreset& kind)
        : PieceDialog(parent, std::move(others), Piece(), Text::tr("Add Piece"), Text::tr("Add")) {
        kind_->setCurrentIndex(kind_->findData(kind.id));
        chooseKind();
    }

    /// Edits a piece that is not among the others.
    PieceDialog(QWidget* parent, Legend::Pieces others, Symbol symbol, const Piece& piece)
        : PieceDialog(parent, std::move(others), piece, Text::tr("Edit Piece"), Text::tr("Change")) {
        symbol_->setText(QString(symbol));
        symbol_->setEnabled(false);
        name_->setText(QString::fromStdString(piece.name));
        kind_->setCurrentIndex(kindOf(piece));
        if (!others_.empty()) {
            QPushButton* remove =
                findChild<QDialogButtonBox*>()->addButton(Text::tr("Remove"), QDialogButtonBox::ResetRole);
            connect(remove, &QPushButton::clicked, this, [this] { done(removed); });
        }
        showTraits(piece);
    }

    std::optional<PieceAnswer> answer() {
        const int result = exec();
        return result == Rejected ? std::nullopt
                                  : std::optional(PieceAnswer{symbol(), piece(), result == removed});
    }

private:
    PieceDialog(QWidget* parent, Legend::Pieces others, const Piece& style, const QString& title,
                const QString& verb)
        : QDialog(parent), others_(std::move(others)), icon_(iconField(style.icon)),
          colour_(colourField(style.color)) {
        setWindowTitle(title);
        auto* form = new QFormLayout;
        addIdentity(*form);
        traitsArea_->setMinimumSize(400, 210);
        traitsArea_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
        auto* fields = new QVBoxLayout;
        fields->addLayout(form);
        fields->addSpacing(6);
        fields->addWidget(traitsArea_, 1);
        auto* look = new QVBoxLayout;
        summary_->setFixedWidth(preview_->width());
        summary_->setAlignment(Qt::AlignTop);
        look->addWidget(preview_);
        look->addWidget(summary_, 1);
        auto* columns = new QHBoxLayout;
        columns->setSpacing(16);
        columns->addLayout(fields, 1);
        columns->addLayout(look);
        auto* layout = new QFormLayout(this);
        layout->addRow(columns);
        accept_ = addButtons(this, layout, verb);
        name_->setFocus();
        onAnyChange(this, [this] { refresh(); });
        connect(kind_, &QComboBox::activated, this, &PieceDialog::chooseKind);
    }

    void addIdentity(QFormLayout& form) {
        kind_->setObjectName("kind");
        for (const PiecePreset& preset : presets_)
            kind_->addItem(preset.icon(), preset.title, preset.id);
        description_->setForegroundRole(QPalette::PlaceholderText);
        description_->setAlignment(Qt::AlignTop);
        description_->setFixedHeight(2 * fontMetrics().lineSpacing());
        symbol_->setObjectName("symbol");
        symbol_->setMaxLength(1);
        symbol_->setFixedWidth(40);
        symbol_->setAlignment(Qt::AlignCenter);
        name_->setObjectName("name");
        const auto addPair = [&](const QString& first, QWidget* left, const QString& second, QWidget* right,
                                 int stretch) {
            left->setAccessibleName(first);
            right->setAccessibleName(second);
            auto* row = new QHBoxLayout;
            row->addWidget(left, 1);
            row->addWidget(new QLabel(second));
            row->addWidget(right, stretch);
            form.addRow(first, row);
        };
        kind_->setAccessibleName(Text::tr("Kind:"));
        form.addRow(Text::tr("Kind:"), kind_);
        form.addRow(QString(), description_);
        addPair(Text::tr("Name:"), name_, Text::tr("Symbol:"), symbol_, 0);
        addPair(Text::tr("Icon:"), icon_, Text::tr("Colour:"), colour_, 1);
    }

    [[nodiscard]] const PiecePreset& kind() const { return presets_[kind_->currentIndex()]; }

    /// Begins anew from the kind. A name or a symbol that was typed stays.
    void chooseKind() {
        if (symbol_->isEnabled() && !symbol_->isModified())
            symbol_->setText(QString(kind().freeSymbol(others_)));
        if (symbol_->isEnabled() && !name_->isModified())
            name_->setText(QString::fromStdString(kind().piece.name));
        Piece piece = kind().pieceFor(symbol(), others_);
        piece.once = kind().isUsedUp;
        showTraits(piece);
    }

    void showTraits(const Piece& piece) {
        description_->setText(kind().description);
        traits_ = new TraitFields(piece, kind(), others_);
        traitsArea_->setWidget(traits_);
        // The buttons come after the new fields in the order of the Tab key.
        for (QAbstractButton* button : findChild<QDialogButtonBox*>()->buttons())
            setTabOrder(previousInFocusChain(), button);
        connect(traits_, &TraitFields::changed, this, &PieceDialog::refresh);
        refresh();
    }

    [[nodiscard]] Symbol symbol() const {
        return symbol_->text().isEmpty() ? ' ' : symbol_->text().front().toLatin1();
    }

    [[nodiscard]] Piece piece() const {
        Piece made = traits_->piece();
        made.name = name_->text().trimmed().toStdString();
        made.icon = icon_->currentData().toString().toStdString();
        made.color = colour_->currentData().toString().toStdString();
        return made;
    }

    /// Empty if the piece can join the others.
    [[nodiscard]] QString objection(const Piece& made) const {
        if (!isSymbol(symbol()))
            return Text::tr("A symbol is one printable ASCII character.");
        if (others_.contains(symbol()))
            return Text::tr("Another piece has this symbol.");
        if (kind().piece.door && !made.door && symbolsWhere(others_, &Piece::key).empty())
            return Text::tr("A door needs a key. Add one first.");
        if (kind().piece.gate && !made.gate && symbolsWhere(others_, &Piece::isSwitch).empty())
            return Text::tr("A gate needs a switch. Add one first.");
        if (made.key && symbolsWhere(others_, &Piece::key).size() >= maxKeys)
            return Text::tr("a legend has at most %1 keys").arg(maxKeys);
        if (made.tower && symbolsWhere(others_, &Piece::tower).size() >= maxTowerKinds)
            return Text::tr("a legend has at most %1 kinds of tower").arg(maxTowerKinds);
        if (made.isSwitch && symbolsWhere(others_, &Piece::isSwitch).size() >= maxSwitches)
            return Text::tr("a legend has at most %1 switches").arg(maxSwitches);
        return whyMeaningless(made) != nullptr ? Text::tr(whyMeaningless(made)) : QString();
    }

    void refresh() {
        if (traits_ == nullptr)
            return;
        Piece made = piece();
        const QString refusal = objection(made);
        accept_->setEnabled(refusal.isEmpty());
        summary_->setText(refusal.isEmpty() ? Text::traits(made) : "⚠ " + refusal);
        if (!refusal.isEmpty())
            return;
        made.name.clear();
        const Legend legend = previewLegend(symbol(), made, others_);
        name_->setPlaceholderText(Text::pieceName(legend, symbol()));
        preview_->setPiece(legend, symbol());
    }

    Legend::Pieces others_;
    std::vector<PiecePreset> presets_ = piecePresets();

    QComboBox* kind_ = new QComboBox;
    QLabel* description_ = plainLabel();
    QLineEdit* name_ = new QLineEdit;
    QLineEdit* symbol_ = new QLineEdit;
    QComboBox* icon_;
    QComboBox* colour_;
    QScrollArea* traitsArea_ = scrollable(new QWidget);
    TraitFields* traits_ = nullptr;
    PiecePreview* preview_ = new PiecePreview;
    QLabel* summary_ = plainLabel("summary");
    QPushButton* accept_ = nullptr;
};

} // namespace

std::optional<PieceAnswer> askForNewPiece(QWidget* parent, const Legend::Pieces& pieces,
                                          const PiecePreset& preset) {
    return PieceDialog(parent, pieces, preset).answer();
}

std::optional<PieceAnswer> askToEditPiece(QWidget* parent, const Legend::Pieces& pieces, Symbol symbol) {
    Legend::Pieces others = pieces;
    others.erase(symbol);
    return PieceDialog(parent, std::move(others), symbol, pieces.at(symbol)).answer();
}

} // namespace dunzou::ui
