// Looks for the second X only to the right of the first.
// Likely mistake: a lying start is ignored or misread; the second X may be beside the first or below it.
#define MISTAKE_MADE "misses a start lying down"
#include "../right.cpp"
