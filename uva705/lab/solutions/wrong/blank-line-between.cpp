// Prints the empty line between mazes, not after each.
#define MISTAKE_MADE "blank line between"
#include "../right.cpp"
