// Prints the length of the last cycle, not of the longest.
// No classic mistake explains this, so the workbench must not guess.
#define MISTAKE_MADE "takes the last cycle"
#include "../right.cpp"
