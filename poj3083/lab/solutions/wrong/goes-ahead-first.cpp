// Turns only when blocked, so the hand leaves the wall and the walk may never end.
#define MISTAKE_MADE "goes ahead first"
#include "../right.cpp"
