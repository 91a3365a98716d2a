// Lets the block stand on E.
// Likely mistake: the block is allowed to stand on fragile floor; it may only lie on an E.
#define MISTAKE_MADE "stands on fragile floor"
#include "../right.cpp"
