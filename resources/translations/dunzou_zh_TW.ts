<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>StatementWriter</name>
    <message>
        <source>Description</source>
        <translation>題目描述</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>輸入格式</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>輸出格式</translation>
    </message>
    <message>
        <source>Sample input %1</source>
        <translation>樣例輸入 %1</translation>
    </message>
    <message>
        <source>Sample output %1</source>
        <translation>樣例輸出 %1</translation>
    </message>
    <message>
        <source>The first map of sample 1, with a best route if it has one.</source>
        <translation>樣例 1 的第一張地圖；若有路線，圖中畫出了一條最優路線。</translation>
    </message>
    <message>
        <source>Open floor.</source>
        <translation>空地。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>A hero walks on a map of square cells. In one step he moves up, down, left or right onto the next cell of the map. A step takes 1 second, unless the cell says otherwise. These are the cells:</source>
        <translation>英雄在一張方格地圖上行走。每一步他向上、下、左、右之一走到地圖中相鄰的格子。除非格子另有說明，一步需要 1 秒。格子有以下幾種：</translation>
    </message>
    <message>
        <source>%1, in that order</source>
        <translation>%1（依次對應）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Towers with the same symbol are one kind. The hero takes a kind&apos;s damage the first time he enters a cell that it covers, and never again.</source>
        <translation>符號相同的防禦塔屬於同一種。英雄第一次進入某種防禦塔覆蓋的格子時受到它的傷害，此後不再受到這種傷害。</translation>
    </message>
    <message>
        <source>At the end of every second, the hero takes the damage of each tower that covers the cell that he is on or is entering.</source>
        <translation>每秒結束時，覆蓋英雄所在或正在進入的格子的每座防禦塔都對他造成傷害。</translation>
    </message>
    <message>
        <source>Find a route. It need not be the best.</source>
        <translation>請找出一條路線，不必是最優的。</translation>
    </message>
    <message>
        <source>Find out whether there is a route.</source>
        <translation>請判斷是否存在路線。</translation>
    </message>
    <message>
        <source>Find a route with the least time.</source>
        <translation>請找出用時最少的路線。</translation>
    </message>
    <message>
        <source>Find a route with the least time, and among those, the least damage.</source>
        <translation>請找出用時最少的路線；用時相同時，傷害要最少。</translation>
    </message>
    <message>
        <source>Find a route with the least damage.</source>
        <translation>請找出傷害最少的路線。</translation>
    </message>
    <message>
        <source>Find a route with the least damage, and among those, the least time.</source>
        <translation>請找出傷害最少的路線；傷害相同時，用時要最少。</translation>
    </message>
    <message>
        <source>The top left cell is a start too.</source>
        <translation>左上角的格子也是起點。</translation>
    </message>
    <message>
        <source>The start is the top left cell.</source>
        <translation>起點是左上角的格子。</translation>
    </message>
    <message>
        <source>The bottom right cell is a goal too.</source>
        <translation>右下角的格子也是終點。</translation>
    </message>
    <message>
        <source>The goal is the bottom right cell.</source>
        <translation>終點是右下角的格子。</translation>
    </message>
    <message>
        <source>Every cell on the edge of the map is a goal.</source>
        <translation>地圖邊緣的每個格子都是終點。</translation>
    </message>
    <message>
        <source>A route begins on any start that the hero likes, and that cell has no effect on him.</source>
        <translation>路線可以從任意一個起點開始，出發的格子對英雄沒有任何效果。</translation>
    </message>
    <message>
        <source>A route begins on the start, which has no effect on the hero.</source>
        <translation>路線從起點開始，起點對英雄沒有任何效果。</translation>
    </message>
    <message>
        <source>It ends on a goal.</source>
        <translation>路線在某個終點結束。</translation>
    </message>
    <message>
        <source>It ends as soon as he is on a goal.</source>
        <translation>他一到達終點，路線就結束。</translation>
    </message>
    <message>
        <source>Its time is that of its steps, plus what entering the start would take.</source>
        <translation>路線的用時是各步的用時，再加上進入起點所需的時間。</translation>
    </message>
    <message>
        <source>Its time is the number of seconds until then.</source>
        <translation>路線的用時是到那時為止的秒數。</translation>
    </message>
    <message>
        <source>To that time, %1 s is added for getting out.</source>
        <translation>離開地圖還要另加 %1 秒。</translation>
    </message>
    <message>
        <source>Its time must be less than %1.</source>
        <translation>用時必須小於 %1。</translation>
    </message>
    <message>
        <source>Its time must be at most %1.</source>
        <translation>用時不能超過 %1。</translation>
    </message>
    <message>
        <source>Its damage must be at most %1.</source>
        <translation>傷害不能超過 %1。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The first line holds the number of cases.</source>
        <translation>第一行是資料組數。</translation>
    </message>
    <message>
        <source>Cases follow one another to the end of the input.</source>
        <translation>輸入包含多組資料，直到檔案結束。</translation>
    </message>
    <message>
        <source>Cases follow one another until the line %1.</source>
        <translation>輸入包含多組資料，以一行 %1 結束。</translation>
    </message>
    <message>
        <source>There are at most %1.</source>
        <translation>至多有 %1 組。</translation>
    </message>
    <message>
        <source>Blank lines may stand before a case.</source>
        <translation>每組資料之前可能有空行。</translation>
    </message>
    <message>
        <source>Blank lines part them.</source>
        <translation>各組之間以空行分隔。</translation>
    </message>
    <message>
        <source>The input consists of:</source>
        <translation>輸入依次為：</translation>
    </message>
    <message>
        <source>Each case consists of:</source>
        <translation>每組資料依次為：</translation>
    </message>
    <message>
        <source>The map: %1 lines of %2 symbols each, parted by spaces.</source>
        <translation>地圖：%1 行，每行 %2 個符號，以空格分隔。</translation>
    </message>
    <message>
        <source>The map: %1 lines of %2 characters each.</source>
        <translation>地圖：%1 行，每行 %2 個字元。</translation>
    </message>
    <message>
        <source>A line with %1.</source>
        <translation>一行：%1。</translation>
    </message>
    <message>
        <source>, then </source>
        <translation>、</translation>
    </message>
    <message>
        <source>A map has exactly %1 of %2.</source>
        <translation>每張地圖恰有 %1 個 %2。</translation>
    </message>
    <message>
        <source>A map has %1 to %2 of %3.</source>
        <translation>每張地圖有 %1 到 %2 個 %3。</translation>
    </message>
    <message>
        <source>A map has %1 or more of %2.</source>
        <translation>每張地圖至少有 %1 個 %2。</translation>
    </message>
    <message>
        <source>Each of %1 occurs twice or not at all.</source>
        <translation>%1 中的每個符號要麼恰好出現兩次，要麼不出現。</translation>
    </message>
    <message>
        <source>The start&apos;s cell can only be %1.</source>
        <translation>起點的格子只能是 %1。</translation>
    </message>
    <message>
        <source>The goal&apos;s cell can only be %1.</source>
        <translation>終點的格子只能是 %1。</translation>
    </message>
    <message>
        <source>Apart from the goal, the edge of the map is all %1.</source>
        <translation>除終點外，地圖的邊緣都是 %1。</translation>
    </message>
    <message>
        <source>There is always a route.</source>
        <translation>保證存在路線。</translation>
    </message>
    <message>
        <source>An empty line.</source>
        <translation>一個空行。</translation>
    </message>
    <message>
        <source>For each step, a line %1.</source>
        <translation>每走一步，輸出一行 %1。</translation>
    </message>
    <message>
        <source>The throw of a portal has such a line too.</source>
        <translation>強制傳送也輸出這樣一行。</translation>
    </message>
    <message>
        <source>After it, for each second of a fight there, a line %1.</source>
        <translation>隨後，在該格每戰鬥一秒，輸出一行 %1。</translation>
    </message>
    <message>
        <source>For each case, print:</source>
        <translation>對每組資料，輸出：</translation>
    </message>
    <message>
        <source>Print:</source>
        <translation>輸出：</translation>
    </message>
    <message>
        <source>For each case that has a route, print:</source>
        <translation>對每組存在路線的資料，輸出：</translation>
    </message>
    <message>
        <source>If there is a route, print:</source>
        <translation>若存在路線，輸出：</translation>
    </message>
    <message>
        <source>Otherwise print:</source>
        <translation>否則輸出：</translation>
    </message>
    <message>
        <source>Cases count from 1.</source>
        <translation>資料組從 1 開始編號。</translation>
    </message>
    <message>
        <source>%1 has a letter for each step: %2 for left, right, up and down.</source>
        <translation>%1 中每步一個字母：%2 分別表示左、右、上、下。</translation>
    </message>
    <message>
        <source>Rows and columns count from 0 at the top left, and %1 is the second at whose end the step or that part of the fight is over.</source>
        <translation>行和列從左上角的 0 開始編號；%1 表示這一步或這一秒的戰鬥在第幾秒末完成。</translation>
    </message>
    <message>
        <source>If several routes will do, print any of them.</source>
        <translation>若有多條符合要求的路線，輸出任意一條。</translation>
    </message>
    <message>
        <source>Find a route with at most as many steps as the map has cells. It need not be the best.</source>
        <translation>請找出一條步數不超過地圖格子數的路線，不必是最優的。</translation>
    </message>
    <message>
        <source>The goal is on the edge.</source>
        <translation>終點在地圖邊緣。</translation>
    </message>
    <message>
        <source>When it is full, the gauge holds %1.</source>
        <translation>能量上限是 %1。</translation>
    </message>
    <message>
        <source>A hero moves on a map of square cells, and never leaves it.</source>
        <translation>英雄在由方格組成的地圖上移動，不能走出地圖。</translation>
    </message>
    <message>
        <source>Entering a cell takes 1 second, unless the cell says otherwise. These are the cells:</source>
        <translation>除非格子另有說明，進入一格需要 1 秒。格子有以下幾種：</translation>
    </message>
    <message>
        <source>He may start on a cell that is blocked.</source>
        <translation>起點可以是不能進入的格子。</translation>
    </message>
    <message>
        <source>The start is on the first floor.</source>
        <translation>起點在第一層。</translation>
    </message>
    <message>
        <source>The goal is on the last floor.</source>
        <translation>終點在最後一層。</translation>
    </message>
    <message>
        <source>His first move needs no turn, and may go any way.</source>
        <translation>第一步不需要轉向，可以朝任意方向。</translation>
    </message>
    <message>
        <source>At the start he faces %1.</source>
        <translation>出發時他面朝 %1。</translation>
    </message>
    <message>
        <source>The goal&apos;s facing is %1.</source>
        <translation>終點要求的朝向是 %1。</translation>
    </message>
    <message>
        <source>The goal counts only while he faces its way, and he may turn on it.</source>
        <translation>只有朝向符合終點的要求才算到達，他可以在終點上轉向。</translation>
    </message>
    <message>
        <source>row</source>
        <translation>列</translation>
    </message>
    <message>
        <source>column</source>
        <translation>欄</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>層</translation>
    </message>
    <message>
        <source>the start&apos;s %1 and %2, counted from %3</source>
        <translation>起點的%1和%2，從 %3 開始編號</translation>
    </message>
    <message>
        <source>the goal&apos;s %1 and %2, counted from %3</source>
        <translation>終點的%1和%2，從 %3 開始編號</translation>
    </message>
    <message>
        <source>the hero&apos;s facing at the start (%1)</source>
        <translation>英雄出發時的朝向（%1）</translation>
    </message>
    <message>
        <source>the goal&apos;s facing (%1)</source>
        <translation>終點要求的朝向（%1）</translation>
    </message>
    <message>
        <source>That is one floor, and %1 floors follow one another.</source>
        <translation>以上是一層，%1 層依次給出。</translation>
    </message>
    <message>
        <source>The map has %1 rows and %2 columns, and all of its cells are alike.</source>
        <translation>地圖有 %1 列 %2 欄，所有格子都相同。</translation>
    </message>
    <message>
        <source>The first of the two in reading order is the start, and the other is the goal.</source>
        <translation>按閱讀順序，兩者中先出現的是起點，另一個是終點。</translation>
    </message>
    <message>
        <source>The start is the first cell.</source>
        <translation>起點是第一個格子。</translation>
    </message>
    <message>
        <source>The start and the goal are different cells.</source>
        <translation>起點和終點是不同的格子。</translation>
    </message>
    <message>
        <source>Each step of a slide has such a line too.</source>
        <translation>滑行的每一步也各佔這樣一行。</translation>
    </message>
    <message>
        <source>The steps of a slide have no letters.</source>
        <translation>滑行的各步不輸出字母。</translation>
    </message>
    <message>
        <source>The hero takes each single tower&apos;s damage the first time that it reaches him, and never again.</source>
        <translation>每一座塔第一次打到英雄時造成一次傷害，此後不再造成傷害。</translation>
    </message>
    <message>
        <source>The hero may wait: he then spends a second where he stands, and the cell does not act again.</source>
        <translation>英雄可以等待：他在原地停留一秒，所在的格子不會再次生效。</translation>
    </message>
    <message>
        <source>The hero cannot wait.</source>
        <translation>英雄不能等待。</translation>
    </message>
    <message>
        <source>It ends as soon as he has collected everything.</source>
        <translation>他一收集齊全部物品，路線就結束。</translation>
    </message>
    <message>
        <source>It ends as soon as he is on a goal with everything collected.</source>
        <translation>他收集齊全部物品併到達終點時，路線結束。</translation>
    </message>
    <message>
        <source>No deadly tower reaches the start or the goal.</source>
        <translation>起點和終點都不在致命防禦塔的射程內。</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 到 %2 的整數</translation>
    </message>
    <message>
        <source>the file is past the limit of %1 MiB</source>
        <translation>檔案超過 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>the output ends early</source>
        <translation>輸出提前結束</translation>
    </message>
    <message>
        <source>a skipped fight: the monster at %1 has %2 HP left</source>
        <translation>跳過了戰鬥：%1 的怪物還剩 %2 點生命</translation>
    </message>
    <message>
        <source>the route ends at %1, not at the goal</source>
        <translation>路線止於 %1，沒有到達終點</translation>
    </message>
    <message>
        <source>a wrong clock: second %1 where %2 is due</source>
        <translation>計時有誤：寫的是第 %1 秒，應為第 %2 秒</translation>
    </message>
    <message>
        <source>a jump: the hero is at %1, not at %2</source>
        <translation>發生跳躍：英雄在 %1，不在 %2</translation>
    </message>
    <message>
        <source>there is nothing left to fight at %1</source>
        <translation>%1 已沒有可戰鬥的怪物</translation>
    </message>
    <message>
        <source>A tower hits only at exactly its range, not nearer too.</source>
        <translation>防禦塔只攻擊距離恰好等於射程的格子，漏掉了更近的格子。</translation>
    </message>
    <message>
        <source>Range is taken as a square, not as Manhattan distance.</source>
        <translation>把射程當成了正方形，而不是曼哈頓距離。</translation>
    </message>
    <message>
        <source>Walls stop attacks, which should pass through them.</source>
        <translation>牆擋住了攻擊，其實攻擊應能穿牆。</translation>
    </message>
    <message>
        <source>The hero takes damage on the start, where nothing should happen.</source>
        <translation>英雄在起點受到了傷害，其實起點不應發生任何事。</translation>
    </message>
    <message>
        <source>The hero takes no damage on the goal, which counts like any cell.</source>
        <translation>英雄在終點沒有受到傷害，其實終點與其他格子一樣結算。</translation>
    </message>
    <message>
        <source>Each tower hurts once, instead of each kind once.</source>
        <translation>每座塔各傷害一次，應為每種塔只傷害一次。</translation>
    </message>
    <message>
        <source>A kind hurts at every step, instead of only once.</source>
        <translation>同一種塔每步都造成傷害，應為只傷害一次。</translation>
    </message>
    <message>
        <source>Every tower hurts at every step, instead of each kind once.</source>
        <translation>每座塔每步都造成傷害，應為每種塔只傷害一次。</translation>
    </message>
    <message>
        <source>One best damage is kept for each cell, but which kinds were paid matters too.</source>
        <translation>每格只保留了一個最小傷害，但已受過哪幾種傷害也有影響。</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>無法寫入：%1</translation>
    </message>
    <message>
        <source>the jury&apos;s answer is wrong: %1</source>
        <translation>標準答案有誤：%1</translation>
    </message>
    <message>
        <source>%1 (see --help)</source>
        <translation>%1（參見 --help）</translation>
    </message>
    <message>
        <source>--%1 is needed: %2</source>
        <translation>需要 --%1：%2</translation>
    </message>
    <message>
        <source>--%1 takes %2, not &apos;%3&apos;</source>
        <translation>--%1 應為 %2，而不是「%3」</translation>
    </message>
    <message>
        <source>too few arguments</source>
        <translation>參數太少</translation>
    </message>
    <message>
        <source>unexpected argument &apos;%1&apos;</source>
        <translation>多餘的參數「%1」</translation>
    </message>
    <message>
        <source>a row and a column, such as 0,3</source>
        <translation>列號和欄號，例如 0,3</translation>
    </message>
    <message>
        <source>%1 lies outside the %2 map</source>
        <translation>%1 在 %2 的地圖之外</translation>
    </message>
    <message>
        <source>cannot be written as %1: %2</source>
        <translation>無法寫成 %1：%2</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>--pack chooses its own cases, sizes and styles</source>
        <translation>--pack 會自己決定組數、尺寸和樣式</translation>
    </message>
    <message>
        <source>rows and columns, such as 20x30</source>
        <translation>列數和欄數，例如 20x30</translation>
    </message>
    <message>
        <source>unknown command &apos;%1&apos;</source>
        <translation>未知命令「%1」</translation>
    </message>
    <message>
        <source>case %1 has no goal; give one with --goal R,C</source>
        <translation>第 %1 組沒有終點；請用 --goal R,C 指定</translation>
    </message>
    <message>
        <source>case %1 has no start; give one with --start R,C</source>
        <translation>第 %1 組沒有起點；請用 --start R,C 指定</translation>
    </message>
    <message>
        <source>Case %1</source>
        <translation>第 %1 組</translation>
    </message>
    <message>
        <source>front (damage, seconds):</source>
        <translation>前沿（傷害，秒數）：</translation>
    </message>
    <message>
        <source>a number of seconds above 0</source>
        <translation>大於 0 的秒數</translation>
    </message>
    <message>
        <source>Input:</source>
        <translation>輸入：</translation>
    </message>
    <message>
        <source>Expected:</source>
        <translation>期望輸出：</translation>
    </message>
    <message>
        <source>Actual:</source>
        <translation>實際輸出：</translation>
    </message>
    <message>
        <source>Standard error:</source>
        <translation>標準錯誤：</translation>
    </message>
    <message>
        <source>--export takes exactly one FILE</source>
        <translation>--export 只接受一個 FILE</translation>
    </message>
    <message>
        <source>a number above 0</source>
        <translation>大於 0 的數</translation>
    </message>
    <message>
        <source>a header, which a bare grid does not have</source>
        <translation>出現了尺寸行，但純網格沒有尺寸行</translation>
    </message>
    <message>
        <source>this is not a row, but more rows follow on line %1</source>
        <translation>這不是地圖的一列，但第 %1 行起還有地圖內容</translation>
    </message>
    <message>
        <source>no map in the file</source>
        <translation>檔案中沒有地圖</translation>
    </message>
    <message>
        <source>Bare grid</source>
        <translation>純網格</translation>
    </message>
    <message>
        <source>more text after the end of the document</source>
        <translation>文件結束後還有多餘文字</translation>
    </message>
    <message>
        <source>expected %1</source>
        <translation>此處應為 %1</translation>
    </message>
    <message>
        <source>version %1 is newer than this Dunzou, which reads up to version %2</source>
        <translation>版本 %1 太新，此 Dunzou 最高只能讀取版本 %2</translation>
    </message>
    <message>
        <source>case %1 has no &quot;rows&quot;</source>
        <translation>第 %1 組沒有 &quot;rows&quot;</translation>
    </message>
    <message>
        <source>tower %1 is not defined in &quot;towers&quot;</source>
        <translation>防禦塔 %1 未在 &quot;towers&quot; 中定義</translation>
    </message>
    <message>
        <source>%1 where %2 are expected</source>
        <translation>這裡有 %1，應為 %2 格</translation>
    </message>
    <message>
        <source>%1 is not a cell; this format has %2</source>
        <translation>%1 不是格子符號；此格式可用 %2</translation>
    </message>
    <message>
        <source>[row, column]</source>
        <translation>[列, 欄]</translation>
    </message>
    <message>
        <source>expected %1 or %2</source>
        <translation>此處應為 %1 或 %2</translation>
    </message>
    <message>
        <source>expected a tower letter from A to H</source>
        <translation>此處應為 A 到 H 的防禦塔字母</translation>
    </message>
    <message>
        <source>Dunzou document</source>
        <translation>Dunzou 文件</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>無法讀取：%1</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>這是一個資料夾</translation>
    </message>
    <message>
        <source>the folder %1 does not exist</source>
        <translation>資料夾 %1 不存在</translation>
    </message>
    <message>
        <source>case %1: %2</source>
        <translation>第 %1 組：%2</translation>
    </message>
    <message>
        <source>the judge&apos;s limit is %1 cases a file</source>
        <translation>題目限制每個檔案最多 %1 組</translation>
    </message>
    <message>
        <source>the file is cut off; expected %1</source>
        <translation>檔案被截斷；此處應為 %1</translation>
    </message>
    <message>
        <source>the JSON is nested too deeply</source>
        <translation>JSON 巢狀過深</translation>
    </message>
    <message>
        <source>&apos;,&apos; or &apos;%1&apos;</source>
        <translation>「,」或「%1」</translation>
    </message>
    <message>
        <source>this key is given twice</source>
        <translation>此鍵出現了兩次</translation>
    </message>
    <message>
        <source>too many keys in one object</source>
        <translation>一個物件中的鍵太多</translation>
    </message>
    <message>
        <source>text in double quotes</source>
        <translation>帶雙引號的文字</translation>
    </message>
    <message>
        <source>the text in quotes is not closed</source>
        <translation>引號沒有閉合</translation>
    </message>
    <message>
        <source>a broken escape sequence</source>
        <translation>跳脫序列有誤</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>一個值</translation>
    </message>
    <message>
        <source>%1 announced, %2 present</source>
        <translation>宣告了 %1，實際有 %2 組</translation>
    </message>
    <message>
        <source>more cases than the limit of %1 a file</source>
        <translation>組數超過每個檔案 %1 組的上限</translation>
    </message>
    <message>
        <source>a row outside any case: the header with its rows and columns is missing</source>
        <translation>這一列不屬於任何一組：缺少寫明列數和欄數的尺寸行</translation>
    </message>
    <message>
        <source>a row outside any case: case %1 has a row too many, or the next header is missing</source>
        <translation>這一列不屬於任何一組：第 %1 組多了一列，或下一組缺少尺寸行</translation>
    </message>
    <message>
        <source>there is no start</source>
        <translation>沒有起點</translation>
    </message>
    <message>
        <source>there is no goal</source>
        <translation>沒有終點</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 處</translation>
    </message>
    <message>
        <source>the format cannot hold the damage cap (max_damage) of %1</source>
        <translation>此格式無法儲存傷害上限（max_damage）%1</translation>
    </message>
    <message>
        <source>the format cannot hold the custom tower kind %1</source>
        <translation>此格式無法儲存自訂的防禦塔種類 %1</translation>
    </message>
    <message>
        <source>the format does not keep the map&apos;s name</source>
        <translation>此格式不儲存地圖名稱</translation>
    </message>
    <message>
        <source>the start at %1 must stand on floor</source>
        <translation>位於 %1 的起點必須在空地上</translation>
    </message>
    <message>
        <source>the goal at %1 must stand on floor</source>
        <translation>位於 %1 的終點必須在空地上</translation>
    </message>
    <message>
        <source>start and goal share the cell %1</source>
        <translation>起點和終點同在 %1</translation>
    </message>
    <message>
        <source>the format holds only one map</source>
        <translation>此格式只能儲存一張地圖</translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation>此處應為整數</translation>
    </message>
    <message>
        <source>a row past the height of %1</source>
        <translation>這一列超出了高度 %1</translation>
    </message>
    <message>
        <source>the format has no start or goal, but one is at %1</source>
        <translation>此格式沒有起點和終點，但 %1 有一個</translation>
    </message>
    <message>
        <source>Moving AI map</source>
        <translation>Moving AI 地圖</translation>
    </message>
    <message>
        <source>CR or CRLF was read as a line end</source>
        <translation>CR 或 CRLF 已按換行讀取</translation>
    </message>
    <message>
        <source>the DOS end mark was skipped</source>
        <translation>已跳過 DOS 結束標記</translation>
    </message>
    <message>
        <source>the last line has no line end</source>
        <translation>最後一行沒有換行符</translation>
    </message>
    <message>
        <source>blank lines within a map were skipped</source>
        <translation>已跳過地圖中的空行</translation>
    </message>
    <message>
        <source>extra or invisible spaces were skipped</source>
        <translation>已跳過多餘或不可見的空格</translation>
    </message>
    <message>
        <source>separators between cells were skipped</source>
        <translation>已跳過格子之間的分隔符</translation>
    </message>
    <message>
        <source>comment, quote or fence marks were skipped</source>
        <translation>已跳過註解、引用或程式碼塊標記</translation>
    </message>
    <message>
        <source>text that is no part of a map was skipped</source>
        <translation>已跳過不屬於地圖的文字</translation>
    </message>
    <message>
        <source>small letters were read as capitals</source>
        <translation>小寫字母已按大寫讀取</translation>
    </message>
    <message>
        <source>full-width characters or ellipses were read as plain ones</source>
        <translation>全形字元或省略號已按半形讀取</translation>
    </message>
    <message>
        <source>several rows on one line were taken apart</source>
        <translation>寫在同一行的多列地圖已拆開</translation>
    </message>
    <message>
        <source>the case count is missing, so every case was read</source>
        <translation>缺少組數，已讀取全部資料</translation>
    </message>
    <message>
        <source>there is no header, so the rows were read as one bare grid</source>
        <translation>沒有尺寸行，已按一張純網格讀取</translation>
    </message>
    <message>
        <source>terrain letters were read as plain floor and wall</source>
        <translation>地形字母已按普通空地和牆讀取</translation>
    </message>
    <message>
        <source>an unknown key was skipped</source>
        <translation>已跳過未知的鍵</translation>
    </message>
    <message>
        <source>case %1: %2; read all the same</source>
        <translation>第 %1 組：%2；仍已讀取</translation>
    </message>
    <message>
        <source>a map needs at least one row and one column</source>
        <translation>地圖至少要有一列一欄</translation>
    </message>
    <message>
        <source>the map is past the limit of %1 cells a side</source>
        <translation>地圖超過邊長 %1 格的上限</translation>
    </message>
    <message>
        <source>%1 where 1 is expected</source>
        <translation>這裡有 %1，應為 1 格</translation>
    </message>
    <message>
        <source>a second start; the first is at %1</source>
        <translation>出現第二個起點；第一個在 %1</translation>
    </message>
    <message>
        <source>a second goal; the first is at %1</source>
        <translation>出現第二個終點；第一個在 %1</translation>
    </message>
    <message>
        <source>case %1 ends after %2 of %3 rows; its header is on line %4</source>
        <translation>第 %1 組應有 %3 列，只讀到 %2 列；其尺寸寫在第 %4 行</translation>
    </message>
    <message>
        <source>%1 damage</source>
        <translation>傷害 %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>1 cell</source>
        <translation>1 格</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 格</translation>
    </message>
    <message>
        <source>1 case</source>
        <translation>1 組</translation>
    </message>
    <message>
        <source>%1 cases</source>
        <translation>%1 組</translation>
    </message>
    <message>
        <source>Tower %1</source>
        <translation>防禦塔 %1</translation>
    </message>
    <message>
        <source>Watchtower</source>
        <translation>瞭望塔</translation>
    </message>
    <message>
        <source>Fort</source>
        <translation>堡壘</translation>
    </message>
    <message>
        <source>Flame</source>
        <translation>火焰</translation>
    </message>
    <message>
        <source>Archer</source>
        <translation>弓箭手</translation>
    </message>
    <message>
        <source>Soldier</source>
        <translation>士兵</translation>
    </message>
    <message>
        <source>Monster, %1 HP</source>
        <translation>怪物，生命 %1</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>牆</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>空地</translation>
    </message>
    <message>
        <source>No route</source>
        <translation>無路可達</translation>
    </message>
    <message>
        <source>Over the cap</source>
        <translation>超過上限</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>不完整</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>The start stands on a blocked cell.</source>
        <translation>起點位於不可通行的格子上。</translation>
    </message>
    <message>
        <source>Walls or towers cut the goal off from the start.</source>
        <translation>牆或防禦塔把終點與起點隔開了。</translation>
    </message>
    <message>
        <source>The goal stands on a blocked cell.</source>
        <translation>終點位於不可通行的格子上。</translation>
    </message>
    <message>
        <source>No route stays within %1 damage. The least that would do is %2.</source>
        <translation>沒有傷害不超過 %1 的路線。上限至少要設為 %2。</translation>
    </message>
    <message>
        <source>The map has no start and no goal yet.</source>
        <translation>地圖還沒有起點和終點。</translation>
    </message>
    <message>
        <source>The map has no goal yet.</source>
        <translation>地圖還沒有終點。</translation>
    </message>
    <message>
        <source>The map has no start yet.</source>
        <translation>地圖還沒有起點。</translation>
    </message>
    <message>
        <source>Test | Holds | Catches</source>
        <translation>測試點 | 內容 | 能發現的錯誤</translation>
    </message>
    <message>
        <source>Mistake | What goes wrong</source>
        <translation>錯誤 | 錯在哪裡</translation>
    </message>
    <message>
        <source>small maps</source>
        <translation>小地圖</translation>
    </message>
    <message>
        <source>the folder holds tests or a README.md already, which would be overwritten</source>
        <translation>資料夾中已有測試點或 README.md，繼續會將其覆寫</translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation>應為 %1，實際為 %2</translation>
    </message>
    <message>
        <source>it finds no route, but there is one of %1 s</source>
        <translation>程式認為無路可達，但存在 %1 秒的路線</translation>
    </message>
    <message>
        <source>%1 is a wall</source>
        <translation>%1 是牆</translation>
    </message>
    <message>
        <source>a wrong clock: it states %1 s, but its route takes %2 s</source>
        <translation>計時有誤：聲稱 %1 秒，但路線實際用時 %2 秒</translation>
    </message>
    <message>
        <source>legal, but %1 s too slow: %2 s where %3 s will do</source>
        <translation>路線合法，但慢了 %1 秒：用了 %2 秒，其實 %3 秒即可</translation>
    </message>
    <message>
        <source>a jump: %1 is not next to %2</source>
        <translation>發生跳躍：%1 與 %2 不相鄰</translation>
    </message>
    <message>
        <source>case %1, line %2: %3</source>
        <translation>第 %1 組，第 %2 行：%3</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>隨機散佈</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宮</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>房間</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>洞穴</translation>
    </message>
    <message>
        <source>Long snake</source>
        <translation>長蛇形</translation>
    </message>
    <message>
        <source>Extremes of the limits</source>
        <translation>極限資料</translation>
    </message>
    <message>
        <source>Aimed at known mistakes</source>
        <translation>針對已知錯誤</translation>
    </message>
    <message>
        <source>a side must be from 1 to %1</source>
        <translation>邊長必須在 1 到 %1 之間</translation>
    </message>
    <message>
        <source>aimed maps choose their own size</source>
        <translation>針對性地圖會自己決定尺寸</translation>
    </message>
    <message>
        <source>%1 is too small for this style</source>
        <translation>%1 對此樣式來說太小</translation>
    </message>
    <message>
        <source>exit code %1</source>
        <translation>結束代碼 %1</translation>
    </message>
    <message>
        <source>killed by signal %1</source>
        <translation>被訊號 %1 終止</translation>
    </message>
    <message>
        <source>No failure in %1. That does not prove the program right.</source>
        <translation>測試了 %1，未發現錯誤。這並不能證明程式正確。</translation>
    </message>
    <message>
        <source>The last case passes on its own, so look for state left over from the case before.</source>
        <translation>最後一組單獨測試時可以通過，請檢查上一組遺留的狀態。</translation>
    </message>
    <message>
        <source>Likely mistake (%1): %2</source>
        <translation>可能的錯誤（%1）：%2</translation>
    </message>
    <message>
        <source>%1 cannot be started: %2</source>
        <translation>無法啟動 %1：%2</translation>
    </message>
    <message>
        <source>Accepted: %1</source>
        <translation>通過：%1</translation>
    </message>
    <message>
        <source>Wrong answer: %1</source>
        <translation>答案錯誤：%1</translation>
    </message>
    <message>
        <source>Bad format: %1</source>
        <translation>格式錯誤：%1</translation>
    </message>
    <message>
        <source>Crash: %1</source>
        <translation>執行階段錯誤：%1</translation>
    </message>
    <message>
        <source>Time limit: %1</source>
        <translation>逾時：%1</translation>
    </message>
    <message>
        <source>Endless output: %1</source>
        <translation>輸出超限：%1</translation>
    </message>
    <message>
        <source>stopped after %1 MiB</source>
        <translation>輸出 %1 MiB 後被終止</translation>
    </message>
    <message>
        <source>%1 does not compile</source>
        <translation>%1 編譯失敗</translation>
    </message>
    <message>
        <source>a byte order mark is not allowed</source>
        <translation>不允許有位元組順序標記</translation>
    </message>
    <message>
        <source>lines must end in LF alone</source>
        <translation>每行必須只以 LF 結尾</translation>
    </message>
    <message>
        <source>a blank line is not allowed here</source>
        <translation>此處不允許空行</translation>
    </message>
    <message>
        <source>a leading zero is not allowed</source>
        <translation>不允許前導零</translation>
    </message>
    <message>
        <source>more text after the last case</source>
        <translation>最後一組之後還有多餘文字</translation>
    </message>
    <message>
        <source>a line end</source>
        <translation>換行符</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>總覽</translation>
    </message>
    <message>
        <source>New Map</source>
        <translation>新增地圖</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>建立</translation>
    </message>
    <message>
        <source>The offending line</source>
        <translation>出錯的那一行</translation>
    </message>
    <message>
        <source>Cannot Open</source>
        <translation>無法開啟</translation>
    </message>
    <message>
        <source>%1, line %2, column %3:</source>
        <translation>%1，第 %2 行，第 %3 個字元：</translation>
    </message>
    <message>
        <source>Open What Is Whole (%1)</source>
        <translation>開啟完好的部分（%1）</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>起點</translation>
    </message>
    <message>
        <source>the goal</source>
        <translation>終點</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>置中</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>Anchor:</source>
        <translation>錨點：</translation>
    </message>
    <message>
        <source>Resize Map</source>
        <translation>調整地圖大小</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>調整大小</translation>
    </message>
    <message>
        <source>Nothing is lost.</source>
        <translation>不會遺失任何內容。</translation>
    </message>
    <message>
        <source>This cuts off: %1.</source>
        <translation>將裁掉：%1。</translation>
    </message>
    <message>
        <source>Cut and Resize</source>
        <translation>裁剪並調整</translation>
    </message>
    <message>
        <source>&amp;Rows:</source>
        <translation>列數(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;Columns:</source>
        <translation>欄數(&amp;C)：</translation>
    </message>
    <message>
        <source>The mountain pass</source>
        <translation>山間關隘</translation>
    </message>
    <message>
        <source>A kind hurts once</source>
        <translation>同類只傷一次</translation>
    </message>
    <message>
        <source>Walls stop no arrows</source>
        <translation>牆擋不住箭</translation>
    </message>
    <message>
        <source>Fight or go round</source>
        <translation>戰鬥還是繞路</translation>
    </message>
    <message>
        <source>Every second counts</source>
        <translation>分秒必爭</translation>
    </message>
    <message>
        <source>A minefield, capped</source>
        <translation>有上限的雷區</translation>
    </message>
    <message>
        <source>No way through</source>
        <translation>此路不通</translation>
    </message>
    <message>
        <source>A map of %1 is too large to draw as vectors here; use PNG.</source>
        <translation>%1 的地圖太大，無法在此繪製成向量圖；請改用 PNG。</translation>
    </message>
    <message>
        <source>An image of %1×%2 pixels cannot be drawn. The limits are 16,384 a side and 128 million in all; choose another scale.</source>
        <translation>無法繪製 %1×%2 像素的影像。上限為每邊 16,384 像素、總計 1.28 億像素；請換一個倍率。</translation>
    </message>
    <message>
        <source>This would take %1 frames, and the limit is %2.</source>
        <translation>這需要 %1 影格，而上限是 %2 影格。</translation>
    </message>
    <message>
        <source>%1 exists already; choose another name.</source>
        <translation>%1 已存在；請換一個名稱。</translation>
    </message>
    <message>
        <source>There is no route.</source>
        <translation>沒有路線。</translation>
    </message>
    <message>
        <source>The route has %1 events, and the limit is %2.</source>
        <translation>路線有 %1 個事件，而上限是 %2 個。</translation>
    </message>
    <message>
        <source>threat %1</source>
        <translation>威脅 %1</translation>
    </message>
    <message>
        <source>Damage a second</source>
        <translation>每秒傷害</translation>
    </message>
    <message>
        <source>Damage still unpaid</source>
        <translation>尚未承受的傷害</translation>
    </message>
    <message>
        <source>Damage on entering</source>
        <translation>進入時的傷害</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>無法到達</translation>
    </message>
    <message>
        <source>the wave&apos;s edge</source>
        <translation>波前</translation>
    </message>
    <message>
        <source>no route passes here</source>
        <translation>沒有路線經過這裡</translation>
    </message>
    <message>
        <source>on an optimal route</source>
        <translation>在最佳路線上</translation>
    </message>
    <message>
        <source>detour: %1</source>
        <translation>繞行代價：%1</translation>
    </message>
    <message>
        <source>Detour</source>
        <translation>繞行代價</translation>
    </message>
    <message>
        <source>optimal</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>威脅</translation>
    </message>
    <message>
        <source>Threat at the playhead</source>
        <translation>目前時刻的威脅</translation>
    </message>
    <message>
        <source>Least damage to reach</source>
        <translation>到達的最小傷害</translation>
    </message>
    <message>
        <source>Earliest arrival</source>
        <translation>最早到達時間</translation>
    </message>
    <message>
        <source>Arrival as a wave</source>
        <translation>到達時間（波紋）</translation>
    </message>
    <message>
        <source>reached with %1 damage</source>
        <translation>到達時傷害 %1</translation>
    </message>
    <message>
        <source>Seconds to arrive</source>
        <translation>到達所需秒數</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>繪製</translation>
    </message>
    <message>
        <source>Move Start</source>
        <translation>移動起點</translation>
    </message>
    <message>
        <source>Move Goal</source>
        <translation>移動終點</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填滿</translation>
    </message>
    <message>
        <source>Move Selection</source>
        <translation>移動選區</translation>
    </message>
    <message>
        <source>Draw Line</source>
        <translation>繪製直線</translation>
    </message>
    <message>
        <source>Draw Rectangle</source>
        <translation>繪製矩形</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進度</translation>
    </message>
    <message>
        <source>The rows cannot be pasted.</source>
        <translation>無法貼上這些內容。</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>正在複製…</translation>
    </message>
    <message>
        <source>Turned, the selection would not fit in the map.</source>
        <translation>旋轉後，地圖將放不下此選區。</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>復原(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Pasting…</source>
        <translation>正在貼上…</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪下(&amp;T)</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪下</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>複製(&amp;C)</translation>
    </message>
    <message>
        <source>Copy as &amp;Judge Input</source>
        <translation>複製為題目輸入(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼上(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>刪除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全選(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>取消選擇(&amp;N)</translation>
    </message>
    <message>
        <source>Flip Selection Horizontally</source>
        <translation>水平翻轉選區</translation>
    </message>
    <message>
        <source>Flip Selection Vertically</source>
        <translation>垂直翻轉選區</translation>
    </message>
    <message>
        <source>Rotate Selection Right</source>
        <translation>向右旋轉選區</translation>
    </message>
    <message>
        <source>Rotate Selection Left</source>
        <translation>向左旋轉選區</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在匯出…</translation>
    </message>
    <message>
        <source>Figure as PNG</source>
        <translation>PNG 插圖</translation>
    </message>
    <message>
        <source>Figure as SVG</source>
        <translation>SVG 插圖</translation>
    </message>
    <message>
        <source>Figure as PDF</source>
        <translation>PDF 插圖</translation>
    </message>
    <message>
        <source>Timeline as numbered PNG frames</source>
        <translation>時間軸：帶編號的 PNG 影格</translation>
    </message>
    <message>
        <source>Timeline as PDF, a page a second</source>
        <translation>時間軸：PDF，每秒一頁</translation>
    </message>
    <message>
        <source>Timeline as CSV</source>
        <translation>時間軸：CSV</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>&amp;What:</source>
        <translation>內容(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Caption:</source>
        <translation>標題(&amp;C)：</translation>
    </message>
    <message>
        <source>&amp;Scale:</source>
        <translation>倍率(&amp;S)：</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>匯出…</translation>
    </message>
    <message>
        <source>About %1×%2 pixels</source>
        <translation>約 %1×%2 像素</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>匯出(&amp;E)…</translation>
    </message>
    <message>
        <source>Copy as &amp;Figure</source>
        <translation>複製為插圖(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New Map…</source>
        <translation>新增地圖(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開啟(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近開啟(&amp;R)</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暫無</translation>
    </message>
    <message>
        <source>Open E&amp;xamples</source>
        <translation>開啟範例(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>儲存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存為(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>結束(&amp;Q)</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>鍵盤快捷鍵</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>在地圖上</translation>
    </message>
    <message>
        <source>Move the cursor; ten cells</source>
        <translation>移動游標；移動十格</translation>
    </message>
    <message>
        <source>Arrows; Ctrl+arrows</source>
        <translation>方向鍵；Ctrl+方向鍵</translation>
    </message>
    <message>
        <source>Use the tool</source>
        <translation>使用工具</translation>
    </message>
    <message>
        <source>Click, or Enter</source>
        <translation>按一下，或 Enter</translation>
    </message>
    <message>
        <source>Drag the tool</source>
        <translation>拖曳工具</translation>
    </message>
    <message>
        <source>Drag, or hold Shift with the arrows</source>
        <translation>拖曳，或按住 Shift 再按方向鍵</translation>
    </message>
    <message>
        <source>Brush a line from the last cell</source>
        <translation>從上一格畫直線</translation>
    </message>
    <message>
        <source>Shift+click, or Shift+Enter</source>
        <translation>Shift+按一下，或 Shift+Enter</translation>
    </message>
    <message>
        <source>Right-drag, or Delete</source>
        <translation>右鍵拖曳，或 Delete</translation>
    </message>
    <message>
        <source>Pick what is on a cell</source>
        <translation>拾取格子的內容</translation>
    </message>
    <message>
        <source>Alt+click, or Alt+Enter</source>
        <translation>Alt+按一下，或 Alt+Enter</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Wheel, middle-drag, or Space+drag</source>
        <translation>滾輪、中鍵拖曳，或空白鍵+拖曳</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>縮放</translation>
    </message>
    <message>
        <source>Ctrl+wheel, or pinch</source>
        <translation>Ctrl+滾輪，或雙指捏合</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>鍵盤快捷鍵(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Dunzou</source>
        <translation>關於 Dunzou(&amp;A)</translation>
    </message>
    <message>
        <source>Folder for the Test Set</source>
        <translation>存放測試資料的資料夾</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>正在產生…</translation>
    </message>
    <message>
        <source>The test set is in %1. Its README.md says which test catches which mistake.</source>
        <translation>測試資料已寫入 %1。其中的 README.md 列出了每個測試點能發現哪些錯誤。</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>產生資料(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>調整大小(&amp;R)…</translation>
    </message>
    <message>
        <source>Flip Map Horizontally</source>
        <translation>水平翻轉地圖</translation>
    </message>
    <message>
        <source>Flip Map Vertically</source>
        <translation>垂直翻轉地圖</translation>
    </message>
    <message>
        <source>Rotate Map Right</source>
        <translation>向右旋轉地圖</translation>
    </message>
    <message>
        <source>Rotate Map Left</source>
        <translation>向左旋轉地圖</translation>
    </message>
    <message>
        <source>Transpose Map</source>
        <translation>轉置地圖</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>畫筆大小</translation>
    </message>
    <message>
        <source>What the heatmap shows</source>
        <translation>熱度圖顯示的內容</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>畫筆(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>橡皮擦(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>填滿(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>直線(&amp;L)</translation>
    </message>
    <message>
        <source>Rectangle &amp;Outline</source>
        <translation>空心矩形(&amp;O)</translation>
    </message>
    <message>
        <source>Filled &amp;Rectangle</source>
        <translation>實心矩形(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>選擇(&amp;S)</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>加大畫筆</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>縮小畫筆</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>適應視窗(&amp;F)</translation>
    </message>
    <message>
        <source>Go to the &amp;Map</source>
        <translation>回到地圖(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Route</source>
        <translation>路線(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Heatmap</source>
        <translation>熱度圖(&amp;H)</translation>
    </message>
    <message>
        <source>Hero at the &amp;Playhead</source>
        <translation>目前時刻的英雄(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Grid Lines</source>
        <translation>網格線(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主題(&amp;T)</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>跟隨系統</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>淺色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>語言(&amp;L)</translation>
    </message>
    <message>
        <source>The language changes the next time Dunzou starts.</source>
        <translation>語言將在下次啟動 Dunzou 時切換。</translation>
    </message>
    <message>
        <source>a Dunzou document needs the keys &apos;format&apos; and &apos;version&apos;</source>
        <translation>Dunzou 文件必須含有 format 和 version 兩個鍵</translation>
    </message>
    <message>
        <source>a new tower kind needs &apos;range&apos; and &apos;damage&apos;</source>
        <translation>新的防禦塔種類必須有 range 和 damage</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>尖刺</translation>
    </message>
    <message>
        <source>a damaged header; expected the numbers of rows and columns</source>
        <translation>尺寸列已損壞；應為列數和欄數</translation>
    </message>
    <message>
        <source>this may be a damaged header, but was read as a row of a bare grid</source>
        <translation>這可能是損壞的尺寸列，但已按純網格的一列讀入</translation>
    </message>
    <message>
        <source>a space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>this is %1, which Dunzou does not read</source>
        <translation>這是%1，Dunzou 無法讀取</translation>
    </message>
    <message>
        <source>a file in the %1 format</source>
        <translation>%1 格式的檔案</translation>
    </message>
    <message>
        <source>a Tiled tileset</source>
        <translation>Tiled 圖塊集</translation>
    </message>
    <message>
        <source>a Moving AI list of queries</source>
        <translation>Moving AI 的查詢列表</translation>
    </message>
    <message>
        <source>this line may hold a row among other text; put each row on a line of its own</source>
        <translation>這一列的文字中可能夾著地圖的一列；請讓每列單獨成列</translation>
    </message>
    <message>
        <source>this line may be a row or a remark; correct it or remove it</source>
        <translation>這一列可能是地圖，也可能是說明；請改正或刪除</translation>
    </message>
    <message>
        <source>%1 is not a cell, but this line may be meant as a row; correct it or remove it</source>
        <translation>%1 不是格子符號，但這一列可能是地圖的一列；請改正或刪除</translation>
    </message>
    <message>
        <source>%1 are not cells; this format has %2</source>
        <translation>%1 都不是格子符號；此格式可用 %2</translation>
    </message>
    <message>
        <source>this is a Moving AI map of the type &apos;%1&apos;, but Dunzou reads only &apos;octile&apos;</source>
        <translation>這是類型為「%1」的 Moving AI 地圖，而 Dunzou 只讀取「octile」</translation>
    </message>
    <message>
        <source>the output goes on after the last case, with %1</source>
        <translation>最後一組之後仍有輸出：%1</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>The map could not be solved.</source>
        <translation>無法求解這張地圖。</translation>
    </message>
    <message>
        <source>this is not the input of any judge&apos;s problem</source>
        <translation>這不是任何一道題目的輸入</translation>
    </message>
    <message>
        <source>an id from &apos;dunzou-cli problems&apos;, or a problem&apos;s .json file</source>
        <translation>「dunzou-cli problems」列出的編號，或題目的 .json 檔案</translation>
    </message>
    <message>
        <source>incomplete: the search met its memory bound</source>
        <translation>未完成：搜尋達到了記憶體上限</translation>
    </message>
    <message>
        <source>there is no problem &apos;%1&apos;</source>
        <translation>沒有題目「%1」</translation>
    </message>
    <message>
        <source>this is a problem file, not a map; give it as --format</source>
        <translation>這是題目檔案而不是地圖；請用 --format 指定它</translation>
    </message>
    <message>
        <source>several problems fit this file; choose one with --format: %1</source>
        <translation>有多道題目符合此檔案；請用 --format 選擇一個：%1</translation>
    </message>
    <message>
        <source>%1 (read as %2, which fits best)</source>
        <translation>%1（按最接近的 %2 讀取）</translation>
    </message>
    <message>
        <source>symbols are printable ASCII characters other than the space</source>
        <translation>符號是空格以外的可列印 ASCII 字元</translation>
    </message>
    <message>
        <source>only the symbols 0 to 9 have a digit</source>
        <translation>只有符號 0 到 9 才有數值</translation>
    </message>
    <message>
        <source>%1 keys cannot be paired with %2 doors</source>
        <translation>%1 把鑰匙無法與 %2 扇門配對</translation>
    </message>
    <message>
        <source>there are no pieces</source>
        <translation>沒有任何元素</translation>
    </message>
    <message>
        <source>a legend has at most %1 keys</source>
        <translation>圖例最多有 %1 把鑰匙</translation>
    </message>
    <message>
        <source>a legend has at most %1 kinds of tower</source>
        <translation>圖例最多有 %1 種防禦塔</translation>
    </message>
    <message>
        <source>the door &apos;%1&apos; takes &apos;%2&apos;, which is not a key</source>
        <translation>門「%1」需要「%2」，但那不是鑰匙</translation>
    </message>
    <message>
        <source>a limit has either &apos;below&apos; or &apos;at_most&apos;</source>
        <translation>時限須有「below」或「at_most」之一</translation>
    </message>
    <message>
        <source>the format has no such monsters, but they stand at %1</source>
        <translation>該格式沒有這種怪物，但它們位於 %1</translation>
    </message>
    <message>
        <source>the format has no such towers, but they stand at %1</source>
        <translation>該格式沒有這種防禦塔，但它們位於 %1</translation>
    </message>
    <message>
        <source>the format has no such pieces, but they stand at %1</source>
        <translation>該格式沒有這種元素，但它們位於 %1</translation>
    </message>
    <message>
        <source>the format does not keep the definitions of the pieces %1</source>
        <translation>該格式不儲存元素 %1 的定義</translation>
    </message>
    <message>
        <source>the format cannot hold the damage rule %1</source>
        <translation>該格式無法儲存傷害規則 %1</translation>
    </message>
    <message>
        <source>the format cannot hold the objective %1</source>
        <translation>該格式無法儲存目標 %1</translation>
    </message>
    <message>
        <source>the format has a damage cap of %1</source>
        <translation>該格式的傷害上限為 %1</translation>
    </message>
    <message>
        <source>the gauge is %1, but the format&apos;s is %2</source>
        <translation>能量為 %1，但該格式的是 %2</translation>
    </message>
    <message>
        <source>the format cannot hold the time limit of %1 s</source>
        <translation>該格式無法儲存 %1 秒的時限</translation>
    </message>
    <message>
        <source>the format needs a time limit</source>
        <translation>該格式需要時限</translation>
    </message>
    <message>
        <source>the format adds other seconds to the answer than the map&apos;s rules do</source>
        <translation>該格式給答案附加的秒數與地圖規則不同</translation>
    </message>
    <message>
        <source>the format makes the border the goal</source>
        <translation>該格式以邊界為終點</translation>
    </message>
    <message>
        <source>the format cannot make the border a goal</source>
        <translation>該格式不能以邊界為終點</translation>
    </message>
    <message>
        <source>this format has no case count; this one was checked and skipped</source>
        <translation>該格式沒有資料組數；已核對並跳過這個數</translation>
    </message>
    <message>
        <source>the closing line of zeros is missing, so the file may be cut off</source>
        <translation>缺少結尾全為零的那一列，檔案可能不完整</translation>
    </message>
    <message>
        <source>cells with no spaces between them were taken apart</source>
        <translation>已拆開沒有空格分隔的格子</translation>
    </message>
    <message>
        <source>each cell is one character, with a space between them</source>
        <translation>每個格子是一個字元，之間以空格分隔</translation>
    </message>
    <message>
        <source>case %1 has no start (%2)</source>
        <translation>第 %1 組沒有起點（%2）</translation>
    </message>
    <message>
        <source>case %1 has no goal (%2)</source>
        <translation>第 %1 組沒有終點（%2）</translation>
    </message>
    <message>
        <source>(too large to try)</source>
        <translation>（太大，未嘗試）</translation>
    </message>
    <message>
        <source>it finds no route, but there is one</source>
        <translation>它沒有找到路線，但路線存在</translation>
    </message>
    <message>
        <source>it finds a route, but there is none</source>
        <translation>它找到了路線，但路線不存在</translation>
    </message>
    <message>
        <source>it states %1 damage, but its route takes %2</source>
        <translation>它聲稱傷害為 %1，但其路線的傷害為 %2</translation>
    </message>
    <message>
        <source>legal, but it takes %1 damage where %2 will do</source>
        <translation>合法，但傷害為 %1，而 %2 就夠了</translation>
    </message>
    <message>
        <source>a move, a fight or %1</source>
        <translation>移動、戰鬥或 %1</translation>
    </message>
    <message>
        <source>a move or a fight</source>
        <translation>移動或戰鬥</translation>
    </message>
    <message>
        <source>no map of this style and size keeps the problem&apos;s promises</source>
        <translation>這種風格和大小的地圖都不滿足題目的約定</translation>
    </message>
    <message>
        <source>the format holds only square maps, not %1</source>
        <translation>該格式只能儲存正方形地圖，不能是 %1</translation>
    </message>
    <message>
        <source>the judge promises a route</source>
        <translation>題目保證有路線</translation>
    </message>
    <message>
        <source>no known mistake shows on this problem</source>
        <translation>已知的錯誤在這道題上都不會顯現</translation>
    </message>
    <message>
        <source>the route goes on after it has reached the goal at %1</source>
        <translation>路線在 %1 到達終點後仍在繼續</translation>
    </message>
    <message>
        <source>the route takes %1 s, where at most %2 are allowed</source>
        <translation>路線用時 %1 秒，而最多允許 %2 秒</translation>
    </message>
    <message>
        <source>the route takes %1 damage, over the cap of %2</source>
        <translation>路線的傷害為 %1，超過了上限 %2</translation>
    </message>
    <message>
        <source>The route is kept in 10,000 entries, but a legal one can take far longer.</source>
        <translation>路線只存了 10,000 項，但合法的路線可以長得多。</translation>
    </message>
    <message>
        <source>Depth-first search stops at the first route, which need not be the shortest.</source>
        <translation>深度優先搜尋在第一條路線處停下，而它未必最短。</translation>
    </message>
    <message>
        <source>The start&apos;s own cell is left out of the answer.</source>
        <translation>答案漏掉了起點所在的格子。</translation>
    </message>
    <message>
        <source>The last step, such as the one out of the map, is left out of the answer.</source>
        <translation>答案漏掉了最後一步，例如走出地圖的那一步。</translation>
    </message>
    <message>
        <source>The quickest route is taken, though a longer one hurts less.</source>
        <translation>選了最快的路線，但更長的路線傷害更少。</translation>
    </message>
    <message>
        <source>the file ends early</source>
        <translation>檔案提前結束</translation>
    </message>
    <message>
        <source>only a single space between numbers or cells is allowed</source>
        <translation>數字或格子之間只允許一個空格</translation>
    </message>
    <message>
        <source>the judge wants at least %1</source>
        <translation>題目要求至少 %1</translation>
    </message>
    <message>
        <source>the row of a start or a goal must be followed by its column</source>
        <translation>起點或終點的列號之後必須是欄號</translation>
    </message>
    <message>
        <source>case %1 lacks its numbers %2; its header is on line %3</source>
        <translation>第 %1 組缺少數字 %2；它的開頭在第 %3 行</translation>
    </message>
    <message>
        <source>expected the numbers %1</source>
        <translation>應為數字 %1</translation>
    </message>
    <message>
        <source>an unknown placeholder; this text may have %1</source>
        <translation>未知的佔位符；這段文字可以使用 %1</translation>
    </message>
    <message>
        <source>{timeline} must be a line of its own</source>
        <translation>{timeline} 必須獨佔一行</translation>
    </message>
    <message>
        <source>a placeholder runs into what follows it, so the two could not be told apart</source>
        <translation>佔位符與其後的內容連在一起，無法區分</translation>
    </message>
    <message>
        <source>a problem file needs the keys &apos;format&apos; and &apos;version&apos;</source>
        <translation>題目檔案需要鍵「format」和「version」</translation>
    </message>
    <message>
        <source>a problem file needs the key &apos;%1&apos;</source>
        <translation>題目檔案需要鍵「%1」</translation>
    </message>
    <message>
        <source>the key &apos;%1&apos; is unknown</source>
        <translation>未知的鍵「%1」</translation>
    </message>
    <message>
        <source>an id is letters, digits and dashes</source>
        <translation>編號由字母、數字和連字元組成</translation>
    </message>
    <message>
        <source>expected one symbol</source>
        <translation>應為一個符號</translation>
    </message>
    <message>
        <source>a line is &apos;grid&apos;, &apos;spaced-grid&apos;, or the names of its numbers</source>
        <translation>每一行是「grid」、「spaced-grid」或其中各數字的名稱</translation>
    </message>
    <message>
        <source>the number &apos;%1&apos; is given twice</source>
        <translation>數字「%1」出現了兩次</translation>
    </message>
    <message>
        <source>[least, most]</source>
        <translation>[最小值, 最大值]</translation>
    </message>
    <message>
        <source>expected a single line</source>
        <translation>應為單獨一行</translation>
    </message>
    <message>
        <source>the input has no number &apos;%1&apos;</source>
        <translation>輸入中沒有數字「%1」</translation>
    </message>
    <message>
        <source>this range lies outside %1 to %2</source>
        <translation>此範圍超出了 %1 到 %2</translation>
    </message>
    <message>
        <source>the input gives this end already</source>
        <translation>輸入中已經給出了這個端點</translation>
    </message>
    <message>
        <source>nothing says where the %1 is: give a piece that trait, or add the key &apos;%1&apos;</source>
        <translation>沒有說明 %1 在哪裡：請給某個元素加上該特性，或新增鍵「%1」</translation>
    </message>
    <message>
        <source>this symbol is not among the ordinary pieces</source>
        <translation>此符號不是普通元素</translation>
    </message>
    <message>
        <source>no piece can be walked on</source>
        <translation>沒有可以行走的元素</translation>
    </message>
    <message>
        <source>{moves} cannot spell a jump through an optional portal</source>
        <translation>{moves} 無法表示經由可選傳送門的跳躍</translation>
    </message>
    <message>
        <source>the route can be given only once</source>
        <translation>路線只能給出一次</translation>
    </message>
    <message>
        <source>any route can pass only if &apos;found&apos; has the route</source>
        <translation>只有「found」含有路線時，才能接受任意路線</translation>
    </message>
    <message>
        <source>{timeline} needs a &apos;timeline&apos; with a &apos;move&apos; that has {row} and {column}, and a &apos;fight&apos; if there are monsters</source>
        <translation>{timeline} 需要「timeline」，其「move」含有 {row} 和 {column}；有怪物時還需要「fight」</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>the format cannot put a start at %1, except as a piece</source>
        <translation>該格式不能把起點放在 %1，除非用元素表示</translation>
    </message>
    <message>
        <source>the format cannot put a goal at %1, except as a piece</source>
        <translation>該格式不能把終點放在 %1，除非用元素表示</translation>
    </message>
    <message>
        <source>the start is at %1, but must be in the top left corner</source>
        <translation>起點在 %1，但必須在左上角</translation>
    </message>
    <message>
        <source>the goal is at %1, but must be in the bottom right corner</source>
        <translation>終點在 %1，但必須在右下角</translation>
    </message>
    <message>
        <source>the judge allows %1 of &apos;%2&apos;, not %3</source>
        <translation>題目允許的「%2」數量為 %1，而不是 %3</translation>
    </message>
    <message>
        <source>0 or 2</source>
        <translation>0 或 2</translation>
    </message>
    <message>
        <source>the judge wants &apos;%1&apos; all round the edge; it is missing at %2</source>
        <translation>題目要求邊緣一圈都是「%1」；%2 處缺少</translation>
    </message>
    <message>
        <source>the case has no number &apos;%1&apos;</source>
        <translation>這組資料沒有數字「%1」</translation>
    </message>
    <message>
        <source>%1 is outside the judge&apos;s limit of %2 a side</source>
        <translation>%1 超出了題目的限制：邊長 %2</translation>
    </message>
    <message>
        <source>%1 is outside the judge&apos;s limit of %2 rows and %3 columns</source>
        <translation>%1 超出了題目的限制：%2 列、%3 欄</translation>
    </message>
    <message>
        <source>%1 is %2, outside the judge&apos;s limit of %3</source>
        <translation>%1 為 %2，超出了題目的限制 %3</translation>
    </message>
    <message>
        <source>the judge allows only &apos;%1&apos; on the start</source>
        <translation>題目只允許起點上是「%1」</translation>
    </message>
    <message>
        <source>the judge allows only &apos;%1&apos; on the goal</source>
        <translation>題目只允許終點上是「%1」</translation>
    </message>
    <message>
        <source>the judge promises a route, but there is none</source>
        <translation>題目保證有路線，但路線不存在</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>起點 %1</translation>
    </message>
    <message>
        <source>Goal %1</source>
        <translation>終點 %1</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>火</translation>
    </message>
    <message>
        <source>Door %1</source>
        <translation>門 %1</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>鑰匙 %1</translation>
    </message>
    <message>
        <source>Portal %1</source>
        <translation>傳送門 %1</translation>
    </message>
    <message>
        <source>Refill</source>
        <translation>補給</translation>
    </message>
    <message>
        <source>Ground, %1 s</source>
        <translation>地面，%1 秒</translation>
    </message>
    <message>
        <source>Fireproof floor</source>
        <translation>防火地面</translation>
    </message>
    <message>
        <source>needs a line of sight</source>
        <translation>需要視線</translation>
    </message>
    <message>
        <source>blocks the way</source>
        <translation>不可通行</translation>
    </message>
    <message>
        <source>%1 s to enter</source>
        <translation>進入需 %1 秒</translation>
    </message>
    <message>
        <source>%1 s of fighting</source>
        <translation>戰鬥 %1 秒</translation>
    </message>
    <message>
        <source>a start</source>
        <translation>是起點</translation>
    </message>
    <message>
        <source>a goal</source>
        <translation>是終點</translation>
    </message>
    <message>
        <source>a key</source>
        <translation>是鑰匙</translation>
    </message>
    <message>
        <source>needs the key %1</source>
        <translation>需要鑰匙 %1</translation>
    </message>
    <message>
        <source>takes 1 from the gauge</source>
        <translation>消耗 1 點能量</translation>
    </message>
    <message>
        <source>fills the gauge</source>
        <translation>補滿能量</translation>
    </message>
    <message>
        <source>burns and spreads</source>
        <translation>燃燒並蔓延</translation>
    </message>
    <message>
        <source>never catches fire</source>
        <translation>不會起火</translation>
    </message>
    <message>
        <source>throws the hero to its twin</source>
        <translation>把英雄傳到另一端</translation>
    </message>
    <message>
        <source>lets the hero jump to its like</source>
        <translation>英雄可跳到同類傳送門</translation>
    </message>
    <message>
        <source>a gauge of %1</source>
        <translation>%1 點能量</translation>
    </message>
    <message>
        <source>no keys</source>
        <translation>沒有鑰匙</translation>
    </message>
    <message>
        <source>keys: %1</source>
        <translation>鑰匙：%1</translation>
    </message>
    <message>
        <source>gauge %1 of %2</source>
        <translation>能量 %1/%2</translation>
    </message>
    <message>
        <source>the portal at %1 leads only to %2</source>
        <translation>%1 的傳送門只通向 %2</translation>
    </message>
    <message>
        <source>the door at %1 needs the key %2</source>
        <translation>%1 的門需要鑰匙 %2</translation>
    </message>
    <message>
        <source>%1 drains the gauge, which is empty</source>
        <translation>%1 要消耗能量，但能量已空</translation>
    </message>
    <message>
        <source>%1 burns from second %2 on</source>
        <translation>%1 從第 %2 秒起燃燒</translation>
    </message>
    <message>
        <source>The search met its memory bound before it found a route or ruled one out.</source>
        <translation>搜尋達到了記憶體上限，既未找到路線，也未能排除。</translation>
    </message>
    <message>
        <source>The judge allows %1 to %2.</source>
        <translation>題目允許 %1 到 %2。</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>題目</translation>
    </message>
    <message>
        <source>No problem matches. Judge → New Problem makes one from a sample.</source>
        <translation>沒有匹配的題目。「評測 → 新建題目」可以由樣例生成一道。</translation>
    </message>
    <message>
        <source>Add Piece</source>
        <translation>新增元素</translation>
    </message>
    <message>
        <source>Edit Piece</source>
        <translation>編輯元素</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Symbol:</source>
        <translation>符號：</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名稱：</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起點</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>終點</translation>
    </message>
    <message>
        <source>Portal:</source>
        <translation>傳送門：</translation>
    </message>
    <message>
        <source>A symbol is one printable ASCII character.</source>
        <translation>符號是一個可列印的 ASCII 字元。</translation>
    </message>
    <message>
        <source>Another piece has this symbol.</source>
        <translation>另一個元素已使用此符號。</translation>
    </message>
    <message>
        <source>A door needs a key. Add one first.</source>
        <translation>門需要鑰匙。請先新增一把。</translation>
    </message>
    <message>
        <source>Slow ground</source>
        <translation>難行地面</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>怪物</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>防禦塔</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>鑰匙</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>門</translation>
    </message>
    <message>
        <source>Breakable wall</source>
        <translation>可破壞的牆</translation>
    </message>
    <message>
        <source>Forced portal</source>
        <translation>強制傳送門</translation>
    </message>
    <message>
        <source>Optional portal</source>
        <translation>可選傳送門</translation>
    </message>
    <message>
        <source>%1 with a wall or another piece</source>
        <translation>%1，上面有牆或其他元素</translation>
    </message>
    <message>
        <source>Which Problem?</source>
        <translation>哪道題目？</translation>
    </message>
    <message>
        <source>%1 fits more than one problem. Which is it meant for?</source>
        <translation>%1 符合不止一道題目。它屬於哪一道？</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開啟</translation>
    </message>
    <message>
        <source>First case: %1</source>
        <translation>第一組：%1</translation>
    </message>
    <message>
        <source>Wading or walking</source>
        <translation>蹚水還是繞行</translation>
    </message>
    <message>
        <source>Two ways in, two ways out</source>
        <translation>兩個入口，兩個出口</translation>
    </message>
    <message>
        <source>Fetch the keys</source>
        <translation>去拿鑰匙</translation>
    </message>
    <message>
        <source>Three walls to break</source>
        <translation>三堵要破的牆</translation>
    </message>
    <message>
        <source>Ahead of the fire</source>
        <translation>趕在火前</translation>
    </message>
    <message>
        <source>Through the portals</source>
        <translation>穿過傳送門</translation>
    </message>
    <message>
        <source>In the shadow of the walls</source>
        <translation>在牆的陰影裡</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>與時間賽跑</translation>
    </message>
    <message>
        <source>The whole dungeon</source>
        <translation>完整的地牢</translation>
    </message>
    <message>
        <source>Swamp</source>
        <translation>沼澤</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>冰面</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>閘門</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>Cracked wall</source>
        <translation>裂牆</translation>
    </message>
    <message>
        <source>Dynamite</source>
        <translation>炸藥</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>水池</translation>
    </message>
    <message>
        <source>Sniper</source>
        <translation>狙擊手</translation>
    </message>
    <message>
        <source>Incomplete: the search met its memory bound</source>
        <translation>未完成：搜尋達到了記憶體上限</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>The judge&apos;s format cannot hold this.</source>
        <translation>題目的格式無法儲存此項。</translation>
    </message>
    <message>
        <source>A map editor and exact route solver for online judges&apos; grid problems and maps of your own.</source>
        <translation>地圖編輯器兼精確路線求解器，適用於線上評測的網格題和你自己的地圖。</translation>
    </message>
    <message>
        <source>The problem file cannot be loaded.</source>
        <translation>無法載入題目檔案。</translation>
    </message>
    <message>
        <source>Load a Problem File</source>
        <translation>載入題目檔案</translation>
    </message>
    <message>
        <source>Problem files</source>
        <translation>題目檔案</translation>
    </message>
    <message>
        <source>%1 is now among the problems, and its files can be opened.</source>
        <translation>%1 已加入題目列表，可以開啟它的檔案了。</translation>
    </message>
    <message>
        <source>&amp;New Problem…</source>
        <translation>新建題目(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Load Problem File…</source>
        <translation>載入題目檔案(&amp;L)…</translation>
    </message>
    <message>
        <source>Once per kind</source>
        <translation>每種一次</translation>
    </message>
    <message>
        <source>Every second</source>
        <translation>每秒一次</translation>
    </message>
    <message>
        <source>burns from %1 s</source>
        <translation>第 %1 秒起燃燒</translation>
    </message>
    <message>
        <source>in range of %1</source>
        <translation>在 %1 的射程內</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Find a Command</source>
        <translation>查詢命令</translation>
    </message>
    <message>
        <source>Type the name of a command</source>
        <translation>輸入命令的名稱</translation>
    </message>
    <message>
        <source>%1 comes along.</source>
        <translation>%1 已一併帶入。</translation>
    </message>
    <message>
        <source>%1 comes along as &apos;%2&apos;, since &apos;%3&apos; is taken here.</source>
        <translation>%1 已以「%2」帶入，因為「%3」在此已被佔用。</translation>
    </message>
    <message>
        <source>The gauge is %1 here, and was %2 there.</source>
        <translation>此處的能量為 %1，原處為 %2。</translation>
    </message>
    <message>
        <source>hits for %1</source>
        <translation>造成 %1 傷害</translation>
    </message>
    <message>
        <source>The clipboard holds no text. Copy a judge&apos;s input or some rows first.</source>
        <translation>剪貼簿中沒有文字。請先複製題目的輸入或幾列地圖。</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>新建視窗(&amp;W)</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>查詢命令(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Start Page</source>
        <translation>起始頁(&amp;S)</translation>
    </message>
    <message>
        <source>No heatmap</source>
        <translation>無熱力圖</translation>
    </message>
    <message>
        <source>Heatmap &amp;Shows</source>
        <translation>熱力圖內容(&amp;S)</translation>
    </message>
    <message>
        <source>The first difference, expected above actual:</source>
        <translation>第一處不同（上為期望，下為實際）：</translation>
    </message>
    <message>
        <source>a program or its source</source>
        <translation>一個程式或它的原始檔</translation>
    </message>
    <message>
        <source>every key</source>
        <translation>所有鑰匙</translation>
    </message>
    <message>
        <source>just in time</source>
        <translation>剛好趕上</translation>
    </message>
    <message>
        <source>just too late</source>
        <translation>剛好超時</translation>
    </message>
    <message>
        <source>a bit of everything</source>
        <translation>各種元素都有</translation>
    </message>
    <message>
        <source>all floor</source>
        <translation>全是空地</translation>
    </message>
    <message>
        <source>all rough going</source>
        <translation>全是難走的格子</translation>
    </message>
    <message>
        <source>all blocked</source>
        <translation>全是障礙</translation>
    </message>
    <message>
        <source>the fewest rows</source>
        <translation>行數最少</translation>
    </message>
    <message>
        <source>the fewest columns</source>
        <translation>列數最少</translation>
    </message>
    <message>
        <source>the smallest map</source>
        <translation>最小的地圖</translation>
    </message>
    <message>
        <source>Plain BFS finds the fewest moves, but a longer route may hurt less.</source>
        <translation>普通 BFS 找到的是步數最少的路線，但繞遠路可能傷害更小。</translation>
    </message>
    <message>
        <source>To build this code, %1.</source>
        <translation>為了編譯這份程式碼：%1。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>(the output ends here)</source>
        <translation>（輸出到此結束）</translation>
    </message>
    <message>
        <source>(an empty line)</source>
        <translation>（空行）</translation>
    </message>
    <message>
        <source>%1 has no class with a main method</source>
        <translation>%1 中沒有帶 main 方法的類</translation>
    </message>
    <message>
        <source>The recursion goes too deep, or never ends.</source>
        <translation>遞迴太深，或者不會結束。</translation>
    </message>
    <message>
        <source>The recursion goes deeper than Python allows, or never ends.</source>
        <translation>遞迴深度超過了 Python 的上限，或者不會結束。</translation>
    </message>
    <message>
        <source>An element is taken from an empty container.</source>
        <translation>從空的容器裡取了元素。</translation>
    </message>
    <message>
        <source>An index lies outside its array.</source>
        <translation>下標越界。</translation>
    </message>
    <message>
        <source>Memory before the beginning of an array is used.</source>
        <translation>訪問了陣列開頭之前的記憶體。</translation>
    </message>
    <message>
        <source>Memory past the end of an array is used.</source>
        <translation>訪問了陣列末尾之後的記憶體。</translation>
    </message>
    <message>
        <source>Memory is used after it was given back, as through a reference to a popped element.</source>
        <translation>使用了已經釋放的記憶體，例如引用了已經彈出的元素。</translation>
    </message>
    <message>
        <source>A number grows too large for its type.</source>
        <translation>數值超出了型別的範圍。</translation>
    </message>
    <message>
        <source>A number is divided by zero.</source>
        <translation>除數為零。</translation>
    </message>
    <message>
        <source>This function ends without returning a value.</source>
        <translation>這個函式沒有返回值就結束了。</translation>
    </message>
    <message>
        <source>A number is shifted by more bits than it has, or by a negative count.</source>
        <translation>移位的位數超過了型別的寬度，或者是負數。</translation>
    </message>
    <message>
        <source>A null pointer is used.</source>
        <translation>使用了空指標。</translation>
    </message>
    <message>
        <source>Memory is used that does not belong to the program.</source>
        <translation>訪問了不屬於本程式的記憶體。</translation>
    </message>
    <message>
        <source>More is read than there is.</source>
        <translation>輸入已經結束，程式還在讀。</translation>
    </message>
    <message>
        <source>An assertion fails.</source>
        <translation>斷言失敗。</translation>
    </message>
    <message>
        <source>Index %1 lies outside an array of %2.</source>
        <translation>下標 %1 越界，陣列長度是 %2。</translation>
    </message>
    <message>
        <source>It prints nothing, whatever the input, as when a freopen is left in.</source>
        <translation>無論輸入什麼都沒有輸出；忘了刪 freopen 時就會這樣。</translation>
    </message>
    <message>
        <source>%1:%2: %3 is left in, so a file takes the place of the judge&apos;s input or output.</source>
        <translation>%1:%2: 忘了刪 %3，所以檔案取代了評測機的輸入或輸出。</translation>
    </message>
    <message>
        <source>One more case is answered after the last; look at how the input&apos;s end is found.</source>
        <translation>最後一組資料之後又多輸出了一組；請檢查如何判斷輸入結束。</translation>
    </message>
    <message>
        <source>The answer is right, but there is more, such as %1. Remove prompts and debug lines.</source>
        <translation>答案正確，但還有多餘的內容，例如 %1。請刪掉提示語和除錯輸出。</translation>
    </message>
    <message>
        <source>an empty line</source>
        <translation>一個空行</translation>
    </message>
    <message>
        <source>The cases must be numbered from 1: %1 should be %2.</source>
        <translation>資料組要從 1 開始編號：%1 應為 %2。</translation>
    </message>
    <message>
        <source>A sentence is misspelt. Copy it from the statement: %1</source>
        <translation>有一句話拼錯了。請從題面複製：%1</translation>
    </message>
    <message>
        <source>Only the first case is answered, but a file holds several.</source>
        <translation>只處理了第一組資料，但一個檔案裡有多組。</translation>
    </message>
    <message>
        <source>The last case passes on its own, so look at how the next case is read, and for state left over from the one before.</source>
        <translation>最後一組單獨執行能透過，請檢查下一組是怎樣讀入的，以及上一組是否留下了沒清空的狀態。</translation>
    </message>
    <message>
        <source>%1 was read as %lld</source>
        <translation>把 %1 當作了 %lld</translation>
    </message>
    <message>
        <source>%1 was read as int main</source>
        <translation>把 %1 當作了 int main</translation>
    </message>
    <message>
        <source>%1 was supplied</source>
        <translation>補上了 %1</translation>
    </message>
    <message>
        <source>%1 was included</source>
        <translation>包含了 %1</translation>
    </message>
    <message>
        <source>%1 was left out</source>
        <translation>去掉了 %1</translation>
    </message>
    <message>
        <source>the global %1 was renamed, since the library has that name too</source>
        <translation>給全域性變數 %1 改了名，因為標準庫裡也有這個名字</translation>
    </message>
    <message>
        <source>it was compiled as %1</source>
        <translation>按 %1 編譯</translation>
    </message>
    <message>
        <source>%1, a bad memory access</source>
        <translation>%1，非法記憶體訪問</translation>
    </message>
    <message>
        <source>%1, a division by zero</source>
        <translation>%1，除數為零</translation>
    </message>
    <message>
        <source>%1, an abort</source>
        <translation>%1，異常中止</translation>
    </message>
    <message>
        <source>Slowest case: %1 s of CPU time, at %2.</source>
        <translation>最慢的一組：CPU 時間 %1 秒，大小 %2。</translation>
    </message>
    <message>
        <source>Slowest run: %1 s of CPU time, for %2 of up to %3.</source>
        <translation>最慢的一次執行：CPU 時間 %1 秒，共 %2，最大 %3。</translation>
    </message>
    <message>
        <source>Peak memory: %1 MiB.</source>
        <translation>記憶體峰值：%1 MiB。</translation>
    </message>
    <message>
        <source>Warning: a judge would likely find that too slow. Most allow about %1 s for a whole file.</source>
        <translation>警告：這樣的速度很可能超時。多數評測機給整個檔案的時間約為 %1 秒。</translation>
    </message>
    <message>
        <source>Warning: a judge would likely refuse that much memory. Many allow %1 MiB or less.</source>
        <translation>警告：這樣的記憶體用量很可能超限。許多評測機只給 %1 MiB 或更少。</translation>
    </message>
    <message>
        <source>It is right on square maps and wrong on others, so rows and columns are swapped somewhere.</source>
        <translation>正方形地圖上正確，其他地圖上出錯，說明某處把行和列寫反了。</translation>
    </message>
    <message>
        <source>It crashes only on large maps, so an array is too small, or a recursion too deep.</source>
        <translation>只在大地圖上崩潰，說明陣列開小了，或者遞迴太深。</translation>
    </message>
    <message>
        <source>An array is too small for what the problem allows.</source>
        <translation>陣列開小了，裝不下題目允許的資料。</translation>
    </message>
    <message>
        <source>It is right for answers up to %1 and wrong for %2, so the value that stands for infinity is too small, or its type is.</source>
        <translation>答案不超過 %1 時正確，為 %2 時出錯，說明表示無窮大的值或它的型別太小。</translation>
    </message>
    <message>
        <source>%1 is not installed. On Debian and Ubuntu, install the package %2.</source>
        <translation>沒有安裝 %1。在 Debian 和 Ubuntu 上，請安裝軟體包 %2。</translation>
    </message>
    <message>
        <source>Routes were not compared with the reference&apos;s, since equally good ones may differ.</source>
        <translation>沒有把路線和標程的比較，因為同樣好的路線可能不止一條。</translation>
    </message>
    <message>
        <source>It failed only on a large map, so check the sizes of arrays and the value that stands for infinity.</source>
        <translation>只在大地圖上出錯，請檢查陣列大小和表示無窮大的值。</translation>
    </message>
    <message>
        <source>The time for shrinking ran out, so a smaller input may fail too.</source>
        <translation>縮小資料的時間用完了，可能還有更小的輸入也會出錯。</translation>
    </message>
    <message>
        <source>still running after %1 s of CPU time</source>
        <translation>CPU 時間超過 %1 秒後仍在執行</translation>
    </message>
    <message>
        <source>asleep or waiting for %1 s</source>
        <translation>休眠或等待了 %1 秒</translation>
    </message>
    <message>
        <source>stopped at %1 MiB</source>
        <translation>在 %1 MiB 時被終止</translation>
    </message>
    <message>
        <source>the end of the output</source>
        <translation>輸出的末尾</translation>
    </message>
    <message>
        <source>line %1: the reference gives %2, found %3</source>
        <translation>第 %1 行：標程給出 %2，實際是 %3</translation>
    </message>
    <message>
        <source>Memory limit: %1</source>
        <translation>記憶體超限：%1</translation>
    </message>
    <message>
        <source>The reference, %1, failed on a legal input. %2</source>
        <translation>標程 %1 在合法的輸入上出錯了。%2</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>標程 %1</translation>
    </message>
    <message>
        <source>Limits and Reference</source>
        <translation>限制與標程</translation>
    </message>
    <message>
        <source>By language and size</source>
        <translation>隨語言和地圖大小而定</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>記憶體</translation>
    </message>
    <message>
        <source>Dunzou&apos;s own solver</source>
        <translation>Dunzou 自帶的求解器</translation>
    </message>
    <message>
        <source>Choose a Program…</source>
        <translation>選擇程式…</translation>
    </message>
    <message>
        <source>Your reference</source>
        <translation>你的標程</translation>
    </message>
    <message>
        <source>For a variant with other rules, take the right answers from a solution of your own.</source>
        <translation>規則不同的變種題，可以用你自己的程式給出正確答案。</translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation>CPU 時間</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>標程</translation>
    </message>
    <message>
        <source>Failing input</source>
        <translation>出錯的輸入</translation>
    </message>
    <message>
        <source>bfs, dijkstra or astar</source>
        <translation>bfs、dijkstra 或 astar</translation>
    </message>
    <message>
        <source>--search shows one case, not all</source>
        <translation>--search 只顯示一組資料，不能用 all</translation>
    </message>
    <message>
        <source>It searches from the goal, so its labels are not compared.</source>
        <translation>它從終點開始搜尋，所以沒有比較標號。</translation>
    </message>
    <message>
        <source>The map has too many states for its labels to be compared.</source>
        <translation>這張地圖的狀態太多，無法比較標號。</translation>
    </message>
    <message>
        <source>It printed no line of the form @visit ROW COLUMN to standard error.</source>
        <translation>它沒有向標準錯誤輸出形如「@visit 行 列」的內容。</translation>
    </message>
    <message>
        <source>Its rows and columns were taken to count from 1.</source>
        <translation>它的行號和列號按從 1 開始處理。</translation>
    </message>
    <message>
        <source>Lines that name a cell outside the map were left out: %1.</source>
        <translation>已略去指向地圖之外的行：%1。</translation>
    </message>
    <message>
        <source>Its standard error was cut off after %1 MiB.</source>
        <translation>它的標準錯誤輸出在 %1 MiB 處被截斷。</translation>
    </message>
    <message>
        <source>%1 cannot hold this file: %2</source>
        <translation>%1 無法容納這個檔案：%2</translation>
    </message>
    <message>
        <source>The search is shown only up to step %L1.</source>
        <translation>搜尋只顯示到第 %L1 步。</translation>
    </message>
    <message>
        <source>The queue is empty, so it finds no route.</source>
        <translation>佇列已空，所以它沒有找到路線。</translation>
    </message>
    <message>
        <source>It takes the goal %1 out of the queue, and answers %2.</source>
        <translation>終點 %1 出隊，答案是 %2。</translation>
    </message>
    <message>
        <source>It visits %1 with the label %2.</source>
        <translation>訪問 %1，標號為 %2。</translation>
    </message>
    <message>
        <source>It visits %1.</source>
        <translation>訪問 %1。</translation>
    </message>
    <message>
        <source>%1 again, now in the layer “%2”,</source>
        <translation>%1（再次訪問，這次在「%2」層）</translation>
    </message>
    <message>
        <source>finds nothing new</source>
        <translation>沒有新的發現</translation>
    </message>
    <message>
        <source>queues %1 neighbours</source>
        <translation>%1 個相鄰狀態入隊</translation>
    </message>
    <message>
        <source>finds a better way to %1</source>
        <translation>找到了通往 %1 的更好走法</translation>
    </message>
    <message>
        <source>queues %1</source>
        <translation>%1 入隊</translation>
    </message>
    <message>
        <source>It takes %1 with %2 from the front of the queue, and %3.</source>
        <translation>取出隊首的 %1，標號 %2；%3。</translation>
    </message>
    <message>
        <source>It takes %1 with %2, the least label, and %3.</source>
        <translation>取出標號最小的 %1，標號 %2；%3。</translation>
    </message>
    <message>
        <source>Breadth-first</source>
        <translation>廣度優先搜尋</translation>
    </message>
    <message>
        <source>Dijkstra</source>
        <translation>Dijkstra</translation>
    </message>
    <message>
        <source>My program</source>
        <translation>我的程式</translation>
    </message>
    <message>
        <source>nothing paid</source>
        <translation>未受傷害</translation>
    </message>
    <message>
        <source>paid: %1</source>
        <translation>已受：%1</translation>
    </message>
    <message>
        <source>There is no start to search from.</source>
        <translation>沒有起點，無法搜尋。</translation>
    </message>
    <message>
        <source>It has visited nothing yet.</source>
        <translation>它還沒有訪問任何格子。</translation>
    </message>
    <message>
        <source>The start goes into the queue.</source>
        <translation>起點入隊。</translation>
    </message>
    <message>
        <source>All the starts go into the queue.</source>
        <translation>所有起點入隊。</translation>
    </message>
    <message>
        <source>%L1 expanded</source>
        <translation>已擴充套件 %L1 個</translation>
    </message>
    <message>
        <source>%L1 in the queue</source>
        <translation>佇列中 %L1 個</translation>
    </message>
    <message>
        <source>Step %L1 gives %2 the label %3</source>
        <translation>第 %L1 步給 %2 的標號是 %3</translation>
    </message>
    <message>
        <source>%1, but the true one is %2.</source>
        <translation>%1，但正確的標號是 %2。</translation>
    </message>
    <message>
        <source>%1, but it cannot be reached.</source>
        <translation>%1，但這個格子無法到達。</translation>
    </message>
    <message>
        <source>a figure&apos;s name must end in .png, .svg, .pdf or .gif</source>
        <translation>插圖的檔名必須以 .png、.svg、.pdf 或 .gif 結尾</translation>
    </message>
    <message>
        <source>a handout&apos;s name must end in .pdf</source>
        <translation>講義的檔名必須以 .pdf 結尾</translation>
    </message>
    <message>
        <source>A handout holds at most %L1 maps, with %L2 cells in all.</source>
        <translation>一份講義最多容納 %L1 張地圖，共 %L2 個格子。</translation>
    </message>
    <message>
        <source>Find the least time.</source>
        <translation>求最短時間。</translation>
    </message>
    <message>
        <source>Find the least damage, and then the least time.</source>
        <translation>求最小傷害，其次求最短時間。</translation>
    </message>
    <message>
        <source>Find the least time, and then the least damage.</source>
        <translation>求最短時間，其次求最小傷害。</translation>
    </message>
    <message>
        <source>Take at most %1 damage.</source>
        <translation>傷害不得超過 %1。</translation>
    </message>
    <message>
        <source>The gauge holds %1.</source>
        <translation>能量上限是 %1。</translation>
    </message>
    <message>
        <source>Any cell on the border is a goal.</source>
        <translation>邊界上的任何格子都是終點。</translation>
    </message>
    <message>
        <source>Add %1 s at the end.</source>
        <translation>最後再加 %1 秒。</translation>
    </message>
    <message>
        <source>Here, %1.</source>
        <translation>本題中，%1。</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>答案：</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>current</source>
        <translation>當前</translation>
    </message>
    <message>
        <source>in the queue</source>
        <translation>在佇列中</translation>
    </message>
    <message>
        <source>visited</source>
        <translation>已訪問</translation>
    </message>
    <message>
        <source>visited again</source>
        <translation>再次訪問</translation>
    </message>
    <message>
        <source>route</source>
        <translation>路線</translation>
    </message>
    <message>
        <source>top left: order</source>
        <translation>左上角：順序</translation>
    </message>
    <message>
        <source>In the queue: %1</source>
        <translation>在佇列中：%1</translation>
    </message>
    <message>
        <source>Step %L1: %2</source>
        <translation>第 %L1 步：%2</translation>
    </message>
    <message>
        <source>Search as animated GIF</source>
        <translation>搜尋過程（GIF 動畫）</translation>
    </message>
    <message>
        <source>Search as PDF, a page a step</source>
        <translation>搜尋過程（PDF，每步一頁）</translation>
    </message>
    <message>
        <source>Timeline as animated GIF</source>
        <translation>時間軸（GIF 動畫）</translation>
    </message>
    <message>
        <source>Handout of all maps, on A4</source>
        <translation>所有地圖的講義（A4）</translation>
    </message>
    <message>
        <source>the tileset&apos;s picture is written only with -o</source>
        <translation>只有指定 -o 才會寫出圖塊集的圖片</translation>
    </message>
    <message>
        <source>--route goes with --to tmx or --to tmj</source>
        <translation>--route 須與 --to tmx 或 --to tmj 一起使用</translation>
    </message>
    <message>
        <source>a Tiled map holds only one case; choose it with --case N</source>
        <translation>Tiled 地圖只能容納一組資料；請用 --case N 選擇</translation>
    </message>
    <message>
        <source>a part of a Tiled map</source>
        <translation>Tiled 地圖的一部分</translation>
    </message>
    <message>
        <source>in the format %1, symbols have their meanings already</source>
        <translation>在 %1 格式中，符號已有各自的含義</translation>
    </message>
    <message>
        <source>more than %1 different symbols</source>
        <translation>不同的符號超過 %1 種</translation>
    </message>
    <message>
        <source>padding</source>
        <translation>補齊的格子</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>the map has more kinds of pieces than a legend holds</source>
        <translation>地圖中的元素種類超出了圖例的容量</translation>
    </message>
    <message>
        <source>Decoration</source>
        <translation>裝飾</translation>
    </message>
    <message>
        <source>this is a Tiled map; say what the tiles %1 mean, as in %2</source>
        <translation>這是 Tiled 地圖；請指明圖塊 %1 的含義，例如 %2</translation>
    </message>
    <message>
        <source>this is a table of tile ids; say what %1 mean, as in %2</source>
        <translation>這是圖塊編號表；請指明 %1 的含義，例如 %2</translation>
    </message>
    <message>
        <source>%1 is not a cell; say what it means, as in %2</source>
        <translation>%1 不是格子；請指明它的含義，例如 %2</translation>
    </message>
    <message>
        <source>%1 are not cells; say what they mean, as in %2</source>
        <translation>%1 不是格子；請指明它們的含義，例如 %2</translation>
    </message>
    <message>
        <source>SYMBOL=MEANING, where MEANING is floor, wall, start, goal, nothing, 1 to 9 or A to E</source>
        <translation>SYMBOL=MEANING，其中 MEANING 為 floor、wall、start、goal、nothing、1 到 9 或 A 到 E</translation>
    </message>
    <message>
        <source>--layer is for Tiled maps, and this is none</source>
        <translation>--layer 只用於 Tiled 地圖，而這不是</translation>
    </message>
    <message>
        <source>there is no layer &apos;%1&apos;; the map has %2</source>
        <translation>沒有圖層「%1」；地圖中有 %2</translation>
    </message>
    <message>
        <source>--piece: &apos;%1&apos; cannot be a symbol of this file</source>
        <translation>--piece：「%1」不可能是此檔案中的符號</translation>
    </message>
    <message>
        <source>hidden layers were left out: %1</source>
        <translation>已略去隱藏的圖層：%1</translation>
    </message>
    <message>
        <source>taken without --piece: %1</source>
        <translation>未經 --piece 指定而採用：%1</translation>
    </message>
    <message>
        <source>this looks like a header, but not of the %1 cells below</source>
        <translation>這像是尺寸行，但與下面 %1 的格子不符</translation>
    </message>
    <message>
        <source>short rows were padded to %1</source>
        <translation>較短的行已補齊到 %1</translation>
    </message>
    <message>
        <source>the file has no symbol for the end at %1</source>
        <translation>檔案中沒有符號可表示 %1 處的端點</translation>
    </message>
    <message>
        <source>the end at %1 must stand alone on floor</source>
        <translation>%1 處的端點必須單獨位於地面上</translation>
    </message>
    <message>
        <source>the map does not come from a grid with symbols of its own</source>
        <translation>這張地圖並非來自帶有自己符號的網格</translation>
    </message>
    <message>
        <source>the file has no symbol for what stands at %1</source>
        <translation>檔案中沒有符號可表示 %1 處的內容</translation>
    </message>
    <message>
        <source>at another size, symbols that mean the same become one, and lines around the grid are left out</source>
        <translation>尺寸改變後，含義相同的符號會合為一個，網格前後的文字也會略去</translation>
    </message>
    <message>
        <source>more than %1 elements and attributes</source>
        <translation>元素和屬性超過 %1 個</translation>
    </message>
    <message>
        <source>XML entities are not expanded</source>
        <translation>不展開 XML 實體</translation>
    </message>
    <message>
        <source>a closing tag</source>
        <translation>結束標籤</translation>
    </message>
    <message>
        <source>broken XML: %1</source>
        <translation>XML 已損壞：%1</translation>
    </message>
    <message>
        <source>elements are nested too deeply</source>
        <translation>元素巢狀過深</translation>
    </message>
    <message>
        <source>&apos;%1&apos; of this %2 must be %3</source>
        <translation>這個 %2 的「%1」必須是%3</translation>
    </message>
    <message>
        <source>the layers are past the limit of %1 cells in all</source>
        <translation>各圖層合計超過了 %1 格的上限</translation>
    </message>
    <message>
        <source>a number within a billion of 0</source>
        <translation>絕對值不超過十億的數</translation>
    </message>
    <message>
        <source>tile %1 of this layer is not a tile&apos;s number</source>
        <translation>此圖層的第 %1 個圖塊不是圖塊編號</translation>
    </message>
    <message>
        <source>the compressed data is damaged or cut off</source>
        <translation>壓縮資料已損壞或被截斷</translation>
    </message>
    <message>
        <source>the base64 data is damaged or cut off</source>
        <translation>base64 資料已損壞或被截斷</translation>
    </message>
    <message>
        <source>the compression &apos;%1&apos; is unknown</source>
        <translation>未知的壓縮方式「%1」</translation>
    </message>
    <message>
        <source>the encoding &apos;%1&apos; is unknown</source>
        <translation>未知的編碼「%1」</translation>
    </message>
    <message>
        <source>more tiles than the %1 of this layer</source>
        <translation>圖塊多於此圖層的 %1</translation>
    </message>
    <message>
        <source>Tiled map as %1</source>
        <translation>Tiled 地圖（%1）</translation>
    </message>
    <message>
        <source>the cell (0,0) is Tiled&apos;s x %1, y %2</source>
        <translation>格子 (0,0) 是 Tiled 中的 x %1、y %2</translation>
    </message>
    <message>
        <source>the isometric map is shown from above</source>
        <translation>等距地圖以俯視顯示</translation>
    </message>
    <message>
        <source>in the map&apos;s property &apos;%1&apos;: %2</source>
        <translation>地圖屬性「%1」中：%2</translation>
    </message>
    <message>
        <source>the object &apos;%1&apos; lies outside the map</source>
        <translation>物件「%1」位於地圖之外</translation>
    </message>
    <message>
        <source>no Tiled map but something else</source>
        <translation>Tiled 地圖以外的檔案</translation>
    </message>
    <message>
        <source>this Tiled map is %1, but Dunzou reads only orthogonal and isometric ones</source>
        <translation>這張 Tiled 地圖是 %1 的，而 Dunzou 只讀取正交和等距地圖</translation>
    </message>
    <message>
        <source>more than %1 tilesets</source>
        <translation>圖塊集超過 %1 個</translation>
    </message>
    <message>
        <source>more than %1 layers</source>
        <translation>圖層超過 %1 個</translation>
    </message>
    <message>
        <source>the layer&apos;s offset is too large</source>
        <translation>圖層的偏移過大</translation>
    </message>
    <message>
        <source>this infinite map has no tiles</source>
        <translation>這張無限地圖沒有圖塊</translation>
    </message>
    <message>
        <source>%1 was not found among the local files</source>
        <translation>在本地檔案中找不到 %1</translation>
    </message>
    <message>
        <source>it is too large</source>
        <translation>它太大了</translation>
    </message>
    <message>
        <source>in the file: %1</source>
        <translation>檔案中：%1</translation>
    </message>
    <message>
        <source>Open as Symbols</source>
        <translation>按符號開啟</translation>
    </message>
    <message>
        <source>it is no PNG, JPEG, BMP or GIF</source>
        <translation>它不是 PNG、JPEG、BMP 或 GIF</translation>
    </message>
    <message>
        <source>an embedded picture</source>
        <translation>一張內嵌圖片</translation>
    </message>
    <message>
        <source>%1 is not shown: %2</source>
        <translation>未顯示 %1：%2</translation>
    </message>
    <message>
        <source>Add the &amp;route, as an object layer</source>
        <translation>把路線新增為物件層(&amp;R)</translation>
    </message>
    <message>
        <source>Open as S&amp;ymbols…</source>
        <translation>按符號開啟(&amp;Y)…</translation>
    </message>
    <message>
        <source>%1 (line %2)</source>
        <translation>%1（第 %2 行）</translation>
    </message>
    <message>
        <source>Note: %1.</source>
        <translation>提示：%1。</translation>
    </message>
    <message>
        <source>Is %1 a bare grid of %2?</source>
        <translation>%1 是 %2 的純網格嗎？</translation>
    </message>
    <message>
        <source>Line %1 may instead be the damaged header of a judge&apos;s file. As a row, its digits are monsters.</source>
        <translation>第 %1 列也可能是評測檔案損壞的尺寸列。若當作地圖的一列，其中的數字就是怪物。</translation>
    </message>
    <message>
        <source>Open as a Grid</source>
        <translation>按網格開啟</translation>
    </message>
    <message>
        <source>Level&apos;s &amp;Art</source>
        <translation>關卡美術(&amp;A)</translation>
    </message>
    <message>
        <source>Dim the Art</source>
        <translation>調淡美術</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a tile&apos;s number</source>
        <translation>「%1」不是圖塊編號</translation>
    </message>
    <message>
        <source>a blank line within the grid</source>
        <translation>網格中間有空行</translation>
    </message>
    <message>
        <source>Own symbols</source>
        <translation>自有符號</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>記憶體不足</translation>
    </message>
    <message>
        <source>%1 is not a cell</source>
        <translation>%1 不是格子</translation>
    </message>
    <message>
        <source>Unpack the zip, and add license and author to %1/problem.yaml.</source>
        <translation>解壓 zip，並在 %1/problem.yaml 中補上 license 和 author。</translation>
    </message>
    <message>
        <source>Run verifyproblem on that folder. It derives the time limit from the accepted solution.</source>
        <translation>對該資料夾執行 verifyproblem。它會根據正確解法推出時間限制。</translation>
    </message>
    <message>
        <source>Give the zip the name that the problem is to have as its id, and import it into a contest under Import / export.</source>
        <translation>把 zip 改名為題目的 id，然後在 Import / export 頁面將它匯入比賽。</translation>
    </message>
    <message>
        <source>The solutions are judged on import only if your account has a team.</source>
        <translation>只有你的賬號關聯了隊伍，匯入時才會評測附帶的解法。</translation>
    </message>
    <message>
        <source>Raise the site&apos;s limits, since the package is past 100 files or 256 MiB.</source>
        <translation>題目包超過了 100 個檔案或 256 MiB，請調高站點的限制。</translation>
    </message>
    <message>
        <source>In the problem list, choose Import From Hydro, and upload the zip.</source>
        <translation>在題庫中選擇「從 Hydro 匯入」，上傳 zip。</translation>
    </message>
    <message>
        <source>See that the solution, which the import submits, is accepted.</source>
        <translation>確認匯入時自動提交的解法已透過。</translation>
    </message>
    <message>
        <source>Leave out the largest tests, since Luogu takes only 100 MB.</source>
        <translation>洛谷只接受 100 MB，請刪去最大的幾個測試點。</translation>
    </message>
    <message>
        <source>Make a problem, and upload the zip as its test data.</source>
        <translation>新建題目，把 zip 作為測試資料上傳。</translation>
    </message>
    <message>
        <source>Copy its statement from the file beside the zip that ends in -statement.md, and upload the picture.</source>
        <translation>從 zip 旁以 -statement.md 結尾的檔案中複製題面，並上傳圖片。</translation>
    </message>
    <message>
        <source>Add the tag Special Judge, or right outputs will be judged wrong.</source>
        <translation>新增 Special Judge 標籤，否則正確的輸出也會被判錯。</translation>
    </message>
    <message>
        <source>Submit a right and a wrong solution. The checker answers as testlib does, but Luogu documents only testlib&apos;s own.</source>
        <translation>分別提交一份正確和錯誤的解法。校驗器的應答方式與 testlib 相同，但洛谷的文件只提到 testlib 本身。</translation>
    </message>
    <message>
        <source>In the admin pages, choose Import Problem, and upload the zip.</source>
        <translation>在管理後臺選擇匯入問題，上傳 zip。</translation>
    </message>
    <message>
        <source>In the problem&apos;s data folder, run: g++ -O2 -o spj spj.cc. Until then, right outputs are judged wrong.</source>
        <translation>在題目的資料資料夾中執行：g++ -O2 -o spj spj.cc。在此之前，正確的輸出也會被判錯。</translation>
    </message>
    <message>
        <source>Rejudge the solution that the import submitted.</source>
        <translation>重判匯入時自動提交的解法。</translation>
    </message>
    <message>
        <source>Read the statement, which is a draft, and try the time limit with a solution of your own.</source>
        <translation>通讀題面草稿，並用你自己的解法試一試時間限制。</translation>
    </message>
    <message>
        <source>Left to do on %1:</source>
        <translation>在 %1 上還需手動完成：</translation>
    </message>
    <message>
        <source>one of your own cases is not legal: %1</source>
        <translation>你自己的資料中有一組不合法：%1</translation>
    </message>
    <message>
        <source>no sample keeps the problem&apos;s promises</source>
        <translation>找不到符合題目約定的樣例</translation>
    </message>
    <message>
        <source>your own</source>
        <translation>你自己的資料</translation>
    </message>
    <message>
        <source>Angel</source>
        <translation>天使</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>磚牆</translation>
    </message>
    <message>
        <source>Den</source>
        <translation>巢穴</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>朋友</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>守衛</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>障礙</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置點</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>劍</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Export Pac&amp;kage…</source>
        <translation>匯出題目包(&amp;K)…</translation>
    </message>
    <message>
        <source>Steps: %1.</source>
        <translation>步數：%1。</translation>
    </message>
    <message>
        <source>No tower hits the hero.</source>
        <translation>英雄沒有受到防禦塔的攻擊。</translation>
    </message>
    <message>
        <source>The first %1 pieces on the way:</source>
        <translation>沿途的前 %1 個元素：</translation>
    </message>
    <message>
        <source>On the way:</source>
        <translation>沿途：</translation>
    </message>
    <message>
        <source>without %1 at %2:</source>
        <translation>去掉 %1 %2：</translation>
    </message>
    <message>
        <source>no piece betters the answer by its absence</source>
        <translation>去掉任何元素都不會讓答案更好</translation>
    </message>
    <message>
        <source>this line is longer than any map</source>
        <translation>這一行比任何地圖都長</translation>
    </message>
    <message>
        <source>testlib: INPUT OUTPUT [ANSWER [REPORT]]. kattis: INPUT ANSWER FEEDBACK_DIR, with the output on standard input. hustoj: INPUT ANSWER OUTPUT.</source>
        <translation>testlib：INPUT OUTPUT [ANSWER [REPORT]]。 kattis：INPUT ANSWER FEEDBACK_DIR， 輸出從標準輸入讀取。 hustoj：INPUT ANSWER OUTPUT。</translation>
    </message>
    <message>
        <source>Write the report as XML. testlib&apos;s -appes does too.</source>
        <translation>以 XML 寫出報告，同 testlib 的 -appes。</translation>
    </message>
    <message>
        <source>Judge a program&apos;s output, accepting any optimal route.</source>
        <translation>評判程式的輸出，接受任何最優路線（特判）。</translation>
    </message>
    <message>
        <source>Read as dunzou, grid, movingai, symbols, tmx, tmj, a shipped problem such as hdu1026, or the problem in FILE.json, instead of detecting.</source>
        <translation>不自動識別，按 dunzou、grid、movingai、symbols、 tmx、tmj、內建題目（如 hdu1026） 或 FILE.json 中的題目讀取。</translation>
    </message>
    <message>
        <source>Put the start at this row and column, from 0.</source>
        <translation>把起點放在此行此列，從 0 起。</translation>
    </message>
    <message>
        <source>Put the goal at this row and column, from 0.</source>
        <translation>把終點放在此行此列，從 0 起。</translation>
    </message>
    <message>
        <source>The problem: a shipped one such as hdu1026, or your own FILE.json.</source>
        <translation>題目：內建題目（如 hdu1026）， 或你自己的 FILE.json。</translation>
    </message>
    <message>
        <source>The same seed gives the same maps; 1 if left out.</source>
        <translation>種子相同則地圖相同；預設為 1。</translation>
    </message>
    <message>
        <source>Write to this file instead of standard output.</source>
        <translation>寫入此檔案，而不是標準輸出。</translation>
    </message>
    <message>
        <source>Write only this case, from 1.</source>
        <translation>只寫出這一組資料，從 1 起。</translation>
    </message>
    <message>
        <source>Add the route to a Tiled map, as an object layer.</source>
        <translation>把路線作為物件層加入 Tiled 地圖。</translation>
    </message>
    <message>
        <source>Write maps in another format, refusing whatever it cannot hold.</source>
        <translation>轉換地圖格式；目標格式容納不下時拒絕。</translation>
    </message>
    <message>
        <source>How many cases; 1 if left out.</source>
        <translation>資料組數；預設為 1。</translation>
    </message>
    <message>
        <source>Rows and columns; if left out, they vary within the judge&apos;s limits.</source>
        <translation>行數和列數；預設在資料範圍內變化。</translation>
    </message>
    <message>
        <source>Write a test set that every catalogued mistake fails.</source>
        <translation>生成一套能卡掉所有已知錯誤的測試資料。</translation>
    </message>
    <message>
        <source>Make the pack a zip that this judge imports: %1.</source>
        <translation>打包成可匯入此 OJ 的 zip： %1。</translation>
    </message>
    <message>
        <source>Of the package&apos;s statement: en, zh_CN or zh_TW; yours if left out.</source>
        <translation>題面的語言：en、zh_CN 或 zh_TW； 預設與介面相同。</translation>
    </message>
    <message>
        <source>Your own input, as a sample of the package; repeated.</source>
        <translation>把你的輸入作為樣例；可重複。</translation>
    </message>
    <message>
        <source>Your own input, as a secret test of the package; repeated.</source>
        <translation>把你的輸入作為測試點；可重複。</translation>
    </message>
    <message>
        <source>Make judge input, a whole test set, or a package for an online judge.</source>
        <translation>生成輸入、整套測試資料或 OJ 題目包。</translation>
    </message>
    <message>
        <source>Usage: dunzou-cli COMMAND [options]</source>
        <translation>用法：dunzou-cli 命令 [選項]</translation>
    </message>
    <message>
        <source>Solves, converts, checks and generates maps for grid problems of online judges.</source>
        <translation>為 OJ 上的網格題求解、轉換、評判和生成地圖。</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>命令：</translation>
    </message>
    <message>
        <source>FILE may be - or left out for standard input. COMMAND --help lists a command&apos;s options,
and --version prints the version.</source>
        <translation>FILE 寫作 - 或省略時讀取標準輸入。“命令 --help”列出該命令的選項，
--version 顯示版本。</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>Usage: dunzou-cli %1 [options] %2</source>
        <translation>用法：dunzou-cli %1 [選項] %2</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>顯示此幫助。</translation>
    </message>
    <message>
        <source>List the shipped problems, or print one&apos;s file to start your own from.</source>
        <translation>列出內建題目，或輸出某題的檔案，供你改成自己的題目。</translation>
    </message>
    <message>
        <source>Find the safest or the fastest route.</source>
        <translation>求最安全或最快的路線。</translation>
    </message>
    <message>
        <source>How towers hurt.</source>
        <translation>防禦塔如何造成傷害。</translation>
    </message>
    <message>
        <source>Allow only routes with at most this much damage.</source>
        <translation>只允許傷害不超過此值的路線。</translation>
    </message>
    <message>
        <source>Also list every unbeaten pair of damage and seconds.</source>
        <translation>另列出傷害與時間的所有最優組合。</translation>
    </message>
    <message>
        <source>Also list each piece that betters the answer when floor takes its place.</source>
        <translation>另列出移除後答案會變好的元素。</translation>
    </message>
    <message>
        <source>Print JSON, with the routes.</source>
        <translation>輸出 JSON，包含路線。</translation>
    </message>
    <message>
        <source>Print the judge&apos;s output for a judge file, and a summary for any other.</source>
        <translation>對 OJ 輸入給出標準輸出，對其他檔案給出摘要。</translation>
    </message>
    <message>
        <source>Write the failing input to this file.</source>
        <translation>把出錯的輸入寫入此檔案。</translation>
    </message>
    <message>
        <source>CPU time for one run; if left out, 2, and more for Java, Python and large maps.</source>
        <translation>單次執行的 CPU 時限；預設為 2， Java、Python 和大地圖另行放寬。</translation>
    </message>
    <message>
        <source>For one run, and for its stack; 1024 if left out.</source>
        <translation>單次執行及其棧的記憶體限制；預設為 1024。</translation>
    </message>
    <message>
        <source>Take the right answers from this program or source.</source>
        <translation>以此程式或原始檔為標程。</translation>
    </message>
    <message>
        <source>Find a small input on which your program fails.</source>
        <translation>對拍：找出一組讓你的程式出錯的小資料。</translation>
    </message>
    <message>
        <source>testlib: exit 0 or 3. kattis: exit 42 or 43.</source>
        <translation>testlib：退出碼 0 或 3。 kattis：退出碼 42 或 43。</translation>
    </message>
    <message>
        <source>Check strictly that a file is legal input for its judge.</source>
        <translation>嚴格校驗檔案是否為該題的合法輸入。</translation>
    </message>
    <message>
        <source>Write a figure of FILE as .png, .svg or .pdf, or its timeline as .gif, with no window or display.</source>
        <translation>把 FILE 匯出為 .png、.svg 或 .pdf 插圖， 或把時間線匯出為 .gif；無需視窗。</translation>
    </message>
    <message>
        <source>The case to export, from 1; or all, for a handout as .pdf.</source>
        <translation>要匯出的資料組，從 1 起； 寫 all 則匯出 .pdf 講義。</translation>
    </message>
    <message>
        <source>Show this search in place of the route: bfs, dijkstra or astar.</source>
        <translation>顯示此搜尋而非路線：bfs、dijkstra 或 astar。</translation>
    </message>
    <message>
        <source>The scale of a PNG or a GIF; 1 gives 40 pixels a cell on a small map.</source>
        <translation>PNG 或 GIF 的比例； 1 表示小地圖每格 40 畫素。</translation>
    </message>
    <message>
        <source>Edits and solves grid maps: those of online judges, and your own.</source>
        <translation>編輯並求解網格地圖：OJ 上的，或你自己的。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>顯示版本。</translation>
    </message>
    <message>
        <source>Read FILE as this problem: a shipped one such as hdu1026, or your own FILE.json.</source>
        <translation>按此題目讀取 FILE：內建題目（如 hdu1026）， 或你自己的 FILE.json。</translation>
    </message>
    <message>
        <source>Maps to open, each in a window of its own.</source>
        <translation>要開啟的地圖，每個檔案一個視窗。</translation>
    </message>
    <message>
        <source>--case, --search and --scale go with --export</source>
        <translation>--case、--search 和 --scale 須與 --export 同用</translation>
    </message>
    <message>
        <source>--piece and --layer go with --export; the window has a table for them</source>
        <translation>--piece 和 --layer 須與 --export 同用；在視窗中請用表格設定</translation>
    </message>
    <message>
        <source>there is no display; dunzou --export and dunzou-cli need none</source>
        <translation>沒有圖形顯示；dunzou --export 和 dunzou-cli 不需要它</translation>
    </message>
    <message>
        <source>How to read another program&apos;s map; repeated. SYMBOL is a character, a tile&apos;s number, an object&apos;s class, or other. MEANING is floor, wall, start, goal, nothing, or a default symbol such as A or 3.</source>
        <translation>如何讀取其他程式的地圖；可重複。 SYMBOL 是字元、圖塊編號、物件類別或 other。 MEANING 是 floor、wall、start、goal、nothing， 或 A、3 等預設符號。</translation>
    </message>
    <message>
        <source>A layer or group of a Tiled map that counts; repeated.</source>
        <translation>Tiled 地圖中參與計算的圖層或組；可重複。</translation>
    </message>
    <message>
        <source>%1, a stack overflow</source>
        <translation>%1，棧溢位</translation>
    </message>
    <message>
        <source>%1, an illegal instruction</source>
        <translation>%1，非法指令</translation>
    </message>
    <message>
        <source>%1, a DLL that it needs is missing</source>
        <translation>%1，缺少所需的 DLL</translation>
    </message>
    <message>
        <source>%1 was not found. Install %2, or add its folder to the PATH.</source>
        <translation>找不到 %1。請安裝 %2，或把它所在的資料夾加入 PATH。</translation>
    </message>
    <message>
        <source>this build has no Qt Svg, so use .pdf or .png</source>
        <translation>此版本不含 Qt Svg，請改用 .pdf 或 .png</translation>
    </message>
    <message>
        <source>the longest route known</source>
        <translation>已知最長的路線</translation>
    </message>
    <message>
        <source>it is a source file; choose another name</source>
        <translation>它是原始碼檔案；請換一個名稱</translation>
    </message>
    <message>
        <source>it is one of the input files; choose another name</source>
        <translation>它是輸入檔案之一；請換一個名稱</translation>
    </message>
    <message>
        <source>it is another program&apos;s Tiled map, whose art and properties would be lost</source>
        <translation>它是其他程式的 Tiled 地圖，其美術和屬性會丟失</translation>
    </message>
    <message>
        <source>Tiled has saved it since it was exported, and those changes would be lost</source>
        <translation>它匯出後又被 Tiled 儲存過，那些更改會丟失</translation>
    </message>
    <message>
        <source>it exists already; move it away, or choose another name for the output</source>
        <translation>它已經存在；請把它移走，或為輸出換一個名稱</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>它是隻讀的</translation>
    </message>
    <message>
        <source>an LDtk project</source>
        <translation>LDtk 專案</translation>
    </message>
    <message>
        <source>it also fits %1</source>
        <translation>它也符合 %1</translation>
    </message>
    <message>
        <source>but for its size it fits %1</source>
        <translation>除了大小以外，它符合 %1</translation>
    </message>
    <message>
        <source>but for a broken promise it fits %1</source>
        <translation>除了違反一項保證以外，它符合 %1</translation>
    </message>
    <message>
        <source>%1, which may answer otherwise</source>
        <translation>%1，其答案可能不同</translation>
    </message>
    <message>
        <source>%1, which answers otherwise</source>
        <translation>%1，其答案不同</translation>
    </message>
    <message>
        <source>%1, which gives %2</source>
        <translation>%1，其答案是 %2</translation>
    </message>
    <message>
        <source>this was read as %1; %2; --format chooses</source>
        <translation>已按 %1 讀取；%2；可用 --format 選擇</translation>
    </message>
    <message>
        <source>this is a Tiled map; say what the tiles and objects %1 mean, as in %2</source>
        <translation>這是 Tiled 地圖；請指明圖塊和物件 %1 的含義，例如 %2</translation>
    </message>
    <message>
        <source>%1; only --piece can give %2 a meaning, as in %3</source>
        <translation>%1；只有 --piece 能指明 %2 的含義，例如 %3</translation>
    </message>
    <message>
        <source>the answer is provisional, since the map does not say what these mean: %1; --piece settles them</source>
        <translation>答案是暫定的，因為地圖沒有說明這些的含義：%1；可用 --piece 指明</translation>
    </message>
    <message>
        <source>&apos;$&apos; stands on %1 cells, so it may not be the start</source>
        <translation>「$」出現在 %1 個格子上，因此可能不是起點</translation>
    </message>
    <message>
        <source>&apos;!&apos; stands on %1 cells, so it may not be the goal</source>
        <translation>「!」出現在 %1 個格子上，因此可能不是終點</translation>
    </message>
    <message>
        <source>the key &apos;%1&apos; does not belong here in a document of version %2</source>
        <translation>在版本 %2 的文件中，鍵「%1」不應出現在這裡</translation>
    </message>
    <message>
        <source>the key &apos;%1&apos; is unknown; is it meant to be &apos;%2&apos;?</source>
        <translation>未知的鍵「%1」；是否應為「%2」？</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no trait of a piece</source>
        <translation>「%1」不是元素的特性</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no rule in a document of version %2</source>
        <translation>「%1」不是版本 %2 的文件中的規則</translation>
    </message>
    <message>
        <source>the route has %1 steps, where at most %2 are allowed</source>
        <translation>路線有 %1 步，但最多允許 %2 步</translation>
    </message>
    <message>
        <source>Raise the judge&apos;s total_time_limit to %1 s and its testcases_max to %2, or leave out some of your own tests.</source>
        <translation>請把評測機的 total_time_limit 調高到 %1 秒、testcases_max 調高到 %2，或去掉一些你自己的測試。</translation>
    </message>
    <message>
        <source>the problem&apos;s text has the character %1, which HUSTOJ&apos;s XML cannot hold</source>
        <translation>題目的文字含有字元 %1，HUSTOJ 的 XML 無法容納它</translation>
    </message>
    <message>
        <source>this package is several files, so it needs a file&apos;s name</source>
        <translation>這個題目包由多個檔案組成，因此需要一個檔名</translation>
    </message>
    <message>
        <source>this promise needs a &apos;frame&apos;, and one goal with a symbol of its own</source>
        <translation>這項保證需要「frame」，以及唯一一個有自己符號的終點</translation>
    </message>
    <message>
        <source>the judge wants the goal on the edge, not at %1</source>
        <translation>題目要求終點在邊緣，而不是在 %1</translation>
    </message>
    <message>
        <source>the judge promises a route, and the search met its memory bound before it found one</source>
        <translation>題目保證有路線，而搜尋在找到路線之前達到了記憶體上限</translation>
    </message>
    <message>
        <source>%1 has a main method in each of %2; make the right class public</source>
        <translation>%1 的這些類都有 main 方法：%2；請把正確的類宣告為 public</translation>
    </message>
    <message>
        <source>its runtime failed to start, as it does under a limit such as ulimit -v</source>
        <translation>它的執行環境未能啟動，在 ulimit -v 之類的限制下就會這樣</translation>
    </message>
    <message>
        <source>the sources beside it were compiled too, which a judge would not have</source>
        <translation>同時編譯了它旁邊的原始檔，而評測機上不會有這些檔案</translation>
    </message>
    <message>
        <source>Incomplete: the map&apos;s own answer is not known, so no piece was tried.</source>
        <translation>未完成：地圖本身的答案未知，因此沒有嘗試任何元素。</translation>
    </message>
    <message>
        <source>Incomplete: the search met its memory bound for %1 of %2 pieces, which may matter too.</source>
        <translation>未完成：在 %2 個元素中，有 %1 個的搜尋達到了記憶體上限，它們也可能有影響。</translation>
    </message>
    <message>
        <source>the classes of the map&apos;s project cannot be read: %1</source>
        <translation>無法讀取地圖所在專案的類：%1</translation>
    </message>
    <message>
        <source>the projects %1 and %2 give the class &apos;%3&apos; different defaults; move one of them away</source>
        <translation>專案 %1 和 %2 為類「%3」設定了不同的預設值；請移走其中一個</translation>
    </message>
    <message>
        <source>%1 door</source>
        <translation>%1 門</translation>
    </message>
    <message>
        <source>%1 key</source>
        <translation>%1 鑰匙</translation>
    </message>
    <message>
        <source>Door with no key</source>
        <translation>沒有鑰匙的門</translation>
    </message>
    <message>
        <source>Missing key</source>
        <translation>缺失的鑰匙</translation>
    </message>
    <message>
        <source>Spare key</source>
        <translation>多餘的鑰匙</translation>
    </message>
    <message>
        <source>%1 portal</source>
        <translation>%1 傳送門</translation>
    </message>
    <message>
        <source>tile %1: %2</source>
        <translation>圖塊 %1：%2</translation>
    </message>
    <message>
        <source>the object &apos;%1&apos;: %2</source>
        <translation>物件「%1」：%2</translation>
    </message>
    <message>
        <source>%1 is not a template</source>
        <translation>%1 不是模板</translation>
    </message>
    <message>
        <source>it is not a tileset</source>
        <translation>它不是圖塊集</translation>
    </message>
    <message>
        <source>its %1 is %2, not a whole number from 0 to %3</source>
        <translation>它的 %1 是 %2，而不是 0 到 %3 的整數</translation>
    </message>
    <message>
        <source>%1 (provisional)</source>
        <translation>%1（暫定）</translation>
    </message>
    <message>
        <source>Where there are several starts, the hero may begin on any of them.</source>
        <translation>有多個起點時，英雄可以從其中任意一個出發。</translation>
    </message>
    <message>
        <source>A tower that needs a line of sight misses a cell if the line between their centres crosses a blocked cell, or squeezes between two that meet at a corner.</source>
        <translation>對於需要視線的塔，如果它與某格中心的連線穿過阻擋的格子，或從兩個角對角相接的阻擋格子之間擠過，就打不到該格。</translation>
    </message>
    <message>
        <source>The hero picks a key up by entering its cell, and keeps it. A door cannot be entered without its key.</source>
        <translation>英雄進入鑰匙所在的格子即可拾取並一直持有它。沒有對應的鑰匙就不能進入門。</translation>
    </message>
    <message>
        <source>The gauge is full at the start. A cell that takes 1 from it does so on every entry, and cannot be entered while the gauge is empty, even if it is a goal or would fill the gauge.</source>
        <translation>出發時能量是滿的。消耗能量的格子每次進入都消耗 1 點；能量為 0 時不能進入，即使它是終點或能補滿能量。</translation>
    </message>
    <message>
        <source>Each second, fire spreads one cell up, down, left and right, except onto cells that block the way or never catch fire. The hero must finish a move, with its fight, before the second in which that cell catches fire.</source>
        <translation>火每秒向上、下、左、右各蔓延一格，但不會進入阻擋的或不會著火的格子。英雄必須在某格著火的那一秒之前，完成進入該格的移動和戰鬥。</translation>
    </message>
    <message>
        <source>A portal that throws moves the hero at once onto the only other portal of its kind, which then acts on him but takes no time. Without exactly one such twin, it throws nobody.</source>
        <translation>強制傳送門會立即把英雄送到唯一的另一個同種傳送門上，那一格隨即對他起作用，但不花時間。如果同種的另一個傳送門不是恰好一個，則不傳送。</translation>
    </message>
    <message>
        <source>From a portal that lets the hero jump, every other portal of its kind is one move away.</source>
        <translation>從可選傳送門出發，其他每個同種傳送門都只有一步之遙。</translation>
    </message>
    <message>
        <source>Each kind of tower hurts once, when the hero first enters a cell that it reaches.</source>
        <translation>每種塔只在英雄第一次進入其射程內的格子時造成一次傷害。</translation>
    </message>
    <message>
        <source>Each tower hurts for every second of a move onto a cell that it reaches, and of a fight there.</source>
        <translation>英雄移入塔射程內的格子以及在那裡戰鬥的每一秒，每座塔都造成傷害。</translation>
    </message>
    <message>
        <source>At the end, add the seconds that entering the start would take, without a fight.</source>
        <translation>最後加上進入起點所需的秒數，不計戰鬥。</translation>
    </message>
    <message>
        <source>Take at most %1 s in all.</source>
        <translation>總用時不得超過 %1 秒。</translation>
    </message>
    <message>
        <source>Every blank cell, the goal&apos;s too: %1.</source>
        <translation>每個空白格子（包括終點所在的）：%1。</translation>
    </message>
    <message>
        <source>The goal&apos;s cell: %1.</source>
        <translation>終點所在的格子：%1。</translation>
    </message>
    <message>
        <source>The start&apos;s cell: %1.</source>
        <translation>起點所在的格子：%1。</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>空地</translation>
    </message>
    <message>
        <source>a piece with these traits: %1</source>
        <translation>具有這些特性的元素：%1</translation>
    </message>
    <message>
        <source>The handout lacks some answers.</source>
        <translation>講義缺少部分答案。</translation>
    </message>
    <message>
        <source>A portal that throws the hero.</source>
        <translation>強制傳送門。</translation>
    </message>
    <message>
        <source>A portal that lets the hero jump.</source>
        <translation>英雄可以選擇跳躍的傳送門。</translation>
    </message>
    <message>
        <source>A start.</source>
        <translation>起點。</translation>
    </message>
    <message>
        <source>A goal.</source>
        <translation>終點。</translation>
    </message>
    <message>
        <source>range %1</source>
        <translation>射程 %1</translation>
    </message>
    <message>
        <source>A tower with range %1.</source>
        <translation>射程為 %1 的防禦塔。</translation>
    </message>
    <message>
        <source>A tower reaches every cell whose Manhattan distance from it is at most its range, through walls too.</source>
        <translation>防禦塔能攻擊與它的曼哈頓距離不超過其射程的每個格子，且能穿過牆。</translation>
    </message>
    <message>
        <source>damage %1</source>
        <translation>傷害 %1</translation>
    </message>
    <message>
        <source>Its damage is %1.</source>
        <translation>它的傷害是 %1。</translation>
    </message>
    <message>
        <source>It needs a line of sight.</source>
        <translation>它需要視線。</translation>
    </message>
    <message>
        <source>It cannot be entered.</source>
        <translation>不能進入。</translation>
    </message>
    <message>
        <source>Entering takes %1 s.</source>
        <translation>進入需要 %1 秒。</translation>
    </message>
    <message>
        <source>Entering takes as many seconds as the digit says.</source>
        <translation>進入所需的秒數等於該數字。</translation>
    </message>
    <message>
        <source>A monster, whose fight takes %1 s.</source>
        <translation>怪物，戰鬥需要 %1 秒。</translation>
    </message>
    <message>
        <source>A monster, whose fight takes as many seconds as the digit says.</source>
        <translation>怪物，戰鬥的秒數等於該數字。</translation>
    </message>
    <message>
        <source>A key.</source>
        <translation>鑰匙。</translation>
    </message>
    <message>
        <source>A door, which needs the key %1.</source>
        <translation>門，需要鑰匙 %1。</translation>
    </message>
    <message>
        <source>Entering takes 1 from the gauge.</source>
        <translation>進入時消耗 1 點能量。</translation>
    </message>
    <message>
        <source>It fills the gauge.</source>
        <translation>它會補滿能量。</translation>
    </message>
    <message>
        <source>It is on fire from the beginning.</source>
        <translation>一開始就在燃燒。</translation>
    </message>
    <message>
        <source>It never catches fire.</source>
        <translation>永遠不會著火。</translation>
    </message>
    <message>
        <source>directions are the letters U, D, L and R</source>
        <translation>方向只能是字母 U、D、L 和 R</translation>
    </message>
    <message>
        <source>%1 has no exit that way</source>
        <translation>%1 在那個方向沒有出口</translation>
    </message>
    <message>
        <source>Exits:</source>
        <translation>出口：</translation>
    </message>
    <message>
        <source>Only</source>
        <translation>僅限</translation>
    </message>
    <message>
        <source>exits: %1</source>
        <translation>出口：%1</translation>
    </message>
    <message>
        <source>Its only exits are: %1.</source>
        <translation>它的出口只有：%1。</translation>
    </message>
    <message>
        <source>The hero can leave a cell that has exits only by a move in one of their directions, even if he starts there.</source>
        <translation>對於有出口的格子，英雄只能朝出口的方向走出，即使從那裡出發也一樣。</translation>
    </message>
    <message>
        <source>Arrow %1</source>
        <translation>箭頭 %1</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>箭頭</translation>
    </message>
    <message>
        <source>Write this format: %1.</source>
        <translation>寫成此格式：%1。</translation>
    </message>
    <message>
        <source>the picture is left out, since dunzou-draw failed: %1</source>
        <translation>dunzou-draw 執行失敗，圖片已略去：%1</translation>
    </message>
    <message>
        <source>the byte order mark was skipped, and the text was read as %1</source>
        <translation>已跳過位元組順序標記，並按 %1 讀取文字</translation>
    </message>
    <message>
        <source>this number is too large</source>
        <translation>這個數太大</translation>
    </message>
    <message>
        <source>a digit</source>
        <translation>一位數字</translation>
    </message>
    <message>
        <source>this text is not UTF-8; save the file as UTF-8</source>
        <translation>這段文字不是 UTF-8；請把檔案另存為 UTF-8</translation>
    </message>
    <message>
        <source>%1, an id from &apos;dunzou-cli problems&apos;, or a problem&apos;s .json file</source>
        <translation>%1、「dunzou-cli problems」列出的編號，或題目的 .json 檔案</translation>
    </message>
    <message>
        <source>%1 (line %2 is not UTF-8; if it is part of the map, save the file as UTF-8)</source>
        <translation>%1（第 %2 行不是 UTF-8；如果它是地圖的一部分，請把檔案另存為 UTF-8）</translation>
    </message>
    <message>
        <source>a zero byte, as in UTF-16 with no byte order mark; save the file as UTF-8</source>
        <translation>出現零位元組，像是沒有位元組順序標記的 UTF-16；請把檔案另存為 UTF-8</translation>
    </message>
    <message>
        <source>%1 prints text that is not UTF-8; save its source as UTF-8</source>
        <translation>%1 輸出的文字不是 UTF-8；請把它的原始碼另存為 UTF-8</translation>
    </message>
    <message>
        <source>How the hero moves.</source>
        <translation>英雄的走法。</translation>
    </message>
    <message>
        <source>--moves: the map has turns, which need all moves to be orthogonal</source>
        <translation>--moves：該地圖有轉向規則，所有走法都必須是上下左右</translation>
    </message>
    <message>
        <source>damage %1, %2 %3</source>
        <translation>傷害 %1，%2 %3</translation>
    </message>
    <message>
        <source>the hero steps four ways; --moves octile adds the diagonals of the Moving AI benchmarks</source>
        <translation>英雄只走四個方向；--moves octile 可加上 Moving AI 基準的斜向走法</translation>
    </message>
    <message>
        <source>[row, column, floor]</source>
        <translation>[列, 欄, 層]</translation>
    </message>
    <message>
        <source>the map has no floor %1; floors count from %2</source>
        <translation>地圖沒有第 %1 層；樓層從 %2 開始編號</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs the rule &apos;turns&apos;, which gives the hero a facing</source>
        <translation>“%1”需要規則“turns”，英雄才有朝向</translation>
    </message>
    <message>
        <source>a map has either &apos;rows&apos; or &apos;floors&apos;</source>
        <translation>地圖只能有“rows”和“floors”之一</translation>
    </message>
    <message>
        <source>floors are of one size, and each has at least one row</source>
        <translation>各層大小必須相同，且每層至少有一列</translation>
    </message>
    <message>
        <source>the format has other moves than the map&apos;s rules</source>
        <translation>該格式的走法與地圖的規則不同</translation>
    </message>
    <message>
        <source>the format has other rules for turning than the map</source>
        <translation>該格式的轉向規則與地圖不同</translation>
    </message>
    <message>
        <source>the format and the map&apos;s rules differ on whether the hero may start on a wall</source>
        <translation>該格式與地圖的規則對起點能否是牆的規定不同</translation>
    </message>
    <message>
        <source>the format counts %1, not %2</source>
        <translation>該格式統計的是%1，而不是%2</translation>
    </message>
    <message>
        <source>the map has %1 floors, but the format has %2</source>
        <translation>地圖有 %1 層，而該格式是 %2 層</translation>
    </message>
    <message>
        <source>an offset is two numbers, [rows, columns]</source>
        <translation>偏移量是兩個數：[列數, 欄數]</translation>
    </message>
    <message>
        <source>the offset [0, 0] leads nowhere</source>
        <translation>偏移量 [0, 0] 不通向任何地方</translation>
    </message>
    <message>
        <source>the moves may have at most %1 offsets in all</source>
        <translation>所有走法合計最多有 %1 個偏移量</translation>
    </message>
    <message>
        <source>a move needs at least one offset</source>
        <translation>一種走法至少需要一個偏移量</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no key of a move</source>
        <translation>“%1”不是走法的鍵</translation>
    </message>
    <message>
        <source>a move needs the key &apos;by&apos;</source>
        <translation>走法需要鍵“by”</translation>
    </message>
    <message>
        <source>the hero needs at least one move</source>
        <translation>英雄至少需要一種走法</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no key of &apos;turns&apos;</source>
        <translation>“%1”不是“turns”的鍵</translation>
    </message>
    <message>
        <source>&apos;turns&apos; needs all moves to be orthogonal, since the hero can face only four ways</source>
        <translation>“turns”要求所有走法都是上下左右，因為英雄只有四種朝向</translation>
    </message>
    <message>
        <source>the map&apos;s %1 rows cannot be parted into its %2 floors</source>
        <translation>地圖的 %1 列無法平均分成 %2 層</translation>
    </message>
    <message>
        <source>the map is past the limit of %1 rows on all its floors</source>
        <translation>地圖各層的列數合計超過了 %1 列的上限</translation>
    </message>
    <message>
        <source>Plain BFS finds the fewest steps, but some moves cost more than others.</source>
        <translation>普通 BFS 求的是最少步數，但各種走法的代價不同。</translation>
    </message>
    <message>
        <source>A knight is blocked by a wall on its way, though it jumps over everything.</source>
        <translation>馬被途中的牆擋住了，但它可以跳過任何東西。</translation>
    </message>
    <message>
        <source>One of the eight moves of a knight is missing or mistyped.</source>
        <translation>馬的八種跳法中有一種漏寫或寫錯了。</translation>
    </message>
    <message>
        <source>A jump is limited by its Manhattan distance, so the corners of its pattern are missing.</source>
        <translation>跳躍按曼哈頓距離作了限制，所以漏掉了範圍的四角。</translation>
    </message>
    <message>
        <source>A diagonal step is refused beside a wall, though it may cut corners.</source>
        <translation>牆邊的斜向一步被禁止了，但規則允許擦過牆角。</translation>
    </message>
    <message>
        <source>A diagonal step cuts the corner of a wall, though it may not.</source>
        <translation>斜向一步擦過了牆角，但規則不允許。</translation>
    </message>
    <message>
        <source>A move stops sooner than it has to, though it may run on.</source>
        <translation>一次移動過早停下，但它還可以繼續前進。</translation>
    </message>
    <message>
        <source>The hero starts facing right, though his first move may go any way.</source>
        <translation>英雄出發時面朝右，但第一步本可以朝任意方向。</translation>
    </message>
    <message>
        <source>The first move may go any way, though the hero starts with a facing.</source>
        <translation>第一步可以朝任意方向，但英雄出發時已有朝向。</translation>
    </message>
    <message>
        <source>The hero stops on the goal without turning the way that it asks for.</source>
        <translation>英雄停在終點上，卻沒有轉到終點要求的朝向。</translation>
    </message>
    <message>
        <source>The hero goes straight on, though he must turn.</source>
        <translation>英雄繼續直行，但他必須轉彎。</translation>
    </message>
    <message>
        <source>The hero turns back, though he may not.</source>
        <translation>英雄掉了頭，但規則不允許。</translation>
    </message>
    <message>
        <source>The hero changes floors in only one of the two directions.</source>
        <translation>英雄只能朝兩個方向之一換層。</translation>
    </message>
    <message>
        <source>A wall on the start ends the search, though it does not matter.</source>
        <translation>起點是牆時搜尋直接結束，但這其實無關緊要。</translation>
    </message>
    <message>
        <source>An end is read as a row and a column, though its column comes first.</source>
        <translation>起點或終點按先列後欄讀入，但輸入是先欄後列。</translation>
    </message>
    <message>
        <source>no move leads to %1 from %2</source>
        <translation>沒有哪種走法能從 %2 到達 %1</translation>
    </message>
    <message>
        <source>the ice at %1 leads only to %2</source>
        <translation>%1 的冰面只通向 %2</translation>
    </message>
    <message>
        <source>the maps are past the limit of %L1 cells a file</source>
        <translation>這些地圖超過了每個檔案 %L1 格的上限</translation>
    </message>
    <message>
        <source>row %1, column %2 lies outside the %3 map; they count from %4</source>
        <translation>第 %1 列第 %2 欄在 %3 的地圖之外；列欄從 %4 開始編號</translation>
    </message>
    <message>
        <source>%1 is no facing; this problem has %2</source>
        <translation>%1 不是朝向；本題的朝向是 %2</translation>
    </message>
    <message>
        <source>the key &apos;%1&apos; needs version 2 of the problem file</source>
        <translation>鍵“%1”需要第 2 版的題目檔案</translation>
    </message>
    <message>
        <source>each of U, D, L and R needs a number of its own</source>
        <translation>U、D、L、R 各需要一個不同的數</translation>
    </message>
    <message>
        <source>a case has at most one grid</source>
        <translation>每組資料最多有一個網格</translation>
    </message>
    <message>
        <source>the size must come before the grid</source>
        <translation>大小必須在網格之前給出</translation>
    </message>
    <message>
        <source>a case needs &apos;rows&apos; and &apos;columns&apos; or &apos;size&apos;, in the input or under &apos;fixed&apos;</source>
        <translation>每組資料需要“rows”和“columns”或者“size”，寫在輸入中或“fixed”之下</translation>
    </message>
    <message>
        <source>a case needs at least one line</source>
        <translation>每組資料至少需要一行</translation>
    </message>
    <message>
        <source>a line of zeros can close only cases that begin with numbers</source>
        <translation>只有以數字開頭的資料才能用一行零來結束</translation>
    </message>
    <message>
        <source>expected the words &apos;row&apos; and &apos;column&apos; in some order, with &apos;floor&apos; if there are floors</source>
        <translation>應為“row”和“column”兩個詞，順序不限；有樓層時還要有“floor”</translation>
    </message>
    <message>
        <source>the input gives this facing already</source>
        <translation>輸入中已經給出了這個朝向</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs the key &apos;facings&apos;, which gives each direction its number</source>
        <translation>“%1”需要鍵“facings”來給每個方向編號</translation>
    </message>
    <message>
        <source>a frame needs a grid of one floor</source>
        <translation>邊框只適用於單層的網格</translation>
    </message>
    <message>
        <source>the ranges of rows and floors must keep a map within %1 rows on all its floors</source>
        <translation>列數和層數的範圍必須使地圖各層合計不超過 %1 列</translation>
    </message>
    <message>
        <source>this symbol must be no piece, and nothing else may give an end</source>
        <translation>這個符號不能是元素，起點和終點也不能再由別處給出</translation>
    </message>
    <message>
        <source>a case with no grid has one piece, and ends that need no symbol</source>
        <translation>沒有網格的資料只有一種元素，起點和終點也不用符號表示</translation>
    </message>
    <message>
        <source>this promise needs one start with a symbol of its own</source>
        <translation>這項保證需要唯一的起點，且起點有自己的符號</translation>
    </message>
    <message>
        <source>{moves} can spell only orthogonal moves</source>
        <translation>{moves} 只能寫出上下左右的走法</translation>
    </message>
    <message>
        <source>the output cannot spell a route with floors, runs, a goal&apos;s facing, or two ways onto one cell</source>
        <translation>有樓層、連走、終點朝向，或有兩種走法通向同一格時，輸出無法寫出路線</translation>
    </message>
    <message>
        <source>the format has a fixed size, which is not %1</source>
        <translation>該格式的大小是固定的，不是 %1</translation>
    </message>
    <message>
        <source>the format has no grid, so every cell must be floor</source>
        <translation>該格式沒有網格，所以每一格都必須是空地</translation>
    </message>
    <message>
        <source>the format cannot hold the start&apos;s facing</source>
        <translation>該格式無法儲存起點的朝向</translation>
    </message>
    <message>
        <source>the format needs a facing at the start</source>
        <translation>該格式需要起點的朝向</translation>
    </message>
    <message>
        <source>the format cannot hold the goal&apos;s facing</source>
        <translation>該格式無法儲存終點的朝向</translation>
    </message>
    <message>
        <source>the format needs a facing at the goal</source>
        <translation>該格式需要終點的朝向</translation>
    </message>
    <message>
        <source>the format takes the first end in reading order for the start</source>
        <translation>該格式把按閱讀順序先出現的一端當作起點</translation>
    </message>
    <message>
        <source>the judge allows %1 floors, not %2</source>
        <translation>評測允許 %1 層，而不是 %2 層</translation>
    </message>
    <message>
        <source>no such move leaves the floor of %1</source>
        <translation>這種走法不能離開 %1 所在的樓層</translation>
    </message>
    <message>
        <source>the corner beside %1 cannot be cut</source>
        <translation>不能擦過 %1 旁邊的牆角</translation>
    </message>
    <message>
        <source>the move to %1 drains the gauge, which is empty</source>
        <translation>走到 %1 要消耗能量，但能量已經用完</translation>
    </message>
    <message>
        <source>the lift at %1 leads onto another lift</source>
        <translation>%1 的升降梯通向另一部升降梯</translation>
    </message>
    <message>
        <source>the hero may not go straight on from %1</source>
        <translation>英雄不能從 %1 繼續直行</translation>
    </message>
    <message>
        <source>the hero may not turn back at %1</source>
        <translation>英雄不能在 %1 掉頭</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>四方向</translation>
    </message>
    <message>
        <source>King</source>
        <translation>王步</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>馬步</translation>
    </message>
    <message>
        <source>Octile</source>
        <translation>八方向</translation>
    </message>
    <message>
        <source>makes the hero slide</source>
        <translation>使英雄滑行</translation>
    </message>
    <message>
        <source>It is slippery.</source>
        <translation>它很光滑。</translation>
    </message>
    <message>
        <source>A hero who steps onto a slippery cell from one of the eight around it must take the same step again. If something blocks that step, he stops and is free to move.</source>
        <translation>英雄從周圍八格之一踏上光滑的格子後，必須朝同一方向再走一步。如果這一步被擋住，他就停下，可以自由移動。</translation>
    </message>
    <message>
        <source>throws the hero to the next floor</source>
        <translation>把英雄送到下一層</translation>
    </message>
    <message>
        <source>A lift.</source>
        <translation>升降梯。</translation>
    </message>
    <message>
        <source>A lift moves the hero at once onto the same cell of the next floor, or from the last floor to the first. If that cell is blocked or is a lift too, the lift cannot be entered.</source>
        <translation>升降梯立即把英雄送到下一層的同一格，在最後一層則送到第一層。如果那一格不能進入或者也是升降梯，就不能進入這部升降梯。</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>升降梯</translation>
    </message>
    <message>
        <source>takes all keys away</source>
        <translation>收走所有鑰匙</translation>
    </message>
    <message>
        <source>It takes all keys away.</source>
        <translation>它會收走所有鑰匙。</translation>
    </message>
    <message>
        <source>A key that is taken away can be fetched again.</source>
        <translation>被收走的鑰匙可以再去拿。</translation>
    </message>
    <message>
        <source>Key trap</source>
        <translation>鑰匙陷阱</translation>
    </message>
    <message>
        <source>It printed no line of the form @visit ROW COLUMN FLOOR to standard error.</source>
        <translation>它沒有向標準錯誤輸出任何形如 @visit ROW COLUMN FLOOR 的行。</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>斜向</translation>
    </message>
    <message>
        <source>Between floors</source>
        <translation>上下樓層</translation>
    </message>
    <message>
        <source>Own pattern</source>
        <translation>自定義走法</translation>
    </message>
    <message>
        <source>running %1</source>
        <translation>連走 %1</translation>
    </message>
    <message>
        <source>running %1, %2 more</source>
        <translation>連走 %1，還可走 %2 格</translation>
    </message>
    <message>
        <source>sliding %1</source>
        <translation>滑行 %1</translation>
    </message>
    <message>
        <source>It takes %1 with %2 and at least %3 to go, the least sum, and %4.</source>
        <translation>取出 %1：已用 %2，至少還需 %3，兩者之和最小；%4。</translation>
    </message>
    <message>
        <source>standing</source>
        <translation>靜止</translation>
    </message>
    <message>
        <source>1 move</source>
        <translation>1 步</translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation>%1 步</translation>
    </message>
    <message>
        <source>1 turn</source>
        <translation>1 次轉向</translation>
    </message>
    <message>
        <source>%1 turns</source>
        <translation>%1 次轉向</translation>
    </message>
    <message>
        <source>1 warp</source>
        <translation>1 次瞬移</translation>
    </message>
    <message>
        <source>%1 warps</source>
        <translation>%1 次瞬移</translation>
    </message>
    <message>
        <source>1 command</source>
        <translation>1 條指令</translation>
    </message>
    <message>
        <source>%1 commands</source>
        <translation>%1 條指令</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒數</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>步數</translation>
    </message>
    <message>
        <source>turns</source>
        <translation>轉向次數</translation>
    </message>
    <message>
        <source>warps</source>
        <translation>瞬移次數</translation>
    </message>
    <message>
        <source>commands</source>
        <translation>指令數</translation>
    </message>
    <message>
        <source>facing %1</source>
        <translation>面朝 %1</translation>
    </message>
    <message>
        <source>no facing yet</source>
        <translation>尚無朝向</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>走法</translation>
    </message>
    <message>
        <source>Use These Moves</source>
        <translation>使用這些走法</translation>
    </message>
    <message>
        <source>%1 down, %2 across</source>
        <translation>向下 %1，向右 %2</translation>
    </message>
    <message>
        <source>Multiplies the seconds that a cell takes to enter</source>
        <translation>進入一格所需的秒數要乘以這個數</translation>
    </message>
    <message>
        <source>Cost:</source>
        <translation>代價：</translation>
    </message>
    <message>
        <source>Most cells in a run:</source>
        <translation>一次最多連走：</translation>
    </message>
    <message>
        <source>Click the cells that the hero can reach from the middle of the board.</source>
        <translation>點選英雄從棋盤中央可以到達的格子。</translation>
    </message>
    <message>
        <source>The moves may lead to at most %1 cells in all.</source>
        <translation>所有走法合計最多通向 %1 格。</translation>
    </message>
    <message>
        <source>Runs any distance</source>
        <translation>可連走任意遠</translation>
    </message>
    <message>
        <source>Takes 1 from the gauge</source>
        <translation>消耗 1 點能量</translation>
    </message>
    <message>
        <source>Cuts the corners of walls</source>
        <translation>可以擦過牆角</translation>
    </message>
    <message>
        <source>The frozen lake</source>
        <translation>冰封的湖</translation>
    </message>
    <message>
        <source>The knight&apos;s tower</source>
        <translation>騎士之塔</translation>
    </message>
    <message>
        <source>Rails</source>
        <translation>軌道</translation>
    </message>
    <message>
        <source>Unless a task or the key says otherwise, a move goes up, down, left or right, and takes 1 s. The cell that the hero starts on has no effect on him. A goal acts like any other cell, and then the game ends.</source>
        <translation>除非題目或圖例另有說明，每一步向上、下、左、右走一格，用時 1 秒。英雄出發的格子對他沒有影響。終點和其他格子一樣起作用，然後遊戲結束。</translation>
    </message>
    <message>
        <source>At the start he faces %1.</source>
        <translation>出發時他面朝 %1。</translation>
    </message>
    <message>
        <source>His first move needs no turn, and may go any way.</source>
        <translation>第一步不需要轉向，可以朝任意方向。</translation>
    </message>
    <message>
        <source>He must face %1 on the goal, and may turn there.</source>
        <translation>他在終點必須面朝 %1，可以在那裡轉向。</translation>
    </message>
    <message>
        <source>He may start on a cell that is blocked.</source>
        <translation>起點可以是不能進入的格子。</translation>
    </message>
    <message>
        <source>Each second counts as one of the answer&apos;s %1.</source>
        <translation>答案是%1，每一秒計為 1。</translation>
    </message>
    <message>
        <source>floor %1</source>
        <translation>第 %1 層</translation>
    </message>
    <message>
        <source>The walk takes %1, and the rules add %2.</source>
        <translation>行走需要 %1，規則另加 %2。</translation>
    </message>
    <message>
        <source>%1 (press Play)</source>
        <translation>%1（點選播放）</translation>
    </message>
    <message>
        <source>Arrival, in %1</source>
        <translation>到達所需（%1）</translation>
    </message>
    <message>
        <source>reached in %1</source>
        <translation>%1 到達</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>在 %1 時</translation>
    </message>
    <message>
        <source>The map would be too large.</source>
        <translation>地圖會變得太大。</translation>
    </message>
    <message>
        <source>A map has at most %1 rows on all its floors.</source>
        <translation>地圖各層合計最多 %1 列。</translation>
    </message>
    <message>
        <source>Join the floors with portals or lifts, or give the hero the move between floors under Rules.</source>
        <translation>請用傳送門或升降梯連線各層，或在“規則”中讓英雄可以上下樓層。</translation>
    </message>
    <message>
        <source>Fl&amp;oors</source>
        <translation>樓層(&amp;O)</translation>
    </message>
    <message>
        <source>Add a Floor</source>
        <translation>新增一層</translation>
    </message>
    <message>
        <source>Duplicate the Floor</source>
        <translation>複製本層</translation>
    </message>
    <message>
        <source>Remove the Floor</source>
        <translation>刪除本層</translation>
    </message>
    <message>
        <source>Next Floor</source>
        <translation>下一層</translation>
    </message>
    <message>
        <source>Previous Floor</source>
        <translation>上一層</translation>
    </message>
    <message>
        <source>He may move one cell up, down, left or right.</source>
        <translation>他可以向上、下、左、右走一格。</translation>
    </message>
    <message>
        <source>He may move one cell diagonally.</source>
        <translation>他可以斜向走一格。</translation>
    </message>
    <message>
        <source>He may jump like a knight in chess, over whatever lies between.</source>
        <translation>他可以像國際象棋的馬一樣跳，越過中間的任何東西。</translation>
    </message>
    <message>
        <source>He may move to the same cell of the floor before or after his own.</source>
        <translation>他可以走到上一層或下一層的同一格。</translation>
    </message>
    <message>
        <source>He may jump to any cell within %1 rows and %1 columns, over whatever lies between.</source>
        <translation>他可以跳到 %1 列、%1 欄以內的任意一格，越過中間的任何東西。</translation>
    </message>
    <message>
        <source>He may jump by any of these numbers of rows down and columns to the right, over whatever lies between: %1.</source>
        <translation>他可以按下面任一組向下的列數和向右的欄數跳躍，越過中間的任何東西：%1。</translation>
    </message>
    <message>
        <source>He faces the way of his latest move.</source>
        <translation>他面朝最近一次移動的方向。</translation>
    </message>
    <message>
        <source>A quarter turn takes %1 s on the cell that he leaves, and turning round is two of those.</source>
        <translation>轉 90 度需要在離開的格子上花 %1 秒，掉頭算兩次。</translation>
    </message>
    <message>
        <source>He may not move the way he faces.</source>
        <translation>他不能朝面對的方向移動。</translation>
    </message>
    <message>
        <source>He may not move against the way he faces.</source>
        <translation>他不能朝背對的方向移動。</translation>
    </message>
    <message>
        <source>A diagonal step may pass between blocked cells.</source>
        <translation>斜向一步可以從不能進入的格子之間穿過。</translation>
    </message>
    <message>
        <source>Neither of the two cells beside a diagonal step may be blocked.</source>
        <translation>斜向一步兩側的兩格都必須可以進入。</translation>
    </message>
    <message>
        <source>Such a move may go on in the same direction for any number of cells, and only the first takes time to enter.</source>
        <translation>這種走法可以沿同一方向連走任意多格，只有進入第一格需要時間。</translation>
    </message>
    <message>
        <source>Such a move may go on in the same direction for up to %1 cells in all, and only the first takes time to enter.</source>
        <translation>這種走法可以沿同一方向連走，合計最多 %1 格，只有進入第一格需要時間。</translation>
    </message>
    <message>
        <source>It takes no time, apart from any fight.</source>
        <translation>除戰鬥外，它不需要時間。</translation>
    </message>
    <message>
        <source>It takes %1 times as long as the cell says, apart from any fight.</source>
        <translation>除戰鬥外，它的用時是格子所示的 %1 倍。</translation>
    </message>
    <message>
        <source>It takes 1 from the gauge, and cannot be made while the gauge is empty.</source>
        <translation>它消耗 1 點能量，能量為空時不能使用。</translation>
    </message>
    <message>
        <source>The map has floors of one size. Towers and fire keep to their own floor.</source>
        <translation>地圖有大小相同的若干層。防禦塔和火隻影響所在的樓層。</translation>
    </message>
    <message>
        <source>a guard&apos;s beat cannot leave its floor</source>
        <translation>守衛的巡邏路線不能離開所在的樓層</translation>
    </message>
    <message>
        <source>a guard&apos;s path has at most %1 cells</source>
        <translation>守衛的路徑最多有 %1 格</translation>
    </message>
    <message>
        <source>a map has at most %1 guards</source>
        <translation>一張地圖最多有 %1 名守衛</translation>
    </message>
    <message>
        <source>a guard cannot step from %1 to %2; its path lists the cell of every second</source>
        <translation>守衛不能從 %1 一步走到 %2；路徑要列出每一秒所在的格子</translation>
    </message>
    <message>
        <source>a guard&apos;s path needs at least one cell</source>
        <translation>守衛的路徑至少需要一格</translation>
    </message>
    <message>
        <source>the path repeats, but a guard cannot step from its last cell %1 to its first %2; list the way back too</source>
        <translation>路徑會循環，但守衛不能從最後一格 %1 一步走到第一格 %2；請把返程也列出來</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no key of a guard</source>
        <translation>&apos;%1&apos; 不是守衛的鍵</translation>
    </message>
    <message>
        <source>a guard needs the keys &apos;piece&apos; and &apos;path&apos;</source>
        <translation>守衛需要 &apos;piece&apos; 和 &apos;path&apos; 兩個鍵</translation>
    </message>
    <message>
        <source>a guard is a tower, and &apos;%1&apos; is none</source>
        <translation>守衛必須是防禦塔，而 &apos;%1&apos; 不是</translation>
    </message>
    <message>
        <source>a deadly tower needs &apos;range&apos;</source>
        <translation>致命的防禦塔需要 &apos;range&apos;</translation>
    </message>
    <message>
        <source>&apos;arc&apos; needs &apos;looks&apos;, which gives its direction</source>
        <translation>&apos;arc&apos; 需要用 &apos;looks&apos; 給出方向</translation>
    </message>
    <message>
        <source>a pattern is a text of 1 to %1 zeros and ones, in quotes</source>
        <translation>節拍是由 1 到 %1 個 0 和 1 組成的文字，要加引號</translation>
    </message>
    <message>
        <source>%1 switches cannot be paired with %2 gates</source>
        <translation>%1 個開關無法與 %2 道閘門配對</translation>
    </message>
    <message>
        <source>a legend has at most %1 switches</source>
        <translation>圖例最多有 %1 種開關</translation>
    </message>
    <message>
        <source>the gate &apos;%1&apos; belongs to &apos;%2&apos;, which is not a switch</source>
        <translation>閘門 &apos;%1&apos; 屬於 &apos;%2&apos;，但後者不是開關</translation>
    </message>
    <message>
        <source>the format does not let the hero wait</source>
        <translation>該格式不允許英雄等待</translation>
    </message>
    <message>
        <source>the format lets the hero wait, and the map&apos;s rules do not</source>
        <translation>該格式允許英雄等待，而地圖的規則不允許</translation>
    </message>
    <message>
        <source>the format cannot hold guards</source>
        <translation>該格式無法儲存守衛</translation>
    </message>
    <message>
        <source>Once per tower</source>
        <translation>每座一次</translation>
    </message>
    <message>
        <source>The time is tested before the step is counted, so whatever changes with it is a second late.</source>
        <translation>先判斷時間、後計入這一步，所以隨時間變化的東西都晚了一秒。</translation>
    </message>
    <message>
        <source>The hero never waits, though he may.</source>
        <translation>英雄可以等待，卻從不等待。</translation>
    </message>
    <message>
        <source>The hero waits on a cell, though he must keep moving.</source>
        <translation>英雄必須不停移動，卻在原地等待了。</translation>
    </message>
    <message>
        <source>Each kind of tower hurts once, instead of each single tower.</source>
        <translation>應當每座塔各造成一次傷害，卻按每種塔只算了一次。</translation>
    </message>
    <message>
        <source>case %1 has nothing to collect (%2)</source>
        <translation>第 %1 組沒有可收集的物品（%2）</translation>
    </message>
    <message>
        <source>no piece has a pattern</source>
        <translation>沒有任何元素帶有節拍</translation>
    </message>
    <message>
        <source>the least period would cut a 1 off a pattern</source>
        <translation>最短的週期會截掉節拍中的一個 1</translation>
    </message>
    <message>
        <source>a map has at most 20 things to collect</source>
        <translation>一張地圖最多有 20 件可收集的物品</translation>
    </message>
    <message>
        <source>the output cannot spell a route with waits</source>
        <translation>輸出無法表示帶有等待的路線</translation>
    </message>
    <message>
        <source>this limit needs &apos;any-route&apos;, and no piece or rule that can make a best route double back</source>
        <translation>這個限制需要 &apos;any-route&apos;，並且不能有會讓最優路線折返的元素或規則</translation>
    </message>
    <message>
        <source>the judge lets no deadly tower reach an end, but that at %1 does</source>
        <translation>題目保證起點和終點不在致命防禦塔的射程內，但 %1 處的塔能打到</translation>
    </message>
    <message>
        <source>the wall at %1 is on the beat of guard %2</source>
        <translation>%1 處的牆擋在守衛 %2 的巡邏路線上</translation>
    </message>
    <message>
        <source>a map has at most 1,000,000 cells that are used up and towers that hurt once each</source>
        <translation>一張地圖中，一次性格子和各傷害一次的防禦塔合計最多 1,000,000 個</translation>
    </message>
    <message>
        <source>the hero would be caught at %1</source>
        <translation>英雄會在 %1 被發現</translation>
    </message>
    <message>
        <source>the hero would be caught at %1 in second %2</source>
        <translation>英雄會在第 %2 秒於 %1 被發現</translation>
    </message>
    <message>
        <source>the hero cannot change places with the guard at %1</source>
        <translation>英雄不能與 %1 處的守衛互換位置</translation>
    </message>
    <message>
        <source>the gate at %1 is shut</source>
        <translation>%1 處的閘門關著</translation>
    </message>
    <message>
        <source>%1 is shut in second %2</source>
        <translation>%1 在第 %2 秒是關著的</translation>
    </message>
    <message>
        <source>the level&apos;s keys, gauge, kinds of tower, things to collect, switches and period together need more than 126 bits</source>
        <translation>該關卡的鑰匙、能量、防禦塔種類、可收集物品、開關和週期合計超過了 126 位</translation>
    </message>
    <message>
        <source>Looks:</source>
        <translation>朝向：</translation>
    </message>
    <message>
        <source>A tower that looks one way reaches only its own cell and cells that lie that way: within 45° of it, unless the tower reaches only straight ahead.</source>
        <translation>有朝向的防禦塔只能打到自己所在的格子和該方向上的格子：即偏角在 45° 以內的格子，除非它只能打到正前方。</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>looks up</source>
        <translation>朝上</translation>
    </message>
    <message>
        <source>It looks up.</source>
        <translation>它朝上。</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>looks down</source>
        <translation>朝下</translation>
    </message>
    <message>
        <source>It looks down.</source>
        <translation>它朝下。</translation>
    </message>
    <message>
        <source>looks left</source>
        <translation>朝左</translation>
    </message>
    <message>
        <source>It looks left.</source>
        <translation>它朝左。</translation>
    </message>
    <message>
        <source>looks right</source>
        <translation>朝右</translation>
    </message>
    <message>
        <source>It looks right.</source>
        <translation>它朝右。</translation>
    </message>
    <message>
        <source>Along a line</source>
        <translation>沿直線</translation>
    </message>
    <message>
        <source>straight ahead only</source>
        <translation>僅正前方</translation>
    </message>
    <message>
        <source>It reaches only its own cell and those straight ahead.</source>
        <translation>它只能打到自己所在的格子和正前方的格子。</translation>
    </message>
    <message>
        <source>deadly</source>
        <translation>致命</translation>
    </message>
    <message>
        <source>It is deadly.</source>
        <translation>它是致命的。</translation>
    </message>
    <message>
        <source>The hero must never be on a cell that a deadly tower reaches, except at second 0.</source>
        <translation>除第 0 秒外，英雄絕不能處在致命防禦塔射程內的格子上。</translation>
    </message>
    <message>
        <source>All round</source>
        <translation>四周</translation>
    </message>
    <message>
        <source>In a cone</source>
        <translation>扇形</translation>
    </message>
    <message>
        <source>Active:</source>
        <translation>生效：</translation>
    </message>
    <message>
        <source>Only in some seconds</source>
        <translation>僅在某些秒</translation>
    </message>
    <message>
        <source>active in second %1 of every %2</source>
        <translation>每 %2 秒中的第 %1 秒生效</translation>
    </message>
    <message>
        <source>It is active only in second %1 of every %2.</source>
        <translation>它只在每 %2 秒中的第 %1 秒生效。</translation>
    </message>
    <message>
        <source>Seconds count from 1, and the hero is on a cell in every second of his step onto it. A tower reaches nothing in a second in which it is not active.</source>
        <translation>秒數從 1 開始計；英雄走進一格的那一步，每一秒都算在該格上。防禦塔在不生效的那一秒打不到任何格子。</translation>
    </message>
    <message>
        <source>A monster is fought after the move onto its cell, and again on each entry unless it has become floor.</source>
        <translation>走進怪物所在的格子後與它戰鬥；除非該格已變成空地，否則每次進入都要再戰一次。</translation>
    </message>
    <message>
        <source>uses the key up</source>
        <translation>消耗鑰匙</translation>
    </message>
    <message>
        <source>It uses the key up.</source>
        <translation>它會消耗鑰匙。</translation>
    </message>
    <message>
        <source>Where a door uses its key up, each cell of that key gives one key, once. The door takes one, and is open floor from then on.</source>
        <translation>如果門會消耗鑰匙，那麼這種鑰匙的每一格只給一把，且只給一次。門收走一把鑰匙，此後就是空地。</translation>
    </message>
    <message>
        <source>Open:</source>
        <translation>開放：</translation>
    </message>
    <message>
        <source>open in second %1 of every %2</source>
        <translation>每 %2 秒中的第 %1 秒開放</translation>
    </message>
    <message>
        <source>It is open only in second %1 of every %2.</source>
        <translation>它只在每 %2 秒中的第 %1 秒開放。</translation>
    </message>
    <message>
        <source>Seconds count from 1. A cell that is open only in some seconds can be entered only by a step whose first second is one of them. It does nothing to a hero who is on it already.</source>
        <translation>秒數從 1 開始計。只在某些秒開放的格子，只有當一步的第一秒是其中之一時才能進入。它對已經站在上面的英雄沒有影響。</translation>
    </message>
    <message>
        <source>Timed door</source>
        <translation>定時門</translation>
    </message>
    <message>
        <source>a switch</source>
        <translation>開關</translation>
    </message>
    <message>
        <source>A switch.</source>
        <translation>開關。</translation>
    </message>
    <message>
        <source>Each time the hero enters a switch, its open gates shut and its shut gates open. A shut gate cannot be entered.</source>
        <translation>英雄每次進入開關，它的閘門中開著的會關上，關著的會開啟。關著的閘門不能進入。</translation>
    </message>
    <message>
        <source>a gate of the switch %1</source>
        <translation>開關 %1 的閘門</translation>
    </message>
    <message>
        <source>A gate of the switch %1.</source>
        <translation>開關 %1 的閘門。</translation>
    </message>
    <message>
        <source>starts shut</source>
        <translation>起初關著</translation>
    </message>
    <message>
        <source>It is shut at the start.</source>
        <translation>它一開始是關著的。</translation>
    </message>
    <message>
        <source>must be collected</source>
        <translation>必須收集</translation>
    </message>
    <message>
        <source>A thing to collect.</source>
        <translation>需要收集的物品。</translation>
    </message>
    <message>
        <source>The hero collects a thing by entering its cell. No goal counts until he has collected them all. On a map with no goal, the route ends as he collects the last.</source>
        <translation>英雄進入物品所在的格子即可收集它。收集齊之前，到達終點不算數。在沒有終點的地圖上，收集到最後一件時路線結束。</translation>
    </message>
    <message>
        <source>is floor after the first entry</source>
        <translation>第一次進入後變成空地</translation>
    </message>
    <message>
        <source>After the first entry it is open floor.</source>
        <translation>第一次進入後，它就是空地。</translation>
    </message>
    <message>
        <source>a tower that reaches along a line must look one way</source>
        <translation>沿直線攻擊的防禦塔必須有朝向</translation>
    </message>
    <message>
        <source>only a tower that reaches along a line may have any range</source>
        <translation>只有沿直線攻擊的防禦塔才能有無限射程</translation>
    </message>
    <message>
        <source>only a gate can start shut</source>
        <translation>只有閘門才能起初關著</translation>
    </message>
    <message>
        <source>only a door can use a key up</source>
        <translation>只有門才能消耗鑰匙</translation>
    </message>
    <message>
        <source>a tower, fire, portal, start, goal, switch or key cannot become floor</source>
        <translation>防禦塔、火、傳送門、起點、終點、開關和鑰匙都不能變成空地</translation>
    </message>
    <message>
        <source>nothing used</source>
        <translation>未用掉任何東西</translation>
    </message>
    <message>
        <source>used: %1</source>
        <translation>已用掉：%1</translation>
    </message>
    <message>
        <source>time mod %1 = %2</source>
        <translation>時間 mod %1 = %2</translation>
    </message>
    <message>
        <source>nothing flipped</source>
        <translation>未按下任何開關</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>石頭</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>汙漬</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>送貨點</translation>
    </message>
    <message>
        <source>Trap %1</source>
        <translation>陷阱 %1</translation>
    </message>
    <message>
        <source>Gate %1</source>
        <translation>閘門 %1</translation>
    </message>
    <message>
        <source>Switch %1</source>
        <translation>開關 %1</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>寶物</translation>
    </message>
    <message>
        <source>no. %1</source>
        <translation>%1 號</translation>
    </message>
    <message>
        <source>The search met its memory bound. The best route found has %1, and the optimum has at least %2.</source>
        <translation>搜尋達到了記憶體上限。已找到的最好路線為 %1，最優解至少為 %2。</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>有錯誤</translation>
    </message>
    <message>
        <source>%1 of %2 collected</source>
        <translation>已收集 %1/%2</translation>
    </message>
    <message>
        <source>flipped: %1</source>
        <translation>已按下：%1</translation>
    </message>
    <message>
        <source>The level cannot be played: %1.</source>
        <translation>該關卡無法遊玩：%1。</translation>
    </message>
    <message>
        <source>on the beat of %1, which takes %2</source>
        <translation>在 %1 的巡邏路線上，一圈需要 %2</translation>
    </message>
    <message>
        <source>A gate needs a switch. Add one first.</source>
        <translation>閘門需要開關。請先新增一個開關。</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>開關</translation>
    </message>
    <message>
        <source>all or part of a guard&apos;s beat</source>
        <translation>一名守衛的全部或部分巡邏路線</translation>
    </message>
    <message>
        <source>all or part of %1 guards&apos; beats</source>
        <translation>%1 名守衛的全部或部分巡邏路線</translation>
    </message>
    <message>
        <source>The night watch</source>
        <translation>夜巡</translation>
    </message>
    <message>
        <source>Twelve rooms, two levers</source>
        <translation>十二個房間，兩個拉桿</translation>
    </message>
    <message>
        <source>Three keys, five doors</source>
        <translation>三把鑰匙，五扇門</translation>
    </message>
    <message>
        <source>%1, where it stays %2 s more</source>
        <translation>%1（在此多停留 %2 秒）</translation>
    </message>
    <message>
        <source>%1 stands on %2.</source>
        <translation>%1 站在 %2。</translation>
    </message>
    <message>
        <source>%1 walks round and round: %2.</source>
        <translation>%1 繞圈巡邏：%2。</translation>
    </message>
    <message>
        <source>%1 walks there and back: %2.</source>
        <translation>%1 往返巡邏：%2。</translation>
    </message>
    <message>
        <source>A guard is a tower that walks a cell a second, from the first cell of its beat at second 0. It blocks neither the hero nor sight, and one that looks does so the way of its latest move. The hero cannot change places with a deadly guard.</source>
        <translation>守衛是每秒走一格的防禦塔，第 0 秒位於巡邏路線的第一格。它既不擋路，也不遮擋視線；有朝向的守衛朝著它最近一次移動的方向。英雄不能與致命的守衛互換位置。</translation>
    </message>
    <message>
        <source>He may wait a second where he stands.</source>
        <translation>他可以在原地等待一秒。</translation>
    </message>
    <message>
        <source>Each single tower hurts once, when it first reaches the hero.</source>
        <translation>每一座塔只在第一次打到英雄時造成一次傷害。</translation>
    </message>
    <message>
        <source>He waits for %1.</source>
        <translation>他等待 %1。</translation>
    </message>
    <message>
        <source>Click the corners of a beat. End on its first corner for a loop, or on its last for there and back. Drag a corner to move it. Shift+click adds a pause, and a right click removes a pause, a corner or the guard.</source>
        <translation>依次點選巡邏路線的拐點。在第一個拐點結束是繞圈，在最後一個拐點結束是往返。拖動拐點可以移動它。Shift+單擊新增停頓，右鍵單擊刪除停頓、拐點或守衛。</translation>
    </message>
    <message>
        <source>Choose a tower in the palette to walk the beat.</source>
        <translation>請在元素面板中選一種防禦塔來巡邏。</translation>
    </message>
    <message>
        <source>A map has at most %1 guards.</source>
        <translation>一張地圖最多有 %1 名守衛。</translation>
    </message>
    <message>
        <source>Add Guard</source>
        <translation>新增守衛</translation>
    </message>
    <message>
        <source>Extend Beat</source>
        <translation>延長巡邏路線</translation>
    </message>
    <message>
        <source>Move Corner</source>
        <translation>移動拐點</translation>
    </message>
    <message>
        <source>Change Pause</source>
        <translation>更改停頓</translation>
    </message>
    <message>
        <source>Remove Corner</source>
        <translation>刪除拐點</translation>
    </message>
    <message>
        <source>Remove Guard</source>
        <translation>刪除守衛</translation>
    </message>
    <message>
        <source>A beat takes at most %1 seconds.</source>
        <translation>巡邏一圈最多 %1 秒。</translation>
    </message>
    <message>
        <source>Second %1</source>
        <translation>第 %1 秒</translation>
    </message>
    <message>
        <source>Seconds until it repeats</source>
        <translation>循環一次的秒數</translation>
    </message>
    <message>
        <source>repeats after</source>
        <translation>週期</translation>
    </message>
    <message>
        <source>Their pieces would give this map too many keys, switches or kinds of tower.</source>
        <translation>這些元素會使本地圖的鑰匙、開關或防禦塔種類過多。</translation>
    </message>
    <message>
        <source>P&amp;atrol</source>
        <translation>巡邏(&amp;A)</translation>
    </message>
    <message>
        <source>The best route is to take this much damage.</source>
        <translation>最優路線應受到的傷害。</translation>
    </message>
    <message>
        <source>The best route is to take this many seconds.</source>
        <translation>最優路線應花費的秒數。</translation>
    </message>
    <message>
        <source>a range from 0 to %1 with its lower end first, such as 6..9</source>
        <translation>0 到 %1 之間的範圍，下限在前，例如 6..9</translation>
    </message>
    <message>
        <source>Keep a document&apos;s link to the Tiled map that it is made from.</source>
        <translation>讓文件保留與來源 Tiled 地圖的連結。</translation>
    </message>
    <message>
        <source>--link goes with a Tiled map&apos;s file and --to dunzou</source>
        <translation>--link 需要與 Tiled 地圖檔案和 --to dunzou 一起使用</translation>
    </message>
    <message>
        <source>soft-lock at %1 after %2: %3</source>
        <translation>%2 後在 %1 卡關：%3</translation>
    </message>
    <message>
        <source>and %1 more, which --json lists</source>
        <translation>另有 %1 個，--json 會全部列出</translation>
    </message>
    <message>
        <source>can be won</source>
        <translation>可以通關</translation>
    </message>
    <message>
        <source>cannot be won</source>
        <translation>無法通關</translation>
    </message>
    <message>
        <source>no soft-lock</source>
        <translation>沒有卡關點</translation>
    </message>
    <message>
        <source>List each level&apos;s soft-locks, and which of its pieces are required.</source>
        <translation>列出每個關卡的卡關點，以及哪些元素是必經的。</translation>
    </message>
    <message>
        <source>The level to tune, from 1; needed if the file has several.</source>
        <translation>要調整的關卡，從 1 起；檔案有多個關卡時必須給出。</translation>
    </message>
    <message>
        <source>The same seed gives the same changes; 1 if left out.</source>
        <translation>種子相同則改動相同；預設為 1。</translation>
    </message>
    <message>
        <source>Write the tuned level to this document.</source>
        <translation>把調整後的關卡寫入此文件。</translation>
    </message>
    <message>
        <source>give --target-damage, --target-seconds or both</source>
        <translation>請給出 --target-damage、--target-seconds 或兩者</translation>
    </message>
    <message>
        <source>the file has %1; choose one with --case N</source>
        <translation>檔案有 %1；請用 --case N 選擇一個</translation>
    </message>
    <message>
        <source>%1, after %2</source>
        <translation>%1，共 %2</translation>
    </message>
    <message>
        <source>Change a level&apos;s towers and monsters until its best route meets your targets.</source>
        <translation>改動關卡的防禦塔和怪物，使最優路線達到目標。</translation>
    </message>
    <message>
        <source>expected %1 numbers</source>
        <translation>應為 %1 個數</translation>
    </message>
    <message>
        <source>the painted cells leave the map</source>
        <translation>繪製的格子超出了地圖</translation>
    </message>
    <message>
        <source>a link needs the key &apos;map&apos;, with the path of a Tiled map</source>
        <translation>連結需要鍵 &apos;map&apos;，其值是 Tiled 地圖的路徑</translation>
    </message>
    <message>
        <source>a custom map is generated with one floor</source>
        <translation>自定義地圖只能生成一層</translation>
    </message>
    <message>
        <source>the level&apos;s pieces include no plain wall</source>
        <translation>關卡的元素中沒有普通的牆</translation>
    </message>
    <message>
        <source>the hero cannot move on any map of this style and size</source>
        <translation>英雄在這種風格和大小的地圖上都無法移動</translation>
    </message>
    <message>
        <source>this style takes no targets</source>
        <translation>這種風格不接受目標</translation>
    </message>
    <message>
        <source>this style is for a judge&apos;s problem</source>
        <translation>這種風格只用於 OJ 題目</translation>
    </message>
    <message>
        <source>it was not found among the local files</source>
        <translation>在本地檔案中找不到它</translation>
    </message>
    <message>
        <source>it is no Tiled map</source>
        <translation>它不是 Tiled 地圖</translation>
    </message>
    <message>
        <source>the level is as it was last seen, since its Tiled map %1 cannot be read: %2</source>
        <translation>關卡保持上次的樣子，因為無法讀取它的 Tiled 地圖 %1：%2</translation>
    </message>
    <message>
        <source>the document&apos;s maps are too large together</source>
        <translation>文件連結的地圖合計過大</translation>
    </message>
    <message>
        <source>the answer is provisional, since some meanings of %1 are guesses</source>
        <translation>答案是暫定的，因為 %1 的部分含義是猜測的</translation>
    </message>
    <message>
        <source>%1 is to be avoided</source>
        <translation>需要避開 %1</translation>
    </message>
    <message>
        <source>the only key was spent on the door at %1</source>
        <translation>唯一的鑰匙用在了 %1 的門上</translation>
    </message>
    <message>
        <source>the last key in hand was spent on the door at %1</source>
        <translation>手中最後一把鑰匙用在了 %1 的門上</translation>
    </message>
    <message>
        <source>a key was spent on the door at %1</source>
        <translation>一把鑰匙用在了 %1 的門上</translation>
    </message>
    <message>
        <source>the keys were lost at %1</source>
        <translation>鑰匙在 %1 丟失了</translation>
    </message>
    <message>
        <source>the switch at %1 flipped its gates</source>
        <translation>%1 的開關切換了它的閘門</translation>
    </message>
    <message>
        <source>%1 at %2 was used up</source>
        <translation>%2 的%1被用掉了</translation>
    </message>
    <message>
        <source>the gauge ran out at %1</source>
        <translation>能量在 %1 耗盡</translation>
    </message>
    <message>
        <source>the gauge fell to %1 at %2</source>
        <translation>能量在 %2 降到了 %1</translation>
    </message>
    <message>
        <source>the hero was thrown from %1 to %2</source>
        <translation>英雄從 %1 被傳送到了 %2</translation>
    </message>
    <message>
        <source>the ice carried the hero from %1 to %2</source>
        <translation>英雄在冰上從 %1 滑到了 %2</translation>
    </message>
    <message>
        <source>there is no way back, since %1</source>
        <translation>無法返回，因為%1</translation>
    </message>
    <message>
        <source>a step back onto the ice at %1 would not stop there</source>
        <translation>退回 %1 的冰面時無法停下</translation>
    </message>
    <message>
        <source>no move leads back to %1</source>
        <translation>沒有走法能回到 %1</translation>
    </message>
    <message>
        <source>, and </source>
        <translation>，而且</translation>
    </message>
    <message>
        <source>the hero is cornered at %1 in second %2</source>
        <translation>英雄在第 %2 秒被困在 %1</translation>
    </message>
    <message>
        <source>from %1, no way leads to a goal any more</source>
        <translation>從 %1 出發再也到不了終點</translation>
    </message>
    <message>
        <source>1 soft-lock</source>
        <translation>1 個卡關點</translation>
    </message>
    <message>
        <source>%1 soft-locks</source>
        <translation>%1 個卡關點</translation>
    </message>
    <message>
        <source>required</source>
        <translation>必經</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>可選</translation>
    </message>
    <message>
        <source>unreachable</source>
        <translation>到不了</translation>
    </message>
    <message>
        <source>move %1 from %2 to %3</source>
        <translation>把%1從 %2 移到 %3</translation>
    </message>
    <message>
        <source>add %1 at %2</source>
        <translation>在 %2 新增%1</translation>
    </message>
    <message>
        <source>remove %1 at %2</source>
        <translation>移除 %2 的%1</translation>
    </message>
    <message>
        <source>change %1 at %2 to %3</source>
        <translation>把 %2 的%1改為%3</translation>
    </message>
    <message>
        <source>1 change</source>
        <translation>1 處改動</translation>
    </message>
    <message>
        <source>%1 changes</source>
        <translation>%1 處改動</translation>
    </message>
    <message>
        <source>The level has no route, and no change of towers or monsters was found that gives it one.</source>
        <translation>關卡沒有路線，也沒有找到能打通它的防禦塔或怪物改動。</translation>
    </message>
    <message>
        <source>The level&apos;s pieces include no tower that could be added to raise the damage.</source>
        <translation>關卡的元素中沒有可以新增來提高傷害的防禦塔。</translation>
    </message>
    <message>
        <source>The level&apos;s pieces include no monster or tower that could be added to slow the hero.</source>
        <translation>關卡的元素中沒有可以新增來拖慢英雄的怪物或防禦塔。</translation>
    </message>
    <message>
        <source>Incomplete: the search met its memory bound, so some changes could not be proved.</source>
        <translation>不完整：搜尋達到了記憶體上限，有些改動無法驗證。</translation>
    </message>
    <message>
        <source>No changes were found that give %1.</source>
        <translation>沒有找到能達到 %1 的改動。</translation>
    </message>
    <message>
        <source>The nearest was %1.</source>
        <translation>最接近的是 %1。</translation>
    </message>
    <message>
        <source>Checks incomplete</source>
        <translation>檢查不完整</translation>
    </message>
    <message>
        <source>None: a level with this map&apos;s pieces and rules</source>
        <translation>無：使用當前地圖的元素和規則</translation>
    </message>
    <message>
        <source>Add &amp;Levels from Files…</source>
        <translation>從檔案新增關卡(&amp;L)…</translation>
    </message>
    <message>
        <source>For the search; if left out, 5, or until every kind of case has been tried.</source>
        <translation>搜尋時間；省略時為 5 秒，或直到每類用例都試過為止。</translation>
    </message>
    <message>
        <source>The right route:</source>
        <translation>正確路線：</translation>
    </message>
    <message>
        <source>The route of the mistaken search:</source>
        <translation>錯誤搜尋的路線：</translation>
    </message>
    <message>
        <source>Expected, by the reference:</source>
        <translation>期望（來自參考程式）：</translation>
    </message>
    <message>
        <source>Testing: %1%</source>
        <translation>正在測試：%1%</translation>
    </message>
    <message>
        <source>cell</source>
        <translation>格子</translation>
    </message>
    <message>
        <source>whether a wall has been broken yet</source>
        <translation>是否已經破過牆</translation>
    </message>
    <message>
        <source>how many walls have been broken</source>
        <translation>已經破了幾面牆</translation>
    </message>
    <message>
        <source>broken wall</source>
        <translation>破牆</translation>
    </message>
    <message>
        <source>how many obstacles in a row have been crossed</source>
        <translation>已連續穿過幾個障礙</translation>
    </message>
    <message>
        <source>obstacle in a row</source>
        <translation>連續穿過障礙</translation>
    </message>
    <message>
        <source>how many jumps have been made</source>
        <translation>已經跳了幾次</translation>
    </message>
    <message>
        <source>jump</source>
        <translation>跳躍</translation>
    </message>
    <message>
        <source>how many steps the hero has left</source>
        <translation>英雄還剩幾步</translation>
    </message>
    <message>
        <source>step</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>how much the gauge holds</source>
        <translation>能量還剩多少</translation>
    </message>
    <message>
        <source>draining step</source>
        <translation>消耗能量的移動</translation>
    </message>
    <message>
        <source>Index the visited array by that too, as in visited[row][column][%1].</source>
        <translation>給 visited 陣列再加一維，如 visited[row][column][%1]。</translation>
    </message>
    <message>
        <source>The hero never steps straight down</source>
        <translation>英雄從不向正下方走</translation>
    </message>
    <message>
        <source>The hero never steps straight to the right</source>
        <translation>英雄從不向正右方走</translation>
    </message>
    <message>
        <source>The hero never steps straight up</source>
        <translation>英雄從不向正上方走</translation>
    </message>
    <message>
        <source>The hero never steps straight to the left</source>
        <translation>英雄從不向正左方走</translation>
    </message>
    <message>
        <source>%1, so an entry of the direction table is mistyped or never used.</source>
        <translation>%1，說明方向表中有一項寫錯了，或從未用到。</translation>
    </message>
    <message>
        <source>Check that the table pairs up as (1, 0), (0, 1), (-1, 0) and (0, -1), and that the loop takes all four.</source>
        <translation>檢查方向表是否配成 (1, 0)、(0, 1)、(-1, 0) 和 (0, -1)，並且迴圈用到了全部四項。</translation>
    </message>
    <message>
        <source>the first row</source>
        <translation>第一行</translation>
    </message>
    <message>
        <source>the first column</source>
        <translation>第一列</translation>
    </message>
    <message>
        <source>the first row or the first column</source>
        <translation>第一行或第一列</translation>
    </message>
    <message>
        <source>the last row</source>
        <translation>最後一行</translation>
    </message>
    <message>
        <source>the last column</source>
        <translation>最後一列</translation>
    </message>
    <message>
        <source>the last row or the last column</source>
        <translation>最後一行或最後一列</translation>
    </message>
    <message>
        <source>The search walks outside the map, one cell past %1.</source>
        <translation>搜尋走到了地圖外，超出%1一格。</translation>
    </message>
    <message>
        <source>The search never enters %1.</source>
        <translation>搜尋從不進入%1。</translation>
    </message>
    <message>
        <source>Counting from 0, a cell is on the map if 0 &lt;= row &lt; rows and 0 &lt;= column &lt; columns.</source>
        <translation>從 0 開始計數時，格子在地圖內的條件是 0 &lt;= row &lt; rows 且 0 &lt;= column &lt; columns。</translation>
    </message>
    <message>
        <source>The hero walks through each %1.</source>
        <translation>英雄穿過了%1。</translation>
    </message>
    <message>
        <source>Test the next cell for a wall, and if you read the map as text, compare it with &apos;%1&apos;, not with %1.</source>
        <translation>判斷下一格是不是牆；如果地圖按文字讀入，應與 &apos;%1&apos; 比較，而不是與 %1 比較。</translation>
    </message>
    <message>
        <source>Test the next cell for a wall before you queue it.</source>
        <translation>入隊之前先判斷下一格是不是牆。</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>沒有</translation>
    </message>
    <message>
        <source>single</source>
        <translation>單個</translation>
    </message>
    <message>
        <source>repeated</source>
        <translation>重複</translation>
    </message>
    <message>
        <source>many</source>
        <translation>較多</translation>
    </message>
    <message>
        <source>dense</source>
        <translation>密集</translation>
    </message>
    <message>
        <source>very many</source>
        <translation>很多</translation>
    </message>
    <message>
        <source>nearly everywhere</source>
        <translation>幾乎鋪滿</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>The maps ranged from %1 to %2.</source>
        <translation>地圖大小從 %1 到 %2。</translation>
    </message>
    <message>
        <source>The extremes were: %1.</source>
        <translation>極端用例有：%1。</translation>
    </message>
    <message>
        <source>Tried with each %1: %2, on small maps and on large ones.</source>
        <translation>對%1試過：%2，大小地圖都有。</translation>
    </message>
    <message>
        <source>Tried with each %1: %2, on small maps only.</source>
        <translation>對%1試過：%2，僅限小地圖。</translation>
    </message>
    <message>
        <source>Tried with each %1: %2, on large maps only.</source>
        <translation>對%1試過：%2，僅限大地圖。</translation>
    </message>
    <message>
        <source>Tried with each %1: %2 on small maps; %3 on large ones.</source>
        <translation>對%1，在小地圖上試過：%2；在大地圖上試過：%3。</translation>
    </message>
    <message>
        <source>A wall of %1 runs all round the map</source>
        <translation>地圖四周是一圈 %1 牆</translation>
    </message>
    <message>
        <source>The goal is a gap in that wall</source>
        <translation>終點是這圈牆上的缺口</translation>
    </message>
    <message>
        <source>The start is in the top left corner</source>
        <translation>起點在左上角</translation>
    </message>
    <message>
        <source>The start&apos;s cell is %1</source>
        <translation>起點所在的格子是 %1</translation>
    </message>
    <message>
        <source>The goal&apos;s cell is %1</source>
        <translation>終點所在的格子是 %1</translation>
    </message>
    <message>
        <source>the columns come first</source>
        <translation>先給列數</translation>
    </message>
    <message>
        <source>the numbers give the start and the goal</source>
        <translation>起點和終點由數字給出</translation>
    </message>
    <message>
        <source>%1 is the start</source>
        <translation>%1 是起點</translation>
    </message>
    <message>
        <source>%1 is the goal</source>
        <translation>%1 是終點</translation>
    </message>
    <message>
        <source>corner to corner</source>
        <translation>從左上角到右下角</translation>
    </message>
    <message>
        <source>the goal is the border</source>
        <translation>終點是邊界</translation>
    </message>
    <message>
        <source>a digit is a fight of that many seconds</source>
        <translation>數字表示戰鬥的秒數</translation>
    </message>
    <message>
        <source>a digit is the cost of its cell</source>
        <translation>數字表示格子的代價</translation>
    </message>
    <message>
        <source>a small letter is the key of its capital</source>
        <translation>小寫字母是對應大寫字母的鑰匙</translation>
    </message>
    <message>
        <source>%1 is floor</source>
        <translation>%1 是空地</translation>
    </message>
    <message>
        <source>%1 is a breakable wall</source>
        <translation>%1 是可破壞的牆</translation>
    </message>
    <message>
        <source>%1 costs %2</source>
        <translation>%1 的代價是 %2</translation>
    </message>
    <message>
        <source>%1 is fire</source>
        <translation>%1 是火</translation>
    </message>
    <message>
        <source>%1 refills the gauge</source>
        <translation>%1 補滿能量</translation>
    </message>
    <message>
        <source>%1 opens the walls</source>
        <translation>%1 能開啟牆</translation>
    </message>
    <message>
        <source>every step drains the gauge</source>
        <translation>每走一步都消耗能量</translation>
    </message>
    <message>
        <source>only broken walls count</source>
        <translation>只計破牆的次數</translation>
    </message>
    <message>
        <source>only walls in a row count</source>
        <translation>只計連續的牆</translation>
    </message>
    <message>
        <source>the %1 is the steps in hand</source>
        <translation>%1 是可走的步數</translation>
    </message>
    <message>
        <source>the %1 is how many may be broken</source>
        <translation>%1 是可破牆的次數</translation>
    </message>
    <message>
        <source>the %1 is a limit that may be met</source>
        <translation>%1 是可以達到的上限</translation>
    </message>
    <message>
        <source>the %1 is a limit to stay below</source>
        <translation>%1 是必須低於的上限</translation>
    </message>
    <message>
        <source>the step out counts</source>
        <translation>走出地圖的一步也計入</translation>
    </message>
    <message>
        <source>the start counts</source>
        <translation>起點也計入</translation>
    </message>
    <message>
        <source>the most states</source>
        <translation>狀態最多</translation>
    </message>
    <message>
        <source>Any amount of each piece</source>
        <translation>各種元素數量任意</translation>
    </message>
    <message>
        <source>The mistaken search finds no route. It loses the right one at %1.</source>
        <translation>錯誤的搜尋找不到路線。它在 %1 處跟丟了正確路線。</translation>
    </message>
    <message>
        <source>There is no route, but the mistaken search finds one. It goes wrong at %1.</source>
        <translation>本來沒有路線，錯誤的搜尋卻找到了一條。它在 %1 處出錯。</translation>
    </message>
    <message>
        <source>The mistaken search takes the right route, but counts wrongly at %1.</source>
        <translation>錯誤的搜尋走的是正確路線，但在 %1 處算錯了。</translation>
    </message>
    <message>
        <source>The mistaken search parts from the right route at %1.</source>
        <translation>錯誤的搜尋在 %1 處偏離了正確路線。</translation>
    </message>
    <message>
        <source>Check that the table has each of (±1, ±2) and (±2, ±1) once.</source>
        <translation>檢查表中 (±1, ±2) 和 (±2, ±1) 是否各出現一次。</translation>
    </message>
    <message>
        <source>Your visited array ignores which way the hero faces, though the first way onto a cell need not be the best.</source>
        <translation>你的 visited 陣列沒有記錄英雄的朝向，而最先到達某格的走法不一定最好。</translation>
    </message>
    <message>
        <source>Your visited array ignores which way the hero runs or slides, so he stops at a cell that was crossed before.</source>
        <translation>你的 visited 陣列沒有記錄英雄奔跑或滑行的方向，所以他會停在之前經過的格子前。</translation>
    </message>
    <message>
        <source>Use a priority queue that gives the least total first, as in Dijkstra&apos;s algorithm.</source>
        <translation>像 Dijkstra 演算法那樣使用優先佇列，總代價最小的先出隊。</translation>
    </message>
    <message>
        <source>Test only the cell that it lands on.</source>
        <translation>只檢查落點。</translation>
    </message>
    <message>
        <source>Bound the row and the column of a jump each by itself.</source>
        <translation>分別限制跳躍的行差和列差。</translation>
    </message>
    <message>
        <source>Test the two cells beside the step as well.</source>
        <translation>還要檢查這一步兩側的兩個格子。</translation>
    </message>
    <message>
        <source>Queue every cell of a move at the same cost, up to its full length or the first wall.</source>
        <translation>把一次移動經過的每個格子都以相同代價入隊，直到最大長度或第一面牆。</translation>
    </message>
    <message>
        <source>Turning is not counted.</source>
        <translation>轉向沒有計入。</translation>
    </message>
    <message>
        <source>Add the cost of a turn whenever the direction changes.</source>
        <translation>每當方向改變，就加上轉向的代價。</translation>
    </message>
    <message>
        <source>Queue the start once for each direction.</source>
        <translation>每個方向都把起點入隊一次。</translation>
    </message>
    <message>
        <source>Queue the start only with the given direction.</source>
        <translation>只按給定的方向把起點入隊。</translation>
    </message>
    <message>
        <source>End the search only when both the cell and the direction match.</source>
        <translation>格子和方向都相符時才結束搜尋。</translation>
    </message>
    <message>
        <source>Keep the last direction in the state, and skip the move that repeats it.</source>
        <translation>在狀態中記錄上一步的方向，並跳過與它相同的移動。</translation>
    </message>
    <message>
        <source>Keep the last direction in the state, and skip the move that reverses it.</source>
        <translation>在狀態中記錄上一步的方向，並跳過與它相反的移動。</translation>
    </message>
    <message>
        <source>The hero stops on each %1, though he must slide on.</source>
        <translation>英雄停在了%1上，而他必須繼續滑行。</translation>
    </message>
    <message>
        <source>On such a cell, try only the same direction again, unless it is blocked.</source>
        <translation>在這種格子上只沿原方向再走一步，除非被擋住。</translation>
    </message>
    <message>
        <source>Check that the direction table has both +1 and -1 for the floor.</source>
        <translation>檢查方向表中樓層的 +1 和 -1 是否都有。</translation>
    </message>
    <message>
        <source>Each %1 is taken for floor, so the hero stays on his own floor.</source>
        <translation>%1被當成了空地，所以英雄留在了原來的樓層。</translation>
    </message>
    <message>
        <source>When a step lands on one, change the floor before you queue the cell.</source>
        <translation>走到它上面時，先換樓層再入隊。</translation>
    </message>
    <message>
        <source>Queue the start without testing its cell.</source>
        <translation>直接把起點入隊，不要檢查它的格子。</translation>
    </message>
    <message>
        <source>Swap the two numbers as you read them.</source>
        <translation>讀入時交換這兩個數。</translation>
    </message>
    <message>
        <source>The hero loses his %1 when he steps on it a second time, or on another like it.</source>
        <translation>英雄第二次踩到同一把或同一種%1時，就把它丟了。</translation>
    </message>
    <message>
        <source>Set its bit with |, not with ^ or +.</source>
        <translation>用 | 設定對應的位，不要用 ^ 或 +。</translation>
    </message>
    <message>
        <source>Your visited array ignores whether the hero has each %1, so he never comes back with it.</source>
        <translation>你的 visited 陣列沒有記錄英雄是否持有%1，所以他拿到之後不會再走回來。</translation>
    </message>
    <message>
        <source>The hero keeps his keys on each %1, though it takes them away.</source>
        <translation>英雄經過%1後仍保留著鑰匙，而鑰匙本應被收走。</translation>
    </message>
    <message>
        <source>Clear the keys whenever he enters such a cell.</source>
        <translation>每當他進入這種格子，就清空鑰匙。</translation>
    </message>
    <message>
        <source>Each %1 is passed without what opens it.</source>
        <translation>沒有能開啟它的東西，就通過了%1。</translation>
    </message>
    <message>
        <source>Enter such a cell only if the state holds what opens it.</source>
        <translation>只有狀態中持有能開啟它的東西時，才進入這種格子。</translation>
    </message>
    <message>
        <source>Your visited array ignores %1.</source>
        <translation>你的 visited 陣列沒有記錄%1。</translation>
    </message>
    <message>
        <source>The hero is allowed one %1 too many.</source>
        <translation>英雄被多允許了一次%1。</translation>
    </message>
    <message>
        <source>Look at the count that he starts with, and at whether its test needs &lt; or &lt;=.</source>
        <translation>檢查他的初始次數，以及判斷條件該用 &lt; 還是 &lt;=。</translation>
    </message>
    <message>
        <source>The hero is allowed one %1 too few.</source>
        <translation>英雄被少允許了一次%1。</translation>
    </message>
    <message>
        <source>Each %1 should reset %2, but does not.</source>
        <translation>%1本應重置“%2”，卻沒有重置。</translation>
    </message>
    <message>
        <source>Set the count back to its first value whenever the hero enters such a cell.</source>
        <translation>每當英雄進入這種格子，就把計數恢復為初始值。</translation>
    </message>
    <message>
        <source>Each %1 blocks its own cell, but does not spread.</source>
        <translation>%1只擋住了自己所在的格子，沒有蔓延。</translation>
    </message>
    <message>
        <source>First run a BFS from all of them at once, to find the second in which each cell is lost.</source>
        <translation>先從它們全部同時出發做一次 BFS，求出每個格子在第幾秒失守。</translation>
    </message>
    <message>
        <source>The hero enters a cell in the very second that the %1 gets there.</source>
        <translation>英雄恰好在%1到達的那一秒進入了格子。</translation>
    </message>
    <message>
        <source>Let him enter only if he arrives strictly earlier.</source>
        <translation>只有嚴格更早到達時才允許他進入。</translation>
    </message>
    <message>
        <source>The %1 spreads onto the %2, which it cannot reach.</source>
        <translation>%1蔓延到了它到不了的%2上。</translation>
    </message>
    <message>
        <source>Treat that cell as a wall while it spreads.</source>
        <translation>蔓延時把那個格子當作牆。</translation>
    </message>
    <message>
        <source>Each %1 is left in any direction, though it has only certain exits.</source>
        <translation>英雄可以朝任意方向離開%1，而它只有特定的出口。</translation>
    </message>
    <message>
        <source>Choose the directions by the symbol of the cell that the hero leaves.</source>
        <translation>根據英雄所離開的格子的符號來選擇方向。</translation>
    </message>
    <message>
        <source>Each %1 is taken for floor.</source>
        <translation>%1被當成了空地。</translation>
    </message>
    <message>
        <source>List the cells of each symbol while you read the map, and use the list when the hero is on one.</source>
        <translation>讀入地圖時列出每種符號的格子，英雄站在上面時使用這個列表。</translation>
    </message>
    <message>
        <source>Each %1 is taken as one more move, though it throws the hero at once.</source>
        <translation>%1被當成了多一種走法，而它會立即傳送英雄。</translation>
    </message>
    <message>
        <source>When a step lands on one, replace the position by its twin before you queue it.</source>
        <translation>走到它上面時，先把位置換成另一端再入隊。</translation>
    </message>
    <message>
        <source>A jump through each %1 is counted as a step, though it takes no time.</source>
        <translation>經過%1的傳送被算作一步，而它不花時間。</translation>
    </message>
    <message>
        <source>Both ends of each %1 count as visited, so the hero never jumps back.</source>
        <translation>%1的兩端都被標記為已訪問，所以英雄不會再傳送回來。</translation>
    </message>
    <message>
        <source>Mark only the end that he lands on.</source>
        <translation>只標記他落到的那一端。</translation>
    </message>
    <message>
        <source>Only one %1 is kept, but there may be several.</source>
        <translation>只保留了一個%1，而它可能有多個。</translation>
    </message>
    <message>
        <source>Put every one of them into the queue before the search begins.</source>
        <translation>搜尋開始之前，把它們全部入隊。</translation>
    </message>
    <message>
        <source>Test each cell&apos;s symbol, in place of comparing it with one saved position.</source>
        <translation>檢查每個格子的符號，而不是與儲存的某一個位置比較。</translation>
    </message>
    <message>
        <source>Plain BFS finds the fewest moves, but fighting each %1 takes extra time.</source>
        <translation>普通 BFS 求的是最少步數，但與%1戰鬥要額外花時間。</translation>
    </message>
    <message>
        <source>Use a priority queue that gives the least time first, as in Dijkstra&apos;s algorithm.</source>
        <translation>像 Dijkstra 演算法那樣使用優先佇列，用時最少的先出隊。</translation>
    </message>
    <message>
        <source>Each %1 is taken for floor, so no fight takes any time.</source>
        <translation>%1被當成了空地，所以戰鬥不花時間。</translation>
    </message>
    <message>
        <source>Add the seconds of the fight whenever the hero steps onto its cell.</source>
        <translation>每當英雄走上它的格子，就加上戰鬥的秒數。</translation>
    </message>
    <message>
        <source>The %1 on the goal is not fought, though it must be.</source>
        <translation>沒有與終點上的%1戰鬥，而這是必須的。</translation>
    </message>
    <message>
        <source>Add a cell&apos;s fight before you test whether it is the goal.</source>
        <translation>先加上格子的戰鬥時間，再判斷它是不是終點。</translation>
    </message>
    <message>
        <source>Each %1 blocks the way, though it can be fought.</source>
        <translation>%1擋住了路，而它是可以戰勝的。</translation>
    </message>
    <message>
        <source>Let the hero enter its cell, and add the seconds of the fight.</source>
        <translation>允許英雄進入它的格子，並加上戰鬥的秒數。</translation>
    </message>
    <message>
        <source>Keep each cell&apos;s predecessor, and work out the seconds as you print.</source>
        <translation>記錄每個格子的前驅，輸出時再推算每一秒。</translation>
    </message>
    <message>
        <source>Plain BFS finds the fewest moves, but a move onto any %1 has a cost of its own.</source>
        <translation>普通 BFS 求的是最少步數，但走上%1有它自己的代價。</translation>
    </message>
    <message>
        <source>Every move is counted as 1, though one onto any %1 has a cost of its own.</source>
        <translation>每一步都算作 1，而走上%1有它自己的代價。</translation>
    </message>
    <message>
        <source>Add what the entered cell costs, in place of 1.</source>
        <translation>加上所進入格子的代價，而不是 1。</translation>
    </message>
    <message>
        <source>Use a queue in place of the stack or the recursion, so that nearer cells come first.</source>
        <translation>用佇列代替棧或遞迴，讓較近的格子先被處理。</translation>
    </message>
    <message>
        <source>Begin the search with what the start&apos;s cell counts, not with 0.</source>
        <translation>搜尋從起點格子的代價開始計，而不是從 0 開始。</translation>
    </message>
    <message>
        <source>Add that step to the distance before you print it.</source>
        <translation>輸出之前，把這一步加到距離上。</translation>
    </message>
    <message>
        <source>A route that meets the limit exactly is judged the wrong way.</source>
        <translation>恰好達到上限的路線被判斷反了。</translation>
    </message>
    <message>
        <source>Test the limit with &lt;, not with &lt;=.</source>
        <translation>判斷上限時用 &lt;，不要用 &lt;=。</translation>
    </message>
    <message>
        <source>Test the limit with &lt;=, not with &lt;.</source>
        <translation>判斷上限時用 &lt;=，不要用 &lt;。</translation>
    </message>
    <message>
        <source>The limit is not checked.</source>
        <translation>沒有檢查上限。</translation>
    </message>
    <message>
        <source>Compare the best answer with the limit before you print it.</source>
        <translation>輸出之前，把最優答案與上限比較。</translation>
    </message>
    <message>
        <source>aimed at known mistakes</source>
        <translation>針對已知錯誤</translation>
    </message>
    <message>
        <source>the largest maps</source>
        <translation>最大的地圖</translation>
    </message>
    <message>
        <source>small maps after a large one</source>
        <translation>大地圖之後的小地圖</translation>
    </message>
    <message>
        <source>Test the distance with &lt;=, not with ==.</source>
        <translation>判斷距離時用 &lt;=，不要用 ==。</translation>
    </message>
    <message>
        <source>Test abs(row difference) + abs(column difference) &lt;= range.</source>
        <translation>應判斷 abs(行差) + abs(列差) &lt;= 射程。</translation>
    </message>
    <message>
        <source>Work out what each tower covers from the distance alone, not by a search.</source>
        <translation>只根據距離計算每座防禦塔的覆蓋範圍，不要用搜索。</translation>
    </message>
    <message>
        <source>Begin the search with no damage and no kind paid.</source>
        <translation>搜尋開始時傷害為 0，且沒有受過任何一種攻擊。</translation>
    </message>
    <message>
        <source>Add a cell&apos;s damage before you test whether it is the goal.</source>
        <translation>先加上格子的傷害，再判斷它是不是終點。</translation>
    </message>
    <message>
        <source>Each %1 blocks the way, though it can be walked on.</source>
        <translation>%1擋住了路，而它是可以走上去的。</translation>
    </message>
    <message>
        <source>Add its symbol to those that the hero may enter.</source>
        <translation>把它的符號加入英雄可以進入的符號中。</translation>
    </message>
    <message>
        <source>The hero walks through each %1, though it blocks the way.</source>
        <translation>英雄穿過了%1，而它是擋路的。</translation>
    </message>
    <message>
        <source>Treat those cells as walls when the hero moves.</source>
        <translation>英雄移動時把這些格子當作牆。</translation>
    </message>
    <message>
        <source>Keep a bit for each kind of tower, and charge only the kinds whose bit is not set yet.</source>
        <translation>每種防禦塔用一個位記錄，只計入對應位尚未設定的種類。</translation>
    </message>
    <message>
        <source>Use a priority queue that gives the least damage first.</source>
        <translation>使用優先佇列，傷害最小的先出隊。</translation>
    </message>
    <message>
        <source>Each %1 sees through walls, though it needs a line of sight.</source>
        <translation>%1的視線穿過了牆，而它需要視線無遮擋。</translation>
    </message>
    <message>
        <source>Stop its line of sight at the first cell that blocks the way.</source>
        <translation>讓視線停在第一個擋路的格子處。</translation>
    </message>
    <message>
        <source>Your visited array ignores the time modulo the period, so the hero never comes back to a cell at a better moment.</source>
        <translation>你的 visited 陣列沒有記錄時間對週期的餘數，所以英雄不會在更好的時機回到某個格子。</translation>
    </message>
    <message>
        <source>Test the second in which the hero arrives.</source>
        <translation>應判斷英雄到達的那一秒。</translation>
    </message>
    <message>
        <source>Each %1 is entered at any time, though it is open only at some.</source>
        <translation>%1隨時都能進入，而它只在某些時刻開放。</translation>
    </message>
    <message>
        <source>Each %1 blocks the way for good, though it is open at some times.</source>
        <translation>%1永遠擋著路，而它在某些時刻是開放的。</translation>
    </message>
    <message>
        <source>Add a move that stays on the cell and takes one step of time.</source>
        <translation>增加一種留在原地、花一個單位時間的移動。</translation>
    </message>
    <message>
        <source>Take out the move that stays on the cell.</source>
        <translation>去掉留在原地的移動。</translation>
    </message>
    <message>
        <source>The hero enters cells that some %1 can see.</source>
        <translation>英雄進入了%1看得見的格子。</translation>
    </message>
    <message>
        <source>Before the search, mark every cell in sight as a wall.</source>
        <translation>搜尋之前，把視線內的每個格子都標記為牆。</translation>
    </message>
    <message>
        <source>Each %1 sees only the next cell, though it sees further.</source>
        <translation>%1只看得見下一格，而它其實看得更遠。</translation>
    </message>
    <message>
        <source>Follow its line of sight on, up to the first cell that blocks the way.</source>
        <translation>沿視線繼續延伸，直到第一個擋路的格子。</translation>
    </message>
    <message>
        <source>Your visited array ignores how each %1 stands, so the hero never comes back after flipping it.</source>
        <translation>你的 visited 陣列沒有記錄%1的狀態，所以英雄撥動它之後不會再走回來。</translation>
    </message>
    <message>
        <source>Each %1 is taken for floor, so nothing ever opens or shuts.</source>
        <translation>%1被當成了空地，所以閘門從不開合。</translation>
    </message>
    <message>
        <source>Flip a bit of the state whenever the hero enters it, and test each gate against that bit.</source>
        <translation>每當英雄進入它，就翻轉狀態中的一個位，並根據這個位判斷每道閘門。</translation>
    </message>
    <message>
        <source>Each %1 opens the shut gates, but does not shut the open ones.</source>
        <translation>%1打開了關著的閘門，卻沒有關上開著的。</translation>
    </message>
    <message>
        <source>Your visited array ignores whether each %1 has been reached, so the hero never crosses his own track.</source>
        <translation>你的 visited 陣列沒有記錄是否到過各個%1，所以英雄不會重走自己的路。</translation>
    </message>
    <message>
        <source>The program only counts, so one %1 that is entered twice counts twice.</source>
        <translation>程式只是計數，所以同一個%1進入兩次就算了兩次。</translation>
    </message>
    <message>
        <source>Number them, and keep a bit for each in place of the count.</source>
        <translation>給它們編號，每個用一個位記錄，而不是計數。</translation>
    </message>
    <message>
        <source>The nearest %1 is always taken next, though another order may be quicker.</source>
        <translation>總是先去最近的%1，而別的順序可能更快。</translation>
    </message>
    <message>
        <source>Try every order, or search over the sets of those that have been reached.</source>
        <translation>列舉所有順序，或者把已到過的集合作為搜尋狀態。</translation>
    </message>
    <message>
        <source>The route ends on the goal before it has reached each %1.</source>
        <translation>還沒有到過每個%1，路線就在終點結束了。</translation>
    </message>
    <message>
        <source>End the search on the goal only if all of them have been reached.</source>
        <translation>只有全部到過之後，才在終點結束搜尋。</translation>
    </message>
    <message>
        <source>Each %1 acts again on every entry, though it is floor after the first.</source>
        <translation>%1每次進入都起作用，而第一次之後它就是空地了。</translation>
    </message>
    <message>
        <source>Keep a bit in the state for each such cell that has been entered.</source>
        <translation>在狀態中為每個這樣的格子記錄一個位，表示是否進入過。</translation>
    </message>
    <message>
        <source>One key opens any number of doors, though each %1 uses one up.</source>
        <translation>一把鑰匙能開任意多扇門，而每個%1都會用掉一把。</translation>
    </message>
    <message>
        <source>Keep the number of keys in the state, and take one off at each door.</source>
        <translation>在狀態中記錄鑰匙的數量，每過一扇門就減一。</translation>
    </message>
    <message>
        <source>Keep a bit for each single tower, not for each kind.</source>
        <translation>每座防禦塔用一個位記錄，而不是每種一個。</translation>
    </message>
    <message>
        <source>the problem&apos;s sample</source>
        <translation>題目的樣例</translation>
    </message>
    <message>
        <source>also %1</source>
        <translation>又見 %1</translation>
    </message>
    <message>
        <source>Read from standard input, and print to standard output.</source>
        <translation>從標準輸入讀入，向標準輸出列印。</translation>
    </message>
    <message>
        <source>Put the reading and the search in a loop over the cases.</source>
        <translation>把讀入和搜尋放進遍歷各組資料的迴圈裡。</translation>
    </message>
    <message>
        <source>Clear every array, queue and counter at the start of each case.</source>
        <translation>每組資料開始時，清空所有陣列、佇列和計數器。</translation>
    </message>
    <message>
        <source>The map is read as characters, but a cell is compared with the number %1, which is not the character &apos;%1&apos;.</source>
        <translation>地圖是按字元讀入的，卻把格子與數字 %1 比較，而它不等於字元 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>Compare it with &apos;%1&apos;, in quotes, or subtract &apos;0&apos; from each cell as you read it.</source>
        <translation>應與帶引號的 &apos;%1&apos; 比較，或在讀入時把每個格子減去 &apos;0&apos;。</translation>
    </message>
    <message>
        <source>The program solves tiny cases of %1 (%2), so it may be meant for that problem.</source>
        <translation>程式能解出 %1（%2）的小用例，所以它可能是為那道題寫的。</translation>
    </message>
    <message>
        <source>To mend it: %1</source>
        <translation>修改方法：%1</translation>
    </message>
    <message>
        <source>Check which side the input gives first, and that each bound uses its own side.</source>
        <translation>檢查輸入先給出哪條邊，以及每個邊界是否用對了行數或列數。</translation>
    </message>
    <message>
        <source>Size each array for the largest map, and a queue for every state of it.</source>
        <translation>按最大的地圖開每個陣列，佇列要容得下它的全部狀態。</translation>
    </message>
    <message>
        <source>Use an int, and a value such as 1000000000 for infinity.</source>
        <translation>使用 int，並用 1000000000 這樣的值表示無窮大。</translation>
    </message>
    <message>
        <source>The expected output is that of the reference, %1, which may itself be the wrong one.</source>
        <translation>期望輸出來自參考程式 %1，出錯的也可能是它。</translation>
    </message>
    <message>
        <source>By the problem&apos;s own rules, your output is right.</source>
        <translation>按題目本身的規則，你的輸出是正確的。</translation>
    </message>
    <message>
        <source>no map keeps the problem&apos;s promises</source>
        <translation>沒有地圖能滿足題目的保證</translation>
    </message>
    <message>
        <source>The budget ran out before every kind of case was tried.</source>
        <translation>時間用完了，還有一些類別的用例沒有試過。</translation>
    </message>
    <message>
        <source>A cell enters the queue once for each shortest way to it, as when it is marked visited only on leaving the queue. On an open map that is billions of times.</source>
        <translation>每有一條到某格的最短路，它就入隊一次，常見於出隊時才標記已訪問。在空曠的地圖上，這會多達數十億次。</translation>
    </message>
    <message>
        <source>Mark a cell as visited when you put it into the queue.</source>
        <translation>入隊時就把格子標記為已訪問。</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起點</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>終點</translation>
    </message>
    <message>
        <source>watcher</source>
        <translation>監視者</translation>
    </message>
    <message>
        <source>tower</source>
        <translation>防禦塔</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>火</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>牆</translation>
    </message>
    <message>
        <source>door</source>
        <translation>門</translation>
    </message>
    <message>
        <source>key</source>
        <translation>鑰匙</translation>
    </message>
    <message>
        <source>gate</source>
        <translation>閘門</translation>
    </message>
    <message>
        <source>switch</source>
        <translation>開關</translation>
    </message>
    <message>
        <source>thing to collect</source>
        <translation>收集品</translation>
    </message>
    <message>
        <source>portal</source>
        <translation>傳送門</translation>
    </message>
    <message>
        <source>monster</source>
        <translation>怪物</translation>
    </message>
    <message>
        <source>slippery cell</source>
        <translation>冰面</translation>
    </message>
    <message>
        <source>lift</source>
        <translation>升降梯</translation>
    </message>
    <message>
        <source>one-way cell</source>
        <translation>單向格</translation>
    </message>
    <message>
        <source>open cell</source>
        <translation>空地</translation>
    </message>
    <message>
        <source>1 wall to break</source>
        <translation>可破 1 面牆</translation>
    </message>
    <message>
        <source>%1 walls to break</source>
        <translation>可破 %1 面牆</translation>
    </message>
    <message>
        <source>1 obstacle in a row</source>
        <translation>可連續穿過 1 個障礙</translation>
    </message>
    <message>
        <source>%1 obstacles in a row</source>
        <translation>可連續穿過 %1 個障礙</translation>
    </message>
    <message>
        <source>1 jump</source>
        <translation>1 次跳躍</translation>
    </message>
    <message>
        <source>%1 jumps</source>
        <translation>%1 次跳躍</translation>
    </message>
    <message>
        <source>1 step in hand</source>
        <translation>可走 1 步</translation>
    </message>
    <message>
        <source>%1 steps in hand</source>
        <translation>可走 %1 步</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>It takes %1 with %2 out of the queue, and %3.</source>
        <translation>從佇列中取出標號為 %2 的 %1，%3。</translation>
    </message>
    <message>
        <source>The mistaken search</source>
        <translation>錯誤的搜尋</translation>
    </message>
    <message>
        <source>Your route is dotted, and × marks its first bad step.</source>
        <translation>虛線是你的路線，× 標出了第一個錯誤的步驟。</translation>
    </message>
    <message>
        <source>× marks that place.</source>
        <translation>× 標出了該處。</translation>
    </message>
    <message>
        <source>× marks that place, and its own way up to there is dotted.</source>
        <translation>× 標出了該處，虛線是它自己走到那裡的路。</translation>
    </message>
    <message>
        <source>Its route is dotted, and × marks that place.</source>
        <translation>虛線是它的路線，× 標出了該處。</translation>
    </message>
    <message>
        <source>a colour is # and six hexadecimal digits, in quotes, such as &quot;#2473C8&quot;</source>
        <translation>顏色應寫成 # 加六位十六進位制數字，並加引號，如 &quot;#2473C8&quot;</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>盾牌</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>寶石</translation>
    </message>
    <message>
        <source>Skull</source>
        <translation>骷髏</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>愛心</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>炸彈</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>樹</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>紅色</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黃色</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>綠色</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>藍色</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉色</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>棕色</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>銀色</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>It throws the hero to its twin</source>
        <translation>把英雄傳送到配對的另一個</translation>
    </message>
    <message>
        <source>The hero may jump to any of its kind</source>
        <translation>英雄可以跳到任何同類傳送門</translation>
    </message>
    <message>
        <source>The hero starts here</source>
        <translation>英雄從這裡出發</translation>
    </message>
    <message>
        <source>The route may end here</source>
        <translation>路線可以在這裡結束</translation>
    </message>
    <message>
        <source>Range:</source>
        <translation>射程：</translation>
    </message>
    <message>
        <source>Damage:</source>
        <translation>傷害：</translation>
    </message>
    <message>
        <source>Walls block its view</source>
        <translation>牆會擋住它的視線</translation>
    </message>
    <message>
        <source>It is deadly, so the hero must keep out of range</source>
        <translation>它是致命的，英雄不能進入射程</translation>
    </message>
    <message>
        <source>Reaches:</source>
        <translation>覆蓋：</translation>
    </message>
    <message>
        <source>It blocks the way</source>
        <translation>它擋住去路</translation>
    </message>
    <message>
        <source>Seconds to enter:</source>
        <translation>進入所需秒數：</translation>
    </message>
    <message>
        <source>Seconds of fighting:</source>
        <translation>戰鬥秒數：</translation>
    </message>
    <message>
        <source>It is a key</source>
        <translation>它是鑰匙</translation>
    </message>
    <message>
        <source>Opens with:</source>
        <translation>所需鑰匙：</translation>
    </message>
    <message>
        <source>No key is needed</source>
        <translation>不需要鑰匙</translation>
    </message>
    <message>
        <source>It uses the key up</source>
        <translation>開門會用掉鑰匙</translation>
    </message>
    <message>
        <source>Entering it takes 1 from the hero&apos;s gauge</source>
        <translation>進入時消耗英雄 1 點能量</translation>
    </message>
    <message>
        <source>It fills the hero&apos;s gauge</source>
        <translation>它補滿英雄的能量</translation>
    </message>
    <message>
        <source>It burns, and the fire spreads</source>
        <translation>它在燃燒，火會蔓延</translation>
    </message>
    <message>
        <source>It never catches fire</source>
        <translation>它不會著火</translation>
    </message>
    <message>
        <source>It is no portal</source>
        <translation>它不是傳送門</translation>
    </message>
    <message>
        <source>The hero slides across it</source>
        <translation>英雄會在上面滑行</translation>
    </message>
    <message>
        <source>It takes the hero to the next floor</source>
        <translation>它把英雄送到下一層</translation>
    </message>
    <message>
        <source>It takes all keys away</source>
        <translation>它收走所有鑰匙</translation>
    </message>
    <message>
        <source>It is a switch</source>
        <translation>它是開關</translation>
    </message>
    <message>
        <source>Moved by:</source>
        <translation>控制開關：</translation>
    </message>
    <message>
        <source>No switch</source>
        <translation>沒有開關</translation>
    </message>
    <message>
        <source>It is shut at the start</source>
        <translation>開始時是關閉的</translation>
    </message>
    <message>
        <source>The hero must collect it</source>
        <translation>英雄必須收集它</translation>
    </message>
    <message>
        <source>It becomes floor once the hero has entered it</source>
        <translation>英雄進入後它變成空地</translation>
    </message>
    <message>
        <source>Slow ground, %1 s</source>
        <translation>難行地面，%1 秒</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2 處的%1</translation>
    </message>
    <message>
        <source>%1 is out of reach.</source>
        <translation>無法到達 %1。</translation>
    </message>
    <message>
        <source>Walls cut off %1.</source>
        <translation>%1 被牆隔開了。</translation>
    </message>
    <message>
        <source>The way through the fewest of them begins at %1.</source>
        <translation>穿牆最少的路從 %1 開始。</translation>
    </message>
    <message>
        <source>The hero is stopped at %1 after %2: %3.</source>
        <translation>英雄用 %2 走到 %1 後受阻：%3。</translation>
    </message>
    <message>
        <source>%1 carries the hero away from where he needs to go.</source>
        <translation>%1會把英雄帶離他要去的地方。</translation>
    </message>
    <message>
        <source>The hero&apos;s moves cannot take him to %1.</source>
        <translation>按英雄的走法到不了 %1。</translation>
    </message>
    <message>
        <source>The hero&apos;s moves cannot take him to a goal.</source>
        <translation>按英雄的走法到不了終點。</translation>
    </message>
    <message>
        <source>The quickest route takes %1, but the time limit allows at most %2.</source>
        <translation>最快的路線需要 %1，但時限最多隻有 %2。</translation>
    </message>
    <message>
        <source>The hero reaches the goal at %1, but cannot face the way that it demands.</source>
        <translation>英雄能到達 %1 處的終點，但無法轉到要求的朝向。</translation>
    </message>
    <message>
        <source>The hero can reach each thing to collect, but no one route collects them all and finishes.</source>
        <translation>每件收集物英雄都能到達，但沒有一條路線能全部收集並走完。</translation>
    </message>
    <message>
        <source>%1 is not on the map.</source>
        <translation>地圖上沒有%1。</translation>
    </message>
    <message>
        <source>%1 lies beyond %2.</source>
        <translation>%1 在 %2 的另一側。</translation>
    </message>
    <message>
        <source>He can reach %1, but cannot get through %2 with its help.</source>
        <translation>他能到達 %1，但即使這樣也過不了 %2。</translation>
    </message>
    <message>
        <source>No goal can be reached.</source>
        <translation>無法到達任何終點。</translation>
    </message>
    <message>
        <source>on the route at %1</source>
        <translation>路線經過：%1</translation>
    </message>
    <message>
        <source>For a &amp;judge:</source>
        <translation>評測題目(&amp;J)：</translation>
    </message>
    <message>
        <source>Search by number, title or mechanic</source>
        <translation>按題號、標題或機制搜尋</translation>
    </message>
    <message>
        <source>Show &amp;Problems</source>
        <translation>顯示題目(&amp;P)</translation>
    </message>
    <message>
        <source>Blank map</source>
        <translation>空白地圖</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>A finished level of %1, for you to change.</source>
        <translation>一個 %1 的完整關卡，可以隨意修改。</translation>
    </message>
    <message>
        <source>Floor with a start and a goal. You can add any pieces and rules.</source>
        <translation>只有空地、起點和終點。可以新增任何元素和規則。</translation>
    </message>
    <message>
        <source>Kind:</source>
        <translation>種類：</translation>
    </message>
    <message>
        <source>Icon:</source>
        <translation>圖示：</translation>
    </message>
    <message>
        <source>Colour:</source>
        <translation>顏色：</translation>
    </message>
    <message>
        <source>The hero walks across it in one step.</source>
        <translation>英雄一步就能走過。</translation>
    </message>
    <message>
        <source>The hero cannot enter it.</source>
        <translation>英雄不能進入。</translation>
    </message>
    <message>
        <source>The route begins on whichever of these cells is best.</source>
        <translation>路線從這些格子中最優的一個出發。</translation>
    </message>
    <message>
        <source>The route ends on whichever of these cells is best.</source>
        <translation>路線在這些格子中最優的一個結束。</translation>
    </message>
    <message>
        <source>The hero takes longer to enter it.</source>
        <translation>英雄進入它需要更長時間。</translation>
    </message>
    <message>
        <source>The hero must stop and fight it.</source>
        <translation>英雄必須停下來與它戰鬥。</translation>
    </message>
    <message>
        <source>It damages the hero within its range.</source>
        <translation>它會傷害射程內的英雄。</translation>
    </message>
    <message>
        <source>It watches the cells ahead. The Patrol tool gives it a beat to walk.</source>
        <translation>它監視前方的格子。用巡邏工具可以為它畫出巡邏路線。</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>陷阱</translation>
    </message>
    <message>
        <source>It damages a hero who stands on it in some seconds.</source>
        <translation>它在特定的秒數傷害站在上面的英雄。</translation>
    </message>
    <message>
        <source>The hero picks it up, and can then pass its doors.</source>
        <translation>英雄撿起它之後就能透過對應的門。</translation>
    </message>
    <message>
        <source>The hero can pass it only with its key.</source>
        <translation>英雄有對應的鑰匙才能透過。</translation>
    </message>
    <message>
        <source>The hero can enter it only in some seconds.</source>
        <translation>英雄只能在特定的秒數進入。</translation>
    </message>
    <message>
        <source>Each time the hero steps on it, its gates open or shut.</source>
        <translation>英雄每踩一次，對應的閘門就開啟或關閉。</translation>
    </message>
    <message>
        <source>A switch opens and shuts it.</source>
        <translation>它由開關開啟和關閉。</translation>
    </message>
    <message>
        <source>The hero must collect them all before he finishes.</source>
        <translation>英雄必須全部收集之後才能結束。</translation>
    </message>
    <message>
        <source>The hero can break through it as many times as the Rules page allows.</source>
        <translation>英雄可以破牆透過，次數在“規則”頁設定。</translation>
    </message>
    <message>
        <source>It fills the hero&apos;s gauge, which counts his walls to break, jumps or steps.</source>
        <translation>它補滿英雄的能量，即剩餘的破牆次數、跳躍次數或步數。</translation>
    </message>
    <message>
        <source>It spreads by a cell each second, and the hero must keep ahead of it.</source>
        <translation>它每秒蔓延一格，英雄必須趕在它前面。</translation>
    </message>
    <message>
        <source>Fire never spreads onto it.</source>
        <translation>火不會蔓延到這裡。</translation>
    </message>
    <message>
        <source>The hero can leave it only in some directions.</source>
        <translation>英雄只能朝某些方向離開。</translation>
    </message>
    <message>
        <source>The hero slides on until something stops him.</source>
        <translation>英雄會一直滑行，直到被擋住。</translation>
    </message>
    <message>
        <source>It takes the hero to the same cell of the next floor.</source>
        <translation>它把英雄送到下一層的同一格。</translation>
    </message>
    <message>
        <source>Paint two. A hero who enters one comes out on the other.</source>
        <translation>請畫兩個。英雄進入其中一個，就從另一個出來。</translation>
    </message>
    <message>
        <source>Paint two or more. The hero may jump from one to any other.</source>
        <translation>請畫兩個或更多。英雄可以從一個跳到其他任何一個。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>預覽</translation>
    </message>
    <message>
        <source>It reaches %1.</source>
        <translation>它覆蓋 %1。</translation>
    </message>
    <message>
        <source>Plain mazes</source>
        <translation>普通迷宮</translation>
    </message>
    <message>
        <source>Towers, monsters and slow ground</source>
        <translation>防禦塔、怪物和難行地面</translation>
    </message>
    <message>
        <source>Other moves, turns and floors</source>
        <translation>其他走法、轉向和樓層</translation>
    </message>
    <message>
        <source>Breaking walls, and gauges</source>
        <translation>破牆與能量</translation>
    </message>
    <message>
        <source>Portals, ice and arrows</source>
        <translation>傳送門、冰面和箭頭</translation>
    </message>
    <message>
        <source>Things to collect</source>
        <translation>收集物</translation>
    </message>
    <message>
        <source>Keys, doors and switches</source>
        <translation>鑰匙、門和開關</translation>
    </message>
    <message>
        <source>Guards and timing</source>
        <translation>守衛與時機</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>Towers</source>
        <translation>防禦塔</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>怪物</translation>
    </message>
    <message>
        <source>Keys and doors</source>
        <translation>鑰匙和門</translation>
    </message>
    <message>
        <source>Guards</source>
        <translation>守衛</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>開關</translation>
    </message>
    <message>
        <source>What the hero can reach is outlined.</source>
        <translation>英雄能到達的範圍已用輪廓線標出。</translation>
    </message>
    <message>
        <source>no help</source>
        <translation>無濟於事</translation>
    </message>
    <message>
        <source>stops him</source>
        <translation>擋住去路</translation>
    </message>
    <message>
        <source>Open a &amp;Tiled Map…</source>
        <translation>開啟 Tiled 地圖(&amp;T)…</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::AnswerBar</name>
    <message>
        <source>P&amp;in the Route</source>
        <translation>固定路線(&amp;I)</translation>
    </message>
    <message>
        <source>Solving failed</source>
        <translation>求解失敗</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>pinned: %1</source>
        <translation>已固定：%1</translation>
    </message>
    <message>
        <source>%1; now %2</source>
        <translation>%1；現在 %2</translation>
    </message>
    <message>
        <source>safest: %1</source>
        <translation>最安全：%1</translation>
    </message>
    <message>
        <source>fastest: %1</source>
        <translation>最快：%1</translation>
    </message>
    <message>
        <source>Save in this format, check the file against it, and show its judge&apos;s output</source>
        <translation>以此格式儲存、按它檢查檔案，並顯示其題目的輸出</translation>
    </message>
    <message>
        <source>No answer yet</source>
        <translation>暫無答案</translation>
    </message>
    <message>
        <source>chosen from the front; the answer is: %1</source>
        <translation>選自帕累託前沿；答案是：%1</translation>
    </message>
    <message>
        <source>It rests on guesses.</source>
        <translation>它基於猜測。</translation>
    </message>
    <message>
        <source>Soft-locks</source>
        <translation>卡關點</translation>
    </message>
    <message>
        <source>Show how the player can get stuck</source>
        <translation>檢視玩家會怎樣卡關</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>關閉提示</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::CaseList</name>
    <message>
        <source>Levels</source>
        <translation>關卡</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>調整順序</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::CaseListModel</name>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>資料組</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>關卡</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>傷害</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步數</translation>
    </message>
    <message>
        <source>was: %1</source>
        <translation>原為：%1</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重新命名</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::CasesPanel</name>
    <message>
        <source>&amp;Add Case</source>
        <translation>新增一組(&amp;A)</translation>
    </message>
    <message>
        <source>Re&amp;name Case</source>
        <translation>重新命名此組(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Case</source>
        <translation>上一組(&amp;P)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Case</source>
        <translation>下一組(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Add Level</source>
        <translation>新增關卡(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Duplicate Levels</source>
        <translation>建立關卡副本(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Duplicate Cases</source>
        <translation>建立資料組副本(&amp;D)</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>建立副本</translation>
    </message>
    <message>
        <source>Re&amp;name Level</source>
        <translation>重新命名關卡(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Copy Levels</source>
        <translation>複製關卡(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Copy Cases</source>
        <translation>複製資料組(&amp;C)</translation>
    </message>
    <message>
        <source>De&amp;lete Levels</source>
        <translation>刪除關卡(&amp;L)</translation>
    </message>
    <message>
        <source>De&amp;lete Cases</source>
        <translation>刪除資料組(&amp;L)</translation>
    </message>
    <message>
        <source>Move Levels &amp;Up</source>
        <translation>上移關卡(&amp;U)</translation>
    </message>
    <message>
        <source>Move Cases &amp;Up</source>
        <translation>上移資料組(&amp;U)</translation>
    </message>
    <message>
        <source>Move Levels Do&amp;wn</source>
        <translation>下移關卡(&amp;W)</translation>
    </message>
    <message>
        <source>Move Cases Do&amp;wn</source>
        <translation>下移資料組(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Previous Level</source>
        <translation>上一關(&amp;P)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Level</source>
        <translation>下一關(&amp;X)</translation>
    </message>
    <message>
        <source>Cases (%1)</source>
        <translation>資料組（%1）</translation>
    </message>
    <message>
        <source>Levels (%1)</source>
        <translation>關卡（%1）</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::ChecksPanel</name>
    <message>
        <source>Incomplete: the level has too many states for the memory bound, so it may have soft-locks.</source>
        <translation>不完整：關卡的狀態太多，超出了記憶體上限，因此可能有卡關點。</translation>
    </message>
    <message>
        <source>The level cannot be won, so there is nothing to check.</source>
        <translation>關卡無法通關，沒有可檢查的內容。</translation>
    </message>
    <message>
        <source>No soft-lock: no move leaves the player stuck.</source>
        <translation>沒有卡關點：任何一步都不會讓玩家卡關。</translation>
    </message>
    <message>
        <source>The player can get stuck: %1.</source>
        <translation>玩家可能卡關：%1。</translation>
    </message>
    <message>
        <source>The first %1 are listed.</source>
        <translation>這裡列出前 %1 個。</translation>
    </message>
    <message>
        <source>Incomplete: there may be quicker ways into them.</source>
        <translation>不完整：可能有更快陷入它們的走法。</translation>
    </message>
    <message>
        <source>Checking the pieces…</source>
        <translation>正在檢查元素…</translation>
    </message>
    <message>
        <source>Pieces: %1 required (framed), %2 optional (dotted), %3 unreachable (struck out).</source>
        <translation>元素：%1 個必經（實線框），%2 個可選（虛線框），%3 個到不了（劃線）。</translation>
    </message>
    <message>
        <source>Incomplete: the search met its memory bound, so some pieces are not listed.</source>
        <translation>不完整：搜尋達到了記憶體上限，有些元素沒有列出。</translation>
    </message>
    <message>
        <source>Incomplete: no route that skips it was found within the memory bound.</source>
        <translation>不完整：在記憶體上限內沒有找到避開它的路線。</translation>
    </message>
    <message>
        <source>Incomplete: this route skips it with %1, but there may be a better one.</source>
        <translation>不完整：這條路線避開了它（%1），但可能有更好的。</translation>
    </message>
    <message>
        <source>This route skips it with %1, but none does so within the cap and the time limit, and ahead of any fire.</source>
        <translation>這條路線避開了它（%1），但沒有路線能在傷害上限和時限之內、趕在火之前做到。</translation>
    </message>
    <message>
        <source>This route skips it with %1.</source>
        <translation>這條路線避開了它（%1）。</translation>
    </message>
    <message>
        <source>Skipping it costs nothing: this route has %1 too.</source>
        <translation>避開它沒有代價：這條路線也是 %1。</translation>
    </message>
    <message>
        <source>Skipping it costs %1: this route has %2.</source>
        <translation>避開它的代價是 %1：這條路線是 %2。</translation>
    </message>
    <message>
        <source>Pieces and their use</source>
        <translation>元素及其作用</translation>
    </message>
    <message>
        <source>Soft-locks</source>
        <translation>卡關點</translation>
    </message>
    <message>
        <source>The check failed: %1</source>
        <translation>檢查失敗：%1</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在檢查…</translation>
    </message>
    <message>
        <source>Choose an optional piece to see a route that skips it.</source>
        <translation>選擇一個可選元素，檢視避開它的路線。</translation>
    </message>
    <message>
        <source>Every winning route comes into its reach.</source>
        <translation>每條通關路線都會進入它的射程。</translation>
    </message>
    <message>
        <source>Every winning route enters its cell.</source>
        <translation>每條通關路線都會進入它的格子。</translation>
    </message>
    <message>
        <source>The hero can never stand where it reaches.</source>
        <translation>英雄到不了它射程內的任何位置。</translation>
    </message>
    <message>
        <source>The hero can never get there.</source>
        <translation>英雄到不了那裡。</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>The search failed: %1</source>
        <translation>搜尋失敗：%1</translation>
    </message>
    <message>
        <source>%1. %2 %3, after %4: %5.</source>
        <translation>%1. %2 %3，%4 後：%5。</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::ComparisonView</name>
    <message>
        <source>Expected</source>
        <translation>期望</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>實際</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>訊息</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>輸入</translation>
    </message>
    <message>
        <source>Expected, by the reference</source>
        <translation>期望（來自參考程式）</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::DifficultyPanel</name>
    <message>
        <source>Every level&apos;s answer</source>
        <translation>各關卡的答案</translation>
    </message>
    <message>
        <source>Export the &amp;Difficulty Table…</source>
        <translation>匯出難度表(&amp;D)…</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>匯出為 CSV…</translation>
    </message>
    <message>
        <source>Table as CSV</source>
        <translation>CSV 表格</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::DifficultyPlot</name>
    <message>
        <source>The difficulty curve</source>
        <translation>難度曲線</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>傷害</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒數</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>步數</translation>
    </message>
    <message>
        <source>0 to %1</source>
        <translation>0 至 %1</translation>
    </message>
    <message>
        <source>Drag a level&apos;s damage or seconds to tune it</source>
        <translation>拖動關卡的傷害或秒數來調整它</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::DraftForm</name>
    <message>
        <source>Numbers</source>
        <translation>數字</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>列數</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>欄數</translation>
    </message>
    <message>
        <source>Rows and columns</source>
        <translation>邊長</translation>
    </message>
    <message>
        <source>Size of the gauge</source>
        <translation>能量上限</translation>
    </message>
    <message>
        <source>Time limit, at most</source>
        <translation>時限，不超過</translation>
    </message>
    <message>
        <source>Time limit, below</source>
        <translation>時限，小於</translation>
    </message>
    <message>
        <source>Start&apos;s row</source>
        <translation>起點的列</translation>
    </message>
    <message>
        <source>Start&apos;s column</source>
        <translation>起點的欄</translation>
    </message>
    <message>
        <source>Goal&apos;s row</source>
        <translation>終點的列</translation>
    </message>
    <message>
        <source>Goal&apos;s column</source>
        <translation>終點的欄</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>%1 is</source>
        <translation>%1 是</translation>
    </message>
    <message>
        <source>Cases:</source>
        <translation>資料組數：</translation>
    </message>
    <message>
        <source>Just one</source>
        <translation>只有一組</translation>
    </message>
    <message>
        <source>Counted first</source>
        <translation>開頭給出</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>直到檔案結束</translation>
    </message>
    <message>
        <source>Until zeros</source>
        <translation>直到全零</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>符號</translation>
    </message>
    <message>
        <source>Type any that the sample lacks</source>
        <translation>輸入樣例中沒有的符號</translation>
    </message>
    <message>
        <source>Start:</source>
        <translation>起點：</translation>
    </message>
    <message>
        <source>Its symbol or numbers</source>
        <translation>由符號或數字給出</translation>
    </message>
    <message>
        <source>Top left corner</source>
        <translation>左上角</translation>
    </message>
    <message>
        <source>Goal:</source>
        <translation>終點：</translation>
    </message>
    <message>
        <source>Bottom right corner</source>
        <translation>右下角</translation>
    </message>
    <message>
        <source>Anywhere on the border</source>
        <translation>邊界上任意位置</translation>
    </message>
    <message>
        <source>Gauge:</source>
        <translation>能量：</translation>
    </message>
    <message>
        <source>Its size, unless a number of the case gives that</source>
        <translation>能量上限，除非資料中有數字給出</translation>
    </message>
    <message>
        <source>More:</source>
        <translation>更多：</translation>
    </message>
    <message>
        <source>Starts, several</source>
        <translation>起點，可有多個</translation>
    </message>
    <message>
        <source>Goals, several</source>
        <translation>終點，可有多個</translation>
    </message>
    <message>
        <source>Other traits…</source>
        <translation>其他特性…</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>With a route:</source>
        <translation>有路線時：</translation>
    </message>
    <message>
        <source>{cost} is the least time, {case} the case&apos;s number, {moves} the route in LRUD, and \n a new line</source>
        <translation>{cost} 是最少用時，{case} 是組號，{moves} 是用 LRUD 表示的路線，\n 是換行</translation>
    </message>
    <message>
        <source>With none:</source>
        <translation>無路線時：</translation>
    </message>
    <message>
        <source>The judge promises a route</source>
        <translation>題目保證有路線</translation>
    </message>
    <message>
        <source>The start&apos;s own cost counts</source>
        <translation>計入起點本身的代價</translation>
    </message>
    <message>
        <source>Extra seconds:</source>
        <translation>附加秒數：</translation>
    </message>
    <message>
        <source>%1, at least</source>
        <translation>%1下限</translation>
    </message>
    <message>
        <source>%1, at most</source>
        <translation>%1上限</translation>
    </message>
    <message>
        <source>from</source>
        <translation>從</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
    <message>
        <source>The ranges are only those of the sample. Copy the real ones from the statement, since tests stay within them.</source>
        <translation>這些範圍只是樣例中的範圍。請照題面填寫真實範圍，測試不會超出它們。</translation>
    </message>
    <message>
        <source>Promises that the sample suggests</source>
        <translation>樣例暗示的保證</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::EventListModel</name>
    <message>
        <source>, fire at %1 s</source>
        <translation>，第 %1 秒起火</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>climb to %1</source>
        <translation>換層到 %1</translation>
    </message>
    <message>
        <source>leap to %1</source>
        <translation>跳到 %1</translation>
    </message>
    <message>
        <source>move to %1</source>
        <translation>走到 %1</translation>
    </message>
    <message>
        <source>run on to %1</source>
        <translation>連走到 %1</translation>
    </message>
    <message>
        <source>slide to %1</source>
        <translation>滑到 %1</translation>
    </message>
    <message>
        <source>jump to %1</source>
        <translation>傳送到 %1</translation>
    </message>
    <message>
        <source>turn to face %1</source>
        <translation>轉向 %1</translation>
    </message>
    <message>
        <source>%1 opens</source>
        <translation>%1 開啟</translation>
    </message>
    <message>
        <source>%1 is picked up</source>
        <translation>拾起 %1</translation>
    </message>
    <message>
        <source>the keys are taken away</source>
        <translation>鑰匙被收走</translation>
    </message>
    <message>
        <source>%1 at %2 hits for %3</source>
        <translation>%2 的 %1 造成 %3 點傷害</translation>
    </message>
    <message>
        <source>wait at %1</source>
        <translation>在 %1 等待</translation>
    </message>
    <message>
        <source>%1 is flipped</source>
        <translation>按下了 %1</translation>
    </message>
    <message>
        <source>%1 is collected, %2 left</source>
        <translation>收集了 %1，還剩 %2 件</translation>
    </message>
    <message>
        <source>fight %1 at %2, %3 HP left</source>
        <translation>在 %2 與%1戰鬥，剩餘 %3 點生命</translation>
    </message>
    <message>
        <source>the monster</source>
        <translation>怪物</translation>
    </message>
    <message>
        <source>the hero now has %1</source>
        <translation>英雄現有：%1</translation>
    </message>
    <message>
        <source>the gauge drops to %1</source>
        <translation>能量降到 %1</translation>
    </message>
    <message>
        <source>the gauge fills to %1</source>
        <translation>能量補滿到 %1</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::EventsPanel</name>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>逐步經過</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::FileState</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::Files</name>
    <message>
        <source>No recovery copy can be kept: %1</source>
        <translation>無法保留復原副本：%1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開啟</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>地圖</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有檔案</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在讀取 %1…</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>範例</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>貼上的文字</translation>
    </message>
    <message>
        <source>The text holds %1.</source>
        <translation>文字中有 %1資料。</translation>
    </message>
    <message>
        <source>Add to This File</source>
        <translation>新增到此檔案</translation>
    </message>
    <message>
        <source>Open Instead</source>
        <translation>改為開啟</translation>
    </message>
    <message>
        <source>Add Cases</source>
        <translation>新增多組</translation>
    </message>
    <message>
        <source>an untitled map</source>
        <translation>未命名地圖</translation>
    </message>
    <message>
        <source>Dunzou did not close properly. Recover the unsaved work on %1?</source>
        <translation>Dunzou 上次沒有正常關閉。要恢復 %1 中未儲存的內容嗎？</translation>
    </message>
    <message>
        <source>The copy is from %1. Cancel keeps it for next time.</source>
        <translation>副本儲存於 %1。選擇「取消」可留到下次。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢復</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放棄</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>磁碟上的 %1 已被修改。</translation>
    </message>
    <message>
        <source>Reloading would discard your unsaved changes.</source>
        <translation>重新載入會丟棄你未儲存的修改。</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>保留我的修改</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新載入</translation>
    </message>
    <message>
        <source>%1 changed on disk and was reloaded.</source>
        <translation>磁碟上的 %1 已被修改，現已重新載入。</translation>
    </message>
    <message>
        <source>The file changed on disk and was not reloaded. %1</source>
        <translation>磁碟上的檔案已被修改，但未能重新載入。%1</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>要儲存對 %1 的修改嗎？</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存為</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>正在儲存 %1…</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2</source>
        <translation>無法儲存 %1：%2</translation>
    </message>
    <message>
        <source>The file on disk is as it was, and your changes are still here.</source>
        <translation>磁碟上的檔案保持原樣，你的修改也還在。</translation>
    </message>
    <message>
        <source>Save as .dunzou…</source>
        <translation>另存為 .dunzou…</translation>
    </message>
    <message>
        <source>%1 cannot hold all of this.</source>
        <translation>%1 無法儲存全部內容。</translation>
    </message>
    <message>
        <source>It has changed on disk, and those changes would be lost.</source>
        <translation>磁碟上的檔案已被修改，那些修改將會遺失。</translation>
    </message>
    <message>
        <source>It holds text that was skipped on reading, such as headings or answers, and that text would be lost.</source>
        <translation>檔案中有讀取時跳過的文字（如標題或答案），這些文字將會遺失。</translation>
    </message>
    <message>
        <source>Overwrite %1?</source>
        <translation>要覆寫 %1 嗎？</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存為…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆寫</translation>
    </message>
    <message>
        <source>Save Without These</source>
        <translation>不含這些內容儲存</translation>
    </message>
    <message>
        <source>Part of %1</source>
        <translation>%1 的一部分</translation>
    </message>
    <message>
        <source>Dunzou does not overwrite %1.</source>
        <translation>Dunzou 不會覆蓋 %1。</translation>
    </message>
    <message>
        <source>It is Tiled&apos;s map, and its art and properties would be lost.</source>
        <translation>這是 Tiled 的地圖，它的美術和屬性會丟失。</translation>
    </message>
    <message>
        <source>Tiled has saved it since. Any layers and properties that were added there would be lost.</source>
        <translation>此後 Tiled 儲存過它。在那裡新增的圖層和屬性都會丟失。</translation>
    </message>
    <message>
        <source>%1 is named like a judge&apos;s input. Which format should it have?</source>
        <translation>%1 的名稱像是題目的輸入檔案。它應當使用哪種格式？</translation>
    </message>
    <message>
        <source>No judge reads a Dunzou document. Any problem can be chosen above the map.</source>
        <translation>評測機不能讀取 Dunzou 文件。可以在地圖上方選擇任意題目。</translation>
    </message>
    <message>
        <source>The hero steps four ways. For the diagonals of the Moving AI benchmarks, choose Octile under Rules.</source>
        <translation>英雄只走四個方向。要使用 Moving AI 基準的斜向走法，請在“規則”中選擇“八方向”。</translation>
    </message>
    <message>
        <source>Add Levels</source>
        <translation>新增關卡</translation>
    </message>
    <message>
        <source>It is Tiled&apos;s map, and its art and properties would be lost. A .dunzou document keeps your changes, and stays linked to the map.</source>
        <translation>這是 Tiled 的地圖，它的美術和屬性會丟失。.dunzou 文件會儲存你的改動，並保持與這張地圖的連結。</translation>
    </message>
    <message>
        <source>Tiled maps</source>
        <translation>Tiled 地圖</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::FloorTabs</name>
    <message>
        <source>Floors</source>
        <translation>樓層</translation>
    </message>
    <message>
        <source>Floor %1</source>
        <translation>第 %1 層</translation>
    </message>
    <message>
        <source>Faint outlines: floor %1</source>
        <translation>淺色輪廓：第 %1 層</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::FrontPanel</name>
    <message>
        <source>Searching…</source>
        <translation>正在搜尋…</translation>
    </message>
    <message>
        <source>%1 unbeaten routes. Point at one to preview it; click to play it.</source>
        <translation>共 %1 條帕累托最佳路線。指向可預覽，按一下可播放。</translation>
    </message>
    <message>
        <source>The search failed: %1</source>
        <translation>搜尋失敗：%1</translation>
    </message>
    <message>
        <source>%1 unbeaten routes so far. Searching…</source>
        <translation>目前找到 %1 條帕累托最優路線，仍在搜尋…</translation>
    </message>
    <message>
        <source>Incomplete: the search met its memory bound. These %1 are exact; others are missing.</source>
        <translation>不完整：搜尋達到了記憶體上限。這 %1 條是精確的；還有一些缺失。</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::FrontPlot</name>
    <message>
        <source>Damage against time</source>
        <translation>傷害與時間的關係</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>傷害</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::GenerateDialog</name>
    <message>
        <source>Generate</source>
        <translation>產生資料</translation>
    </message>
    <message>
        <source>&amp;Style:</source>
        <translation>樣式(&amp;S)：</translation>
    </message>
    <message>
        <source>C&amp;ases:</source>
        <translation>組數(&amp;A)：</translation>
    </message>
    <message>
        <source>S&amp;eed:</source>
        <translation>種子(&amp;E)：</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開啟</translation>
    </message>
    <message>
        <source>Add to This File</source>
        <translation>新增到此檔案</translation>
    </message>
    <message>
        <source>Write Test Set…</source>
        <translation>寫出整套測試資料…</translation>
    </message>
    <message>
        <source>Every style, and a test aimed at each known mistake</source>
        <translation>包含所有樣式，並為每種已知錯誤各設一個測試點</translation>
    </message>
    <message>
        <source>First case: %1</source>
        <translation>第一組：%1</translation>
    </message>
    <message>
        <source>&amp;Problem:</source>
        <translation>題目(&amp;P)：</translation>
    </message>
    <message>
        <source>Targets:</source>
        <translation>目標：</translation>
    </message>
    <message>
        <source>Tuning…</source>
        <translation>正在調整…</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>檢查器</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>What If</source>
        <translation>假設分析</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難度</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>對拍</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the first page</comment>
        <translation>開始</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜尋</translation>
    </message>
    <message>
        <source>Meanings</source>
        <translation>含義</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>檢查</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>調整</translation>
    </message>
    <message>
        <source>1 problem</source>
        <translation>1 個問題</translation>
    </message>
    <message>
        <source>%1 problems</source>
        <translation>%1 個問題</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::JudgeOutputPanel</name>
    <message>
        <source>The judge&apos;s output</source>
        <translation>題目要求的輸出</translation>
    </message>
    <message>
        <source>Copy the &amp;Output</source>
        <translation>複製輸出(&amp;O)</translation>
    </message>
    <message>
        <source>Copy the Output of &amp;All Cases</source>
        <translation>複製所有資料組的輸出(&amp;A)</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Copy All Cases</source>
        <translation>複製所有組</translation>
    </message>
    <message>
        <source>… (Copy gives all of it)</source>
        <translation>…（「複製」可得到全部內容）</translation>
    </message>
    <message>
        <source>Output for %1</source>
        <translation>%1的輸出</translation>
    </message>
    <message>
        <source>It is too long; use dunzou-cli solve.</source>
        <translation>輸出太長；請使用 dunzou-cli solve。</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>The output cannot be copied.</source>
        <translation>無法複製輸出。</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::LayerStrip</name>
    <message>
        <source>All %L1 layers</source>
        <translation>全部 %L1 層</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>分層</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::LinkFollower</name>
    <message>
        <source>At another size the level no longer follows %1, and is saved without its link. Undo brings the link back.</source>
        <translation>大小改變後，關卡不再跟隨 %1，儲存時也不帶連結。撤銷可以恢復連結。</translation>
    </message>
    <message>
        <source>Follow %1</source>
        <translation>跟隨 %1</translation>
    </message>
    <message>
        <source>%1 changed on disk and was reloaded, with your changes kept.</source>
        <translation>%1 在磁碟上有改動，已重新載入，你的改動仍然保留。</translation>
    </message>
    <message>
        <source>A Tiled map could not be followed: %1</source>
        <translation>無法跟隨 Tiled 地圖：%1</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::LinkRow</name>
    <message>
        <source>Locate the Map…</source>
        <translation>查詢地圖…</translation>
    </message>
    <message>
        <source>Unlink the Map</source>
        <translation>斷開地圖連結</translation>
    </message>
    <message>
        <source>This level follows %1.</source>
        <translation>這個關卡跟隨 %1。</translation>
    </message>
    <message>
        <source>This level is as it was last seen, since %1 cannot be read: %2.</source>
        <translation>這個關卡保持上次的樣子，因為無法讀取 %1：%2。</translation>
    </message>
    <message>
        <source>Locate the Map</source>
        <translation>查詢地圖</translation>
    </message>
    <message>
        <source>Tiled maps</source>
        <translation>Tiled 地圖</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::MainWindow</name>
    <message>
        <source>Solving failed: %1</source>
        <translation>求解失敗：%1</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編輯(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>重設版面配置</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>地圖(&amp;M)</translation>
    </message>
    <message>
        <source>Rul&amp;es</source>
        <translation>規則(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Judge</source>
        <translation>評測(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Test My Program…</source>
        <translation>測試我的程式(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具列</translation>
    </message>
    <message>
        <source>Drop one file at a time.</source>
        <translation>請一次只拖入一個檔案。</translation>
    </message>
    <message>
        <source>The heatmap failed: %1</source>
        <translation>熱力圖生成失敗：%1</translation>
    </message>
    <message>
        <source>What &amp;If</source>
        <translation>假設分析(&amp;I)</translation>
    </message>
    <message>
        <source>R&amp;esult</source>
        <translation>結果(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Difficulty Curve</source>
        <translation>難度曲線(&amp;D)</translation>
    </message>
    <message>
        <source>Side &amp;Bar</source>
        <translation>側邊欄(&amp;B)</translation>
    </message>
    <message>
        <source>I&amp;nspector</source>
        <translation>檢查器(&amp;N)</translation>
    </message>
    <message>
        <source>What Does Not &amp;Fit</source>
        <translation>不符合格式之處(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Watch the Search</source>
        <translation>觀看搜尋過程(&amp;W)</translation>
    </message>
    <message>
        <source>Meanings</source>
        <translation>含義</translation>
    </message>
    <message>
        <source>&amp;Checks</source>
        <translation>檢查(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Tune…</source>
        <translation>調整難度(&amp;T)…</translation>
    </message>
    <message>
        <source>Show the &amp;Events</source>
        <translation>顯示事件(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Try It Yourself</source>
        <translation>親自試走(&amp;T)</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::MapView</name>
    <message>
        <source>Map</source>
        <translation>地圖</translation>
    </message>
    <message>
        <source>Arrow keys move the cursor, Enter paints, and Shift with the arrows drags.</source>
        <translation>方向鍵移動游標，Enter 繪製，Shift 加方向鍵拖曳。</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::MeaningsPanel</name>
    <message>
        <source>Symbols and their meanings</source>
        <translation>符號及其含義</translation>
    </message>
    <message>
        <source>Layers that count</source>
        <translation>計入的圖層</translation>
    </message>
    <message>
        <source>Selected Rows Mean</source>
        <translation>所選行的含義</translation>
    </message>
    <message>
        <source>Choose Layers</source>
        <translation>選擇圖層</translation>
    </message>
    <message>
        <source>The file has no start or goal, so drag those shown.</source>
        <translation>檔案中沒有起點和終點，請拖動圖中的標記。</translation>
    </message>
    <message>
        <source>The file has no start, so drag the one shown.</source>
        <translation>檔案中沒有起點，請拖動圖中的標記。</translation>
    </message>
    <message>
        <source>The file has no goal, so drag the one shown.</source>
        <translation>檔案中沒有終點，請拖動圖中的標記。</translation>
    </message>
    <message>
        <source>Click a meaning to change it.</source>
        <translation>點選含義即可更改。</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>New Piece</source>
        <translation>新元素</translation>
    </message>
    <message>
        <source>Change Meaning</source>
        <translation>更改含義</translation>
    </message>
    <message>
        <source>Confirm the Guesses</source>
        <translation>確認猜測</translation>
    </message>
    <message>
        <source>There is no answer yet: %1. Click “No meaning” to give each such row one.</source>
        <translation>暫無答案：%1。請按一下「無含義」，為這些行指定含義。</translation>
    </message>
    <message>
        <source>The file does not say what the tinted rows mean. Click a meaning to change it.</source>
        <translation>檔案沒有說明著色各行的含義。按一下含義即可更改。</translation>
    </message>
    <message>
        <source>Meanings can be changed only while the level has the file&apos;s size.</source>
        <translation>只有關卡與檔案大小相同時才能更改含義。</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::MovesPanel</name>
    <message>
        <source>Other…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>Draw a pattern, or set costs, runs and moves between floors</source>
        <translation>畫出走法，或設定代價、連走和上下樓層</translation>
    </message>
    <message>
        <source>The hero faces the way of his latest move. All of his moves must be orthogonal.</source>
        <translation>英雄面朝最近一次移動的方向。他的所有走法都必須是上下左右。</translation>
    </message>
    <message>
        <source>Straight on</source>
        <translation>直行</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>掉頭</translation>
    </message>
    <message>
        <source>A quarter turn takes:</source>
        <translation>轉 90 度需要：</translation>
    </message>
    <message>
        <source>Change Turns</source>
        <translation>修改轉向</translation>
    </message>
    <message>
        <source>He may go:</source>
        <translation>他可以：</translation>
    </message>
    <message>
        <source>Facing at the start:</source>
        <translation>起點朝向：</translation>
    </message>
    <message>
        <source>Facing at the goal:</source>
        <translation>終點朝向：</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Change Facing</source>
        <translation>修改朝向</translation>
    </message>
    <message>
        <source>Change Moves</source>
        <translation>修改走法</translation>
    </message>
    <message>
        <source>Moves:</source>
        <translation>走法：</translation>
    </message>
    <message>
        <source>The hero has a facing</source>
        <translation>英雄有朝向</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::NewProblemDialog</name>
    <message>
        <source>Sample input</source>
        <translation>樣例輸入</translation>
    </message>
    <message>
        <source>Sample output</source>
        <translation>樣例輸出</translation>
    </message>
    <message>
        <source>New Problem</source>
        <translation>新建題目</translation>
    </message>
    <message>
        <source>Save and Open…</source>
        <translation>儲存並開啟…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>標題</translation>
    </message>
    <message>
        <source>Title: the judge and the number</source>
        <translation>標題：評測站和題號</translation>
    </message>
    <message>
        <source>Paste the problem&apos;s sample on the left.
Its numbers and symbols will be listed here.</source>
        <translation>請把題目的樣例貼上到左邊。
其中的數字和符號會列在這裡。</translation>
    </message>
    <message>
        <source>No cases are found in this. Each needs a line of numbers that gives its size, and then its rows.</source>
        <translation>沒有找到資料。每組資料需要一行給出大小的數字，然後是地圖各列。</translation>
    </message>
    <message>
        <source>This gives the sample&apos;s output.</source>
        <translation>與樣例輸出一致。</translation>
    </message>
    <message>
        <source>This gives: %1</source>
        <translation>得到：%1</translation>
    </message>
    <message>
        <source>This does not give the sample&apos;s output, but: %1</source>
        <translation>與樣例輸出不一致，得到的是：%1</translation>
    </message>
    <message>
        <source>Save the Problem File</source>
        <translation>儲存題目檔案</translation>
    </message>
    <message>
        <source>Problem files</source>
        <translation>題目檔案</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>可能的解讀</translation>
    </message>
    <message>
        <source>Reading the sample…</source>
        <translation>正在解讀樣例…</translation>
    </message>
    <message>
        <source>A sample may have at most %L1 characters.</source>
        <translation>樣例最多可有 %L1 個字元。</translation>
    </message>
    <message>
        <source>These guesses give the sample&apos;s output. Choose the one that the statement describes.</source>
        <translation>以下猜測都能得到樣例輸出。請選擇與題面相符的一個。</translation>
    </message>
    <message>
        <source>This is a first guess. Paste the sample&apos;s output for better ones.</source>
        <translation>這只是初步猜測。貼上樣例輸出可得到更好的猜測。</translation>
    </message>
    <message>
        <source>No guess gives the sample&apos;s output. Correct this one below.</source>
        <translation>沒有哪個猜測能得到樣例輸出。請在下面修正這一個。</translation>
    </message>
    <message>
        <source>The sample breaks a range or a promise: %1</source>
        <translation>樣例不符合某個範圍或保證：%1</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::PackageDialog</name>
    <message>
        <source>Seed</source>
        <translation>種子</translation>
    </message>
    <message>
        <source>Export Package</source>
        <translation>匯出題目包</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>不加入</translation>
    </message>
    <message>
        <source>Add as samples</source>
        <translation>作為樣例加入</translation>
    </message>
    <message>
        <source>Add as secret tests</source>
        <translation>作為測試點加入</translation>
    </message>
    <message>
        <source>The one shown as the sample, the rest as secret tests</source>
        <translation>當前這組作為樣例，其餘作為測試點</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>匯出…</translation>
    </message>
    <message>
        <source>&amp;Problem:</source>
        <translation>題目(&amp;P)：</translation>
    </message>
    <message>
        <source>&amp;Judge:</source>
        <translation>評測系統(&amp;J)：</translation>
    </message>
    <message>
        <source>S&amp;tatement:</source>
        <translation>題面(&amp;T)：</translation>
    </message>
    <message>
        <source>This file&apos;s c&amp;ases:</source>
        <translation>此檔案的資料(&amp;A)：</translation>
    </message>
    <message>
        <source>S&amp;eed:</source>
        <translation>種子(&amp;E)：</translation>
    </message>
    <message>
        <source>The package holds tests on which every known mistake fails, and as far as the judge takes them, a checker, a validator, solutions and a draft statement.</source>
        <translation>題目包含有能卡掉所有已知錯誤的測試點；只要評測系統支援，還包括校驗器、輸入驗證器、解法和題面草稿。</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>題目包</translation>
    </message>
    <message>
        <source>Written to %1.</source>
        <translation>已寫入 %1。</translation>
    </message>
    <message>
        <source>No package was made: %1.</source>
        <translation>未能生成題目包：%1。</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>正在產生…</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::PalettePanel</name>
    <message>
        <source>&amp;Palette</source>
        <translation>元素(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Add Piece</source>
        <translation>新增元素(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Edit Piece…</source>
        <translation>編輯元素(&amp;E)…</translation>
    </message>
    <message>
        <source>Add Piece</source>
        <translation>新增元素</translation>
    </message>
    <message>
        <source>Edit Piece</source>
        <translation>編輯元素</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove Piece</source>
        <translation>移除元素</translation>
    </message>
    <message>
        <source>This piece stands on the map, and will be removed there too.</source>
        <translation>地圖上有這個元素，它們也會被移除。</translation>
    </message>
    <message>
        <source>%1 will need no key any more, and so become %2.</source>
        <translation>%1 將不再需要鑰匙，從而變成%2。</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>移除 %1？</translation>
    </message>
    <message>
        <source>Change %1?</source>
        <translation>更改 %1？</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Only a tower can walk a beat, so this piece&apos;s guards will be removed.</source>
        <translation>只有防禦塔才能巡邏，所以這種元素的守衛將被刪除。</translation>
    </message>
    <message>
        <source>%1 will have no switch any more, and so become %2.</source>
        <translation>%1 將不再有開關，因此會變成 %2。</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>元素</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::PieceDetails</name>
    <message>
        <source>Edit Piece</source>
        <translation>編輯元素</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::Presentation</name>
    <message>
        <source>Pre&amp;sentation</source>
        <translation>演示模式(&amp;S)</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::Problems</name>
    <message>
        <source>The check failed: %1</source>
        <translation>檢查失敗：%1</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Everything fits %1.</source>
        <translation>全部符合 %1。</translation>
    </message>
    <message>
        <source>What does not fit %1:</source>
        <translation>不符合 %1 之處：</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::ProgramField</name>
    <message>
        <source>Your program</source>
        <translation>你的程式</translation>
    </message>
    <message>
        <source>Choose a Program…</source>
        <translation>選擇程式…</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::Proposals</name>
    <message>
        <source>Tune</source>
        <translation>調整</translation>
    </message>
    <message>
        <source>Tuning failed: %1</source>
        <translation>調整失敗：%1</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::Recovery</name>
    <message>
        <source>the folder %1 cannot be written</source>
        <translation>無法寫入資料夾 %1</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::RemovalListModel</name>
    <message>
        <source>clear it</source>
        <translation>清除</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::ResultPanel</name>
    <message>
        <source>Pieces on the way</source>
        <translation>沿途的元素</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::RulesPanel</name>
    <message>
        <source>Safest</source>
        <translation>最安全</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>最快</translation>
    </message>
    <message>
        <source>Damage cap:</source>
        <translation>傷害上限：</translation>
    </message>
    <message>
        <source>Change Damage Rule</source>
        <translation>修改傷害規則</translation>
    </message>
    <message>
        <source>Change Objective</source>
        <translation>修改目標</translation>
    </message>
    <message>
        <source>Change Damage Cap</source>
        <translation>修改傷害上限</translation>
    </message>
    <message>
        <source>Towers hurt:</source>
        <translation>傷害方式：</translation>
    </message>
    <message>
        <source>Best route:</source>
        <translation>最佳路線：</translation>
    </message>
    <message>
        <source>Time limit:</source>
        <translation>時限：</translation>
    </message>
    <message>
        <source>Change Time Limit</source>
        <translation>更改時限</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>不超過</translation>
    </message>
    <message>
        <source>below</source>
        <translation>小於</translation>
    </message>
    <message>
        <source>Kind of time limit</source>
        <translation>時限類型</translation>
    </message>
    <message>
        <source>Gauge:</source>
        <translation>能量：</translation>
    </message>
    <message>
        <source>Change Gauge</source>
        <translation>更改能量</translation>
    </message>
    <message>
        <source>Extra seconds:</source>
        <translation>附加秒數：</translation>
    </message>
    <message>
        <source>Change Extra Seconds</source>
        <translation>更改附加秒數</translation>
    </message>
    <message>
        <source>Added to the answer, such as the step out of the building</source>
        <translation>加到答案上，例如走出建築的那一步</translation>
    </message>
    <message>
        <source>The start&apos;s own cost counts</source>
        <translation>計入起點本身的代價</translation>
    </message>
    <message>
        <source>Change Rules</source>
        <translation>更改規則</translation>
    </message>
    <message>
        <source>The border is a goal</source>
        <translation>邊界是終點</translation>
    </message>
    <message>
        <source>Restore the Judge&apos;s Rules</source>
        <translation>恢復題目的規則</translation>
    </message>
    <message>
        <source>Change Number</source>
        <translation>更改數字</translation>
    </message>
    <message>
        <source>Restore the Default Rules</source>
        <translation>恢復預設規則</translation>
    </message>
    <message>
        <source>How many draining cells and moves it allows between refills</source>
        <translation>兩次補充之間可以經過多少個消耗能量的格子或走法</translation>
    </message>
    <message>
        <source>The start may be a wall</source>
        <translation>起點可以是牆</translation>
    </message>
    <message>
        <source>The answer counts:</source>
        <translation>答案統計：</translation>
    </message>
    <message>
        <source>The hero may wait</source>
        <translation>英雄可以等待</translation>
    </message>
    <message>
        <source>Walls to break:</source>
        <translation>可破牆數：</translation>
    </message>
    <message>
        <source>Obstacles in a row:</source>
        <translation>可連續穿越障礙數：</translation>
    </message>
    <message>
        <source>Jumps:</source>
        <translation>跳躍次數：</translation>
    </message>
    <message>
        <source>Steps in hand:</source>
        <translation>可用步數：</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::Scrubber</name>
    <message>
        <source>Nothing to play</source>
        <translation>沒有可播放的內容</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>時間軸</translation>
    </message>
    <message>
        <source>The rules add %1 to the walk.</source>
        <translation>規則在行走之外另加 %1。</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::SearchPanel</name>
    <message>
        <source>Go to the First Wrong Label</source>
        <translation>跳到第一個錯誤的標號</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜尋</translation>
    </message>
    <message>
        <source>Beside it</source>
        <translation>並排顯示</translation>
    </message>
    <message>
        <source>Have it print “@visit ROW COLUMN LABEL” to standard error for each cell that it takes out of its queue.</source>
        <translation>讓程式每取出一個格子，就向標準錯誤輸出一行「@visit 行 列 標號」。</translation>
    </message>
    <message>
        <source>Copy That Line</source>
        <translation>複製這行程式碼</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>執行</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>佇列</translation>
    </message>
    <message>
        <source>A search is followed for at most %L1 steps, and this one goes on.</source>
        <translation>搜尋最多顯示 %L1 步，而這次搜尋還沒有結束。</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>還有 %L1 個</translation>
    </message>
    <message>
        <source>%1: the queue, next first</source>
        <translation>%1：佇列（隊首在前）</translation>
    </message>
    <message>
        <source>Copy a Line That Traces My Search</source>
        <translation>複製用於跟蹤搜尋的程式碼</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::SearchShow</name>
    <message>
        <source>Running…</source>
        <translation>正在執行…</translation>
    </message>
    <message>
        <source>Choose a program first.</source>
        <translation>請先選擇一個程式。</translation>
    </message>
    <message>
        <source>Choose your program&apos;s problem in the list above the map.</source>
        <translation>請在地圖上方的列表裡選擇程式對應的題目。</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::Sharing</name>
    <message>
        <source>Share Pieces and Rules</source>
        <translation>共用元素和規則</translation>
    </message>
    <message>
        <source>Share This Level&apos;s Values</source>
        <translation>共用本關的設定</translation>
    </message>
    <message>
        <source>Use the Shared Values</source>
        <translation>改用共用的設定</translation>
    </message>
    <message>
        <source>Nothing was added: %1.</source>
        <translation>未新增任何內容：%1。</translation>
    </message>
    <message>
        <source>Nothing was changed: a level would have too many keys, switches or kinds of tower.</source>
        <translation>未做任何更改：否則某個關卡的鑰匙、開關或防禦塔種類會過多。</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::SharingButton</name>
    <message>
        <source>&amp;Sharing</source>
        <translation>共用(&amp;S)</translation>
    </message>
    <message>
        <source>Edit Pieces and Rules for &amp;All Levels</source>
        <translation>為所有關卡編輯元素和規則(&amp;A)</translation>
    </message>
    <message>
        <source>Edit Them for &amp;This Level Only</source>
        <translation>僅為本關編輯(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Share This Level&apos;s Own (•) with All</source>
        <translation>把本關獨有的設定（•）給所有關卡共用(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Give Up This Level&apos;s Own (•)</source>
        <translation>放棄本關獨有的設定（•）(&amp;G)</translation>
    </message>
    <message>
        <source>A piece or rule with • is this level&apos;s own, and changes only here.</source>
        <translation>帶 • 的元素或規則為本關獨有，修改隻影響本關。</translation>
    </message>
    <message>
        <source>Editing for all levels</source>
        <translation>正在為所有關卡編輯</translation>
    </message>
    <message>
        <source>Editing for this level</source>
        <translation>正在僅為本關編輯</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::Stage</name>
    <message>
        <source>Press Run in the Search tab.</source>
        <translation>請在「搜尋」頁裡點選「執行」。</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::StartPage</name>
    <message>
        <source>Draw a map</source>
        <translation>畫一張地圖</translation>
    </message>
    <message>
        <source>The best route follows every stroke. Try it on the example, or begin afresh.</source>
        <translation>每畫一筆，最優路線隨即更新。可以在示例上試試，也可以從頭開始。</translation>
    </message>
    <message>
        <source>New Map…</source>
        <translation>新建地圖…</translation>
    </message>
    <message>
        <source>Solve a judge&apos;s input</source>
        <translation>求解題目的輸入</translation>
    </message>
    <message>
        <source>See the route and the exact output for a sample or a test file.</source>
        <translation>檢視樣例或測試資料的路線和標準輸出。</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開啟…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
    <message>
        <source>Test my program</source>
        <translation>對拍我的程式</translation>
    </message>
    <message>
        <source>Choose a Program…</source>
        <translation>選擇程式…</translation>
    </message>
    <message>
        <source>%1 finds any command by its name.</source>
        <translation>按 %1 可按名稱查詢任何命令。</translation>
    </message>
    <message>
        <source>Find a small map on which your solution goes wrong, and see why.</source>
        <translation>對拍：找出一張讓你的程式出錯的小地圖，並說明原因。</translation>
    </message>
    <message>
        <source>Check a game&apos;s level</source>
        <translation>檢查遊戲關卡</translation>
    </message>
    <message>
        <source>Open a map from the Tiled editor, and see how hard it is and where a player can get stuck.</source>
        <translation>開啟 Tiled 編輯器的地圖，看看它有多難，玩家會在哪裡卡住。</translation>
    </message>
    <message>
        <source>Open a Tiled Map…</source>
        <translation>開啟 Tiled 地圖…</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::StatusBar</name>
    <message>
        <source>%1 selected</source>
        <translation>已選 %1</translation>
    </message>
    <message>
        <source>%1 px a cell</source>
        <translation>每格 %1 像素</translation>
    </message>
    <message>
        <source>solved in %1 ms</source>
        <translation>求解用時 %1 毫秒</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::TargetFields</name>
    <message>
        <source>Damage</source>
        <translation>傷害</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒數</translation>
    </message>
    <message>
        <source>%1, at least</source>
        <translation>%1下限</translation>
    </message>
    <message>
        <source>%1, at most</source>
        <translation>%1上限</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::TesterPanel</name>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在執行…</translation>
    </message>
    <message>
        <source>Find a &amp;Bug</source>
        <translation>查詢錯誤(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Run on This File</source>
        <translation>用此檔案執行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Paste Output</source>
        <translation>貼上輸出(&amp;P)</translation>
    </message>
    <message>
        <source>Choose a program first.</source>
        <translation>請先選擇一個程式。</translation>
    </message>
    <message>
        <source>Run again whenever it is saved</source>
        <translation>每次儲存後重新執行</translation>
    </message>
    <message>
        <source>Choose a source in C, C++, Java or Python, or an executable. It runs with your own rights.</source>
        <translation>請選擇 C、C++、Java 或 Python 原始檔，或可執行檔案。它會以你的許可權執行。</translation>
    </message>
    <message>
        <source>Li&amp;mits and Reference…</source>
        <translation>限制與標程(&amp;M)…</translation>
    </message>
    <message>
        <source>Limits…</source>
        <translation>限制…</translation>
    </message>
    <message>
        <source>The failing input has a window of its own.</source>
        <translation>出錯的輸入已在另一個視窗開啟。</translation>
    </message>
    <message>
        <source>Test It for %1</source>
        <translation>按 %1 測試</translation>
    </message>
    <message>
        <source>Play Both Searches</source>
        <translation>播放兩個搜尋</translation>
    </message>
    <message>
        <source>Test It for That Problem</source>
        <translation>按那道題測試</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::TimelinePanel</name>
    <message>
        <source>To the &amp;Beginning</source>
        <translation>回到開頭(&amp;B)</translation>
    </message>
    <message>
        <source>Step Bac&amp;k</source>
        <translation>後退一秒(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>播放或暫停(&amp;P)</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>前進一秒(&amp;F)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>%1 of %2 damage</source>
        <translation>傷害 %1/%2</translation>
    </message>
    <message>
        <source>step %L1 of %L2</source>
        <translation>第 %L1 步，共 %L2 步</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::TokenListModel</name>
    <message>
        <source>Tile</source>
        <translation>圖塊</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>符號</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>數量</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>含義</translation>
    </message>
    <message>
        <source>No meaning</source>
        <translation>無含義</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1？</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::TraitFields</name>
    <message>
        <source>It attacks the cells within a range</source>
        <translation>它攻擊射程內的格子</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::TunePanel</name>
    <message>
        <source>Seed</source>
        <translation>種子</translation>
    </message>
    <message>
        <source>The same seed gives the same proposals</source>
        <translation>種子相同則方案相同</translation>
    </message>
    <message>
        <source>Propose Changes</source>
        <translation>提出方案</translation>
    </message>
    <message>
        <source>Proposals</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>採用</translation>
    </message>
    <message>
        <source>Seed:</source>
        <translation>種子：</translation>
    </message>
    <message>
        <source>The best route should have</source>
        <translation>最優路線的目標</translation>
    </message>
    <message>
        <source>Give a range of damage, of seconds or of both first.</source>
        <translation>請先給出傷害或秒數的範圍。</translation>
    </message>
    <message>
        <source>The level meets these targets already.</source>
        <translation>關卡已經達到這些目標。</translation>
    </message>
    <message>
        <source>The map shows the chosen proposal and its route.</source>
        <translation>地圖上顯示的是所選方案及其路線。</translation>
    </message>
    <message>
        <source>Only towers and monsters will change. Select an area to keep the changes within it.</source>
        <translation>只會改動防禦塔和怪物。選擇一個區域可以把改動限制在其中。</translation>
    </message>
    <message>
        <source>Only towers and monsters will change, within the selection of %1.</source>
        <translation>只會改動 %1 選區內的防禦塔和怪物。</translation>
    </message>
    <message>
        <source>%1, after %2</source>
        <translation>%1，共 %2</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::Walk</name>
    <message>
        <source>Put the start on a free cell first.</source>
        <translation>請先把起點放在可通行的格子上。</translation>
    </message>
    <message>
        <source>Goal reached: %1.</source>
        <translation>到達終點：%1。</translation>
    </message>
    <message>
        <source>That is over the cap of %1.</source>
        <translation>這超過了上限 %1。</translation>
    </message>
    <message>
        <source>That is optimal.</source>
        <translation>這就是最佳解。</translation>
    </message>
    <message>
        <source>The optimum, dotted, is %1, so yours is %2.</source>
        <translation>最佳解（虛線）為 %1，你的路線相差：%2。</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>Your walk: %1.</source>
        <translation>你的路線：%1。</translation>
    </message>
    <message>
        <source>No way: %1.</source>
        <translation>此路不通：%1。</translation>
    </message>
    <message>
        <source>Enter, or a click on another portal of this kind, jumps there.</source>
        <translation>按回車或點選另一個同類傳送門即可跳過去。</translation>
    </message>
    <message>
        <source>Enter, or a click on another start, begins there.</source>
        <translation>按回車或點選另一個起點即可從那裡出發。</translation>
    </message>
    <message>
        <source>Arrow keys move, Backspace steps back, Esc ends.</source>
        <translation>方向鍵移動，退格鍵後退，Esc 結束。</translation>
    </message>
    <message>
        <source>That is past the time limit.</source>
        <translation>已超過時限。</translation>
    </message>
    <message>
        <source>Enter moves to the framed cell.</source>
        <translation>按 Enter 走到框出的格子。</translation>
    </message>
    <message>
        <source>Enter turns the way that the goal asks for.</source>
        <translation>按 Enter 轉到終點要求的朝向。</translation>
    </message>
    <message>
        <source>Click a dot, or aim with Shift and the arrow keys. Backspace steps back, Esc ends.</source>
        <translation>點選圓點，或用 Shift 加方向鍵瞄準。Backspace 後退一步，Esc 結束。</translation>
    </message>
    <message>
        <source>Alt+Up and Alt+Down change floors.</source>
        <translation>Alt+Up 和 Alt+Down 切換樓層。</translation>
    </message>
    <message>
        <source>Enter makes the last step by another move.</source>
        <translation>按 Enter 改用另一種走法完成上一步。</translation>
    </message>
    <message>
        <source>The level cannot be played: %1.</source>
        <translation>該關卡無法遊玩：%1。</translation>
    </message>
    <message>
        <source>Space waits.</source>
        <translation>空格鍵等待。</translation>
    </message>
    <message>
        <source>Soft-lock: %1. Backspace takes that move back.</source>
        <translation>卡關了：%1。按 Backspace 撤回這一步。</translation>
    </message>
    <message>
        <source>Soft-locked since an earlier move: %1. Backspace steps back.</source>
        <translation>之前的一步已經卡關：%1。按 Backspace 後退。</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::WhatIfPanel</name>
    <message>
        <source>Pieces that matter</source>
        <translation>有影響的元素</translation>
    </message>
    <message>
        <source>No route. Clearing %1 would open one, and no fewer will.</source>
        <translation>無路可達。至少要清除 %1才能打通。</translation>
    </message>
    <message>
        <source>Pieces that matter: %1 of %2.</source>
        <translation>有影響的元素：%1 個，共 %2 個。</translation>
    </message>
    <message>
        <source>The search failed: %1</source>
        <translation>搜尋失敗：%1</translation>
    </message>
    <message>
        <source>How would the answer change without each piece?</source>
        <translation>去掉各個元素後，答案會如何變化？</translation>
    </message>
    <message>
        <source>Pieces known to matter: %1.</source>
        <translation>已知有影響的元素：%1 個。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜尋…</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::Worker</name>
    <message>
        <source>there is not enough memory</source>
        <translation>記憶體不足</translation>
    </message>
    <message>
        <source>an unknown error</source>
        <translation>未知錯誤</translation>
    </message>
</context>
</TS>
