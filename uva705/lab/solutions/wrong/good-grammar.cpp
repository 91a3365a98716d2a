// Prints "1 Cycle".
#define MISTAKE_MADE "good grammar"
#include "../right.cpp"
