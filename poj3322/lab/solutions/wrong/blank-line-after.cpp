// Prints an empty line after each answer.
// Likely mistake: the answers are right, but there is an extra empty line.
#define MISTAKE_MADE "blank line after"
#include "../right.cpp"
