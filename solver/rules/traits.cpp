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
constexpr Tower noTower{std::numeric_limits<int>::min(), std::numeric_limits<int>::min(), false};

template <auto member>
int valueInTower(const Piece& piece) {
    return static_cast<int>(piece.tower.value_or(noTower).*member);
}

template <auto member>
void assignInTower(Piece& piece, int value) {
    if (!piece.tower && value == static_cast<int>(noTower.*member))
        return;
    Tower& tower = piece.tower ? *piece.tower : piece.tower.emplace();
    tower.*member = static_cast<std::remove_reference_t<decltype(tower.*member)>>(value);
}

constexpr const char* wayGroup = translatable("Text", "Way:");
constexpr const char* towerGroup = translatable("Text", "Tower:");
constexpr const char* secondsGroup = translatable("Text", "Seconds:");
constexpr const char* lockGroup = translatable("Text", "Lock:");
constexpr const char* gaugeGroup = translatable("Text", "Gauge:");
constexpr const char* fireGroup = translatable("Text", "Fire:");

constexpr std::array portals{
    Trait::Choice{
        "forced",
        "Portal::Forced",
        {.label = translatable("Text", "Forced: throws the hero to its twin"),
         .phrase = translatable("Text", "throws the hero to its twin"),
         .sentence = translatable("Text", "A portal that throws the hero."),
         .rule = translatable(
             "Text",
             "A portal that throws moves the hero at once onto the only other portal of its kind, which then acts on him but takes no time. Without exactly one such twin, it throws nobody.")}},
    Trait::Choice{
        "optional",
        "Portal::Optional",
        {.label = translatable("Text", "Optional: he may jump to its like"),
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
     .group = wayGroup,
     .wording = {.label = translatable("Text", "Start"),
                 .phrase = translatable("Text", "a start"),
                 .sentence = translatable("Text", "A start.")}},
    {.key = "goal",
     .member = "goal",
     .get = valueOf<&Piece::goal>,
     .set = assign<&Piece::goal>,
     .feature = Feature::None,
     .group = wayGroup,
     .wording = {.label = translatable("Text", "Goal"),
                 .phrase = translatable("Text", "a goal"),
                 .sentence = translatable("Text", "A goal.")}},
    {.key = "range",
     .member = "tower->range",
     .type = Trait::Type::Number,
     .get = valueInTower<&Tower::range>,
     .set = assignInTower<&Tower::range>,
     .most = maxTowerRange,
     .feature = Feature::None,
     .group = towerGroup,
     .wording =
         {.label = translatable("Text", "range"),
          .phrase = translatable("Text", "range %1"),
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
     .group = towerGroup,
     .wording = {.label = translatable("Text", "damage"),
                 .phrase = translatable("Text", "damage %1"),
                 .sentence = translatable("Text", "Its damage is %1.")}},
    {.key = "sight",
     .member = "tower->needsSight",
     .get = valueInTower<&Tower::needsSight>,
     .set = assignInTower<&Tower::needsSight>,
     .feature = Feature::None,
     .group = towerGroup,
     .wording =
         {.label = translatable("Text", "Needs sight"),
          .phrase = translatable("Text", "needs a line of sight"),
          .sentence = translatable("Text", "It needs a line of sight."),
          .rule = translatable(
              "Text",
              "A tower that needs a line of sight misses a cell if the line between their centres crosses a blocked cell, or squeezes between two that meet at a corner.")}},
    {.key = "wall",
     .member = "wall",
     .get = valueOf<&Piece::wall>,
     .set = assign<&Piece::wall>,
     .feature = Feature::None,
     .group = wayGroup,
     .wording = {.label = translatable("Text", "Blocks"),
                 .phrase = translatable("Text", "blocks the way"),
                 .sentence = translatable("Text", "It cannot be entered.")}},
    {.key = "cost",
     .member = "cost",
     .type = Trait::Type::Number,
     .get = valueOf<&Piece::cost>,
     .set = assign<&Piece::cost>,
     .most = maxStepSeconds,
     .feature = Feature::None,
     .group = secondsGroup,
     .wording = {.label = translatable("Text", "to enter"),
                 .phrase = translatable("Text", "%1 s to enter"),
                 .sentence = translatable("Text", "Entering takes %1 s."),
                 .digitSentence = translatable("Text", "Entering takes as many seconds as the digit says.")}},
    {.key = "fight",
     .member = "fight",
     .type = Trait::Type::Number,
     .get = valueOf<&Piece::fight>,
     .set = assign<&Piece::fight>,
     .most = maxStepSeconds,
     .feature = Feature::None,
     .group = secondsGroup,
     .wording = {.label = translatable("Text", "of fighting"),
                 .phrase = translatable("Text", "%1 s of fighting"),
                 .sentence = translatable("Text", "A monster, whose fight takes %1 s."),
                 .digitSentence =
                     translatable("Text", "A monster, whose fight takes as many seconds as the digit says."),
                 .rule = translatable("Text",
                                      "A monster is fought each time its cell is entered, after the move.")}},
    {.key = "key",
     .member = "key",
     .get = valueOf<&Piece::key>,
     .set = assign<&Piece::key>,
     .feature = Feature::None,
     .group = lockGroup,
     .wording = {.label = translatable("Text", "Is a key"),
                 .phrase = translatable("Text", "a key"),
                 .sentence = translatable("Text", "A key.")}},
    {.key = "door",
     .member = "door",
     .type = Trait::Type::Key,
     .get = [](const Piece& piece) -> int { return piece.door.value_or(0); },
     .set = [](Piece& piece,
               int key) { piece.door = key == 0 ? Optional<Symbol>() : static_cast<Symbol>(key); },
     .most = '~',
     .feature = Feature::Doors,
     .group = lockGroup,
     .wording =
         {.label = translatable("Text", "Needs no key"),
          .phrase = translatable("Text", "needs the key %1"),
          .sentence = translatable("Text", "A door, which needs the key %1."),
          .rule = translatable(
              "Text",
              "The hero picks a key up by entering its cell, and keeps it. A door cannot be entered without its key.")}},
    {.key = "drain",
     .member = "drain",
     .get = valueOf<&Piece::drain>,
     .set = assign<&Piece::drain>,
     .feature = Feature::Gauge,
     .group = gaugeGroup,
     .wording =
         {.label = translatable("Text", "Takes 1"),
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
     .group = gaugeGroup,
     .wording = {.label = translatable("Text", "Fills it"),
                 .phrase = translatable("Text", "fills the gauge"),
                 .sentence = translatable("Text", "It fills the gauge.")}},
    {.key = "fire",
     .member = "fire",
     .get = valueOf<&Piece::fire>,
     .set = assign<&Piece::fire>,
     .feature = Feature::Fire,
     .group = fireGroup,
     .wording =
         {.label = translatable("Text", "Burns"),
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
     .group = fireGroup,
     .wording = {.label = translatable("Text", "Never catches"),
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
     .group = translatable("Text", "Portal:"),
     .wording = {.label = translatable("Text", "None")},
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
     .group = translatable("Text", "Exits:"),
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
     .group = translatable("Text", "Carries him:"),
     .wording =
         {.label = translatable("Text", "Slides on"),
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
     .group = translatable("Text", "Carries him:"),
     .wording =
         {.label = translatable("Text", "To the next floor"),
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
     .group = lockGroup,
     .wording = {.label = translatable("Text", "Takes all keys"),
                 .phrase = translatable("Text", "takes all keys away"),
                 .sentence = translatable("Text", "It takes all keys away."),
                 .rule = translatable("Text", "A key that is taken away can be fetched again."),
                 .name = translatable("Text", "Key trap")}},
});

} // namespace

int Trait::usual() const {
    static const Piece floor;
    return get(floor);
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
    // This runs for each piece of each case in a file.
    static const auto usual = [] {
        std::array<int, std::size(table)> values{};
        std::ranges::transform(table, values.begin(), &Trait::usual);
        return values;
    }();
    for (std::size_t i = 0; i < usual.size(); ++i) {
        if (table[i].feature != Feature::None && table[i].get(piece) != usual[i])
            features.insert(table[i].feature);
    }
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
    return version;
}

bool actAlike(Piece a, Piece b) {
    a.name.clear();
    b.name.clear();
    return a == b;
}

} // namespace dunzou
