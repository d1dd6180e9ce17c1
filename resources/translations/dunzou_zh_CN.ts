<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Text</name>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is past the limit of %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the output ends early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a move, a fight or FINISH</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a skipped fight: the monster at %1 has %2 HP left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the route ends at %1, not at the goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a wrong clock: second %1 where %2 is due</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a jump: the hero is at %1, not at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is nothing left to fight at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain BFS finds the fewest moves, but fights make some moves take longer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monsters are taken for floor, so no fight takes any time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A monster on the goal is not fought, though it must be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monsters block the way, though they can be fought.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The route is kept in 10,000 entries, but a legal one can take about 50,000 seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tower hits only at exactly its range, not nearer too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range is taken as a square, not as Manhattan distance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls stop attacks, which should pass through them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hero takes damage on the start, where nothing should happen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hero takes no damage on the goal, which counts like any cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A flame blocks the way, though it can be walked on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hero walks through towers, of which only a flame lets him.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each tower hurts once, instead of each kind once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A kind hurts at every step, instead of only once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every tower hurts at every step, instead of each kind once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One best damage is kept for each cell, but which kinds were paid matters too.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>dunzou::Text</name>
    <message>
        <source>cannot be written: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is neither HDU 3442 nor HDU 1026 input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the jury&apos;s answer is wrong: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (see --help)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 is needed: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes %2, not &apos;%3&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too few arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unexpected argument &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a row and a column, such as 0,3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lies outside the %2 map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be written as %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--pack chooses its own cases, sizes and styles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rows and columns, such as 20x30</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown command &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>case %1 has no goal; give one with --goal R,C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>case %1 has no start; give one with --start R,C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>damage %1, seconds %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>front (damage, seconds):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>… incomplete: the search met its memory bound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number of seconds above 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actual:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard error:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--export takes exactly one FILE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number above 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a header, which a bare grid does not have</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a row, but more rows follow on line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no map in the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bare grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the byte order mark was skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text was read as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more text after the end of the document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>version %1 is newer than this Dunzou, which reads up to version %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a Dunzou document needs the keys &quot;format&quot; and &quot;version&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>case %1 has no &quot;rows&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tower %1 is not defined in &quot;towers&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 where %2 are expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a cell; this format has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[row, column]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %1 or %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a tower letter from A to H</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a new tower kind needs &quot;range&quot; and &quot;damage&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dunzou document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is past the limit of %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder %1 does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>case %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the format has no towers, but they stand at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the judge allows only floor on the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the judge allows no wall on the goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HDU 1026 (monsters)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the format has no monsters, but they stand at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the judge&apos;s limit is %1 cases a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HDU 3442 (towers)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is cut off; expected %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the JSON is nested too deeply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;,&apos; or &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this key is given twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too many keys in one object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text in double quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text in quotes is not closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a broken escape sequence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 announced, %2 present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more cases than the limit of %1 a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a row outside any case: the header with its rows and columns is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a row outside any case: case %1 has a row too many, or the next header is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>case %1 has no start ($)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>case %1 has no goal (!)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the format has no towers F to H, but they stand at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the format cannot hold the damage rule every-second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the format cannot hold the objective fastest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the format cannot hold the damage cap (max_damage) of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the format cannot hold the custom tower kind %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the format does not keep the map&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the start at %1 must stand on floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the goal at %1 must stand on floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start and goal share the cell %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the start is at %1, but must be at (0,0)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the goal is at %1, but must be at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the format holds only one map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is outside the judge&apos;s limit of %2 to %3 a side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a row past the height of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the format has no towers or monsters, but they stand at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the format has no start or goal, but one is at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving AI map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CR or CRLF was read as a line end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the DOS end mark was skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the last line has no line end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blank lines within a map were skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>extra or invisible spaces were skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>separators between cells were skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>comment, quote or fence marks were skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text that is no part of a map was skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>small letters were read as capitals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>full-width characters or ellipses were read as plain ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>several rows on one line were taken apart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the case count is missing, so every case was read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HDU 1026 has no case count; this one was checked and skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no header, so the rows were read as one bare grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>terrain letters were read as plain floor and wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an unknown key was skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>case %1: %2; read all the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a map needs at least one row and one column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the map is past the limit of %1 cells a side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 where 1 is expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a second start; the first is at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a second goal; the first is at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>case %1 ends after %2 of %3 rows; its header is on line %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 damage · %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 damage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tower %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watchtower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Archer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soldier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monster, %1 HP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over the cap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start stands on a blocked cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls or towers cut the goal off from the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal stands on a blocked cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No route stays within %1 damage. The least that would do is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search met its memory bound. A route within the cap exists, but the fastest is not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has no start and no goal yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has no goal yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has no start yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test | Holds | Catches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistake | What goes wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>aimed at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>small maps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder holds tests or a README.md already, which would be overwritten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the output goes on after the last case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it finds no route, but there is one of %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a wrong clock: it states %1 s, but its route takes %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>legal, but %1 s too slow: %2 s where %3 s will do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a jump: %1 is not next to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>case %1, line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long snake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extremes of the limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aimed at known mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a side must be from 1 to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>aimed maps choose their own size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too small for this style</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exit code %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>killed by signal %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No failure in %1. That does not prove the program right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The budget ran out before the largest maps were through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last case passes on its own, so look for state left over from the case before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Likely mistake (%1): %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be started: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong answer: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bad format: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crash: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time limit: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endless output: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>still running after %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopped after %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not compile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a byte order mark is not allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lines must end in LF alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a blank line is not allowed here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only a single space between rows and columns is allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a leading zero is not allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more text after the last case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a line end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No judge: any pieces and rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Meant for:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The judge allows %1 to %2 cells a side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The offending line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2, column %3:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open What Is Whole (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with a wall, tower or monster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anchor:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cuts off: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut and Resize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rows:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Columns:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mountain pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A kind hurts once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls stop no arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fight or go round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every second counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A minefield, capped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No way through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map of %1 is too large to draw as vectors here; use PNG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An image of %1×%2 pixels cannot be drawn. The limits are 16,384 a side and 128 million in all; choose another scale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a figure&apos;s name must end in .png, .svg or .pdf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This would take %1 frames, and the limit is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exists already; choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The route has %1 events, and the limit is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>threat %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tower does damage here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage still unpaid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage on entering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds to arrive (press Play)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the wave&apos;s edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no route passes here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on an optimal route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>detour: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detours are incomplete: the search met its memory bound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+%1 damage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>optimal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threat at the playhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least damage to reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earliest arrival</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrival as a wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reached with %1 damage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds to arrive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reached in %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw Rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows cannot be pasted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This map has no tower kind %1. Add it in the Rules panel first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither judge&apos;s format can hold this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turned, the selection would not fit in the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pasting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as &amp;Judge Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip Selection Horizontally</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip Selection Vertically</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate Selection Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate Selection Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map is still being solved. Try again in a moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure as PNG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure as SVG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure as PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline as numbered PNG frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline as PDF, a page a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;What:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Caption:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Scale:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About %1×%2 pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as &amp;Figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Map…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open E&amp;xamples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the cursor; ten cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows; Ctrl+arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click, or Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag, or hold Shift with the arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush a line from the last cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+click, or Shift+Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-drag, or Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick what is on a cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+click, or Alt+Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel, middle-drag, or Space+drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+wheel, or pinch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Dunzou</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map editor and exact route solver for HDU 3442, HDU 1026 and maps of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder for the Test Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test set is in %1. Its README.md says which test catches which mistake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip Map Horizontally</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip Map Vertically</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate Map Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate Map Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transpose Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the heatmap shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rectangle &amp;Outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filled &amp;Rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Try It Yourself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the &amp;Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Heatmap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hero at the &amp;Playhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Grid Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes the next time Dunzou starts.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>dunzou::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>dunzou::ui::CaseListModel</name>
    <message>
        <source>%1 · %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Case</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>dunzou::ui::CasesPanel</name>
    <message>
        <source>Cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add Case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Duplicate Case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate Case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;name Case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Case &amp;Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Case Do&amp;wn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>De&amp;lete Case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ne&amp;xt Case</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>dunzou::ui::EventListModel</name>
    <message>
        <source>%1 s: move to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s: fight at %2, %3 HP left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s: %2 at %3 hits for %4</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>dunzou::ui::FileState</name>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>dunzou::ui::Files</name>
    <message>
        <source>%1 (line %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No recovery copy can be kept: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text holds %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to This File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cases cannot be added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an untitled map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dunzou did not close properly. Recover the unsaved work on %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The copy is from %1. Cancel keeps it for next time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reloading would discard your unsaved changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 changed on disk and was reloaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file changed on disk and was not reloaded. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be saved: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file on disk is as it was, and your changes are still here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as .dunzou…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Without Names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot hold all of this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has changed on disk, and those changes would be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds text that was skipped on reading, such as headings or answers, and that text would be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>dunzou::ui::FrontPanel</name>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Incomplete: the search met its memory bound. These %1 are exact; faster ones are missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 unbeaten routes. Point at one to preview it; click to play it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One route is both the safest and the fastest.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>dunzou::ui::FrontPlot</name>
    <message>
        <source>Damage against time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>damage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seconds</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>dunzou::ui::GenerateDialog</name>
    <message>
        <source>Generate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Judge:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Style:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;ases:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;eed:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to This File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write Test Set…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every style, and a test aimed at each known mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First case: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>dunzou::ui::MainWindow</name>
    <message>
        <source>Solving failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trade-off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What If</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test My Program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failing input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pa&amp;nels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rul&amp;es</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Judge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Test My Program…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>dunzou::ui::MapView</name>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow keys move the cursor, Enter paints, and Shift with the arrows drags.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>dunzou::ui::PalettePanel</name>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Towers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>damage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monsters, by HP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: range %2, damage %3, %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blocks the way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>can be walked on</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>dunzou::ui::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check as:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>dunzou::ui::Recovery</name>
    <message>
        <source>the folder %1 cannot be written</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>dunzou::ui::ResultPanel</name>
    <message>
        <source>No tower hits the hero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2 hits for %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more towers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the hero can reach is shaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The judge&apos;s output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy All Cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>… (Copy gives all of it)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output cannot be copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is too long; use dunzou-cli solve.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>dunzou::ui::RulesPanel</name>
    <message>
        <source>Tower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judges&apos; Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once per kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Safest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage cap:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Damage Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Objective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Damage Cap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Towers hurt:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best route:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of tower %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range of tower %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage of tower %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tower %1 blocks the way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Tower Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Tower Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Tower Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Towers of this kind stand on the map. Remove them too?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore the Judges&apos; Rules</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>dunzou::ui::Scrubber</name>
    <message>
        <source>Playhead, in seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>damage so far; fights are shaded</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>dunzou::ui::StatusBar</name>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in range of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 px a cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>solved in %1 ms</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>dunzou::ui::TesterPanel</name>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an executable, a C++ source or a Python script. It runs with your own rights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a Bug</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run on This File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Program…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot hold this file: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your route is dotted, and × marks its first bad step.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>dunzou::ui::TimelinePanel</name>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the &amp;Beginning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step Bac&amp;k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 s · %3 of %4 damage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>dunzou::ui::Walk</name>
    <message>
        <source>Put the start on a free cell first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal reached: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your walk: %1. Arrow keys move, Backspace steps back, Esc ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is over the cap of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is optimal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The optimum, dotted, is %1, so yours is %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>dunzou::ui::WhatIfPanel</name>
    <message>
        <source>Find What Matters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces that matter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How would the answer change without each tower or monster?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No route. Clearing %1 would open one, and no fewer will.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clear it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces whose removal changes the answer: %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
