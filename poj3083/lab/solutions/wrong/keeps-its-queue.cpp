// Returns from the search with squares still queued, and uses them in the next maze.
// Likely mistake: state is kept from the case before; reset every array, queue and counter for each case.
#define MISTAKE_MADE "keeps its queue"
#include "../right.cpp"
