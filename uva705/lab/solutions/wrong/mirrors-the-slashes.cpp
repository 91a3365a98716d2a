// Draws each slash as the other.
// Likely mistake: the two slashes are drawn the wrong way round; / rises to the right.
#define MISTAKE_MADE "mirrors the slashes"
#include "../right.cpp"
