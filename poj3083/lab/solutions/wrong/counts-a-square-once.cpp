// Keeps a visited set, though a walker's repeats count.
#define MISTAKE_MADE "counts a square once"
#include "../right.cpp"
