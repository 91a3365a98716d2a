// Breadth-first search over the block's top left cell and its pose.
#include "../../../xtask/lab/include/mistake.h"
#include <iostream>
#include <queue>
#include <string>
#include <vector>

enum { UPRIGHT, ACROSS, DOWN };
struct State {
    int row, column, pose;
};
static const State ROLLS[3][4] = {
    {{0, -2, ACROSS}, {0, 1, ACROSS}, {-2, 0, DOWN}, {1, 0, DOWN}},
    {{0, -1, UPRIGHT}, {0, 2, UPRIGHT}, {-1, 0, ACROSS}, {1, 0, ACROSS}},
    {{0, -1, DOWN}, {0, 1, DOWN}, {-1, 0, UPRIGHT}, {2, 0, UPRIGHT}},
};
static int rows, columns;
static std::vector<std::string> board;

static char cell(int row, int column) {
    if (row < 0 || row >= rows || column < 0 || column >= columns) return '#';
    return MISTAKE("never lies on fragile floor") && board[row][column] == 'E' ? '#' : board[row][column];
}

static bool rests(State s) {
    if (MISTAKE("swaps its bounds") && (s.row + (s.pose == DOWN) >= columns || s.column + (s.pose == ACROSS) >= rows))
        return false;
    if (s.pose == UPRIGHT && cell(s.row, s.column) == 'E') return MISTAKE("stands on fragile floor");
    if (MISTAKE("never stands on an X") && s.pose == UPRIGHT && cell(s.row, s.column) == 'X') return false;
    return cell(s.row, s.column) != '#' && cell(s.row + (s.pose == DOWN), s.column + (s.pose == ACROSS)) != '#';
}

static State start() {
    int at = 0;
    while (cell(at / columns, at % columns) != 'X') at++;
    const int row = at / columns, column = at % columns;
    if (cell(row, column + 1) == 'X') return {row, column, ACROSS};
    return {row, column, cell(row + 1, column) == 'X' && !MISTAKE("misses a start lying down") ? DOWN : UPRIGHT};
}

static int fewest_rolls() {
    static std::vector<int> seen;
    if (!MISTAKE("keeps its visited set")) seen.clear();
    seen.resize(3 * rows * columns, -1);
    const auto rolls = [&](State s) -> int & {
        return seen[3 * (s.row * columns + s.column) + (MISTAKE("visits a cell once") ? 0 : s.pose)];
    };
    std::queue<State> queue;
    if (MISTAKE("marks the wrong pose")) rolls({start().row, start().column, UPRIGHT}) = 0;
    for (queue.push(start()), rolls(queue.front()) = 0; !queue.empty(); queue.pop()) {
        const State at = queue.front();
        if (cell(at.row, at.column) == 'O' && (at.pose == UPRIGHT || MISTAKE("finishes lying"))) return rolls(at);
        if (cell(at.row, at.column) == 'O' && MISTAKE("stops lying on the goal")) continue;
        if (MISTAKE("prints its search")) std::cout << at.row << ' ' << at.column << ' ' << at.pose << '\n';
        for (const State &roll : ROLLS[at.pose]) {
            const State next = {at.row + roll.row, at.column + roll.column, roll.pose};
            if (rests(next) && rolls(next) < 0) rolls(next) = rolls(at) + 1, queue.push(next);
        }
    }
    return -1;
}

int main() {
    while (std::cin >> rows >> columns && rows) {
        if (MISTAKE("columns first")) std::swap(rows, columns);
        board.assign(rows, "");
        for (std::string &row : board) std::cin >> row;
        const int rolls = fewest_rolls();
        if (MISTAKE("gives up early") && rolls > 6) {
            std::cout << "Impossible\n";
            continue;
        }
        std::cout << (rolls < 0 ? "Impossible" : std::to_string(rolls)) << '\n';
        if (MISTAKE("blank line after")) std::cout << '\n';
    }
}
