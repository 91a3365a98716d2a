// Stands only on . and O.
// Likely mistake: the block is not allowed to stand on a cell where it started; an X is firm floor.
#define MISTAKE_MADE "never stands on an X"
#include "../right.cpp"
