// Takes any name that starts with END for the terminator.
#define MISTAKE_MADE "ends on a prefix"
#include "../right.cpp"
