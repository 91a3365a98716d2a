// Keeps a visited set, though a walker's repeats count.
// Likely mistake: a walker counts a square only once; it keeps no visited set, and repeats count.
#define MISTAKE_MADE "counts a square once"
#include "../right.cpp"
