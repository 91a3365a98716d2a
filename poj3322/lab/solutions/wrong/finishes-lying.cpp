// Finishes when the block lies on O.
#define MISTAKE_MADE "finishes lying"
#include "../right.cpp"
