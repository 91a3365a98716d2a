/* Baseline: a branch-free queue BFS; a state is 4 * cell + pose, and `unseen` holds the legal ones not yet queued. */
#include "../../../xtask/lab/include/slurp.h"
enum { STRIDE = 512, UPRIGHT = 0, ACROSS = 1, DOWN = 2, R = 4 * STRIDE, C = 4 };
static char board[506 * STRIDE], unseen[506 * R];
static int queue[3 * 500 * 500 + 4];
static const int roll[3][4] = {
    {-2 * C + ACROSS, C + ACROSS, -2 * R + DOWN, R + DOWN},
    {-C - ACROSS, 2 * C - ACROSS, -R, R},
    {-C, C, -R - DOWN, 2 * R - DOWN},
};

static int fewest_rolls(int start, int goal) {
    int head = 0, tail = 1;
    queue[0] = start, unseen[start] = 0;
    for (int rolls = 1; head < tail; rolls++) {
        for (int end = tail; head < end; head++)
            for (int d = 0, from = queue[head]; d < 4; d++) {
                int to = from + roll[from & 3][d];
                queue[tail] = to, tail += unseen[to], unseen[to] = 0;
            }
        if (!unseen[goal]) return rolls;
    }
    return 0;
}
int main(void) {
    slurp();
    for (int h, w; h = number(), w = number(), h;) {
        int size = (h + 5) * STRIDE;
        memset(board, '#', size);
        for (int r = 2; r < h + 2; r++, in += w) skip_space(), memcpy(board + r * STRIDE + 2, in, w);
        for (int at = 0; at < size - STRIDE; at++) {
            int solid = board[at] != '#';
            unsigned poses = (solid & (board[at] != 'E')) | (solid & (board[at + 1] != '#')) << 8 |
                             (solid & (board[at + STRIDE] != '#')) << 16;
            memcpy(unseen + 4 * at, &poses, 4); /* little-endian */
        }
        int x = (char *)memchr(board, 'X', size) - board, o = (char *)memchr(board, 'O', size) - board;
        int rolls = fewest_rolls(4 * x + (board[x + 1] == 'X' ? ACROSS : board[x + STRIDE] == 'X' ? DOWN : UPRIGHT), 4 * o);
        out += rolls ? sprintf(out, "%d\n", rolls) : sprintf(out, "Impossible\n");
    }
    return finish();
}
