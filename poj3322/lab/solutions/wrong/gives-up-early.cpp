// Limits the depth of its search.
// No classic mistake explains this, so the workbench must not guess.
#define MISTAKE_MADE "gives up early"
#include "../right.cpp"
