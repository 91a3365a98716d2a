// Looks for the second X only to the right of the first.
#define MISTAKE_MADE "misses a start lying down"
#include "../right.cpp"
