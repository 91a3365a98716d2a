// Lets the block stand on E.
// Likely mistake: the block may stand on fragile floor; it may only lie on an E.
#define MISTAKE_MADE "stands on fragile floor"
#include "../right.cpp"
