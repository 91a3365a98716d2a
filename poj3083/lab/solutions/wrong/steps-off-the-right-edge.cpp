// Checks the column with <= width, so a search that starts on the right edge steps off it.
// Likely mistake: the search steps from S off the edge of the maze; everything outside is wall.
#define MISTAKE_MADE "steps off the right edge"
#include "../right.cpp"
