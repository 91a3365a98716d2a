// Returns from the search with squares still queued, and uses them in the next maze.
#define MISTAKE_MADE "keeps its queue"
#include "../right.cpp"
