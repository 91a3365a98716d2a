// Prints an empty line after a route of exactly 10 or 20 items.
// Likely mistake: an extra empty line follows a route that fills its last line of ten.
#define MISTAKE_MADE "always ends the line"
#include "../right.cpp"
