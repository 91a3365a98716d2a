/* Baseline: a hand-written scanner and a queue BFS over (row, column, facing) packed into ten bits. */
#include "../../../xtask/lab/include/slurp.h"
static const int step[4] = {-16, 1, 16, -1};
static const char code[128] = {['N'] = 0, ['E'] = 1, ['S'] = 2, ['W'] = 3, ['F'] = 1, ['L'] = 2, ['R'] = 4};
static int cell(int row) { return row * 16 + number(); }

int main(void) {
    slurp();
    for (;;) {
        static unsigned char turns[11 * 64];
        static short parent[11 * 64], queue[11 * 64];
        skip_space();
        size_t length = strcspn(in, " \r\n");
        if (!length || (length == 3 && !memcmp(in, "END", 3))) return finish();
        memcpy(out, in, length), out += length, in += length;
        int entrance = cell(number());
        skip_space();
        int facing = code[(int)*in++], goal = cell(number());
        memset(turns, 0, sizeof turns), memset(parent, 0, sizeof parent);
        for (int row; (row = number()); in++)
            for (int at = cell(row); skip_space(), *in != '*';)
                for (int state = at * 4 + code[(int)*in++]; *in > '*';) turns[state] |= code[(int)*in++];
        int head = 0, tail = 1;
        parent[queue[0] = (entrance + step[facing]) * 4 + facing] = -1;
        for (; head < tail && queue[head] >> 2 != goal; head++)
            for (int t = 0, from = queue[head]; t < 3; t++) {
                int d = (from + "\0\3\1"[t]) & 3, to = ((from >> 2) + step[d]) * 4 + d;
                if (turns[from] >> t & 1 && !parent[to]) parent[queue[tail++] = to] = from;
            }
        if (head == tail) {
            out = stpcpy(out, "\n  No Solution Possible\n");
            continue;
        }
        int n = 0;
        for (int state = queue[head]; state > 0; state = parent[state]) queue[n++] = state >> 2;
        queue[n++] = entrance;
        for (int i = 0; n--; i++) {
            if (i % 10 == 0) out = stpcpy(out, "\n ");
            memcpy(out, " (0,0)", 6), out[2] += queue[n] >> 4, out[4] += queue[n] & 15, out += 6;
        }
        *out++ = '\n';
    }
}
