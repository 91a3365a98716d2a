// Does not clear the visited set between boards.
// Likely mistake: state is kept from the case before; reset every array, queue and counter for each case.
#define MISTAKE_MADE "keeps its visited set"
#include "../right.cpp"
