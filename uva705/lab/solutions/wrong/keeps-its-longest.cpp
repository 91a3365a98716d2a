// Does not reset the longest length between mazes.
#define MISTAKE_MADE "keeps its longest"
#include "../right.cpp"
