#include "solver/rules/traits.h"

namespace dunzou {

namespace {

template <auto member>
int valueOf(const Piece& piece) {
    return static_cast<int>(piece.*member);
}

template <auto member>
void assign(Piece& piece, int value) {
    piece.*member = static_cast<std::remove_reference_t<decltype(piece.*member)>>(value);
}

/// A piece that is no tower has a range and a damage below any that a tower can have.
const Tower& towerOf(const Piece& piece) {
    static const Tower none{std::numeric_limits<int>::min(), std::numeric_limits<int>::min()};
    return piece.tower ? *piece.tower : none;
}

Tower& madeTower(Piece& piece) {
    return piece.tower ? *piece.tower : piece.tower.emplace();
}

template <auto member>
int valueInTower(const Piece& piece) {
    return static_cast<int>(towerOf(piece).*member);
}

template <auto member>
void assignInTower(Piece& piece, int value) {
    if (!piece.tower && value == valueInTower<member>({}))
        return;
    Tower& tower = madeTower(piece);
    tower.*member = static_cast<std::remove_reference_t<decltype(tower.*member)>>(value);
}

template <Optional<Symbol> Piece::* member>
int linkOf(const Piece& piece) {
    return (piece.*member).value_or(0);
}

template <Optional<Symbol> Piece::* member>
void assignLink(Piece& piece, int symbol) {
    piece.*member = symbol == 0 ? Optional<Symbol>() : static_cast<Symbol>(symbol);
}

/// In the order of the choices of `looks`.
constexpr std::string_view lookLetters = "UDLR";

int looksOf(const Piece& piece) {
    const Optional<char>& looks = towerOf(piece).looks;
    return looks ? static_cast<int>(std::min(lookLetters.find(*looks), lookLetters.size())) + 1 : 0;
}

void assignLooks(Piece& piece, int choice) {
    if (choice != 0 || piece.tower)
        madeTower(piece).looks = choice == 0 ? Optional<char>() : lookLetters[choice - 1];
}

void assignActive(Piece& piece, const Pattern& pattern) {
    if (!pattern.empty() || piece.tower)
        madeTower(piece).active = pattern;
}

constexpr const char* arcRule = translatable(
    "Text",
    "A tower that looks one way reaches only its own cell and cells that lie that way: within 45° of it, unless the tower reaches only straight ahead.");

constexpr std::array lookChoices{
    Trait::Choice{"U",
                  "'U'",
                  {.label = translatable("Text", "Up"),
                   .phrase = translatable("Text", "looks up"),
                   .sentence = translatable("Text", "It looks up."),
                   .rule = arcRule}},
    Trait::Choice{"D",
                  "'D'",
                  {.label = translatable("Text", "Down"),
                   .phrase = translatable("Text", "looks down"),
                   .sentence = translatable("Text", "It looks down."),
                   .rule = arcRule}},
    Trait::Choice{"L",
                  "'L'",
                  {.label = translatable("Text", "Left"),
                   .phrase = translatable("Text", "looks left"),
                   .sentence = translatable("Text", "It looks left."),
                   .rule = arcRule}},
    Trait::Choice{"R",
                  "'R'",
                  {.label = translatable("Text", "Right"),
                   .phrase = translatable("Text", "looks right"),
                   .sentence = translatable("Text", "It looks right."),
                   .rule = arcRule}},
};

constexpr std::array arcs{
    Trait::Choice{
        "line",
        "Arc::Line",
        {.label = translatable("Text", "Along a line"),
         .phrase = translatable("Text", "straight ahead only"),
         .sentence = translatable("Text", "It reaches only its own cell and those straight ahead.")}},
};

constexpr std::array portals{
    Trait::Choice{
        "forced",
        "Portal::Forced",
        {.label = translatable("Text", "It throws the hero to its twin"),
         .phrase = translatable("Text", "throws the hero to its twin"),
         .sentence = translatable("Text", "A portal that throws the hero."),
         .rule = translatable(
             "Text",
             "A portal that throws moves the hero at once onto the only other portal of its kind, which then acts on him but takes no time. Without exactly one such twin, it throws nobody.")}},
    Trait::Choice{
        "optional",
        "Portal::Optional",
        {.label = translatable("Text", "The hero may jump to any of its kind"),
         .phrase = translatable("Text", "lets the hero jump to its like"),
         .sentence = translatable("Text", "A portal that lets the hero jump."),
         .rule = translatable(
             "Text",
             "From a portal that lets the hero jump, every other portal of its kind is one move away.")}},
};

constexpr auto table = std::to_array<Trait>({
    {.key = "start",
     .member = "start",
     .get = valueOf<&Piece::start>,
     .set = assign<&Piece::start>,
     .feature = Feature::None,
     .wording = {.label = translatable("Text", "The hero starts here"),
                 .phrase = translatable("Text", "a start"),
                 .sentence = translatable("Text", "A start.")}},
    {.key = "goal",
     .member = "goal",
     .get = valueOf<&Piece::goal>,
     .set = assign<&Piece::goal>,
     .feature = Feature::None,
     .wording = {.label = translatable("Text", "The route may end here"),
                 .phrase = translatable("Text", "a goal"),
                 .sentence = translatable("Text", "A goal.")}},
    {.key = "range",
     .member = "tower->range",
     .type = Trait::Type::Number,
     .get = valueInTower<&Tower::range>,
     .set = assignInTower<&Tower::range>,
     .most = maxTowerRange,
     .mayBeAny = true,
     .feature = Feature::None,
     .caption = translatable("Text", "Range:"),
     .wording =
         {.phrase = translatable("Text", "range %1"),
          .sentence = translatable("Text", "A tower with range %1."),
          .rule = translatable(
              "Text",
              "A tower reaches every cell whose Manhattan distance from it is at most its range, through walls too.")}},
    {.key = "damage",
     .member = "tower->damage",
     .type = Trait::Type::Number,
     .get = valueInTower<&Tower::damage>,
     .set = assignInTower<&Tower::damage>,
     .most = maxTowerDamage,
     .feature = Feature::None,
     .caption = translatable("Text", "Damage:"),
     .wording = {.phrase = translatable("Text", "damage %1"),
                 .sentence = translatable("Text", "Its damage is %1.")}},
    {.key = "sight",
     .member = "tower->needsSight",
     .get = valueInTower<&Tower::needsSight>,
     .set = assignInTower<&Tower::needsSight>,
     .feature = Feature::None,
     .wording =
         {.label = translatable("Text", "Walls block its view"),
          .phrase = translatable("Text", "needs a line of sight"),
          .sentence = translatable("Text", "It needs a line of sight."),
          .rule = translatable(
              "Text",
              "A tower that needs a line of sight misses a cell if the line between their centres crosses a blocked cell, or squeezes between two that meet at a corner.")}},
    {.key = "deadly",
     .member = "tower->deadly",
     .get = valueInTower<&Tower::deadly>,
     .set = assignInTower<&Tower::deadly>,
     .feature = Feature::DeadlyTowers,
     .documentVersion = 3,
     .wording = {.label = translatable("Text", "It is deadly, so the hero must keep out of range"),
                 .phrase = translatable("Text", "deadly"),
                 .sentence = translatable("Text", "It is deadly."),
                 .rule = translatable(
                     "Text",
                     "The hero must never be on a cell that a deadly tower reaches, except at second 0.")}},
    {.key = "looks",
     .member = "tower->looks",
     .type = Trait::Type::Choice,
     .get = looksOf,
     .set = assignLooks,
     .most = lookChoices.size(),
     .feature = Feature::Arcs,
     .documentVersion = 3,
     .caption = translatable("Text", "Looks:"),
     .wording = {.label = translatable("Text", "All round")},
     .choices = lookChoices},
    {.key = "arc",
     .member = "tower->arc",
     .type = Trait::Type::Choice,
     .get = valueInTower<&Tower::arc>,
     .set = assignInTower<&Tower::arc>,
     .most = arcs.size(),
     .usualKey = "cone",
     .feature = Feature::Arcs,
     .documentVersion = 3,
     .caption = translatable("Text", "Reaches:"),
     .wording = {.label = translatable("Text", "In a cone")},
     .choices = arcs},
    {.key = "active",
     .member = "tower->active",
     .type = Trait::Type::Timing,
     .get = [](const Piece& piece) { return static_cast<int>(towerOf(piece).active.size()); },
     .set = [](Piece& piece, int length) { assignActive(piece, Pattern(length, '1')); },
     .most = maxPatternLength,
     .patternIn = [](const Piece& piece) -> const Pattern& { return towerOf(piece).active; },
     .setPattern = assignActive,
     .feature = Feature::TimedTowers,
     .documentVersion = 3,
     .caption = translatable("Text", "Active:"),
     .wording =
         {.label = translatable("Text", "Only in some seconds"),
          .phrase = translatable("Text", "active in second %1 of every %2"),
          .sentence = translatable("Text", "It is active only in second %1 of every %2."),
          .rule = translatable(
              "Text",
              "Seconds count from 1, and the hero is on a cell in every second of his step onto it. A tower reaches nothing in a second in which it is not active.")}},
    {.key = "wall",
     .member = "wall",
     .get = valueOf<&Piece::wall>,
     .set = assign<&Piece::wall>,
     .feature = Feature::None,
     .wording = {.label = translatable("Text", "It blocks the way"),
                 .phrase = translatable("Text", "blocks the way"),
                 .sentence = translatable("Text", "It cannot be entered.")}},
    {.key = "cost",
     .member = "cost",
     .type = Trait::Type::Number,
     .get = valueOf<&Piece::cost>,
     .set = assign<&Piece::cost>,
     .most = maxStepSeconds,
     .feature = Feature::None,
     .caption = translatable("Text", "Seconds to enter:"),
     .wording = {.phrase = translatable("Text", "%1 s to enter"),
                 .sentence = translatable("Text", "Entering takes %1 s."),
                 .digitSentence = translatable("Text", "Entering takes as many seconds as the digit says.")}},
    {.key = "fight",
     .member = "fight",
     .type = Trait::Type::Number,
     .get = valueOf<&Piece::fight>,
     .set = assign<&Piece::fight>,
     .most = maxStepSeconds,
     .feature = Feature::None,
     .caption = translatable("Text", "Seconds of fighting:"),
     .wording =
         {.phrase = translatable("Text", "%1 s of fighting"),
          .sentence = translatable("Text", "A monster, whose fight takes %1 s."),
          .digitSentence =
              translatable("Text", "A monster, whose fight takes as many seconds as the digit says."),
          .rule = translatable(
              "Text",
              "A monster is fought after the move onto its cell, and again on each entry unless it has become floor.")}},
    {.key = "key",
     .member = "key",
     .get = valueOf<&Piece::key>,
     .set = assign<&Piece::key>,
     .feature = Feature::None,
     .wording = {.label = translatable("Text", "It is a key"),
                 .phrase = translatable("Text", "a key"),
                 .sentence = translatable("Text", "A key.")}},
    {.key = "door",
     .member = "door",
     .type = Trait::Type::Link,
     .get = linkOf<&Piece::door>,
     .set = assignLink<&Piece::door>,
     .most = '~',
     .linksTo = &Piece::key,
     .feature = Feature::Doors,
     .caption = translatable("Text", "Opens with:"),
     .wording =
         {.label = translatable("Text", "No key is needed"),
          .phrase = translatable("Text", "needs the key %1"),
          .sentence = translatable("Text", "A door, which needs the key %1."),
          .rule = translatable(
              "Text",
              "The hero picks a key up by entering its cell, and keeps it. A door cannot be entered without its key.")}},
    {.key = "spends",
     .member = "spends",
     .get = valueOf<&Piece::spends>,
     .set = assign<&Piece::spends>,
     .feature = Feature::SpentKeys,
     .documentVersion = 3,
     .wording =
         {.label = translatable("Text", "It uses the key up"),
          .phrase = translatable("Text", "uses the key up"),
          .sentence = translatable("Text", "It uses the key up."),
          .rule = translatable(
              "Text",
              "Where a door uses its key up, each cell of that key gives one key, once. The door takes one, and is open floor from then on.")}},
    {.key = "drain",
     .member = "drain",
     .get = valueOf<&Piece::drain>,
     .set = assign<&Piece::drain>,
     .feature = Feature::Gauge,
     .wording =
         {.label = translatable("Text", "Entering it takes 1 from the hero's gauge"),
          .phrase = translatable("Text", "takes 1 from the gauge"),
          .sentence = translatable("Text", "Entering takes 1 from the gauge."),
          .rule = translatable(
              "Text",
              "The gauge is full at the start. A cell that takes 1 from it does so on every entry, and cannot be entered while the gauge is empty, even if it is a goal or would fill the gauge.")}},
    {.key = "refill",
     .member = "refill",
     .get = valueOf<&Piece::refill>,
     .set = assign<&Piece::refill>,
     .feature = Feature::Refills,
     .wording = {.label = translatable("Text", "It fills the hero's gauge"),
                 .phrase = translatable("Text", "fills the gauge"),
                 .sentence = translatable("Text", "It fills the gauge.")}},
    {.key = "fire",
     .member = "fire",
     .get = valueOf<&Piece::fire>,
     .set = assign<&Piece::fire>,
     .feature = Feature::Fire,
     .wording =
         {.label = translatable("Text", "It burns, and the fire spreads"),
          .phrase = translatable("Text", "burns and spreads"),
          .sentence = translatable("Text", "It is on fire from the beginning."),
          .rule = translatable(
              "Text",
              "Each second, fire spreads one cell up, down, left and right, except onto cells that block the way or never catch fire. The hero must finish a move, with its fight, before the second in which that cell catches fire.")}},
    {.key = "fireproof",
     .member = "fireproof",
     .get = valueOf<&Piece::fireproof>,
     .set = assign<&Piece::fireproof>,
     .feature = Feature::None,
     .wording = {.label = translatable("Text", "It never catches fire"),
                 .phrase = translatable("Text", "never catches fire"),
                 .sentence = translatable("Text", "It never catches fire."),
                 .name = translatable("Text", "Fireproof floor")}},
    {.key = "portal",
     .member = "portal",
     .type = Trait::Type::Choice,
     .get = valueOf<&Piece::portal>,
     .set = assign<&Piece::portal>,
     .most = portals.size(),
     .feature = Feature::Portals,
     .caption = translatable("Text", "Portal:"),
     .wording = {.label = translatable("Text", "It is no portal")},
     .choices = portals},
    {.key = "exits",
     .member = "exits",
     .type = Trait::Type::Directions,
     .get = [](const Piece& piece) { return piece.exits ? directionsIn(*piece.exits) : -1; },
     .set = [](Piece& piece,
               int ways) { piece.exits = ways < 0 ? Optional<std::string>() : lettersOfDirections(ways); },
     .most = 15,
     .feature = Feature::OneWayCells,
     .documentVersion = 3,
     .caption = translatable("Text", "Exits:"),
     .wording =
         {.label = translatable("Text", "Only"),
          .phrase = translatable("Text", "exits: %1"),
          .sentence = translatable("Text", "Its only exits are: %1."),
          .rule = translatable(
              "Text",
              "The hero can leave a cell that has exits only by a move in one of their directions, even if he starts there."),
          .name = translatable("Text", "Arrow %1")}},
    {.key = "slide",
     .member = "slide",
     .get = valueOf<&Piece::slide>,
     .set = assign<&Piece::slide>,
     .feature = Feature::Slides,
     .documentVersion = 3,
     .wording =
         {.label = translatable("Text", "The hero slides across it"),
          .phrase = translatable("Text", "makes the hero slide"),
          .sentence = translatable("Text", "It is slippery."),
          .rule = translatable(
              "Text",
              "A hero who steps onto a slippery cell from one of the eight around it must take the same step again. If something blocks that step, he stops and is free to move."),
          .name = translatable("Text", "Ice")}},
    {.key = "lift",
     .member = "lift",
     .get = valueOf<&Piece::lift>,
     .set = assign<&Piece::lift>,
     .feature = Feature::Lifts,
     .documentVersion = 3,
     .wording =
         {.label = translatable("Text", "It takes the hero to the next floor"),
          .phrase = translatable("Text", "throws the hero to the next floor"),
          .sentence = translatable("Text", "A lift."),
          .rule = translatable(
              "Text",
              "A lift moves the hero at once onto the same cell of the next floor, or from the last floor to the first. If that cell is blocked or is a lift too, the lift cannot be entered."),
          .name = translatable("Text", "Lift")}},
    {.key = "drops_keys",
     .member = "dropsKeys",
     .get = valueOf<&Piece::dropsKeys>,
     .set = assign<&Piece::dropsKeys>,
     .feature = Feature::LostKeys,
     .documentVersion = 3,
     .wording = {.label = translatable("Text", "It takes all keys away"),
                 .phrase = translatable("Text", "takes all keys away"),
                 .sentence = translatable("Text", "It takes all keys away."),
                 .rule = translatable("Text", "A key that is taken away can be fetched again."),
                 .name = translatable("Text", "Key trap")}},
    {.key = "open",
     .member = "open",
     .type = Trait::Type::Timing,
     .get = [](const Piece& piece) { return static_cast<int>(piece.open.size()); },
     .set = [](Piece& piece, int length) { piece.open.assign(length, '1'); },
     .most = maxPatternLength,
     .patternIn = [](const Piece& piece) -> const Pattern& { return piece.open; },
     .setPattern = [](Piece& piece, const Pattern& pattern) { piece.open = pattern; },
     .feature = Feature::TimedCells,
     .documentVersion = 3,
     .caption = translatable("Text", "Open:"),
     .wording =
         {.label = translatable("Text", "Only in some seconds"),
          .phrase = translatable("Text", "open in second %1 of every %2"),
          .sentence = translatable("Text", "It is open only in second %1 of every %2."),
          .rule = translatable(
              "Text",
              "Seconds count from 1. A cell that is open only in some seconds can be entered only by a step whose first second is one of them. It does nothing to a hero who is on it already."),
          .name = translatable("Text", "Timed door")}},
    {.key = "switch",
     .member = "isSwitch",
     .get = valueOf<&Piece::isSwitch>,
     .set = assign<&Piece::isSwitch>,
     .feature = Feature::Switches,
     .documentVersion = 3,
     .wording =
         {.label = translatable("Text", "It is a switch"),
          .phrase = translatable("Text", "a switch"),
          .sentence = translatable("Text", "A switch."),
          .rule = translatable(
              "Text",
              "Each time the hero enters a switch, its open gates shut and its shut gates open. A shut gate cannot be entered.")}},
    {.key = "gate",
     .member = "gate",
     .type = Trait::Type::Link,
     .get = linkOf<&Piece::gate>,
     .set = assignLink<&Piece::gate>,
     .most = '~',
     .linksTo = &Piece::isSwitch,
     .feature = Feature::Switches,
     .documentVersion = 3,
     .caption = translatable("Text", "Moved by:"),
     .wording = {.label = translatable("Text", "No switch"),
                 .phrase = translatable("Text", "a gate of the switch %1"),
                 .sentence = translatable("Text", "A gate of the switch %1.")}},
    {.key = "shut",
     .member = "shut",
     .get = valueOf<&Piece::shut>,
     .set = assign<&Piece::shut>,
     .feature = Feature::Switches,
     .documentVersion = 3,
     .wording = {.label = translatable("Text", "It is shut at the start"),
                 .phrase = translatable("Text", "starts shut"),
                 .sentence = translatable("Text", "It is shut at the start.")}},
    {.key = "collect",
     .member = "collect",
     .get = valueOf<&Piece::collect>,
     .set = assign<&Piece::collect>,
     .feature = Feature::Collectables,
     .documentVersion = 3,
     .wording =
         {.label = translatable("Text", "The hero must collect it"),
          .phrase = translatable("Text", "must be collected"),
          .sentence = translatable("Text", "A thing to collect."),
          .rule = translatable(
              "Text",
              "The hero collects a thing by entering its cell. No goal counts until he has collected them all. On a map with no goal, the route ends as he collects the last.")}},
    {.key = "once",
     .member = "once",
     .get = valueOf<&Piece::once>,
     .set = assign<&Piece::once>,
     .feature = Feature::UsedUpCells,
     .documentVersion = 3,
     .wording = {.label = translatable("Text", "It becomes floor once the hero has entered it"),
                 .phrase = translatable("Text", "is floor after the first entry"),
                 .sentence = translatable("Text", "After the first entry it is open floor.")}},
});

} // namespace

int Trait::usual() const {
    static const Piece floor;
    return get(floor);
}

bool Trait::isWithinLimitsIn(const Piece& piece) const {
    const int value = get(piece);
    return value == usual() || (mayBeAny && value == anyDistance) ||
           (value >= 0 && value <= most && (type != Type::Timing || isPattern(patternIn(piece))));
}

bool Trait::isLinkedIn(const Piece& piece, const Legend::Pieces& pieces) const {
    const auto other = type == Type::Link && isSetIn(piece) ? Optional<Symbol>(get(piece)) : nothing;
    return !other || (pieces.contains(*other) && pieces.at(*other).*linksTo);
}

bool Trait::isWorthTellingOf(const Piece& piece) const {
    return isSetIn(piece) && !(key == "cost" && piece.wall) && !(key == "damage" && piece.tower->deadly);
}

bool isPattern(std::string_view text) {
    return !text.empty() && text.size() <= maxPatternLength && text.find_first_not_of("01") == text.npos;
}

bool isToldBySymbol(const Piece& piece) {
    return piece.tower || piece.key || piece.isSwitch || piece.portal != Portal::None;
}

const char* whyMeaningless(const Piece& piece) {
    const Tower& tower = towerOf(piece);
    const bool mustLast = isToldBySymbol(piece) || piece.fire || piece.start || piece.goal;
    if (tower.arc == Arc::Line && !tower.looks)
        return translatable("Text", "a tower that reaches along a line must look one way");
    if (tower.range == anyDistance && !tower.isLine())
        return translatable("Text", "only a tower that reaches along a line may have any range");
    if (piece.shut && !piece.gate)
        return translatable("Text", "only a gate can start shut");
    if (piece.spends && !piece.door)
        return translatable("Text", "only a door can use a key up");
    if ((piece.once || piece.spends) && mustLast)
        return translatable("Text", "a tower, fire, portal, start, goal, switch or key cannot become floor");
    return nullptr;
}

Legend::Pieces withoutBrokenLinks(Legend::Pieces pieces) {
    for (auto& [symbol, piece] : pieces) {
        for (const Trait& trait : table) {
            if (!trait.isLinkedIn(piece, pieces))
                trait.set(piece, trait.usual());
        }
        piece.spends = piece.spends && piece.door;
        piece.shut = piece.shut && piece.gate;
    }
    return pieces;
}

std::span<const Trait> traits() {
    return table;
}

std::vector<const char*> rulesFor(const Legend::Pieces& pieces) {
    std::vector<const char*> rules;
    for (const Trait& trait : table) {
        for (const auto& [symbol, piece] : pieces) {
            const char* rule = trait.isSetIn(piece) ? trait.wordingOf(trait.get(piece)).rule : nullptr;
            if (rule != nullptr && std::ranges::count(rules, rule) == 0)
                rules.push_back(rule);
        }
    }
    return rules;
}

FeatureSet featuresOf(const Piece& piece) {
    FeatureSet features;
    for (const Trait& trait : table)
        features.insert(trait.isSetIn(piece) ? trait.feature : Feature::None);
    if (const int seconds = piece.cost + piece.fight; !piece.wall && seconds != 1)
        features.insert(seconds == 0 || seconds > longestShortStep ? Feature::FreeOrLongSteps
                                                                   : Feature::ShortSteps);
    return features;
}

int directionsIn(std::string_view letters) {
    int directions = 0;
    for (const char letter : letters)
        directions |= 1 << std::min(directionLetters.find(letter), directionLetters.size());
    return directions;
}

std::string lettersOfDirections(int directions) {
    std::string letters = "UDLR";
    std::erase_if(letters, [=](char letter) { return (directions & directionsIn({&letter, 1})) == 0; });
    return letters;
}

int documentVersionFor(const Legend::Pieces& pieces) {
    int version = Trait().documentVersion;
    for (const Trait& trait : table) {
        for (const auto& [symbol, piece] : pieces)
            version =
                trait.documentVersion > version && trait.isSetIn(piece) ? trait.documentVersion : version;
    }
    const auto hasStyle = [](const Piece& piece) { return !piece.icon.empty() || !piece.color.empty(); };
    return symbolsWhere(pieces, hasStyle).empty() ? version : std::max(version, 3);
}

bool actAlike(Piece a, Piece b) {
    for (Piece* piece : {&a, &b}) {
        piece->name.clear();
        piece->icon.clear();
        piece->color.clear();
    }
    return a == b;
}

} // namespace dunzou
