<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>StatementWriter</name>
    <message>
        <source>Description</source>
        <translation>题目描述</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入格式</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出格式</translation>
    </message>
    <message>
        <source>Sample input %1</source>
        <translation>样例输入 %1</translation>
    </message>
    <message>
        <source>Sample output %1</source>
        <translation>样例输出 %1</translation>
    </message>
    <message>
        <source>The first map of sample 1, with a best route if it has one.</source>
        <translation>样例 1 的第一张地图；若有路线，图中画出了一条最优路线。</translation>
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
        <translation>英雄在一张方格地图上行走。每一步他向上、下、左、右之一走到地图中相邻的格子。除非格子另有说明，一步需要 1 秒。格子有以下几种：</translation>
    </message>
    <message>
        <source>%1, in that order</source>
        <translation>%1（依次对应）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Towers with the same symbol are one kind. The hero takes a kind&apos;s damage the first time he enters a cell that it covers, and never again.</source>
        <translation>符号相同的防御塔属于同一种。英雄第一次进入某种防御塔覆盖的格子时受到它的伤害，此后不再受到这种伤害。</translation>
    </message>
    <message>
        <source>At the end of every second, the hero takes the damage of each tower that covers the cell that he is on or is entering.</source>
        <translation>每秒结束时，覆盖英雄所在或正在进入的格子的每座防御塔都对他造成伤害。</translation>
    </message>
    <message>
        <source>Find a route. It need not be the best.</source>
        <translation>请找出一条路线，不必是最优的。</translation>
    </message>
    <message>
        <source>Find out whether there is a route.</source>
        <translation>请判断是否存在路线。</translation>
    </message>
    <message>
        <source>Find a route with the least time.</source>
        <translation>请找出用时最少的路线。</translation>
    </message>
    <message>
        <source>Find a route with the least time, and among those, the least damage.</source>
        <translation>请找出用时最少的路线；用时相同时，伤害要最少。</translation>
    </message>
    <message>
        <source>Find a route with the least damage.</source>
        <translation>请找出伤害最少的路线。</translation>
    </message>
    <message>
        <source>Find a route with the least damage, and among those, the least time.</source>
        <translation>请找出伤害最少的路线；伤害相同时，用时要最少。</translation>
    </message>
    <message>
        <source>The top left cell is a start too.</source>
        <translation>左上角的格子也是起点。</translation>
    </message>
    <message>
        <source>The start is the top left cell.</source>
        <translation>起点是左上角的格子。</translation>
    </message>
    <message>
        <source>The bottom right cell is a goal too.</source>
        <translation>右下角的格子也是终点。</translation>
    </message>
    <message>
        <source>The goal is the bottom right cell.</source>
        <translation>终点是右下角的格子。</translation>
    </message>
    <message>
        <source>Every cell on the edge of the map is a goal.</source>
        <translation>地图边缘的每个格子都是终点。</translation>
    </message>
    <message>
        <source>A route begins on any start that the hero likes, and that cell has no effect on him.</source>
        <translation>路线可以从任意一个起点开始，出发的格子对英雄没有任何效果。</translation>
    </message>
    <message>
        <source>A route begins on the start, which has no effect on the hero.</source>
        <translation>路线从起点开始，起点对英雄没有任何效果。</translation>
    </message>
    <message>
        <source>It ends on a goal.</source>
        <translation>路线在某个终点结束。</translation>
    </message>
    <message>
        <source>It ends as soon as he is on a goal.</source>
        <translation>他一到达终点，路线就结束。</translation>
    </message>
    <message>
        <source>Its time is that of its steps, plus what entering the start would take.</source>
        <translation>路线的用时是各步的用时，再加上进入起点所需的时间。</translation>
    </message>
    <message>
        <source>Its time is the number of seconds until then.</source>
        <translation>路线的用时是到那时为止的秒数。</translation>
    </message>
    <message>
        <source>To that time, %1 s is added for getting out.</source>
        <translation>离开地图还要另加 %1 秒。</translation>
    </message>
    <message>
        <source>Its time must be less than %1.</source>
        <translation>用时必须小于 %1。</translation>
    </message>
    <message>
        <source>Its time must be at most %1.</source>
        <translation>用时不能超过 %1。</translation>
    </message>
    <message>
        <source>Its damage must be at most %1.</source>
        <translation>伤害不能超过 %1。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The first line holds the number of cases.</source>
        <translation>第一行是数据组数。</translation>
    </message>
    <message>
        <source>Cases follow one another to the end of the input.</source>
        <translation>输入包含多组数据，直到文件结束。</translation>
    </message>
    <message>
        <source>Cases follow one another until the line %1.</source>
        <translation>输入包含多组数据，以一行 %1 结束。</translation>
    </message>
    <message>
        <source>There are at most %1.</source>
        <translation>至多有 %1 组。</translation>
    </message>
    <message>
        <source>Blank lines may stand before a case.</source>
        <translation>每组数据之前可能有空行。</translation>
    </message>
    <message>
        <source>Blank lines part them.</source>
        <translation>各组之间以空行分隔。</translation>
    </message>
    <message>
        <source>The input consists of:</source>
        <translation>输入依次为：</translation>
    </message>
    <message>
        <source>Each case consists of:</source>
        <translation>每组数据依次为：</translation>
    </message>
    <message>
        <source>The map: %1 lines of %2 symbols each, parted by spaces.</source>
        <translation>地图：%1 行，每行 %2 个符号，以空格分隔。</translation>
    </message>
    <message>
        <source>The map: %1 lines of %2 characters each.</source>
        <translation>地图：%1 行，每行 %2 个字符。</translation>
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
        <translation>每张地图恰有 %1 个 %2。</translation>
    </message>
    <message>
        <source>A map has %1 to %2 of %3.</source>
        <translation>每张地图有 %1 到 %2 个 %3。</translation>
    </message>
    <message>
        <source>A map has %1 or more of %2.</source>
        <translation>每张地图至少有 %1 个 %2。</translation>
    </message>
    <message>
        <source>Each of %1 occurs twice or not at all.</source>
        <translation>%1 中的每个符号要么恰好出现两次，要么不出现。</translation>
    </message>
    <message>
        <source>The start&apos;s cell can only be %1.</source>
        <translation>起点的格子只能是 %1。</translation>
    </message>
    <message>
        <source>The goal&apos;s cell can only be %1.</source>
        <translation>终点的格子只能是 %1。</translation>
    </message>
    <message>
        <source>Apart from the goal, the edge of the map is all %1.</source>
        <translation>除终点外，地图的边缘都是 %1。</translation>
    </message>
    <message>
        <source>There is always a route.</source>
        <translation>保证存在路线。</translation>
    </message>
    <message>
        <source>An empty line.</source>
        <translation>一个空行。</translation>
    </message>
    <message>
        <source>For each step, a line %1.</source>
        <translation>每走一步，输出一行 %1。</translation>
    </message>
    <message>
        <source>The throw of a portal has such a line too.</source>
        <translation>强制传送也输出这样一行。</translation>
    </message>
    <message>
        <source>After it, for each second of a fight there, a line %1.</source>
        <translation>随后，在该格每战斗一秒，输出一行 %1。</translation>
    </message>
    <message>
        <source>For each case, print:</source>
        <translation>对每组数据，输出：</translation>
    </message>
    <message>
        <source>Print:</source>
        <translation>输出：</translation>
    </message>
    <message>
        <source>For each case that has a route, print:</source>
        <translation>对每组存在路线的数据，输出：</translation>
    </message>
    <message>
        <source>If there is a route, print:</source>
        <translation>若存在路线，输出：</translation>
    </message>
    <message>
        <source>Otherwise print:</source>
        <translation>否则输出：</translation>
    </message>
    <message>
        <source>Cases count from 1.</source>
        <translation>数据组从 1 开始编号。</translation>
    </message>
    <message>
        <source>%1 has a letter for each step: %2 for left, right, up and down.</source>
        <translation>%1 中每步一个字母：%2 分别表示左、右、上、下。</translation>
    </message>
    <message>
        <source>Rows and columns count from 0 at the top left, and %1 is the second at whose end the step or that part of the fight is over.</source>
        <translation>行和列从左上角的 0 开始编号；%1 表示这一步或这一秒的战斗在第几秒末完成。</translation>
    </message>
    <message>
        <source>If several routes will do, print any of them.</source>
        <translation>若有多条符合要求的路线，输出任意一条。</translation>
    </message>
    <message>
        <source>Find a route with at most as many steps as the map has cells. It need not be the best.</source>
        <translation>请找出一条步数不超过地图格子数的路线，不必是最优的。</translation>
    </message>
    <message>
        <source>The goal is on the edge.</source>
        <translation>终点在地图边缘。</translation>
    </message>
    <message>
        <source>When it is full, the gauge holds %1.</source>
        <translation>能量上限是 %1。</translation>
    </message>
    <message>
        <source>A hero moves on a map of square cells, and never leaves it.</source>
        <translation>英雄在由方格组成的地图上移动，不能走出地图。</translation>
    </message>
    <message>
        <source>Entering a cell takes 1 second, unless the cell says otherwise. These are the cells:</source>
        <translation>除非格子另有说明，进入一格需要 1 秒。格子有以下几种：</translation>
    </message>
    <message>
        <source>He may start on a cell that is blocked.</source>
        <translation>起点可以是不能进入的格子。</translation>
    </message>
    <message>
        <source>The start is on the first floor.</source>
        <translation>起点在第一层。</translation>
    </message>
    <message>
        <source>The goal is on the last floor.</source>
        <translation>终点在最后一层。</translation>
    </message>
    <message>
        <source>His first move needs no turn, and may go any way.</source>
        <translation>第一步不需要转向，可以朝任意方向。</translation>
    </message>
    <message>
        <source>At the start he faces %1.</source>
        <translation>出发时他面朝 %1。</translation>
    </message>
    <message>
        <source>The goal&apos;s facing is %1.</source>
        <translation>终点要求的朝向是 %1。</translation>
    </message>
    <message>
        <source>The goal counts only while he faces its way, and he may turn on it.</source>
        <translation>只有朝向符合终点的要求才算到达，他可以在终点上转向。</translation>
    </message>
    <message>
        <source>row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>层</translation>
    </message>
    <message>
        <source>the start&apos;s %1 and %2, counted from %3</source>
        <translation>起点的%1和%2，从 %3 开始编号</translation>
    </message>
    <message>
        <source>the goal&apos;s %1 and %2, counted from %3</source>
        <translation>终点的%1和%2，从 %3 开始编号</translation>
    </message>
    <message>
        <source>the hero&apos;s facing at the start (%1)</source>
        <translation>英雄出发时的朝向（%1）</translation>
    </message>
    <message>
        <source>the goal&apos;s facing (%1)</source>
        <translation>终点要求的朝向（%1）</translation>
    </message>
    <message>
        <source>That is one floor, and %1 floors follow one another.</source>
        <translation>以上是一层，%1 层依次给出。</translation>
    </message>
    <message>
        <source>The map has %1 rows and %2 columns, and all of its cells are alike.</source>
        <translation>地图有 %1 行 %2 列，所有格子都相同。</translation>
    </message>
    <message>
        <source>The first of the two in reading order is the start, and the other is the goal.</source>
        <translation>按阅读顺序，两者中先出现的是起点，另一个是终点。</translation>
    </message>
    <message>
        <source>The start is the first cell.</source>
        <translation>起点是第一个格子。</translation>
    </message>
    <message>
        <source>The start and the goal are different cells.</source>
        <translation>起点和终点是不同的格子。</translation>
    </message>
    <message>
        <source>Each step of a slide has such a line too.</source>
        <translation>滑行的每一步也各占这样一行。</translation>
    </message>
    <message>
        <source>The steps of a slide have no letters.</source>
        <translation>滑行的各步不输出字母。</translation>
    </message>
    <message>
        <source>The hero takes each single tower&apos;s damage the first time that it reaches him, and never again.</source>
        <translation>每一座塔第一次打到英雄时造成一次伤害，此后不再造成伤害。</translation>
    </message>
    <message>
        <source>The hero may wait: he then spends a second where he stands, and the cell does not act again.</source>
        <translation>英雄可以等待：他在原地停留一秒，所在的格子不会再次生效。</translation>
    </message>
    <message>
        <source>The hero cannot wait.</source>
        <translation>英雄不能等待。</translation>
    </message>
    <message>
        <source>It ends as soon as he has collected everything.</source>
        <translation>他一收集齐全部物品，路线就结束。</translation>
    </message>
    <message>
        <source>It ends as soon as he is on a goal with everything collected.</source>
        <translation>他收集齐全部物品并到达终点时，路线结束。</translation>
    </message>
    <message>
        <source>No deadly tower reaches the start or the goal.</source>
        <translation>起点和终点都不在致命防御塔的射程内。</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 到 %2 的整数</translation>
    </message>
    <message>
        <source>the file is past the limit of %1 MiB</source>
        <translation>文件超过 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>the output ends early</source>
        <translation>输出提前结束</translation>
    </message>
    <message>
        <source>a skipped fight: the monster at %1 has %2 HP left</source>
        <translation>跳过了战斗：%1 的怪物还剩 %2 点生命</translation>
    </message>
    <message>
        <source>the route ends at %1, not at the goal</source>
        <translation>路线止于 %1，没有到达终点</translation>
    </message>
    <message>
        <source>a wrong clock: second %1 where %2 is due</source>
        <translation>计时有误：写的是第 %1 秒，应为第 %2 秒</translation>
    </message>
    <message>
        <source>a jump: the hero is at %1, not at %2</source>
        <translation>发生跳跃：英雄在 %1，不在 %2</translation>
    </message>
    <message>
        <source>there is nothing left to fight at %1</source>
        <translation>%1 已没有可战斗的怪物</translation>
    </message>
    <message>
        <source>A tower hits only at exactly its range, not nearer too.</source>
        <translation>防御塔只攻击距离恰好等于射程的格子，漏掉了更近的格子。</translation>
    </message>
    <message>
        <source>Range is taken as a square, not as Manhattan distance.</source>
        <translation>把射程当成了正方形，而不是曼哈顿距离。</translation>
    </message>
    <message>
        <source>Walls stop attacks, which should pass through them.</source>
        <translation>墙挡住了攻击，其实攻击应能穿墙。</translation>
    </message>
    <message>
        <source>The hero takes damage on the start, where nothing should happen.</source>
        <translation>英雄在起点受到了伤害，其实起点不应发生任何事。</translation>
    </message>
    <message>
        <source>The hero takes no damage on the goal, which counts like any cell.</source>
        <translation>英雄在终点没有受到伤害，其实终点与其他格子一样结算。</translation>
    </message>
    <message>
        <source>Each tower hurts once, instead of each kind once.</source>
        <translation>每座塔各伤害一次，应为每种塔只伤害一次。</translation>
    </message>
    <message>
        <source>A kind hurts at every step, instead of only once.</source>
        <translation>同一种塔每步都造成伤害，应为只伤害一次。</translation>
    </message>
    <message>
        <source>Every tower hurts at every step, instead of each kind once.</source>
        <translation>每座塔每步都造成伤害，应为每种塔只伤害一次。</translation>
    </message>
    <message>
        <source>One best damage is kept for each cell, but which kinds were paid matters too.</source>
        <translation>每格只保留了一个最小伤害，但已受过哪几种伤害也有影响。</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>the jury&apos;s answer is wrong: %1</source>
        <translation>标准答案有误：%1</translation>
    </message>
    <message>
        <source>%1 (see --help)</source>
        <translation>%1（参见 --help）</translation>
    </message>
    <message>
        <source>--%1 is needed: %2</source>
        <translation>需要 --%1：%2</translation>
    </message>
    <message>
        <source>--%1 takes %2, not &apos;%3&apos;</source>
        <translation>--%1 应为 %2，而不是“%3”</translation>
    </message>
    <message>
        <source>too few arguments</source>
        <translation>参数太少</translation>
    </message>
    <message>
        <source>unexpected argument &apos;%1&apos;</source>
        <translation>多余的参数“%1”</translation>
    </message>
    <message>
        <source>a row and a column, such as 0,3</source>
        <translation>行号和列号，例如 0,3</translation>
    </message>
    <message>
        <source>%1 lies outside the %2 map</source>
        <translation>%1 在 %2 的地图之外</translation>
    </message>
    <message>
        <source>cannot be written as %1: %2</source>
        <translation>无法写成 %1：%2</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>--pack chooses its own cases, sizes and styles</source>
        <translation>--pack 会自己决定组数、尺寸和样式</translation>
    </message>
    <message>
        <source>rows and columns, such as 20x30</source>
        <translation>行数和列数，例如 20x30</translation>
    </message>
    <message>
        <source>unknown command &apos;%1&apos;</source>
        <translation>未知命令“%1”</translation>
    </message>
    <message>
        <source>case %1 has no goal; give one with --goal R,C</source>
        <translation>第 %1 组没有终点；请用 --goal R,C 指定</translation>
    </message>
    <message>
        <source>case %1 has no start; give one with --start R,C</source>
        <translation>第 %1 组没有起点；请用 --start R,C 指定</translation>
    </message>
    <message>
        <source>Case %1</source>
        <translation>第 %1 组</translation>
    </message>
    <message>
        <source>front (damage, seconds):</source>
        <translation>前沿（伤害，秒数）：</translation>
    </message>
    <message>
        <source>a number of seconds above 0</source>
        <translation>大于 0 的秒数</translation>
    </message>
    <message>
        <source>Input:</source>
        <translation>输入：</translation>
    </message>
    <message>
        <source>Expected:</source>
        <translation>期望输出：</translation>
    </message>
    <message>
        <source>Actual:</source>
        <translation>实际输出：</translation>
    </message>
    <message>
        <source>Standard error:</source>
        <translation>标准错误：</translation>
    </message>
    <message>
        <source>--export takes exactly one FILE</source>
        <translation>--export 只接受一个 FILE</translation>
    </message>
    <message>
        <source>a number above 0</source>
        <translation>大于 0 的数</translation>
    </message>
    <message>
        <source>a header, which a bare grid does not have</source>
        <translation>出现了尺寸行，但纯网格没有尺寸行</translation>
    </message>
    <message>
        <source>this is not a row, but more rows follow on line %1</source>
        <translation>这不是地图的一行，但第 %1 行起还有地图内容</translation>
    </message>
    <message>
        <source>no map in the file</source>
        <translation>文件中没有地图</translation>
    </message>
    <message>
        <source>Bare grid</source>
        <translation>纯网格</translation>
    </message>
    <message>
        <source>more text after the end of the document</source>
        <translation>文档结束后还有多余文本</translation>
    </message>
    <message>
        <source>expected %1</source>
        <translation>此处应为 %1</translation>
    </message>
    <message>
        <source>version %1 is newer than this Dunzou, which reads up to version %2</source>
        <translation>版本 %1 太新，此 Dunzou 最高只能读取版本 %2</translation>
    </message>
    <message>
        <source>case %1 has no &quot;rows&quot;</source>
        <translation>第 %1 组没有 &quot;rows&quot;</translation>
    </message>
    <message>
        <source>tower %1 is not defined in &quot;towers&quot;</source>
        <translation>防御塔 %1 未在 &quot;towers&quot; 中定义</translation>
    </message>
    <message>
        <source>%1 where %2 are expected</source>
        <translation>这里有 %1，应为 %2 格</translation>
    </message>
    <message>
        <source>%1 is not a cell; this format has %2</source>
        <translation>%1 不是格子符号；此格式可用 %2</translation>
    </message>
    <message>
        <source>[row, column]</source>
        <translation>[行, 列]</translation>
    </message>
    <message>
        <source>expected %1 or %2</source>
        <translation>此处应为 %1 或 %2</translation>
    </message>
    <message>
        <source>expected a tower letter from A to H</source>
        <translation>此处应为 A 到 H 的防御塔字母</translation>
    </message>
    <message>
        <source>Dunzou document</source>
        <translation>Dunzou 文档</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>这是一个文件夹</translation>
    </message>
    <message>
        <source>the folder %1 does not exist</source>
        <translation>文件夹 %1 不存在</translation>
    </message>
    <message>
        <source>case %1: %2</source>
        <translation>第 %1 组：%2</translation>
    </message>
    <message>
        <source>the judge&apos;s limit is %1 cases a file</source>
        <translation>题目限制每个文件最多 %1 组</translation>
    </message>
    <message>
        <source>the file is cut off; expected %1</source>
        <translation>文件被截断；此处应为 %1</translation>
    </message>
    <message>
        <source>the JSON is nested too deeply</source>
        <translation>JSON 嵌套过深</translation>
    </message>
    <message>
        <source>&apos;,&apos; or &apos;%1&apos;</source>
        <translation>“,”或“%1”</translation>
    </message>
    <message>
        <source>this key is given twice</source>
        <translation>此键出现了两次</translation>
    </message>
    <message>
        <source>too many keys in one object</source>
        <translation>一个对象中的键太多</translation>
    </message>
    <message>
        <source>text in double quotes</source>
        <translation>带双引号的文本</translation>
    </message>
    <message>
        <source>the text in quotes is not closed</source>
        <translation>引号没有闭合</translation>
    </message>
    <message>
        <source>a broken escape sequence</source>
        <translation>转义序列有误</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>一个值</translation>
    </message>
    <message>
        <source>%1 announced, %2 present</source>
        <translation>声明了 %1，实际有 %2 组</translation>
    </message>
    <message>
        <source>more cases than the limit of %1 a file</source>
        <translation>组数超过每个文件 %1 组的上限</translation>
    </message>
    <message>
        <source>a row outside any case: the header with its rows and columns is missing</source>
        <translation>这一行不属于任何一组：缺少写明行数和列数的尺寸行</translation>
    </message>
    <message>
        <source>a row outside any case: case %1 has a row too many, or the next header is missing</source>
        <translation>这一行不属于任何一组：第 %1 组多了一行，或下一组缺少尺寸行</translation>
    </message>
    <message>
        <source>there is no start</source>
        <translation>没有起点</translation>
    </message>
    <message>
        <source>there is no goal</source>
        <translation>没有终点</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 处</translation>
    </message>
    <message>
        <source>the format cannot hold the damage cap (max_damage) of %1</source>
        <translation>此格式无法保存伤害上限（max_damage）%1</translation>
    </message>
    <message>
        <source>the format cannot hold the custom tower kind %1</source>
        <translation>此格式无法保存自定义的防御塔种类 %1</translation>
    </message>
    <message>
        <source>the format does not keep the map&apos;s name</source>
        <translation>此格式不保存地图名称</translation>
    </message>
    <message>
        <source>the start at %1 must stand on floor</source>
        <translation>位于 %1 的起点必须在空地上</translation>
    </message>
    <message>
        <source>the goal at %1 must stand on floor</source>
        <translation>位于 %1 的终点必须在空地上</translation>
    </message>
    <message>
        <source>start and goal share the cell %1</source>
        <translation>起点和终点同在 %1</translation>
    </message>
    <message>
        <source>the format holds only one map</source>
        <translation>此格式只能保存一张地图</translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation>此处应为整数</translation>
    </message>
    <message>
        <source>a row past the height of %1</source>
        <translation>这一行超出了高度 %1</translation>
    </message>
    <message>
        <source>the format has no start or goal, but one is at %1</source>
        <translation>此格式没有起点和终点，但 %1 有一个</translation>
    </message>
    <message>
        <source>Moving AI map</source>
        <translation>Moving AI 地图</translation>
    </message>
    <message>
        <source>CR or CRLF was read as a line end</source>
        <translation>CR 或 CRLF 已按换行读取</translation>
    </message>
    <message>
        <source>the DOS end mark was skipped</source>
        <translation>已跳过 DOS 结束标记</translation>
    </message>
    <message>
        <source>the last line has no line end</source>
        <translation>最后一行没有换行符</translation>
    </message>
    <message>
        <source>blank lines within a map were skipped</source>
        <translation>已跳过地图中的空行</translation>
    </message>
    <message>
        <source>extra or invisible spaces were skipped</source>
        <translation>已跳过多余或不可见的空格</translation>
    </message>
    <message>
        <source>separators between cells were skipped</source>
        <translation>已跳过格子之间的分隔符</translation>
    </message>
    <message>
        <source>comment, quote or fence marks were skipped</source>
        <translation>已跳过注释、引用或代码块标记</translation>
    </message>
    <message>
        <source>text that is no part of a map was skipped</source>
        <translation>已跳过不属于地图的文本</translation>
    </message>
    <message>
        <source>small letters were read as capitals</source>
        <translation>小写字母已按大写读取</translation>
    </message>
    <message>
        <source>full-width characters or ellipses were read as plain ones</source>
        <translation>全角字符或省略号已按半角读取</translation>
    </message>
    <message>
        <source>several rows on one line were taken apart</source>
        <translation>写在同一行的多行地图已拆开</translation>
    </message>
    <message>
        <source>the case count is missing, so every case was read</source>
        <translation>缺少组数，已读取全部数据</translation>
    </message>
    <message>
        <source>there is no header, so the rows were read as one bare grid</source>
        <translation>没有尺寸行，已按一张纯网格读取</translation>
    </message>
    <message>
        <source>terrain letters were read as plain floor and wall</source>
        <translation>地形字母已按普通空地和墙读取</translation>
    </message>
    <message>
        <source>an unknown key was skipped</source>
        <translation>已跳过未知的键</translation>
    </message>
    <message>
        <source>case %1: %2; read all the same</source>
        <translation>第 %1 组：%2；仍已读取</translation>
    </message>
    <message>
        <source>a map needs at least one row and one column</source>
        <translation>地图至少要有一行一列</translation>
    </message>
    <message>
        <source>the map is past the limit of %1 cells a side</source>
        <translation>地图超过边长 %1 格的上限</translation>
    </message>
    <message>
        <source>%1 where 1 is expected</source>
        <translation>这里有 %1，应为 1 格</translation>
    </message>
    <message>
        <source>a second start; the first is at %1</source>
        <translation>出现第二个起点；第一个在 %1</translation>
    </message>
    <message>
        <source>a second goal; the first is at %1</source>
        <translation>出现第二个终点；第一个在 %1</translation>
    </message>
    <message>
        <source>case %1 ends after %2 of %3 rows; its header is on line %4</source>
        <translation>第 %1 组应有 %3 行，只读到 %2 行；其尺寸写在第 %4 行</translation>
    </message>
    <message>
        <source>%1 damage</source>
        <translation>伤害 %1</translation>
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
        <translation>1 组</translation>
    </message>
    <message>
        <source>%1 cases</source>
        <translation>%1 组</translation>
    </message>
    <message>
        <source>Tower %1</source>
        <translation>防御塔 %1</translation>
    </message>
    <message>
        <source>Watchtower</source>
        <translation>瞭望塔</translation>
    </message>
    <message>
        <source>Fort</source>
        <translation>堡垒</translation>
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
        <translation>墙</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>空地</translation>
    </message>
    <message>
        <source>No route</source>
        <translation>无路可达</translation>
    </message>
    <message>
        <source>Over the cap</source>
        <translation>超过上限</translation>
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
        <translation>起点位于不可通行的格子上。</translation>
    </message>
    <message>
        <source>Walls or towers cut the goal off from the start.</source>
        <translation>墙或防御塔把终点与起点隔开了。</translation>
    </message>
    <message>
        <source>The goal stands on a blocked cell.</source>
        <translation>终点位于不可通行的格子上。</translation>
    </message>
    <message>
        <source>No route stays within %1 damage. The least that would do is %2.</source>
        <translation>没有伤害不超过 %1 的路线。上限至少要设为 %2。</translation>
    </message>
    <message>
        <source>The map has no start and no goal yet.</source>
        <translation>地图还没有起点和终点。</translation>
    </message>
    <message>
        <source>The map has no goal yet.</source>
        <translation>地图还没有终点。</translation>
    </message>
    <message>
        <source>The map has no start yet.</source>
        <translation>地图还没有起点。</translation>
    </message>
    <message>
        <source>Test | Holds | Catches</source>
        <translation>测试点 | 内容 | 能发现的错误</translation>
    </message>
    <message>
        <source>Mistake | What goes wrong</source>
        <translation>错误 | 错在哪里</translation>
    </message>
    <message>
        <source>small maps</source>
        <translation>小地图</translation>
    </message>
    <message>
        <source>the folder holds tests or a README.md already, which would be overwritten</source>
        <translation>文件夹中已有测试点或 README.md，继续会将其覆盖</translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation>应为 %1，实际为 %2</translation>
    </message>
    <message>
        <source>it finds no route, but there is one of %1 s</source>
        <translation>程序认为无路可达，但存在 %1 秒的路线</translation>
    </message>
    <message>
        <source>%1 is a wall</source>
        <translation>%1 是墙</translation>
    </message>
    <message>
        <source>a wrong clock: it states %1 s, but its route takes %2 s</source>
        <translation>计时有误：声称 %1 秒，但路线实际用时 %2 秒</translation>
    </message>
    <message>
        <source>legal, but %1 s too slow: %2 s where %3 s will do</source>
        <translation>路线合法，但慢了 %1 秒：用了 %2 秒，其实 %3 秒即可</translation>
    </message>
    <message>
        <source>a jump: %1 is not next to %2</source>
        <translation>发生跳跃：%1 与 %2 不相邻</translation>
    </message>
    <message>
        <source>case %1, line %2: %3</source>
        <translation>第 %1 组，第 %2 行：%3</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>随机散布</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>洞穴</translation>
    </message>
    <message>
        <source>Long snake</source>
        <translation>长蛇形</translation>
    </message>
    <message>
        <source>Extremes of the limits</source>
        <translation>极限数据</translation>
    </message>
    <message>
        <source>Aimed at known mistakes</source>
        <translation>针对已知错误</translation>
    </message>
    <message>
        <source>a side must be from 1 to %1</source>
        <translation>边长必须在 1 到 %1 之间</translation>
    </message>
    <message>
        <source>aimed maps choose their own size</source>
        <translation>针对性地图会自己决定尺寸</translation>
    </message>
    <message>
        <source>%1 is too small for this style</source>
        <translation>%1 对此样式来说太小</translation>
    </message>
    <message>
        <source>exit code %1</source>
        <translation>退出码 %1</translation>
    </message>
    <message>
        <source>killed by signal %1</source>
        <translation>被信号 %1 终止</translation>
    </message>
    <message>
        <source>No failure in %1. That does not prove the program right.</source>
        <translation>测试了 %1，未发现错误。这并不能证明程序正确。</translation>
    </message>
    <message>
        <source>The last case passes on its own, so look for state left over from the case before.</source>
        <translation>最后一组单独测试时可以通过，请检查上一组遗留的状态。</translation>
    </message>
    <message>
        <source>Likely mistake (%1): %2</source>
        <translation>可能的错误（%1）：%2</translation>
    </message>
    <message>
        <source>%1 cannot be started: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
    <message>
        <source>Accepted: %1</source>
        <translation>通过：%1</translation>
    </message>
    <message>
        <source>Wrong answer: %1</source>
        <translation>答案错误：%1</translation>
    </message>
    <message>
        <source>Bad format: %1</source>
        <translation>格式错误：%1</translation>
    </message>
    <message>
        <source>Crash: %1</source>
        <translation>运行错误：%1</translation>
    </message>
    <message>
        <source>Time limit: %1</source>
        <translation>超时：%1</translation>
    </message>
    <message>
        <source>Endless output: %1</source>
        <translation>输出超限：%1</translation>
    </message>
    <message>
        <source>stopped after %1 MiB</source>
        <translation>输出 %1 MiB 后被终止</translation>
    </message>
    <message>
        <source>%1 does not compile</source>
        <translation>%1 编译失败</translation>
    </message>
    <message>
        <source>a byte order mark is not allowed</source>
        <translation>不允许有字节顺序标记</translation>
    </message>
    <message>
        <source>lines must end in LF alone</source>
        <translation>每行必须只以 LF 结尾</translation>
    </message>
    <message>
        <source>a blank line is not allowed here</source>
        <translation>此处不允许空行</translation>
    </message>
    <message>
        <source>a leading zero is not allowed</source>
        <translation>不允许前导零</translation>
    </message>
    <message>
        <source>more text after the last case</source>
        <translation>最后一组之后还有多余文本</translation>
    </message>
    <message>
        <source>a line end</source>
        <translation>换行符</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>总览</translation>
    </message>
    <message>
        <source>New Map</source>
        <translation>新建地图</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>The offending line</source>
        <translation>出错的那一行</translation>
    </message>
    <message>
        <source>Cannot Open</source>
        <translation>无法打开</translation>
    </message>
    <message>
        <source>%1, line %2, column %3:</source>
        <translation>%1，第 %2 行，第 %3 个字符：</translation>
    </message>
    <message>
        <source>Open What Is Whole (%1)</source>
        <translation>打开完好的部分（%1）</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>the goal</source>
        <translation>终点</translation>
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
        <translation>居中</translation>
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
        <translation>锚点：</translation>
    </message>
    <message>
        <source>Resize Map</source>
        <translation>调整地图大小</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Nothing is lost.</source>
        <translation>不会丢失任何内容。</translation>
    </message>
    <message>
        <source>This cuts off: %1.</source>
        <translation>将裁掉：%1。</translation>
    </message>
    <message>
        <source>Cut and Resize</source>
        <translation>裁剪并调整</translation>
    </message>
    <message>
        <source>&amp;Rows:</source>
        <translation>行数(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;Columns:</source>
        <translation>列数(&amp;C)：</translation>
    </message>
    <message>
        <source>The mountain pass</source>
        <translation>山间关隘</translation>
    </message>
    <message>
        <source>A kind hurts once</source>
        <translation>同类只伤一次</translation>
    </message>
    <message>
        <source>Walls stop no arrows</source>
        <translation>墙挡不住箭</translation>
    </message>
    <message>
        <source>Fight or go round</source>
        <translation>战斗还是绕路</translation>
    </message>
    <message>
        <source>Every second counts</source>
        <translation>分秒必争</translation>
    </message>
    <message>
        <source>A minefield, capped</source>
        <translation>有上限的雷区</translation>
    </message>
    <message>
        <source>No way through</source>
        <translation>此路不通</translation>
    </message>
    <message>
        <source>A map of %1 is too large to draw as vectors here; use PNG.</source>
        <translation>%1 的地图太大，无法在此绘制成矢量图；请改用 PNG。</translation>
    </message>
    <message>
        <source>An image of %1×%2 pixels cannot be drawn. The limits are 16,384 a side and 128 million in all; choose another scale.</source>
        <translation>无法绘制 %1×%2 像素的图像。上限为每边 16,384 像素、总计 1.28 亿像素；请换一个倍率。</translation>
    </message>
    <message>
        <source>This would take %1 frames, and the limit is %2.</source>
        <translation>这需要 %1 帧，而上限是 %2 帧。</translation>
    </message>
    <message>
        <source>%1 exists already; choose another name.</source>
        <translation>%1 已存在；请换一个名称。</translation>
    </message>
    <message>
        <source>There is no route.</source>
        <translation>没有路线。</translation>
    </message>
    <message>
        <source>The route has %1 events, and the limit is %2.</source>
        <translation>路线有 %1 个事件，而上限是 %2 个。</translation>
    </message>
    <message>
        <source>threat %1</source>
        <translation>威胁 %1</translation>
    </message>
    <message>
        <source>Damage a second</source>
        <translation>每秒伤害</translation>
    </message>
    <message>
        <source>Damage still unpaid</source>
        <translation>尚未承受的伤害</translation>
    </message>
    <message>
        <source>Damage on entering</source>
        <translation>进入时的伤害</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>无法到达</translation>
    </message>
    <message>
        <source>the wave&apos;s edge</source>
        <translation>波前</translation>
    </message>
    <message>
        <source>no route passes here</source>
        <translation>没有路线经过这里</translation>
    </message>
    <message>
        <source>on an optimal route</source>
        <translation>在最优路线上</translation>
    </message>
    <message>
        <source>detour: %1</source>
        <translation>绕行代价：%1</translation>
    </message>
    <message>
        <source>Detour</source>
        <translation>绕行代价</translation>
    </message>
    <message>
        <source>optimal</source>
        <translation>最优</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>威胁</translation>
    </message>
    <message>
        <source>Threat at the playhead</source>
        <translation>当前时刻的威胁</translation>
    </message>
    <message>
        <source>Least damage to reach</source>
        <translation>到达的最小伤害</translation>
    </message>
    <message>
        <source>Earliest arrival</source>
        <translation>最早到达时间</translation>
    </message>
    <message>
        <source>Arrival as a wave</source>
        <translation>到达时间（波纹）</translation>
    </message>
    <message>
        <source>reached with %1 damage</source>
        <translation>到达时伤害 %1</translation>
    </message>
    <message>
        <source>Seconds to arrive</source>
        <translation>到达所需秒数</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Move Start</source>
        <translation>移动起点</translation>
    </message>
    <message>
        <source>Move Goal</source>
        <translation>移动终点</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Move Selection</source>
        <translation>移动选区</translation>
    </message>
    <message>
        <source>Draw Line</source>
        <translation>绘制直线</translation>
    </message>
    <message>
        <source>Draw Rectangle</source>
        <translation>绘制矩形</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>The rows cannot be pasted.</source>
        <translation>无法粘贴这些内容。</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>正在复制…</translation>
    </message>
    <message>
        <source>Turned, the selection would not fit in the map.</source>
        <translation>旋转后，地图将放不下此选区。</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Pasting…</source>
        <translation>正在粘贴…</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Copy as &amp;Judge Input</source>
        <translation>复制为题目输入(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>取消选择(&amp;N)</translation>
    </message>
    <message>
        <source>Flip Selection Horizontally</source>
        <translation>水平翻转选区</translation>
    </message>
    <message>
        <source>Flip Selection Vertically</source>
        <translation>垂直翻转选区</translation>
    </message>
    <message>
        <source>Rotate Selection Right</source>
        <translation>向右旋转选区</translation>
    </message>
    <message>
        <source>Rotate Selection Left</source>
        <translation>向左旋转选区</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Figure as PNG</source>
        <translation>PNG 插图</translation>
    </message>
    <message>
        <source>Figure as SVG</source>
        <translation>SVG 插图</translation>
    </message>
    <message>
        <source>Figure as PDF</source>
        <translation>PDF 插图</translation>
    </message>
    <message>
        <source>Timeline as numbered PNG frames</source>
        <translation>时间轴：带编号的 PNG 帧</translation>
    </message>
    <message>
        <source>Timeline as PDF, a page a second</source>
        <translation>时间轴：PDF，每秒一页</translation>
    </message>
    <message>
        <source>Timeline as CSV</source>
        <translation>时间轴：CSV</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>&amp;What:</source>
        <translation>内容(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Caption:</source>
        <translation>标题(&amp;C)：</translation>
    </message>
    <message>
        <source>&amp;Scale:</source>
        <translation>倍率(&amp;S)：</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>About %1×%2 pixels</source>
        <translation>约 %1×%2 像素</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Copy as &amp;Figure</source>
        <translation>复制为插图(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New Map…</source>
        <translation>新建地图(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Open E&amp;xamples</source>
        <translation>打开示例(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>在地图上</translation>
    </message>
    <message>
        <source>Move the cursor; ten cells</source>
        <translation>移动光标；移动十格</translation>
    </message>
    <message>
        <source>Arrows; Ctrl+arrows</source>
        <translation>方向键；Ctrl+方向键</translation>
    </message>
    <message>
        <source>Use the tool</source>
        <translation>使用工具</translation>
    </message>
    <message>
        <source>Click, or Enter</source>
        <translation>单击，或 Enter</translation>
    </message>
    <message>
        <source>Drag the tool</source>
        <translation>拖动工具</translation>
    </message>
    <message>
        <source>Drag, or hold Shift with the arrows</source>
        <translation>拖动，或按住 Shift 再按方向键</translation>
    </message>
    <message>
        <source>Brush a line from the last cell</source>
        <translation>从上一格画直线</translation>
    </message>
    <message>
        <source>Shift+click, or Shift+Enter</source>
        <translation>Shift+单击，或 Shift+Enter</translation>
    </message>
    <message>
        <source>Right-drag, or Delete</source>
        <translation>右键拖动，或 Delete</translation>
    </message>
    <message>
        <source>Pick what is on a cell</source>
        <translation>拾取格子的内容</translation>
    </message>
    <message>
        <source>Alt+click, or Alt+Enter</source>
        <translation>Alt+单击，或 Alt+Enter</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Wheel, middle-drag, or Space+drag</source>
        <translation>滚轮、中键拖动，或空格键+拖动</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Ctrl+wheel, or pinch</source>
        <translation>Ctrl+滚轮，或双指捏合</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Dunzou</source>
        <translation>关于 Dunzou(&amp;A)</translation>
    </message>
    <message>
        <source>Folder for the Test Set</source>
        <translation>存放测试数据的文件夹</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>正在生成…</translation>
    </message>
    <message>
        <source>The test set is in %1. Its README.md says which test catches which mistake.</source>
        <translation>测试数据已写入 %1。其中的 README.md 列出了每个测试点能发现哪些错误。</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>生成数据(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>调整大小(&amp;R)…</translation>
    </message>
    <message>
        <source>Flip Map Horizontally</source>
        <translation>水平翻转地图</translation>
    </message>
    <message>
        <source>Flip Map Vertically</source>
        <translation>垂直翻转地图</translation>
    </message>
    <message>
        <source>Rotate Map Right</source>
        <translation>向右旋转地图</translation>
    </message>
    <message>
        <source>Rotate Map Left</source>
        <translation>向左旋转地图</translation>
    </message>
    <message>
        <source>Transpose Map</source>
        <translation>转置地图</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>画笔大小</translation>
    </message>
    <message>
        <source>What the heatmap shows</source>
        <translation>热力图显示的内容</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>画笔(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>橡皮擦(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>填充(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>直线(&amp;L)</translation>
    </message>
    <message>
        <source>Rectangle &amp;Outline</source>
        <translation>空心矩形(&amp;O)</translation>
    </message>
    <message>
        <source>Filled &amp;Rectangle</source>
        <translation>实心矩形(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>选择(&amp;S)</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>加大画笔</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>缩小画笔</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>Go to the &amp;Map</source>
        <translation>回到地图(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Route</source>
        <translation>路线(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Heatmap</source>
        <translation>热力图(&amp;H)</translation>
    </message>
    <message>
        <source>Hero at the &amp;Playhead</source>
        <translation>当前时刻的英雄(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Grid Lines</source>
        <translation>网格线(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>The language changes the next time Dunzou starts.</source>
        <translation>语言将在下次启动 Dunzou 时切换。</translation>
    </message>
    <message>
        <source>a Dunzou document needs the keys &apos;format&apos; and &apos;version&apos;</source>
        <translation>Dunzou 文档必须含有 format 和 version 两个键</translation>
    </message>
    <message>
        <source>a new tower kind needs &apos;range&apos; and &apos;damage&apos;</source>
        <translation>新的防御塔种类必须有 range 和 damage</translation>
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
        <translation>尺寸行已损坏；应为行数和列数</translation>
    </message>
    <message>
        <source>this may be a damaged header, but was read as a row of a bare grid</source>
        <translation>这可能是损坏的尺寸行，但已按纯网格的一行读入</translation>
    </message>
    <message>
        <source>a space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>this is %1, which Dunzou does not read</source>
        <translation>这是%1，Dunzou 无法读取</translation>
    </message>
    <message>
        <source>a file in the %1 format</source>
        <translation>%1 格式的文件</translation>
    </message>
    <message>
        <source>a Tiled tileset</source>
        <translation>Tiled 图块集</translation>
    </message>
    <message>
        <source>a Moving AI list of queries</source>
        <translation>Moving AI 的查询列表</translation>
    </message>
    <message>
        <source>this line may hold a row among other text; put each row on a line of its own</source>
        <translation>这一行的文字中可能夹着地图的一行；请让每行单独成行</translation>
    </message>
    <message>
        <source>this line may be a row or a remark; correct it or remove it</source>
        <translation>这一行可能是地图，也可能是说明；请改正或删除</translation>
    </message>
    <message>
        <source>%1 is not a cell, but this line may be meant as a row; correct it or remove it</source>
        <translation>%1 不是格子符号，但这一行可能是地图的一行；请改正或删除</translation>
    </message>
    <message>
        <source>%1 are not cells; this format has %2</source>
        <translation>%1 都不是格子符号；此格式可用 %2</translation>
    </message>
    <message>
        <source>this is a Moving AI map of the type &apos;%1&apos;, but Dunzou reads only &apos;octile&apos;</source>
        <translation>这是类型为“%1”的 Moving AI 地图，而 Dunzou 只读取“octile”</translation>
    </message>
    <message>
        <source>the output goes on after the last case, with %1</source>
        <translation>最后一组之后仍有输出：%1</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>The map could not be solved.</source>
        <translation>无法求解这张地图。</translation>
    </message>
    <message>
        <source>this is not the input of any judge&apos;s problem</source>
        <translation>这不是任何一道题目的输入</translation>
    </message>
    <message>
        <source>an id from &apos;dunzou-cli problems&apos;, or a problem&apos;s .json file</source>
        <translation>“dunzou-cli problems”列出的编号，或题目的 .json 文件</translation>
    </message>
    <message>
        <source>incomplete: the search met its memory bound</source>
        <translation>未完成：搜索达到了内存上限</translation>
    </message>
    <message>
        <source>there is no problem &apos;%1&apos;</source>
        <translation>没有题目“%1”</translation>
    </message>
    <message>
        <source>this is a problem file, not a map; give it as --format</source>
        <translation>这是题目文件而不是地图；请用 --format 指定它</translation>
    </message>
    <message>
        <source>several problems fit this file; choose one with --format: %1</source>
        <translation>有多道题目符合此文件；请用 --format 选择一个：%1</translation>
    </message>
    <message>
        <source>%1 (read as %2, which fits best)</source>
        <translation>%1（按最接近的 %2 读取）</translation>
    </message>
    <message>
        <source>symbols are printable ASCII characters other than the space</source>
        <translation>符号是空格以外的可打印 ASCII 字符</translation>
    </message>
    <message>
        <source>only the symbols 0 to 9 have a digit</source>
        <translation>只有符号 0 到 9 才有数值</translation>
    </message>
    <message>
        <source>%1 keys cannot be paired with %2 doors</source>
        <translation>%1 把钥匙无法与 %2 扇门配对</translation>
    </message>
    <message>
        <source>there are no pieces</source>
        <translation>没有任何元素</translation>
    </message>
    <message>
        <source>a legend has at most %1 keys</source>
        <translation>图例最多有 %1 把钥匙</translation>
    </message>
    <message>
        <source>a legend has at most %1 kinds of tower</source>
        <translation>图例最多有 %1 种防御塔</translation>
    </message>
    <message>
        <source>the door &apos;%1&apos; takes &apos;%2&apos;, which is not a key</source>
        <translation>门“%1”需要“%2”，但那不是钥匙</translation>
    </message>
    <message>
        <source>a limit has either &apos;below&apos; or &apos;at_most&apos;</source>
        <translation>时限须有“below”或“at_most”之一</translation>
    </message>
    <message>
        <source>the format has no such monsters, but they stand at %1</source>
        <translation>该格式没有这种怪物，但它们位于 %1</translation>
    </message>
    <message>
        <source>the format has no such towers, but they stand at %1</source>
        <translation>该格式没有这种防御塔，但它们位于 %1</translation>
    </message>
    <message>
        <source>the format has no such pieces, but they stand at %1</source>
        <translation>该格式没有这种元素，但它们位于 %1</translation>
    </message>
    <message>
        <source>the format does not keep the definitions of the pieces %1</source>
        <translation>该格式不保存元素 %1 的定义</translation>
    </message>
    <message>
        <source>the format cannot hold the damage rule %1</source>
        <translation>该格式无法保存伤害规则 %1</translation>
    </message>
    <message>
        <source>the format cannot hold the objective %1</source>
        <translation>该格式无法保存目标 %1</translation>
    </message>
    <message>
        <source>the format has a damage cap of %1</source>
        <translation>该格式的伤害上限为 %1</translation>
    </message>
    <message>
        <source>the gauge is %1, but the format&apos;s is %2</source>
        <translation>能量为 %1，但该格式的是 %2</translation>
    </message>
    <message>
        <source>the format cannot hold the time limit of %1 s</source>
        <translation>该格式无法保存 %1 秒的时限</translation>
    </message>
    <message>
        <source>the format needs a time limit</source>
        <translation>该格式需要时限</translation>
    </message>
    <message>
        <source>the format adds other seconds to the answer than the map&apos;s rules do</source>
        <translation>该格式给答案附加的秒数与地图规则不同</translation>
    </message>
    <message>
        <source>the format makes the border the goal</source>
        <translation>该格式以边界为终点</translation>
    </message>
    <message>
        <source>the format cannot make the border a goal</source>
        <translation>该格式不能以边界为终点</translation>
    </message>
    <message>
        <source>this format has no case count; this one was checked and skipped</source>
        <translation>该格式没有数据组数；已核对并跳过这个数</translation>
    </message>
    <message>
        <source>the closing line of zeros is missing, so the file may be cut off</source>
        <translation>缺少结尾全为零的那一行，文件可能不完整</translation>
    </message>
    <message>
        <source>cells with no spaces between them were taken apart</source>
        <translation>已拆开没有空格分隔的格子</translation>
    </message>
    <message>
        <source>each cell is one character, with a space between them</source>
        <translation>每个格子是一个字符，之间以空格分隔</translation>
    </message>
    <message>
        <source>case %1 has no start (%2)</source>
        <translation>第 %1 组没有起点（%2）</translation>
    </message>
    <message>
        <source>case %1 has no goal (%2)</source>
        <translation>第 %1 组没有终点（%2）</translation>
    </message>
    <message>
        <source>(too large to try)</source>
        <translation>（太大，未尝试）</translation>
    </message>
    <message>
        <source>it finds no route, but there is one</source>
        <translation>它没有找到路线，但路线存在</translation>
    </message>
    <message>
        <source>it finds a route, but there is none</source>
        <translation>它找到了路线，但路线不存在</translation>
    </message>
    <message>
        <source>it states %1 damage, but its route takes %2</source>
        <translation>它声称伤害为 %1，但其路线的伤害为 %2</translation>
    </message>
    <message>
        <source>legal, but it takes %1 damage where %2 will do</source>
        <translation>合法，但伤害为 %1，而 %2 就够了</translation>
    </message>
    <message>
        <source>a move, a fight or %1</source>
        <translation>移动、战斗或 %1</translation>
    </message>
    <message>
        <source>a move or a fight</source>
        <translation>移动或战斗</translation>
    </message>
    <message>
        <source>no map of this style and size keeps the problem&apos;s promises</source>
        <translation>这种风格和大小的地图都不满足题目的约定</translation>
    </message>
    <message>
        <source>the format holds only square maps, not %1</source>
        <translation>该格式只能保存正方形地图，不能是 %1</translation>
    </message>
    <message>
        <source>the judge promises a route</source>
        <translation>题目保证有路线</translation>
    </message>
    <message>
        <source>no known mistake shows on this problem</source>
        <translation>已知的错误在这道题上都不会显现</translation>
    </message>
    <message>
        <source>the route goes on after it has reached the goal at %1</source>
        <translation>路线在 %1 到达终点后仍在继续</translation>
    </message>
    <message>
        <source>the route takes %1 s, where at most %2 are allowed</source>
        <translation>路线用时 %1 秒，而最多允许 %2 秒</translation>
    </message>
    <message>
        <source>the route takes %1 damage, over the cap of %2</source>
        <translation>路线的伤害为 %1，超过了上限 %2</translation>
    </message>
    <message>
        <source>The route is kept in 10,000 entries, but a legal one can take far longer.</source>
        <translation>路线只存了 10,000 项，但合法的路线可以长得多。</translation>
    </message>
    <message>
        <source>Depth-first search stops at the first route, which need not be the shortest.</source>
        <translation>深度优先搜索在第一条路线处停下，而它未必最短。</translation>
    </message>
    <message>
        <source>The start&apos;s own cell is left out of the answer.</source>
        <translation>答案漏掉了起点所在的格子。</translation>
    </message>
    <message>
        <source>The last step, such as the one out of the map, is left out of the answer.</source>
        <translation>答案漏掉了最后一步，例如走出地图的那一步。</translation>
    </message>
    <message>
        <source>The quickest route is taken, though a longer one hurts less.</source>
        <translation>选了最快的路线，但更长的路线伤害更少。</translation>
    </message>
    <message>
        <source>the file ends early</source>
        <translation>文件提前结束</translation>
    </message>
    <message>
        <source>only a single space between numbers or cells is allowed</source>
        <translation>数字或格子之间只允许一个空格</translation>
    </message>
    <message>
        <source>the judge wants at least %1</source>
        <translation>题目要求至少 %1</translation>
    </message>
    <message>
        <source>the row of a start or a goal must be followed by its column</source>
        <translation>起点或终点的行号之后必须是列号</translation>
    </message>
    <message>
        <source>case %1 lacks its numbers %2; its header is on line %3</source>
        <translation>第 %1 组缺少数字 %2；它的开头在第 %3 行</translation>
    </message>
    <message>
        <source>expected the numbers %1</source>
        <translation>应为数字 %1</translation>
    </message>
    <message>
        <source>an unknown placeholder; this text may have %1</source>
        <translation>未知的占位符；这段文字可以使用 %1</translation>
    </message>
    <message>
        <source>{timeline} must be a line of its own</source>
        <translation>{timeline} 必须独占一行</translation>
    </message>
    <message>
        <source>a placeholder runs into what follows it, so the two could not be told apart</source>
        <translation>占位符与其后的内容连在一起，无法区分</translation>
    </message>
    <message>
        <source>a problem file needs the keys &apos;format&apos; and &apos;version&apos;</source>
        <translation>题目文件需要键“format”和“version”</translation>
    </message>
    <message>
        <source>a problem file needs the key &apos;%1&apos;</source>
        <translation>题目文件需要键“%1”</translation>
    </message>
    <message>
        <source>the key &apos;%1&apos; is unknown</source>
        <translation>未知的键“%1”</translation>
    </message>
    <message>
        <source>an id is letters, digits and dashes</source>
        <translation>编号由字母、数字和连字符组成</translation>
    </message>
    <message>
        <source>expected one symbol</source>
        <translation>应为一个符号</translation>
    </message>
    <message>
        <source>a line is &apos;grid&apos;, &apos;spaced-grid&apos;, or the names of its numbers</source>
        <translation>每一行是“grid”、“spaced-grid”或其中各数字的名称</translation>
    </message>
    <message>
        <source>the number &apos;%1&apos; is given twice</source>
        <translation>数字“%1”出现了两次</translation>
    </message>
    <message>
        <source>[least, most]</source>
        <translation>[最小值, 最大值]</translation>
    </message>
    <message>
        <source>expected a single line</source>
        <translation>应为单独一行</translation>
    </message>
    <message>
        <source>the input has no number &apos;%1&apos;</source>
        <translation>输入中没有数字“%1”</translation>
    </message>
    <message>
        <source>this range lies outside %1 to %2</source>
        <translation>此范围超出了 %1 到 %2</translation>
    </message>
    <message>
        <source>the input gives this end already</source>
        <translation>输入中已经给出了这个端点</translation>
    </message>
    <message>
        <source>nothing says where the %1 is: give a piece that trait, or add the key &apos;%1&apos;</source>
        <translation>没有说明 %1 在哪里：请给某个元素加上该特性，或添加键“%1”</translation>
    </message>
    <message>
        <source>this symbol is not among the ordinary pieces</source>
        <translation>此符号不是普通元素</translation>
    </message>
    <message>
        <source>no piece can be walked on</source>
        <translation>没有可以行走的元素</translation>
    </message>
    <message>
        <source>{moves} cannot spell a jump through an optional portal</source>
        <translation>{moves} 无法表示经由可选传送门的跳跃</translation>
    </message>
    <message>
        <source>the route can be given only once</source>
        <translation>路线只能给出一次</translation>
    </message>
    <message>
        <source>any route can pass only if &apos;found&apos; has the route</source>
        <translation>只有“found”含有路线时，才能接受任意路线</translation>
    </message>
    <message>
        <source>{timeline} needs a &apos;timeline&apos; with a &apos;move&apos; that has {row} and {column}, and a &apos;fight&apos; if there are monsters</source>
        <translation>{timeline} 需要“timeline”，其“move”含有 {row} 和 {column}；有怪物时还需要“fight”</translation>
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
        <translation>该格式不能把起点放在 %1，除非用元素表示</translation>
    </message>
    <message>
        <source>the format cannot put a goal at %1, except as a piece</source>
        <translation>该格式不能把终点放在 %1，除非用元素表示</translation>
    </message>
    <message>
        <source>the start is at %1, but must be in the top left corner</source>
        <translation>起点在 %1，但必须在左上角</translation>
    </message>
    <message>
        <source>the goal is at %1, but must be in the bottom right corner</source>
        <translation>终点在 %1，但必须在右下角</translation>
    </message>
    <message>
        <source>the judge allows %1 of &apos;%2&apos;, not %3</source>
        <translation>题目允许的“%2”数量为 %1，而不是 %3</translation>
    </message>
    <message>
        <source>0 or 2</source>
        <translation>0 或 2</translation>
    </message>
    <message>
        <source>the judge wants &apos;%1&apos; all round the edge; it is missing at %2</source>
        <translation>题目要求边缘一圈都是“%1”；%2 处缺少</translation>
    </message>
    <message>
        <source>the case has no number &apos;%1&apos;</source>
        <translation>这组数据没有数字“%1”</translation>
    </message>
    <message>
        <source>%1 is outside the judge&apos;s limit of %2 a side</source>
        <translation>%1 超出了题目的限制：边长 %2</translation>
    </message>
    <message>
        <source>%1 is outside the judge&apos;s limit of %2 rows and %3 columns</source>
        <translation>%1 超出了题目的限制：%2 行、%3 列</translation>
    </message>
    <message>
        <source>%1 is %2, outside the judge&apos;s limit of %3</source>
        <translation>%1 为 %2，超出了题目的限制 %3</translation>
    </message>
    <message>
        <source>the judge allows only &apos;%1&apos; on the start</source>
        <translation>题目只允许起点上是“%1”</translation>
    </message>
    <message>
        <source>the judge allows only &apos;%1&apos; on the goal</source>
        <translation>题目只允许终点上是“%1”</translation>
    </message>
    <message>
        <source>the judge promises a route, but there is none</source>
        <translation>题目保证有路线，但路线不存在</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>起点 %1</translation>
    </message>
    <message>
        <source>Goal %1</source>
        <translation>终点 %1</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>火</translation>
    </message>
    <message>
        <source>Door %1</source>
        <translation>门 %1</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>钥匙 %1</translation>
    </message>
    <message>
        <source>Portal %1</source>
        <translation>传送门 %1</translation>
    </message>
    <message>
        <source>Refill</source>
        <translation>补给</translation>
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
        <translation>需要视线</translation>
    </message>
    <message>
        <source>blocks the way</source>
        <translation>不可通行</translation>
    </message>
    <message>
        <source>%1 s to enter</source>
        <translation>进入需 %1 秒</translation>
    </message>
    <message>
        <source>%1 s of fighting</source>
        <translation>战斗 %1 秒</translation>
    </message>
    <message>
        <source>a start</source>
        <translation>是起点</translation>
    </message>
    <message>
        <source>a goal</source>
        <translation>是终点</translation>
    </message>
    <message>
        <source>a key</source>
        <translation>是钥匙</translation>
    </message>
    <message>
        <source>needs the key %1</source>
        <translation>需要钥匙 %1</translation>
    </message>
    <message>
        <source>takes 1 from the gauge</source>
        <translation>消耗 1 点能量</translation>
    </message>
    <message>
        <source>fills the gauge</source>
        <translation>补满能量</translation>
    </message>
    <message>
        <source>burns and spreads</source>
        <translation>燃烧并蔓延</translation>
    </message>
    <message>
        <source>never catches fire</source>
        <translation>不会起火</translation>
    </message>
    <message>
        <source>throws the hero to its twin</source>
        <translation>把英雄传到另一端</translation>
    </message>
    <message>
        <source>lets the hero jump to its like</source>
        <translation>英雄可跳到同类传送门</translation>
    </message>
    <message>
        <source>a gauge of %1</source>
        <translation>%1 点能量</translation>
    </message>
    <message>
        <source>no keys</source>
        <translation>没有钥匙</translation>
    </message>
    <message>
        <source>keys: %1</source>
        <translation>钥匙：%1</translation>
    </message>
    <message>
        <source>gauge %1 of %2</source>
        <translation>能量 %1/%2</translation>
    </message>
    <message>
        <source>the portal at %1 leads only to %2</source>
        <translation>%1 的传送门只通向 %2</translation>
    </message>
    <message>
        <source>the door at %1 needs the key %2</source>
        <translation>%1 的门需要钥匙 %2</translation>
    </message>
    <message>
        <source>%1 drains the gauge, which is empty</source>
        <translation>%1 要消耗能量，但能量已空</translation>
    </message>
    <message>
        <source>%1 burns from second %2 on</source>
        <translation>%1 从第 %2 秒起燃烧</translation>
    </message>
    <message>
        <source>The search met its memory bound before it found a route or ruled one out.</source>
        <translation>搜索达到了内存上限，既未找到路线，也未能排除。</translation>
    </message>
    <message>
        <source>The judge allows %1 to %2.</source>
        <translation>题目允许 %1 到 %2。</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>No problem matches. Judge → New Problem makes one from a sample.</source>
        <translation>没有匹配的题目。“评测 → 新建题目”可以由样例生成一道。</translation>
    </message>
    <message>
        <source>Add Piece</source>
        <translation>添加元素</translation>
    </message>
    <message>
        <source>Edit Piece</source>
        <translation>编辑元素</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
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
        <translation>符号：</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Portal:</source>
        <translation>传送门：</translation>
    </message>
    <message>
        <source>A symbol is one printable ASCII character.</source>
        <translation>符号是一个可打印的 ASCII 字符。</translation>
    </message>
    <message>
        <source>Another piece has this symbol.</source>
        <translation>另一个元素已使用此符号。</translation>
    </message>
    <message>
        <source>A door needs a key. Add one first.</source>
        <translation>门需要钥匙。请先添加一把。</translation>
    </message>
    <message>
        <source>Slow ground</source>
        <translation>难行地面</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>怪物</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>防御塔</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>门</translation>
    </message>
    <message>
        <source>Breakable wall</source>
        <translation>可破坏的墙</translation>
    </message>
    <message>
        <source>Forced portal</source>
        <translation>强制传送门</translation>
    </message>
    <message>
        <source>Optional portal</source>
        <translation>可选传送门</translation>
    </message>
    <message>
        <source>%1 with a wall or another piece</source>
        <translation>%1，上面有墙或其他元素</translation>
    </message>
    <message>
        <source>Which Problem?</source>
        <translation>哪道题目？</translation>
    </message>
    <message>
        <source>%1 fits more than one problem. Which is it meant for?</source>
        <translation>%1 符合不止一道题目。它属于哪一道？</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>First case: %1</source>
        <translation>第一组：%1</translation>
    </message>
    <message>
        <source>Wading or walking</source>
        <translation>蹚水还是绕行</translation>
    </message>
    <message>
        <source>Two ways in, two ways out</source>
        <translation>两个入口，两个出口</translation>
    </message>
    <message>
        <source>Fetch the keys</source>
        <translation>去拿钥匙</translation>
    </message>
    <message>
        <source>Three walls to break</source>
        <translation>三堵要破的墙</translation>
    </message>
    <message>
        <source>Ahead of the fire</source>
        <translation>赶在火前</translation>
    </message>
    <message>
        <source>Through the portals</source>
        <translation>穿过传送门</translation>
    </message>
    <message>
        <source>In the shadow of the walls</source>
        <translation>在墙的阴影里</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>与时间赛跑</translation>
    </message>
    <message>
        <source>The whole dungeon</source>
        <translation>完整的地牢</translation>
    </message>
    <message>
        <source>Swamp</source>
        <translation>沼泽</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>冰面</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>闸门</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>Cracked wall</source>
        <translation>裂墙</translation>
    </message>
    <message>
        <source>Dynamite</source>
        <translation>炸药</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>水池</translation>
    </message>
    <message>
        <source>Sniper</source>
        <translation>狙击手</translation>
    </message>
    <message>
        <source>Incomplete: the search met its memory bound</source>
        <translation>未完成：搜索达到了内存上限</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>The judge&apos;s format cannot hold this.</source>
        <translation>题目的格式无法保存此项。</translation>
    </message>
    <message>
        <source>A map editor and exact route solver for online judges&apos; grid problems and maps of your own.</source>
        <translation>地图编辑器兼精确路线求解器，适用于在线评测的网格题和你自己的地图。</translation>
    </message>
    <message>
        <source>The problem file cannot be loaded.</source>
        <translation>无法加载题目文件。</translation>
    </message>
    <message>
        <source>Load a Problem File</source>
        <translation>加载题目文件</translation>
    </message>
    <message>
        <source>Problem files</source>
        <translation>题目文件</translation>
    </message>
    <message>
        <source>%1 is now among the problems, and its files can be opened.</source>
        <translation>%1 已加入题目列表，可以打开它的文件了。</translation>
    </message>
    <message>
        <source>&amp;New Problem…</source>
        <translation>新建题目(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Load Problem File…</source>
        <translation>加载题目文件(&amp;L)…</translation>
    </message>
    <message>
        <source>Once per kind</source>
        <translation>每种一次</translation>
    </message>
    <message>
        <source>Every second</source>
        <translation>每秒一次</translation>
    </message>
    <message>
        <source>burns from %1 s</source>
        <translation>第 %1 秒起燃烧</translation>
    </message>
    <message>
        <source>in range of %1</source>
        <translation>在 %1 的射程内</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Find a Command</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>Type the name of a command</source>
        <translation>输入命令的名称</translation>
    </message>
    <message>
        <source>%1 comes along.</source>
        <translation>%1 已一并带入。</translation>
    </message>
    <message>
        <source>%1 comes along as &apos;%2&apos;, since &apos;%3&apos; is taken here.</source>
        <translation>%1 已以“%2”带入，因为“%3”在此已被占用。</translation>
    </message>
    <message>
        <source>The gauge is %1 here, and was %2 there.</source>
        <translation>此处的能量为 %1，原处为 %2。</translation>
    </message>
    <message>
        <source>hits for %1</source>
        <translation>造成 %1 伤害</translation>
    </message>
    <message>
        <source>The clipboard holds no text. Copy a judge&apos;s input or some rows first.</source>
        <translation>剪贴板中没有文本。请先复制题目的输入或几行地图。</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>新建窗口(&amp;W)</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>查找命令(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Start Page</source>
        <translation>起始页(&amp;S)</translation>
    </message>
    <message>
        <source>No heatmap</source>
        <translation>无热力图</translation>
    </message>
    <message>
        <source>Heatmap &amp;Shows</source>
        <translation>热力图内容(&amp;S)</translation>
    </message>
    <message>
        <source>The first difference, expected above actual:</source>
        <translation>第一处不同（上为期望，下为实际）：</translation>
    </message>
    <message>
        <source>a program or its source</source>
        <translation>一个程序或它的源文件</translation>
    </message>
    <message>
        <source>every key</source>
        <translation>所有钥匙</translation>
    </message>
    <message>
        <source>just in time</source>
        <translation>刚好赶上</translation>
    </message>
    <message>
        <source>just too late</source>
        <translation>刚好超时</translation>
    </message>
    <message>
        <source>a bit of everything</source>
        <translation>各种元素都有</translation>
    </message>
    <message>
        <source>all floor</source>
        <translation>全是空地</translation>
    </message>
    <message>
        <source>all rough going</source>
        <translation>全是难走的格子</translation>
    </message>
    <message>
        <source>all blocked</source>
        <translation>全是障碍</translation>
    </message>
    <message>
        <source>the fewest rows</source>
        <translation>行数最少</translation>
    </message>
    <message>
        <source>the fewest columns</source>
        <translation>列数最少</translation>
    </message>
    <message>
        <source>the smallest map</source>
        <translation>最小的地图</translation>
    </message>
    <message>
        <source>Plain BFS finds the fewest moves, but a longer route may hurt less.</source>
        <translation>普通 BFS 找到的是步数最少的路线，但绕远路可能伤害更小。</translation>
    </message>
    <message>
        <source>To build this code, %1.</source>
        <translation>为了编译这份代码：%1。</translation>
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
        <translation>（输出到此结束）</translation>
    </message>
    <message>
        <source>(an empty line)</source>
        <translation>（空行）</translation>
    </message>
    <message>
        <source>%1 has no class with a main method</source>
        <translation>%1 中没有带 main 方法的类</translation>
    </message>
    <message>
        <source>The recursion goes too deep, or never ends.</source>
        <translation>递归太深，或者不会结束。</translation>
    </message>
    <message>
        <source>The recursion goes deeper than Python allows, or never ends.</source>
        <translation>递归深度超过了 Python 的上限，或者不会结束。</translation>
    </message>
    <message>
        <source>An element is taken from an empty container.</source>
        <translation>从空的容器里取了元素。</translation>
    </message>
    <message>
        <source>An index lies outside its array.</source>
        <translation>下标越界。</translation>
    </message>
    <message>
        <source>Memory before the beginning of an array is used.</source>
        <translation>访问了数组开头之前的内存。</translation>
    </message>
    <message>
        <source>Memory past the end of an array is used.</source>
        <translation>访问了数组末尾之后的内存。</translation>
    </message>
    <message>
        <source>Memory is used after it was given back, as through a reference to a popped element.</source>
        <translation>使用了已经释放的内存，例如引用了已经弹出的元素。</translation>
    </message>
    <message>
        <source>A number grows too large for its type.</source>
        <translation>数值超出了类型的范围。</translation>
    </message>
    <message>
        <source>A number is divided by zero.</source>
        <translation>除数为零。</translation>
    </message>
    <message>
        <source>This function ends without returning a value.</source>
        <translation>这个函数没有返回值就结束了。</translation>
    </message>
    <message>
        <source>A number is shifted by more bits than it has, or by a negative count.</source>
        <translation>移位的位数超过了类型的宽度，或者是负数。</translation>
    </message>
    <message>
        <source>A null pointer is used.</source>
        <translation>使用了空指针。</translation>
    </message>
    <message>
        <source>Memory is used that does not belong to the program.</source>
        <translation>访问了不属于本程序的内存。</translation>
    </message>
    <message>
        <source>More is read than there is.</source>
        <translation>输入已经结束，程序还在读。</translation>
    </message>
    <message>
        <source>An assertion fails.</source>
        <translation>断言失败。</translation>
    </message>
    <message>
        <source>Index %1 lies outside an array of %2.</source>
        <translation>下标 %1 越界，数组长度是 %2。</translation>
    </message>
    <message>
        <source>It prints nothing, whatever the input, as when a freopen is left in.</source>
        <translation>无论输入什么都没有输出；忘了删 freopen 时就会这样。</translation>
    </message>
    <message>
        <source>%1:%2: %3 is left in, so a file takes the place of the judge&apos;s input or output.</source>
        <translation>%1:%2: 忘了删 %3，所以文件取代了评测机的输入或输出。</translation>
    </message>
    <message>
        <source>One more case is answered after the last; look at how the input&apos;s end is found.</source>
        <translation>最后一组数据之后又多输出了一组；请检查如何判断输入结束。</translation>
    </message>
    <message>
        <source>The answer is right, but there is more, such as %1. Remove prompts and debug lines.</source>
        <translation>答案正确，但还有多余的内容，例如 %1。请删掉提示语和调试输出。</translation>
    </message>
    <message>
        <source>an empty line</source>
        <translation>一个空行</translation>
    </message>
    <message>
        <source>The cases must be numbered from 1: %1 should be %2.</source>
        <translation>数据组要从 1 开始编号：%1 应为 %2。</translation>
    </message>
    <message>
        <source>A sentence is misspelt. Copy it from the statement: %1</source>
        <translation>有一句话拼错了。请从题面复制：%1</translation>
    </message>
    <message>
        <source>Only the first case is answered, but a file holds several.</source>
        <translation>只处理了第一组数据，但一个文件里有多组。</translation>
    </message>
    <message>
        <source>The last case passes on its own, so look at how the next case is read, and for state left over from the one before.</source>
        <translation>最后一组单独运行能通过，请检查下一组是怎样读入的，以及上一组是否留下了没清空的状态。</translation>
    </message>
    <message>
        <source>%1 was read as %lld</source>
        <translation>把 %1 当作了 %lld</translation>
    </message>
    <message>
        <source>%1 was read as int main</source>
        <translation>把 %1 当作了 int main</translation>
    </message>
    <message>
        <source>%1 was supplied</source>
        <translation>补上了 %1</translation>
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
        <translation>给全局变量 %1 改了名，因为标准库里也有这个名字</translation>
    </message>
    <message>
        <source>it was compiled as %1</source>
        <translation>按 %1 编译</translation>
    </message>
    <message>
        <source>%1, a bad memory access</source>
        <translation>%1，非法内存访问</translation>
    </message>
    <message>
        <source>%1, a division by zero</source>
        <translation>%1，除数为零</translation>
    </message>
    <message>
        <source>%1, an abort</source>
        <translation>%1，异常中止</translation>
    </message>
    <message>
        <source>Slowest case: %1 s of CPU time, at %2.</source>
        <translation>最慢的一组：CPU 时间 %1 秒，大小 %2。</translation>
    </message>
    <message>
        <source>Slowest run: %1 s of CPU time, for %2 of up to %3.</source>
        <translation>最慢的一次运行：CPU 时间 %1 秒，共 %2，最大 %3。</translation>
    </message>
    <message>
        <source>Peak memory: %1 MiB.</source>
        <translation>内存峰值：%1 MiB。</translation>
    </message>
    <message>
        <source>Warning: a judge would likely find that too slow. Most allow about %1 s for a whole file.</source>
        <translation>警告：这样的速度很可能超时。多数评测机给整个文件的时间约为 %1 秒。</translation>
    </message>
    <message>
        <source>Warning: a judge would likely refuse that much memory. Many allow %1 MiB or less.</source>
        <translation>警告：这样的内存用量很可能超限。许多评测机只给 %1 MiB 或更少。</translation>
    </message>
    <message>
        <source>It is right on square maps and wrong on others, so rows and columns are swapped somewhere.</source>
        <translation>正方形地图上正确，其他地图上出错，说明某处把行和列写反了。</translation>
    </message>
    <message>
        <source>It crashes only on large maps, so an array is too small, or a recursion too deep.</source>
        <translation>只在大地图上崩溃，说明数组开小了，或者递归太深。</translation>
    </message>
    <message>
        <source>An array is too small for what the problem allows.</source>
        <translation>数组开小了，装不下题目允许的数据。</translation>
    </message>
    <message>
        <source>It is right for answers up to %1 and wrong for %2, so the value that stands for infinity is too small, or its type is.</source>
        <translation>答案不超过 %1 时正确，为 %2 时出错，说明表示无穷大的值或它的类型太小。</translation>
    </message>
    <message>
        <source>%1 is not installed. On Debian and Ubuntu, install the package %2.</source>
        <translation>没有安装 %1。在 Debian 和 Ubuntu 上，请安装软件包 %2。</translation>
    </message>
    <message>
        <source>Routes were not compared with the reference&apos;s, since equally good ones may differ.</source>
        <translation>没有把路线和标程的比较，因为同样好的路线可能不止一条。</translation>
    </message>
    <message>
        <source>It failed only on a large map, so check the sizes of arrays and the value that stands for infinity.</source>
        <translation>只在大地图上出错，请检查数组大小和表示无穷大的值。</translation>
    </message>
    <message>
        <source>The time for shrinking ran out, so a smaller input may fail too.</source>
        <translation>缩小数据的时间用完了，可能还有更小的输入也会出错。</translation>
    </message>
    <message>
        <source>still running after %1 s of CPU time</source>
        <translation>CPU 时间超过 %1 秒后仍在运行</translation>
    </message>
    <message>
        <source>asleep or waiting for %1 s</source>
        <translation>休眠或等待了 %1 秒</translation>
    </message>
    <message>
        <source>stopped at %1 MiB</source>
        <translation>在 %1 MiB 时被终止</translation>
    </message>
    <message>
        <source>the end of the output</source>
        <translation>输出的末尾</translation>
    </message>
    <message>
        <source>line %1: the reference gives %2, found %3</source>
        <translation>第 %1 行：标程给出 %2，实际是 %3</translation>
    </message>
    <message>
        <source>Memory limit: %1</source>
        <translation>内存超限：%1</translation>
    </message>
    <message>
        <source>The reference, %1, failed on a legal input. %2</source>
        <translation>标程 %1 在合法的输入上出错了。%2</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>标程 %1</translation>
    </message>
    <message>
        <source>Limits and Reference</source>
        <translation>限制与标程</translation>
    </message>
    <message>
        <source>By language and size</source>
        <translation>随语言和地图大小而定</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Dunzou&apos;s own solver</source>
        <translation>Dunzou 自带的求解器</translation>
    </message>
    <message>
        <source>Choose a Program…</source>
        <translation>选择程序…</translation>
    </message>
    <message>
        <source>Your reference</source>
        <translation>你的标程</translation>
    </message>
    <message>
        <source>For a variant with other rules, take the right answers from a solution of your own.</source>
        <translation>规则不同的变种题，可以用你自己的程序给出正确答案。</translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation>CPU 时间</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>标程</translation>
    </message>
    <message>
        <source>Failing input</source>
        <translation>出错的输入</translation>
    </message>
    <message>
        <source>bfs, dijkstra or astar</source>
        <translation>bfs、dijkstra 或 astar</translation>
    </message>
    <message>
        <source>--search shows one case, not all</source>
        <translation>--search 只显示一组数据，不能用 all</translation>
    </message>
    <message>
        <source>It searches from the goal, so its labels are not compared.</source>
        <translation>它从终点开始搜索，所以没有比较标号。</translation>
    </message>
    <message>
        <source>The map has too many states for its labels to be compared.</source>
        <translation>这张地图的状态太多，无法比较标号。</translation>
    </message>
    <message>
        <source>It printed no line of the form @visit ROW COLUMN to standard error.</source>
        <translation>它没有向标准错误输出形如“@visit 行 列”的内容。</translation>
    </message>
    <message>
        <source>Its rows and columns were taken to count from 1.</source>
        <translation>它的行号和列号按从 1 开始处理。</translation>
    </message>
    <message>
        <source>Lines that name a cell outside the map were left out: %1.</source>
        <translation>已略去指向地图之外的行：%1。</translation>
    </message>
    <message>
        <source>Its standard error was cut off after %1 MiB.</source>
        <translation>它的标准错误输出在 %1 MiB 处被截断。</translation>
    </message>
    <message>
        <source>%1 cannot hold this file: %2</source>
        <translation>%1 无法容纳这个文件：%2</translation>
    </message>
    <message>
        <source>The search is shown only up to step %L1.</source>
        <translation>搜索只显示到第 %L1 步。</translation>
    </message>
    <message>
        <source>The queue is empty, so it finds no route.</source>
        <translation>队列已空，所以它没有找到路线。</translation>
    </message>
    <message>
        <source>It takes the goal %1 out of the queue, and answers %2.</source>
        <translation>终点 %1 出队，答案是 %2。</translation>
    </message>
    <message>
        <source>It visits %1 with the label %2.</source>
        <translation>访问 %1，标号为 %2。</translation>
    </message>
    <message>
        <source>It visits %1.</source>
        <translation>访问 %1。</translation>
    </message>
    <message>
        <source>%1 again, now in the layer “%2”,</source>
        <translation>%1（再次访问，这次在“%2”层）</translation>
    </message>
    <message>
        <source>finds nothing new</source>
        <translation>没有新的发现</translation>
    </message>
    <message>
        <source>queues %1 neighbours</source>
        <translation>%1 个相邻状态入队</translation>
    </message>
    <message>
        <source>finds a better way to %1</source>
        <translation>找到了通往 %1 的更好走法</translation>
    </message>
    <message>
        <source>queues %1</source>
        <translation>%1 入队</translation>
    </message>
    <message>
        <source>It takes %1 with %2 from the front of the queue, and %3.</source>
        <translation>取出队首的 %1，标号 %2；%3。</translation>
    </message>
    <message>
        <source>It takes %1 with %2, the least label, and %3.</source>
        <translation>取出标号最小的 %1，标号 %2；%3。</translation>
    </message>
    <message>
        <source>Breadth-first</source>
        <translation>广度优先搜索</translation>
    </message>
    <message>
        <source>Dijkstra</source>
        <translation>Dijkstra</translation>
    </message>
    <message>
        <source>My program</source>
        <translation>我的程序</translation>
    </message>
    <message>
        <source>nothing paid</source>
        <translation>未受伤害</translation>
    </message>
    <message>
        <source>paid: %1</source>
        <translation>已受：%1</translation>
    </message>
    <message>
        <source>There is no start to search from.</source>
        <translation>没有起点，无法搜索。</translation>
    </message>
    <message>
        <source>It has visited nothing yet.</source>
        <translation>它还没有访问任何格子。</translation>
    </message>
    <message>
        <source>The start goes into the queue.</source>
        <translation>起点入队。</translation>
    </message>
    <message>
        <source>All the starts go into the queue.</source>
        <translation>所有起点入队。</translation>
    </message>
    <message>
        <source>%L1 expanded</source>
        <translation>已扩展 %L1 个</translation>
    </message>
    <message>
        <source>%L1 in the queue</source>
        <translation>队列中 %L1 个</translation>
    </message>
    <message>
        <source>Step %L1 gives %2 the label %3</source>
        <translation>第 %L1 步给 %2 的标号是 %3</translation>
    </message>
    <message>
        <source>%1, but the true one is %2.</source>
        <translation>%1，但正确的标号是 %2。</translation>
    </message>
    <message>
        <source>%1, but it cannot be reached.</source>
        <translation>%1，但这个格子无法到达。</translation>
    </message>
    <message>
        <source>a figure&apos;s name must end in .png, .svg, .pdf or .gif</source>
        <translation>插图的文件名必须以 .png、.svg、.pdf 或 .gif 结尾</translation>
    </message>
    <message>
        <source>a handout&apos;s name must end in .pdf</source>
        <translation>讲义的文件名必须以 .pdf 结尾</translation>
    </message>
    <message>
        <source>A handout holds at most %L1 maps, with %L2 cells in all.</source>
        <translation>一份讲义最多容纳 %L1 张地图，共 %L2 个格子。</translation>
    </message>
    <message>
        <source>Find the least time.</source>
        <translation>求最短时间。</translation>
    </message>
    <message>
        <source>Find the least damage, and then the least time.</source>
        <translation>求最小伤害，其次求最短时间。</translation>
    </message>
    <message>
        <source>Find the least time, and then the least damage.</source>
        <translation>求最短时间，其次求最小伤害。</translation>
    </message>
    <message>
        <source>Take at most %1 damage.</source>
        <translation>伤害不得超过 %1。</translation>
    </message>
    <message>
        <source>The gauge holds %1.</source>
        <translation>能量上限是 %1。</translation>
    </message>
    <message>
        <source>Any cell on the border is a goal.</source>
        <translation>边界上的任何格子都是终点。</translation>
    </message>
    <message>
        <source>Add %1 s at the end.</source>
        <translation>最后再加 %1 秒。</translation>
    </message>
    <message>
        <source>Here, %1.</source>
        <translation>本题中，%1。</translation>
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
        <translation>当前</translation>
    </message>
    <message>
        <source>in the queue</source>
        <translation>在队列中</translation>
    </message>
    <message>
        <source>visited</source>
        <translation>已访问</translation>
    </message>
    <message>
        <source>visited again</source>
        <translation>再次访问</translation>
    </message>
    <message>
        <source>route</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>top left: order</source>
        <translation>左上角：顺序</translation>
    </message>
    <message>
        <source>In the queue: %1</source>
        <translation>在队列中：%1</translation>
    </message>
    <message>
        <source>Step %L1: %2</source>
        <translation>第 %L1 步：%2</translation>
    </message>
    <message>
        <source>Search as animated GIF</source>
        <translation>搜索过程（GIF 动画）</translation>
    </message>
    <message>
        <source>Search as PDF, a page a step</source>
        <translation>搜索过程（PDF，每步一页）</translation>
    </message>
    <message>
        <source>Timeline as animated GIF</source>
        <translation>时间轴（GIF 动画）</translation>
    </message>
    <message>
        <source>Handout of all maps, on A4</source>
        <translation>所有地图的讲义（A4）</translation>
    </message>
    <message>
        <source>the tileset&apos;s picture is written only with -o</source>
        <translation>只有指定 -o 才会写出图块集的图片</translation>
    </message>
    <message>
        <source>--route goes with --to tmx or --to tmj</source>
        <translation>--route 须与 --to tmx 或 --to tmj 一起使用</translation>
    </message>
    <message>
        <source>a Tiled map holds only one case; choose it with --case N</source>
        <translation>Tiled 地图只能容纳一组数据；请用 --case N 选择</translation>
    </message>
    <message>
        <source>a part of a Tiled map</source>
        <translation>Tiled 地图的一部分</translation>
    </message>
    <message>
        <source>in the format %1, symbols have their meanings already</source>
        <translation>在 %1 格式中，符号已有各自的含义</translation>
    </message>
    <message>
        <source>more than %1 different symbols</source>
        <translation>不同的符号超过 %1 种</translation>
    </message>
    <message>
        <source>padding</source>
        <translation>补齐的格子</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>the map has more kinds of pieces than a legend holds</source>
        <translation>地图中的元素种类超出了图例的容量</translation>
    </message>
    <message>
        <source>Decoration</source>
        <translation>装饰</translation>
    </message>
    <message>
        <source>this is a Tiled map; say what the tiles %1 mean, as in %2</source>
        <translation>这是 Tiled 地图；请指明图块 %1 的含义，例如 %2</translation>
    </message>
    <message>
        <source>this is a table of tile ids; say what %1 mean, as in %2</source>
        <translation>这是图块编号表；请指明 %1 的含义，例如 %2</translation>
    </message>
    <message>
        <source>%1 is not a cell; say what it means, as in %2</source>
        <translation>%1 不是格子；请指明它的含义，例如 %2</translation>
    </message>
    <message>
        <source>%1 are not cells; say what they mean, as in %2</source>
        <translation>%1 不是格子；请指明它们的含义，例如 %2</translation>
    </message>
    <message>
        <source>SYMBOL=MEANING, where MEANING is floor, wall, start, goal, nothing, 1 to 9 or A to E</source>
        <translation>SYMBOL=MEANING，其中 MEANING 为 floor、wall、start、goal、nothing、1 到 9 或 A 到 E</translation>
    </message>
    <message>
        <source>--layer is for Tiled maps, and this is none</source>
        <translation>--layer 只用于 Tiled 地图，而这不是</translation>
    </message>
    <message>
        <source>there is no layer &apos;%1&apos;; the map has %2</source>
        <translation>没有图层“%1”；地图中有 %2</translation>
    </message>
    <message>
        <source>--piece: &apos;%1&apos; cannot be a symbol of this file</source>
        <translation>--piece：“%1”不可能是此文件中的符号</translation>
    </message>
    <message>
        <source>hidden layers were left out: %1</source>
        <translation>已略去隐藏的图层：%1</translation>
    </message>
    <message>
        <source>taken without --piece: %1</source>
        <translation>未经 --piece 指定而采用：%1</translation>
    </message>
    <message>
        <source>this looks like a header, but not of the %1 cells below</source>
        <translation>这像是尺寸行，但与下面 %1 的格子不符</translation>
    </message>
    <message>
        <source>short rows were padded to %1</source>
        <translation>较短的行已补齐到 %1</translation>
    </message>
    <message>
        <source>the file has no symbol for the end at %1</source>
        <translation>文件中没有符号可表示 %1 处的端点</translation>
    </message>
    <message>
        <source>the end at %1 must stand alone on floor</source>
        <translation>%1 处的端点必须单独位于地面上</translation>
    </message>
    <message>
        <source>the map does not come from a grid with symbols of its own</source>
        <translation>这张地图并非来自带有自己符号的网格</translation>
    </message>
    <message>
        <source>the file has no symbol for what stands at %1</source>
        <translation>文件中没有符号可表示 %1 处的内容</translation>
    </message>
    <message>
        <source>at another size, symbols that mean the same become one, and lines around the grid are left out</source>
        <translation>尺寸改变后，含义相同的符号会合为一个，网格前后的文字也会略去</translation>
    </message>
    <message>
        <source>more than %1 elements and attributes</source>
        <translation>元素和属性超过 %1 个</translation>
    </message>
    <message>
        <source>XML entities are not expanded</source>
        <translation>不展开 XML 实体</translation>
    </message>
    <message>
        <source>a closing tag</source>
        <translation>结束标签</translation>
    </message>
    <message>
        <source>broken XML: %1</source>
        <translation>XML 已损坏：%1</translation>
    </message>
    <message>
        <source>elements are nested too deeply</source>
        <translation>元素嵌套过深</translation>
    </message>
    <message>
        <source>&apos;%1&apos; of this %2 must be %3</source>
        <translation>这个 %2 的“%1”必须是%3</translation>
    </message>
    <message>
        <source>the layers are past the limit of %1 cells in all</source>
        <translation>各图层合计超过了 %1 格的上限</translation>
    </message>
    <message>
        <source>a number within a billion of 0</source>
        <translation>绝对值不超过十亿的数</translation>
    </message>
    <message>
        <source>tile %1 of this layer is not a tile&apos;s number</source>
        <translation>此图层的第 %1 个图块不是图块编号</translation>
    </message>
    <message>
        <source>the compressed data is damaged or cut off</source>
        <translation>压缩数据已损坏或被截断</translation>
    </message>
    <message>
        <source>the base64 data is damaged or cut off</source>
        <translation>base64 数据已损坏或被截断</translation>
    </message>
    <message>
        <source>the compression &apos;%1&apos; is unknown</source>
        <translation>未知的压缩方式“%1”</translation>
    </message>
    <message>
        <source>the encoding &apos;%1&apos; is unknown</source>
        <translation>未知的编码“%1”</translation>
    </message>
    <message>
        <source>more tiles than the %1 of this layer</source>
        <translation>图块多于此图层的 %1</translation>
    </message>
    <message>
        <source>Tiled map as %1</source>
        <translation>Tiled 地图（%1）</translation>
    </message>
    <message>
        <source>the cell (0,0) is Tiled&apos;s x %1, y %2</source>
        <translation>格子 (0,0) 是 Tiled 中的 x %1、y %2</translation>
    </message>
    <message>
        <source>the isometric map is shown from above</source>
        <translation>等距地图以俯视显示</translation>
    </message>
    <message>
        <source>in the map&apos;s property &apos;%1&apos;: %2</source>
        <translation>地图属性“%1”中：%2</translation>
    </message>
    <message>
        <source>the object &apos;%1&apos; lies outside the map</source>
        <translation>对象“%1”位于地图之外</translation>
    </message>
    <message>
        <source>no Tiled map but something else</source>
        <translation>Tiled 地图以外的文件</translation>
    </message>
    <message>
        <source>this Tiled map is %1, but Dunzou reads only orthogonal and isometric ones</source>
        <translation>这张 Tiled 地图是 %1 的，而 Dunzou 只读取正交和等距地图</translation>
    </message>
    <message>
        <source>more than %1 tilesets</source>
        <translation>图块集超过 %1 个</translation>
    </message>
    <message>
        <source>more than %1 layers</source>
        <translation>图层超过 %1 个</translation>
    </message>
    <message>
        <source>the layer&apos;s offset is too large</source>
        <translation>图层的偏移过大</translation>
    </message>
    <message>
        <source>this infinite map has no tiles</source>
        <translation>这张无限地图没有图块</translation>
    </message>
    <message>
        <source>%1 was not found among the local files</source>
        <translation>在本地文件中找不到 %1</translation>
    </message>
    <message>
        <source>it is too large</source>
        <translation>它太大了</translation>
    </message>
    <message>
        <source>in the file: %1</source>
        <translation>文件中：%1</translation>
    </message>
    <message>
        <source>Open as Symbols</source>
        <translation>按符号打开</translation>
    </message>
    <message>
        <source>it is no PNG, JPEG, BMP or GIF</source>
        <translation>它不是 PNG、JPEG、BMP 或 GIF</translation>
    </message>
    <message>
        <source>an embedded picture</source>
        <translation>一张内嵌图片</translation>
    </message>
    <message>
        <source>%1 is not shown: %2</source>
        <translation>未显示 %1：%2</translation>
    </message>
    <message>
        <source>Add the &amp;route, as an object layer</source>
        <translation>把路线添加为对象层(&amp;R)</translation>
    </message>
    <message>
        <source>Open as S&amp;ymbols…</source>
        <translation>按符号打开(&amp;Y)…</translation>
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
        <translation>%1 是 %2 的纯网格吗？</translation>
    </message>
    <message>
        <source>Line %1 may instead be the damaged header of a judge&apos;s file. As a row, its digits are monsters.</source>
        <translation>第 %1 行也可能是评测文件损坏的尺寸行。若当作地图的一行，其中的数字就是怪物。</translation>
    </message>
    <message>
        <source>Open as a Grid</source>
        <translation>按网格打开</translation>
    </message>
    <message>
        <source>Level&apos;s &amp;Art</source>
        <translation>关卡美术(&amp;A)</translation>
    </message>
    <message>
        <source>Dim the Art</source>
        <translation>调淡美术</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a tile&apos;s number</source>
        <translation>“%1”不是图块编号</translation>
    </message>
    <message>
        <source>a blank line within the grid</source>
        <translation>网格中间有空行</translation>
    </message>
    <message>
        <source>Own symbols</source>
        <translation>自有符号</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>%1 is not a cell</source>
        <translation>%1 不是格子</translation>
    </message>
    <message>
        <source>Unpack the zip, and add license and author to %1/problem.yaml.</source>
        <translation>解压 zip，并在 %1/problem.yaml 中补上 license 和 author。</translation>
    </message>
    <message>
        <source>Run verifyproblem on that folder. It derives the time limit from the accepted solution.</source>
        <translation>对该文件夹运行 verifyproblem。它会根据正确解法推出时间限制。</translation>
    </message>
    <message>
        <source>Give the zip the name that the problem is to have as its id, and import it into a contest under Import / export.</source>
        <translation>把 zip 改名为题目的 id，然后在 Import / export 页面将它导入比赛。</translation>
    </message>
    <message>
        <source>The solutions are judged on import only if your account has a team.</source>
        <translation>只有你的账号关联了队伍，导入时才会评测附带的解法。</translation>
    </message>
    <message>
        <source>Raise the site&apos;s limits, since the package is past 100 files or 256 MiB.</source>
        <translation>题目包超过了 100 个文件或 256 MiB，请调高站点的限制。</translation>
    </message>
    <message>
        <source>In the problem list, choose Import From Hydro, and upload the zip.</source>
        <translation>在题库中选择“从 Hydro 导入”，上传 zip。</translation>
    </message>
    <message>
        <source>See that the solution, which the import submits, is accepted.</source>
        <translation>确认导入时自动提交的解法已通过。</translation>
    </message>
    <message>
        <source>Leave out the largest tests, since Luogu takes only 100 MB.</source>
        <translation>洛谷只接受 100 MB，请删去最大的几个测试点。</translation>
    </message>
    <message>
        <source>Make a problem, and upload the zip as its test data.</source>
        <translation>新建题目，把 zip 作为测试数据上传。</translation>
    </message>
    <message>
        <source>Copy its statement from the file beside the zip that ends in -statement.md, and upload the picture.</source>
        <translation>从 zip 旁以 -statement.md 结尾的文件中复制题面，并上传图片。</translation>
    </message>
    <message>
        <source>Add the tag Special Judge, or right outputs will be judged wrong.</source>
        <translation>添加 Special Judge 标签，否则正确的输出也会被判错。</translation>
    </message>
    <message>
        <source>Submit a right and a wrong solution. The checker answers as testlib does, but Luogu documents only testlib&apos;s own.</source>
        <translation>分别提交一份正确和错误的解法。校验器的应答方式与 testlib 相同，但洛谷的文档只提到 testlib 本身。</translation>
    </message>
    <message>
        <source>In the admin pages, choose Import Problem, and upload the zip.</source>
        <translation>在管理后台选择导入问题，上传 zip。</translation>
    </message>
    <message>
        <source>In the problem&apos;s data folder, run: g++ -O2 -o spj spj.cc. Until then, right outputs are judged wrong.</source>
        <translation>在题目的数据文件夹中运行：g++ -O2 -o spj spj.cc。在此之前，正确的输出也会被判错。</translation>
    </message>
    <message>
        <source>Rejudge the solution that the import submitted.</source>
        <translation>重判导入时自动提交的解法。</translation>
    </message>
    <message>
        <source>Read the statement, which is a draft, and try the time limit with a solution of your own.</source>
        <translation>通读题面草稿，并用你自己的解法试一试时间限制。</translation>
    </message>
    <message>
        <source>Left to do on %1:</source>
        <translation>在 %1 上还需手动完成：</translation>
    </message>
    <message>
        <source>one of your own cases is not legal: %1</source>
        <translation>你自己的数据中有一组不合法：%1</translation>
    </message>
    <message>
        <source>no sample keeps the problem&apos;s promises</source>
        <translation>找不到符合题目约定的样例</translation>
    </message>
    <message>
        <source>your own</source>
        <translation>你自己的数据</translation>
    </message>
    <message>
        <source>Angel</source>
        <translation>天使</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>砖墙</translation>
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
        <translation>守卫</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>障碍</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置点</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>剑</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Export Pac&amp;kage…</source>
        <translation>导出题目包(&amp;K)…</translation>
    </message>
    <message>
        <source>Steps: %1.</source>
        <translation>步数：%1。</translation>
    </message>
    <message>
        <source>No tower hits the hero.</source>
        <translation>英雄没有受到防御塔的攻击。</translation>
    </message>
    <message>
        <source>The first %1 pieces on the way:</source>
        <translation>沿途的前 %1 个元素：</translation>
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
        <translation>去掉任何元素都不会让答案更好</translation>
    </message>
    <message>
        <source>this line is longer than any map</source>
        <translation>这一行比任何地图都长</translation>
    </message>
    <message>
        <source>testlib: INPUT OUTPUT [ANSWER [REPORT]]. kattis: INPUT ANSWER FEEDBACK_DIR, with the output on standard input. hustoj: INPUT ANSWER OUTPUT.</source>
        <translation>testlib：INPUT OUTPUT [ANSWER [REPORT]]。 kattis：INPUT ANSWER FEEDBACK_DIR， 输出从标准输入读取。 hustoj：INPUT ANSWER OUTPUT。</translation>
    </message>
    <message>
        <source>Write the report as XML. testlib&apos;s -appes does too.</source>
        <translation>以 XML 写出报告，同 testlib 的 -appes。</translation>
    </message>
    <message>
        <source>Judge a program&apos;s output, accepting any optimal route.</source>
        <translation>评判程序的输出，接受任何最优路线（特判）。</translation>
    </message>
    <message>
        <source>Read as dunzou, grid, movingai, symbols, tmx, tmj, a shipped problem such as hdu1026, or the problem in FILE.json, instead of detecting.</source>
        <translation>不自动识别，按 dunzou、grid、movingai、symbols、 tmx、tmj、内置题目（如 hdu1026） 或 FILE.json 中的题目读取。</translation>
    </message>
    <message>
        <source>Put the start at this row and column, from 0.</source>
        <translation>把起点放在此行此列，从 0 起。</translation>
    </message>
    <message>
        <source>Put the goal at this row and column, from 0.</source>
        <translation>把终点放在此行此列，从 0 起。</translation>
    </message>
    <message>
        <source>The problem: a shipped one such as hdu1026, or your own FILE.json.</source>
        <translation>题目：内置题目（如 hdu1026）， 或你自己的 FILE.json。</translation>
    </message>
    <message>
        <source>The same seed gives the same maps; 1 if left out.</source>
        <translation>种子相同则地图相同；默认为 1。</translation>
    </message>
    <message>
        <source>Write to this file instead of standard output.</source>
        <translation>写入此文件，而不是标准输出。</translation>
    </message>
    <message>
        <source>Write only this case, from 1.</source>
        <translation>只写出这一组数据，从 1 起。</translation>
    </message>
    <message>
        <source>Add the route to a Tiled map, as an object layer.</source>
        <translation>把路线作为对象层加入 Tiled 地图。</translation>
    </message>
    <message>
        <source>Write maps in another format, refusing whatever it cannot hold.</source>
        <translation>转换地图格式；目标格式容纳不下时拒绝。</translation>
    </message>
    <message>
        <source>How many cases; 1 if left out.</source>
        <translation>数据组数；默认为 1。</translation>
    </message>
    <message>
        <source>Rows and columns; if left out, they vary within the judge&apos;s limits.</source>
        <translation>行数和列数；默认在数据范围内变化。</translation>
    </message>
    <message>
        <source>Write a test set that every catalogued mistake fails.</source>
        <translation>生成一套能卡掉所有已知错误的测试数据。</translation>
    </message>
    <message>
        <source>Make the pack a zip that this judge imports: %1.</source>
        <translation>打包成可导入此 OJ 的 zip： %1。</translation>
    </message>
    <message>
        <source>Of the package&apos;s statement: en, zh_CN or zh_TW; yours if left out.</source>
        <translation>题面的语言：en、zh_CN 或 zh_TW； 默认与界面相同。</translation>
    </message>
    <message>
        <source>Your own input, as a sample of the package; repeated.</source>
        <translation>把你的输入作为样例；可重复。</translation>
    </message>
    <message>
        <source>Your own input, as a secret test of the package; repeated.</source>
        <translation>把你的输入作为测试点；可重复。</translation>
    </message>
    <message>
        <source>Make judge input, a whole test set, or a package for an online judge.</source>
        <translation>生成输入、整套测试数据或 OJ 题目包。</translation>
    </message>
    <message>
        <source>Usage: dunzou-cli COMMAND [options]</source>
        <translation>用法：dunzou-cli 命令 [选项]</translation>
    </message>
    <message>
        <source>Solves, converts, checks and generates maps for grid problems of online judges.</source>
        <translation>为 OJ 上的网格题求解、转换、评判和生成地图。</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>命令：</translation>
    </message>
    <message>
        <source>FILE may be - or left out for standard input. COMMAND --help lists a command&apos;s options,
and --version prints the version.</source>
        <translation>FILE 写作 - 或省略时读取标准输入。“命令 --help”列出该命令的选项，
--version 显示版本。</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>Usage: dunzou-cli %1 [options] %2</source>
        <translation>用法：dunzou-cli %1 [选项] %2</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>List the shipped problems, or print one&apos;s file to start your own from.</source>
        <translation>列出内置题目，或输出某题的文件，供你改成自己的题目。</translation>
    </message>
    <message>
        <source>Find the safest or the fastest route.</source>
        <translation>求最安全或最快的路线。</translation>
    </message>
    <message>
        <source>How towers hurt.</source>
        <translation>防御塔如何造成伤害。</translation>
    </message>
    <message>
        <source>Allow only routes with at most this much damage.</source>
        <translation>只允许伤害不超过此值的路线。</translation>
    </message>
    <message>
        <source>Also list every unbeaten pair of damage and seconds.</source>
        <translation>另列出伤害与时间的所有最优组合。</translation>
    </message>
    <message>
        <source>Also list each piece that betters the answer when floor takes its place.</source>
        <translation>另列出移除后答案会变好的元素。</translation>
    </message>
    <message>
        <source>Print JSON, with the routes.</source>
        <translation>输出 JSON，包含路线。</translation>
    </message>
    <message>
        <source>Print the judge&apos;s output for a judge file, and a summary for any other.</source>
        <translation>对 OJ 输入给出标准输出，对其他文件给出摘要。</translation>
    </message>
    <message>
        <source>Write the failing input to this file.</source>
        <translation>把出错的输入写入此文件。</translation>
    </message>
    <message>
        <source>CPU time for one run; if left out, 2, and more for Java, Python and large maps.</source>
        <translation>单次运行的 CPU 时限；默认为 2， Java、Python 和大地图另行放宽。</translation>
    </message>
    <message>
        <source>For one run, and for its stack; 1024 if left out.</source>
        <translation>单次运行及其栈的内存限制；默认为 1024。</translation>
    </message>
    <message>
        <source>Take the right answers from this program or source.</source>
        <translation>以此程序或源文件为标程。</translation>
    </message>
    <message>
        <source>Find a small input on which your program fails.</source>
        <translation>对拍：找出一组让你的程序出错的小数据。</translation>
    </message>
    <message>
        <source>testlib: exit 0 or 3. kattis: exit 42 or 43.</source>
        <translation>testlib：退出码 0 或 3。 kattis：退出码 42 或 43。</translation>
    </message>
    <message>
        <source>Check strictly that a file is legal input for its judge.</source>
        <translation>严格校验文件是否为该题的合法输入。</translation>
    </message>
    <message>
        <source>Write a figure of FILE as .png, .svg or .pdf, or its timeline as .gif, with no window or display.</source>
        <translation>把 FILE 导出为 .png、.svg 或 .pdf 插图， 或把时间线导出为 .gif；无需窗口。</translation>
    </message>
    <message>
        <source>The case to export, from 1; or all, for a handout as .pdf.</source>
        <translation>要导出的数据组，从 1 起； 写 all 则导出 .pdf 讲义。</translation>
    </message>
    <message>
        <source>Show this search in place of the route: bfs, dijkstra or astar.</source>
        <translation>显示此搜索而非路线：bfs、dijkstra 或 astar。</translation>
    </message>
    <message>
        <source>The scale of a PNG or a GIF; 1 gives 40 pixels a cell on a small map.</source>
        <translation>PNG 或 GIF 的比例； 1 表示小地图每格 40 像素。</translation>
    </message>
    <message>
        <source>Edits and solves grid maps: those of online judges, and your own.</source>
        <translation>编辑并求解网格地图：OJ 上的，或你自己的。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Read FILE as this problem: a shipped one such as hdu1026, or your own FILE.json.</source>
        <translation>按此题目读取 FILE：内置题目（如 hdu1026）， 或你自己的 FILE.json。</translation>
    </message>
    <message>
        <source>Maps to open, each in a window of its own.</source>
        <translation>要打开的地图，每个文件一个窗口。</translation>
    </message>
    <message>
        <source>--case, --search and --scale go with --export</source>
        <translation>--case、--search 和 --scale 须与 --export 同用</translation>
    </message>
    <message>
        <source>--piece and --layer go with --export; the window has a table for them</source>
        <translation>--piece 和 --layer 须与 --export 同用；在窗口中请用表格设置</translation>
    </message>
    <message>
        <source>there is no display; dunzou --export and dunzou-cli need none</source>
        <translation>没有图形显示；dunzou --export 和 dunzou-cli 不需要它</translation>
    </message>
    <message>
        <source>How to read another program&apos;s map; repeated. SYMBOL is a character, a tile&apos;s number, an object&apos;s class, or other. MEANING is floor, wall, start, goal, nothing, or a default symbol such as A or 3.</source>
        <translation>如何读取其他程序的地图；可重复。 SYMBOL 是字符、图块编号、对象类别或 other。 MEANING 是 floor、wall、start、goal、nothing， 或 A、3 等默认符号。</translation>
    </message>
    <message>
        <source>A layer or group of a Tiled map that counts; repeated.</source>
        <translation>Tiled 地图中参与计算的图层或组；可重复。</translation>
    </message>
    <message>
        <source>%1, a stack overflow</source>
        <translation>%1，栈溢出</translation>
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
        <translation>找不到 %1。请安装 %2，或把它所在的文件夹加入 PATH。</translation>
    </message>
    <message>
        <source>this build has no Qt Svg, so use .pdf or .png</source>
        <translation>此版本不含 Qt Svg，请改用 .pdf 或 .png</translation>
    </message>
    <message>
        <source>the longest route known</source>
        <translation>已知最长的路线</translation>
    </message>
    <message>
        <source>it is a source file; choose another name</source>
        <translation>它是源代码文件；请换一个名称</translation>
    </message>
    <message>
        <source>it is one of the input files; choose another name</source>
        <translation>它是输入文件之一；请换一个名称</translation>
    </message>
    <message>
        <source>it is another program&apos;s Tiled map, whose art and properties would be lost</source>
        <translation>它是其他程序的 Tiled 地图，其美术和属性会丢失</translation>
    </message>
    <message>
        <source>Tiled has saved it since it was exported, and those changes would be lost</source>
        <translation>它导出后又被 Tiled 保存过，那些更改会丢失</translation>
    </message>
    <message>
        <source>it exists already; move it away, or choose another name for the output</source>
        <translation>它已经存在；请把它移走，或为输出换一个名称</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>它是只读的</translation>
    </message>
    <message>
        <source>an LDtk project</source>
        <translation>LDtk 项目</translation>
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
        <translation>除了违反一项保证以外，它符合 %1</translation>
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
        <translation>已按 %1 读取；%2；可用 --format 选择</translation>
    </message>
    <message>
        <source>this is a Tiled map; say what the tiles and objects %1 mean, as in %2</source>
        <translation>这是 Tiled 地图；请指明图块和对象 %1 的含义，例如 %2</translation>
    </message>
    <message>
        <source>%1; only --piece can give %2 a meaning, as in %3</source>
        <translation>%1；只有 --piece 能指明 %2 的含义，例如 %3</translation>
    </message>
    <message>
        <source>the answer is provisional, since the map does not say what these mean: %1; --piece settles them</source>
        <translation>答案是暂定的，因为地图没有说明这些的含义：%1；可用 --piece 指明</translation>
    </message>
    <message>
        <source>&apos;$&apos; stands on %1 cells, so it may not be the start</source>
        <translation>“$”出现在 %1 个格子上，因此可能不是起点</translation>
    </message>
    <message>
        <source>&apos;!&apos; stands on %1 cells, so it may not be the goal</source>
        <translation>“!”出现在 %1 个格子上，因此可能不是终点</translation>
    </message>
    <message>
        <source>the key &apos;%1&apos; does not belong here in a document of version %2</source>
        <translation>在版本 %2 的文档中，键“%1”不应出现在这里</translation>
    </message>
    <message>
        <source>the key &apos;%1&apos; is unknown; is it meant to be &apos;%2&apos;?</source>
        <translation>未知的键“%1”；是否应为“%2”？</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no trait of a piece</source>
        <translation>“%1”不是元素的特性</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no rule in a document of version %2</source>
        <translation>“%1”不是版本 %2 的文档中的规则</translation>
    </message>
    <message>
        <source>the route has %1 steps, where at most %2 are allowed</source>
        <translation>路线有 %1 步，但最多允许 %2 步</translation>
    </message>
    <message>
        <source>Raise the judge&apos;s total_time_limit to %1 s and its testcases_max to %2, or leave out some of your own tests.</source>
        <translation>请把评测机的 total_time_limit 调高到 %1 秒、testcases_max 调高到 %2，或去掉一些你自己的测试。</translation>
    </message>
    <message>
        <source>the problem&apos;s text has the character %1, which HUSTOJ&apos;s XML cannot hold</source>
        <translation>题目的文本含有字符 %1，HUSTOJ 的 XML 无法容纳它</translation>
    </message>
    <message>
        <source>this package is several files, so it needs a file&apos;s name</source>
        <translation>这个题目包由多个文件组成，因此需要一个文件名</translation>
    </message>
    <message>
        <source>this promise needs a &apos;frame&apos;, and one goal with a symbol of its own</source>
        <translation>这项保证需要“frame”，以及唯一一个有自己符号的终点</translation>
    </message>
    <message>
        <source>the judge wants the goal on the edge, not at %1</source>
        <translation>题目要求终点在边缘，而不是在 %1</translation>
    </message>
    <message>
        <source>the judge promises a route, and the search met its memory bound before it found one</source>
        <translation>题目保证有路线，而搜索在找到路线之前达到了内存上限</translation>
    </message>
    <message>
        <source>%1 has a main method in each of %2; make the right class public</source>
        <translation>%1 的这些类都有 main 方法：%2；请把正确的类声明为 public</translation>
    </message>
    <message>
        <source>its runtime failed to start, as it does under a limit such as ulimit -v</source>
        <translation>它的运行环境未能启动，在 ulimit -v 之类的限制下就会这样</translation>
    </message>
    <message>
        <source>the sources beside it were compiled too, which a judge would not have</source>
        <translation>同时编译了它旁边的源文件，而评测机上不会有这些文件</translation>
    </message>
    <message>
        <source>Incomplete: the map&apos;s own answer is not known, so no piece was tried.</source>
        <translation>未完成：地图本身的答案未知，因此没有尝试任何元素。</translation>
    </message>
    <message>
        <source>Incomplete: the search met its memory bound for %1 of %2 pieces, which may matter too.</source>
        <translation>未完成：在 %2 个元素中，有 %1 个的搜索达到了内存上限，它们也可能有影响。</translation>
    </message>
    <message>
        <source>the classes of the map&apos;s project cannot be read: %1</source>
        <translation>无法读取地图所在项目的类：%1</translation>
    </message>
    <message>
        <source>the projects %1 and %2 give the class &apos;%3&apos; different defaults; move one of them away</source>
        <translation>项目 %1 和 %2 为类“%3”设定了不同的默认值；请移走其中一个</translation>
    </message>
    <message>
        <source>%1 door</source>
        <translation>%1 门</translation>
    </message>
    <message>
        <source>%1 key</source>
        <translation>%1 钥匙</translation>
    </message>
    <message>
        <source>Door with no key</source>
        <translation>没有钥匙的门</translation>
    </message>
    <message>
        <source>Missing key</source>
        <translation>缺失的钥匙</translation>
    </message>
    <message>
        <source>Spare key</source>
        <translation>多余的钥匙</translation>
    </message>
    <message>
        <source>%1 portal</source>
        <translation>%1 传送门</translation>
    </message>
    <message>
        <source>tile %1: %2</source>
        <translation>图块 %1：%2</translation>
    </message>
    <message>
        <source>the object &apos;%1&apos;: %2</source>
        <translation>对象“%1”：%2</translation>
    </message>
    <message>
        <source>%1 is not a template</source>
        <translation>%1 不是模板</translation>
    </message>
    <message>
        <source>it is not a tileset</source>
        <translation>它不是图块集</translation>
    </message>
    <message>
        <source>its %1 is %2, not a whole number from 0 to %3</source>
        <translation>它的 %1 是 %2，而不是 0 到 %3 的整数</translation>
    </message>
    <message>
        <source>%1 (provisional)</source>
        <translation>%1（暂定）</translation>
    </message>
    <message>
        <source>Where there are several starts, the hero may begin on any of them.</source>
        <translation>有多个起点时，英雄可以从其中任意一个出发。</translation>
    </message>
    <message>
        <source>A tower that needs a line of sight misses a cell if the line between their centres crosses a blocked cell, or squeezes between two that meet at a corner.</source>
        <translation>对于需要视线的塔，如果它与某格中心的连线穿过阻挡的格子，或从两个角对角相接的阻挡格子之间挤过，就打不到该格。</translation>
    </message>
    <message>
        <source>The hero picks a key up by entering its cell, and keeps it. A door cannot be entered without its key.</source>
        <translation>英雄进入钥匙所在的格子即可拾取并一直持有它。没有对应的钥匙就不能进入门。</translation>
    </message>
    <message>
        <source>The gauge is full at the start. A cell that takes 1 from it does so on every entry, and cannot be entered while the gauge is empty, even if it is a goal or would fill the gauge.</source>
        <translation>出发时能量是满的。消耗能量的格子每次进入都消耗 1 点；能量为 0 时不能进入，即使它是终点或能补满能量。</translation>
    </message>
    <message>
        <source>Each second, fire spreads one cell up, down, left and right, except onto cells that block the way or never catch fire. The hero must finish a move, with its fight, before the second in which that cell catches fire.</source>
        <translation>火每秒向上、下、左、右各蔓延一格，但不会进入阻挡的或不会着火的格子。英雄必须在某格着火的那一秒之前，完成进入该格的移动和战斗。</translation>
    </message>
    <message>
        <source>A portal that throws moves the hero at once onto the only other portal of its kind, which then acts on him but takes no time. Without exactly one such twin, it throws nobody.</source>
        <translation>强制传送门会立即把英雄送到唯一的另一个同种传送门上，那一格随即对他起作用，但不花时间。如果同种的另一个传送门不是恰好一个，则不传送。</translation>
    </message>
    <message>
        <source>From a portal that lets the hero jump, every other portal of its kind is one move away.</source>
        <translation>从可选传送门出发，其他每个同种传送门都只有一步之遥。</translation>
    </message>
    <message>
        <source>Each kind of tower hurts once, when the hero first enters a cell that it reaches.</source>
        <translation>每种塔只在英雄第一次进入其射程内的格子时造成一次伤害。</translation>
    </message>
    <message>
        <source>Each tower hurts for every second of a move onto a cell that it reaches, and of a fight there.</source>
        <translation>英雄移入塔射程内的格子以及在那里战斗的每一秒，每座塔都造成伤害。</translation>
    </message>
    <message>
        <source>At the end, add the seconds that entering the start would take, without a fight.</source>
        <translation>最后加上进入起点所需的秒数，不计战斗。</translation>
    </message>
    <message>
        <source>Take at most %1 s in all.</source>
        <translation>总用时不得超过 %1 秒。</translation>
    </message>
    <message>
        <source>Every blank cell, the goal&apos;s too: %1.</source>
        <translation>每个空白格子（包括终点所在的）：%1。</translation>
    </message>
    <message>
        <source>The goal&apos;s cell: %1.</source>
        <translation>终点所在的格子：%1。</translation>
    </message>
    <message>
        <source>The start&apos;s cell: %1.</source>
        <translation>起点所在的格子：%1。</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>空地</translation>
    </message>
    <message>
        <source>a piece with these traits: %1</source>
        <translation>具有这些特性的元素：%1</translation>
    </message>
    <message>
        <source>The handout lacks some answers.</source>
        <translation>讲义缺少部分答案。</translation>
    </message>
    <message>
        <source>A portal that throws the hero.</source>
        <translation>强制传送门。</translation>
    </message>
    <message>
        <source>A portal that lets the hero jump.</source>
        <translation>英雄可以选择跳跃的传送门。</translation>
    </message>
    <message>
        <source>A start.</source>
        <translation>起点。</translation>
    </message>
    <message>
        <source>A goal.</source>
        <translation>终点。</translation>
    </message>
    <message>
        <source>range %1</source>
        <translation>射程 %1</translation>
    </message>
    <message>
        <source>A tower with range %1.</source>
        <translation>射程为 %1 的防御塔。</translation>
    </message>
    <message>
        <source>A tower reaches every cell whose Manhattan distance from it is at most its range, through walls too.</source>
        <translation>防御塔能攻击与它的曼哈顿距离不超过其射程的每个格子，且能穿过墙。</translation>
    </message>
    <message>
        <source>damage %1</source>
        <translation>伤害 %1</translation>
    </message>
    <message>
        <source>Its damage is %1.</source>
        <translation>它的伤害是 %1。</translation>
    </message>
    <message>
        <source>It needs a line of sight.</source>
        <translation>它需要视线。</translation>
    </message>
    <message>
        <source>It cannot be entered.</source>
        <translation>不能进入。</translation>
    </message>
    <message>
        <source>Entering takes %1 s.</source>
        <translation>进入需要 %1 秒。</translation>
    </message>
    <message>
        <source>Entering takes as many seconds as the digit says.</source>
        <translation>进入所需的秒数等于该数字。</translation>
    </message>
    <message>
        <source>A monster, whose fight takes %1 s.</source>
        <translation>怪物，战斗需要 %1 秒。</translation>
    </message>
    <message>
        <source>A monster, whose fight takes as many seconds as the digit says.</source>
        <translation>怪物，战斗的秒数等于该数字。</translation>
    </message>
    <message>
        <source>A key.</source>
        <translation>钥匙。</translation>
    </message>
    <message>
        <source>A door, which needs the key %1.</source>
        <translation>门，需要钥匙 %1。</translation>
    </message>
    <message>
        <source>Entering takes 1 from the gauge.</source>
        <translation>进入时消耗 1 点能量。</translation>
    </message>
    <message>
        <source>It fills the gauge.</source>
        <translation>它会补满能量。</translation>
    </message>
    <message>
        <source>It is on fire from the beginning.</source>
        <translation>一开始就在燃烧。</translation>
    </message>
    <message>
        <source>It never catches fire.</source>
        <translation>永远不会着火。</translation>
    </message>
    <message>
        <source>directions are the letters U, D, L and R</source>
        <translation>方向只能是字母 U、D、L 和 R</translation>
    </message>
    <message>
        <source>%1 has no exit that way</source>
        <translation>%1 在那个方向没有出口</translation>
    </message>
    <message>
        <source>Exits:</source>
        <translation>出口：</translation>
    </message>
    <message>
        <source>Only</source>
        <translation>仅限</translation>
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
        <translation>对于有出口的格子，英雄只能朝出口的方向走出，即使从那里出发也一样。</translation>
    </message>
    <message>
        <source>Arrow %1</source>
        <translation>箭头 %1</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Write this format: %1.</source>
        <translation>写成此格式：%1。</translation>
    </message>
    <message>
        <source>the picture is left out, since dunzou-draw failed: %1</source>
        <translation>dunzou-draw 运行失败，图片已略去：%1</translation>
    </message>
    <message>
        <source>the byte order mark was skipped, and the text was read as %1</source>
        <translation>已跳过字节顺序标记，并按 %1 读取文本</translation>
    </message>
    <message>
        <source>this number is too large</source>
        <translation>这个数太大</translation>
    </message>
    <message>
        <source>a digit</source>
        <translation>一位数字</translation>
    </message>
    <message>
        <source>this text is not UTF-8; save the file as UTF-8</source>
        <translation>这段文本不是 UTF-8；请把文件另存为 UTF-8</translation>
    </message>
    <message>
        <source>%1, an id from &apos;dunzou-cli problems&apos;, or a problem&apos;s .json file</source>
        <translation>%1、“dunzou-cli problems”列出的编号，或题目的 .json 文件</translation>
    </message>
    <message>
        <source>%1 (line %2 is not UTF-8; if it is part of the map, save the file as UTF-8)</source>
        <translation>%1（第 %2 行不是 UTF-8；如果它是地图的一部分，请把文件另存为 UTF-8）</translation>
    </message>
    <message>
        <source>a zero byte, as in UTF-16 with no byte order mark; save the file as UTF-8</source>
        <translation>出现零字节，像是没有字节顺序标记的 UTF-16；请把文件另存为 UTF-8</translation>
    </message>
    <message>
        <source>%1 prints text that is not UTF-8; save its source as UTF-8</source>
        <translation>%1 输出的文本不是 UTF-8；请把它的源代码另存为 UTF-8</translation>
    </message>
    <message>
        <source>How the hero moves.</source>
        <translation>英雄的走法。</translation>
    </message>
    <message>
        <source>--moves: the map has turns, which need all moves to be orthogonal</source>
        <translation>--moves：该地图有转向规则，所有走法都必须是上下左右</translation>
    </message>
    <message>
        <source>damage %1, %2 %3</source>
        <translation>伤害 %1，%2 %3</translation>
    </message>
    <message>
        <source>the hero steps four ways; --moves octile adds the diagonals of the Moving AI benchmarks</source>
        <translation>英雄只走四个方向；--moves octile 可加上 Moving AI 基准的斜向走法</translation>
    </message>
    <message>
        <source>[row, column, floor]</source>
        <translation>[行, 列, 层]</translation>
    </message>
    <message>
        <source>the map has no floor %1; floors count from %2</source>
        <translation>地图没有第 %1 层；楼层从 %2 开始编号</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs the rule &apos;turns&apos;, which gives the hero a facing</source>
        <translation>“%1”需要规则“turns”，英雄才有朝向</translation>
    </message>
    <message>
        <source>a map has either &apos;rows&apos; or &apos;floors&apos;</source>
        <translation>地图只能有“rows”和“floors”之一</translation>
    </message>
    <message>
        <source>floors are of one size, and each has at least one row</source>
        <translation>各层大小必须相同，且每层至少有一行</translation>
    </message>
    <message>
        <source>the format has other moves than the map&apos;s rules</source>
        <translation>该格式的走法与地图的规则不同</translation>
    </message>
    <message>
        <source>the format has other rules for turning than the map</source>
        <translation>该格式的转向规则与地图不同</translation>
    </message>
    <message>
        <source>the format and the map&apos;s rules differ on whether the hero may start on a wall</source>
        <translation>该格式与地图的规则对起点能否是墙的规定不同</translation>
    </message>
    <message>
        <source>the format counts %1, not %2</source>
        <translation>该格式统计的是%1，而不是%2</translation>
    </message>
    <message>
        <source>the map has %1 floors, but the format has %2</source>
        <translation>地图有 %1 层，而该格式是 %2 层</translation>
    </message>
    <message>
        <source>an offset is two numbers, [rows, columns]</source>
        <translation>偏移量是两个数：[行数, 列数]</translation>
    </message>
    <message>
        <source>the offset [0, 0] leads nowhere</source>
        <translation>偏移量 [0, 0] 不通向任何地方</translation>
    </message>
    <message>
        <source>the moves may have at most %1 offsets in all</source>
        <translation>所有走法合计最多有 %1 个偏移量</translation>
    </message>
    <message>
        <source>a move needs at least one offset</source>
        <translation>一种走法至少需要一个偏移量</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no key of a move</source>
        <translation>“%1”不是走法的键</translation>
    </message>
    <message>
        <source>a move needs the key &apos;by&apos;</source>
        <translation>走法需要键“by”</translation>
    </message>
    <message>
        <source>the hero needs at least one move</source>
        <translation>英雄至少需要一种走法</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no key of &apos;turns&apos;</source>
        <translation>“%1”不是“turns”的键</translation>
    </message>
    <message>
        <source>&apos;turns&apos; needs all moves to be orthogonal, since the hero can face only four ways</source>
        <translation>“turns”要求所有走法都是上下左右，因为英雄只有四种朝向</translation>
    </message>
    <message>
        <source>the map&apos;s %1 rows cannot be parted into its %2 floors</source>
        <translation>地图的 %1 行无法平均分成 %2 层</translation>
    </message>
    <message>
        <source>the map is past the limit of %1 rows on all its floors</source>
        <translation>地图各层的行数合计超过了 %1 行的上限</translation>
    </message>
    <message>
        <source>Plain BFS finds the fewest steps, but some moves cost more than others.</source>
        <translation>普通 BFS 求的是最少步数，但各种走法的代价不同。</translation>
    </message>
    <message>
        <source>A knight is blocked by a wall on its way, though it jumps over everything.</source>
        <translation>马被途中的墙挡住了，但它可以跳过任何东西。</translation>
    </message>
    <message>
        <source>One of the eight moves of a knight is missing or mistyped.</source>
        <translation>马的八种跳法中有一种漏写或写错了。</translation>
    </message>
    <message>
        <source>A jump is limited by its Manhattan distance, so the corners of its pattern are missing.</source>
        <translation>跳跃按曼哈顿距离作了限制，所以漏掉了范围的四角。</translation>
    </message>
    <message>
        <source>A diagonal step is refused beside a wall, though it may cut corners.</source>
        <translation>墙边的斜向一步被禁止了，但规则允许擦过墙角。</translation>
    </message>
    <message>
        <source>A diagonal step cuts the corner of a wall, though it may not.</source>
        <translation>斜向一步擦过了墙角，但规则不允许。</translation>
    </message>
    <message>
        <source>A move stops sooner than it has to, though it may run on.</source>
        <translation>一次移动过早停下，但它还可以继续前进。</translation>
    </message>
    <message>
        <source>The hero starts facing right, though his first move may go any way.</source>
        <translation>英雄出发时面朝右，但第一步本可以朝任意方向。</translation>
    </message>
    <message>
        <source>The first move may go any way, though the hero starts with a facing.</source>
        <translation>第一步可以朝任意方向，但英雄出发时已有朝向。</translation>
    </message>
    <message>
        <source>The hero stops on the goal without turning the way that it asks for.</source>
        <translation>英雄停在终点上，却没有转到终点要求的朝向。</translation>
    </message>
    <message>
        <source>The hero goes straight on, though he must turn.</source>
        <translation>英雄继续直行，但他必须转弯。</translation>
    </message>
    <message>
        <source>The hero turns back, though he may not.</source>
        <translation>英雄掉了头，但规则不允许。</translation>
    </message>
    <message>
        <source>The hero changes floors in only one of the two directions.</source>
        <translation>英雄只能朝两个方向之一换层。</translation>
    </message>
    <message>
        <source>A wall on the start ends the search, though it does not matter.</source>
        <translation>起点是墙时搜索直接结束，但这其实无关紧要。</translation>
    </message>
    <message>
        <source>An end is read as a row and a column, though its column comes first.</source>
        <translation>起点或终点按先行后列读入，但输入是先列后行。</translation>
    </message>
    <message>
        <source>no move leads to %1 from %2</source>
        <translation>没有哪种走法能从 %2 到达 %1</translation>
    </message>
    <message>
        <source>the ice at %1 leads only to %2</source>
        <translation>%1 的冰面只通向 %2</translation>
    </message>
    <message>
        <source>the maps are past the limit of %L1 cells a file</source>
        <translation>这些地图超过了每个文件 %L1 格的上限</translation>
    </message>
    <message>
        <source>row %1, column %2 lies outside the %3 map; they count from %4</source>
        <translation>第 %1 行第 %2 列在 %3 的地图之外；行列从 %4 开始编号</translation>
    </message>
    <message>
        <source>%1 is no facing; this problem has %2</source>
        <translation>%1 不是朝向；本题的朝向是 %2</translation>
    </message>
    <message>
        <source>the key &apos;%1&apos; needs version 2 of the problem file</source>
        <translation>键“%1”需要第 2 版的题目文件</translation>
    </message>
    <message>
        <source>each of U, D, L and R needs a number of its own</source>
        <translation>U、D、L、R 各需要一个不同的数</translation>
    </message>
    <message>
        <source>a case has at most one grid</source>
        <translation>每组数据最多有一个网格</translation>
    </message>
    <message>
        <source>the size must come before the grid</source>
        <translation>大小必须在网格之前给出</translation>
    </message>
    <message>
        <source>a case needs &apos;rows&apos; and &apos;columns&apos; or &apos;size&apos;, in the input or under &apos;fixed&apos;</source>
        <translation>每组数据需要“rows”和“columns”或者“size”，写在输入中或“fixed”之下</translation>
    </message>
    <message>
        <source>a case needs at least one line</source>
        <translation>每组数据至少需要一行</translation>
    </message>
    <message>
        <source>a line of zeros can close only cases that begin with numbers</source>
        <translation>只有以数字开头的数据才能用一行零来结束</translation>
    </message>
    <message>
        <source>expected the words &apos;row&apos; and &apos;column&apos; in some order, with &apos;floor&apos; if there are floors</source>
        <translation>应为“row”和“column”两个词，顺序不限；有楼层时还要有“floor”</translation>
    </message>
    <message>
        <source>the input gives this facing already</source>
        <translation>输入中已经给出了这个朝向</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs the key &apos;facings&apos;, which gives each direction its number</source>
        <translation>“%1”需要键“facings”来给每个方向编号</translation>
    </message>
    <message>
        <source>a frame needs a grid of one floor</source>
        <translation>边框只适用于单层的网格</translation>
    </message>
    <message>
        <source>the ranges of rows and floors must keep a map within %1 rows on all its floors</source>
        <translation>行数和层数的范围必须使地图各层合计不超过 %1 行</translation>
    </message>
    <message>
        <source>this symbol must be no piece, and nothing else may give an end</source>
        <translation>这个符号不能是元素，起点和终点也不能再由别处给出</translation>
    </message>
    <message>
        <source>a case with no grid has one piece, and ends that need no symbol</source>
        <translation>没有网格的数据只有一种元素，起点和终点也不用符号表示</translation>
    </message>
    <message>
        <source>this promise needs one start with a symbol of its own</source>
        <translation>这项保证需要唯一的起点，且起点有自己的符号</translation>
    </message>
    <message>
        <source>{moves} can spell only orthogonal moves</source>
        <translation>{moves} 只能写出上下左右的走法</translation>
    </message>
    <message>
        <source>the output cannot spell a route with floors, runs, a goal&apos;s facing, or two ways onto one cell</source>
        <translation>有楼层、连走、终点朝向，或有两种走法通向同一格时，输出无法写出路线</translation>
    </message>
    <message>
        <source>the format has a fixed size, which is not %1</source>
        <translation>该格式的大小是固定的，不是 %1</translation>
    </message>
    <message>
        <source>the format has no grid, so every cell must be floor</source>
        <translation>该格式没有网格，所以每一格都必须是空地</translation>
    </message>
    <message>
        <source>the format cannot hold the start&apos;s facing</source>
        <translation>该格式无法保存起点的朝向</translation>
    </message>
    <message>
        <source>the format needs a facing at the start</source>
        <translation>该格式需要起点的朝向</translation>
    </message>
    <message>
        <source>the format cannot hold the goal&apos;s facing</source>
        <translation>该格式无法保存终点的朝向</translation>
    </message>
    <message>
        <source>the format needs a facing at the goal</source>
        <translation>该格式需要终点的朝向</translation>
    </message>
    <message>
        <source>the format takes the first end in reading order for the start</source>
        <translation>该格式把按阅读顺序先出现的一端当作起点</translation>
    </message>
    <message>
        <source>the judge allows %1 floors, not %2</source>
        <translation>评测允许 %1 层，而不是 %2 层</translation>
    </message>
    <message>
        <source>no such move leaves the floor of %1</source>
        <translation>这种走法不能离开 %1 所在的楼层</translation>
    </message>
    <message>
        <source>the corner beside %1 cannot be cut</source>
        <translation>不能擦过 %1 旁边的墙角</translation>
    </message>
    <message>
        <source>the move to %1 drains the gauge, which is empty</source>
        <translation>走到 %1 要消耗能量，但能量已经用完</translation>
    </message>
    <message>
        <source>the lift at %1 leads onto another lift</source>
        <translation>%1 的升降梯通向另一部升降梯</translation>
    </message>
    <message>
        <source>the hero may not go straight on from %1</source>
        <translation>英雄不能从 %1 继续直行</translation>
    </message>
    <message>
        <source>the hero may not turn back at %1</source>
        <translation>英雄不能在 %1 掉头</translation>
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
        <translation>马步</translation>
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
        <translation>英雄从周围八格之一踏上光滑的格子后，必须朝同一方向再走一步。如果这一步被挡住，他就停下，可以自由移动。</translation>
    </message>
    <message>
        <source>throws the hero to the next floor</source>
        <translation>把英雄送到下一层</translation>
    </message>
    <message>
        <source>A lift.</source>
        <translation>升降梯。</translation>
    </message>
    <message>
        <source>A lift moves the hero at once onto the same cell of the next floor, or from the last floor to the first. If that cell is blocked or is a lift too, the lift cannot be entered.</source>
        <translation>升降梯立即把英雄送到下一层的同一格，在最后一层则送到第一层。如果那一格不能进入或者也是升降梯，就不能进入这部升降梯。</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>升降梯</translation>
    </message>
    <message>
        <source>takes all keys away</source>
        <translation>收走所有钥匙</translation>
    </message>
    <message>
        <source>It takes all keys away.</source>
        <translation>它会收走所有钥匙。</translation>
    </message>
    <message>
        <source>A key that is taken away can be fetched again.</source>
        <translation>被收走的钥匙可以再去拿。</translation>
    </message>
    <message>
        <source>Key trap</source>
        <translation>钥匙陷阱</translation>
    </message>
    <message>
        <source>It printed no line of the form @visit ROW COLUMN FLOOR to standard error.</source>
        <translation>它没有向标准错误输出任何形如 @visit ROW COLUMN FLOOR 的行。</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>斜向</translation>
    </message>
    <message>
        <source>Between floors</source>
        <translation>上下楼层</translation>
    </message>
    <message>
        <source>Own pattern</source>
        <translation>自定义走法</translation>
    </message>
    <message>
        <source>running %1</source>
        <translation>连走 %1</translation>
    </message>
    <message>
        <source>running %1, %2 more</source>
        <translation>连走 %1，还可走 %2 格</translation>
    </message>
    <message>
        <source>sliding %1</source>
        <translation>滑行 %1</translation>
    </message>
    <message>
        <source>It takes %1 with %2 and at least %3 to go, the least sum, and %4.</source>
        <translation>取出 %1：已用 %2，至少还需 %3，两者之和最小；%4。</translation>
    </message>
    <message>
        <source>standing</source>
        <translation>静止</translation>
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
        <translation>1 次转向</translation>
    </message>
    <message>
        <source>%1 turns</source>
        <translation>%1 次转向</translation>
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
        <translation>1 条指令</translation>
    </message>
    <message>
        <source>%1 commands</source>
        <translation>%1 条指令</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>turns</source>
        <translation>转向次数</translation>
    </message>
    <message>
        <source>warps</source>
        <translation>瞬移次数</translation>
    </message>
    <message>
        <source>commands</source>
        <translation>指令数</translation>
    </message>
    <message>
        <source>facing %1</source>
        <translation>面朝 %1</translation>
    </message>
    <message>
        <source>no facing yet</source>
        <translation>尚无朝向</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>走法</translation>
    </message>
    <message>
        <source>Use These Moves</source>
        <translation>使用这些走法</translation>
    </message>
    <message>
        <source>%1 down, %2 across</source>
        <translation>向下 %1，向右 %2</translation>
    </message>
    <message>
        <source>Multiplies the seconds that a cell takes to enter</source>
        <translation>进入一格所需的秒数要乘以这个数</translation>
    </message>
    <message>
        <source>Cost:</source>
        <translation>代价：</translation>
    </message>
    <message>
        <source>Most cells in a run:</source>
        <translation>一次最多连走：</translation>
    </message>
    <message>
        <source>Click the cells that the hero can reach from the middle of the board.</source>
        <translation>点击英雄从棋盘中央可以到达的格子。</translation>
    </message>
    <message>
        <source>The moves may lead to at most %1 cells in all.</source>
        <translation>所有走法合计最多通向 %1 格。</translation>
    </message>
    <message>
        <source>Runs any distance</source>
        <translation>可连走任意远</translation>
    </message>
    <message>
        <source>Takes 1 from the gauge</source>
        <translation>消耗 1 点能量</translation>
    </message>
    <message>
        <source>Cuts the corners of walls</source>
        <translation>可以擦过墙角</translation>
    </message>
    <message>
        <source>The frozen lake</source>
        <translation>冰封的湖</translation>
    </message>
    <message>
        <source>The knight&apos;s tower</source>
        <translation>骑士之塔</translation>
    </message>
    <message>
        <source>Rails</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Unless a task or the key says otherwise, a move goes up, down, left or right, and takes 1 s. The cell that the hero starts on has no effect on him. A goal acts like any other cell, and then the game ends.</source>
        <translation>除非题目或图例另有说明，每一步向上、下、左、右走一格，用时 1 秒。英雄出发的格子对他没有影响。终点和其他格子一样起作用，然后游戏结束。</translation>
    </message>
    <message>
        <source>At the start he faces %1.</source>
        <translation>出发时他面朝 %1。</translation>
    </message>
    <message>
        <source>His first move needs no turn, and may go any way.</source>
        <translation>第一步不需要转向，可以朝任意方向。</translation>
    </message>
    <message>
        <source>He must face %1 on the goal, and may turn there.</source>
        <translation>他在终点必须面朝 %1，可以在那里转向。</translation>
    </message>
    <message>
        <source>He may start on a cell that is blocked.</source>
        <translation>起点可以是不能进入的格子。</translation>
    </message>
    <message>
        <source>Each second counts as one of the answer&apos;s %1.</source>
        <translation>答案是%1，每一秒计为 1。</translation>
    </message>
    <message>
        <source>floor %1</source>
        <translation>第 %1 层</translation>
    </message>
    <message>
        <source>The walk takes %1, and the rules add %2.</source>
        <translation>行走需要 %1，规则另加 %2。</translation>
    </message>
    <message>
        <source>%1 (press Play)</source>
        <translation>%1（点击播放）</translation>
    </message>
    <message>
        <source>Arrival, in %1</source>
        <translation>到达所需（%1）</translation>
    </message>
    <message>
        <source>reached in %1</source>
        <translation>%1 到达</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>在 %1 时</translation>
    </message>
    <message>
        <source>The map would be too large.</source>
        <translation>地图会变得太大。</translation>
    </message>
    <message>
        <source>A map has at most %1 rows on all its floors.</source>
        <translation>地图各层合计最多 %1 行。</translation>
    </message>
    <message>
        <source>Join the floors with portals or lifts, or give the hero the move between floors under Rules.</source>
        <translation>请用传送门或升降梯连接各层，或在“规则”中让英雄可以上下楼层。</translation>
    </message>
    <message>
        <source>Fl&amp;oors</source>
        <translation>楼层(&amp;O)</translation>
    </message>
    <message>
        <source>Add a Floor</source>
        <translation>添加一层</translation>
    </message>
    <message>
        <source>Duplicate the Floor</source>
        <translation>复制本层</translation>
    </message>
    <message>
        <source>Remove the Floor</source>
        <translation>删除本层</translation>
    </message>
    <message>
        <source>Next Floor</source>
        <translation>下一层</translation>
    </message>
    <message>
        <source>Previous Floor</source>
        <translation>上一层</translation>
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
        <translation>他可以像国际象棋的马一样跳，越过中间的任何东西。</translation>
    </message>
    <message>
        <source>He may move to the same cell of the floor before or after his own.</source>
        <translation>他可以走到上一层或下一层的同一格。</translation>
    </message>
    <message>
        <source>He may jump to any cell within %1 rows and %1 columns, over whatever lies between.</source>
        <translation>他可以跳到 %1 行、%1 列以内的任意一格，越过中间的任何东西。</translation>
    </message>
    <message>
        <source>He may jump by any of these numbers of rows down and columns to the right, over whatever lies between: %1.</source>
        <translation>他可以按下列任一组向下的行数和向右的列数跳跃，越过中间的任何东西：%1。</translation>
    </message>
    <message>
        <source>He faces the way of his latest move.</source>
        <translation>他面朝最近一次移动的方向。</translation>
    </message>
    <message>
        <source>A quarter turn takes %1 s on the cell that he leaves, and turning round is two of those.</source>
        <translation>转 90 度需要在离开的格子上花 %1 秒，掉头算两次。</translation>
    </message>
    <message>
        <source>He may not move the way he faces.</source>
        <translation>他不能朝面对的方向移动。</translation>
    </message>
    <message>
        <source>He may not move against the way he faces.</source>
        <translation>他不能朝背对的方向移动。</translation>
    </message>
    <message>
        <source>A diagonal step may pass between blocked cells.</source>
        <translation>斜向一步可以从不能进入的格子之间穿过。</translation>
    </message>
    <message>
        <source>Neither of the two cells beside a diagonal step may be blocked.</source>
        <translation>斜向一步两侧的两格都必须可以进入。</translation>
    </message>
    <message>
        <source>Such a move may go on in the same direction for any number of cells, and only the first takes time to enter.</source>
        <translation>这种走法可以沿同一方向连走任意多格，只有进入第一格需要时间。</translation>
    </message>
    <message>
        <source>Such a move may go on in the same direction for up to %1 cells in all, and only the first takes time to enter.</source>
        <translation>这种走法可以沿同一方向连走，合计最多 %1 格，只有进入第一格需要时间。</translation>
    </message>
    <message>
        <source>It takes no time, apart from any fight.</source>
        <translation>除战斗外，它不需要时间。</translation>
    </message>
    <message>
        <source>It takes %1 times as long as the cell says, apart from any fight.</source>
        <translation>除战斗外，它的用时是格子所示的 %1 倍。</translation>
    </message>
    <message>
        <source>It takes 1 from the gauge, and cannot be made while the gauge is empty.</source>
        <translation>它消耗 1 点能量，能量为空时不能使用。</translation>
    </message>
    <message>
        <source>The map has floors of one size. Towers and fire keep to their own floor.</source>
        <translation>地图有大小相同的若干层。防御塔和火只影响所在的楼层。</translation>
    </message>
    <message>
        <source>a guard&apos;s beat cannot leave its floor</source>
        <translation>守卫的巡逻路线不能离开所在的楼层</translation>
    </message>
    <message>
        <source>a guard&apos;s path has at most %1 cells</source>
        <translation>守卫的路径最多有 %1 格</translation>
    </message>
    <message>
        <source>a map has at most %1 guards</source>
        <translation>一张地图最多有 %1 名守卫</translation>
    </message>
    <message>
        <source>a guard cannot step from %1 to %2; its path lists the cell of every second</source>
        <translation>守卫不能从 %1 一步走到 %2；路径要列出每一秒所在的格子</translation>
    </message>
    <message>
        <source>a guard&apos;s path needs at least one cell</source>
        <translation>守卫的路径至少需要一格</translation>
    </message>
    <message>
        <source>the path repeats, but a guard cannot step from its last cell %1 to its first %2; list the way back too</source>
        <translation>路径会循环，但守卫不能从最后一格 %1 一步走到第一格 %2；请把返程也列出来</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no key of a guard</source>
        <translation>&apos;%1&apos; 不是守卫的键</translation>
    </message>
    <message>
        <source>a guard needs the keys &apos;piece&apos; and &apos;path&apos;</source>
        <translation>守卫需要 &apos;piece&apos; 和 &apos;path&apos; 两个键</translation>
    </message>
    <message>
        <source>a guard is a tower, and &apos;%1&apos; is none</source>
        <translation>守卫必须是防御塔，而 &apos;%1&apos; 不是</translation>
    </message>
    <message>
        <source>a deadly tower needs &apos;range&apos;</source>
        <translation>致命的防御塔需要 &apos;range&apos;</translation>
    </message>
    <message>
        <source>&apos;arc&apos; needs &apos;looks&apos;, which gives its direction</source>
        <translation>&apos;arc&apos; 需要用 &apos;looks&apos; 给出方向</translation>
    </message>
    <message>
        <source>a pattern is a text of 1 to %1 zeros and ones, in quotes</source>
        <translation>节拍是由 1 到 %1 个 0 和 1 组成的文本，要加引号</translation>
    </message>
    <message>
        <source>%1 switches cannot be paired with %2 gates</source>
        <translation>%1 个开关无法与 %2 道闸门配对</translation>
    </message>
    <message>
        <source>a legend has at most %1 switches</source>
        <translation>图例最多有 %1 种开关</translation>
    </message>
    <message>
        <source>the gate &apos;%1&apos; belongs to &apos;%2&apos;, which is not a switch</source>
        <translation>闸门 &apos;%1&apos; 属于 &apos;%2&apos;，但后者不是开关</translation>
    </message>
    <message>
        <source>the format does not let the hero wait</source>
        <translation>该格式不允许英雄等待</translation>
    </message>
    <message>
        <source>the format lets the hero wait, and the map&apos;s rules do not</source>
        <translation>该格式允许英雄等待，而地图的规则不允许</translation>
    </message>
    <message>
        <source>the format cannot hold guards</source>
        <translation>该格式无法保存守卫</translation>
    </message>
    <message>
        <source>Once per tower</source>
        <translation>每座一次</translation>
    </message>
    <message>
        <source>The time is tested before the step is counted, so whatever changes with it is a second late.</source>
        <translation>先判断时间、后计入这一步，所以随时间变化的东西都晚了一秒。</translation>
    </message>
    <message>
        <source>The hero never waits, though he may.</source>
        <translation>英雄可以等待，却从不等待。</translation>
    </message>
    <message>
        <source>The hero waits on a cell, though he must keep moving.</source>
        <translation>英雄必须不停移动，却在原地等待了。</translation>
    </message>
    <message>
        <source>Each kind of tower hurts once, instead of each single tower.</source>
        <translation>应当每座塔各造成一次伤害，却按每种塔只算了一次。</translation>
    </message>
    <message>
        <source>case %1 has nothing to collect (%2)</source>
        <translation>第 %1 组没有可收集的物品（%2）</translation>
    </message>
    <message>
        <source>no piece has a pattern</source>
        <translation>没有任何元素带有节拍</translation>
    </message>
    <message>
        <source>the least period would cut a 1 off a pattern</source>
        <translation>最短的周期会截掉节拍中的一个 1</translation>
    </message>
    <message>
        <source>a map has at most 20 things to collect</source>
        <translation>一张地图最多有 20 件可收集的物品</translation>
    </message>
    <message>
        <source>the output cannot spell a route with waits</source>
        <translation>输出无法表示带有等待的路线</translation>
    </message>
    <message>
        <source>this limit needs &apos;any-route&apos;, and no piece or rule that can make a best route double back</source>
        <translation>这个限制需要 &apos;any-route&apos;，并且不能有会让最优路线折返的元素或规则</translation>
    </message>
    <message>
        <source>the judge lets no deadly tower reach an end, but that at %1 does</source>
        <translation>题目保证起点和终点不在致命防御塔的射程内，但 %1 处的塔能打到</translation>
    </message>
    <message>
        <source>the wall at %1 is on the beat of guard %2</source>
        <translation>%1 处的墙挡在守卫 %2 的巡逻路线上</translation>
    </message>
    <message>
        <source>a map has at most 1,000,000 cells that are used up and towers that hurt once each</source>
        <translation>一张地图中，一次性格子和各伤害一次的防御塔合计最多 1,000,000 个</translation>
    </message>
    <message>
        <source>the hero would be caught at %1</source>
        <translation>英雄会在 %1 被发现</translation>
    </message>
    <message>
        <source>the hero would be caught at %1 in second %2</source>
        <translation>英雄会在第 %2 秒于 %1 被发现</translation>
    </message>
    <message>
        <source>the hero cannot change places with the guard at %1</source>
        <translation>英雄不能与 %1 处的守卫互换位置</translation>
    </message>
    <message>
        <source>the gate at %1 is shut</source>
        <translation>%1 处的闸门关着</translation>
    </message>
    <message>
        <source>%1 is shut in second %2</source>
        <translation>%1 在第 %2 秒是关着的</translation>
    </message>
    <message>
        <source>the level&apos;s keys, gauge, kinds of tower, things to collect, switches and period together need more than 126 bits</source>
        <translation>该关卡的钥匙、能量、防御塔种类、可收集物品、开关和周期合计超过了 126 位</translation>
    </message>
    <message>
        <source>Looks:</source>
        <translation>朝向：</translation>
    </message>
    <message>
        <source>A tower that looks one way reaches only its own cell and cells that lie that way: within 45° of it, unless the tower reaches only straight ahead.</source>
        <translation>有朝向的防御塔只能打到自己所在的格子和该方向上的格子：即偏角在 45° 以内的格子，除非它只能打到正前方。</translation>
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
        <translation>沿直线</translation>
    </message>
    <message>
        <source>straight ahead only</source>
        <translation>仅正前方</translation>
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
        <translation>除第 0 秒外，英雄绝不能处在致命防御塔射程内的格子上。</translation>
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
        <translation>仅在某些秒</translation>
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
        <translation>秒数从 1 开始计；英雄走进一格的那一步，每一秒都算在该格上。防御塔在不生效的那一秒打不到任何格子。</translation>
    </message>
    <message>
        <source>A monster is fought after the move onto its cell, and again on each entry unless it has become floor.</source>
        <translation>走进怪物所在的格子后与它战斗；除非该格已变成空地，否则每次进入都要再战一次。</translation>
    </message>
    <message>
        <source>uses the key up</source>
        <translation>消耗钥匙</translation>
    </message>
    <message>
        <source>It uses the key up.</source>
        <translation>它会消耗钥匙。</translation>
    </message>
    <message>
        <source>Where a door uses its key up, each cell of that key gives one key, once. The door takes one, and is open floor from then on.</source>
        <translation>如果门会消耗钥匙，那么这种钥匙的每一格只给一把，且只给一次。门收走一把钥匙，此后就是空地。</translation>
    </message>
    <message>
        <source>Open:</source>
        <translation>开放：</translation>
    </message>
    <message>
        <source>open in second %1 of every %2</source>
        <translation>每 %2 秒中的第 %1 秒开放</translation>
    </message>
    <message>
        <source>It is open only in second %1 of every %2.</source>
        <translation>它只在每 %2 秒中的第 %1 秒开放。</translation>
    </message>
    <message>
        <source>Seconds count from 1. A cell that is open only in some seconds can be entered only by a step whose first second is one of them. It does nothing to a hero who is on it already.</source>
        <translation>秒数从 1 开始计。只在某些秒开放的格子，只有当一步的第一秒是其中之一时才能进入。它对已经站在上面的英雄没有影响。</translation>
    </message>
    <message>
        <source>Timed door</source>
        <translation>定时门</translation>
    </message>
    <message>
        <source>a switch</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>A switch.</source>
        <translation>开关。</translation>
    </message>
    <message>
        <source>Each time the hero enters a switch, its open gates shut and its shut gates open. A shut gate cannot be entered.</source>
        <translation>英雄每次进入开关，它的闸门中开着的会关上，关着的会打开。关着的闸门不能进入。</translation>
    </message>
    <message>
        <source>a gate of the switch %1</source>
        <translation>开关 %1 的闸门</translation>
    </message>
    <message>
        <source>A gate of the switch %1.</source>
        <translation>开关 %1 的闸门。</translation>
    </message>
    <message>
        <source>starts shut</source>
        <translation>起初关着</translation>
    </message>
    <message>
        <source>It is shut at the start.</source>
        <translation>它一开始是关着的。</translation>
    </message>
    <message>
        <source>must be collected</source>
        <translation>必须收集</translation>
    </message>
    <message>
        <source>A thing to collect.</source>
        <translation>需要收集的物品。</translation>
    </message>
    <message>
        <source>The hero collects a thing by entering its cell. No goal counts until he has collected them all. On a map with no goal, the route ends as he collects the last.</source>
        <translation>英雄进入物品所在的格子即可收集它。收集齐之前，到达终点不算数。在没有终点的地图上，收集到最后一件时路线结束。</translation>
    </message>
    <message>
        <source>is floor after the first entry</source>
        <translation>第一次进入后变成空地</translation>
    </message>
    <message>
        <source>After the first entry it is open floor.</source>
        <translation>第一次进入后，它就是空地。</translation>
    </message>
    <message>
        <source>a tower that reaches along a line must look one way</source>
        <translation>沿直线攻击的防御塔必须有朝向</translation>
    </message>
    <message>
        <source>only a tower that reaches along a line may have any range</source>
        <translation>只有沿直线攻击的防御塔才能有无限射程</translation>
    </message>
    <message>
        <source>only a gate can start shut</source>
        <translation>只有闸门才能起初关着</translation>
    </message>
    <message>
        <source>only a door can use a key up</source>
        <translation>只有门才能消耗钥匙</translation>
    </message>
    <message>
        <source>a tower, fire, portal, start, goal, switch or key cannot become floor</source>
        <translation>防御塔、火、传送门、起点、终点、开关和钥匙都不能变成空地</translation>
    </message>
    <message>
        <source>nothing used</source>
        <translation>未用掉任何东西</translation>
    </message>
    <message>
        <source>used: %1</source>
        <translation>已用掉：%1</translation>
    </message>
    <message>
        <source>time mod %1 = %2</source>
        <translation>时间 mod %1 = %2</translation>
    </message>
    <message>
        <source>nothing flipped</source>
        <translation>未按下任何开关</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>石头</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>污渍</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>送货点</translation>
    </message>
    <message>
        <source>Trap %1</source>
        <translation>陷阱 %1</translation>
    </message>
    <message>
        <source>Gate %1</source>
        <translation>闸门 %1</translation>
    </message>
    <message>
        <source>Switch %1</source>
        <translation>开关 %1</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>宝物</translation>
    </message>
    <message>
        <source>no. %1</source>
        <translation>%1 号</translation>
    </message>
    <message>
        <source>The search met its memory bound. The best route found has %1, and the optimum has at least %2.</source>
        <translation>搜索达到了内存上限。已找到的最好路线为 %1，最优解至少为 %2。</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>有错误</translation>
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
        <translation>该关卡无法游玩：%1。</translation>
    </message>
    <message>
        <source>on the beat of %1, which takes %2</source>
        <translation>在 %1 的巡逻路线上，一圈需要 %2</translation>
    </message>
    <message>
        <source>A gate needs a switch. Add one first.</source>
        <translation>闸门需要开关。请先添加一个开关。</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>all or part of a guard&apos;s beat</source>
        <translation>一名守卫的全部或部分巡逻路线</translation>
    </message>
    <message>
        <source>all or part of %1 guards&apos; beats</source>
        <translation>%1 名守卫的全部或部分巡逻路线</translation>
    </message>
    <message>
        <source>The night watch</source>
        <translation>夜巡</translation>
    </message>
    <message>
        <source>Twelve rooms, two levers</source>
        <translation>十二个房间，两个拉杆</translation>
    </message>
    <message>
        <source>Three keys, five doors</source>
        <translation>三把钥匙，五扇门</translation>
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
        <translation>%1 绕圈巡逻：%2。</translation>
    </message>
    <message>
        <source>%1 walks there and back: %2.</source>
        <translation>%1 往返巡逻：%2。</translation>
    </message>
    <message>
        <source>A guard is a tower that walks a cell a second, from the first cell of its beat at second 0. It blocks neither the hero nor sight, and one that looks does so the way of its latest move. The hero cannot change places with a deadly guard.</source>
        <translation>守卫是每秒走一格的防御塔，第 0 秒位于巡逻路线的第一格。它既不挡路，也不遮挡视线；有朝向的守卫朝着它最近一次移动的方向。英雄不能与致命的守卫互换位置。</translation>
    </message>
    <message>
        <source>He may wait a second where he stands.</source>
        <translation>他可以在原地等待一秒。</translation>
    </message>
    <message>
        <source>Each single tower hurts once, when it first reaches the hero.</source>
        <translation>每一座塔只在第一次打到英雄时造成一次伤害。</translation>
    </message>
    <message>
        <source>He waits for %1.</source>
        <translation>他等待 %1。</translation>
    </message>
    <message>
        <source>Click the corners of a beat. End on its first corner for a loop, or on its last for there and back. Drag a corner to move it. Shift+click adds a pause, and a right click removes a pause, a corner or the guard.</source>
        <translation>依次点击巡逻路线的拐点。在第一个拐点结束是绕圈，在最后一个拐点结束是往返。拖动拐点可以移动它。Shift+单击添加停顿，右键单击删除停顿、拐点或守卫。</translation>
    </message>
    <message>
        <source>Choose a tower in the palette to walk the beat.</source>
        <translation>请在元素面板中选一种防御塔来巡逻。</translation>
    </message>
    <message>
        <source>A map has at most %1 guards.</source>
        <translation>一张地图最多有 %1 名守卫。</translation>
    </message>
    <message>
        <source>Add Guard</source>
        <translation>添加守卫</translation>
    </message>
    <message>
        <source>Extend Beat</source>
        <translation>延长巡逻路线</translation>
    </message>
    <message>
        <source>Move Corner</source>
        <translation>移动拐点</translation>
    </message>
    <message>
        <source>Change Pause</source>
        <translation>更改停顿</translation>
    </message>
    <message>
        <source>Remove Corner</source>
        <translation>删除拐点</translation>
    </message>
    <message>
        <source>Remove Guard</source>
        <translation>删除守卫</translation>
    </message>
    <message>
        <source>A beat takes at most %1 seconds.</source>
        <translation>巡逻一圈最多 %1 秒。</translation>
    </message>
    <message>
        <source>Second %1</source>
        <translation>第 %1 秒</translation>
    </message>
    <message>
        <source>Seconds until it repeats</source>
        <translation>循环一次的秒数</translation>
    </message>
    <message>
        <source>repeats after</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Their pieces would give this map too many keys, switches or kinds of tower.</source>
        <translation>这些元素会使本地图的钥匙、开关或防御塔种类过多。</translation>
    </message>
    <message>
        <source>P&amp;atrol</source>
        <translation>巡逻(&amp;A)</translation>
    </message>
    <message>
        <source>The best route is to take this much damage.</source>
        <translation>最优路线应受到的伤害。</translation>
    </message>
    <message>
        <source>The best route is to take this many seconds.</source>
        <translation>最优路线应花费的秒数。</translation>
    </message>
    <message>
        <source>a range from 0 to %1 with its lower end first, such as 6..9</source>
        <translation>0 到 %1 之间的范围，下限在前，例如 6..9</translation>
    </message>
    <message>
        <source>Keep a document&apos;s link to the Tiled map that it is made from.</source>
        <translation>让文档保留与来源 Tiled 地图的链接。</translation>
    </message>
    <message>
        <source>--link goes with a Tiled map&apos;s file and --to dunzou</source>
        <translation>--link 需要与 Tiled 地图文件和 --to dunzou 一起使用</translation>
    </message>
    <message>
        <source>soft-lock at %1 after %2: %3</source>
        <translation>%2 后在 %1 卡关：%3</translation>
    </message>
    <message>
        <source>and %1 more, which --json lists</source>
        <translation>另有 %1 个，--json 会全部列出</translation>
    </message>
    <message>
        <source>can be won</source>
        <translation>可以通关</translation>
    </message>
    <message>
        <source>cannot be won</source>
        <translation>无法通关</translation>
    </message>
    <message>
        <source>no soft-lock</source>
        <translation>没有卡关点</translation>
    </message>
    <message>
        <source>List each level&apos;s soft-locks, and which of its pieces are required.</source>
        <translation>列出每个关卡的卡关点，以及哪些元素是必经的。</translation>
    </message>
    <message>
        <source>The level to tune, from 1; needed if the file has several.</source>
        <translation>要调整的关卡，从 1 起；文件有多个关卡时必须给出。</translation>
    </message>
    <message>
        <source>The same seed gives the same changes; 1 if left out.</source>
        <translation>种子相同则改动相同；默认为 1。</translation>
    </message>
    <message>
        <source>Write the tuned level to this document.</source>
        <translation>把调整后的关卡写入此文档。</translation>
    </message>
    <message>
        <source>give --target-damage, --target-seconds or both</source>
        <translation>请给出 --target-damage、--target-seconds 或两者</translation>
    </message>
    <message>
        <source>the file has %1; choose one with --case N</source>
        <translation>文件有 %1；请用 --case N 选择一个</translation>
    </message>
    <message>
        <source>%1, after %2</source>
        <translation>%1，共 %2</translation>
    </message>
    <message>
        <source>Change a level&apos;s towers and monsters until its best route meets your targets.</source>
        <translation>改动关卡的防御塔和怪物，使最优路线达到目标。</translation>
    </message>
    <message>
        <source>expected %1 numbers</source>
        <translation>应为 %1 个数</translation>
    </message>
    <message>
        <source>the painted cells leave the map</source>
        <translation>绘制的格子超出了地图</translation>
    </message>
    <message>
        <source>a link needs the key &apos;map&apos;, with the path of a Tiled map</source>
        <translation>链接需要键 &apos;map&apos;，其值是 Tiled 地图的路径</translation>
    </message>
    <message>
        <source>a custom map is generated with one floor</source>
        <translation>自定义地图只能生成一层</translation>
    </message>
    <message>
        <source>the level&apos;s pieces include no plain wall</source>
        <translation>关卡的元素中没有普通的墙</translation>
    </message>
    <message>
        <source>the hero cannot move on any map of this style and size</source>
        <translation>英雄在这种风格和大小的地图上都无法移动</translation>
    </message>
    <message>
        <source>this style takes no targets</source>
        <translation>这种风格不接受目标</translation>
    </message>
    <message>
        <source>this style is for a judge&apos;s problem</source>
        <translation>这种风格只用于 OJ 题目</translation>
    </message>
    <message>
        <source>it was not found among the local files</source>
        <translation>在本地文件中找不到它</translation>
    </message>
    <message>
        <source>it is no Tiled map</source>
        <translation>它不是 Tiled 地图</translation>
    </message>
    <message>
        <source>the level is as it was last seen, since its Tiled map %1 cannot be read: %2</source>
        <translation>关卡保持上次的样子，因为无法读取它的 Tiled 地图 %1：%2</translation>
    </message>
    <message>
        <source>the document&apos;s maps are too large together</source>
        <translation>文档链接的地图合计过大</translation>
    </message>
    <message>
        <source>the answer is provisional, since some meanings of %1 are guesses</source>
        <translation>答案是暂定的，因为 %1 的部分含义是猜测的</translation>
    </message>
    <message>
        <source>%1 is to be avoided</source>
        <translation>需要避开 %1</translation>
    </message>
    <message>
        <source>the only key was spent on the door at %1</source>
        <translation>唯一的钥匙用在了 %1 的门上</translation>
    </message>
    <message>
        <source>the last key in hand was spent on the door at %1</source>
        <translation>手中最后一把钥匙用在了 %1 的门上</translation>
    </message>
    <message>
        <source>a key was spent on the door at %1</source>
        <translation>一把钥匙用在了 %1 的门上</translation>
    </message>
    <message>
        <source>the keys were lost at %1</source>
        <translation>钥匙在 %1 丢失了</translation>
    </message>
    <message>
        <source>the switch at %1 flipped its gates</source>
        <translation>%1 的开关切换了它的闸门</translation>
    </message>
    <message>
        <source>%1 at %2 was used up</source>
        <translation>%2 的%1被用掉了</translation>
    </message>
    <message>
        <source>the gauge ran out at %1</source>
        <translation>能量在 %1 耗尽</translation>
    </message>
    <message>
        <source>the gauge fell to %1 at %2</source>
        <translation>能量在 %2 降到了 %1</translation>
    </message>
    <message>
        <source>the hero was thrown from %1 to %2</source>
        <translation>英雄从 %1 被传送到了 %2</translation>
    </message>
    <message>
        <source>the ice carried the hero from %1 to %2</source>
        <translation>英雄在冰上从 %1 滑到了 %2</translation>
    </message>
    <message>
        <source>there is no way back, since %1</source>
        <translation>无法返回，因为%1</translation>
    </message>
    <message>
        <source>a step back onto the ice at %1 would not stop there</source>
        <translation>退回 %1 的冰面时无法停下</translation>
    </message>
    <message>
        <source>no move leads back to %1</source>
        <translation>没有走法能回到 %1</translation>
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
        <translation>从 %1 出发再也到不了终点</translation>
    </message>
    <message>
        <source>1 soft-lock</source>
        <translation>1 个卡关点</translation>
    </message>
    <message>
        <source>%1 soft-locks</source>
        <translation>%1 个卡关点</translation>
    </message>
    <message>
        <source>required</source>
        <translation>必经</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>unreachable</source>
        <translation>到不了</translation>
    </message>
    <message>
        <source>move %1 from %2 to %3</source>
        <translation>把%1从 %2 移到 %3</translation>
    </message>
    <message>
        <source>add %1 at %2</source>
        <translation>在 %2 添加%1</translation>
    </message>
    <message>
        <source>remove %1 at %2</source>
        <translation>移除 %2 的%1</translation>
    </message>
    <message>
        <source>change %1 at %2 to %3</source>
        <translation>把 %2 的%1改为%3</translation>
    </message>
    <message>
        <source>1 change</source>
        <translation>1 处改动</translation>
    </message>
    <message>
        <source>%1 changes</source>
        <translation>%1 处改动</translation>
    </message>
    <message>
        <source>The level has no route, and no change of towers or monsters was found that gives it one.</source>
        <translation>关卡没有路线，也没有找到能打通它的防御塔或怪物改动。</translation>
    </message>
    <message>
        <source>The level&apos;s pieces include no tower that could be added to raise the damage.</source>
        <translation>关卡的元素中没有可以添加来提高伤害的防御塔。</translation>
    </message>
    <message>
        <source>The level&apos;s pieces include no monster or tower that could be added to slow the hero.</source>
        <translation>关卡的元素中没有可以添加来拖慢英雄的怪物或防御塔。</translation>
    </message>
    <message>
        <source>Incomplete: the search met its memory bound, so some changes could not be proved.</source>
        <translation>不完整：搜索达到了内存上限，有些改动无法验证。</translation>
    </message>
    <message>
        <source>No changes were found that give %1.</source>
        <translation>没有找到能达到 %1 的改动。</translation>
    </message>
    <message>
        <source>The nearest was %1.</source>
        <translation>最接近的是 %1。</translation>
    </message>
    <message>
        <source>Checks incomplete</source>
        <translation>检查不完整</translation>
    </message>
    <message>
        <source>None: a level with this map&apos;s pieces and rules</source>
        <translation>无：使用当前地图的元素和规则</translation>
    </message>
    <message>
        <source>Add &amp;Levels from Files…</source>
        <translation>从文件添加关卡(&amp;L)…</translation>
    </message>
    <message>
        <source>For the search; if left out, 5, or until every kind of case has been tried.</source>
        <translation>搜索时间；省略时为 5 秒，或直到每类用例都试过为止。</translation>
    </message>
    <message>
        <source>The right route:</source>
        <translation>正确路线：</translation>
    </message>
    <message>
        <source>The route of the mistaken search:</source>
        <translation>错误搜索的路线：</translation>
    </message>
    <message>
        <source>Expected, by the reference:</source>
        <translation>期望（来自参考程序）：</translation>
    </message>
    <message>
        <source>Testing: %1%</source>
        <translation>正在测试：%1%</translation>
    </message>
    <message>
        <source>cell</source>
        <translation>格子</translation>
    </message>
    <message>
        <source>whether a wall has been broken yet</source>
        <translation>是否已经破过墙</translation>
    </message>
    <message>
        <source>how many walls have been broken</source>
        <translation>已经破了几面墙</translation>
    </message>
    <message>
        <source>broken wall</source>
        <translation>破墙</translation>
    </message>
    <message>
        <source>how many obstacles in a row have been crossed</source>
        <translation>已连续穿过几个障碍</translation>
    </message>
    <message>
        <source>obstacle in a row</source>
        <translation>连续穿过障碍</translation>
    </message>
    <message>
        <source>how many jumps have been made</source>
        <translation>已经跳了几次</translation>
    </message>
    <message>
        <source>jump</source>
        <translation>跳跃</translation>
    </message>
    <message>
        <source>how many steps the hero has left</source>
        <translation>英雄还剩几步</translation>
    </message>
    <message>
        <source>step</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>how much the gauge holds</source>
        <translation>能量还剩多少</translation>
    </message>
    <message>
        <source>draining step</source>
        <translation>消耗能量的移动</translation>
    </message>
    <message>
        <source>Index the visited array by that too, as in visited[row][column][%1].</source>
        <translation>给 visited 数组再加一维，如 visited[row][column][%1]。</translation>
    </message>
    <message>
        <source>The hero never steps straight down</source>
        <translation>英雄从不向正下方走</translation>
    </message>
    <message>
        <source>The hero never steps straight to the right</source>
        <translation>英雄从不向正右方走</translation>
    </message>
    <message>
        <source>The hero never steps straight up</source>
        <translation>英雄从不向正上方走</translation>
    </message>
    <message>
        <source>The hero never steps straight to the left</source>
        <translation>英雄从不向正左方走</translation>
    </message>
    <message>
        <source>%1, so an entry of the direction table is mistyped or never used.</source>
        <translation>%1，说明方向表中有一项写错了，或从未用到。</translation>
    </message>
    <message>
        <source>Check that the table pairs up as (1, 0), (0, 1), (-1, 0) and (0, -1), and that the loop takes all four.</source>
        <translation>检查方向表是否配成 (1, 0)、(0, 1)、(-1, 0) 和 (0, -1)，并且循环用到了全部四项。</translation>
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
        <translation>最后一行</translation>
    </message>
    <message>
        <source>the last column</source>
        <translation>最后一列</translation>
    </message>
    <message>
        <source>the last row or the last column</source>
        <translation>最后一行或最后一列</translation>
    </message>
    <message>
        <source>The search walks outside the map, one cell past %1.</source>
        <translation>搜索走到了地图外，超出%1一格。</translation>
    </message>
    <message>
        <source>The search never enters %1.</source>
        <translation>搜索从不进入%1。</translation>
    </message>
    <message>
        <source>Counting from 0, a cell is on the map if 0 &lt;= row &lt; rows and 0 &lt;= column &lt; columns.</source>
        <translation>从 0 开始计数时，格子在地图内的条件是 0 &lt;= row &lt; rows 且 0 &lt;= column &lt; columns。</translation>
    </message>
    <message>
        <source>The hero walks through each %1.</source>
        <translation>英雄穿过了%1。</translation>
    </message>
    <message>
        <source>Test the next cell for a wall, and if you read the map as text, compare it with &apos;%1&apos;, not with %1.</source>
        <translation>判断下一格是不是墙；如果地图按文本读入，应与 &apos;%1&apos; 比较，而不是与 %1 比较。</translation>
    </message>
    <message>
        <source>Test the next cell for a wall before you queue it.</source>
        <translation>入队之前先判断下一格是不是墙。</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>没有</translation>
    </message>
    <message>
        <source>single</source>
        <translation>单个</translation>
    </message>
    <message>
        <source>repeated</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>many</source>
        <translation>较多</translation>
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
        <translation>几乎铺满</translation>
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
        <translation>地图大小从 %1 到 %2。</translation>
    </message>
    <message>
        <source>The extremes were: %1.</source>
        <translation>极端用例有：%1。</translation>
    </message>
    <message>
        <source>Tried with each %1: %2, on small maps and on large ones.</source>
        <translation>对%1试过：%2，大小地图都有。</translation>
    </message>
    <message>
        <source>Tried with each %1: %2, on small maps only.</source>
        <translation>对%1试过：%2，仅限小地图。</translation>
    </message>
    <message>
        <source>Tried with each %1: %2, on large maps only.</source>
        <translation>对%1试过：%2，仅限大地图。</translation>
    </message>
    <message>
        <source>Tried with each %1: %2 on small maps; %3 on large ones.</source>
        <translation>对%1，在小地图上试过：%2；在大地图上试过：%3。</translation>
    </message>
    <message>
        <source>A wall of %1 runs all round the map</source>
        <translation>地图四周是一圈 %1 墙</translation>
    </message>
    <message>
        <source>The goal is a gap in that wall</source>
        <translation>终点是这圈墙上的缺口</translation>
    </message>
    <message>
        <source>The start is in the top left corner</source>
        <translation>起点在左上角</translation>
    </message>
    <message>
        <source>The start&apos;s cell is %1</source>
        <translation>起点所在的格子是 %1</translation>
    </message>
    <message>
        <source>The goal&apos;s cell is %1</source>
        <translation>终点所在的格子是 %1</translation>
    </message>
    <message>
        <source>the columns come first</source>
        <translation>先给列数</translation>
    </message>
    <message>
        <source>the numbers give the start and the goal</source>
        <translation>起点和终点由数字给出</translation>
    </message>
    <message>
        <source>%1 is the start</source>
        <translation>%1 是起点</translation>
    </message>
    <message>
        <source>%1 is the goal</source>
        <translation>%1 是终点</translation>
    </message>
    <message>
        <source>corner to corner</source>
        <translation>从左上角到右下角</translation>
    </message>
    <message>
        <source>the goal is the border</source>
        <translation>终点是边界</translation>
    </message>
    <message>
        <source>a digit is a fight of that many seconds</source>
        <translation>数字表示战斗的秒数</translation>
    </message>
    <message>
        <source>a digit is the cost of its cell</source>
        <translation>数字表示格子的代价</translation>
    </message>
    <message>
        <source>a small letter is the key of its capital</source>
        <translation>小写字母是对应大写字母的钥匙</translation>
    </message>
    <message>
        <source>%1 is floor</source>
        <translation>%1 是空地</translation>
    </message>
    <message>
        <source>%1 is a breakable wall</source>
        <translation>%1 是可破坏的墙</translation>
    </message>
    <message>
        <source>%1 costs %2</source>
        <translation>%1 的代价是 %2</translation>
    </message>
    <message>
        <source>%1 is fire</source>
        <translation>%1 是火</translation>
    </message>
    <message>
        <source>%1 refills the gauge</source>
        <translation>%1 补满能量</translation>
    </message>
    <message>
        <source>%1 opens the walls</source>
        <translation>%1 能打开墙</translation>
    </message>
    <message>
        <source>every step drains the gauge</source>
        <translation>每走一步都消耗能量</translation>
    </message>
    <message>
        <source>only broken walls count</source>
        <translation>只计破墙的次数</translation>
    </message>
    <message>
        <source>only walls in a row count</source>
        <translation>只计连续的墙</translation>
    </message>
    <message>
        <source>the %1 is the steps in hand</source>
        <translation>%1 是可走的步数</translation>
    </message>
    <message>
        <source>the %1 is how many may be broken</source>
        <translation>%1 是可破墙的次数</translation>
    </message>
    <message>
        <source>the %1 is a limit that may be met</source>
        <translation>%1 是可以达到的上限</translation>
    </message>
    <message>
        <source>the %1 is a limit to stay below</source>
        <translation>%1 是必须低于的上限</translation>
    </message>
    <message>
        <source>the step out counts</source>
        <translation>走出地图的一步也计入</translation>
    </message>
    <message>
        <source>the start counts</source>
        <translation>起点也计入</translation>
    </message>
    <message>
        <source>the most states</source>
        <translation>状态最多</translation>
    </message>
    <message>
        <source>Any amount of each piece</source>
        <translation>各种元素数量任意</translation>
    </message>
    <message>
        <source>The mistaken search finds no route. It loses the right one at %1.</source>
        <translation>错误的搜索找不到路线。它在 %1 处跟丢了正确路线。</translation>
    </message>
    <message>
        <source>There is no route, but the mistaken search finds one. It goes wrong at %1.</source>
        <translation>本来没有路线，错误的搜索却找到了一条。它在 %1 处出错。</translation>
    </message>
    <message>
        <source>The mistaken search takes the right route, but counts wrongly at %1.</source>
        <translation>错误的搜索走的是正确路线，但在 %1 处算错了。</translation>
    </message>
    <message>
        <source>The mistaken search parts from the right route at %1.</source>
        <translation>错误的搜索在 %1 处偏离了正确路线。</translation>
    </message>
    <message>
        <source>Check that the table has each of (±1, ±2) and (±2, ±1) once.</source>
        <translation>检查表中 (±1, ±2) 和 (±2, ±1) 是否各出现一次。</translation>
    </message>
    <message>
        <source>Your visited array ignores which way the hero faces, though the first way onto a cell need not be the best.</source>
        <translation>你的 visited 数组没有记录英雄的朝向，而最先到达某格的走法不一定最好。</translation>
    </message>
    <message>
        <source>Your visited array ignores which way the hero runs or slides, so he stops at a cell that was crossed before.</source>
        <translation>你的 visited 数组没有记录英雄奔跑或滑行的方向，所以他会停在之前经过的格子前。</translation>
    </message>
    <message>
        <source>Use a priority queue that gives the least total first, as in Dijkstra&apos;s algorithm.</source>
        <translation>像 Dijkstra 算法那样使用优先队列，总代价最小的先出队。</translation>
    </message>
    <message>
        <source>Test only the cell that it lands on.</source>
        <translation>只检查落点。</translation>
    </message>
    <message>
        <source>Bound the row and the column of a jump each by itself.</source>
        <translation>分别限制跳跃的行差和列差。</translation>
    </message>
    <message>
        <source>Test the two cells beside the step as well.</source>
        <translation>还要检查这一步两侧的两个格子。</translation>
    </message>
    <message>
        <source>Queue every cell of a move at the same cost, up to its full length or the first wall.</source>
        <translation>把一次移动经过的每个格子都以相同代价入队，直到最大长度或第一面墙。</translation>
    </message>
    <message>
        <source>Turning is not counted.</source>
        <translation>转向没有计入。</translation>
    </message>
    <message>
        <source>Add the cost of a turn whenever the direction changes.</source>
        <translation>每当方向改变，就加上转向的代价。</translation>
    </message>
    <message>
        <source>Queue the start once for each direction.</source>
        <translation>每个方向都把起点入队一次。</translation>
    </message>
    <message>
        <source>Queue the start only with the given direction.</source>
        <translation>只按给定的方向把起点入队。</translation>
    </message>
    <message>
        <source>End the search only when both the cell and the direction match.</source>
        <translation>格子和方向都相符时才结束搜索。</translation>
    </message>
    <message>
        <source>Keep the last direction in the state, and skip the move that repeats it.</source>
        <translation>在状态中记录上一步的方向，并跳过与它相同的移动。</translation>
    </message>
    <message>
        <source>Keep the last direction in the state, and skip the move that reverses it.</source>
        <translation>在状态中记录上一步的方向，并跳过与它相反的移动。</translation>
    </message>
    <message>
        <source>The hero stops on each %1, though he must slide on.</source>
        <translation>英雄停在了%1上，而他必须继续滑行。</translation>
    </message>
    <message>
        <source>On such a cell, try only the same direction again, unless it is blocked.</source>
        <translation>在这种格子上只沿原方向再走一步，除非被挡住。</translation>
    </message>
    <message>
        <source>Check that the direction table has both +1 and -1 for the floor.</source>
        <translation>检查方向表中楼层的 +1 和 -1 是否都有。</translation>
    </message>
    <message>
        <source>Each %1 is taken for floor, so the hero stays on his own floor.</source>
        <translation>%1被当成了空地，所以英雄留在了原来的楼层。</translation>
    </message>
    <message>
        <source>When a step lands on one, change the floor before you queue the cell.</source>
        <translation>走到它上面时，先换楼层再入队。</translation>
    </message>
    <message>
        <source>Queue the start without testing its cell.</source>
        <translation>直接把起点入队，不要检查它的格子。</translation>
    </message>
    <message>
        <source>Swap the two numbers as you read them.</source>
        <translation>读入时交换这两个数。</translation>
    </message>
    <message>
        <source>The hero loses his %1 when he steps on it a second time, or on another like it.</source>
        <translation>英雄第二次踩到同一把或同一种%1时，就把它丢了。</translation>
    </message>
    <message>
        <source>Set its bit with |, not with ^ or +.</source>
        <translation>用 | 设置对应的位，不要用 ^ 或 +。</translation>
    </message>
    <message>
        <source>Your visited array ignores whether the hero has each %1, so he never comes back with it.</source>
        <translation>你的 visited 数组没有记录英雄是否持有%1，所以他拿到之后不会再走回来。</translation>
    </message>
    <message>
        <source>The hero keeps his keys on each %1, though it takes them away.</source>
        <translation>英雄经过%1后仍保留着钥匙，而钥匙本应被收走。</translation>
    </message>
    <message>
        <source>Clear the keys whenever he enters such a cell.</source>
        <translation>每当他进入这种格子，就清空钥匙。</translation>
    </message>
    <message>
        <source>Each %1 is passed without what opens it.</source>
        <translation>没有能打开它的东西，就通过了%1。</translation>
    </message>
    <message>
        <source>Enter such a cell only if the state holds what opens it.</source>
        <translation>只有状态中持有能打开它的东西时，才进入这种格子。</translation>
    </message>
    <message>
        <source>Your visited array ignores %1.</source>
        <translation>你的 visited 数组没有记录%1。</translation>
    </message>
    <message>
        <source>The hero is allowed one %1 too many.</source>
        <translation>英雄被多允许了一次%1。</translation>
    </message>
    <message>
        <source>Look at the count that he starts with, and at whether its test needs &lt; or &lt;=.</source>
        <translation>检查他的初始次数，以及判断条件该用 &lt; 还是 &lt;=。</translation>
    </message>
    <message>
        <source>The hero is allowed one %1 too few.</source>
        <translation>英雄被少允许了一次%1。</translation>
    </message>
    <message>
        <source>Each %1 should reset %2, but does not.</source>
        <translation>%1本应重置“%2”，却没有重置。</translation>
    </message>
    <message>
        <source>Set the count back to its first value whenever the hero enters such a cell.</source>
        <translation>每当英雄进入这种格子，就把计数恢复为初始值。</translation>
    </message>
    <message>
        <source>Each %1 blocks its own cell, but does not spread.</source>
        <translation>%1只挡住了自己所在的格子，没有蔓延。</translation>
    </message>
    <message>
        <source>First run a BFS from all of them at once, to find the second in which each cell is lost.</source>
        <translation>先从它们全部同时出发做一次 BFS，求出每个格子在第几秒失守。</translation>
    </message>
    <message>
        <source>The hero enters a cell in the very second that the %1 gets there.</source>
        <translation>英雄恰好在%1到达的那一秒进入了格子。</translation>
    </message>
    <message>
        <source>Let him enter only if he arrives strictly earlier.</source>
        <translation>只有严格更早到达时才允许他进入。</translation>
    </message>
    <message>
        <source>The %1 spreads onto the %2, which it cannot reach.</source>
        <translation>%1蔓延到了它到不了的%2上。</translation>
    </message>
    <message>
        <source>Treat that cell as a wall while it spreads.</source>
        <translation>蔓延时把那个格子当作墙。</translation>
    </message>
    <message>
        <source>Each %1 is left in any direction, though it has only certain exits.</source>
        <translation>英雄可以朝任意方向离开%1，而它只有特定的出口。</translation>
    </message>
    <message>
        <source>Choose the directions by the symbol of the cell that the hero leaves.</source>
        <translation>根据英雄所离开的格子的符号来选择方向。</translation>
    </message>
    <message>
        <source>Each %1 is taken for floor.</source>
        <translation>%1被当成了空地。</translation>
    </message>
    <message>
        <source>List the cells of each symbol while you read the map, and use the list when the hero is on one.</source>
        <translation>读入地图时列出每种符号的格子，英雄站在上面时使用这个列表。</translation>
    </message>
    <message>
        <source>Each %1 is taken as one more move, though it throws the hero at once.</source>
        <translation>%1被当成了多一种走法，而它会立即传送英雄。</translation>
    </message>
    <message>
        <source>When a step lands on one, replace the position by its twin before you queue it.</source>
        <translation>走到它上面时，先把位置换成另一端再入队。</translation>
    </message>
    <message>
        <source>A jump through each %1 is counted as a step, though it takes no time.</source>
        <translation>经过%1的传送被算作一步，而它不花时间。</translation>
    </message>
    <message>
        <source>Both ends of each %1 count as visited, so the hero never jumps back.</source>
        <translation>%1的两端都被标记为已访问，所以英雄不会再传送回来。</translation>
    </message>
    <message>
        <source>Mark only the end that he lands on.</source>
        <translation>只标记他落到的那一端。</translation>
    </message>
    <message>
        <source>Only one %1 is kept, but there may be several.</source>
        <translation>只保留了一个%1，而它可能有多个。</translation>
    </message>
    <message>
        <source>Put every one of them into the queue before the search begins.</source>
        <translation>搜索开始之前，把它们全部入队。</translation>
    </message>
    <message>
        <source>Test each cell&apos;s symbol, in place of comparing it with one saved position.</source>
        <translation>检查每个格子的符号，而不是与保存的某一个位置比较。</translation>
    </message>
    <message>
        <source>Plain BFS finds the fewest moves, but fighting each %1 takes extra time.</source>
        <translation>普通 BFS 求的是最少步数，但与%1战斗要额外花时间。</translation>
    </message>
    <message>
        <source>Use a priority queue that gives the least time first, as in Dijkstra&apos;s algorithm.</source>
        <translation>像 Dijkstra 算法那样使用优先队列，用时最少的先出队。</translation>
    </message>
    <message>
        <source>Each %1 is taken for floor, so no fight takes any time.</source>
        <translation>%1被当成了空地，所以战斗不花时间。</translation>
    </message>
    <message>
        <source>Add the seconds of the fight whenever the hero steps onto its cell.</source>
        <translation>每当英雄走上它的格子，就加上战斗的秒数。</translation>
    </message>
    <message>
        <source>The %1 on the goal is not fought, though it must be.</source>
        <translation>没有与终点上的%1战斗，而这是必须的。</translation>
    </message>
    <message>
        <source>Add a cell&apos;s fight before you test whether it is the goal.</source>
        <translation>先加上格子的战斗时间，再判断它是不是终点。</translation>
    </message>
    <message>
        <source>Each %1 blocks the way, though it can be fought.</source>
        <translation>%1挡住了路，而它是可以战胜的。</translation>
    </message>
    <message>
        <source>Let the hero enter its cell, and add the seconds of the fight.</source>
        <translation>允许英雄进入它的格子，并加上战斗的秒数。</translation>
    </message>
    <message>
        <source>Keep each cell&apos;s predecessor, and work out the seconds as you print.</source>
        <translation>记录每个格子的前驱，输出时再推算每一秒。</translation>
    </message>
    <message>
        <source>Plain BFS finds the fewest moves, but a move onto any %1 has a cost of its own.</source>
        <translation>普通 BFS 求的是最少步数，但走上%1有它自己的代价。</translation>
    </message>
    <message>
        <source>Every move is counted as 1, though one onto any %1 has a cost of its own.</source>
        <translation>每一步都算作 1，而走上%1有它自己的代价。</translation>
    </message>
    <message>
        <source>Add what the entered cell costs, in place of 1.</source>
        <translation>加上所进入格子的代价，而不是 1。</translation>
    </message>
    <message>
        <source>Use a queue in place of the stack or the recursion, so that nearer cells come first.</source>
        <translation>用队列代替栈或递归，让较近的格子先被处理。</translation>
    </message>
    <message>
        <source>Begin the search with what the start&apos;s cell counts, not with 0.</source>
        <translation>搜索从起点格子的代价开始计，而不是从 0 开始。</translation>
    </message>
    <message>
        <source>Add that step to the distance before you print it.</source>
        <translation>输出之前，把这一步加到距离上。</translation>
    </message>
    <message>
        <source>A route that meets the limit exactly is judged the wrong way.</source>
        <translation>恰好达到上限的路线被判断反了。</translation>
    </message>
    <message>
        <source>Test the limit with &lt;, not with &lt;=.</source>
        <translation>判断上限时用 &lt;，不要用 &lt;=。</translation>
    </message>
    <message>
        <source>Test the limit with &lt;=, not with &lt;.</source>
        <translation>判断上限时用 &lt;=，不要用 &lt;。</translation>
    </message>
    <message>
        <source>The limit is not checked.</source>
        <translation>没有检查上限。</translation>
    </message>
    <message>
        <source>Compare the best answer with the limit before you print it.</source>
        <translation>输出之前，把最优答案与上限比较。</translation>
    </message>
    <message>
        <source>aimed at known mistakes</source>
        <translation>针对已知错误</translation>
    </message>
    <message>
        <source>the largest maps</source>
        <translation>最大的地图</translation>
    </message>
    <message>
        <source>small maps after a large one</source>
        <translation>大地图之后的小地图</translation>
    </message>
    <message>
        <source>Test the distance with &lt;=, not with ==.</source>
        <translation>判断距离时用 &lt;=，不要用 ==。</translation>
    </message>
    <message>
        <source>Test abs(row difference) + abs(column difference) &lt;= range.</source>
        <translation>应判断 abs(行差) + abs(列差) &lt;= 射程。</translation>
    </message>
    <message>
        <source>Work out what each tower covers from the distance alone, not by a search.</source>
        <translation>只根据距离计算每座防御塔的覆盖范围，不要用搜索。</translation>
    </message>
    <message>
        <source>Begin the search with no damage and no kind paid.</source>
        <translation>搜索开始时伤害为 0，且没有受过任何一种攻击。</translation>
    </message>
    <message>
        <source>Add a cell&apos;s damage before you test whether it is the goal.</source>
        <translation>先加上格子的伤害，再判断它是不是终点。</translation>
    </message>
    <message>
        <source>Each %1 blocks the way, though it can be walked on.</source>
        <translation>%1挡住了路，而它是可以走上去的。</translation>
    </message>
    <message>
        <source>Add its symbol to those that the hero may enter.</source>
        <translation>把它的符号加入英雄可以进入的符号中。</translation>
    </message>
    <message>
        <source>The hero walks through each %1, though it blocks the way.</source>
        <translation>英雄穿过了%1，而它是挡路的。</translation>
    </message>
    <message>
        <source>Treat those cells as walls when the hero moves.</source>
        <translation>英雄移动时把这些格子当作墙。</translation>
    </message>
    <message>
        <source>Keep a bit for each kind of tower, and charge only the kinds whose bit is not set yet.</source>
        <translation>每种防御塔用一个位记录，只计入对应位尚未设置的种类。</translation>
    </message>
    <message>
        <source>Use a priority queue that gives the least damage first.</source>
        <translation>使用优先队列，伤害最小的先出队。</translation>
    </message>
    <message>
        <source>Each %1 sees through walls, though it needs a line of sight.</source>
        <translation>%1的视线穿过了墙，而它需要视线无遮挡。</translation>
    </message>
    <message>
        <source>Stop its line of sight at the first cell that blocks the way.</source>
        <translation>让视线停在第一个挡路的格子处。</translation>
    </message>
    <message>
        <source>Your visited array ignores the time modulo the period, so the hero never comes back to a cell at a better moment.</source>
        <translation>你的 visited 数组没有记录时间对周期的余数，所以英雄不会在更好的时机回到某个格子。</translation>
    </message>
    <message>
        <source>Test the second in which the hero arrives.</source>
        <translation>应判断英雄到达的那一秒。</translation>
    </message>
    <message>
        <source>Each %1 is entered at any time, though it is open only at some.</source>
        <translation>%1随时都能进入，而它只在某些时刻开放。</translation>
    </message>
    <message>
        <source>Each %1 blocks the way for good, though it is open at some times.</source>
        <translation>%1永远挡着路，而它在某些时刻是开放的。</translation>
    </message>
    <message>
        <source>Add a move that stays on the cell and takes one step of time.</source>
        <translation>增加一种留在原地、花一个单位时间的移动。</translation>
    </message>
    <message>
        <source>Take out the move that stays on the cell.</source>
        <translation>去掉留在原地的移动。</translation>
    </message>
    <message>
        <source>The hero enters cells that some %1 can see.</source>
        <translation>英雄进入了%1看得见的格子。</translation>
    </message>
    <message>
        <source>Before the search, mark every cell in sight as a wall.</source>
        <translation>搜索之前，把视线内的每个格子都标记为墙。</translation>
    </message>
    <message>
        <source>Each %1 sees only the next cell, though it sees further.</source>
        <translation>%1只看得见下一格，而它其实看得更远。</translation>
    </message>
    <message>
        <source>Follow its line of sight on, up to the first cell that blocks the way.</source>
        <translation>沿视线继续延伸，直到第一个挡路的格子。</translation>
    </message>
    <message>
        <source>Your visited array ignores how each %1 stands, so the hero never comes back after flipping it.</source>
        <translation>你的 visited 数组没有记录%1的状态，所以英雄拨动它之后不会再走回来。</translation>
    </message>
    <message>
        <source>Each %1 is taken for floor, so nothing ever opens or shuts.</source>
        <translation>%1被当成了空地，所以闸门从不开合。</translation>
    </message>
    <message>
        <source>Flip a bit of the state whenever the hero enters it, and test each gate against that bit.</source>
        <translation>每当英雄进入它，就翻转状态中的一个位，并根据这个位判断每道闸门。</translation>
    </message>
    <message>
        <source>Each %1 opens the shut gates, but does not shut the open ones.</source>
        <translation>%1打开了关着的闸门，却没有关上开着的。</translation>
    </message>
    <message>
        <source>Your visited array ignores whether each %1 has been reached, so the hero never crosses his own track.</source>
        <translation>你的 visited 数组没有记录是否到过各个%1，所以英雄不会重走自己的路。</translation>
    </message>
    <message>
        <source>The program only counts, so one %1 that is entered twice counts twice.</source>
        <translation>程序只是计数，所以同一个%1进入两次就算了两次。</translation>
    </message>
    <message>
        <source>Number them, and keep a bit for each in place of the count.</source>
        <translation>给它们编号，每个用一个位记录，而不是计数。</translation>
    </message>
    <message>
        <source>The nearest %1 is always taken next, though another order may be quicker.</source>
        <translation>总是先去最近的%1，而别的顺序可能更快。</translation>
    </message>
    <message>
        <source>Try every order, or search over the sets of those that have been reached.</source>
        <translation>枚举所有顺序，或者把已到过的集合作为搜索状态。</translation>
    </message>
    <message>
        <source>The route ends on the goal before it has reached each %1.</source>
        <translation>还没有到过每个%1，路线就在终点结束了。</translation>
    </message>
    <message>
        <source>End the search on the goal only if all of them have been reached.</source>
        <translation>只有全部到过之后，才在终点结束搜索。</translation>
    </message>
    <message>
        <source>Each %1 acts again on every entry, though it is floor after the first.</source>
        <translation>%1每次进入都起作用，而第一次之后它就是空地了。</translation>
    </message>
    <message>
        <source>Keep a bit in the state for each such cell that has been entered.</source>
        <translation>在状态中为每个这样的格子记录一个位，表示是否进入过。</translation>
    </message>
    <message>
        <source>One key opens any number of doors, though each %1 uses one up.</source>
        <translation>一把钥匙能开任意多扇门，而每个%1都会用掉一把。</translation>
    </message>
    <message>
        <source>Keep the number of keys in the state, and take one off at each door.</source>
        <translation>在状态中记录钥匙的数量，每过一扇门就减一。</translation>
    </message>
    <message>
        <source>Keep a bit for each single tower, not for each kind.</source>
        <translation>每座防御塔用一个位记录，而不是每种一个。</translation>
    </message>
    <message>
        <source>the problem&apos;s sample</source>
        <translation>题目的样例</translation>
    </message>
    <message>
        <source>also %1</source>
        <translation>又见 %1</translation>
    </message>
    <message>
        <source>Read from standard input, and print to standard output.</source>
        <translation>从标准输入读入，向标准输出打印。</translation>
    </message>
    <message>
        <source>Put the reading and the search in a loop over the cases.</source>
        <translation>把读入和搜索放进遍历各组数据的循环里。</translation>
    </message>
    <message>
        <source>Clear every array, queue and counter at the start of each case.</source>
        <translation>每组数据开始时，清空所有数组、队列和计数器。</translation>
    </message>
    <message>
        <source>The map is read as characters, but a cell is compared with the number %1, which is not the character &apos;%1&apos;.</source>
        <translation>地图是按字符读入的，却把格子与数字 %1 比较，而它不等于字符 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>Compare it with &apos;%1&apos;, in quotes, or subtract &apos;0&apos; from each cell as you read it.</source>
        <translation>应与带引号的 &apos;%1&apos; 比较，或在读入时把每个格子减去 &apos;0&apos;。</translation>
    </message>
    <message>
        <source>The program solves tiny cases of %1 (%2), so it may be meant for that problem.</source>
        <translation>程序能解出 %1（%2）的小用例，所以它可能是为那道题写的。</translation>
    </message>
    <message>
        <source>To mend it: %1</source>
        <translation>修改方法：%1</translation>
    </message>
    <message>
        <source>Check which side the input gives first, and that each bound uses its own side.</source>
        <translation>检查输入先给出哪条边，以及每个边界是否用对了行数或列数。</translation>
    </message>
    <message>
        <source>Size each array for the largest map, and a queue for every state of it.</source>
        <translation>按最大的地图开每个数组，队列要容得下它的全部状态。</translation>
    </message>
    <message>
        <source>Use an int, and a value such as 1000000000 for infinity.</source>
        <translation>使用 int，并用 1000000000 这样的值表示无穷大。</translation>
    </message>
    <message>
        <source>The expected output is that of the reference, %1, which may itself be the wrong one.</source>
        <translation>期望输出来自参考程序 %1，出错的也可能是它。</translation>
    </message>
    <message>
        <source>By the problem&apos;s own rules, your output is right.</source>
        <translation>按题目本身的规则，你的输出是正确的。</translation>
    </message>
    <message>
        <source>no map keeps the problem&apos;s promises</source>
        <translation>没有地图能满足题目的保证</translation>
    </message>
    <message>
        <source>The budget ran out before every kind of case was tried.</source>
        <translation>时间用完了，还有一些类别的用例没有试过。</translation>
    </message>
    <message>
        <source>A cell enters the queue once for each shortest way to it, as when it is marked visited only on leaving the queue. On an open map that is billions of times.</source>
        <translation>每有一条到某格的最短路，它就入队一次，常见于出队时才标记已访问。在空旷的地图上，这会多达数十亿次。</translation>
    </message>
    <message>
        <source>Mark a cell as visited when you put it into the queue.</source>
        <translation>入队时就把格子标记为已访问。</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>watcher</source>
        <translation>监视者</translation>
    </message>
    <message>
        <source>tower</source>
        <translation>防御塔</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>火</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>door</source>
        <translation>门</translation>
    </message>
    <message>
        <source>key</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>gate</source>
        <translation>闸门</translation>
    </message>
    <message>
        <source>switch</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>thing to collect</source>
        <translation>收集品</translation>
    </message>
    <message>
        <source>portal</source>
        <translation>传送门</translation>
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
        <translation>单向格</translation>
    </message>
    <message>
        <source>open cell</source>
        <translation>空地</translation>
    </message>
    <message>
        <source>1 wall to break</source>
        <translation>可破 1 面墙</translation>
    </message>
    <message>
        <source>%1 walls to break</source>
        <translation>可破 %1 面墙</translation>
    </message>
    <message>
        <source>1 obstacle in a row</source>
        <translation>可连续穿过 1 个障碍</translation>
    </message>
    <message>
        <source>%1 obstacles in a row</source>
        <translation>可连续穿过 %1 个障碍</translation>
    </message>
    <message>
        <source>1 jump</source>
        <translation>1 次跳跃</translation>
    </message>
    <message>
        <source>%1 jumps</source>
        <translation>%1 次跳跃</translation>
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
        <translation>从队列中取出标号为 %2 的 %1，%3。</translation>
    </message>
    <message>
        <source>The mistaken search</source>
        <translation>错误的搜索</translation>
    </message>
    <message>
        <source>Your route is dotted, and × marks its first bad step.</source>
        <translation>虚线是你的路线，× 标出了第一个错误的步骤。</translation>
    </message>
    <message>
        <source>× marks that place.</source>
        <translation>× 标出了该处。</translation>
    </message>
    <message>
        <source>× marks that place, and its own way up to there is dotted.</source>
        <translation>× 标出了该处，虚线是它自己走到那里的路。</translation>
    </message>
    <message>
        <source>Its route is dotted, and × marks that place.</source>
        <translation>虚线是它的路线，× 标出了该处。</translation>
    </message>
    <message>
        <source>a colour is # and six hexadecimal digits, in quotes, such as &quot;#2473C8&quot;</source>
        <translation>颜色应写成 # 加六位十六进制数字，并加引号，如 &quot;#2473C8&quot;</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>盾牌</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>宝石</translation>
    </message>
    <message>
        <source>Skull</source>
        <translation>骷髅</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>爱心</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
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
        <translation>银色</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>It throws the hero to its twin</source>
        <translation>把英雄传送到配对的另一个</translation>
    </message>
    <message>
        <source>The hero may jump to any of its kind</source>
        <translation>英雄可以跳到任何同类传送门</translation>
    </message>
    <message>
        <source>The hero starts here</source>
        <translation>英雄从这里出发</translation>
    </message>
    <message>
        <source>The route may end here</source>
        <translation>路线可以在这里结束</translation>
    </message>
    <message>
        <source>Range:</source>
        <translation>射程：</translation>
    </message>
    <message>
        <source>Damage:</source>
        <translation>伤害：</translation>
    </message>
    <message>
        <source>Walls block its view</source>
        <translation>墙会挡住它的视线</translation>
    </message>
    <message>
        <source>It is deadly, so the hero must keep out of range</source>
        <translation>它是致命的，英雄不能进入射程</translation>
    </message>
    <message>
        <source>Reaches:</source>
        <translation>覆盖：</translation>
    </message>
    <message>
        <source>It blocks the way</source>
        <translation>它挡住去路</translation>
    </message>
    <message>
        <source>Seconds to enter:</source>
        <translation>进入所需秒数：</translation>
    </message>
    <message>
        <source>Seconds of fighting:</source>
        <translation>战斗秒数：</translation>
    </message>
    <message>
        <source>It is a key</source>
        <translation>它是钥匙</translation>
    </message>
    <message>
        <source>Opens with:</source>
        <translation>所需钥匙：</translation>
    </message>
    <message>
        <source>No key is needed</source>
        <translation>不需要钥匙</translation>
    </message>
    <message>
        <source>It uses the key up</source>
        <translation>开门会用掉钥匙</translation>
    </message>
    <message>
        <source>Entering it takes 1 from the hero&apos;s gauge</source>
        <translation>进入时消耗英雄 1 点能量</translation>
    </message>
    <message>
        <source>It fills the hero&apos;s gauge</source>
        <translation>它补满英雄的能量</translation>
    </message>
    <message>
        <source>It burns, and the fire spreads</source>
        <translation>它在燃烧，火会蔓延</translation>
    </message>
    <message>
        <source>It never catches fire</source>
        <translation>它不会着火</translation>
    </message>
    <message>
        <source>It is no portal</source>
        <translation>它不是传送门</translation>
    </message>
    <message>
        <source>The hero slides across it</source>
        <translation>英雄会在上面滑行</translation>
    </message>
    <message>
        <source>It takes the hero to the next floor</source>
        <translation>它把英雄送到下一层</translation>
    </message>
    <message>
        <source>It takes all keys away</source>
        <translation>它收走所有钥匙</translation>
    </message>
    <message>
        <source>It is a switch</source>
        <translation>它是开关</translation>
    </message>
    <message>
        <source>Moved by:</source>
        <translation>控制开关：</translation>
    </message>
    <message>
        <source>No switch</source>
        <translation>没有开关</translation>
    </message>
    <message>
        <source>It is shut at the start</source>
        <translation>开始时是关闭的</translation>
    </message>
    <message>
        <source>The hero must collect it</source>
        <translation>英雄必须收集它</translation>
    </message>
    <message>
        <source>It becomes floor once the hero has entered it</source>
        <translation>英雄进入后它变成空地</translation>
    </message>
    <message>
        <source>Slow ground, %1 s</source>
        <translation>难行地面，%1 秒</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2 处的%1</translation>
    </message>
    <message>
        <source>%1 is out of reach.</source>
        <translation>无法到达 %1。</translation>
    </message>
    <message>
        <source>Walls cut off %1.</source>
        <translation>%1 被墙隔开了。</translation>
    </message>
    <message>
        <source>The way through the fewest of them begins at %1.</source>
        <translation>穿墙最少的路从 %1 开始。</translation>
    </message>
    <message>
        <source>The hero is stopped at %1 after %2: %3.</source>
        <translation>英雄用 %2 走到 %1 后受阻：%3。</translation>
    </message>
    <message>
        <source>%1 carries the hero away from where he needs to go.</source>
        <translation>%1会把英雄带离他要去的地方。</translation>
    </message>
    <message>
        <source>The hero&apos;s moves cannot take him to %1.</source>
        <translation>按英雄的走法到不了 %1。</translation>
    </message>
    <message>
        <source>The hero&apos;s moves cannot take him to a goal.</source>
        <translation>按英雄的走法到不了终点。</translation>
    </message>
    <message>
        <source>The quickest route takes %1, but the time limit allows at most %2.</source>
        <translation>最快的路线需要 %1，但时限最多只有 %2。</translation>
    </message>
    <message>
        <source>The hero reaches the goal at %1, but cannot face the way that it demands.</source>
        <translation>英雄能到达 %1 处的终点，但无法转到要求的朝向。</translation>
    </message>
    <message>
        <source>The hero can reach each thing to collect, but no one route collects them all and finishes.</source>
        <translation>每件收集物英雄都能到达，但没有一条路线能全部收集并走完。</translation>
    </message>
    <message>
        <source>%1 is not on the map.</source>
        <translation>地图上没有%1。</translation>
    </message>
    <message>
        <source>%1 lies beyond %2.</source>
        <translation>%1 在 %2 的另一侧。</translation>
    </message>
    <message>
        <source>He can reach %1, but cannot get through %2 with its help.</source>
        <translation>他能到达 %1，但即使这样也过不了 %2。</translation>
    </message>
    <message>
        <source>No goal can be reached.</source>
        <translation>无法到达任何终点。</translation>
    </message>
    <message>
        <source>on the route at %1</source>
        <translation>路线经过：%1</translation>
    </message>
    <message>
        <source>For a &amp;judge:</source>
        <translation>评测题目(&amp;J)：</translation>
    </message>
    <message>
        <source>Search by number, title or mechanic</source>
        <translation>按题号、标题或机制搜索</translation>
    </message>
    <message>
        <source>Show &amp;Problems</source>
        <translation>显示题目(&amp;P)</translation>
    </message>
    <message>
        <source>Blank map</source>
        <translation>空白地图</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>A finished level of %1, for you to change.</source>
        <translation>一个 %1 的完整关卡，可以随意修改。</translation>
    </message>
    <message>
        <source>Floor with a start and a goal. You can add any pieces and rules.</source>
        <translation>只有空地、起点和终点。可以添加任何元素和规则。</translation>
    </message>
    <message>
        <source>Kind:</source>
        <translation>种类：</translation>
    </message>
    <message>
        <source>Icon:</source>
        <translation>图标：</translation>
    </message>
    <message>
        <source>Colour:</source>
        <translation>颜色：</translation>
    </message>
    <message>
        <source>The hero walks across it in one step.</source>
        <translation>英雄一步就能走过。</translation>
    </message>
    <message>
        <source>The hero cannot enter it.</source>
        <translation>英雄不能进入。</translation>
    </message>
    <message>
        <source>The route begins on whichever of these cells is best.</source>
        <translation>路线从这些格子中最优的一个出发。</translation>
    </message>
    <message>
        <source>The route ends on whichever of these cells is best.</source>
        <translation>路线在这些格子中最优的一个结束。</translation>
    </message>
    <message>
        <source>The hero takes longer to enter it.</source>
        <translation>英雄进入它需要更长时间。</translation>
    </message>
    <message>
        <source>The hero must stop and fight it.</source>
        <translation>英雄必须停下来与它战斗。</translation>
    </message>
    <message>
        <source>It damages the hero within its range.</source>
        <translation>它会伤害射程内的英雄。</translation>
    </message>
    <message>
        <source>It watches the cells ahead. The Patrol tool gives it a beat to walk.</source>
        <translation>它监视前方的格子。用巡逻工具可以为它画出巡逻路线。</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>陷阱</translation>
    </message>
    <message>
        <source>It damages a hero who stands on it in some seconds.</source>
        <translation>它在特定的秒数伤害站在上面的英雄。</translation>
    </message>
    <message>
        <source>The hero picks it up, and can then pass its doors.</source>
        <translation>英雄捡起它之后就能通过对应的门。</translation>
    </message>
    <message>
        <source>The hero can pass it only with its key.</source>
        <translation>英雄有对应的钥匙才能通过。</translation>
    </message>
    <message>
        <source>The hero can enter it only in some seconds.</source>
        <translation>英雄只能在特定的秒数进入。</translation>
    </message>
    <message>
        <source>Each time the hero steps on it, its gates open or shut.</source>
        <translation>英雄每踩一次，对应的闸门就打开或关闭。</translation>
    </message>
    <message>
        <source>A switch opens and shuts it.</source>
        <translation>它由开关打开和关闭。</translation>
    </message>
    <message>
        <source>The hero must collect them all before he finishes.</source>
        <translation>英雄必须全部收集之后才能结束。</translation>
    </message>
    <message>
        <source>The hero can break through it as many times as the Rules page allows.</source>
        <translation>英雄可以破墙通过，次数在“规则”页设定。</translation>
    </message>
    <message>
        <source>It fills the hero&apos;s gauge, which counts his walls to break, jumps or steps.</source>
        <translation>它补满英雄的能量，即剩余的破墙次数、跳跃次数或步数。</translation>
    </message>
    <message>
        <source>It spreads by a cell each second, and the hero must keep ahead of it.</source>
        <translation>它每秒蔓延一格，英雄必须赶在它前面。</translation>
    </message>
    <message>
        <source>Fire never spreads onto it.</source>
        <translation>火不会蔓延到这里。</translation>
    </message>
    <message>
        <source>The hero can leave it only in some directions.</source>
        <translation>英雄只能朝某些方向离开。</translation>
    </message>
    <message>
        <source>The hero slides on until something stops him.</source>
        <translation>英雄会一直滑行，直到被挡住。</translation>
    </message>
    <message>
        <source>It takes the hero to the same cell of the next floor.</source>
        <translation>它把英雄送到下一层的同一格。</translation>
    </message>
    <message>
        <source>Paint two. A hero who enters one comes out on the other.</source>
        <translation>请画两个。英雄进入其中一个，就从另一个出来。</translation>
    </message>
    <message>
        <source>Paint two or more. The hero may jump from one to any other.</source>
        <translation>请画两个或更多。英雄可以从一个跳到其他任何一个。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>It reaches %1.</source>
        <translation>它覆盖 %1。</translation>
    </message>
    <message>
        <source>Plain mazes</source>
        <translation>普通迷宫</translation>
    </message>
    <message>
        <source>Towers, monsters and slow ground</source>
        <translation>防御塔、怪物和难行地面</translation>
    </message>
    <message>
        <source>Other moves, turns and floors</source>
        <translation>其他走法、转向和楼层</translation>
    </message>
    <message>
        <source>Breaking walls, and gauges</source>
        <translation>破墙与能量</translation>
    </message>
    <message>
        <source>Portals, ice and arrows</source>
        <translation>传送门、冰面和箭头</translation>
    </message>
    <message>
        <source>Things to collect</source>
        <translation>收集物</translation>
    </message>
    <message>
        <source>Keys, doors and switches</source>
        <translation>钥匙、门和开关</translation>
    </message>
    <message>
        <source>Guards and timing</source>
        <translation>守卫与时机</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>Towers</source>
        <translation>防御塔</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>怪物</translation>
    </message>
    <message>
        <source>Keys and doors</source>
        <translation>钥匙和门</translation>
    </message>
    <message>
        <source>Guards</source>
        <translation>守卫</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>What the hero can reach is outlined.</source>
        <translation>英雄能到达的范围已用轮廓线标出。</translation>
    </message>
    <message>
        <source>no help</source>
        <translation>无济于事</translation>
    </message>
    <message>
        <source>stops him</source>
        <translation>挡住去路</translation>
    </message>
    <message>
        <source>Open a &amp;Tiled Map…</source>
        <translation>打开 Tiled 地图(&amp;T)…</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::AnswerBar</name>
    <message>
        <source>P&amp;in the Route</source>
        <translation>固定路线(&amp;I)</translation>
    </message>
    <message>
        <source>Solving failed</source>
        <translation>求解失败</translation>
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
        <translation>%1；现在 %2</translation>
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
        <translation>以此格式保存、按它检查文件，并显示其题目的输出</translation>
    </message>
    <message>
        <source>No answer yet</source>
        <translation>暂无答案</translation>
    </message>
    <message>
        <source>chosen from the front; the answer is: %1</source>
        <translation>选自帕累托前沿；答案是：%1</translation>
    </message>
    <message>
        <source>It rests on guesses.</source>
        <translation>它基于猜测。</translation>
    </message>
    <message>
        <source>Soft-locks</source>
        <translation>卡关点</translation>
    </message>
    <message>
        <source>Show how the player can get stuck</source>
        <translation>查看玩家会怎样卡关</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭提示</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::CaseList</name>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>调整顺序</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::CaseListModel</name>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>数据组</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>伤害</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>was: %1</source>
        <translation>原为：%1</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::CasesPanel</name>
    <message>
        <source>&amp;Add Case</source>
        <translation>添加一组(&amp;A)</translation>
    </message>
    <message>
        <source>Re&amp;name Case</source>
        <translation>重命名此组(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Case</source>
        <translation>上一组(&amp;P)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Case</source>
        <translation>下一组(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Add Level</source>
        <translation>添加关卡(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Duplicate Levels</source>
        <translation>创建关卡副本(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Duplicate Cases</source>
        <translation>创建数据组副本(&amp;D)</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Re&amp;name Level</source>
        <translation>重命名关卡(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Copy Levels</source>
        <translation>复制关卡(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Copy Cases</source>
        <translation>复制数据组(&amp;C)</translation>
    </message>
    <message>
        <source>De&amp;lete Levels</source>
        <translation>删除关卡(&amp;L)</translation>
    </message>
    <message>
        <source>De&amp;lete Cases</source>
        <translation>删除数据组(&amp;L)</translation>
    </message>
    <message>
        <source>Move Levels &amp;Up</source>
        <translation>上移关卡(&amp;U)</translation>
    </message>
    <message>
        <source>Move Cases &amp;Up</source>
        <translation>上移数据组(&amp;U)</translation>
    </message>
    <message>
        <source>Move Levels Do&amp;wn</source>
        <translation>下移关卡(&amp;W)</translation>
    </message>
    <message>
        <source>Move Cases Do&amp;wn</source>
        <translation>下移数据组(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Previous Level</source>
        <translation>上一关(&amp;P)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Level</source>
        <translation>下一关(&amp;X)</translation>
    </message>
    <message>
        <source>Cases (%1)</source>
        <translation>数据组（%1）</translation>
    </message>
    <message>
        <source>Levels (%1)</source>
        <translation>关卡（%1）</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::ChecksPanel</name>
    <message>
        <source>Incomplete: the level has too many states for the memory bound, so it may have soft-locks.</source>
        <translation>不完整：关卡的状态太多，超出了内存上限，因此可能有卡关点。</translation>
    </message>
    <message>
        <source>The level cannot be won, so there is nothing to check.</source>
        <translation>关卡无法通关，没有可检查的内容。</translation>
    </message>
    <message>
        <source>No soft-lock: no move leaves the player stuck.</source>
        <translation>没有卡关点：任何一步都不会让玩家卡关。</translation>
    </message>
    <message>
        <source>The player can get stuck: %1.</source>
        <translation>玩家可能卡关：%1。</translation>
    </message>
    <message>
        <source>The first %1 are listed.</source>
        <translation>这里列出前 %1 个。</translation>
    </message>
    <message>
        <source>Incomplete: there may be quicker ways into them.</source>
        <translation>不完整：可能有更快陷入它们的走法。</translation>
    </message>
    <message>
        <source>Checking the pieces…</source>
        <translation>正在检查元素…</translation>
    </message>
    <message>
        <source>Pieces: %1 required (framed), %2 optional (dotted), %3 unreachable (struck out).</source>
        <translation>元素：%1 个必经（实线框），%2 个可选（虚线框），%3 个到不了（划线）。</translation>
    </message>
    <message>
        <source>Incomplete: the search met its memory bound, so some pieces are not listed.</source>
        <translation>不完整：搜索达到了内存上限，有些元素没有列出。</translation>
    </message>
    <message>
        <source>Incomplete: no route that skips it was found within the memory bound.</source>
        <translation>不完整：在内存上限内没有找到避开它的路线。</translation>
    </message>
    <message>
        <source>Incomplete: this route skips it with %1, but there may be a better one.</source>
        <translation>不完整：这条路线避开了它（%1），但可能有更好的。</translation>
    </message>
    <message>
        <source>This route skips it with %1, but none does so within the cap and the time limit, and ahead of any fire.</source>
        <translation>这条路线避开了它（%1），但没有路线能在伤害上限和时限之内、赶在火之前做到。</translation>
    </message>
    <message>
        <source>This route skips it with %1.</source>
        <translation>这条路线避开了它（%1）。</translation>
    </message>
    <message>
        <source>Skipping it costs nothing: this route has %1 too.</source>
        <translation>避开它没有代价：这条路线也是 %1。</translation>
    </message>
    <message>
        <source>Skipping it costs %1: this route has %2.</source>
        <translation>避开它的代价是 %1：这条路线是 %2。</translation>
    </message>
    <message>
        <source>Pieces and their use</source>
        <translation>元素及其作用</translation>
    </message>
    <message>
        <source>Soft-locks</source>
        <translation>卡关点</translation>
    </message>
    <message>
        <source>The check failed: %1</source>
        <translation>检查失败：%1</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Choose an optional piece to see a route that skips it.</source>
        <translation>选择一个可选元素，查看避开它的路线。</translation>
    </message>
    <message>
        <source>Every winning route comes into its reach.</source>
        <translation>每条通关路线都会进入它的射程。</translation>
    </message>
    <message>
        <source>Every winning route enters its cell.</source>
        <translation>每条通关路线都会进入它的格子。</translation>
    </message>
    <message>
        <source>The hero can never stand where it reaches.</source>
        <translation>英雄到不了它射程内的任何位置。</translation>
    </message>
    <message>
        <source>The hero can never get there.</source>
        <translation>英雄到不了那里。</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>The search failed: %1</source>
        <translation>搜索失败：%1</translation>
    </message>
    <message>
        <source>%1. %2 %3, after %4: %5.</source>
        <translation>%1. %2 %3，%4 后：%5。</translation>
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
        <translation>实际</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Expected, by the reference</source>
        <translation>期望（来自参考程序）</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::DifficultyPanel</name>
    <message>
        <source>Every level&apos;s answer</source>
        <translation>各关卡的答案</translation>
    </message>
    <message>
        <source>Export the &amp;Difficulty Table…</source>
        <translation>导出难度表(&amp;D)…</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>导出为 CSV…</translation>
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
        <translation>难度曲线</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>伤害</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>0 to %1</source>
        <translation>0 至 %1</translation>
    </message>
    <message>
        <source>Drag a level&apos;s damage or seconds to tune it</source>
        <translation>拖动关卡的伤害或秒数来调整它</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::DraftForm</name>
    <message>
        <source>Numbers</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows and columns</source>
        <translation>边长</translation>
    </message>
    <message>
        <source>Size of the gauge</source>
        <translation>能量上限</translation>
    </message>
    <message>
        <source>Time limit, at most</source>
        <translation>时限，不超过</translation>
    </message>
    <message>
        <source>Time limit, below</source>
        <translation>时限，小于</translation>
    </message>
    <message>
        <source>Start&apos;s row</source>
        <translation>起点的行</translation>
    </message>
    <message>
        <source>Start&apos;s column</source>
        <translation>起点的列</translation>
    </message>
    <message>
        <source>Goal&apos;s row</source>
        <translation>终点的行</translation>
    </message>
    <message>
        <source>Goal&apos;s column</source>
        <translation>终点的列</translation>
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
        <translation>数据组数：</translation>
    </message>
    <message>
        <source>Just one</source>
        <translation>只有一组</translation>
    </message>
    <message>
        <source>Counted first</source>
        <translation>开头给出</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>直到文件结束</translation>
    </message>
    <message>
        <source>Until zeros</source>
        <translation>直到全零</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>Type any that the sample lacks</source>
        <translation>输入样例中没有的符号</translation>
    </message>
    <message>
        <source>Start:</source>
        <translation>起点：</translation>
    </message>
    <message>
        <source>Its symbol or numbers</source>
        <translation>由符号或数字给出</translation>
    </message>
    <message>
        <source>Top left corner</source>
        <translation>左上角</translation>
    </message>
    <message>
        <source>Goal:</source>
        <translation>终点：</translation>
    </message>
    <message>
        <source>Bottom right corner</source>
        <translation>右下角</translation>
    </message>
    <message>
        <source>Anywhere on the border</source>
        <translation>边界上任意位置</translation>
    </message>
    <message>
        <source>Gauge:</source>
        <translation>能量：</translation>
    </message>
    <message>
        <source>Its size, unless a number of the case gives that</source>
        <translation>能量上限，除非数据中有数字给出</translation>
    </message>
    <message>
        <source>More:</source>
        <translation>更多：</translation>
    </message>
    <message>
        <source>Starts, several</source>
        <translation>起点，可有多个</translation>
    </message>
    <message>
        <source>Goals, several</source>
        <translation>终点，可有多个</translation>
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
        <translation>有路线时：</translation>
    </message>
    <message>
        <source>{cost} is the least time, {case} the case&apos;s number, {moves} the route in LRUD, and \n a new line</source>
        <translation>{cost} 是最少用时，{case} 是组号，{moves} 是用 LRUD 表示的路线，\n 是换行</translation>
    </message>
    <message>
        <source>With none:</source>
        <translation>无路线时：</translation>
    </message>
    <message>
        <source>The judge promises a route</source>
        <translation>题目保证有路线</translation>
    </message>
    <message>
        <source>The start&apos;s own cost counts</source>
        <translation>计入起点本身的代价</translation>
    </message>
    <message>
        <source>Extra seconds:</source>
        <translation>附加秒数：</translation>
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
        <translation>从</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
    <message>
        <source>The ranges are only those of the sample. Copy the real ones from the statement, since tests stay within them.</source>
        <translation>这些范围只是样例中的范围。请照题面填写真实范围，测试不会超出它们。</translation>
    </message>
    <message>
        <source>Promises that the sample suggests</source>
        <translation>样例暗示的保证</translation>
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
        <translation>换层到 %1</translation>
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
        <translation>连走到 %1</translation>
    </message>
    <message>
        <source>slide to %1</source>
        <translation>滑到 %1</translation>
    </message>
    <message>
        <source>jump to %1</source>
        <translation>传送到 %1</translation>
    </message>
    <message>
        <source>turn to face %1</source>
        <translation>转向 %1</translation>
    </message>
    <message>
        <source>%1 opens</source>
        <translation>%1 打开</translation>
    </message>
    <message>
        <source>%1 is picked up</source>
        <translation>拾起 %1</translation>
    </message>
    <message>
        <source>the keys are taken away</source>
        <translation>钥匙被收走</translation>
    </message>
    <message>
        <source>%1 at %2 hits for %3</source>
        <translation>%2 的 %1 造成 %3 点伤害</translation>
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
        <translation>收集了 %1，还剩 %2 件</translation>
    </message>
    <message>
        <source>fight %1 at %2, %3 HP left</source>
        <translation>在 %2 与%1战斗，剩余 %3 点生命</translation>
    </message>
    <message>
        <source>the monster</source>
        <translation>怪物</translation>
    </message>
    <message>
        <source>the hero now has %1</source>
        <translation>英雄现有：%1</translation>
    </message>
    <message>
        <source>the gauge drops to %1</source>
        <translation>能量降到 %1</translation>
    </message>
    <message>
        <source>the gauge fills to %1</source>
        <translation>能量补满到 %1</translation>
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
        <translation>逐步经过</translation>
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
        <translation>无法保留恢复副本：%1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>The text holds %1.</source>
        <translation>文本中有 %1数据。</translation>
    </message>
    <message>
        <source>Add to This File</source>
        <translation>添加到此文件</translation>
    </message>
    <message>
        <source>Open Instead</source>
        <translation>改为打开</translation>
    </message>
    <message>
        <source>Add Cases</source>
        <translation>添加多组</translation>
    </message>
    <message>
        <source>an untitled map</source>
        <translation>未命名地图</translation>
    </message>
    <message>
        <source>Dunzou did not close properly. Recover the unsaved work on %1?</source>
        <translation>Dunzou 上次没有正常关闭。要恢复 %1 中未保存的内容吗？</translation>
    </message>
    <message>
        <source>The copy is from %1. Cancel keeps it for next time.</source>
        <translation>副本保存于 %1。选择“取消”可留到下次。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>磁盘上的 %1 已被修改。</translation>
    </message>
    <message>
        <source>Reloading would discard your unsaved changes.</source>
        <translation>重新加载会丢弃你未保存的修改。</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>保留我的修改</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>%1 changed on disk and was reloaded.</source>
        <translation>磁盘上的 %1 已被修改，现已重新加载。</translation>
    </message>
    <message>
        <source>The file changed on disk and was not reloaded. %1</source>
        <translation>磁盘上的文件已被修改，但未能重新加载。%1</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>要保存对 %1 的修改吗？</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>正在保存 %1…</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2</source>
        <translation>无法保存 %1：%2</translation>
    </message>
    <message>
        <source>The file on disk is as it was, and your changes are still here.</source>
        <translation>磁盘上的文件保持原样，你的修改也还在。</translation>
    </message>
    <message>
        <source>Save as .dunzou…</source>
        <translation>另存为 .dunzou…</translation>
    </message>
    <message>
        <source>%1 cannot hold all of this.</source>
        <translation>%1 无法保存全部内容。</translation>
    </message>
    <message>
        <source>It has changed on disk, and those changes would be lost.</source>
        <translation>磁盘上的文件已被修改，那些修改将会丢失。</translation>
    </message>
    <message>
        <source>It holds text that was skipped on reading, such as headings or answers, and that text would be lost.</source>
        <translation>文件中有读取时跳过的文本（如标题或答案），这些文本将会丢失。</translation>
    </message>
    <message>
        <source>Overwrite %1?</source>
        <translation>要覆盖 %1 吗？</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Save Without These</source>
        <translation>不含这些内容保存</translation>
    </message>
    <message>
        <source>Part of %1</source>
        <translation>%1 的一部分</translation>
    </message>
    <message>
        <source>Dunzou does not overwrite %1.</source>
        <translation>Dunzou 不会覆盖 %1。</translation>
    </message>
    <message>
        <source>It is Tiled&apos;s map, and its art and properties would be lost.</source>
        <translation>这是 Tiled 的地图，它的美术和属性会丢失。</translation>
    </message>
    <message>
        <source>Tiled has saved it since. Any layers and properties that were added there would be lost.</source>
        <translation>此后 Tiled 保存过它。在那里添加的图层和属性都会丢失。</translation>
    </message>
    <message>
        <source>%1 is named like a judge&apos;s input. Which format should it have?</source>
        <translation>%1 的名称像是题目的输入文件。它应当使用哪种格式？</translation>
    </message>
    <message>
        <source>No judge reads a Dunzou document. Any problem can be chosen above the map.</source>
        <translation>评测机不能读取 Dunzou 文档。可以在地图上方选择任意题目。</translation>
    </message>
    <message>
        <source>The hero steps four ways. For the diagonals of the Moving AI benchmarks, choose Octile under Rules.</source>
        <translation>英雄只走四个方向。要使用 Moving AI 基准的斜向走法，请在“规则”中选择“八方向”。</translation>
    </message>
    <message>
        <source>Add Levels</source>
        <translation>添加关卡</translation>
    </message>
    <message>
        <source>It is Tiled&apos;s map, and its art and properties would be lost. A .dunzou document keeps your changes, and stays linked to the map.</source>
        <translation>这是 Tiled 的地图，它的美术和属性会丢失。.dunzou 文档会保存你的改动，并保持与这张地图的链接。</translation>
    </message>
    <message>
        <source>Tiled maps</source>
        <translation>Tiled 地图</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::FloorTabs</name>
    <message>
        <source>Floors</source>
        <translation>楼层</translation>
    </message>
    <message>
        <source>Floor %1</source>
        <translation>第 %1 层</translation>
    </message>
    <message>
        <source>Faint outlines: floor %1</source>
        <translation>浅色轮廓：第 %1 层</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::FrontPanel</name>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>%1 unbeaten routes. Point at one to preview it; click to play it.</source>
        <translation>共 %1 条帕累托最优路线。指向可预览，单击可播放。</translation>
    </message>
    <message>
        <source>The search failed: %1</source>
        <translation>搜索失败：%1</translation>
    </message>
    <message>
        <source>%1 unbeaten routes so far. Searching…</source>
        <translation>目前找到 %1 条帕累托最优路线，仍在搜索…</translation>
    </message>
    <message>
        <source>Incomplete: the search met its memory bound. These %1 are exact; others are missing.</source>
        <translation>不完整：搜索达到了内存上限。这 %1 条是精确的；还有一些缺失。</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::FrontPlot</name>
    <message>
        <source>Damage against time</source>
        <translation>伤害与时间的关系</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>伤害</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::GenerateDialog</name>
    <message>
        <source>Generate</source>
        <translation>生成数据</translation>
    </message>
    <message>
        <source>&amp;Style:</source>
        <translation>样式(&amp;S)：</translation>
    </message>
    <message>
        <source>C&amp;ases:</source>
        <translation>组数(&amp;A)：</translation>
    </message>
    <message>
        <source>S&amp;eed:</source>
        <translation>种子(&amp;E)：</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Add to This File</source>
        <translation>添加到此文件</translation>
    </message>
    <message>
        <source>Write Test Set…</source>
        <translation>写出整套测试数据…</translation>
    </message>
    <message>
        <source>Every style, and a test aimed at each known mistake</source>
        <translation>包含所有样式，并为每种已知错误各设一个测试点</translation>
    </message>
    <message>
        <source>First case: %1</source>
        <translation>第一组：%1</translation>
    </message>
    <message>
        <source>&amp;Problem:</source>
        <translation>题目(&amp;P)：</translation>
    </message>
    <message>
        <source>Targets:</source>
        <translation>目标：</translation>
    </message>
    <message>
        <source>Tuning…</source>
        <translation>正在调整…</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>What If</source>
        <translation>假设分析</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>对拍</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the first page</comment>
        <translation>开始</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Meanings</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>调整</translation>
    </message>
    <message>
        <source>1 problem</source>
        <translation>1 个问题</translation>
    </message>
    <message>
        <source>%1 problems</source>
        <translation>%1 个问题</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::JudgeOutputPanel</name>
    <message>
        <source>The judge&apos;s output</source>
        <translation>题目要求的输出</translation>
    </message>
    <message>
        <source>Copy the &amp;Output</source>
        <translation>复制输出(&amp;O)</translation>
    </message>
    <message>
        <source>Copy the Output of &amp;All Cases</source>
        <translation>复制所有数据组的输出(&amp;A)</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy All Cases</source>
        <translation>复制所有组</translation>
    </message>
    <message>
        <source>… (Copy gives all of it)</source>
        <translation>…（“复制”可得到全部内容）</translation>
    </message>
    <message>
        <source>Output for %1</source>
        <translation>%1的输出</translation>
    </message>
    <message>
        <source>It is too long; use dunzou-cli solve.</source>
        <translation>输出太长；请使用 dunzou-cli solve。</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>The output cannot be copied.</source>
        <translation>无法复制输出。</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::LayerStrip</name>
    <message>
        <source>All %L1 layers</source>
        <translation>全部 %L1 层</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>分层</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::LinkFollower</name>
    <message>
        <source>At another size the level no longer follows %1, and is saved without its link. Undo brings the link back.</source>
        <translation>大小改变后，关卡不再跟随 %1，保存时也不带链接。撤销可以恢复链接。</translation>
    </message>
    <message>
        <source>Follow %1</source>
        <translation>跟随 %1</translation>
    </message>
    <message>
        <source>%1 changed on disk and was reloaded, with your changes kept.</source>
        <translation>%1 在磁盘上有改动，已重新载入，你的改动仍然保留。</translation>
    </message>
    <message>
        <source>A Tiled map could not be followed: %1</source>
        <translation>无法跟随 Tiled 地图：%1</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::LinkRow</name>
    <message>
        <source>Locate the Map…</source>
        <translation>查找地图…</translation>
    </message>
    <message>
        <source>Unlink the Map</source>
        <translation>断开地图链接</translation>
    </message>
    <message>
        <source>This level follows %1.</source>
        <translation>这个关卡跟随 %1。</translation>
    </message>
    <message>
        <source>This level is as it was last seen, since %1 cannot be read: %2.</source>
        <translation>这个关卡保持上次的样子，因为无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>Locate the Map</source>
        <translation>查找地图</translation>
    </message>
    <message>
        <source>Tiled maps</source>
        <translation>Tiled 地图</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::MainWindow</name>
    <message>
        <source>Solving failed: %1</source>
        <translation>求解失败：%1</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>重置布局</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>地图(&amp;M)</translation>
    </message>
    <message>
        <source>Rul&amp;es</source>
        <translation>规则(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Judge</source>
        <translation>评测(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Test My Program…</source>
        <translation>测试我的程序(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Drop one file at a time.</source>
        <translation>请一次只拖入一个文件。</translation>
    </message>
    <message>
        <source>The heatmap failed: %1</source>
        <translation>热力图生成失败：%1</translation>
    </message>
    <message>
        <source>What &amp;If</source>
        <translation>假设分析(&amp;I)</translation>
    </message>
    <message>
        <source>R&amp;esult</source>
        <translation>结果(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Difficulty Curve</source>
        <translation>难度曲线(&amp;D)</translation>
    </message>
    <message>
        <source>Side &amp;Bar</source>
        <translation>侧边栏(&amp;B)</translation>
    </message>
    <message>
        <source>I&amp;nspector</source>
        <translation>检查器(&amp;N)</translation>
    </message>
    <message>
        <source>What Does Not &amp;Fit</source>
        <translation>不符合格式之处(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Watch the Search</source>
        <translation>观看搜索过程(&amp;W)</translation>
    </message>
    <message>
        <source>Meanings</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>&amp;Checks</source>
        <translation>检查(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Tune…</source>
        <translation>调整难度(&amp;T)…</translation>
    </message>
    <message>
        <source>Show the &amp;Events</source>
        <translation>显示事件(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Try It Yourself</source>
        <translation>亲自试走(&amp;T)</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::MapView</name>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Arrow keys move the cursor, Enter paints, and Shift with the arrows drags.</source>
        <translation>方向键移动光标，Enter 绘制，Shift 加方向键拖动。</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::MeaningsPanel</name>
    <message>
        <source>Symbols and their meanings</source>
        <translation>符号及其含义</translation>
    </message>
    <message>
        <source>Layers that count</source>
        <translation>计入的图层</translation>
    </message>
    <message>
        <source>Selected Rows Mean</source>
        <translation>所选行的含义</translation>
    </message>
    <message>
        <source>Choose Layers</source>
        <translation>选择图层</translation>
    </message>
    <message>
        <source>The file has no start or goal, so drag those shown.</source>
        <translation>文件中没有起点和终点，请拖动图中的标记。</translation>
    </message>
    <message>
        <source>The file has no start, so drag the one shown.</source>
        <translation>文件中没有起点，请拖动图中的标记。</translation>
    </message>
    <message>
        <source>The file has no goal, so drag the one shown.</source>
        <translation>文件中没有终点，请拖动图中的标记。</translation>
    </message>
    <message>
        <source>Click a meaning to change it.</source>
        <translation>点击含义即可更改。</translation>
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
        <translation>更改含义</translation>
    </message>
    <message>
        <source>Confirm the Guesses</source>
        <translation>确认猜测</translation>
    </message>
    <message>
        <source>There is no answer yet: %1. Click “No meaning” to give each such row one.</source>
        <translation>暂无答案：%1。请单击“无含义”，为这些行指定含义。</translation>
    </message>
    <message>
        <source>The file does not say what the tinted rows mean. Click a meaning to change it.</source>
        <translation>文件没有说明着色各行的含义。单击含义即可更改。</translation>
    </message>
    <message>
        <source>Meanings can be changed only while the level has the file&apos;s size.</source>
        <translation>只有关卡与文件大小相同时才能更改含义。</translation>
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
        <translation>画出走法，或设置代价、连走和上下楼层</translation>
    </message>
    <message>
        <source>The hero faces the way of his latest move. All of his moves must be orthogonal.</source>
        <translation>英雄面朝最近一次移动的方向。他的所有走法都必须是上下左右。</translation>
    </message>
    <message>
        <source>Straight on</source>
        <translation>直行</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>掉头</translation>
    </message>
    <message>
        <source>A quarter turn takes:</source>
        <translation>转 90 度需要：</translation>
    </message>
    <message>
        <source>Change Turns</source>
        <translation>修改转向</translation>
    </message>
    <message>
        <source>He may go:</source>
        <translation>他可以：</translation>
    </message>
    <message>
        <source>Facing at the start:</source>
        <translation>起点朝向：</translation>
    </message>
    <message>
        <source>Facing at the goal:</source>
        <translation>终点朝向：</translation>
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
        <translation>样例输入</translation>
    </message>
    <message>
        <source>Sample output</source>
        <translation>样例输出</translation>
    </message>
    <message>
        <source>New Problem</source>
        <translation>新建题目</translation>
    </message>
    <message>
        <source>Save and Open…</source>
        <translation>保存并打开…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Title: the judge and the number</source>
        <translation>标题：评测站和题号</translation>
    </message>
    <message>
        <source>Paste the problem&apos;s sample on the left.
Its numbers and symbols will be listed here.</source>
        <translation>请把题目的样例粘贴到左边。
其中的数字和符号会列在这里。</translation>
    </message>
    <message>
        <source>No cases are found in this. Each needs a line of numbers that gives its size, and then its rows.</source>
        <translation>没有找到数据。每组数据需要一行给出大小的数字，然后是地图各行。</translation>
    </message>
    <message>
        <source>This gives the sample&apos;s output.</source>
        <translation>与样例输出一致。</translation>
    </message>
    <message>
        <source>This gives: %1</source>
        <translation>得到：%1</translation>
    </message>
    <message>
        <source>This does not give the sample&apos;s output, but: %1</source>
        <translation>与样例输出不一致，得到的是：%1</translation>
    </message>
    <message>
        <source>Save the Problem File</source>
        <translation>保存题目文件</translation>
    </message>
    <message>
        <source>Problem files</source>
        <translation>题目文件</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>可能的解读</translation>
    </message>
    <message>
        <source>Reading the sample…</source>
        <translation>正在解读样例…</translation>
    </message>
    <message>
        <source>A sample may have at most %L1 characters.</source>
        <translation>样例最多可有 %L1 个字符。</translation>
    </message>
    <message>
        <source>These guesses give the sample&apos;s output. Choose the one that the statement describes.</source>
        <translation>以下猜测都能得到样例输出。请选择与题面相符的一个。</translation>
    </message>
    <message>
        <source>This is a first guess. Paste the sample&apos;s output for better ones.</source>
        <translation>这只是初步猜测。粘贴样例输出可得到更好的猜测。</translation>
    </message>
    <message>
        <source>No guess gives the sample&apos;s output. Correct this one below.</source>
        <translation>没有哪个猜测能得到样例输出。请在下面修正这一个。</translation>
    </message>
    <message>
        <source>The sample breaks a range or a promise: %1</source>
        <translation>样例不符合某个范围或保证：%1</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::PackageDialog</name>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Export Package</source>
        <translation>导出题目包</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>不加入</translation>
    </message>
    <message>
        <source>Add as samples</source>
        <translation>作为样例加入</translation>
    </message>
    <message>
        <source>Add as secret tests</source>
        <translation>作为测试点加入</translation>
    </message>
    <message>
        <source>The one shown as the sample, the rest as secret tests</source>
        <translation>当前这组作为样例，其余作为测试点</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>&amp;Problem:</source>
        <translation>题目(&amp;P)：</translation>
    </message>
    <message>
        <source>&amp;Judge:</source>
        <translation>评测系统(&amp;J)：</translation>
    </message>
    <message>
        <source>S&amp;tatement:</source>
        <translation>题面(&amp;T)：</translation>
    </message>
    <message>
        <source>This file&apos;s c&amp;ases:</source>
        <translation>此文件的数据(&amp;A)：</translation>
    </message>
    <message>
        <source>S&amp;eed:</source>
        <translation>种子(&amp;E)：</translation>
    </message>
    <message>
        <source>The package holds tests on which every known mistake fails, and as far as the judge takes them, a checker, a validator, solutions and a draft statement.</source>
        <translation>题目包含有能卡掉所有已知错误的测试点；只要评测系统支持，还包括校验器、输入验证器、解法和题面草稿。</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>题目包</translation>
    </message>
    <message>
        <source>Written to %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>No package was made: %1.</source>
        <translation>未能生成题目包：%1。</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>正在生成…</translation>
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
        <translation>添加元素(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Edit Piece…</source>
        <translation>编辑元素(&amp;E)…</translation>
    </message>
    <message>
        <source>Add Piece</source>
        <translation>添加元素</translation>
    </message>
    <message>
        <source>Edit Piece</source>
        <translation>编辑元素</translation>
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
        <translation>地图上有这个元素，它们也会被移除。</translation>
    </message>
    <message>
        <source>%1 will need no key any more, and so become %2.</source>
        <translation>%1 将不再需要钥匙，从而变成%2。</translation>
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
        <translation>只有防御塔才能巡逻，所以这种元素的守卫将被删除。</translation>
    </message>
    <message>
        <source>%1 will have no switch any more, and so become %2.</source>
        <translation>%1 将不再有开关，因此会变成 %2。</translation>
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
        <translation>编辑元素</translation>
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
        <translation>检查失败：%1</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Everything fits %1.</source>
        <translation>全部符合 %1。</translation>
    </message>
    <message>
        <source>What does not fit %1:</source>
        <translation>不符合 %1 之处：</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::ProgramField</name>
    <message>
        <source>Your program</source>
        <translation>你的程序</translation>
    </message>
    <message>
        <source>Choose a Program…</source>
        <translation>选择程序…</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::Proposals</name>
    <message>
        <source>Tune</source>
        <translation>调整</translation>
    </message>
    <message>
        <source>Tuning failed: %1</source>
        <translation>调整失败：%1</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::Recovery</name>
    <message>
        <source>the folder %1 cannot be written</source>
        <translation>无法写入文件夹 %1</translation>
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
        <translation>伤害上限：</translation>
    </message>
    <message>
        <source>Change Damage Rule</source>
        <translation>修改伤害规则</translation>
    </message>
    <message>
        <source>Change Objective</source>
        <translation>修改目标</translation>
    </message>
    <message>
        <source>Change Damage Cap</source>
        <translation>修改伤害上限</translation>
    </message>
    <message>
        <source>Towers hurt:</source>
        <translation>伤害方式：</translation>
    </message>
    <message>
        <source>Best route:</source>
        <translation>最优路线：</translation>
    </message>
    <message>
        <source>Time limit:</source>
        <translation>时限：</translation>
    </message>
    <message>
        <source>Change Time Limit</source>
        <translation>更改时限</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>不超过</translation>
    </message>
    <message>
        <source>below</source>
        <translation>小于</translation>
    </message>
    <message>
        <source>Kind of time limit</source>
        <translation>时限类型</translation>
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
        <translation>附加秒数：</translation>
    </message>
    <message>
        <source>Change Extra Seconds</source>
        <translation>更改附加秒数</translation>
    </message>
    <message>
        <source>Added to the answer, such as the step out of the building</source>
        <translation>加到答案上，例如走出建筑的那一步</translation>
    </message>
    <message>
        <source>The start&apos;s own cost counts</source>
        <translation>计入起点本身的代价</translation>
    </message>
    <message>
        <source>Change Rules</source>
        <translation>更改规则</translation>
    </message>
    <message>
        <source>The border is a goal</source>
        <translation>边界是终点</translation>
    </message>
    <message>
        <source>Restore the Judge&apos;s Rules</source>
        <translation>恢复题目的规则</translation>
    </message>
    <message>
        <source>Change Number</source>
        <translation>更改数字</translation>
    </message>
    <message>
        <source>Restore the Default Rules</source>
        <translation>恢复默认规则</translation>
    </message>
    <message>
        <source>How many draining cells and moves it allows between refills</source>
        <translation>两次补充之间可以经过多少个消耗能量的格子或走法</translation>
    </message>
    <message>
        <source>The start may be a wall</source>
        <translation>起点可以是墙</translation>
    </message>
    <message>
        <source>The answer counts:</source>
        <translation>答案统计：</translation>
    </message>
    <message>
        <source>The hero may wait</source>
        <translation>英雄可以等待</translation>
    </message>
    <message>
        <source>Walls to break:</source>
        <translation>可破墙数：</translation>
    </message>
    <message>
        <source>Obstacles in a row:</source>
        <translation>可连续穿越障碍数：</translation>
    </message>
    <message>
        <source>Jumps:</source>
        <translation>跳跃次数：</translation>
    </message>
    <message>
        <source>Steps in hand:</source>
        <translation>可用步数：</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::Scrubber</name>
    <message>
        <source>Nothing to play</source>
        <translation>没有可播放的内容</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>The rules add %1 to the walk.</source>
        <translation>规则在行走之外另加 %1。</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::SearchPanel</name>
    <message>
        <source>Go to the First Wrong Label</source>
        <translation>跳到第一个错误的标号</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Beside it</source>
        <translation>并排显示</translation>
    </message>
    <message>
        <source>Have it print “@visit ROW COLUMN LABEL” to standard error for each cell that it takes out of its queue.</source>
        <translation>让程序每取出一个格子，就向标准错误输出一行“@visit 行 列 标号”。</translation>
    </message>
    <message>
        <source>Copy That Line</source>
        <translation>复制这行代码</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>A search is followed for at most %L1 steps, and this one goes on.</source>
        <translation>搜索最多显示 %L1 步，而这次搜索还没有结束。</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>还有 %L1 个</translation>
    </message>
    <message>
        <source>%1: the queue, next first</source>
        <translation>%1：队列（队首在前）</translation>
    </message>
    <message>
        <source>Copy a Line That Traces My Search</source>
        <translation>复制用于跟踪搜索的代码</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::SearchShow</name>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>Choose a program first.</source>
        <translation>请先选择一个程序。</translation>
    </message>
    <message>
        <source>Choose your program&apos;s problem in the list above the map.</source>
        <translation>请在地图上方的列表里选择程序对应的题目。</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::Sharing</name>
    <message>
        <source>Share Pieces and Rules</source>
        <translation>共用元素和规则</translation>
    </message>
    <message>
        <source>Share This Level&apos;s Values</source>
        <translation>共用本关的设定</translation>
    </message>
    <message>
        <source>Use the Shared Values</source>
        <translation>改用共用的设定</translation>
    </message>
    <message>
        <source>Nothing was added: %1.</source>
        <translation>未添加任何内容：%1。</translation>
    </message>
    <message>
        <source>Nothing was changed: a level would have too many keys, switches or kinds of tower.</source>
        <translation>未做任何更改：否则某个关卡的钥匙、开关或防御塔种类会过多。</translation>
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
        <translation>为所有关卡编辑元素和规则(&amp;A)</translation>
    </message>
    <message>
        <source>Edit Them for &amp;This Level Only</source>
        <translation>仅为本关编辑(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Share This Level&apos;s Own (•) with All</source>
        <translation>把本关独有的设定（•）给所有关卡共用(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Give Up This Level&apos;s Own (•)</source>
        <translation>放弃本关独有的设定（•）(&amp;G)</translation>
    </message>
    <message>
        <source>A piece or rule with • is this level&apos;s own, and changes only here.</source>
        <translation>带 • 的元素或规则为本关独有，修改只影响本关。</translation>
    </message>
    <message>
        <source>Editing for all levels</source>
        <translation>正在为所有关卡编辑</translation>
    </message>
    <message>
        <source>Editing for this level</source>
        <translation>正在仅为本关编辑</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::Stage</name>
    <message>
        <source>Press Run in the Search tab.</source>
        <translation>请在“搜索”页里点击“运行”。</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::StartPage</name>
    <message>
        <source>Draw a map</source>
        <translation>画一张地图</translation>
    </message>
    <message>
        <source>The best route follows every stroke. Try it on the example, or begin afresh.</source>
        <translation>每画一笔，最优路线随即更新。可以在示例上试试，也可以从头开始。</translation>
    </message>
    <message>
        <source>New Map…</source>
        <translation>新建地图…</translation>
    </message>
    <message>
        <source>Solve a judge&apos;s input</source>
        <translation>求解题目的输入</translation>
    </message>
    <message>
        <source>See the route and the exact output for a sample or a test file.</source>
        <translation>查看样例或测试数据的路线和标准输出。</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Test my program</source>
        <translation>对拍我的程序</translation>
    </message>
    <message>
        <source>Choose a Program…</source>
        <translation>选择程序…</translation>
    </message>
    <message>
        <source>%1 finds any command by its name.</source>
        <translation>按 %1 可按名称查找任何命令。</translation>
    </message>
    <message>
        <source>Find a small map on which your solution goes wrong, and see why.</source>
        <translation>对拍：找出一张让你的程序出错的小地图，并说明原因。</translation>
    </message>
    <message>
        <source>Check a game&apos;s level</source>
        <translation>检查游戏关卡</translation>
    </message>
    <message>
        <source>Open a map from the Tiled editor, and see how hard it is and where a player can get stuck.</source>
        <translation>打开 Tiled 编辑器的地图，看看它有多难，玩家会在哪里卡住。</translation>
    </message>
    <message>
        <source>Open a Tiled Map…</source>
        <translation>打开 Tiled 地图…</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::StatusBar</name>
    <message>
        <source>%1 selected</source>
        <translation>已选 %1</translation>
    </message>
    <message>
        <source>%1 px a cell</source>
        <translation>每格 %1 像素</translation>
    </message>
    <message>
        <source>solved in %1 ms</source>
        <translation>求解用时 %1 毫秒</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::TargetFields</name>
    <message>
        <source>Damage</source>
        <translation>伤害</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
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
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>Find a &amp;Bug</source>
        <translation>查找错误(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Run on This File</source>
        <translation>用此文件运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Paste Output</source>
        <translation>粘贴输出(&amp;P)</translation>
    </message>
    <message>
        <source>Choose a program first.</source>
        <translation>请先选择一个程序。</translation>
    </message>
    <message>
        <source>Run again whenever it is saved</source>
        <translation>每次保存后重新运行</translation>
    </message>
    <message>
        <source>Choose a source in C, C++, Java or Python, or an executable. It runs with your own rights.</source>
        <translation>请选择 C、C++、Java 或 Python 源文件，或可执行文件。它会以你的权限运行。</translation>
    </message>
    <message>
        <source>Li&amp;mits and Reference…</source>
        <translation>限制与标程(&amp;M)…</translation>
    </message>
    <message>
        <source>Limits…</source>
        <translation>限制…</translation>
    </message>
    <message>
        <source>The failing input has a window of its own.</source>
        <translation>出错的输入已在另一个窗口打开。</translation>
    </message>
    <message>
        <source>Test It for %1</source>
        <translation>按 %1 测试</translation>
    </message>
    <message>
        <source>Play Both Searches</source>
        <translation>播放两个搜索</translation>
    </message>
    <message>
        <source>Test It for That Problem</source>
        <translation>按那道题测试</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::TimelinePanel</name>
    <message>
        <source>To the &amp;Beginning</source>
        <translation>回到开头(&amp;B)</translation>
    </message>
    <message>
        <source>Step Bac&amp;k</source>
        <translation>后退一秒(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>播放或暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>前进一秒(&amp;F)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>%1 of %2 damage</source>
        <translation>伤害 %1/%2</translation>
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
        <translation>图块</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>No meaning</source>
        <translation>无含义</translation>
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
        <translation>它攻击射程内的格子</translation>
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
        <translation>种子</translation>
    </message>
    <message>
        <source>The same seed gives the same proposals</source>
        <translation>种子相同则方案相同</translation>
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
        <translation>采用</translation>
    </message>
    <message>
        <source>Seed:</source>
        <translation>种子：</translation>
    </message>
    <message>
        <source>The best route should have</source>
        <translation>最优路线的目标</translation>
    </message>
    <message>
        <source>Give a range of damage, of seconds or of both first.</source>
        <translation>请先给出伤害或秒数的范围。</translation>
    </message>
    <message>
        <source>The level meets these targets already.</source>
        <translation>关卡已经达到这些目标。</translation>
    </message>
    <message>
        <source>The map shows the chosen proposal and its route.</source>
        <translation>地图上显示的是所选方案及其路线。</translation>
    </message>
    <message>
        <source>Only towers and monsters will change. Select an area to keep the changes within it.</source>
        <translation>只会改动防御塔和怪物。选择一个区域可以把改动限制在其中。</translation>
    </message>
    <message>
        <source>Only towers and monsters will change, within the selection of %1.</source>
        <translation>只会改动 %1 选区内的防御塔和怪物。</translation>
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
        <translation>请先把起点放在可通行的格子上。</translation>
    </message>
    <message>
        <source>Goal reached: %1.</source>
        <translation>到达终点：%1。</translation>
    </message>
    <message>
        <source>That is over the cap of %1.</source>
        <translation>这超过了上限 %1。</translation>
    </message>
    <message>
        <source>That is optimal.</source>
        <translation>这就是最优解。</translation>
    </message>
    <message>
        <source>The optimum, dotted, is %1, so yours is %2.</source>
        <translation>最优解（虚线）为 %1，你的路线相差：%2。</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>Your walk: %1.</source>
        <translation>你的路线：%1。</translation>
    </message>
    <message>
        <source>No way: %1.</source>
        <translation>此路不通：%1。</translation>
    </message>
    <message>
        <source>Enter, or a click on another portal of this kind, jumps there.</source>
        <translation>按回车或点击另一个同类传送门即可跳过去。</translation>
    </message>
    <message>
        <source>Enter, or a click on another start, begins there.</source>
        <translation>按回车或点击另一个起点即可从那里出发。</translation>
    </message>
    <message>
        <source>Arrow keys move, Backspace steps back, Esc ends.</source>
        <translation>方向键移动，退格键后退，Esc 结束。</translation>
    </message>
    <message>
        <source>That is past the time limit.</source>
        <translation>已超过时限。</translation>
    </message>
    <message>
        <source>Enter moves to the framed cell.</source>
        <translation>按 Enter 走到框出的格子。</translation>
    </message>
    <message>
        <source>Enter turns the way that the goal asks for.</source>
        <translation>按 Enter 转到终点要求的朝向。</translation>
    </message>
    <message>
        <source>Click a dot, or aim with Shift and the arrow keys. Backspace steps back, Esc ends.</source>
        <translation>点击圆点，或用 Shift 加方向键瞄准。Backspace 后退一步，Esc 结束。</translation>
    </message>
    <message>
        <source>Alt+Up and Alt+Down change floors.</source>
        <translation>Alt+Up 和 Alt+Down 切换楼层。</translation>
    </message>
    <message>
        <source>Enter makes the last step by another move.</source>
        <translation>按 Enter 改用另一种走法完成上一步。</translation>
    </message>
    <message>
        <source>The level cannot be played: %1.</source>
        <translation>该关卡无法游玩：%1。</translation>
    </message>
    <message>
        <source>Space waits.</source>
        <translation>空格键等待。</translation>
    </message>
    <message>
        <source>Soft-lock: %1. Backspace takes that move back.</source>
        <translation>卡关了：%1。按 Backspace 撤回这一步。</translation>
    </message>
    <message>
        <source>Soft-locked since an earlier move: %1. Backspace steps back.</source>
        <translation>之前的一步已经卡关：%1。按 Backspace 后退。</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::WhatIfPanel</name>
    <message>
        <source>Pieces that matter</source>
        <translation>有影响的元素</translation>
    </message>
    <message>
        <source>No route. Clearing %1 would open one, and no fewer will.</source>
        <translation>无路可达。至少要清除 %1才能打通。</translation>
    </message>
    <message>
        <source>Pieces that matter: %1 of %2.</source>
        <translation>有影响的元素：%1 个，共 %2 个。</translation>
    </message>
    <message>
        <source>The search failed: %1</source>
        <translation>搜索失败：%1</translation>
    </message>
    <message>
        <source>How would the answer change without each piece?</source>
        <translation>去掉各个元素后，答案会如何变化？</translation>
    </message>
    <message>
        <source>Pieces known to matter: %1.</source>
        <translation>已知有影响的元素：%1 个。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
</context>
<context>
    <name>dunzou::ui::Worker</name>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>an unknown error</source>
        <translation>未知错误</translation>
    </message>
</context>
</TS>
