// Does not clear the signs between mazes.
// Likely mistake: state is kept from the case before; reset every array, queue and counter for each case.
#define MISTAKE_MADE "keeps its signs"
#include "../right.cpp"
