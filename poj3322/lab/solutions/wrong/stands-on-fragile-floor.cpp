// Lets the block stand on E.
#define MISTAKE_MADE "stands on fragile floor"
#include "../right.cpp"
