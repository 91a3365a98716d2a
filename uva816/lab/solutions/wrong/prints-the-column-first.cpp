// Prints (column,row).
// Likely mistake: rows and columns are swapped; the row comes first, and north is the row before.
#define MISTAKE_MADE "prints the column first"
#include "../right.cpp"
