// Draws each cell as 3 x 3 pixels, and floods.
#include "../../../xtask/lab/include/mistake.h"
#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>

static int width, height;
static std::vector<std::vector<bool>> filled;

// The area of a region, or 0 if it leaves the maze.
static int flood(int first_y, int first_x) {
    int area = 0;
    bool leaves = false;
    std::vector<std::pair<int, int>> stack = {{first_y, first_x}};
    while (!stack.empty()) {
        const int y = stack.back().first, x = stack.back().second;
        stack.pop_back();
        if (y < 0 || x < 0 || y == 3 * height || x == 3 * width) {
            leaves |= !MISTAKE("forgets two edges") || y < 0 || x < 0;
        } else if (!filled[y][x]) {
            filled[y][x] = true, area++;
            stack.insert(stack.end(), {{y - 1, x}, {y + 1, x}, {y, x - 1}, {y, x + 1}});
        }
    }
    return leaves ? 0 : area;
}

int main() {
    const char rising = MISTAKE("mirrors the slashes") ? '\\' : '/';
    int longest = 0;
    for (int number = 1; std::cin >> width >> height && width; number++) {
        if (MISTAKE("height first")) std::swap(width, height);
        if (!MISTAKE("keeps its longest")) longest = 0;
        filled.assign(3 * height, std::vector<bool>(3 * width));
        for (int cell = 0; cell < width * height; cell++) {
            char slash;
            std::cin >> slash;
            for (int i = 0; i < 3; i++)
                filled[cell / width * 3 + i][cell % width * 3 + (slash == rising ? 2 - i : i)] = true;
        }
        int cycles = 0;
        for (int y = 0; y < 3 * height; y++)
            for (int x = 0; x < 3 * width; x++)
                if (const int area = flood(y, x))
                    cycles++, longest = std::max(MISTAKE("takes the last cycle") ? 0 : longest, area / 3);
        if (MISTAKE("blank line between") && number > 1) std::cout << '\n';
        std::cout << "Maze #" << number << ":\n";
        if (cycles)
            std::cout << cycles << (MISTAKE("good grammar") && cycles == 1 ? " Cycle" : " Cycles")
                      << "; the longest has length " << longest << ".\n";
        else
            std::cout << "There are no cycles.\n";
        if (!MISTAKE("blank line between")) std::cout << '\n';
    }
}
