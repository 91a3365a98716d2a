// Leaves the pose out of the visited set.
#define MISTAKE_MADE "visits a cell once"
#include "../right.cpp"
