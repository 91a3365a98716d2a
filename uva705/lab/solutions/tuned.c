/* Baseline: bounce a ray along each path once, marking the horizontal cell edges that it crosses. */
#include "../../../xtask/lab/include/slurp.h"
enum { STRIDE = 128, OUTSIDE = 0 };
static char mirror[78 * STRIDE], crossed[78 * STRIDE];
static const int step[4] = {-STRIDE, 1, STRIDE, -1};

/* Walks from the top edge of `start` and returns the squares of the cycle, or 0 where the path leaves. */
static int trace(int start, int facing) {
    static const int edge[4] = {STRIDE, 0, 0, 0};
    int first = facing == 2 ? start : start - STRIDE, at = first, heading = facing, squares = 0;
    do {
        crossed[at + edge[heading]] |= ~heading & 1;
        if (mirror[at] == OUTSIDE) return 0;
        heading ^= mirror[at], at += step[heading], squares++;
    } while (at != first || heading != facing);
    return squares;
}
int main(void) {
    slurp();
    for (int maze = 1, w, h; w = number(), h = number(), w; maze++) {
        memset(mirror, OUTSIDE, sizeof mirror), memset(crossed, 0, sizeof crossed);
        for (int r = 1; r <= h; r++, in += w) {
            skip_space();
            for (int c = 0; c < w; c++) mirror[r * STRIDE + c + 1] = in[c] == '/' ? 1 : 3;
        }
        int cycles = 0, longest = 0;
        for (int r = 2; r <= h; r++)
            for (int at = r * STRIDE + 1; at <= r * STRIDE + w; at++) {
                if (crossed[at]) continue;
                int squares = trace(at, 2);
                if (!squares) trace(at, 0);
                cycles += squares > 0, longest = squares > longest ? squares : longest;
            }
        out += cycles ? sprintf(out, "Maze #%d:\n%d Cycles; the longest has length %d.\n\n", maze, cycles, longest)
                      : sprintf(out, "Maze #%d:\nThere are no cycles.\n\n", maze);
    }
    return finish();
}
