// Reads the height before the width.
// Likely mistake: the width and the height are swapped.
#define MISTAKE_MADE "height first"
#include "../right.cpp"
