// Notices only the corridors that leave at the top or the left.
#define MISTAKE_MADE "forgets two edges"
#include "../right.cpp"
