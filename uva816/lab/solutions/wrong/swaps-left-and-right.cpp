// Turns clockwise for L.
// Likely mistake: left and right are swapped; a walker who heads south has east on its left.
#define MISTAKE_MADE "swaps left and right"
#include "../right.cpp"
