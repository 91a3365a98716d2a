// Checks the column with <= width, so a search that starts on the right edge steps off it.
#define MISTAKE_MADE "steps off the right edge"
#include "../right.cpp"
