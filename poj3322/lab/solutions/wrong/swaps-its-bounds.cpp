// Compares the row with the number of columns.
// Likely mistake: the width and the height are swapped.
#define MISTAKE_MADE "swaps its bounds"
#include "../right.cpp"
