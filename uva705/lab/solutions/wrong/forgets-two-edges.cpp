// Notices only the corridors that leave at the top or the left.
// Likely mistake: a corridor that leaves the maze counts as a cycle; look for a way out at all four edges.
#define MISTAKE_MADE "forgets two edges"
#include "../right.cpp"
