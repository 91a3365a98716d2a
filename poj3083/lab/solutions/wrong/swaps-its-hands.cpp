// Turns right for the left hand.
// Likely mistake: the left hand and the right hand are swapped.
#define MISTAKE_MADE "swaps its hands"
#include "../right.cpp"
