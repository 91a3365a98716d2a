/* Baseline: two wall walks and a queue BFS on a flat padded grid. */
#include "../../../xtask/lab/include/slurp.h"
enum { STRIDE = 64 };
static char grid[44 * STRIDE];
static const int step[4] = {-STRIDE, 1, STRIDE, -1};

static int follow(int at, int facing, int hand) {
    int squares = 1;
    for (; grid[at] != 'E'; squares++) {
        facing = (facing + hand) & 3;
        while (grid[at + step[facing]] == '#') facing = (facing - hand) & 3;
        at += step[facing];
    }
    return squares;
}
static int shortest(int start) {
    static short queue[44 * STRIDE];
    int head = 0, tail = 1;
    queue[0] = start, grid[start] = '#';
    for (int squares = 2; head < tail; squares++)
        for (int end = tail; head < end; head++)
            for (int d = 0; d < 4; d++) {
                int to = queue[head] + step[d];
                if (grid[to] == 'E') return squares;
                queue[tail] = to, tail += grid[to] != '#', grid[to] = '#';
            }
    return 0;
}
int main(void) {
    slurp();
    for (int cases = number(); cases--;) {
        int w = number(), h = number();
        memset(grid, '#', sizeof grid);
        for (int r = 1; r <= h; r++, in += w) skip_space(), memcpy(grid + r * STRIDE + 1, in, w);
        int start = (char *)memchr(grid, 'S', sizeof grid) - grid;
        int facing = start / STRIDE == 1 ? 2 : start / STRIDE == h ? 0 : start % STRIDE == 1 ? 1 : 3;
        int left = follow(start, facing, 3), right = follow(start, facing, 1);
        out += sprintf(out, "%d %d %d\n", left, right, shortest(start));
    }
    return finish();
}
