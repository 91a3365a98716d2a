// UVa 705 and POJ 1103, Slash Maze: draw the maze three times as large, and flood it.
//
//          ..##..
//          .#oo#.
// /\       #oooo#      A region that touches no edge is a cycle.
// \/       #oooo#      This one has 12 pixels, so its length is 12 / 3 = 4.
//          .#oo#.
//          ..##..
#include <algorithm>
#include <cstdio>
#include <vector>

const int MAX_SIDE = 75;
const int SCALE = 3;  // A cell's side in pixels, and also the area of half a cell.

// A diagonal step would slip through a wall, so there are only four.
const int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};

struct Pixel {
    int row, column;
};

struct Cycles {
    int count, longest;
};

int width, height;
char maze[MAX_SIDE][MAX_SIDE + 1];  // One more, for the '\0' that ends a row.
bool is_open[SCALE * MAX_SIDE][SCALE * MAX_SIDE];  // Neither wall nor flooded.

// Each slash becomes three pixels of wall in a square of 3 x 3.
void draw() {
    for (int row = 0; row < SCALE * height; row++)
        std::fill(is_open[row], is_open[row] + SCALE * width, true);
    for (int row = 0; row < height; row++)
        for (int column = 0; column < width; column++)
            for (int down = 0; down < SCALE; down++) {
                int right = maze[row][column] == '/' ? SCALE - 1 - down : down;
                is_open[SCALE * row + down][SCALE * column + right] = false;
            }
}

bool is_inside(Pixel pixel) {
    return pixel.row >= 0 && pixel.row < SCALE * height &&
           pixel.column >= 0 && pixel.column < SCALE * width;
}

// Fills the region around `start`. Returns its area, or 0 if it touches an edge.
int flood(Pixel start) {
    // A corridor can be too long for recursion, so the pixels to go on from wait on a stack.
    std::vector<Pixel> stack(1, start);
    is_open[start.row][start.column] = false;
    int area = 0;
    bool is_closed = true;
    while (!stack.empty()) {
        Pixel pixel = stack.back();
        stack.pop_back();
        area++;
        for (int way = 0; way < 4; way++) {
            Pixel next = {pixel.row + dr[way], pixel.column + dc[way]};
            if (!is_inside(next)) {
                // The flood goes on, or the rest of this region would pass for a cycle.
                is_closed = false;
            } else if (is_open[next.row][next.column]) {
                is_open[next.row][next.column] = false;
                stack.push_back(next);
            }
        }
    }
    return is_closed ? area : 0;
}

Cycles cycles() {
    draw();
    Cycles found = {0, 0};
    for (int row = 0; row < SCALE * height; row++)
        for (int column = 0; column < SCALE * width; column++) {
            if (!is_open[row][column]) continue;
            Pixel pixel = {row, column};
            int area = flood(pixel);
            if (area > 0) {
                found.count++;
                found.longest = std::max(found.longest, area / SCALE);
            }
        }
    return found;
}

// False at the closing "0 0".
bool read_maze() {
    if (std::scanf("%d %d", &width, &height) != 2 || width == 0) return false;
    for (int row = 0; row < height; row++)
        if (std::scanf("%75s", maze[row]) != 1) return false;
    return true;
}

int main() {
    for (int number = 1; read_maze(); number++) {
        Cycles found = cycles();
        std::printf("Maze #%d:\n", number);
        if (found.count == 0)
            std::printf("There are no cycles.\n");
        else
            std::printf("%d Cycles; the longest has length %d.\n", found.count, found.longest);
        std::printf("\n");
    }
    return 0;
}
