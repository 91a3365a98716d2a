// Prints each state that it takes from the queue.
// Likely mistake: the answers are right, but debugging output or other text is printed among them.
#define MISTAKE_MADE "prints its search"
#include "../right.cpp"
