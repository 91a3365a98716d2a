// Two wall walks and a breadth-first search.
#include "../../../xtask/lab/include/mistake.h"
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

static const int DOWN[4] = {-1, 0, 1, 0}, ACROSS[4] = {0, 1, 0, -1};
static int width, height;
static std::vector<std::string> maze;

static bool is_floor(int row, int column) {
    if (MISTAKE("steps off the right edge") && column == width) return true;
    return row >= 0 && row < height && column >= 0 && column < width && maze[row][column] != '#';
}

static int walk(int row, int column, int hand) {
    int facing = row == 0 ? 2 : row == height - 1 ? 0 : column == 0 ? 1 : 3, squares = 1;
    std::vector<std::vector<bool>> seen(height, std::vector<bool>(width));
    while (maze[row][column] != 'E') {
        if (!MISTAKE("goes ahead first") || !is_floor(row + DOWN[facing], column + ACROSS[facing]))
            facing = (facing + hand) % 4;
        while (!is_floor(row + DOWN[facing], column + ACROSS[facing])) facing = (facing + 4 - hand) % 4;
        seen[row][column] = true;
        row += DOWN[facing], column += ACROSS[facing];
        if (!MISTAKE("counts a square once") || !seen[row][column]) squares++;
    }
    return squares;
}

static int shortest(int start_row, int start_column) {
    static std::queue<std::pair<int, int>> queue;
    if (!MISTAKE("keeps its queue")) queue = {};
    std::vector<std::vector<int>> squares(41, std::vector<int>(41));
    queue.push({start_row, start_column});
    squares[start_row][start_column] = 1;
    while (!queue.empty()) {
        const std::pair<int, int> at = queue.front();
        queue.pop();
        for (int way = 0; way < 4; way++) {
            const int row = at.first + DOWN[way], column = at.second + ACROSS[way];
            if (!is_floor(row, column) || squares[row][column]) continue;
            squares[row][column] = squares[at.first][at.second] + 1;
            if (maze.at(row).at(column) == 'E') return squares[row][column];
            queue.push({row, column});
        }
    }
    return 0;
}

int main() {
    const int left = MISTAKE("swaps its hands") ? 1 : 3;
    int count;
    std::cin >> count;
    while (count-- && std::cin >> width >> height) {
        if (MISTAKE("height first")) std::swap(width, height);
        if (MISTAKE("prints the size")) std::cout << "size " << width << " x " << height << '\n';
        maze.assign(height, "");
        for (std::string &row : maze) std::cin >> row;
        for (int row = 0; row < height; row++)
            for (int column = 0; column < width; column++)
                if (maze[row].at(column) == 'S')
                    std::cout << walk(row, column, left) << ' ' << walk(row, column, 4 - left) << ' '
                              << shortest(row, column) - MISTAKE("leaves out the start") << '\n';
    }
}
