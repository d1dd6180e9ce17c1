#include "ui/dialogs/draft_form.h"

#include "solver/rules/traits.h"
#include "solver/text/text.h"
#include "ui/dialogs/piece_dialog.h"
#include "ui/widgets/helpers.h"

#include <QFontDatabase>
#include <QFormLayout>
#include <QGroupBox>
#include <QLineEdit>

namespace dunzou::ui {
namespace {

/// After the presets, a symbol's list has these.
enum ExtraMeaning { SeveralStarts, SeveralGoals, Custom };

int indexOf(ExtraMeaning meaning) {
    return static_cast<int>(piecePresets().size()) + meaning;
}

QComboBox* choiceField(const QString& objectName, const QString& accessibleName, const QStringList& choices,
                       auto current) {
    auto* field = new QComboBox;
    field->setObjectName(objectName);
    field->setAccessibleName(accessibleName);
    field->addItems(choices);
    field->setCurrentIndex(static_cast<int>(current));
    field->setMaxVisibleItems(20);
    return field;
}

/// Two fields for the least and the most, of which each pushes the other along.
QWidget* rangeFields(const QString& objectName, const QString& title, Range& range) {
    constexpr int most = 1'000'000'000;
    QSpinBox* from = numberField(objectName + "Least", DraftForm::tr("%1, at least").arg(title), most);
    QSpinBox* to = numberField(objectName + "Most", DraftForm::tr("%1, at most").arg(title), most);
    from->setValue(static_cast<int>(std::min<std::int64_t>(range.least, most)));
    to->setValue(static_cast<int>(std::min<std::int64_t>(range.most, most)));
    QObject::connect(from, &QSpinBox::valueChanged, to, [to, &range](int value) {
        range.least = value;
        to->setValue(std::max(to->value(), value));
    });
    QObject::connect(to, &QSpinBox::valueChanged, from, [from, &range](int value) {
        range.most = value;
        from->setValue(std::min(from->value(), value));
    });
    auto* fields = new QWidget;
    auto* row = new QHBoxLayout(fields);
    row->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{new QLabel(DraftForm::tr("from")), from,
                                                         new QLabel(DraftForm::tr("to")), to})
        row->addWidget(part);
    return fields;
}

/// A line edit has `\n` for a line end.
QString inOneLine(const std::string& sentence) {
    return QString::fromStdString(sentence).replace('\n', "\\n");
}

} // namespace

DraftForm::DraftForm(ProblemDraft guessed) : draft_(std::move(guessed)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 4, 0);
    for (QWidget* part : {makeNumbers(), makePromises(), makeSymbols(), makeAnswer()})
        layout->addWidget(part);
    layout->addStretch();
    // After each field's own connection, so that the draft is up to date.
    onAnyChange(this, [this] { emit changed(); });
}

QWidget* DraftForm::makeNumbers() {
    auto* box = new QGroupBox(tr("Numbers"));
    auto* grid = new QGridLayout(box);
    QLabel* hint = plainLabel("rangeHint");
    hint->setText(tr(
        "The ranges are only those of the sample. Copy the real ones from the statement, since tests stay within them."));
    grid->addWidget(hint, 0, 0, 1, 3);
    grid->setColumnStretch(1, 1);
    int place = 0;
    const auto add = [&](const QString& label, QComboBox* field, Range& range,
                         const std::function<bool(int)>& hasRange) {
        QWidget* fields = rangeFields(field->objectName(), label, range);
        fields->setEnabled(hasRange(field->currentIndex()));
        connect(field, &QComboBox::currentIndexChanged, fields,
                [=](int index) { fields->setEnabled(hasRange(index)); });
        ++place;
        grid->addWidget(new QLabel(label), place, 0, Qt::AlignRight);
        grid->addWidget(field, place, 1);
        grid->addWidget(fields, place, 2);
    };
    const QStringList roles{tr("Rows"),
                            tr("Columns"),
                            tr("Rows and columns"),
                            tr("Size of the gauge"),
                            tr("Time limit, at most"),
                            tr("Time limit, below"),
                            tr("Start's row"),
                            tr("Start's column"),
                            tr("Goal's row"),
                            tr("Goal's column"),
                            tr("Unused")};
    for (ProblemDraft::Line& line : draft_.lines) {
        for (ProblemDraft::Number& number : line) {
            const QString label = tr("%1 is").arg(number.example);
            QComboBox* field = choiceField(QString("number%1").arg(place), label, roles, number.role);
            connect(field, &QComboBox::currentIndexChanged, this,
                    [&number](int index) { number.role = static_cast<ProblemDraft::Role>(index); });
            add(label, field, number.range, [](int role) {
                return role < static_cast<int>(ProblemDraft::Role::StartRow) ||
                       role == static_cast<int>(ProblemDraft::Role::Unused);
            });
        }
    }

    QComboBox* count =
        choiceField("count", tr("Cases:"),
                    {tr("Just one"), tr("Counted first"), tr("To the end"), tr("Until zeros")}, draft_.count);
    connect(count, &QComboBox::currentIndexChanged, this,
            [this](int index) { draft_.count = static_cast<Problem::Count>(index); });
    add(tr("Cases:"), count, draft_.cases, [](int index) { return index > 0; });
    return box;
}

QWidget* DraftForm::makePromises() {
    auto* box = new QGroupBox(tr("Promises that the sample suggests"));
    auto* layout = new QVBoxLayout(box);
    for (ProblemDraft::Promise& promise : draft_.promises) {
        QCheckBox* field =
            checkField(QString("promise%1").arg(layout->count()), promise.describe().replace('&', "&&"));
        field->setChecked(promise.isMade);
        connect(field, &QCheckBox::toggled, this, [&promise](bool isMade) { promise.isMade = isMade; });
        layout->addWidget(field);
    }
    if (draft_.promises.empty())
        box->hide();
    return box;
}

QWidget* DraftForm::makeSymbols() {
    auto* box = new QGroupBox(tr("Symbols"));
    symbols_ = new QGridLayout;
    for (const auto& [symbol, piece] : draft_.pieces)
        addSymbol(symbol);
    showMeanings();

    auto* more = new QLineEdit;
    more->setObjectName("moreSymbols");
    more->setPlaceholderText(tr("Type any that the sample lacks"));
    connect(more, &QLineEdit::textChanged, this, [this, more](const QString& text) {
        for (const QChar typed : text) {
            if (isSymbol(typed.unicode()) && draft_.pieces.try_emplace(typed.toLatin1()).second)
                addSymbol(typed.toLatin1());
        }
        more->clear();
        showMeanings();
    });
    start_ = choiceField("startAt", tr("Start:"), {tr("Its symbol or numbers"), tr("Top left corner")},
                         draft_.startsInCorner);
    connect(start_, &QComboBox::currentIndexChanged, this,
            [this](int index) { draft_.startsInCorner = index == 1; });
    goal_ = choiceField(
        "goalAt", tr("Goal:"),
        {tr("Its symbol or numbers"), tr("Bottom right corner"), tr("Anywhere on the border")}, draft_.goal);
    connect(goal_, &QComboBox::currentIndexChanged, this,
            [this](int index) { draft_.goal = static_cast<ProblemDraft::Goal>(index); });
    QSpinBox* gauge = numberField("fixedGauge", tr("Gauge:"), maxGauge);
    gauge->setToolTip(tr("Its size, unless a number of the case gives that"));
    gauge->setValue(draft_.gauge);
    connect(gauge, &QSpinBox::valueChanged, this, [this](int size) { draft_.gauge = size; });

    auto* rest = new QGridLayout;
    int place = 0;
    for (const auto& [label, field] : {std::pair<QString, QWidget*>{tr("Start:"), start_},
                                       {tr("Goal:"), goal_},
                                       {tr("More:"), more},
                                       {tr("Gauge:"), gauge}}) {
        field->setAccessibleName(label);
        rest->addWidget(new QLabel(label), place / 2, place % 2 * 2);
        rest->addWidget(field, place / 2, place % 2 * 2 + 1);
        ++place;
    }
    auto* layout = new QVBoxLayout(box);
    layout->addLayout(symbols_);
    layout->addLayout(rest);
    return box;
}

void DraftForm::addSymbol(Symbol symbol) {
    constexpr int perRow = 3;
    QStringList titles;
    for (const PiecePreset& preset : piecePresets())
        titles << preset.title;
    titles << tr("Starts, several") << tr("Goals, several") << tr("Other traits…");
    QComboBox* field = choiceField("symbol-" + QString(symbol), QString(symbol), titles, 0);
    field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    field->setMinimumContentsLength(10);
    connect(field, &QComboBox::activated, this, [=, this](int index) { chooseMeaning(symbol, index); });
    QLabel* label = plainLabel();
    label->setText(QString(symbol));
    label->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    const auto place = static_cast<int>(meanings_.size());
    symbols_->addWidget(label, place / perRow, place % perRow * 2, Qt::AlignRight);
    symbols_->addWidget(field, place / perRow, place % perRow * 2 + 1);
    symbols_->setColumnStretch(place % perRow * 2 + 1, 1);
    meanings_[symbol] = field;
}

void DraftForm::chooseMeaning(Symbol symbol, int index) {
    Piece& piece = draft_.pieces[symbol];
    if (index == indexOf(Custom)) {
        if (const auto answer = askToEditPiece(this, draft_.pieces, symbol))
            piece = answer->isRemoved ? Piece() : answer->piece;
    } else if (index >= indexOf(SeveralStarts)) {
        piece = {.start = index == indexOf(SeveralStarts), .goal = index == indexOf(SeveralGoals)};
        draft_.repeated.insert(symbol);
    } else {
        piece = piecePresets()[index].pieceFor(symbol, draft_.pieces);
        draft_.repeated.erase(symbol);
    }
    if (piece.start)
        start_->setCurrentIndex(0);
    if (piece.goal)
        goal_->setCurrentIndex(0);
    showMeanings();
    emit changed();
}

void DraftForm::showMeanings() {
    const std::vector<PiecePreset> presets = piecePresets();
    for (const auto& [symbol, field] : meanings_) {
        const Piece& piece = draft_.pieces.at(symbol);
        const auto preset = std::ranges::find_if(presets, [&](const PiecePreset& each) {
            return actAlike(each.pieceFor(symbol, draft_.pieces), piece);
        });
        const int index = preset == presets.end() ? indexOf(Custom)
                          : draft_.repeated.contains(symbol)
                              ? indexOf(piece.start ? SeveralStarts : SeveralGoals)
                              : static_cast<int>(preset - presets.begin());
        for (int i = 0; i < std::ssize(presets); ++i)
            field->setItemIcon(i, presets[i].icon());
        field->setItemIcon(index, previewIcon(symbol, piece, draft_.pieces));
        field->setCurrentIndex(index);
        field->setToolTip(plainToolTip(Text::traits(piece)));
    }
}

QWidget* DraftForm::makeAnswer() {
    auto* box = new QGroupBox(tr("Answer"));
    auto* form = new QFormLayout(box);
    const auto addSentence = [&](const QString& objectName, const QString& label, std::string& sentence) {
        auto* field = new QLineEdit(inOneLine(sentence));
        field->setObjectName(objectName);
        connect(field, &QLineEdit::textChanged, this,
                [&sentence](QString text) { sentence = text.replace("\\n", "\n").toStdString(); });
        form->addRow(label, field);
        return field;
    };
    QLineEdit* found = addSentence("found", tr("With a route:"), draft_.found);
    found->setToolTip(tr(
        "{cost} is the least time, {case} the case's number, {moves} the route in LRUD, and \\n a new line"));
    QLineEdit* none = addSentence("none", tr("With none:"), draft_.none);
    none->setPlaceholderText(tr("The judge promises a route"));

    QCheckBox* startCosts = checkField("startCosts", tr("The start's own cost counts"));
    startCosts->setChecked(draft_.startCosts);
    connect(startCosts, &QCheckBox::toggled, this, [this](bool counts) { draft_.startCosts = counts; });
    QSpinBox* extra = numberField("extra", tr("Extra seconds:"), maxStepSeconds);
    extra->setValue(draft_.extraSeconds);
    connect(extra, &QSpinBox::valueChanged, this, [this](int seconds) { draft_.extraSeconds = seconds; });
    auto* added = new QHBoxLayout;
    added->addWidget(extra);
    added->addWidget(startCosts, 1);
    form->addRow(tr("Extra seconds:"), added);
    return box;
}

} // namespace dunzou::ui
