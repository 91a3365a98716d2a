// Leaves a line of debugging output in.
// Likely mistake: the answers are right, but debugging output or other text is printed among them.
#define MISTAKE_MADE "prints the size"
#include "../right.cpp"
