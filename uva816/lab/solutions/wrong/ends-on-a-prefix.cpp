// Takes any name that starts with END for the terminator.
// Likely mistake: a name that starts with END closes the input; only the whole line END does.
#define MISTAKE_MADE "ends on a prefix"
#include "../right.cpp"
