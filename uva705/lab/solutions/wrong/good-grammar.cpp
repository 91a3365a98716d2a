// Prints "1 Cycle".
// Likely mistake: one cycle is printed as "1 Cycle"; the judge wants "1 Cycles".
#define MISTAKE_MADE "good grammar"
#include "../right.cpp"
