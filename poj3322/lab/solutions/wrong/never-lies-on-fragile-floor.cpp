// Keeps the block off E altogether.
// Likely mistake: fragile floor counts as a hole; the block may lie on an E.
#define MISTAKE_MADE "never lies on fragile floor"
#include "../right.cpp"
