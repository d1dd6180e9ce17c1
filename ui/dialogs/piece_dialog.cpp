#include "ui/dialogs/piece_dialog.h"

#include "solver/model/legend_tables.h"
#include "solver/text/text.h"
#include "ui/dialogs/prompts.h"
#include "ui/widgets/helpers.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace dunzou::ui {
namespace {

QLayout* row(std::initializer_list<QWidget*> parts) {
    auto* layout = new QHBoxLayout;
    for (QWidget* part : parts)
        layout->addWidget(part);
    layout->addStretch();
    return layout;
}

/// Every trait of one piece, with how it will look.
class PieceDialog : public QDialog {
public:
    enum class Purpose { Add, Edit };
    static constexpr int removed = QDialog::Accepted + 1;

    PieceDialog(QWidget* parent, Legend::Pieces pieces, Purpose purpose, Symbol symbol, Piece piece)
        : QDialog(parent), others_(std::move(pieces)), given_(std::move(piece)) {
        if (purpose == Purpose::Edit)
            others_.erase(symbol);
        setWindowTitle(purpose == Purpose::Add ? Text::tr("Add Piece") : Text::tr("Edit Piece"));
        auto* form = new QFormLayout(this);
        addIdentity(form, symbol);
        addTraits(form);
        form->addRow(summary_);
        summary_->setMinimumHeight(2 * summary_->fontMetrics().height());
        accept_ = addButtons(this, form, purpose == Purpose::Add ? Text::tr("Add") : Text::tr("Change"));
        symbol_->setEnabled(purpose == Purpose::Add);
        if (purpose == Purpose::Edit && !others_.empty()) {
            QPushButton* remove =
                findChild<QDialogButtonBox*>()->addButton(Text::tr("Remove"), QDialogButtonBox::ResetRole);
            connect(remove, &QPushButton::clicked, this, [this] { done(removed); });
        }
        showPiece();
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

    QCheckBox* flag(const QString& objectName, const QString& text, bool Piece::* trait) {
        return flags_.emplace_back(checkField(objectName, text), trait).first;
    }

    void addTraits(QFormLayout* form) {
        door_->setObjectName("door");
        door_->setAccessibleName(Text::tr("The key that it needs"));
        door_->addItem(Text::tr("Needs no key"));
        for (const Symbol key : symbolsWhere(others_, &Piece::key))
            door_->addItem(previewIcon(key, {.key = true}, others_), Text::tr("Door for the key %1").arg(key),
                           QChar(key));
        // A piece may be the key to itself, which only a file can say.
        if (given_.door && door_->findData(QChar(*given_.door)) < 0)
            door_->addItem(Text::tr("Door for the key %1").arg(*given_.door), QChar(*given_.door));
        portal_->setObjectName("portal");
        portal_->addItems({Text::tr("None"), Text::tr("Forced: throws the hero to its twin"),
                           Text::tr("Optional: he may jump to its like")});

        form->addRow(Text::tr("Way:"), row({flag("wall", Text::tr("Blocks"), &Piece::wall),
                                            flag("start", Text::tr("Start"), &Piece::start),
                                            flag("goal", Text::tr("Goal"), &Piece::goal)}));
        form->addRow(Text::tr("Seconds:"), row({new QLabel(Text::tr("to enter")), cost_,
                                                new QLabel(Text::tr("of fighting")), fight_}));
        form->addRow(isTower_, row({new QLabel(Text::tr("range")), range_, new QLabel(Text::tr("damage")),
                                    damage_, sight_}));
        form->addRow(Text::tr("Lock:"), row({flag("key", Text::tr("Is a key"), &Piece::key), door_}));
        form->addRow(Text::tr("Gauge:"), row({flag("drain", Text::tr("Takes 1"), &Piece::drain),
                                              flag("refill", Text::tr("Fills it"), &Piece::refill)}));
        form->addRow(Text::tr("Fire:"),
                     row({flag("fire", Text::tr("Burns"), &Piece::fire),
                          flag("fireproof", Text::tr("Never catches"), &Piece::fireproof)}));
        form->addRow(Text::tr("Portal:"), portal_);
    }

    void showPiece() {
        const Tower tower = given_.tower.value_or(Tower{2, 1});
        name_->setText(QString::fromStdString(given_.name));
        for (const auto& [box, trait] : flags_)
            box->setChecked(given_.*trait);
        cost_->setValue(given_.cost);
        fight_->setValue(given_.fight);
        isTower_->setChecked(given_.tower.has_value());
        range_->setValue(tower.range);
        damage_->setValue(tower.damage);
        sight_->setChecked(tower.needsSight);
        door_->setCurrentIndex(given_.door ? door_->findData(QChar(*given_.door)) : 0);
        portal_->setCurrentIndex(static_cast<int>(given_.portal));
    }

    [[nodiscard]] Symbol symbol() const {
        return symbol_->text().isEmpty() ? ' ' : symbol_->text().front().toLatin1();
    }

    [[nodiscard]] Piece piece() const {
        Piece made{.name = name_->text().trimmed().toStdString(),
                   .cost = cost_->value(),
                   .fight = fight_->value(),
                   .portal = static_cast<Portal>(portal_->currentIndex())};
        for (const auto& [box, trait] : flags_)
            made.*trait = box->isChecked();
        if (isTower_->isChecked())
            made.tower = {range_->value(), damage_->value(), sight_->isChecked()};
        if (door_->currentIndex() > 0)
            made.door = door_->currentData().toChar().toLatin1();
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
        return {};
    }

    void refresh() {
        constexpr int side = 40;
        const Piece made = piece();
        for (QWidget* field : std::initializer_list<QWidget*>{range_, damage_, sight_})
            field->setEnabled(isTower_->isChecked());
        const QString refusal = objection(made);
        accept_->setEnabled(refusal.isEmpty());
        summary_->setText(refusal.isEmpty() ? Text::traits(made) : refusal);
        if (refusal.isEmpty())
            look_->setPixmap(
                previewIcon(symbol(), made, others_).pixmap(QSize(side, side), devicePixelRatioF()));
    }

    Legend::Pieces others_;
    Piece given_;
    QLineEdit* symbol_ = new QLineEdit;
    QLineEdit* name_ = new QLineEdit;
    QLabel* look_ = new QLabel;
    std::vector<std::pair<QCheckBox*, bool Piece::*>> flags_;
    QSpinBox* cost_ = numberField("cost", Text::tr("Seconds to enter"), maxStepSeconds);
    QSpinBox* fight_ = numberField("fight", Text::tr("Seconds of fighting"), maxStepSeconds);
    QCheckBox* isTower_ = checkField("tower", Text::tr("Tower:"));
    QSpinBox* range_ = numberField("range", Text::tr("range"), maxTowerRange);
    QSpinBox* damage_ = numberField("damage", Text::tr("damage"), maxTowerDamage);
    QCheckBox* sight_ = checkField("sight", Text::tr("Needs sight"));
    QComboBox* door_ = new QComboBox;
    QComboBox* portal_ = new QComboBox;
    QLabel* summary_ = plainLabel("summary");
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
    const Piece piece = preset.pieceFor(symbol, pieces);
    if (preset.piece.door && !piece.door) {
        warn(parent, Text::tr("A door needs a key. Add one first."), {});
        return std::nullopt;
    }
    return PieceDialog(parent, pieces, PieceDialog::Purpose::Add, symbol, piece).answer();
}

std::optional<PieceAnswer> askToEditPiece(QWidget* parent, const Legend::Pieces& pieces, Symbol symbol) {
    return PieceDialog(parent, pieces, PieceDialog::Purpose::Edit, symbol, pieces.at(symbol)).answer();
}

} // namespace dunzou::ui
