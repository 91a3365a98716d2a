// Prints the empty line between mazes, not after each.
// Likely mistake: the answers are right, but an empty line is missing.
#define MISTAKE_MADE "blank line between"
#include "../right.cpp"
