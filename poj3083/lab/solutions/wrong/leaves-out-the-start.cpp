// Counts the moves of the shortest route, not its squares.
// No classic mistake explains this, so the workbench must not guess.
#define MISTAKE_MADE "leaves out the start"
#include "../right.cpp"
