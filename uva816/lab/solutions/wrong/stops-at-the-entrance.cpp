// Takes an entrance that is also the goal as solved, without a loop.
// Likely mistake: an entrance that is also the goal counts as reached at once; the route must leave and come back.
#define MISTAKE_MADE "stops at the entrance"
#include "../right.cpp"
