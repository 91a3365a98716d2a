// Prints an empty line after a route of exactly 10 or 20 items.
#define MISTAKE_MADE "always ends the line"
#include "../right.cpp"
