// Prints the word that it reads, and then does what the word says. CI expects these line numbers.
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
const int SIDE = 9;
volatile int grid[SIDE][SIDE], row = 1, column = -1, *volatile nowhere;

// It needs about 30 MB of stack.
int dive(int depth) {
    volatile char room[1000] = {1};
    return depth ? dive(depth - 1) + room[depth % 2] : 0;
}

int main() {
    std::string word;
    std::cin >> word, std::cout << word << '\n';
    if (word == "slip") grid[0][0] = grid[row][column];
    if (word == "crash") *nowhere = 1;
    while (word == "loop") grid[0][0] = row;
    if (word == "dive") dive(30000);
    if (word == "peek") grid[0][0] = std::vector<int>(SIDE)[SIDE];
    if (word == "save") std::freopen("out.txt", "w", stdout);
    return 0;
}
