// Looks a sign up by the heading after the turn.
// Likely mistake: the new heading is used where the old one is meant; a sign and a parent go by the heading on arrival.
#define MISTAKE_MADE "reads the wrong sign"
#include "../right.cpp"
