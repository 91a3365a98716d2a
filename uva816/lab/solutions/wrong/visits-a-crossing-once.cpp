// Leaves the heading out of the visited set.
// Likely mistake: the heading is left out of the visited set; a crossing must be visited once for each heading.
#define MISTAKE_MADE "visits a crossing once"
#include "../right.cpp"
