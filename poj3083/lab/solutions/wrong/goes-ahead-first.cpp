// Turns only when blocked, so the hand leaves the wall and the walk may never end.
// Likely mistake: a walker goes ahead whenever it can; it must first try the side where its hand is.
#define MISTAKE_MADE "goes ahead first"
#include "../right.cpp"
