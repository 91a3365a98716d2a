// Does not clear the signs between mazes.
#define MISTAKE_MADE "keeps its signs"
#include "../right.cpp"
