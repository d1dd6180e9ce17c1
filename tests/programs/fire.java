// A contestant's program for UVa 11624, with fire. Its argument names a bug to plant. The class is not named
// as the file is, and sits in a package, as it does in many submissions.

package contest.fire;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;

public class Main {
    static final int NEVER = Integer.MAX_VALUE;
    static String quirk;
    static int rows, columns;
    static char[] cells;

    /// The second at which each cell is reached from the symbol, never later than `deadlines` allow.
    static int[] spread(char symbol, int[] deadlines) {
        int[] seconds = new int[rows * columns], queue = new int[rows * columns];
        Arrays.fill(seconds, NEVER);
        int count = 0;
        for (int at = 0; at < cells.length && !(count > 0 && quirk.equals("one-fire")); ++at) {
            if (cells[at] == symbol)
                seconds[queue[count++] = at] = 0;
        }
        if (symbol == 'F' && quirk.equals("fire-stays"))
            return seconds;
        int grace = quirk.equals("ties-with-fire") ? 1 : 0;
        for (int i = 0; i < 4 * count; ++i) {
            int at = queue[i / 4];
            int row = at / columns + (i % 4 == 0 ? 1 : i % 4 == 1 ? -1 : 0);
            int column = at % columns + (i % 4 == 2 ? 1 : i % 4 == 3 ? -1 : 0);
            int to = row * columns + column;
            if (row < 0 || column < 0 || row >= rows || column >= columns || cells[to] == '#' ||
                seconds[to] != NEVER)
                continue;
            if (deadlines == null || seconds[at] + 1 - grace < deadlines[to])
                seconds[queue[count++] = to] = seconds[at] + 1;
        }
        return seconds;
    }

    public static void main(String[] arguments) throws IOException {
        quirk = arguments.length > 0 ? arguments[0] : "";
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        for (int left = Integer.parseInt(input.readLine()); left > 0; --left) {
            String[] size = input.readLine().split(" ");
            rows = Integer.parseInt(size[0]);
            columns = Integer.parseInt(size[1]);
            cells = new char[rows * columns];
            for (int row = 0; row < rows; ++row)
                input.readLine().getChars(0, columns, cells, row * columns);
            int[] seconds = spread('J', spread('F', null));
            int best = NEVER;
            for (int at = 0; at < cells.length; ++at) {
                if (at / columns == 0 || at / columns == rows - 1 || at % columns == 0 ||
                    at % columns == columns - 1)
                    best = Math.min(best, seconds[at]);
            }
            System.out.println(best == NEVER ? "IMPOSSIBLE" : Integer.toString(best + 1));
        }
    }
}
