// Does not indent "No Solution Possible".
// No classic mistake explains this, so the workbench must not guess.
#define MISTAKE_MADE "forgets the indent"
#include "../right.cpp"
