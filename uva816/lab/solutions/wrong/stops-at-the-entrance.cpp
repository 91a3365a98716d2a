// Takes an entrance that is also the goal as solved, without a loop.
#define MISTAKE_MADE "stops at the entrance"
#include "../right.cpp"
