// Reads the height before the width.
#define MISTAKE_MADE "height first"
#include "../right.cpp"
