// Reads the columns before the rows.
// Likely mistake: the width and the height are swapped.
#define MISTAKE_MADE "columns first"
#include "../right.cpp"
