// textbook.cpp with one mistake: fewest_rolls finishes on O in any pose.
// Likely mistake: the block counts as home while it lies on the goal; it must stand on it.
#include <cstdio>
#include <cstring>
#include <queue>

const int MAX_SIDE = 500;

// A block that lies across also covers the cell to its right; one that lies down, the cell below.
enum Pose { UPRIGHT, ACROSS, DOWN };

// The block's top left cell, and its pose.
struct State {
    int row, column;
    Pose pose;
};

// By pose, and then north, east, south and west:
// what a roll adds to the row and to the column, and the new pose.
const State ROLLS[3][4] = {
    {{-2, 0, DOWN}, {0, 1, ACROSS}, {1, 0, DOWN}, {0, -2, ACROSS}},
    {{-1, 0, ACROSS}, {0, 2, UPRIGHT}, {1, 0, ACROSS}, {0, -1, UPRIGHT}},
    {{-1, 0, UPRIGHT}, {0, 1, DOWN}, {2, 0, UPRIGHT}, {0, -1, DOWN}},
};

int rows, columns;
char board[MAX_SIDE][MAX_SIDE + 1];  // One more, for the '\0' that ends a row.

// The fewest rolls to each state, or -1 until it is seen.
// A cell that was seen in one pose may yet be needed in another.
int rolls[MAX_SIDE][MAX_SIDE][3];

int &rolls_to(State state) {
    return rolls[state.row][state.column][state.pose];
}

// A roll of two cells can jump the edge of holes, so the bounds are checked first.
char cell(int row, int column) {
    if (row < 0 || row >= rows || column < 0 || column >= columns) return '#';
    return board[row][column];
}

bool is_floor(int row, int column) {
    return cell(row, column) != '#';
}

// No part of the block may be over a hole, and fragile floor bears only half of it.
bool can_rest(State state) {
    if (!is_floor(state.row, state.column)) return false;
    if (state.pose == ACROSS) return is_floor(state.row, state.column + 1);
    if (state.pose == DOWN) return is_floor(state.row + 1, state.column);
    return cell(state.row, state.column) != 'E';
}

State roll(State state, int way) {
    State change = ROLLS[state.pose][way];
    State next = {state.row + change.row, state.column + change.column, change.pose};
    return next;
}

// The first X in reading order is the block's top left cell.
State find_start() {
    int row = 0;
    while (!std::strchr(board[row], 'X')) row++;
    int column = 0;
    while (board[row][column] != 'X') column++;
    State start = {row, column, UPRIGHT};
    if (cell(row, column + 1) == 'X') start.pose = ACROSS;
    if (cell(row + 1, column) == 'X') start.pose = DOWN;
    return start;
}

// -1 if the block can never stand on the goal. The queue holds states in order of their rolls,
// so the first way to a state is a shortest one.
int fewest_rolls() {
    std::memset(rolls, -1, rows * sizeof rolls[0]);
    std::queue<State> queue;
    State start = find_start();
    rolls_to(start) = 0;
    queue.push(start);
    while (!queue.empty()) {
        State state = queue.front();
        queue.pop();
        if (cell(state.row, state.column) == 'O') return rolls_to(state);
        for (int way = 0; way < 4; way++) {
            State next = roll(state, way);
            if (can_rest(next) && rolls_to(next) == -1) {
                rolls_to(next) = rolls_to(state) + 1;
                queue.push(next);
            }
        }
    }
    return -1;
}

// False at the closing "0 0".
bool read_board() {
    if (std::scanf("%d %d", &rows, &columns) != 2 || rows == 0) return false;
    for (int row = 0; row < rows; row++)
        if (std::scanf("%500s", board[row]) != 1) return false;
    return true;
}

int main() {
    while (read_board()) {
        int answer = fewest_rolls();
        if (answer == -1)
            std::printf("Impossible\n");
        else
            std::printf("%d\n", answer);
    }
    return 0;
}
