// Finishes when the block lies on O.
// Likely mistake: the block counts as home while it lies on the goal; it must stand on it.
#define MISTAKE_MADE "finishes lying"
#include "../right.cpp"
