// Leaves the heading out of the visited set.
#define MISTAKE_MADE "visits a crossing once"
#include "../right.cpp"
