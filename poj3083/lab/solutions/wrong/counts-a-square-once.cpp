// Keeps a visited set, though a walker's repeats count.
// Likely mistake: a square that a walker passes again is not counted again; repeats count, so keep no visited set.
#define MISTAKE_MADE "counts a square once"
#include "../right.cpp"
