// POJ 3083, Children of the Candy Corn: two walks along the wall, and a breadth-first search.
#include <cstdio>
#include <cstring>
#include <queue>

const int MAX_SIDE = 40;

// Headings go clockwise, so a turn is an addition modulo 4.
enum { NORTH, EAST, SOUTH, WEST };
const int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};

// The turns that each walker tries, in order. Its hand's side comes first.
const int left_hand[4] = {3, 0, 1, 2};   // left, ahead, right, back
const int right_hand[4] = {1, 0, 3, 2};  // right, ahead, left, back

struct Cell {
    int row, column;
};

int width, height;
char maze[MAX_SIDE][MAX_SIDE + 1];  // One more, for the '\0' that ends a row.

Cell step(Cell cell, int way) {
    Cell next = {cell.row + dr[way], cell.column + dc[way]};
    return next;
}

// Everything outside the maze is wall.
bool is_floor(Cell cell) {
    if (cell.row < 0 || cell.row >= height) return false;
    if (cell.column < 0 || cell.column >= width) return false;
    return maze[cell.row][cell.column] != '#';
}

bool is_exit(Cell cell) {
    return maze[cell.row][cell.column] == 'E';
}

Cell find_start() {
    Cell start = {0, 0};
    for (int row = 0; row < height; row++)
        for (int column = 0; column < width; column++)
            if (maze[row][column] == 'S') {
                start.row = row;
                start.column = column;
            }
    return start;
}

// Into the maze, from the start's edge.
int first_facing(Cell start) {
    if (start.row == 0) return SOUTH;
    if (start.row == height - 1) return NORTH;
    return start.column == 0 ? EAST : WEST;
}

// The first open way. The last turn leads back, which is always open.
int next_way(Cell cell, int facing, const int hand[4]) {
    for (int i = 0; i < 3; i++) {
        int way = (facing + hand[i]) % 4;
        if (is_floor(step(cell, way))) return way;
    }
    return (facing + hand[3]) % 4;
}

// The squares that a walker visits. Repeats count, so there is no visited set.
int follow_wall(Cell start, const int hand[4]) {
    Cell cell = start;
    int facing = first_facing(start), squares = 1;
    while (!is_exit(cell)) {
        facing = next_way(cell, facing, hand);
        cell = step(cell, facing);
        squares++;
    }
    return squares;
}

// The squares on a shortest route. The queue holds squares in order of distance,
// so the first way to a square is a shortest one.
int shortest_route(Cell start) {
    static int squares[MAX_SIDE][MAX_SIDE];  // 0 until a square is seen.
    std::memset(squares, 0, height * sizeof squares[0]);
    std::queue<Cell> queue;
    squares[start.row][start.column] = 1;
    queue.push(start);
    while (!queue.empty()) {
        Cell cell = queue.front();
        queue.pop();
        if (is_exit(cell)) return squares[cell.row][cell.column];
        for (int way = 0; way < 4; way++) {
            Cell next = step(cell, way);
            if (is_floor(next) && squares[next.row][next.column] == 0) {
                squares[next.row][next.column] = squares[cell.row][cell.column] + 1;
                queue.push(next);
            }
        }
    }
    return 0;  // The statement promises a route.
}

bool read_maze() {
    if (std::scanf("%d %d", &width, &height) != 2) return false;
    for (int row = 0; row < height; row++)
        if (std::scanf("%40s", maze[row]) != 1) return false;
    return true;
}

int main() {
    int mazes;
    if (std::scanf("%d", &mazes) != 1) return 0;
    for (int i = 0; i < mazes && read_maze(); i++) {
        Cell start = find_start();
        int left = follow_wall(start, left_hand);
        int right = follow_wall(start, right_hand);
        std::printf("%d %d %d\n", left, right, shortest_route(start));
    }
    return 0;
}
